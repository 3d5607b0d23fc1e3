"""Collects what an import tells the user: its guesses, and whatever it could not carry over."""

import re

from cards.base.names import listed
from cards.base.problems import Place, Problem, Problems
from cards.load.files import normalize

_TERMINAL_COLOR = "\x1b\\[[0-9;]*m"
_UNPRINTABLE = re.compile(f"{_TERMINAL_COLOR}|[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_PLACES_SHOWN = 20


class ImportReport:
    """Notes and warnings. The same remark about many places is made once, and lists them."""

    def __init__(self) -> None:
        self._places: dict[Problem, dict[Place, None]] = {}
        self.omitted: list[str] = []  # text left out on purpose, which the review need not point out

    def note(self, place: Place, message: str) -> None:
        """State a guess, or a harmless change."""
        self.add(Problem(place, message, "note"))

    def warning(self, place: Place, message: str) -> None:
        """Name something that is left out or looks wrong."""
        self.add(Problem(place, message, "warning"))

    def add(self, problem: Problem) -> None:
        """Record a problem that other code found."""
        remark = problem._replace(place=Place(""))
        self._places.setdefault(remark, {})[problem.place] = None

    def take_over(self, other: "ImportReport") -> None:
        """Record all that another report has."""
        for remark, places in other._places.items():
            self._places.setdefault(remark, {}).update(places)

    def cleaned(self, text: str, place: Place) -> str:
        """Normalize a text, and take out the control characters that no font can print."""
        if text.isascii() and text.isprintable():
            return text
        if found := _UNPRINTABLE.search(text):
            self.warning(place, f"An invisible control character (U+{ord(found[0][0]):04X}) is left out.")
            text = _UNPRINTABLE.sub("", text)
        return normalize(text.replace("\v", "\n").replace("\f", "\n"))

    def problems(self) -> Problems:
        """Return each remark once, at its first place."""
        problems = Problems()
        for remark, (first, *others) in self._places.items():
            also = list(dict.fromkeys(_seen_from(first, place) for place in others))
            if len(also) > _PLACES_SHOWN:
                also[_PLACES_SHOWN:] = [f"{len(also) - _PLACES_SHOWN:,} more"]
            message = f"{remark.message} Also at {listed(also)}." if also else remark.message
            problems.append(remark._replace(place=first, message=message))
        return problems


def _seen_from(first: Place, place: Place) -> str:
    if (place.file, place.line) == (first.file, first.line):
        return f"column {place.column}"
    return place.seen_from(first)
