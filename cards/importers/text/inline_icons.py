"""Finds the words for an icon or a small picture that stands in a sentence."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from cards.base.names import quoted
from cards.base.problems import Place
from cards.importers.pictures import PICTURE_NAME
from cards.importers.report import ImportReport
from cards.importers.text.markup import StyledText
from cards.importers.vocabulary import means, vocabulary

_DIE = re.compile(r"(?:(?:df|dice|die) )*(?P<die>[0-9]?d(?:[2468]|1[02]|20|100))(?: (?P<face>[0-9]{1,2}))?")
_PIPS = re.compile(r"(?:dice|die) ([1-6])")
_SIZE = re.compile(r"(?<![\w-])(?:width|height): *([0-9.]{1,6})(px|r?em)")
_FLOATS = re.compile(r"float: *(?:left|right)|position: *absolute")
_LARGEST_ICON = 32  # pixels: two lines of text
_PIXELS_PER_EM = 16
_LONGEST_LABEL = 40  # characters; a longer one describes a picture
_LONGEST_NAME = 200


class InlineIcon(NamedTuple):
    """An icon or a picture, until the text around it shows which it is."""

    place: Place
    stars: int
    name: str  # for messages
    words: str = ""  # for the die or action that it shows
    label: str = ""  # its author's words for those who cannot see it
    address: str | None = None  # of a picture
    is_small: bool = True
    stands_apart: bool = False  # it floats beside the text, or has a line of its own


def icon_words(*names: str) -> str:
    """Return the words for the first name that is a die's or an action's, such as "fa-dice-d20"; else nothing."""
    for name in names:
        parts = re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:_LONGEST_NAME]).lower())
        key = " ".join(part for part in parts if not means(part, "icon font", "icon style"))
        if die := _DIE.fullmatch(key):
            if die["face"] and die["die"] != "d6":
                return f"{die['face']} ({die['die']})"
            return die["face"] or die["die"]
        if pips := _PIPS.fullmatch(key):
            return pips[1]
        if key in vocabulary()["icon words"]:
            return str(vocabulary()["icon words"][key])
    return ""


def icon_of(tag: str, attributes: Mapping[str, str], place: Place, stars: int) -> InlineIcon | None:
    """Return the icon that an element with no text draws, if it draws one."""
    classes = attributes.get("class", "").split()
    is_drawn = tag in ("svg", "icon") or (tag == "i" and classes) or attributes.get("role") == "img"
    if not (is_drawn or _has_icon_class(classes)):
        return None
    label = _label(attributes.get("aria-label") or attributes.get("title", ""))
    names = [attributes.get("name") or attributes.get("data-icon") or " ".join(classes), *classes]
    return InlineIcon(place, stars, names[0], icon_words(label, *names), label)


def picture_of(attributes: Mapping[str, str], place: Place, stars: int, opens_line: bool) -> InlineIcon:
    """Return what an `<img>` may stand for."""
    address = attributes.get("src") or attributes.get("data-src", "")
    name = attributes.get("alt") or address
    style = attributes.get("style", "")
    sizes = _SIZE.findall(f"{style};width:{attributes.get('width')}px;height:{attributes.get('height')}px")
    pixels = [float(size) * (1 if unit == "px" else _PIXELS_PER_EM) for size, unit in sizes if _is_number(size)]
    is_small = max(pixels) <= _LARGEST_ICON if pixels else _has_icon_class(attributes.get("class", "").split())
    floats = attributes.get("align") in ("left", "right") or bool(_FLOATS.search(style))
    if floats or (pixels and not is_small):
        return InlineIcon(place, stars, name, address=address, is_small=False, stands_apart=True)
    label = _label(attributes.get("alt") or attributes.get("title", ""))
    file_name = unquote(re.split("[?#]", address[-_LONGEST_NAME:])[0]).rpartition("/")[2]
    words = icon_words(label or file_name.rpartition(".")[0])
    return InlineIcon(place, stars, name, words, label, address, is_small, stands_apart=opens_line)


def with_icons_in_words(
    runs: Sequence[StyledText | InlineIcon], is_cell: bool, is_heading: bool, report: ImportReport
) -> tuple[list[StyledText], list[InlineIcon]]:
    """Return a paragraph's text, and the pictures in it that are no icons."""
    written: list[StyledText] = []
    pictures = []
    texts = [run.text if isinstance(run, StyledText) else "" for run in runs]
    filled = [position for position, text in enumerate(texts) if text.strip(" ")]
    last_text = filled[-1] if filled else -1
    before = ""  # the last character so far that is no space
    follows_icon = False
    for position, run in enumerate(runs):
        if isinstance(run, InlineIcon):
            is_in_sentence = before not in ("", "\n", ".", "!", "?") and not is_heading
            is_beside_text = bool(before) or position < last_text or is_cell
            is_amid_text = is_in_sentence and (position < last_text or before.isdecimal())
            words = _words_for(run, is_beside_text, is_amid_text)
            if not words:
                _report(run, is_in_sentence or is_cell, is_amid_text, report)
                pictures += [run] if run.address is not None else []
                continue
            if is_heading and before and not _DIE.fullmatch(words):
                words = f"({words})"
            last = written[-1].text[-1:] if written else ""
            counts_dice = last.isdecimal() and re.match("d[0-9F]", words) and not follows_icon
            gap = " " if (last.isalnum() or follows_icon) and not counts_dice else ""
            written.append(StyledText(gap + words, run.stars))
        else:
            written += [StyledText(" ", written[-1].stars)] if follows_icon and run.text[:1].isalnum() else []
            written.append(run)
        follows_icon = isinstance(run, InlineIcon)
        before = written[-1].text.rstrip(" ")[-1:] or before
    return written, pictures


def _words_for(icon: InlineIcon, is_beside_text: bool, is_amid_text: bool) -> str:
    """Return what to print for an icon. A picture is one only if it is small, or has text on both sides."""
    if icon.words and (is_beside_text or icon.address is None):
        return icon.words
    is_icon = is_beside_text if icon.is_small else is_amid_text and not icon.stands_apart
    return icon.label if is_icon else ""


def _report(icon: InlineIcon, is_in_sentence: bool, is_amid_text: bool, report: ImportReport) -> None:
    """Say that an icon is left out, or that a picture leaves a gap in its sentence."""
    if icon.address is not None:
        if is_amid_text and not icon.stands_apart:
            report.warning(icon.place, "A picture within a sentence has no alt text. Type its meaning in the pack.")
    elif is_in_sentence:
        subject = f"The icon {quoted(icon.name)}" if icon.name else "An icon"
        report.warning(icon.place, f"{subject} is left out. If the text needs it, type its words in the pack.")
    else:
        report.note(icon.place, "An icon that stands outside a sentence is left out.")


def _has_icon_class(classes: Iterable[str]) -> bool:
    parts = (part for name in classes for part in re.split("[-_]", name))
    return any(means(part, "icon font") or part in ("df", "dice", "die") for part in parts)


def _label(text: str) -> str:
    words = " ".join(text.split())
    is_words = len(words) <= _LONGEST_LABEL and not PICTURE_NAME.fullmatch(words) and not means(words, "no label")
    return words if is_words else ""


def _is_number(text: str) -> bool:
    return text.replace(".", "", 1).isdecimal()
