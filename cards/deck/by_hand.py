"""What to tell someone whose printer does not turn the paper."""

from pathlib import Path

from cards.deck.settings import PrintSettings


def how_to_put_back(sheets: int) -> str:
    """How to turn paper on its long edge. Trays differ, so this says what must come of it, and not how it must lie."""
    if sheets == 1:
        return "Put the sheet back so that its blank side gets printed, with the same end going in first."
    return (
        "Put the sheets back so that their blank sides get printed, "
        "in the same order and with the same end going in first."
    )


def by_hand_notes(file: str, pages: int, cards: int, settings: PrintSettings) -> list[str]:
    """Which pages of a file to print in each pass, if it has backs to print by hand. Sheets and tents have none."""
    if settings.backing != "by-hand" or not cards or Path(file).name.startswith("tents"):
        return []
    sheets = pages // 2
    return [f"Print {_range(1, sheets)} of {file}. {how_to_put_back(sheets)} Then print {_range(sheets + 1, pages)}."]


def _range(first: int, last: int) -> str:
    return f"page {first}" if first == last else f"pages {first}-{last}"
