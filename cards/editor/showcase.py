"""The built-in games as the first screen shows them. The site's build and the local editor both draw them from here."""

import tomllib
from collections.abc import Iterator, Sequence
from contextlib import closing
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cards.base.names import quoted
from cards.base.problems import UsageError
from cards.deck.make_cards import fit_deck
from cards.deck.pdf import card_pdf
from cards.editor.pictures import CARD_DPI
from cards.editor.request import Reply, Request, as_base64
from cards.load.locate import built_in_packs
from cards.publish.documents import Documents
from cards.publish.job import Job, load_job

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

    from PIL.Image import Image


class Download(NamedTuple):
    """A document that is ready to print."""

    title: str
    about: str
    addresses: dict[str, str]  # by the name of the paper


def shown_cards() -> dict[str, list[str]]:
    """Return the games in the order in which they are shown, each with the names of its cards."""
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def card_images(job: Job, dpi: int) -> Iterator[tuple[str, "Image"]]:
    """Yield the name and the picture of each card that stands for a game, as players get it."""
    import pypdfium2

    deck = Documents(job, "players").deck()
    entries = {entry.name: entry for entry in deck.entries}
    for name in shown_cards()[job.name]:
        alone = deck._replace(entries=(entries[name],))
        pdf = card_pdf(fit_deck(alone, job.theme, job.settings), alone, job.theme, job.settings)
        with closing(pypdfium2.PdfDocument(pdf)) as document:
            yield name, document[0].render(dpi / 72).to_pil()


def game_html(job: Job, cards: dict[str, str], downloads: Sequence[Download], is_chosen: bool) -> str:
    """Return a game's tab and panel. `cards` has the address of each picture, by the card's name."""
    from jinja2 import Environment, StrictUndefined  # the site fetches it only when it is imported

    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string(Path(__file__).with_suffix(".html").read_text("utf-8"))
    return template.render(pack=job.loaded.pack, cards=cards, downloads=downloads, is_chosen=is_chosen)


def show_game(request: Request) -> Reply:
    """Return the nodes of one built-in "game", with its pictures inside them. It is on show if it is "chosen"."""
    import tinyhtml5

    name = request.text("game")
    if name not in shown_cards():
        raise UsageError(f"There is no built-in game {quoted(name)}.")
    job = load_job(built_in_packs()[name], {})
    cards = {}
    for card, image in card_images(job, CARD_DPI):
        png = BytesIO()
        image.save(png, "PNG", compress_level=1)
        cards[card] = f"data:image/png;base64,{as_base64(png.getvalue())}"
    page = tinyhtml5.parse(game_html(job, cards, (), request.flag("chosen")), namespace_html_elements=False)
    return {"nodes": _nodes_in(page.find("body"))}


def _nodes_in(parent: "Element") -> list[Reply | str]:
    """Return an element's content as data, since the page reads no text as markup."""
    nodes: list[Reply | str] = [parent.text or ""]
    for child in parent:
        nodes += [{"tag": child.tag, "settings": child.attrib, "children": _nodes_in(child)}, child.tail or ""]
    return nodes
