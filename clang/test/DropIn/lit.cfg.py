"""See docs/front-ends.md."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "utils"))

from lanewise import drop_in_suite  # noqa: E402

tools = ["clang-19", "ld.lld-19"]
drop_in_suite.configure(config, lit_config, "clang", tools)  # noqa: F821
