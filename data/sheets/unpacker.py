"""A program: a workbook on standard input, its first sheet as JSON on standard output.

Calamine makes room for every cell between the first and the last, and ends its process if it
cannot. So it gets a process of its own. This file imports nothing of ours, to start quickly.
"""

from __future__ import annotations

import io
import json
import re
import sys
import zipfile
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

import xlrd
from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

MAX_ROWS = 500_000
MAX_CELLS = 10_000_000
MAX_UNPACKED = 250_000_000
_MAX_MEMORY = 1_000_000_000
# The exit status for an .xlsb.
BINARY = 65

# Calamine would give #N/A, or a formula with no saved value, as an empty cell: someone who sat out.
_GAPS_AS_TEXT = {
    rb' t="e"': rb' t="str"',
    rb'string-value="" calcext:value-type="error"': rb'string-value="#N/A"',
    rb'<c (?![^<>]*t="str"[^<>]*>(?:<f[^<>]*/>|<f[^<>]*>[^<]*</f>)<v)[^<>]*?(r="\w+")[^<>]*>'
    rb"(?:<f[^<>]*/>|<f[^<>]*>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>": rb'<c \1 t="str"><v>=?</v></c>',
    rb"<table:table-cell (?![^<>]*office:value)(?=[^<>]*table:formula=)([^<>]*?)"
    rb"(?:/>|></table:table-cell>)": rb'<table:table-cell \1 office:string-value="=?"/>',
}
_OPEN_DOCUMENT = b"application/vnd.oasis.opendocument"


class TooLarge(Exception):
    pass


def first_sheet(raw: bytes) -> list[list[str]]:
    file = _unpacked(raw) if raw.startswith(b"PK") else io.BytesIO(raw)
    workbook = _opened(file)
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
    grid = [margin + [_text(cell) for cell in row] for row in sheet.iter_rows()]
    for row, column, error in () if raw.startswith(b"PK") else _errors_in_xls(raw, sheet.name):
        grid[row][column] = error
    return grid


def _opened(file: io.BytesIO) -> CalamineWorkbook:
    try:
        return CalamineWorkbook.from_filelike(file)
    except CalamineError:
        if _OPEN_DOCUMENT not in file.getvalue():
            raise
    # Only by a file's name does calamine know its format, and so say that it is too large.
    with TemporaryDirectory() as folder:
        (path := Path(folder, "scores.ods")).write_bytes(file.getvalue())
        return CalamineWorkbook.from_path(path)


def _errors_in_xls(raw: bytes, name: str) -> Iterator[tuple[int, int, str]]:
    """The old format has no text to mend."""
    book = xlrd.open_workbook(
        file_contents=raw, logfile=sys.stderr, on_demand=True, ragged_rows=True
    )
    for row, cells in enumerate(book.sheet_by_name(name).get_rows()):
        for column, cell in enumerate(cells):
            if cell.ctype == xlrd.XL_CELL_ERROR:
                yield row, column, xlrd.error_text_from_code.get(cell.value, "#N/A")


def _unpacked(raw: bytes) -> io.BytesIO:
    unpacked = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(raw)) as packed, zipfile.ZipFile(unpacked, "w") as copy:
        if sum(part.file_size for part in packed.infolist()) > MAX_UNPACKED:
            raise TooLarge
        if any(name.lower().endswith("workbook.bin") for name in packed.namelist()):
            # It has no text in which to mend the gaps.
            sys.exit(BINARY)
        for part in packed.infolist():
            with packed.open(part) as file:
                content = file.read(part.file_size)
            if part.filename.endswith(".xml"):
                for gap, text in _GAPS_AS_TEXT.items():
                    content = re.sub(gap, text, content)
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
