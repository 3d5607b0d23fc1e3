"""Rewrites what Obsidian and its dice roller add to Markdown: links, rolls, block ids, callouts, comments."""

import re
from html import escape

from cards.base.names import quoted
from cards.base.problems import Place
from cards.importers.pictures import PICTURE_NAME
from cards.importers.source import ImportSource
from cards.importers.text.html import rule_link
from cards.importers.text.markdown import FENCE, with_secret_box_marked
from cards.importers.vocabulary import means
from cards.load.gm_labels import is_gm_label, may_be_gm_field, may_be_gm_label

_LINK = re.compile(r"(?P<embed>!?)\[\[(?P<target>[^\[\]|]{1,300}?)(?:\\?\|(?P<label>[^\[\]]{0,300}))?\]\]")
_ROLLER = re.compile(r"`dice(?:-mod|[-+])?: *(?P<formula>[^`]{1,500})`")
_INLINE = re.compile(
    rf"\\.|{_ROLLER.pattern}(?: \(`(?P<written>[^`]{{1,50}})`\))?|`[^`]{{1,500}}`|{_LINK.pattern}"
    r"|==(?P<marked>[^\s=][^=]{0,500})=="
)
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


def without_obsidian_syntax(text: str, source: ImportSource) -> list[str]:
    """Return a note's lines as Markdown and HTML, each still on its own line."""
    lines = _with_indented_boxes_quoted(_without_comments(text, source).split("\n"))
    note = _Note(lines, source)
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


def secret_tag(text: str) -> str:
    """Return the tag that gives a whole note to the game master, from a line such as "#npc #gm-only"."""
    lines = (line.strip() for line in text.split("\n") if line.startswith("#"))
    tags = (tag for line in lines if _TAGS_ONLY.fullmatch(line) for tag in line.split())
    return next(filter(may_be_gm_field, tags), "")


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


def _without_comments(text: str, source: ImportSource) -> str:
    first = text.find("%%")
    if first < 0 or (text.count("%%") == 1 and text[first - 1 : first].strip()):
        return text
    source.report.note(source.at(text.count("\n", 0, first) + 1), "Comments between %% marks are left out.")
    source.report.omitted += _COMMENT.findall(text)
    return _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)


class _Note:
    """Knows which blocks the note has, and which it rolls on."""

    def __init__(self, lines: list[str], source: ImportSource) -> None:
        self.report = source.report
        self.blocks = {found[1] for line in lines if (found := _BLOCK_ID.search(line.rstrip()))}
        self.rolled = {_block_in(roller["formula"]) for line in lines for roller in _ROLLER.finditer(line)}

    def rewritten(self, line: str, place: Place) -> str:
        bare = line.strip()
        button = _BUTTON.fullmatch(bare)
        if button and _block_in(button["formula"]) in self.blocks and not bare.startswith(("-", "* ")):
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

    def inline(self, found: re.Match[str], place: Place) -> str:
        if found["formula"]:
            # A roller may have a text of its own, and its dice written out after it.
            shown, written = _ROLLER_TEXT.search(found["formula"]), found["written"]
            if shown:
                return escape(f"{shown[1]} ({written})" if written else shown[1])
            return f"`{written}`" if written else self.roll(found["formula"], place)
        if found["target"]:
            return self.link(found, place)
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
        if block in self.blocks:
            return count + rule_link(f"^{block} block", label or block, use_targets_name=not label)
        name = _note_name(link["target"])
        words = label or ": ".join(filter(None, [name, block.replace("-", " ")]))
        self.report.warning(place, f"{quoted(words)} is rolled in another note, so only its name is kept.")
        return count + rule_link("", words)

    def link(self, link: re.Match[str], place: Place) -> str:
        target = link["target"].strip()
        if link["embed"] and PICTURE_NAME.fullmatch(target):
            return f'<img src="{escape(target)}">'
        heading = target.partition("#")[2].rpartition("#")[2]
        name = heading if heading and not heading.startswith("^") else _note_name(target)
        if link["embed"]:
            self.report.warning(place, f"The embedded note {quoted(name)} is left out, and only its name is kept.")
        return rule_link(name, link["label"] or name or _block_in(link[0]))


def _block_in(formula: str) -> str:
    link = _LINK.search(formula)
    return link["target"].partition("^")[2].strip() if link else ""


def _note_name(target: str) -> str:
    return re.split("[#^]", target)[0].rstrip("/").rpartition("/")[2].removesuffix(".md")
