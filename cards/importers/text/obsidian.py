"""Rewrites what Obsidian and its dice roller add to Markdown: links, rolls, block ids, callouts, comments."""

import re
from html import escape
from urllib.parse import unquote

from cards.base.names import quoted
from cards.base.problems import Place
from cards.importers.links import STEP
from cards.importers.pictures import PICTURE_NAME
from cards.importers.source import MARKDOWN_ENDINGS, ImportSource
from cards.importers.text.html import anchor_link, passages_in
from cards.importers.text.markdown import FENCE, html_of_markdown, with_secret_box_marked
from cards.importers.text.markup import USE_TARGETS_NAME, anchor_of, literal
from cards.importers.text.passages import markup_of
from cards.importers.text.vault import VaultSource, from_vault, vault_of
from cards.importers.vocabulary import means
from cards.load.gm_labels import is_gm_label, may_be_gm_field, may_be_gm_label

_LINK = re.compile(r"(?P<embed>!?)\[\[(?P<target>[^\[\]|]{1,300}?)(?:\\?\|(?P<label>[^\[\]]{0,300}))?\]\]")
_IN_AN_ADDRESS = r"""(?:[^()<>#"]|\([^()]{0,100}\))"""
_MARKDOWN_LINK = (
    r"(?P<embedded>!?)\[(?P<words>[^\[\]]{0,300})\]\(<?(?![A-Za-z][\w+.-]*:|//)"  # to no web address
    rf"(?P<address>{_IN_AN_ADDRESS}{{1,300}}?(?:#{_IN_AN_ADDRESS}{{0,200}}?)?)"
    r"""(?:>? +"[^"]{0,200}"|>)?\)"""
)
_ROLLER = re.compile(r"`dice(?:-mod|[-+])?: *(?P<formula>[^`]{1,500})`")
_INLINE = re.compile(
    rf"\\.|{_ROLLER.pattern}(?: \(`(?P<written>[^`]{{1,50}})`\))?|`[^`]{{1,500}}`|{_LINK.pattern}"
    rf"|{_MARKDOWN_LINK}"
    r"|==(?P<marked>[^\s=][^=]{0,500})=="
)
_STYLE = re.compile(r"(\*{1,3}|_{1,3})([^*_]+)\1")
_MAY_HAVE_MARKS = re.compile(r"[\n*_`\[<&|\\~=#]|^\W ")
_ROLLER_IN_HEADER = re.compile(r"(?:^|(?<=\|)) *dice: *(?=[0-9]*d)")
_ROLLER_OPTIONS = re.compile(r"\\?\|.*")
_ROLLER_TEXT = re.compile(r"\|text\(([^()]{1,50})\)")
_BLOCK_ID = re.compile(r"(?:^|(?<= ))\^([A-Za-z0-9-]+)$")
_BUTTON = re.compile(rf"(?:[^`|:]{{1,40}}:)?[ *]*{_ROLLER.pattern}")
_COMMENT = re.compile(r"(?<!\\)%%.*?(?:%%|\Z)", re.S)
_ADMONITION = re.compile(
    r"(?P<fence>[> ]*(?:(?:`{3,}|~{3,})(?= *ad-)|:{3,})) *(?:ad-|\{\.)?(?P<kind>[\w-]+)(?P<title>.*)"
)
_INDENTED_BOX = re.compile(r"(?:!!!|\?\?\?\+?) (?P<kind>[\w-]+)(?P<title>(?: \".*)?)")
_TAG = re.compile(r"(?<= )#([^\W\d][\w/-]*)")
_ADMONITION_SETTING = re.compile(r"(title|collapse|icon|color): *")
_TAGS_ONLY = re.compile(r"(?:#[^\W\d][\w/-]*+ *+)+")


def without_obsidian_syntax(lines: list[str], source: ImportSource) -> list[str]:
    """Return a note's lines as Markdown and HTML, each still on its own line."""
    lines = _with_indented_boxes_quoted(lines)
    note = NoteSyntax(lines, source)
    rewritten = []
    in_fence = False
    admonitions: list[str] = []  # the fence of each open one
    for number, line in enumerate(lines, 1):
        fence = FENCE.fullmatch(line)
        opening = None if in_fence else _ADMONITION.fullmatch(line)
        if opening:
            admonitions.append(opening["fence"].strip())
            line = f'<section data-callout="{opening["kind"]}">'
            if title := opening["title"].strip('[]{}" '):
                line += _box_title(note.rewritten(title, source.at(number)))
        elif not in_fence and admonitions and line.strip() == admonitions[-1]:
            admonitions.pop()
            line = "</section>"
        elif not in_fence and admonitions and (setting := _ADMONITION_SETTING.match(line)):
            title = note.rewritten(line[setting.end() :], source.at(number))
            line = _box_title(title) if setting[1] == "title" else ""
        elif fence:
            in_fence = not in_fence
        elif not in_fence:
            line = with_secret_box_marked(note.rewritten(line, source.at(number)))
        rewritten.append(line)
    return rewritten


def blocks_rolled_on(text: str) -> list[tuple[str, str]]:
    """Return the note, as an anchor, and the block of each table or list that a note rolls on."""
    links = filter(None, (_LINK.search(roller["formula"]) for roller in _ROLLER.finditer(text)))
    return [(anchor_of(_note_name(link["target"])), _block_in(link[0])) for link in links]


def tags_in(text: str) -> list[str]:
    """Return the tags that speak of a whole note, from lines such as "#npc #gm-only"."""
    lines = (line.strip() for line in text.split("\n") if line.startswith("#"))
    return [tag for line in lines if _TAGS_ONLY.fullmatch(line) for tag in line.split()]


def secret_tag(text: str) -> str:
    """Return the tag that gives a whole note to the game master."""
    return next(filter(may_be_gm_field, tags_in(text)), "")


def _box_title(title: str) -> str:
    """A title such as "GM only" makes a box of any kind secret."""
    mark = f' data-secret-box="{escape(title)}"' if may_be_gm_label(title) else ""
    return f"<summary{mark}>{title}</summary>"


def _with_indented_boxes_quoted(lines: list[str]) -> list[str]:
    """Write MkDocs' "!!! note", whose text is indented under it, as a callout."""
    quoted_lines: list[str] = []
    is_open = False
    for line in lines:
        if box := _INDENTED_BOX.fullmatch(line):
            line, is_open = f"> [!{box['kind']}] " + box["title"].strip('" '), True
        elif is_open and (not line.strip() or line.startswith(("    ", "\t"))):
            line = "> " + line.removeprefix("    ").removeprefix("\t")
        elif is_open:
            quoted_lines[-1], is_open = quoted_lines[-1].removesuffix("> "), False
        quoted_lines.append(line)
    return quoted_lines


def without_comments(text: str, source: ImportSource) -> str:
    """Return a note with empty lines in place of what stands between %% marks."""
    first = text.find("%%")
    if first < 0 or (text.count("%%") == 1 and text[first - 1 : first].strip()):
        return text
    source.report.note(source.at(text.count("\n", 0, first) + 1), "Comments between %% marks are left out.")
    source.report.omitted += _COMMENT.findall(text)
    return _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)


class NoteSyntax:
    """Rewrites the lines of one note. It knows which blocks the note has, and which are rolled on."""

    def __init__(self, lines: list[str], source: ImportSource) -> None:
        self.source, self.report, self.vault = source, source.report, vault_of(source)
        self.blocks = {found[1] for line in lines if (found := _BLOCK_ID.search(line.rstrip()))}
        self.rolled = {_block_in(roller["formula"]) for line in lines for roller in _ROLLER.finditer(line)}
        own_name = anchor_of(source.path.stem)
        self.rolled |= {block for block in self.blocks if (own_name, block) in self.vault.rolled}

    def rewritten(self, line: str, place: Place) -> str:
        bare = line.strip()
        button = _BUTTON.fullmatch(bare)
        if button and self.is_own_table(button["formula"]) and not bare.startswith(("-", "* ")):
            self.report.note(place, "A line that is only a button to roll on a table is left out.")
            return ""
        if _TAGS_ONLY.fullmatch(bare):
            self.report.note(place, "A line of #tags is left out.")
            return ""
        if block := _BLOCK_ID.search(bare):
            if block.start() == 0:
                rolled = " data-rolled" if block[1] in self.rolled else ""
                return f'<hr data-anchor="^{block[1]} block"{rolled}>'
            line = line.rstrip().removesuffix(block[0])
        if any(is_gm_label(tag) or means(tag, "unseen") for tag in _TAG.findall(line)) and "|" not in line:
            line = f"{_TAG.sub('', line).rstrip()} (GM only)"  # as a label, which holds for the heading or paragraph
        if "|" in line:
            line = _ROLLER_IN_HEADER.sub(" ", line)
        return _INLINE.sub(lambda found: self.inline(found, place), line)

    def markup(self, text: str, place: Place) -> tuple[str, str]:
        """Return a key's text, which is Markdown, as what everyone may read and what is secret."""
        if not _MAY_HAVE_MARKS.search(text):
            return literal(text), ""
        markdown = _INLINE.sub(lambda found: self.inline(found, place), text.strip())
        html = html_of_markdown(markdown.replace("\n", "  \n"), place)
        passages = passages_in(html, place, self.source)
        public = markup_of(passage for passage in passages if not passage.secret)
        return public, markup_of(passage for passage in passages if passage.secret)

    def is_own_table(self, formula: str) -> bool:
        """Say whether a roll is on a block of this note. Another note of the vault may have one of that name."""
        link = _LINK.search(formula)
        name = anchor_of(_note_name(link["target"])) if link else ""
        is_elsewhere = name in self.vault.notes and name != anchor_of(self.source.path.stem)
        return _block_in(formula) in self.blocks and not is_elsewhere

    def inline(self, found: re.Match[str], place: Place) -> str:
        if found["formula"]:
            # A roller may have a text of its own, and its dice written out after it.
            shown, written = _ROLLER_TEXT.search(found["formula"]), found["written"]
            if shown:
                return escape(f"{shown[1]} ({written})" if written else shown[1])
            return f"`{written}`" if written else self.roll(found["formula"], place)
        if found["target"]:
            return self.link(found["target"].strip(), found["label"], bool(found["embed"]), place)
        if found["address"]:
            return self.markdown_link(found, place)
        if found["marked"]:
            return f"<mark>{_INLINE.sub(lambda inner: self.inline(inner, place), found['marked'])}</mark>"
        return found[0]

    def roll(self, formula: str, place: Place) -> str:
        link = _LINK.search(formula)
        if not link:
            dice = _ROLLER_OPTIONS.sub("", formula).strip()
            return re.sub(r"(d66+)%", r"\1", dice).replace("*", "×")
        block, label = _block_in(formula), link["label"]
        times = re.fullmatch(r"\s*(.+)d\s*", formula[: link.start()])
        count = f"{escape(times[1])} × " if times and times[1] != "1" else ""
        if self.is_own_table(formula):
            return count + self.link_to(f"#^{block}", label or block, use_targets_name=not label)
        name = _note_name(link["target"])
        is_known = anchor_of(name) in self.vault.notes
        words = label or ": ".join(filter(None, [name, block.replace("-", " ")]))
        if not is_known:
            self.report.warning(place, f"{quoted(words)} is rolled in another note, so only its name is kept.")
        return count + self.link_to(link["target"], words, use_targets_name=is_known and not label)

    def link(self, target: str, label: str, is_embedded: bool, place: Place) -> str:
        if is_embedded and PICTURE_NAME.fullmatch(target):
            return f'<img src="{escape(target)}">'
        heading = _heading_in(target)
        name = heading if heading and not heading.startswith("^") else _note_name(target)
        if is_embedded and anchor_of(_note_name(target)) in self.vault.notes:
            self.report.note(place, "An embedded note has a card of its own, so a link stands in its place.")
        elif is_embedded:
            self.report.warning(place, f"The embedded note {quoted(name)} is left out, and only its name is kept.")
        return self.link_to(target, label or name or target.partition("^")[2])

    def markdown_link(self, link: re.Match[str], place: Place) -> str:
        target = unquote(link["address"]).replace("\\", "/")
        path = target.partition("#")[0]
        if not path.endswith(MARKDOWN_ENDINGS) and anchor_of(_note_name(path)) not in self.vault.notes:
            return link[0]
        # Unlike a wikilink, it starts at the note's own folder.
        target = target if "/" in path else f"./{target}"
        style = _STYLE.fullmatch(link["words"])
        mark = style[1] if style else ""
        words = re.sub(r"[*`\\]", "", style[2] if style else link["words"])
        return mark + self.link(target, words, bool(link["embedded"]), place) + mark

    def link_to(self, target: str, words: str, use_targets_name: bool = False) -> str:
        """Return HTML for a link, whose anchor has each step of a target such as "folder/Note#Heading"."""
        path = from_vault(re.split("[#^]", target)[0].strip(), self.source.path.as_posix())
        steps = [*path.split("/")[:-1], _note_name(path)]
        block = target.partition("^")[2]
        heading = f"{block} block" if block else _heading_in(target)
        anchor = STEP.join(filter(None, map(anchor_of, [*steps, heading or steps[-1]])))
        if isinstance(self.source, VaultSource):
            self.source.links[anchor, words] = None
        return anchor_link(USE_TARGETS_NAME + anchor if use_targets_name else anchor, words)


def _block_in(formula: str) -> str:
    link = _LINK.search(formula)
    return link["target"].partition("^")[2].strip() if link else ""


def _heading_in(target: str) -> str:
    """Return the innermost heading of a target such as "Note#Chapter#Heading"."""
    return target.partition("#")[2].rpartition("#")[2]


def _note_name(target: str) -> str:
    name = re.split("[#^]", target)[0].rstrip("/").rpartition("/")[2]
    return name.removesuffix(".md").removesuffix(".markdown")
