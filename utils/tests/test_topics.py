"""Topics: their folders, their export, and the check that each applies alone."""

import shutil
from unittest import mock

import test_series
from lanewise import topic_check
from lanewise.common import BASE_TAG, Failure, git
from lanewise.series import Series
from test_series import WHO, write


class TopicsTest(test_series.Miniature):
    def setUp(self):
        """c needs b, which needs a/first. The topic x stands apart."""
        super().setUp()
        self.series.apply()
        self.out = self.top / "out"
        self.add("One", "a/first", {"llvm/lib/Old.cpp": "1\ntwo\nthree\n"})
        self.add("Two", "a/first", {"llvm/lib/New.cpp": "new\n"})
        self.add("Other", "x", {"llvm/lib/Other.cpp": "changed\n"})
        self.add("Three", "b", {"llvm/lib/Old.cpp": "1\n2\nthree\n"})
        self.add("Four", "c", {"llvm/lib/Old.cpp": "1\n2\n3\n"})
        self.series.save()
        for topic, needs in {"a/first": "nothing", "x": "nothing", "c": "b"}.items():
            self.letter(topic, f"Needs: {needs}")
        self.letter("b", "Needs:\n  a/first")

    def add(self, subject, topic, files):
        self.commit(f"[X] {subject}\n\nWhy.\n\nTopic: {topic}", files)

    def letter(self, topic, needs):
        text = f"[X] About {topic}\n\nThe design.\n\n{needs}\n"
        write(self.root, {f"patches/{topic}/cover-letter.txt": text})

    def order(self):
        return (self.root / "patches/series").read_text().split()

    def exported(self):
        return sorted(path.name for path in self.out.iterdir())

    def apply_export(self):
        git(self.tree, "checkout", "--detach", BASE_TAG)
        mails = sorted(self.out.glob("*.patch"))
        git(self.tree, "am", "--keep-non-patch", *mails, env=WHO)

    def assert_refused(self, pattern):
        self.assertRaisesRegex(Failure, pattern, topic_check.check, self.root)

    def test_a_clone_gets_the_same_commits_and_keeps_the_letters(self):
        self.assertEqual(self.order()[1:3], ["a/first/two.patch", "x/other.patch"])
        other = self.top / "clone"
        shutil.copytree(self.root, other, ignore=shutil.ignore_patterns("llvm-project"))
        clone = Series(other)
        clone.apply()
        clone.save()
        clone.status()
        self.assertEqual(clone.resolve("HEAD"), self.series.resolve("HEAD"))
        self.assertTrue((other / "patches/a/first/cover-letter.txt").exists())

    def test_a_patch_moves_with_its_trailer(self):
        git(self.tree, "commit", "--amend", "-m", "Four\n\nTopic: b", env=WHO)
        self.series.save()
        self.assertTrue((self.root / "patches/b/four.patch").exists())
        self.assertFalse((self.root / "patches/c/four.patch").exists())

    def test_equal_subjects_get_different_files(self):
        for number, subject in enumerate(("Four 2", "Four")):
            self.add(subject, "c", {"llvm/lib/Other.cpp": f"{number}\n"})
        self.series.save()
        self.assertEqual(
            self.order()[-3:], ["c/four.patch", "c/four-2.patch", "c/four-3.patch"]
        )

    def test_a_bad_topic_saves_nothing(self):
        before = self.series.read_saved()
        self.add("Five", "c", {"llvm/lib/New.cpp": "newer\n"})
        for topic in ("../up", "/top", "Two words", "series", "", "a\nTopic: b"):
            git(self.tree, "commit", "--amend", "-m", f"Bad\n\nTopic: {topic}", env=WHO)
            self.assertRaisesRegex(Failure, '"Bad" .* topic', self.series.save)
            self.assertEqual(self.series.read_saved(), before)

    def test_export_of_the_whole(self):
        wanted = self.series.resolve("HEAD^{tree}")
        self.series.export(self.out)
        self.assertIn("0000-cover-letter.txt", self.exported())
        self.apply_export()
        self.assertEqual(self.series.resolve("HEAD^{tree}"), wanted)

    def test_export_of_a_topic_has_what_it_needs_and_no_more(self):
        self.series.export(self.out, "c")
        self.assertEqual(
            self.exported(),
            """01-00-a-first.txt 01-01-one.patch 01-02-two.patch 03-00-b.txt
            03-01-three.patch 04-00-c.txt 04-01-four.patch""".split(),
        )
        self.assertRegex(
            (self.out / "04-00-c.txt").read_text(),
            r"Subject: \[PATCH 0/1\] \[X\] About c\n\nThe design.\n\n"
            r"It applies .*\n\n  01 a/first \(2\)\n  03 b \(1\)\n\n",
        )
        self.assertIn("[PATCH 2/2]", (self.out / "01-02-two.patch").read_text())
        self.apply_export()
        self.assertEqual((self.tree / "llvm/lib/Old.cpp").read_text(), "1\n2\n3\n")
        self.assertEqual((self.tree / "llvm/lib/Other.cpp").read_text(), "other\n")

    def test_export_is_of_the_saved_series(self):
        self.add("Unsaved", "c", {"llvm/lib/Other.cpp": "unsaved\n"})
        path = self.root / "patches/x/other.patch"
        path.write_text(path.read_text().replace("+changed", "+edited"))
        self.series.export(self.out, "x")
        self.assertIn("+edited", (self.out / "02-01-other.patch").read_text())

    def test_a_failed_export_writes_nothing(self):
        export = self.series.export
        self.assertRaisesRegex(Failure, "has: a/first, x, b, c", export, self.out, "d")
        for needs, error in (
            ("Needs: c", '"c", which is no earlier'),
            ("Needs: x, typo", '"typo", which is no earlier'),
            ("", "must have a line"),
        ):
            self.letter("b", needs)
            self.assertRaisesRegex(Failure, f"patches/b/.*{error}", export, self.out)
        self.assertFalse(self.out.exists())

    def test_loose_and_stray_patches_save_and_export_but_fail_the_check(self):
        self.commit("Loose", {"llvm/lib/New.cpp": "newer\n"})
        self.add("Stray", "x", {"llvm/lib/New.cpp": "newest\n"})
        self.add("Fresh", "d", {"llvm/lib/New.cpp": "fresh\n"})
        self.series.save()
        self.assertEqual(self.order()[-3:-1], ["loose.patch", "x/stray.patch"])
        self.assert_refused(
            "x/stray.patch stands apart.*\n  loose.patch has no Topic.*\n"
            "  patches/d/cover-letter.txt does not exist"
        )
        self.series.export(self.out, "d")
        self.apply_export()
        self.assertEqual((self.tree / "llvm/lib/New.cpp").read_text(), "fresh\n")

    def test_check_finds_a_need_that_the_letter_omits(self):
        topic_check.check(self.root)
        self.letter("b", "Needs: x")
        self.assert_refused("b does not apply on the base . x\n.*llvm/lib/Old.cpp")
        self.series.status()

    def test_check_limits_the_size(self):
        with mock.patch("lanewise.topic_check.MAX_PATCHES", 1):
            self.assert_refused("itself:\n  a/first has more than 1 patches$")

    def test_check_finds_mails_that_give_another_tree(self):
        # git am drops the carriage return.
        self.add("Five", "c", {"llvm/lib/Dos.cpp": "line\r\n"})
        self.series.save()
        self.assert_refused("do not give the tree")
