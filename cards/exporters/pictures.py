"""Prepares card faces for other programs: turned upright, and saved as signed pictures."""

from io import BytesIO

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from cards.deck.faces import Face
from cards.exporters.signature import SIGNATURE
from cards.typeset.primitives import Group

_PNG_COMPRESSION = 3  # higher levels take much longer, and save little
_JPEG_QUALITY = 92
_LONGEST_JPEG_COMMENT = 16_000  # characters of up to four bytes; the credit's card has the rest


def is_landscape(face: Face) -> bool:
    """Whether the card is wider than it is high."""
    return face.width > face.height


def upright(face: Face, clockwise: bool = True) -> Face:
    """A landscape face turned a quarter turn. Any other is returned as it is."""
    if not is_landscape(face):
        return face
    if clockwise:
        return Face(face.height, face.width, (Group(face.height, 0, face.marks, angle=90),))
    return Face(face.height, face.width, (Group(0, face.width, face.marks, angle=-90),))


def signed_png(image: Image.Image, dpi: float, credit: str) -> bytes:
    """The picture as a PNG that we can later know for ours, with the pack's credit among its properties."""
    info = PngInfo()
    info.add_text("Software", SIGNATURE)
    if credit:
        info.add_text("Copyright", credit)
    saved = BytesIO()
    image.save(saved, "PNG", dpi=(dpi, dpi), compress_level=_PNG_COMPRESSION, pnginfo=info)
    return saved.getvalue()


def signed_jpeg(image: Image.Image, credit: str) -> bytes:
    """The picture as a JPEG that we can later know for ours, with the pack's credit. Coloured text stays sharp."""
    comment = f"{SIGNATURE}\n{credit[:_LONGEST_JPEG_COMMENT]}".strip()
    saved = BytesIO()
    image.save(saved, "JPEG", quality=_JPEG_QUALITY, subsampling=0, comment=comment.encode())
    return saved.getvalue()
