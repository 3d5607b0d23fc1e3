"""Times an import beside the build of its cards. It may take three times as long, and must grow in proportion.

With no arguments it runs every format. Name some to run only those, as in: importing.py pdf csv.
"""

import csv
from collections.abc import Callable
from functools import partial
from pathlib import Path

from openpyxl import Workbook
from reportlab.lib.enums import TA_JUSTIFY
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Frame, Paragraph
from sample_deck import sample_rules
from timing import RULECARDS, Command, cold_build, compare, run_parts

RUNS = 3
TARGET = 3  # times the build
MOST_RULES_ON_A_PAGE = 15
TITLE = ParagraphStyle("title", fontName="Helvetica-Bold", fontSize=13, leading=16, spaceBefore=8)
BODY = ParagraphStyle("body", fontName="Times-Roman", fontSize=10, leading=12, alignment=TA_JUSTIFY)


def write_pdf(path: Path, pages: int) -> None:
    """Write full pages of two justified columns, with running heads."""
    story = []
    for rule in sample_rules(pages * MOST_RULES_ON_A_PAGE):
        story += [Paragraph(rule["name"], TITLE), Paragraph(rule["text"], BODY)]
    canvas = Canvas(str(path), A4)
    for page in range(1, pages + 1):
        canvas.setFont("Times-Italic", 8)
        canvas.drawString(50, 812, "The Book of Perils")
        canvas.drawString(535, 25, str(page))
        for left in (45, 300):
            Frame(left, 45, 250, 750).addFromList(story, canvas)
        canvas.showPage()
    canvas.save()


def rows(count: int) -> list[list[str]]:
    """A header, and a row for each rule."""
    return [["Name", "Kind", "Text"], *(list(rule.values()) for rule in sample_rules(count))]


def write_csv(path: Path, count: int) -> None:
    """Write a row for each rule."""
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows(count))


def write_xlsx(path: Path, count: int) -> None:
    """Write a row for each rule."""
    workbook = Workbook()
    for row in rows(count):
        workbook.worksheets[0].append(row)
    workbook.save(path)


# For each format: what writes a sample, the smaller size, and what that counts.
FORMATS: dict[str, tuple[Callable[[Path, int], None], int, str]] = {
    "pdf": (write_pdf, 50, "pages"),
    "csv": (write_csv, 1000, "rows"),
    "xlsx": (write_xlsx, 1000, "rows"),
}


def import_against_build(format: str, scratch: Path) -> None:
    """Import a sample, and one ten times its size, and build the cards of each from nothing."""
    write, size, unit = FORMATS[format]
    times = []
    for count in (size, size * 10):
        sample = scratch / f"perils-{count}.{format}"
        pack = sample.with_suffix(".yaml")
        write(sample, count)
        importing = Command([RULECARDS, "import", sample, "-o", pack, "--force"])
        imported, built = compare(RUNS, importing, cold_build(pack, "--only", "cards"))
        times.append(imported.cpu)
        print(
            f"{count} {unit} of {format}: {imported.seconds:.2f} s, {imported.megabytes:.0f} MB; "
            f"their cards {built.seconds:.2f} s; {imported.seconds / built.seconds:.2f} x its time (target {TARGET}), "
            f"{imported.cpu / built.cpu:.2f} x its processor time",
            flush=True,
        )
    print(f"ten times the {unit} of {format}: {times[1] / times[0]:.1f} x the processor time", flush=True)


if __name__ == "__main__":
    run_parts({format: partial(import_against_build, format) for format in FORMATS})
