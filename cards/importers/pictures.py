"""Finds the pictures that lie beside or inside an imported file. Nothing is ever fetched."""

import base64
import glob
import re
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from urllib.parse import unquote

from cards.base import limits
from cards.base.advice import advice
from cards.base.names import quoted
from cards.base.problems import Place, RulesError
from cards.importers.report import ImportReport
from cards.load.files import read_bytes

PICTURE_NAME = re.compile(r"(?i).*\.(?:png|jpe?g|gif|svg|webp|bmp|tiff?|avif)")
_DATA_ADDRESS = re.compile(r"data:image/(\w+)[\w+.-]*;base64,(.*)", re.S)
_WEB_ADDRESS = re.compile(r"(?:[A-Za-z][\w+.-]+:)?//")
_LONGEST_PATH = 1000


@dataclass(frozen=True, eq=False)
class FoundPicture:
    """A picture's file name and bytes, and the place that shows it."""

    place: Place
    name: str
    data: bytes


class PictureFinder:
    """Looks up pictures by their addresses, and remembers all that it found."""

    where = "this file's folder"

    def __init__(self, folder: Path | None, report: ImportReport) -> None:
        self._folder = folder
        self._report = report
        self._read: dict[Path, bytes] = {}
        self.found: list[FoundPicture] = []

    def add(self, name: str, data: bytes, place: Place) -> FoundPicture:
        """Take a picture that lies inside the file."""
        self.found.append(FoundPicture(place, name, data))
        return self.found[-1]

    def find(self, address: str, place: Place, label: str = "") -> FoundPicture | None:
        """Return the picture at an address, or warn that it is left out."""
        if embedded := _DATA_ADDRESS.match(address):
            with suppress(ValueError):
                return self.add(f"picture.{embedded[1]}", base64.b64decode(embedded[2]), place)
        path = unquote(re.split(r"[?#]", address)[0]).replace("\\", "/")
        cause = advice(f"it is not in {self.where}", "it was not imported with the file")
        if _WEB_ADDRESS.match(address):
            cause = "it is on the web, and nothing is fetched"
        elif len(path) <= _LONGEST_PATH and PICTURE_NAME.fullmatch(path) and (file := self.file_at(path)):
            return self.add(*file, place)
        subject = f"The picture {quoted(label)}" if label else "A picture"
        remedy = advice(
            'Save it beside the pack, and give it as "art:".',
            "Drop the picture on its rule.",
            "Once the rule is added, drop the picture on it.",
        )
        self._report.warning(place, f"{subject} is left out: {cause}. {remedy}")
        return None

    def file_at(self, address: str) -> tuple[str, bytes] | None:
        """Return the name and bytes of the picture at a path."""
        path = self._path_of(address)
        if not path:
            return None
        if path not in self._read:
            self._read[path] = read_bytes(path, limits.PICTURE_BYTES)
        return path.name, self._read[path]

    def _path_of(self, address: str) -> Path | None:
        """Files get passed around, so only the file's own folder and those under it are searched."""
        if not self._folder:
            return None
        parts = PurePosixPath(address).parts
        # An export names a picture from its program's own folder, of which only the end may be here.
        candidates = [self._folder.joinpath(*parts[start:]) for start in range(len(parts))]
        with suppress(OSError, ValueError, RuntimeError):
            if len(parts) == 1:  # notes and wikis give only a name, and keep a folder of attachments
                candidates += sorted(self._folder.glob(f"*/{glob.escape(address)}"))
            for path in map(Path.resolve, candidates):
                if path.is_relative_to(self._folder) and path.is_file():
                    return path
        return None


def printable(picture: FoundPicture, report: ImportReport) -> tuple[str, bytes] | None:
    """Return the file ending and bytes under which a picture can be printed, or warn that it cannot."""
    from cards.style.pictures import ENDINGS, load_picture

    ending, data = PurePosixPath(picture.name).suffix.lower(), picture.data
    if ending not in ENDINGS:
        ending, data = ".png", _as_png(data)
    with TemporaryDirectory() as folder:
        path = Path(folder, f"picture{ending}")
        path.write_bytes(data)
        try:
            load_picture(str(path))
        except RulesError as error:
            cause = error.problems[0].message
            report.warning(picture.place, f"The picture {quoted(picture.name)} is left out. {cause}")
            return None
    return ending, data


def _as_png(data: bytes) -> bytes:
    """Convert a picture that cards cannot hold, such as WebP. If that fails, return it as it is."""
    converted = BytesIO()
    try:
        from PIL import Image

        image = Image.open(BytesIO(data), formats=("WEBP", "GIF", "BMP", "TIFF", "PNG", "JPEG"))
        if image.width * image.height > limits.PICTURE_PIXELS:
            return data
        image.convert("RGBA").save(converted, "PNG")
    except Exception:  # Pillow may be absent, and its decoders raise errors of many types
        return data
    return converted.getvalue()
