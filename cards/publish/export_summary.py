"""Says what an export wrote, and what of the pack it left out."""

from collections.abc import Iterator

from cards.base.names import counted, first_names
from cards.base.nodes import texts_in, without
from cards.compose.edition import Edition
from cards.compose.sheet_plans import rules_on_sheets

OF_CARDS = ("png", "print-shop", "tts")  # the formats that hold nothing but cards
_WITHOUT_HANDS = (*OF_CARDS, "foundry")


def summary(edition: Edition, format: str, contents: str) -> list[str]:
    """A line for each. `contents` is the exporter's own account of what it wrote; the page for phones has none."""
    if format in OF_CARDS:
        dealt = [rule for rule in edition.rules if rule.copies]
        contents = f"{counted(len(dealt), 'rule')} as {contents}"
    elif format == "html":
        contents = f"{counted(len(rules_on_sheets(edition)), 'rule')} for phones"
    lines = [f"Wrote {contents}."]
    if left_out := "; ".join(_left_out(edition, format)):
        lines.append(f"Left out: {left_out}.")
    return lines


def _left_out(edition: Edition, format: str) -> Iterator[str]:
    """Secrets are only counted, since players may be looking on."""
    secrets = []
    if secret_rules := len(edition.pack.rules) - len(edition.rules):
        secrets.append(counted(secret_rules, "secret rule"))
    trees = [without(rule.tree, ("rulings",)) for rule in edition.rules]
    if not edition.gm and any(text and text.role == "gm" for text in texts_in(trees)):
        secrets.append("the game master's notes")
    if secrets:
        yield f"{' and '.join(secrets)}, which --edition gm puts in"

    undealt = [rule.name for rule in edition.rules if not rule.copies]
    if undealt and format in OF_CARDS:
        yield f"{counted(len(undealt), 'rule')} with no card in the deck ({first_names(undealt)})"

    hands = edition.pack.tree.get("hands")
    if hands and format in _WITHOUT_HANDS:
        yield f"{counted(len(hands), 'hand')} ({first_names(list(hands))}), which build prints"
