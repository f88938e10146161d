"""utils/series, on a miniature LLVM in a directory with a space in its name."""

import contextlib
import hashlib
import io
import json
import os
import shutil
import tarfile
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from lanewise.common import BASE_TAG, Failure, capture, git, identity
from lanewise.series import Series

WHO = identity("Lanewise", "", "2025-02-03T04:05:06+01:00")
VERSION = "".join(
    f"set(LLVM_VERSION_{part} {number})\n"
    for part, number in (("MAJOR", 19), ("MINOR", 1), ("PATCH", 7))
)
BASE = {
    "cmake/Modules/LLVMVersion.cmake": VERSION,
    "llvm/lib/Old.cpp": "one\ntwo\nthree\n",
    "llvm/lib/Other.cpp": "other\n",
    "llvm/test/old.ll": "; CHECK: a\r\n",
}


def write(directory, files):
    for name, text in files.items():
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if text is None:
            path.unlink()
        else:
            path.write_bytes(text.encode())


class Miniature(unittest.TestCase):
    """A repository whose base is `files`."""

    files = BASE

    def setUp(self):
        self.top = Path(self.enterContext(tempfile.TemporaryDirectory(" x")))
        self.checkout = self.top / "llvm 19"
        write(self.checkout, self.files)
        self.archive = self.top / "base.tar.xz"
        with tarfile.open(self.archive, "w:xz") as tar:
            tar.add(self.checkout, "top")
        self.enterContext(mock.patch.dict(os.environ, LANEWISE_BASE=str(self.archive)))
        self.enterContext(contextlib.redirect_stderr(io.StringIO()))
        self.enterContext(mock.patch("lanewise.base.run", capture))

        self.root = self.top / "repo"
        pin = {
            "version": "19.1.7",
            "debian_source": "none",
            "archive": self.archive.name,
            "sha256": hashlib.sha256(self.archive.read_bytes()).hexdigest(),
            "parts": ["llvm", "cmake"],
        }
        write(
            self.root,
            {
                "cmake/base.json": json.dumps(pin),
                "patches/series": "",
                "docs/cover-letter.txt": "[X] Two patches\n\nThe reason.\n",
            },
        )
        self.series = Series(self.root)
        self.tree = self.series.tree

    def commit(self, message, files):
        write(self.tree, files)
        git(self.tree, "add", "--all")
        git(self.tree, "commit", "-m", message, env=WHO)


class SeriesTest(Miniature):
    def make_series(self):
        self.series.apply()
        self.commit(
            "[X] Add a pass\n\nBecause.",
            {
                "llvm/lib/New file.cpp": "first\n",
                "llvm/lib/Gone.cpp": "short-lived\n",
                "llvm/test/blob.bin": "\0\1",
                "llvm/lib/Old.cpp": "one\n2\nthree\n",
                "llvm/test/old.ll": "; CHECK: b\r\n",
            },
        )
        (self.tree / "llvm/test/blob.bin").chmod(0o755)
        self.commit(
            "[X] Extend it",
            {"llvm/lib/New file.cpp": "first\nsecond\n", "llvm/lib/Gone.cpp": None},
        )
        self.series.save()

    def clone(self):
        other = self.top / "clone"
        shutil.copytree(self.root, other, ignore=shutil.ignore_patterns("llvm-project"))
        return Series(other)

    def edit_patch(self, old, new):
        path = self.root / "patches/add-a-pass.patch"
        path.write_bytes(path.read_bytes().replace(old, new))

    def test_layout(self):
        self.make_series()
        saved = self.series.read_saved()
        self.assertEqual(
            saved["patches/series"].data, b"add-a-pass.patch\nextend-it.patch\n"
        )
        self.assertEqual(saved["llvm/lib/New file.cpp"].data, b"first\nsecond\n")
        self.assertTrue(saved["llvm/test/blob.bin"].executable)
        self.assertNotIn("llvm/lib/Gone.cpp", saved)
        self.assertIn(b"+; CHECK: b", saved["patches/add-a-pass.tests.patch"].data)
        self.assertNotIn(b"CHECK", saved["patches/add-a-pass.patch"].data)

    def test_a_clone_gets_the_same_commits_and_saves_the_same_bytes(self):
        self.make_series()
        clone = self.clone()
        clone.apply()
        self.assertEqual(clone.resolve("HEAD"), self.series.resolve("HEAD"))
        clone.save()
        clone.status()
        self.assertEqual(clone.read_saved(), self.series.read_saved())

    def test_export_applies_to_the_base(self):
        self.make_series()
        wanted = self.series.resolve("HEAD^{tree}")
        out = self.top / "out"
        self.series.export(out)
        git(self.tree, "checkout", "--detach", BASE_TAG)
        git(self.tree, "am", "--keep-cr", *sorted(out.glob("*.patch")), env=WHO)
        self.assertEqual(self.series.resolve("HEAD^{tree}"), wanted)
        self.assertRaisesRegex(Failure, "already holds", self.series.export, out)

    def test_export_has_a_cover_letter(self):
        out = self.top / "out"
        self.assertRaisesRegex(Failure, "is empty", self.series.export, out)
        self.make_series()
        self.series.export(out)
        self.assertRegex(
            (out / "0000-cover-letter.txt").read_text(),
            r"(?s)^Subject: \[X\] Two patches\n\nThe reason.\n\n.*01 .no topic. .2.",
        )

    def test_moving_to_another_base(self):
        self.make_series()
        out = self.top / "out"
        self.series.export(out)
        for name in ("llvm-project", "llvm", "patches"):
            shutil.rmtree(self.root / name)
        pin = (self.root / "cmake/base.json").read_text().replace("19.1.7", "19.1.8")
        write(self.root, {"cmake/base.json": pin, "patches/series": ""})
        newer = {
            "cmake/Modules/LLVMVersion.cmake": VERSION.replace("7", "8"),
            "llvm/lib/Other.cpp": "newer\n",
        }
        write(self.checkout, newer)
        os.environ["LANEWISE_BASE"] = str(self.checkout)
        self.series.apply()
        mails = sorted(out.glob("*.patch"))
        git(self.tree, "am", "--keep-cr", "--keep-non-patch", *mails, env=WHO)
        self.series.save()

        clone = self.clone()
        clone.apply()
        self.assertEqual(clone.resolve("HEAD"), self.series.resolve("HEAD"))
        self.assertEqual((clone.tree / "llvm/lib/Other.cpp").read_text(), "newer\n")
        self.assertIn("patches/add-a-pass.patch", clone.read_saved())

    def test_apply_touches_only_what_changed(self):
        self.make_series()
        write(self.tree, {"llvm/lib/Other.cpp": "my edit\n"})
        before = (self.tree / "llvm/lib/Old.cpp").stat().st_mtime_ns
        write(self.root, {"llvm/test/blob.bin": "\0\2"})
        self.series.apply()
        self.assertEqual((self.tree / "llvm/test/blob.bin").read_bytes(), b"\0\2")
        self.assertEqual((self.tree / "llvm/lib/Old.cpp").stat().st_mtime_ns, before)
        self.assertEqual((self.tree / "llvm/lib/Other.cpp").read_text(), "my edit\n")

    def test_apply_keeps_uncommitted_edits(self):
        self.make_series()
        write(self.tree, {"llvm/lib/Old.cpp": "my edit\n"})
        self.edit_patch(b"+2", b"+II")
        self.assertRaisesRegex(Failure, "Old.cpp", self.series.apply)
        self.assertEqual((self.tree / "llvm/lib/Old.cpp").read_text(), "my edit\n")

    def test_neither_side_overwrites_the_other(self):
        self.make_series()
        self.commit("Mine", {"llvm/lib/Other.cpp": "mine\n"})
        mine = self.series.resolve("HEAD")
        self.series.apply()
        self.edit_patch(b"+2", b"+II")
        theirs = self.series.read_saved()
        self.assertRaisesRegex(Failure, "not saved", self.series.apply)
        self.assertRaisesRegex(Failure, "add-a-pass.patch", self.series.save)
        self.assertEqual(self.series.resolve("HEAD"), mine)
        self.assertEqual(self.series.read_saved(), theirs)

    def test_status_names_unsaved_work(self):
        self.make_series()
        write(self.tree, {"llvm/lib/Draft.cpp": "x\n"})
        self.assertRaisesRegex(Failure, "Draft.cpp", self.series.status)
        self.commit("Draft", {})
        self.assertRaisesRegex(Failure, "Draft.cpp", self.series.status)
        self.series.save()
        self.series.status()

    def test_save_removes_a_dropped_patch(self):
        self.make_series()
        git(self.tree, "reset", "--hard", BASE_TAG)
        self.series.save()
        self.assertEqual(list(self.series.read_saved()), ["patches/series"])

    def test_patch_that_does_not_apply(self):
        self.make_series()
        self.edit_patch(b"-two", b"-deux")
        with self.assertRaisesRegex(
            Failure, "(?s)add-a-pass.patch does not apply.*Old"
        ):
            self.series.apply()
        self.edit_patch(b"-deux", b"-two")
        self.series.apply()

    def test_patch_saved_with_crlf(self):
        self.make_series()
        self.edit_patch(b"\n", b"\r\n")
        clone = self.clone()
        clone.apply()
        self.assertEqual(clone.resolve("HEAD"), self.series.resolve("HEAD"))

    def test_file_that_no_patch_adds(self):
        self.make_series()
        write(self.root, {"llvm/lib/Stray.cpp": "x\n"})
        self.assertRaisesRegex(
            Failure, "no patch adds llvm/lib/Stray", self.series.apply
        )

    def test_wrong_checksum(self):
        self.archive.write_bytes(self.archive.read_bytes()[:-1])
        self.assertRaisesRegex(Failure, "wrong checksum", self.series.apply)
        self.assertFalse(self.tree.exists())

    def test_own_checkout_and_its_version(self):
        os.environ["LANEWISE_BASE"] = str(self.checkout)
        write(
            self.checkout,
            {"cmake/Modules/LLVMVersion.cmake": VERSION.replace("7", "6")},
        )
        self.assertRaisesRegex(Failure, "holds LLVM 19.1.6", self.series.apply)
        write(self.checkout, BASE)
        self.series.apply()
        self.assertTrue((self.tree / "llvm/lib/Old.cpp").exists())

    def test_interrupted_set_up_runs_again(self):
        with mock.patch("lanewise.base.git", side_effect=KeyboardInterrupt):
            self.assertRaises(KeyboardInterrupt, self.series.apply)
        self.assertFalse(self.tree.exists())
        self.series.apply()
        self.series.status()

    def test_foreign_directory_is_left_alone(self):
        write(self.tree, {"notes": "mine"})
        self.assertRaisesRegex(Failure, "move it out of the way", self.series.apply)
        self.assertEqual((self.tree / "notes").read_text(), "mine")
