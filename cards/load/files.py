"""Reads files as text, and finds the data that ships with rulecards."""

import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from cards.base import limits
from cards.base.advice import advice
from cards.base.names import quoted
from cards.base.nodes import Text
from cards.base.patterns import lazy_pattern
from cards.base.problems import Place, Problem, RulesError, fault
from cards.load.zip_paths import through_zips

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds the data inside the package; a checkout holds it beside the package.
_DATA = _PACKAGE if (_PACKAGE / "layouts").is_dir() else _PACKAGE.parent
LAYOUTS = _DATA / "layouts"
RULES_DATA = _DATA / "rules_data"
PROJECT_FILE = "rulecards.yaml"

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# The library's own ranking takes short UTF-8 with a sign in it, such as "−10", for another encoding.
_PREFERENCE = {"utf_8": 2, "cp1252": 1}
# What other alphabets turn into when read as Windows-1252, and no word of its own languages has: "Îãëóø¸í", "G³ód".
_GARBLED_WORD = lazy_pattern(
    r"\bß\w|(?:[‚ƒ]\S){2}|[À-ÖØ-öø-ÿ¨¸]{4}|\b[À-ÖØ-öø-ÿ]{3}\b|(?<=[A-Za-zÀ-ÿ])[³¹¿¾¥¯ƒ†‡ˆ‰]+[A-Za-zÀ-ÿ]"
)
_SPECIAL_SPACES = lazy_pattern("[\u00a0\u2007\u2009\u202f]")
_SOFT_HYPHEN_AT_BREAK = lazy_pattern("(?<=\\w)\u00ad(?= *[\r\n]+\\w)")  # it shows there, as in text from a PDF
_INVISIBLE = lazy_pattern("[\ufeff\u200b\u2060\u00ad]|\x1a\\Z")
_LINE_ENDS = lazy_pattern("\r\r\n|\r\n?|[\x85\u2028\u2029]")
_AS_UTF_8 = 'Save the file as UTF-8: "Save as" offers that in Notepad, and "CSV UTF-8" in Excel.'
_DROP_IT = "To add a picture or a font, drop it on this page."
_NOT_READABLE = f"This is not a text file, or it is in an old encoding that rulecards does not read. {_AS_UTF_8}"


def shown(path: Path) -> str:
    """Return a path as messages give it: relative when it lies under the current folder."""
    try:
        return str(through_zips(path.resolve()).relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(through_zips(path))


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    """Read a file. Raise RulesError if it is unreadable or larger than `limit`."""

    def refusal(message: str) -> RulesError:
        return fault(Place(shown(path)), message)

    try:
        if path.exists() and not path.is_file():
            raise refusal("This is not an ordinary file. Give the path of one.")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise refusal(f"This file cannot be read: {error.strerror}. Check its name and permissions.") from None
    if len(data) > limit:
        megabytes = limit // 10**6
        raise refusal(f"This file is over the size limit of {megabytes} MB. Split it or make it smaller.")
    return data


def read_text(path: Path, notes: list[Problem] | None = None) -> str:
    """Read a file as normalized text. See `decode`."""
    return decode(read_bytes(path), shown(path), notes)


def decode(data: bytes, file: str, notes: list[Problem] | None = None) -> str:
    """Turn a file's bytes into normalized text. If they are not Unicode, add a note to `notes`."""
    encoding = detect_encoding(data, file)
    if encoding == "cp1252" and notes is not None:
        message = "This file is not Unicode, so it is read as Windows-1252. If letters look wrong, save it as UTF-8."
        notes.append(Problem(Place(file), message, "note"))
    return normalize(data.decode(encoding))


def detect_encoding(data: bytes, file: str) -> str:
    """Return the name of the codec that reads a file."""
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode():
            return "utf_8"
    from charset_normalizer import from_bytes  # slow to import, and few files need it

    matches = from_bytes(data, threshold=1.0, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    match = max(matches, key=lambda match: _PREFERENCE.get(match.encoding, 0), default=None)
    if match is None or "\0" in str(match):
        raise fault(Place(file), _NOT_READABLE)
    is_unicode_by_chance = match.encoding.startswith("utf_16") and not match.bom and b"\0" not in data
    if is_unicode_by_chance:
        raise fault(Place(file), _NOT_READABLE)
    if match.encoding == "cp1252" and (garbled := _GARBLED_WORD.search(str(match))):
        line = len(_LINE_ENDS.sub("\n", str(match)[: garbled.start()]).split("\n"))
        raise fault(Place(file, line), f"This line is in an old encoding that would print as nonsense. {_AS_UTF_8}")
    return match.encoding


def normalize(text: str) -> str:
    """Give a text plain spaces, `\\n` line ends and composed accents, and drop invisible characters."""
    if text.isascii() and "\r" not in text and "\x1a" not in text:
        return text
    text = _SPECIAL_SPACES.sub(" ", text)
    text = _SOFT_HYPHEN_AT_BREAK.sub("-", text)
    text = _INVISIBLE.sub("", text)
    text = _LINE_ENDS.sub("\n", text)
    return unicodedata.normalize("NFC", text)


def inside(folder: Path, name: Text) -> Path:
    """Find the file that a pack or theme names. Packs get passed around, so it must lie in `folder`."""
    if re.match(r"[A-Za-z][A-Za-z0-9+.-]+://|data:", name):
        remedy = advice("Save the file beside this one.", f"Download the file. {_DROP_IT}")
        raise fault(name.place, f"{quoted(name)} is a web address, and nothing is fetched. {remedy}")
    try:
        path = (folder / name.replace("\\", "/")).resolve()
        has_drive_letter = re.match(r"[A-Za-z]:", name)
        within = path.is_relative_to(folder.resolve()) and not has_drive_letter
        found = within and path.is_file()
    except (OSError, ValueError, RuntimeError):
        within, found = True, False
    if not within:
        words = advice("this file's folder. Copy it in, and give its path from there.", f"this project. {_DROP_IT}")
        raise fault(name.place, f"{quoted(name)} lies outside {words}")
    if not found:
        where = "this folder" if shown(folder) == "." else shown(folder)
        words = advice(f"{where}. Check its name and ending.", f"this project. Check its name and ending. {_DROP_IT}")
        raise fault(name.place, f"There is no file {quoted(name)} in {words}")
    return path
