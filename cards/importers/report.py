"""Collects what an import tells the user: its guesses, and whatever it could not carry over."""

import re

from cards.base.names import listed
from cards.base.problems import Place, Problem, Problems
from cards.load.files import normalize

_TERMINAL_COLOR = "\x1b\\[[0-9;]*m"
_UNPRINTABLE = re.compile(f"{_TERMINAL_COLOR}|[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
# Such a character means something only in the font that its author had, such as Wingdings or a game's own.
PRIVATE_USE = re.compile("[\ue000-\uf8ff\U000f0000-\U0010ffff]")
_SYMBOL_BULLET = "\uf0b7"  # Word's usual one, in the font Symbol
_BULLET = re.compile(rf"(?m)^([ \t]*+){PRIVATE_USE.pattern}(?:[ \t]++(?=[\w\"“*(+-])|(?=[A-Z][a-z ]))")
_PRIVATE_RUN = re.compile(rf" ?\((?:{PRIVATE_USE.pattern} ?)++\)| ?{PRIVATE_USE.pattern}++")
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
        """Normalize a text, and take out the control and private-use characters, which no font can print."""
        if text.isascii() and text.isprintable():
            return text
        if found := _UNPRINTABLE.search(text):
            self.warning(place, f"An invisible control character (U+{ord(found[0][0]):04X}) is left out.")
            text = _UNPRINTABLE.sub("", text)
        text = normalize(text.replace("\v", "\n").replace("\f", "\n"))
        return self._without_private_use(text, place) if PRIVATE_USE.search(text) else text

    def _without_private_use(self, text: str, place: Place) -> str:
        text = _BULLET.sub(r"\1• ", text).replace(_SYMBOL_BULLET, "•")
        if found := PRIVATE_USE.search(text):
            what = f"A private-use character (U+{ord(found[0]):04X}) is left out"
            self.note(
                place, f"{what}: it is a symbol of a special font. If it matters, type a word for it in the pack."
            )
        return _PRIVATE_RUN.sub(_gap_left, text)

    def places(self) -> set[Place]:
        """Return every place of which something has been said."""
        return {place for places in self._places.values() for place in places}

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


def _gap_left(run: re.Match[str]) -> str:
    """Keep apart the words or figures that stood on both sides of what is left out."""
    before, after = run.string[run.start() - 1 : run.start()], run.string[run.end() : run.end() + 1]
    return " " if after.isalnum() and (before.isalnum() or run[0].startswith(" ")) else ""


def _seen_from(first: Place, place: Place) -> str:
    if (place.file, place.line) == (first.file, first.line):
        return f"column {place.column}"
    return place.seen_from(first)
