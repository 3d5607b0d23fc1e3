"""Reads the files of one pack, checks them against the rule format, and joins them into one tree."""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from cards.base.advice import advice
from cards.base.names import fold, nearest, quoted
from cards.base.nodes import Map, Node, Seq, Text, in_role, map_at, seq_at, text_at, texts_in
from cards.base.problems import Place, Problem, Problems, RulesError, UsageError
from cards.load.files import decode, inside, read_bytes, shown
from cards.load.locate import PROJECT_FILE, locate, rule_files
from cards.load.yaml_file import parse_yaml
from cards.rules.format import PACK, RULE
from cards.upgrade.from_key import schema_for

_THEME_KEYS = {"colors", "colours", "fonts", "frame", "marks", "css"}
_OF_A_PATH = frozenset("./\\")  # the name of a built-in icon has none of these
_FILES_KEPT = 128  # enough for a project and all the built-in games


@dataclass
class PackFiles:
    """A pack as it is written, before anything is inherited."""

    tree: Map
    files: list[Path] = field(default_factory=list)  # the YAML, and the pictures that it names
    art: list[Text] = field(default_factory=list)  # icons, pictures and colours
    letters: dict[str, Place] = field(default_factory=dict)  # beyond ASCII, with the first use of each
    guesses: list[Problem] = field(default_factory=list)  # made in reading a spreadsheet; only `check` tells them
    digest: str = ""  # of a spreadsheet's bytes as they were read, since it may have been saved again meanwhile


class ImportedPictures(NamedTuple):
    """The pictures of a spreadsheet."""

    named: dict[str, tuple[str, Path]]  # by the name that the import gave: the name to show, and the file to print
    originals: list[Path]  # those that lie beside it


class _RuleFile:
    """All that follows from one file's bytes alone."""

    def __init__(self, data: bytes, name: str) -> None:
        self.problems = Problems()
        source = decode(data, name, self.problems)
        self.root = parse_yaml(source, name, self.problems)
        self.schema = schema_for(source)

    @cached_property
    def tree(self) -> Map:
        """The content, conformed to the rule format. Reading it adds to `problems`."""
        if mistake := _whole_file_mistake(self.root):
            self.problems.error(self.root.place, mistake)
            return map_at((), self.root.place)
        tree: Map = self.schema.conform(self.root, "this file", self.problems)
        for (name, rule), (following, _) in pairwise(tree.get("rules", {}).items()):
            if not rule and following in RULE.fields:
                message = f"{quoted(following)} is level with the rule {quoted(name)}. Indent it under that."
                self.problems.error(following.place, message)
        return tree

    @cached_property
    def _texts(self) -> list[Text]:
        return texts_in(self.tree)

    @cached_property
    def art(self) -> list[Text]:
        """The icons, pictures and colours that it names."""
        return _art_in(self._texts)

    @cached_property
    def letters(self) -> dict[str, Place]:
        """Each character beyond printable ASCII, with the place of its first use."""
        return _letters_in(self._texts)


def _art_in(texts: list[Text]) -> list[Text]:
    return [text for text in texts if text and text.role in ("icon", "file", "color")]


def _letters_in(texts: list[Text]) -> dict[str, Place]:
    letters: dict[str, Place] = {}
    for text in texts:
        if text.isascii() and text.isprintable():
            continue
        for offset, letter in enumerate(text):
            if letter not in letters and not " " <= letter <= "~" and letter not in "\n\t":
                letters[letter] = text.place_of(offset)
    return letters


@lru_cache(maxsize=_FILES_KEPT)
def _parsed(data: bytes, name: str, _file: Path, _pack: Path) -> _RuleFile:
    """Parse a file, unless it is as it was at the last load.

    The paths are part of the cache's key because texts that name files are given paths from them.
    """
    return _RuleFile(data, name)


def read_pack(path: Path, problems: Problems) -> PackFiles:
    """Read a pack's own files. Raise RulesError if one is unreadable, as links into it would look broken."""
    files = rule_files(path)
    parsed: dict[Path, _RuleFile] = {}
    unreadable: dict[Path, RulesError] = {}
    for file in files:
        try:
            parsed[file] = _parsed(read_bytes(file), shown(file), file, path)
        except RulesError as error:
            unreadable[file] = error

    named = [other for file, content in parsed.items() for other in _named_by(content.root, file.parent)]
    other_packs = [other for other in named if other != path and other.is_relative_to(path)]
    own = [file for file in files if not any(map(file.is_relative_to, other_packs))]

    trees = {file: parsed[file].tree for file in own if file in parsed}
    for file in own:
        problems.extend(parsed[file].problems if file in parsed else unreadable[file].problems)
    if len(trees) < len(own):
        raise RulesError(problems.in_order())

    written = PackFiles(map_at((), Place(shown(own[0] if own else path))), list(own))
    root = path if path.is_dir() else path.parent
    for file, tree in trees.items():
        written.letters = parsed[file].letters | written.letters
        _add_art(parsed[file].art, file.parent, root, written, problems)
        _note_folders(tree, file.parent, root)
        _join(written.tree, tree, problems)
    return written


def imported_pack(root: Node, spreadsheet: Path, pictures: ImportedPictures, problems: Problems) -> PackFiles:
    """Check what the import made of a spreadsheet against the rule format, and give its pictures their paths."""
    tree: Map = PACK.conform(root, "this file", problems)
    files = [spreadsheet, *pictures.originals, *(file for _, file in pictures.named.values())]
    for rule in tree.get("rules", {}).values():
        if "art" in rule:
            name, file = pictures.named[rule["art"]]
            rule["art"] = in_role(text_at(name, rule["art"].place), "file")
            rule["art"].path = str(file)
    texts = texts_in(tree)
    return PackFiles(tree, list(dict.fromkeys(files)), _art_in(texts), _letters_in(texts))


def _named_by(node: Node, folder: Path) -> list[Path]:
    """Find the packs and themes that a file names. They may lie in its folder, but are not part of it."""
    if not isinstance(node, Map):
        return []
    keys = {fold(key): value for key, value in node.items()}
    names = list(texts_in(keys.get("extends")))
    if isinstance(keys.get("use"), Map):
        names += keys["use"]
    if isinstance(keys.get("print"), Map):
        names += texts_in(keys["print"].get("theme"))
    paths = []
    for name in names:
        with suppress(UsageError):
            paths.append(locate(name, folder))
    return paths


def _whole_file_mistake(node: Node) -> str:
    """Return one message for a file whose every key would otherwise get one, or else nothing."""
    if not node:
        return ""
    if not isinstance(node, Map):
        command = advice('"rulecards import"', "“Import…”")
        return f'This is not a rule file, which starts with "rules:". For other files, use {command}.'
    keys = set(map(fold, node))
    if "rules" in keys:
        return ""
    if keys & _THEME_KEYS:
        remedy = advice('Move it into a folder called "themes".', 'Give it "rules:", or take its lines out.')
        return f"This looks like a theme, not rules. {remedy}"
    inner_keys = {fold(key) for rule in node.values() if isinstance(rule, Map) for key in rule}
    if inner_keys & RULE.fields.keys() and not any(nearest(key, PACK.fields) for key in node):
        return 'Rules go under "rules:". Add that line at the top, and indent them below it.'
    return ""


def _add_art(art: list[Text], folder: Path, root: Path, written: PackFiles, problems: Problems) -> None:
    """Add a file's icons, pictures and colours to the pack's, giving each picture its path."""
    for text in art:
        if text.role == "file" or (text.role == "icon" and not _OF_A_PATH.isdisjoint(text)):
            text.path = ""
            try:
                picture = _find_picture(text, folder, root)
            except RulesError as error:
                problems.extend(error.problems)
                continue
            text.path = str(picture)
            written.files.append(picture)
        written.art.append(text)


def _find_picture(name: Text, folder: Path, root: Path) -> Path:
    """Look beside the file that names it, and then from the top of the pack."""
    with suppress(RulesError):
        return inside(folder, name)
    return inside(root, name)


def _note_folders(tree: Map, folder: Path, root: Path) -> None:
    """Give each name of a pack or theme the folder from which to look for it."""
    for key in ("extends", "use"):
        for name in tree.get(key, ()):
            name.path = str(folder)
    if theme := tree.get("print", {}).get("theme"):
        theme.path = str(root)


def _join(whole: Map, part: Map, problems: Problems) -> None:
    """Add one file's tree to the pack's. `part` is cached, so it is never changed."""
    for key, value in part.items():
        if key not in whole:
            whole[key] = value
            continue
        first, earlier = whole.key(key), whole[key]
        if isinstance(value, Map):
            whole[key] = _joined_entries(earlier, value, problems, may_repeat=key != "rules")
        elif isinstance(value, Seq):
            whole[key] = seq_at([*earlier, *value], earlier.place)
        elif key == "credit":
            whole[key] = text_at(f"{earlier} {value}", earlier.place)
        elif key == "title" and Path(first.place.file).name == PROJECT_FILE:
            continue  # the project names itself, whatever an imported file is called
        elif value != earlier:
            _report_repeat(key, first, problems)


def _joined_entries(earlier: Map, later: Map, problems: Problems, may_repeat: bool) -> Map:
    """Join two files' entries under one key. With `may_repeat`, both may hold the very same entry."""
    joined = map_at(earlier.items(), earlier.place)
    keys = {fold(key): key for key in earlier}
    for key, value in later.items():
        first = keys.get(fold(key))
        if first is None:
            joined[key] = value
        elif isinstance(value, Seq):
            joined[first] = seq_at([*joined[first], *value], joined[first].place)
        elif value != joined[first] or not may_repeat:
            _report_repeat(key, first, problems)
    return joined


def _report_repeat(key: Text, first: Text, problems: Problems) -> None:
    problems.error(key.place, f"{quoted(key)} is already given at {first.place}. Rename or remove one.")
