"""Draws the manual's pictures from real output. Those of layouts.md come from that page's own examples."""

import re
from collections.abc import Sequence
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageChops, ImageOps

from cards.deck.make_cards import fit_deck
from cards.deck.pdf import faces_pdf
from cards.deck.raster import page_images
from cards.load.locate import locate
from cards.publish.build_request import Wanted
from cards.publish.documents import Documents
from cards.publish.job import checked_job
from cards.sheet.pdf import sheet_pdf
from cards.style.theme import theme_names

DOCS = Path(__file__).resolve().parent
# The cards of the gallery, each a pack and a rule.
GALLERY = [
    ("wfrp3", "Non-Lethal Damage"),
    ("wfrp4", "Bleeding"),
    ("crushing", "Crushing Criticals"),
    ("zweihander", "Damage Condition Track"),
    ("zones", "Plague"),
]
SHOWCASE = ("Darkness", "Prone", "Fire", "Non-Lethal Damage")  # of wfrp3, for the README
PIECES = """
rules:
  Bleeding: {kind: condition, text: Lose **1 wound** each round.}
  Ablaze: {kind: condition, color: "#a0460f"}
  Blinded: {kind: condition, color: "#3d4450"}
  Poisoned: {kind: condition, color: "#4a5d23"}
  Stunned: {kind: condition, color: "#5b2c8f"}
  Prone: {kind: condition, color: "#14605e"}
  Bog Dragon:
    kind: creature
    facts: {Move: 6, Skill: 55%, Wounds: 40, Armour: 4}
    text: "**Marsh breath.** All within 10 yards are [[Poisoned]]."
pieces:
  tents: {rules: [Bleeding, Bog Dragon]}
"""
TABLE_COLOR, GAP, DPI = "#e7e5e0", 22, 130


def card_pictures(
    pack: str, rule: str = "", theme: str = "default", guides: bool = False, with_back: bool = False
) -> list[Image.Image]:
    """The first card of one rule, or all the cards of a pack."""
    job = checked_job(locate(pack), {"theme": theme, "backs": "duplex"})
    named = job.loaded.pack.find(rule) if rule else None
    deck = Documents(job).deck([named] if named else None)
    cards = fit_deck(deck, job.theme._replace(guides=guides), job.settings)
    faces = [card.face for card in (cards[:1] if rule else cards)]
    if with_back:
        faces.append(cards[0].back)
    return list(page_images(faces_pdf(faces, deck, job.settings), DPI))


def side_by_side(pictures: Sequence[Image.Image]) -> Image.Image:
    """The pictures in a row, as if on a table."""
    height = max(picture.height for picture in pictures)
    width = sum(picture.width + GAP for picture in pictures)
    table = Image.new("RGB", (width + GAP, height + 2 * GAP), TABLE_COLOR)
    x = GAP
    for picture in pictures:
        table.paste(picture, (x, GAP + (height - picture.height) // 2))
        x += picture.width + GAP
    return table


def gallery(theme: str) -> Image.Image:
    """Five cards and a back in two rows, beside a sheet."""
    cards = []
    for pack, rule in GALLERY:
        cards += card_pictures(pack, rule, theme, with_back=(pack, rule) == GALLERY[-1])
    width, height = (side + GAP for side in cards[0].size)
    block = Image.new("RGB", (3 * width - GAP, 2 * height - GAP), TABLE_COLOR)
    for index, card in enumerate(cards):
        block.paste(card, (index % 3 * width, index // 3 * height))

    job = checked_job(locate("zweihander"), {"theme": theme})
    page = next(page_images(sheet_pdf(Documents(job).sheets()[0], job.theme, "a4").data, DPI))
    return side_by_side([block, ImageOps.contain(page, (block.height, block.height), Image.Resampling.LANCZOS)])


def showcase() -> Image.Image:
    """Four cards in a row."""
    return side_by_side([card_pictures("wfrp3", rule)[0] for rule in SHOWCASE])


def screen() -> Image.Image:
    """The first panel of a game master's screen."""
    job = checked_job(locate("zweihander"), {})
    sheet = next(sheet for sheet in Documents(job).sheets() if sheet.style == "screen")
    return side_by_side([next(page_images(sheet_pdf(sheet, job.theme, "a4").data, DPI))])


def pieces() -> Image.Image:
    """The used part of each page of tokens and tents."""
    Path("pieces.yaml").write_text(PIECES, "utf-8")
    job = checked_job(locate("pieces.yaml"), {"paper": "100x150mm", "margin": "5", "cuts": "lines"})
    documents = Documents(job).wanted(Wanted(only="cards", pieces=("tokens", "tents")))
    pages = []
    for name in ("tokens.pdf", "tents.pdf"):
        for page in page_images(documents[name].render(job.theme).data, DPI):
            inked = ImageChops.invert(page).getbbox()
            pages.append(ImageOps.expand(page.crop(inked), 8, "white"))
    return side_by_side(pages)


def layout_pictures() -> dict[str, Image.Image]:
    """The pictures of layouts.md, by name."""
    for text, name in re.findall(r"(?ms)^```yaml\n(# (\S+)\n.*?)^```", (DOCS / "layouts.md").read_text("utf-8")):
        Path(name).write_text(text, "utf-8")
    return {
        "layouts": side_by_side(card_pictures("built-in.yaml")),
        "step-1": side_by_side(card_pictures("step-1.yaml", guides=True)),
        "step-2": side_by_side(card_pictures("step-2.yaml")),
        "step-3": side_by_side(card_pictures("step-3.yaml", "Marsh Blade", with_back=True)),
    }


def main() -> None:
    """Writes every picture into docs/pictures."""
    with TemporaryDirectory() as scratch, chdir(scratch):
        pictures = {**layout_pictures(), "pieces": pieces()}
    pictures |= {"cards": showcase(), "screen": screen()}
    pictures |= {theme: gallery(theme) for theme in theme_names()}
    for name, picture in pictures.items():
        picture.quantize(256, dither=Image.Dither.NONE).save(DOCS / "pictures" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
