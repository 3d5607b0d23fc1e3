"""What a printer cannot reach, read from a PDF's pixels."""

import pypdfium2
from PIL import Image, ImageChops, ImageDraw

DOTS_PER_MM = 3
INKJET = (12.7, 6.4)  # mm along the paper's short edges, and along its long ones


def reach_in_mm(width, height, margins=INKJET):
    """Left, top, right and bottom, on a page of so many mm."""
    across, down = margins if width > height else reversed(margins)
    return across, down, width - across, height - down


def ink_out_of_reach(data, margins=INKJET):
    """Each page that has more than its paper's colour in the border, with a box in mm around what it has there."""
    found = {}
    for number, page in enumerate(pypdfium2.PdfDocument(data), 1):
        width, height = (side * 25.4 / 72 for side in page.get_size())
        picture = page.render(scale=DOTS_PER_MM * 25.4 / 72, grayscale=True).to_pil()
        paper = picture.getpixel((1, 1))
        left, top, right, bottom = reach_in_mm(width, height, margins)
        across, down = picture.width / width, picture.height / height
        ImageDraw.Draw(picture).rectangle((left * across, top * down, right * across, bottom * down), paper)
        ink = ImageChops.difference(picture, Image.new(picture.mode, picture.size, paper))
        if box := ink.point(lambda grey: grey > 40).getbbox():
            found[number] = [round(side / DOTS_PER_MM, 1) for side in box]
    return found
