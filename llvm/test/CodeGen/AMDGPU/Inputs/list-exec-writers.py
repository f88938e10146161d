"""Print the sources of the back end that build or retarget a write of exec."""

import re
import sys
from pathlib import Path

EXEC = r"(Ops\.)?(Exec|ExecReg|AMDGPU::EXEC(_LO|_HI)?|[\w.>-]*getExec\(\))"
WRITES = [
    # Exec is the destination.
    rf"\b(BuildMI|[bB]uild)\([^;]*?(get\([^;]*?\)|Opcode|Opc), {EXEC}\)",
    rf"\bbuild\([^;]*?, {EXEC}\)",
    rf"(addDef|getOperand\(0\)\.setReg)\({EXEC}\)",
    rf"buildInstr\([^;]*?, {{{EXEC}}},",
    # The opcode writes it by itself.
    r"\bget\([^;]*?(SAVEEXEC|WREXEC|SaveExec\w*Op)",
    r"getVCMPXOpFromVCMP\(",
]

root = Path(sys.argv[1])
for path in sorted(root.rglob("*.cpp")):
    code = " ".join(re.sub(r"//.*", "", path.read_text()).split())
    if any(re.search(pattern, code) for pattern in WRITES):
        print(path.relative_to(root).as_posix())
