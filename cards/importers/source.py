"""The file being imported. Each way of reading it is worked out once, however many formats ask."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from cards.base import limits
from cards.base.advice import advice
from cards.base.names import capitalized
from cards.base.problems import Place, Problem, RulesError, fault
from cards.importers.choices import ColumnRead, ImportChoices
from cards.importers.pictures import PictureFinder
from cards.importers.records import SCRIPT_VARIABLE, parse_foreign_yaml, parse_json, records_in, strings_in
from cards.importers.report import PRIVATE_USE, ImportReport
from cards.importers.size_limits import PDF_BYTES, limit_count
from cards.importers.unread_kinds import binary_refusal
from cards.load.files import decode, read_bytes, shown

MARKDOWN_ENDINGS = (".md", ".markdown")
CSV_ENDINGS = (".csv", ".tsv", ".tab")

_OPENING_FENCE = re.compile(r"\s*+```(?!statblock)[\w-]* *\n")
_CONTROL_CHARACTER = re.compile(r"[\x01-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_JSON_START = re.compile(
    r"(?:\s++|//.*+|/\*(?s:.*?)\*/)*+"  # comments
    rf"(?:{SCRIPT_VARIABLE}\s*+)?"
    r"""(?:\{\s*+(?:["“'}]|//)|\[\s*+(?:[{"\]]|//|\[\s*+[\[{"\]]))"""
)
_ANY_YAML_KEY = re.compile(r"(?m)^(?:- +)?[\w-]+:( |$)")
_KNOWN_YAML_KEY = re.compile(
    r"(?m)^(?:datasworn_version|oracles|results|rules|_id): *(?:$|[\"'\w][\w.\"']* *(?:#.*)?$)"
)
_NESTED_YAML_KEY = re.compile(r"(?m)^ +(?:- )?(?:name|range): ")
# Unnamed YAML has keys inside keys, and at the margin only keys in lower case, items and comments.
_YAML_NESTING = re.compile(r"(?m)^extends: *[\w./\[-]|^(?:[a-z]\w*: *|- [a-z]\w*: .*)\n++ ++[^\s#].*:\s")
_NOT_YAML_MARGIN = re.compile(r"(?m)^(?!\s|#|- [a-z]\w*:|[a-z][\w -]{0,30}:\s|\A---|$)")
_UNKNOWN_BINARY = (
    "This is not a text file, nor any other kind that rulecards reads. Open it in the program that made it, "
    "save the rules as plain text, .docx, .xlsx or PDF, and import that."
)


class ImportSource:
    """A file's bytes, text and records, with the user's choices and the report on it."""

    def __init__(self, path: Path, data: bytes | None, choices: ImportChoices) -> None:
        self.path = path
        self.ending = path.suffix.lower()
        self.report = ImportReport()
        self.choices = choices
        self.columns_read: dict[Place, ColumnRead] = {}  # a spreadsheet's, by the place of the heading
        self.tables_read: dict[Place, bool] = {}  # whether each is rolled, by the place of its first cell
        self.extracted: dict[Place, str] = {}  # each line, paragraph or cell of a file that is not itself text
        self.found_columns: set[str] = set()
        self.headings: dict[str, None] = {}  # every heading met, to suggest when a choice is not found
        limit = PDF_BYTES if self.ending == ".pdf" else limits.FILE_BYTES
        if data is None:
            self.file, self.data = shown(path), read_bytes(path, limit)
        else:
            self.file, self.data = path.name, data
        self.folder = path.resolve().parent if data is None else None
        self.pictures = PictureFinder(self.folder, self.report)
        if not self.data.startswith(b"%PDF"):
            limit = limits.FILE_BYTES
        if len(self.data) > limit:
            raise fault(self.at(), f"This file is over the size limit of {limit // 10**6} MB. Split it.")
        self.is_zip = self.data.startswith(b"PK\x03\x04")

    def at(self, line: int = 1, column: int = 1) -> Place:
        """Return a place in the file."""
        return Place(self.file, line, column)

    @cached_property
    def title(self) -> str:
        """The file's name as words, for whatever has no name of its own."""
        stem = self.report.cleaned(self.path.stem, self.at())
        words = " ".join(re.split(r"[\s_-]+", stem)).strip()
        return capitalized(words) or "Imported"

    @cached_property
    def text(self) -> str:
        """The file as text, with no control or private-use characters."""
        if refusal := binary_refusal(self.data):
            raise fault(self.at(), refusal)
        if self.ending == ".ldb":
            other_way = advice(', or run "fvtt package unpack"', "")
            raise fault(self.at(), f"This is part of a Foundry database. Export from Foundry as JSON{other_way}.")
        notes: list[Problem] = []
        try:
            text = _without_fence(decode(_as_declared(self.data), self.file, notes))
        except RulesError:
            if b"\0" in self.data:  # no old encoding has that byte, so saving it as UTF-8 is no remedy
                raise fault(self.at(), _UNKNOWN_BINARY) from None
            raise
        for note in notes:
            self.report.add(note)
        if _CONTROL_CHARACTER.search(text) or PRIVATE_USE.search(text):
            limit_count(text.count("\n"), "lines", self.at())
            lines = enumerate(text.split("\n"), 1)
            text = "\n".join(self.report.cleaned(line, self.at(number)) for number, line in lines)
        if not text.strip():
            raise fault(self.at(), "This file is empty. Save or export it again.")
        return text

    @cached_property
    def lines(self) -> list[str]:
        """The lines of `text`, with no spaces at their ends."""
        limit_count(self.text.count("\n"), "lines", self.at())
        return [line.rstrip() for line in self.text.split("\n")]

    @cached_property
    def is_yaml(self) -> bool:
        """Whether the file is YAML, by its name or by keys that the known formats use."""
        if _JSON_START.match(self.text) or self.ending in MARKDOWN_ENDINGS + CSV_ENDINGS:
            return False
        if self.ending in (".yaml", ".yml") and _ANY_YAML_KEY.search(self.text):
            return True
        if not _NOT_YAML_MARGIN.search(self.text) and _YAML_NESTING.search(self.text):
            return True
        return bool(_KNOWN_YAML_KEY.search(self.text) and _NESTED_YAML_KEY.search(self.text))

    @cached_property
    def has_records(self) -> bool:
        """Whether the file is JSON or YAML."""
        named_as_json = self.ending == ".json" and self.text.lstrip()[0] in "{["
        return named_as_json or bool(_JSON_START.match(self.text)) or self.is_yaml

    @cached_property
    def values(self) -> list[Any]:
        """The file's JSON or YAML: one value, or one for each line."""
        parse = parse_foreign_yaml if self.is_yaml else parse_json
        return parse(self.text, self.file, self.report)

    def original_texts(self) -> Iterator[tuple[Place, str]]:
        """Yield what the file says, as it was written: its lines, paragraphs, cells or strings."""
        if self.extracted or self.is_zip:
            yield from self.extracted.items()
        elif not self.has_records:
            for number, line in enumerate(self.lines, 1):
                yield self.at(number), line
        else:
            for record in records_in(self.values):
                for value in record.values():
                    items = value if isinstance(value, list) else [value]
                    for text in strings_in([item for item in items if not isinstance(item, dict)]):
                        yield record.place, text


def _as_declared(data: bytes) -> bytes:
    """Return a web page that declares an old encoding as UTF-8. One that was saved again as UTF-8 is left alone."""
    if not data.lstrip().startswith(b"<") or data.decode(errors="ignore").encode() == data:
        return data
    from tinyhtml5.inputstream import HTMLBinaryInputStream

    encoding, _ = HTMLBinaryInputStream(data, default_encoding="utf-8").encoding
    with suppress(UnicodeDecodeError):
        return str(encoding.codec_info.decode(data)[0]).encode()
    return data


def _without_fence(text: str) -> str:
    """Take off the ``` lines that come along when a whole file is copied from a chat or a forum."""
    fence = _OPENING_FENCE.match(text)
    if not fence or text.count("```") != 2 or not text.rstrip().endswith("\n```"):
        return text
    return "\n" * fence[0].count("\n") + text[fence.end() :].rstrip().removesuffix("```")
