"""Puts together the credit of a pack: its own author, version and licence, and those of the packs that it draws on."""

from collections.abc import Iterable
from typing import NamedTuple

from cards.base.labels import Labels
from cards.base.nodes import Map


class Credit(NamedTuple):
    """What one pack says of itself. It passes on whole, so that no pack takes another's author for its own."""

    title: str
    version: str
    author: str
    license: str
    text: str

    @property
    def is_signed(self) -> bool:
        """Whether it has a version, an author or a licence."""
        return bool(self.version or self.author or self.license)


def own_credit(own: Map, title: str) -> Credit:
    """Read the credit that a pack's own files give."""
    credit = Credit("", *(str(own.get(key, "")) for key in ("version", "author", "license", "credit")))
    return credit._replace(title=title) if credit.is_signed else credit


def credit_text(credits: Iterable[Credit], labels: Map) -> str:
    """Write the credits as they print, with the pack's translations."""
    say = Labels(tuple(labels.items()))
    text = ""
    for credit in credits:
        parts = [
            credit.title,
            credit.version and say("Version {version}", version=credit.version),
            credit.author and say("By {author}", author=credit.author),
            credit.license and say("License: {license}", license=credit.license),
        ]
        if credit.is_signed:  # it has a line of its own, so that no other pack's credit seems to be its author's
            signature = " · ".join(filter(None, parts)).removesuffix(".")
            text = f"{text.rstrip()}\n{signature}. {credit.text}".rstrip() + "\n"
        elif credit.text:
            text += f"{credit.text} "
    return text.strip()
