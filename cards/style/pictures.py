"""Reads a user's PNG, JPEG and SVG files: upright, within limits, and with nothing fetched."""

import warnings
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Literal, NamedTuple

from cards.base import limits
from cards.base.advice import advice
from cards.base.problems import NOWHERE, Place, RulesError, fault
from cards.load.files import read_bytes, shown
from cards.style.colors import mix

ENDINGS = (".png", ".jpg", ".jpeg", ".jfif", ".svg")
_LONGEST_SIDE = 2400  # pixels: 400 dpi on the largest named card
_THUMBNAIL = 48  # pixels: about one to every 2 mm of a card
_EXIF_ORIENTATION = 0x0112


class Art(NamedTuple):
    """A picture ready to embed."""

    kind: Literal["png", "jpeg", "svg+xml"]
    data: bytes
    aspect: float  # width over height


def load_picture(path: str, color: str = "") -> Art:
    """Reads a picture, or raises RulesError. An SVG in one colour takes `color`, if that is given."""
    if path.lower().endswith(".svg"):
        return _read_vector(path, saved_at(path), color)
    return _read_bitmap(path, saved_at(path))


def printable_ending(data: bytes) -> str:
    """The ending that goes with a picture's content. It is empty if the picture cannot be printed."""
    from cards.style.svg import read_svg

    with suppress(RulesError):
        return ".png" if _bitmap_of(data, NOWHERE).kind == "png" else ".jpg"
    with suppress(RulesError):
        read_svg(data, NOWHERE)
        return ".svg"
    return ""


class SavedPicture(NamedTuple):
    """A picture file as it is now, for keys of caches that must notice a new one under the old name."""

    path: str
    saved: int


def color_within(picture: SavedPicture, aspect: float, part: Sequence[float], beneath: str) -> str:
    """The mean colour of a part of a bitmap that fills a box of this `aspect`. It is empty for an SVG.

    `part` is the left, top, right and bottom, as shares of the box. `beneath` shows where the bitmap is clear.
    """
    if picture.path.lower().endswith(".svg"):
        return ""
    width, height, pixels = _thumbnail(picture)
    left, top, right, bottom = part
    columns = _pixels_between(left, right, width, min(width, height * aspect))
    rows = _pixels_between(top, bottom, height, min(height, width / aspect))
    starts = [4 * (row * width + column) for row in rows for column in columns]
    opacity = sum(pixels[start + 3] for start in starts)
    levels = (sum(pixels[start + channel] * pixels[start + 3] for start in starts) for channel in range(3))
    color = "#" + "".join(f"{level // max(opacity, 1):02x}" for level in levels)
    return mix(beneath, color, opacity / (255 * len(starts)))


def saved_at(path: str) -> int:
    """When a file was last changed, or 0 if it is not there."""
    try:
        return Path(path).stat().st_mtime_ns
    except OSError:
        return 0


def _pixels_between(start: float, end: float, count: int, visible: float) -> range:
    """At least one of `count` pixels in a line. `start` and `end` are shares of the `visible` ones in the middle."""
    first, last = (min(count - 1, max(0, int(count / 2 + (share - 0.5) * visible))) for share in (start, end))
    return range(first, last + 1)


@lru_cache(maxsize=256)
def _thumbnail(picture: SavedPicture) -> tuple[int, int, bytes]:
    """A bitmap's width, height and RGBA pixels, once it is made very small."""
    from PIL import Image

    image = Image.open(BytesIO(load_picture(picture.path).data))
    image.thumbnail((_THUMBNAIL, _THUMBNAIL))
    return image.width, image.height, image.convert("RGBA").tobytes()


@lru_cache(maxsize=256)
def _read_vector(path: str, _saved: int, color: str) -> Art:
    from cards.style.svg import read_svg, recolored

    svg = read_svg(read_bytes(Path(path), limits.PICTURE_BYTES), Place(shown(Path(path))))
    data = recolored(svg.data, color) if color and svg.has_one_color else svg.data
    return Art("svg+xml", data, svg.aspect)


@lru_cache(maxsize=256)
def _read_bitmap(path: str, _saved: int) -> Art:
    return _bitmap_of(read_bytes(Path(path), limits.PICTURE_BYTES), Place(shown(Path(path))))


def _bitmap_of(data: bytes, place: Place) -> Art:
    from PIL import Image, ImageOps

    too_large = f"This picture is over the limit of {limits.PICTURE_PIXELS // 10**6} million pixels. Scale it down."
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(BytesIO(data), formats=("PNG", "JPEG"))
            if opened.width * opened.height > limits.PICTURE_PIXELS:
                raise fault(place, too_large)
            is_upright = opened.getexif().get(_EXIF_ORIENTATION, 1) == 1
            image = ImageOps.exif_transpose(opened)
    except Image.DecompressionBombError:
        raise fault(place, too_large) from None
    except (OSError, ValueError, SyntaxError, TypeError):
        remedy = advice(
            'Save it again as one of those, or choose it in "rulecards edit", which converts WebP, GIF and others.',
            "Drop the file on its field, and the editor will convert it.",
        )
        raise fault(place, f"This is not a whole PNG or JPEG picture. {remedy}") from None

    aspect = image.width / image.height
    is_png = opened.format == "PNG"
    is_ready = image.mode in ("RGB", "L") and is_upright and max(image.size) <= _LONGEST_SIDE
    if opened.format == "JPEG" and is_ready:
        return Art("jpeg", data, aspect)
    if image.mode.startswith("I"):  # 16 bits of grey, which a plain conversion would clip to white
        image = image.point(lambda level: level / 257)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    saved = BytesIO()
    image.save(saved, "PNG" if is_png else "JPEG", quality=92, compress_level=3)
    return Art("png" if is_png else "jpeg", saved.getvalue(), aspect)
