"""Looks at a PDF in PDFium, Poppler and MuPDF. The first two forgive some faults in fonts, and the last does not."""

import shutil
import subprocess
from io import BytesIO
from tempfile import NamedTemporaryFile

import pypdfium2
from PIL import Image, ImageChops, ImageFilter

LEAST_CONTRAST = 40  # of 255, between a letter and its ground


def pictures_of(data, dpi):
    """The first page in grey, as each viewer that is installed shows it."""
    pictures = [pypdfium2.PdfDocument(data)[0].render(scale=dpi / 72).to_pil().convert("L")]
    with NamedTemporaryFile(suffix=".pdf") as file:
        file.write(data)
        file.flush()
        poppler = ["pdftoppm", "-r", str(dpi), "-gray", "-singlefile", file.name]
        mupdf = ["mutool", "draw", "-q", "-N", "-r", str(dpi), "-F", "pgm", "-o", "-", file.name, "1"]
        for command in (poppler, mupdf):
            if shutil.which(command[0]):
                shown = subprocess.run(command, capture_output=True, check=True)
                assert not shown.stderr, shown.stderr
                pictures.append(Image.open(BytesIO(shown.stdout)))
    return pictures


def difference(one, *others, blur):
    """The most that any of the others differs from one picture, from 0 to 255, once fine detail is blurred away."""
    step = max(1, blur // 2)  # pixels; the blur leaves nothing finer
    smaller = (picture.resize(one.size).reduce(step) for picture in (one, *others))
    first, *rest = (picture.filter(ImageFilter.GaussianBlur(blur / step)) for picture in smaller)
    return max((ImageChops.difference(first, other).getextrema()[1] for other in rest), default=0)


def letters_in(data, dpi):
    """Each letter on the first page, with its box in pixels."""
    page = pypdfium2.PdfDocument(data)[0]
    text, height = page.get_textpage(), page.get_height()
    letters = []
    for index in range(text.count_chars()):
        letter = chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))
        if letter.isalnum():
            left, bottom, right, top = text.get_charbox(index, loose=True)
            letters.append((letter, [side * dpi / 72 for side in (left, height - top, right, height - bottom)]))
    return letters


def assert_right_in_every_viewer(data):
    """The viewers agree on the first page, and each shows ink wherever the text has a letter."""
    dpi = 100
    pictures = pictures_of(data, dpi)
    assert difference(*pictures, blur=4) < 60, "the viewers differ"
    letters = [(letter, list(map(round, box))) for letter, box in letters_in(data, dpi)]
    assert letters, "the page has no text"
    for picture in pictures:
        blank = letters_without_ink(picture, letters)
        assert not blank, f"{blank[0]} does not show"


def letters_without_ink(picture, letters):
    """Nearly every letter shows on the middle row of its box, which is much quicker to read than the whole."""
    pixels, (width, height) = picture.tobytes(), picture.size
    blank = []
    for letter, box in letters:
        left, top, right, bottom = box
        middle = (top + bottom) // 2
        if 0 <= left < right <= width and 0 <= top < bottom <= height:
            row = pixels[middle * width + left : middle * width + right]
            if max(row) - min(row) > LEAST_CONTRAST:
                continue
        darkest, lightest = picture.crop(box).getextrema()
        if lightest - darkest <= LEAST_CONTRAST:
            blank.append((letter, box))
    return blank
