"""A program: a workbook on standard input, its first sheet as JSON on standard output.

Calamine makes room for every cell between the first and the last, and ends its process if it
cannot. So it gets a process of its own. This file imports nothing of ours, to start quickly.
"""

from __future__ import annotations

import io
import json
import sys
import zipfile
from datetime import date

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

MAX_ROWS = 500_000
MAX_CELLS = 10_000_000
MAX_UNPACKED = 250_000_000
_MAX_MEMORY = 1_000_000_000

# Calamine would give #N/A as an empty cell, which is someone who sat out.
_ERRORS_AS_TEXT = {
    b' t="e"': b' t="str"',
    b'string-value="" calcext:value-type="error"': b'string-value="#N/A"',
}


class TooLarge(Exception):
    pass


def first_sheet(raw: bytes) -> list[list[str]]:
    file = _unpacked(raw) if raw.startswith(b"PK") else io.BytesIO(raw)
    workbook = CalamineWorkbook.from_filelike(file)
    sheet = next(
        workbook.get_sheet_by_name(each.name)
        for each in workbook.sheets_metadata
        if (each.typ, each.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
    )
    if sheet.start is None or sheet.end is None:
        return []
    rows, columns = sheet.end[0] + 1, sheet.end[1] + 1
    if rows > MAX_ROWS or rows * columns > MAX_CELLS:
        raise TooLarge
    # Rows come from the top of the sheet, but columns only from the first that is used.
    margin = [""] * sheet.start[1]
    return [margin + [_text(cell) for cell in row] for row in sheet.iter_rows()]


def _unpacked(raw: bytes) -> io.BytesIO:
    unpacked = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(raw)) as packed, zipfile.ZipFile(unpacked, "w") as copy:
        if sum(part.file_size for part in packed.infolist()) > MAX_UNPACKED:
            raise TooLarge
        for part in packed.infolist():
            with packed.open(part) as file:
                content = file.read(part.file_size)
            if part.filename.endswith(".xml"):
                for error, text in _ERRORS_AS_TEXT.items():
                    content = content.replace(error, text)
            copy.writestr(part.filename, content)
    unpacked.seek(0)
    return unpacked


def _text(cell: object) -> str:
    if isinstance(cell, float):
        # Six places, or 1.125 would look like thousands.
        return f"{cell:.6f}".removesuffix(".000000")
    return f"{cell.year}-{cell.month:02}-{cell.day:02}" if isinstance(cell, date) else str(cell)


def main() -> None:
    """Prints null for a workbook that is too large, and fails on one that is damaged."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if resource.getrlimit(resource.RLIMIT_AS)[0] not in range(_MAX_MEMORY):
            resource.setrlimit(resource.RLIMIT_AS, (_MAX_MEMORY, _MAX_MEMORY))
    try:
        print(json.dumps(first_sheet(sys.stdin.buffer.read()), separators=(",", ":")))
    except (TooLarge, MemoryError):
        print("null")


if __name__ == "__main__":
    main()
