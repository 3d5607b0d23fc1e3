"""Reads a folder or an Obsidian vault as one draft."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from cards.base import limits
from cards.base.names import capitalized, fold
from cards.base.problems import Place, Problem, RulesError
from cards.importers.choices import ImportChoices
from cards.importers.draft import DraftPack, DraftRule
from cards.importers.folder.files import (
    Files,
    FolderPictures,
    bytes_of,
    files_on_disk,
    limit_bytes,
    limit_files,
    steps_of,
    visible_paths,
    why_passed_over,
)
from cards.importers.folder.links import FileRead, with_links_led
from cards.importers.kinds import kind_named
from cards.importers.pictures import PICTURE_NAME
from cards.importers.reading import read_draft
from cards.importers.secrets.drafts import is_secret_title
from cards.importers.secrets.keys import made_secret
from cards.importers.secrets.marks import is_secret_place
from cards.importers.size_limits import limit_rules
from cards.importers.source import MARKDOWN_ENDINGS, ImportSource
from cards.importers.text.markup import anchor_of, paragraphs
from cards.importers.text.obsidian import blocks_rolled_on
from cards.importers.text.vault import Vault, VaultSource
from cards.importers.vocabulary import vocabulary
from cards.load.files import shown
from cards.load.gm_labels import may_be_gm_label

_HEADING = re.compile(r"(?m)^#{2,6} +(.+)")
_TEMPLATE_FIELD = re.compile(r"<%[-_*+]?\s*(?:await )?tp\.|\{\{(?:title|date|time)(?::[^{}\n]{1,40})?\}\}")
_WORDS_IN_A_KIND = 2  # "Magic Items" names a kind, and "Lair of the Creature" does not


class FolderSource(ImportSource):
    """A folder, as `packed` needs it. It gathers what is said and found of each of its files.

    With `files`, which are by their paths from the folder, `path` is only its name, and the disk is not read.
    `output` is the pack that will be written.
    """

    def __init__(
        self, path: Path, files: Mapping[str, bytes] | None, choices: ImportChoices, output: Path | None = None
    ) -> None:
        name = path.resolve().name if files is None else path.name
        super().__init__(Path(name), b"", choices)
        words = re.split(r"[\s_-]+", self.report.cleaned(name, self.at()))  # a dot in its name starts no ending
        self.title = capitalized(" ".join(words).strip()) or "Imported"
        self.sources: list[VaultSource] = []  # of the files that gave rules
        if files is None:
            self.file, self.folder = shown(path), path.resolve()
            self.files: Files = files_on_disk(path, self.report, output)
        else:
            limit_files(len(files), self.at())
            self.files = {name.replace("\\", "/").lstrip("/"): data for name, data in files.items()}

    def place_of(self, path: str) -> Place:
        """Return the start of one of its files."""
        return Place(str(Path(self.file, path)))

    def original_texts(self) -> Iterator[tuple[Place, str]]:
        """Yield what each file says, as it was written."""
        for source in self.sources:
            yield from source.original_texts()


def read_folder(folder: FolderSource, format: str | None = None) -> DraftPack:
    """Return the rules of all files. One that cannot be read is reported, and does not stop the others."""
    paths = visible_paths(folder.files)
    pictures: dict[str, list[str]] = {}
    readable = []
    for path in paths:
        if PICTURE_NAME.fullmatch(path):
            pictures.setdefault(steps_of(path)[-1], []).append(path)
        elif cause := why_passed_over(path):
            folder.report.note(folder.place_of(path), cause)
        else:
            readable.append(path)
    limit_bytes((folder.files[path] for path in readable), folder.at())
    vault = Vault()
    sources = [_opened(path, vault, folder) for path in readable]
    files = []
    count = 0
    for source in sources:
        source.pictures = FolderPictures(folder.files, pictures, source.path.as_posix(), source.report)
        files.append(_read(source, format, folder))
        count += len(files[-1].draft.rules)
        limit_rules(count, folder.at())
    drafts = [file.draft for file in files if file.draft.rules]
    if not drafts:
        problem = Problem(folder.at(), "This folder has no file with rules in it. Check its name.")
        raise RulesError([*folder.report.problems(), problem])
    credits = {draft.credit for draft in drafts}
    credit = credits.pop() if len(credits) == 1 else ""
    if not credit:
        files = [file._replace(draft=_with_credit_in_text(file.draft)) for file in files]
    rules = with_links_led(_with_namesakes_told_apart(files), folder.report)
    formats = ", ".join(dict.fromkeys(draft.format for draft in drafts))
    return DraftPack(rules, folder.title, credit, formats)


def _opened(path: str, vault: Vault, folder: FolderSource) -> VaultSource:
    """Open a file, and tell the vault what the other notes must know of it. One that is left out has no bytes."""
    place = folder.place_of(path)
    left_out = VaultSource(Path(path), b"", folder.choices, vault, place.file)
    try:
        data = bytes_of(folder.files[path], limits.FILE_BYTES)
        source = VaultSource(Path(path), data, folder.choices, vault, place.file)
        text = source.text if source.ending in MARKDOWN_ENDINGS and data.strip() else ""
    except RulesError as error:
        _leave_out((problem._replace(place=place) for problem in error.problems), folder)
        return left_out
    if not data.strip():
        folder.report.note(place, "This file is empty, so it is left out.")
        return left_out
    if _TEMPLATE_FIELD.search(text):
        folder.report.note(place, "This note has a template's fields, such as {{title}}, so it is left out.")
        return left_out
    source.folder = (folder.folder / path).parent if folder.folder else None
    vault.notes.update(map(anchor_of, (source.path.stem, source.path.name)))
    vault.rolled.update(blocks_rolled_on(text))
    vault.headings.update(set(map(anchor_of, _HEADING.findall(text))))
    return source


def _read(source: VaultSource, format: str | None, folder: FolderSource) -> FileRead:
    folders = source.path.parent.parts
    label = next(filter(is_secret_place, folders), "")
    if may_be_gm_label(source.path.stem):
        label = label or source.path.stem
    if not source.data:
        return FileRead(source, DraftPack([]), bool(label))
    try:
        draft = read_draft(source, format)
    except RulesError as error:
        _leave_out(error.problems, folder)
        return FileRead(source, DraftPack([]), bool(label))
    if is_secret_title(draft.title):
        label = label or draft.title
    kind = next(filter(None, map(_kind_named_by, reversed([folder.title, *folders]))), "")
    rules = [rule if rule.kind or rule.table else rule._replace(kind=kind) for rule in draft.rules]
    rules = made_secret(rules, label, source.report)
    folder.sources.append(source)
    folder.report.take_over(source.report)
    folder.pictures.found += source.pictures.found
    folder.columns_read |= source.columns_read
    folder.tables_read |= source.tables_read
    return FileRead(source, draft._replace(rules=rules), bool(label))


def _leave_out(problems: Iterable[Problem], folder: FolderSource) -> None:
    for problem in problems:
        if problem.severity == "error":
            problem = problem._replace(severity="warning", message=f"{problem.message} It is left out of the pack.")
        folder.report.add(problem)


def _kind_named_by(folder: str) -> str:
    words = re.findall(r"[^\W\d_]+", folder)
    if not 0 < len(words) <= _WORDS_IN_A_KIND:
        return ""
    return str(vocabulary()["folder kinds"].get(words[-1].casefold(), "")) or kind_named(words[-1])


def _with_credit_in_text(draft: DraftPack) -> DraftPack:
    """A pack has one credit, so where the files differ, each keeps its own on its first card."""
    if not draft.credit:
        return draft
    first, *others = draft.rules
    if first.sections:
        heading, text = first.sections[-1]
        first = first._replace(sections=(*first.sections[:-1], (heading, paragraphs(text, draft.credit))))
    else:
        first = first._replace(text=paragraphs(first.text, draft.credit))
    return draft._replace(rules=[first, *others])


def _with_namesakes_told_apart(files: list[FileRead]) -> list[FileRead]:
    """Cards of several files that would look alike get the name of their note, or of its folder, as a subtitle."""

    def look_of(rule: DraftRule) -> tuple[str, str, bool]:
        return fold(rule.name), fold(rule.kind), rule.secret

    looks = Counter(look for file in files for look in set(map(look_of, file.draft.rules)))
    told_apart = []
    for file in files:
        path = file.source.path
        rules = []
        for rule in file.draft.rules:
            if looks[look_of(rule)] > 1 and not rule.subtitle:
                is_named_after_file = anchor_of(rule.name) == anchor_of(path.stem)
                origin = path.parent.name if is_named_after_file else file.source.title
                rule = rule._replace(subtitle=file.source.report.cleaned(origin, rule.place))
            rules.append(rule)
        told_apart.append(file._replace(draft=file.draft._replace(rules=rules)))
    return told_apart
