"""The result of an import."""

from typing import NamedTuple

from cards.base.names import counted, first_names
from cards.base.problems import Problem


class Imported(NamedTuple):
    """A file as a pack, ready to be shown or saved."""

    yaml: str
    format: str
    rules: int
    tables: int
    problems: tuple[Problem, ...]  # notes on guesses; warnings on what is left out or looks wrong
    pictures: dict[str, bytes]  # by their paths from the folder of the YAML file
    names: tuple[str, ...]  # the rules' keys, in the order of the draft

    @property
    def summary(self) -> str:
        """One line that says what was found."""
        counts = {"roll table": self.tables, "picture": len(self.pictures)}
        details = ", ".join(counted(count, noun) for noun, count in counts.items() if count)
        found = counted(self.rules, "rule")
        if details:
            found += f" ({details})"
        return f"{found}, read as {self.format}: {first_names(self.names)}"
