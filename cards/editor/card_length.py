"""Says whether a rule's card can be read at a glance."""

from cards.base.names import fold
from cards.compose.blocks import Band, Effects, Paragraph, lines_in, plain
from cards.compose.edition import Edition
from cards.editor.request import Reply
from cards.load.languages import languages, words_of
from cards.rules.model import Rule

_WORDS_AT_A_GLANCE = 90  # a poker card of effects that has more is set in small type


def has_prose(rule: Rule) -> bool:
    """Say whether a rule, or a row of its table, has words that could be set out as effects."""
    rows = rule.tree.get("table", {}).get("rows", {}).values()
    has_long_row = any(row.get("text") or ". " in row.get("name", "") for row in rows)
    return bool(rule.tree.get("text") or has_long_row or (rule.tree.get("sections") and not rule.tree.get("effects")))


def excess_length(edition: Edition, rule: Rule) -> Reply | None:
    """Describe a card that is too long. Its tables and key figures do not count, since they are looked up.

    Nor does any card in another layout than the standard one: a spell is meant to be read through.
    """
    entry = edition.composed(rule).entries[0]
    prose = (block for block in entry.blocks if isinstance(block, Effects | Paragraph | Band) and block.field != "gm")
    words = sum(len(plain(line).split()) for block in prose for line in lines_in(block))
    if words <= _WORDS_AT_A_GLANCE or entry.layout not in ("", "standard") or not entry.copies:
        return None
    return {"words": words, "most": _WORDS_AT_A_GLANCE, "kept": keeps_full_text(rule)}


def full_text_heading(language: str) -> str:
    """Return the heading of the section that has a rule's full text."""
    return str(words_of(language).get("full text") or words_of("en")["full text"])


def keeps_full_text(rule: Rule) -> bool:
    """Say whether a rule has such a section."""
    sections = set(map(fold, rule.tree.get("sections", ())))
    return any(fold(full_text_heading(language)) in sections for language in languages())
