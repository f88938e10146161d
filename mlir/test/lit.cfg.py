"""See docs/front-ends.md."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "utils"))

from lanewise import lit_suite  # noqa: E402

lit_suite.mlir(config, lit_config)  # noqa: F821
# It needs build-release/, and is a suite of its own.
config.excludes.append("DropIn")  # noqa: F821
