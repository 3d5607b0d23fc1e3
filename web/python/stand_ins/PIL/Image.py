"""A picture as planes: one string of bytes for each channel, with a byte for each pixel."""

import struct
import zlib
from collections.abc import Callable, Container
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from importlib import import_module
from typing import IO

from . import _jpeg, _pdfium, _png

ORIENTATION = 0x0112
_MOST_PIXELS = 179_000_000  # as in Pillow


class DecompressionBombError(Exception):
    """A picture is too large to decode."""


class Image:
    """`decode` gives the planes, and is called when they are first needed."""

    format: str | None = None

    def __init__(self, mode: str, size: tuple[int, int], decode: Callable[[], list[bytes]], exif: bytes = b"") -> None:
        self.mode, self.size, self._decode, self._exif = mode, size, decode, exif
        self.info: dict[str, object] = {}

    @cached_property
    def planes(self) -> list[bytes]:
        """Grey, or red, green and blue; then alpha, if there is any. Raises OSError if the file is damaged."""
        try:
            return self._decode()
        except (zlib.error, RuntimeError) as error:  # the second is PDFium's
            raise OSError(error) from error

    @property
    def width(self) -> int:
        """In pixels."""
        return self.size[0]

    @property
    def height(self) -> int:
        """In pixels."""
        return self.size[1]

    @property
    def has_transparency_data(self) -> bool:
        """Whether there is an alpha plane."""
        return self.mode.endswith("A")

    def load(self) -> list[bytes]:
        """Decode the picture now."""
        return self.planes

    def getexif(self) -> dict[int, int]:
        """Return the orientation, if the file gives one."""
        order = "<" if self._exif.startswith(b"II") else ">"
        with suppress(struct.error):
            (start,) = struct.unpack_from(f"{order}I", self._exif, 4)
            (count,) = struct.unpack_from(f"{order}H", self._exif, start)
            for number in range(count):
                tag, _, _, value = struct.unpack_from(f"{order}HHIH", self._exif, start + 2 + 12 * number)
                if tag == ORIENTATION:
                    return {tag: value}
        return {}

    def convert(self, mode: str) -> "Image":
        """Return the picture in RGB or RGBA, or a grey one without its alpha."""
        colors = self.planes[:-1] if self.has_transparency_data else self.planes
        if mode != "L" and len(colors) == 1:
            colors = colors * 3
        if mode == "RGBA":
            colors = [*colors, self.planes[-1] if self.has_transparency_data else b"\xff" * len(colors[0])]
        return Image(mode, self.size, lambda: colors)

    def split(self) -> list["Image"]:
        """Return each plane as a grey picture."""
        return [Image("L", self.size, [plane].copy) for plane in self.planes]

    def tobytes(self) -> bytes:
        """Return the pixels, with their channels interleaved."""
        pixels = bytearray(self.width * self.height * len(self.planes))
        for channel, plane in enumerate(self.planes):
            pixels[channel :: len(self.planes)] = plane
        return bytes(pixels)

    def thumbnail(self, most: tuple[int, int]) -> None:
        """Scale the picture down, if need be, to fit a size."""
        scale = min(most[0] / self.width, most[1] / self.height)
        if scale < 1:
            size = max(round(self.width * scale), 1), max(round(self.height * scale), 1)
            self.planes = [_pdfium.scaled(plane, self.size, size) for plane in self.planes]
            self.size = size

    def save(self, file: IO[bytes], format: str, quality: int = 75, compress_level: int = 6) -> None:
        """Write an RGB or RGBA picture as a "PNG" or a "JPEG"."""
        if format == "PNG":
            file.write(_png.encode(self.tobytes(), self.size, compress_level))
        else:
            file.write(_jpeg.encode(self.convert("RGBA").tobytes(), self.size, quality))


def open(file: IO[bytes], formats: Container[str] = ()) -> Image:
    """Read the header of a PNG or a JPEG, or of another picture if `formats` has WebP. Raises OSError if it cannot."""
    data = file.read()
    if "WEBP" in formats and not data.startswith(_png.SIGNATURE):
        data = _converted_by_browser(data)
    is_png = data.startswith(_png.SIGNATURE)
    try:
        picture = _png.Png(data) if is_png else _jpeg.Jpeg(data)
    except (struct.error, LookupError) as error:
        raise OSError(error) from error
    if min(picture.size) < 1:
        raise OSError("The picture has no size.")
    if picture.size[0] * picture.size[1] > _MOST_PIXELS:
        raise DecompressionBombError
    image = Image(picture.mode, picture.size, picture.planes, picture.exif)
    image.format = "PNG" if is_png else "JPEG"
    return image


def _converted_by_browser(data: bytes) -> bytes:
    """Return a picture as a PNG if worker.js has converted it, which it does once it has been asked."""
    png = import_module("browser").asPng(sha256(data).hexdigest(), data)
    return bytes(png.to_bytes()) if png else data
