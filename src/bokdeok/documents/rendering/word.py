"""DOCX, for editing in Word or Hancom Office."""

import io
from typing import Any

import docx
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT, WD_TABLE_ALIGNMENT
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt

from bokdeok.documents.rendering import blocks

_FONT = "맑은 고딕"
_ALIGNMENTS = {"centre": WD_ALIGN_PARAGRAPH.CENTER, "right": WD_ALIGN_PARAGRAPH.RIGHT}


def as_docx(document: blocks.Document) -> bytes:
    file, size = _blank_file(document), document.size
    title = _write(file.add_paragraph(), document.title, blocks.TITLE_SIZE, is_bold=True)
    title.alignment, title.space_after = WD_ALIGN_PARAGRAPH.CENTER, Pt(size)
    starts_a_page = False
    for block in document.blocks:
        match block:
            case blocks.Heading(text):
                layout = _write(file.add_paragraph(), text, blocks.HEADING_SIZE, is_bold=True)
                layout.space_before, layout.keep_with_next = Pt(size), True
                layout.page_break_before = starts_a_page
            case blocks.Paragraph():
                _paragraph(file, block, size).page_break_before = starts_a_page
            case blocks.Table():
                _table(file, block, size)
        starts_a_page = isinstance(block, blocks.PageBreak)
    output = io.BytesIO()
    file.save(output)
    return output.getvalue()


def _blank_file(document: blocks.Document) -> Any:
    file: Any = docx.Document()
    about = file.core_properties
    about.title, about.author, about.comments, about.language = document.title, "", "", "ko-KR"
    page = file.sections[0]
    page.page_width, page.page_height = map(Mm, blocks.PAGE_MM)
    page.left_margin = page.right_margin = Mm(blocks.MARGIN_MM)
    page.top_margin = page.bottom_margin = Mm(blocks.MARGIN_MM)
    page.footer_distance = Mm(9)
    normal = file.styles["Normal"]
    normal.font.name, normal.font.size = _FONT, Pt(document.size)
    normal.element.rPr.rFonts.set(qn("w:eastAsia"), _FONT)
    normal.element.rPr.append(_element("lang", val="ko-KR", eastAsia="ko-KR"))
    # Word would otherwise pad each digit that touches Hangul.
    for setting in ("autoSpaceDE", "autoSpaceDN"):
        normal.element.get_or_add_pPr().append(_element(setting, val="0"))
    normal.paragraph_format.space_after = Pt(document.size / 4)
    footer = page.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    footer._p.append(_element("fldSimple", instr="PAGE"))
    footer.add_run(" / ")
    footer._p.append(_element("fldSimple", instr="NUMPAGES"))
    return file


def _paragraph(file: Any, block: blocks.Paragraph, size: float) -> Any:
    points = {"small": blocks.SMALL_SIZE, "addressee": size + 3}.get(block.style, size)
    text = f"{block.marker}\t{block.text}" if block.marker else block.text
    is_bold = block.style in ("article", "addressee")
    layout = _write(file.add_paragraph(), text, points, is_bold=is_bold)
    layout.alignment = _ALIGNMENTS.get(block.style)
    layout.keep_with_next, layout.keep_together = block.stays_with_next, True
    if block.style not in ("body", "small"):
        layout.space_before = Pt(size * (0.6 if block.style == "article" else 1))
    if block.marker:
        layout.left_indent, layout.first_line_indent = Pt(size * 1.8), Pt(-size * 1.8)
    return layout


def _table(file: Any, block: blocks.Table, size: float) -> None:
    table = file.add_table(len(block.rows), len(block.widths_mm), "Table Grid")
    table.autofit, table.alignment = False, WD_TABLE_ALIGNMENT.CENTER
    for column, width in zip(table.columns, block.widths_mm, strict=True):
        for sized in (column, *column.cells):
            sized.width = Mm(width)
    for y, (row, texts) in enumerate(zip(table.rows, block.rows, strict=True)):
        row._tr.get_or_add_trPr().append(_element("cantSplit"))
        row.height = Mm(blocks.TALL_ROW_MM if block.is_tall else 6.5)
        if len(texts) < len(row.cells):
            row.cells[len(texts) - 1].merge(row.cells[-1])
        for x, (cell, text) in enumerate(zip(row.cells, texts, strict=False)):
            is_label = x % 2 == 0
            points = size - (1 if is_label else 0.5)
            layout = _write(cell.paragraphs[0], text, points, is_bold=is_label)
            layout.space_after, layout.line_spacing = Pt(0), Pt(size * 1.45)
            layout.keep_with_next = block.stays_with_next or y < len(block.rows) - 1
            if is_label:
                layout.alignment = WD_ALIGN_PARAGRAPH.CENTER
                shade = _element("shd", val="clear", color="auto", fill=blocks.LABEL_SHADE)
                cell._tc.get_or_add_tcPr().append(shade)
            cell.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.CENTER
    # Word joins two tables that touch.
    gap = file.add_paragraph().paragraph_format
    gap.line_spacing, gap.space_after, gap.keep_with_next = Pt(5), Pt(0), block.stays_with_next


def _write(paragraph: Any, text: str, points: float, *, is_bold: bool) -> Any:
    """Returns the paragraph's layout."""
    run = paragraph.add_run(text)
    run.font.size, run.bold = Pt(points), is_bold
    paragraph.paragraph_format.line_spacing = Pt(points * 1.55)
    return paragraph.paragraph_format


def _element(tag: str, **attributes: str) -> Any:
    return OxmlElement(f"w:{tag}", {qn(f"w:{name}"): value for name, value in attributes.items()})
