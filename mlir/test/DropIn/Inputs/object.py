"""Print the bytes of the one #gpu.object in the MLIR on standard input."""

import re
import sys

[quoted] = re.findall(
    rb'#gpu\.object<.*"((?:[^"\\]|\\.)+)">\]', sys.stdin.buffer.read()
)
sys.stdout.buffer.write(
    re.sub(
        rb"\\(\\|[0-9A-F]{2})",
        lambda match: match[1] if match[1] == b"\\" else bytes([int(match[1], 16)]),
        quoted,
    )
)
