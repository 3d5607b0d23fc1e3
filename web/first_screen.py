"""Makes what the site's first screen shows and hands out: pictures of each built-in game's cards, and its PDFs."""

import json
import shutil
from collections import Counter
from hashlib import sha256
from html import escape
from importlib.metadata import distributions
from io import BytesIO
from pathlib import Path

from PIL import Image

from cards.editor.showcase import Download, card_images, game_html, shown_cards
from cards.editor.starting import offers
from cards.load.locate import built_in_packs
from cards.publish.build_cache import fingerprint
from cards.publish.build_request import Wanted
from cards.publish.documents import Documents
from cards.publish.job import Job, load_job
from cards.sheet.pdf import has_pango
from web.parts import ROOT, Files

DOWNLOADS = "downloads/"
_PAPERS = {"A4": "a4", "Letter": "letter"}
# A plain build makes these for every game: one that plans no screen gets one of all its rules.
_OFFERED = {
    "cards.pdf": ("Deck", "cards to cut out"),
    "gm-screen.pdf": ("Screen", "for the game master"),
    "players.pdf": ("Handbook", "for the players"),
}
_DPI = 160  # the pictures are half of the screen's 500 kB, even on a host that compresses nothing
_LEAST_FILL = 0.004  # the share of a card that a colour must cover to count as a fill, not as the edge of a letter
_LIGHTEST_INK = 300  # red + green + blue; letters are never set in a lighter fill


def first_screen(cache: Path) -> tuple[str, Files]:
    """Return the HTML of the games, and the files that it names, by their paths."""
    pdfs = _pdf_cache(cache)
    site: Files = {}
    panels: list[str] = []
    for name in shown_cards():
        jobs = {paper: load_job(built_in_packs()[name], {"paper": flag}) for paper, flag in _PAPERS.items()}
        job = jobs["A4"]
        images = card_images(job, _DPI)
        cards = {card: _add(site, "cards/", f"{name}.webp", _small_webp(image)) for card, image in images}
        downloads = []
        for file, (title, about) in _OFFERED.items():
            addresses = {}
            for paper, on_paper in jobs.items():
                kept = pdfs / f"{name}-{Path(file).stem}-{paper.lower()}.pdf"
                addresses[paper] = _add(site, DOWNLOADS, kept.name, _pdf(on_paper, file, kept))
            downloads.append(Download(title, about, addresses))
        panels.append(game_html(job, cards, downloads, is_chosen=not panels))
    return "\n".join(panels), site


def with_games(page: str, games: str) -> str:
    """Return the editor's page with its first screen on show, and with all that it would ask Python for."""
    offered = json.dumps(offers(ROOT, "") | {"projects": [], "folder": ""})
    page = page.replace('class="start" hidden', f'class="start" data-offers="{escape(offered)}"')
    return page.replace('"Built-in games">', f'"Built-in games">\n{games}')


def _pdf(job: Job, file: str, kept: Path) -> bytes:
    """Return a file of a plain build. It is made only if it has not been kept."""
    if not kept.exists():
        unfinished = kept.with_suffix(".part")
        unfinished.write_bytes(Documents(job).wanted(Wanted())[file].render(job.theme).data)
        unfinished.replace(kept)
    return kept.read_bytes()


def _pdf_cache(cache: Path) -> Path:
    """Return the folder for PDFs of this code, these rules and these libraries. Any other is deleted."""
    paths = (path for folder in ("cards", "layouts", "rules_data") for path in (ROOT / folder).rglob("*"))
    sources = sorted(path for path in paths if not {"editor", "__pycache__"} & {*path.relative_to(ROOT).parts})
    libraries = sorted((each.name, each.version) for each in distributions())
    folder = cache / f"pdfs-{fingerprint(sources, libraries, has_pango(), files=[*sources, Path(__file__)])}"
    for stale in {*cache.glob("pdfs-*")} - {folder}:
        shutil.rmtree(stale)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _small_webp(card: Image.Image) -> bytes:
    """Keep only a card's fills, and two shades of each ink for edges. That takes half the bytes of a lossy picture."""
    counts = Counter(zip(*(band.tobytes() for band in card.split()), strict=True))
    least = counts.total() * _LEAST_FILL
    fills = [color for color, count in counts.items() if count > least]
    inks = [color for color in fills if sum(color) < _LIGHTEST_INK]
    shades = [[round(255 - (255 - part) * share) for part in ink] for ink in inks for share in (2 / 3, 1 / 3)]
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for color in (*fills, *shades) for part in color])
    webp = BytesIO()
    card.quantize(palette=palette, dither=Image.Dither.NONE).save(webp, "WEBP", lossless=True, quality=100)
    return webp.getvalue()


def _add(site: Files, folder: str, name: str, data: bytes) -> str:
    """Put a file in the site, and return its path. The digest is a folder's name, so a download keeps a plain one."""
    path = f"{folder}{sha256(data).hexdigest()[:12]}/{name}"
    site[path] = data
    return path
