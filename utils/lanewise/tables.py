"""The tables that the tasks print."""

import re
from collections.abc import Sequence


def table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    """A Markdown table. Columns of numbers are aligned to the right."""
    cells = [list(header), *([str(cell) for cell in row] for row in rows)]
    columns = []
    for column in zip(*cells):
        width = max(3, *map(len, column))
        if all(re.fullmatch(r"[\d.,%>-]+", cell) for cell in column[1:]):
            title, *rest = (cell.rjust(width) for cell in column)
            columns.append([title, ":".rjust(width, "-"), *rest])
        else:
            title, *rest = (cell.ljust(width) for cell in column)
            columns.append([title, "-" * width, *rest])
    return "\n".join(f"| {' | '.join(row)} |" for row in zip(*columns))
