"""The least that makes a workbook."""

import io
import zipfile

RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def xlsx(**cells):
    """Cells go by reference, as in B2=7. A tuple has attributes, and then a value or XML."""
    rows = ""
    for where, value in cells.items():
        plain = ('t="str"' if isinstance(value, str) else "", value)
        attributes, value = value if isinstance(value, tuple) else plain
        inside = value if str(value).startswith("<") else f"<v>{value}</v>"
        rows += f'<row><c r="{where}" {attributes}>{inside}</c></row>'
    link = '<Relationships><Relationship Id="a" Type="{}/{}" Target="{}"/></Relationships>'.format
    return zipped(
        {
            "_rels/.rels": link(RELATION, "officeDocument", "xl/workbook.xml"),
            "xl/workbook.xml": f'<workbook xmlns:r="{RELATION}"><sheets>'
            '<sheet name="Scores" sheetId="1" r:id="a"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": link(RELATION, "worksheet", "worksheets/sheet1.xml"),
            "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>'
            "</styleSheet>",
            "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
        }
    )


def ods(*rows, repeated=1):
    """Each row is a list of its cells' attributes. The last row is `repeated`."""
    table = "".join(
        f'<table:table-row table:number-rows-repeated="{repeated if row is rows[-1] else 1}">'
        + "".join(f"<table:table-cell {cell}/>" for cell in row)
        + "</table:table-row>"
        for row in rows
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<table:table table:name="Scores">{table}</table:table>',
        }
    )
