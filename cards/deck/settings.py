"""How a deck is to be printed. Values are kept as the user typed them, and checked at once."""

import os
import re
import sys
from dataclasses import dataclass

from cards.base.names import fold, quoted, suggest
from cards.base.problems import UsageError
from cards.style.printer_margins import INKJET_MARGINS, PrinterMargins
from cards.style.sizes import MM, card_mm, length_mm, paper_size_mm

CHOICES = {
    "orientation": ("portrait", "landscape"),
    "backs": ("none", "duplex", "duplex-short", "by-hand", "fold"),
    "cuts": ("marks", "lines", "none"),
    "overflow": ("card", "back"),
    "notes": ("on", "off"),
}
_MOST_MM = {"gap": 50, "bleed": 10, "corners": 10, "offset": 20, "margin": 50}
_REGIONS_WITH_LETTER_PAPER = {"US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "NI", "PA", "PR", "SV", "VE", "BZ", "DO"}


def default_paper() -> str:
    """Letter where the user's region uses it, else A4."""
    names = [os.environ.get(variable, "") for variable in ("LC_ALL", "LC_PAPER", "LANG")]
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        names.append(name.value)
    region = re.search(r"[_-]([A-Z]{2})\b", next(filter(None, names), ""))
    return "letter" if region and region[1] in _REGIONS_WITH_LETTER_PAPER else "a4"


def paper_mm(paper: str) -> tuple[float, float]:
    """Width and height, upright. An empty name means the user's usual paper."""
    return paper_size_mm(paper or default_paper())


@dataclass(frozen=True)
class PrintSettings:
    """The settings of `print_keys.PRINT`, but the theme. Raises UsageError for one that makes no sense."""

    paper: str = ""
    size: str = "poker"
    orientation: str = "portrait"
    backs: str = "none"
    offset: str = "0,0"
    gap: str = "0"
    bleed: str = "0"
    corners: str = "0"
    cuts: str = "marks"
    overflow: str = "card"
    notes: str = "on"
    margin: str = ""

    def __post_init__(self) -> None:
        for key, choices in CHOICES.items():
            typed = getattr(self, key)
            choice = next((choice for choice in choices if fold(choice) == fold(typed)), None)
            if choice is None:
                raise UsageError(f'{quoted(typed)} is not a choice for "{key}". {suggest(typed, choices)}')
            object.__setattr__(self, key, choice)
        paper_mm(self.paper)
        self.card_points()
        self.offset_points()
        self.printer_margins()
        for key in ("gap", "bleed", "corners"):
            self.points(key)

    def card_mm(self) -> tuple[float, float]:
        """The usual card's width and height. A measure is taken as typed, unless landscape is asked for."""
        width, height = card_mm(self.size)
        if self.orientation == "landscape":
            height, width = sorted((width, height))
        return width, height

    def card_points(self) -> tuple[float, float]:
        """The usual card's width and height, in points. A layout may have a size of its own."""
        width, height = self.card_mm()
        return width * MM, height * MM

    def points(self, key: str) -> float:
        """The "gap", "bleed" or "corners", in points."""
        return self._millimetres(key) * MM

    def printer_margins(self) -> PrinterMargins:
        """What the printer cannot reach."""
        if not self.margin:
            return INKJET_MARGINS
        margin = self._millimetres("margin")
        return PrinterMargins(margin, margin)

    def offset_points(self) -> tuple[float, float]:
        """How far the backs move to the right, and up."""
        parts = [length_mm(part) for part in self.offset.split(",")]
        most = _MOST_MM["offset"]
        lengths = [part * MM for part in parts if part is not None and abs(part) <= most]
        if not len(parts) == len(lengths) == 2:
            raise UsageError(
                f'{quoted(self.offset)} will not do for "offset". Give millimetres right and up, each from '
                f"-{most} to {most}, such as 1.5,-0.5."
            )
        return lengths[0], lengths[1]

    @property
    def backing(self) -> str:
        """How the second sides are printed. A rule that runs on to its back needs one, even with no `backs`."""
        return "duplex" if self.backs == "none" and self.overflow == "back" else self.backs

    @property
    def is_two_sided(self) -> bool:
        """Whether backs are printed on the other side of the paper."""
        return self.backing not in ("none", "fold")

    def _millimetres(self, key: str) -> float:
        typed = getattr(self, key)
        length = length_mm(typed.replace(",", "."))
        if length is None or not 0 <= length <= _MOST_MM[key]:
            raise UsageError(f'{quoted(typed)} will not do for "{key}". Give millimetres, from 0 to {_MOST_MM[key]}.')
        return length
