"""Changes a YAML text to hold new data, rewriting only the values that differ.

Comments, order, quoting and indentation stay. Each result is parsed again and compared with the
data that was asked for, so a layout that is not understood gives a refusal and never a wrong file.
"""

import json
import re
import textwrap
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from operator import ne
from typing import NamedTuple

from cards.base.nodes import Node
from cards.base.problems import Problems, RulesError, UsageError
from cards.editor.comments import REMOVED, beside, bottom_of, column, comments_in, line_end, remains, top_of
from cards.editor.yaml_data import Data, KeyPath, as_dict, as_list, data_of, identical, value_at
from cards.editor.yaml_spans import EntrySpan, YamlSpan, paths_under, read_spans, spans_under
from cards.load.yaml_file import parse_yaml
from cards.load.yaml_writer import WIDTH, write_flow, write_item, write_scalar, write_yaml

_REMOVED_KEY = re.compile(re.escape(REMOVED) + r"(-|.+?:)(?= +#|$)", re.MULTILINE)
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_CURLY_QUOTES = "“”‘’„"
_REMOVE = "remove"  # in a house rule, it takes the place of an emptied key, and must not take its comment
_ADDED = (_REMOVE, "kind", "color")  # keys that an edit adds beside a change, which continue no other key
_NARROWEST_FOLD = 60  # columns; a short folded text says nothing about the width that its author likes


class Spliced(NamedTuple):
    """The result of an edit."""

    before: str  # the old text as it was parsed, line for line as it was given
    after: str
    shared: bool  # the edit was under an &anchor, so each *alias of it changed too


@lru_cache(maxsize=4)
def parsed(text: str, file: str) -> Node:
    """Parse a text. One keystroke asks for the same text several times."""
    return parse_yaml(text, file, Problems())


def splice(text: str, file: str, wanted: Data, aliases_follow: bool = True) -> Spliced:
    """Return `text` changed to hold `wanted`. Raises UsageError if that cannot be done safely.

    Unless `aliases_follow`, an edit under an anchor does not reach what repeats it.
    """
    old = _read(text, file)
    repaired, root = read_spans(text)
    if root is None or old is None:
        return Spliced(repaired, (repaired.rstrip("\n") + "\n").lstrip("\n") + write_yaml(as_dict(wanted)), False)
    text = repaired
    if REMOVED in text:
        text, root, old = _with_keys_back(text, file, root, old, wanted)
    anchors = frozenset(span.anchor for span in spans_under(root) if span.style == "*")
    for one_line in (False, True):
        splicer = _Splicer(text, anchors, one_line)
        result = splicer.document(root, old, wanted)
        found = _read(result, file)
        if found == wanted:  # but under an anchor, a new order of keys is that of its aliases too
            return Spliced(repaired, result, splicer.shared and not identical(found, wanted))
        is_shared = splicer.shared and found and _differs_only_at_aliases(read_spans(result)[1], found, wanted)
        if is_shared and aliases_follow:
            return Spliced(repaired, result, True)
        if anchors:
            # An anchor was deleted, or moved below an alias. Then its aliases are written out.
            splicer = _Splicer(text, anchors, one_line, anchors if is_shared else _broken_anchors(result, anchors))
            result = splicer.document(root, old, wanted)
            if _read(result, file) == wanted:
                return Spliced(repaired, result, False)
    raise UsageError(f"This part of {file} is written in a way that a form cannot change safely. Edit it as YAML.")


def _with_keys_back(text: str, file: str, root: YamlSpan, old: Data, wanted: Data) -> tuple[str, YamlSpan, Data]:
    """Bring back, with no value yet, each removed key that is wanted again. It then has its comments as before."""
    added = set(_added_paths(old, wanted))
    heads = {"-" if isinstance(path[-1], int) else f"{path[-1]}:" for path in added}
    offset = 0
    while found := _REMOVED_KEY.search(text, offset):
        offset = found.start() + 1
        if re.sub(r"""^["'](.*)["']:$""", r"\1:", found[1]) not in heads:
            continue
        trial = text[: found.start()] + text[found.start(1) :]
        data = _read(trial, file)
        repaired, span = read_spans(trial) if data else ("", None)
        if not (data and span and repaired == trial):
            continue
        path = next((path for path, entry in paths_under(span) if entry.start == found.start()), ())
        if path in added and not value_at(data, path):
            added.remove(path)
            text, root, old = trial, span, data
    return text, root, old


def _added_paths(old: Data | None, new: Data, path: KeyPath = ()) -> Iterator[KeyPath]:
    if isinstance(new, str) and new and not old:
        yield (*path, "text")  # its short form
    if isinstance(new, str) or old == new:
        return
    olds = as_list(old)
    for step, item in new.items() if isinstance(new, dict) else enumerate(new):
        was = value_at(old, (step,))
        if isinstance(step, int) and len(new) > len(olds):
            is_new = item not in olds or as_list(new)[:step] + as_list(new)[step + 1 :] == olds
            was = None if is_new else item
        if was is None:
            yield (*path, step)
        yield from _added_paths(was, item, (*path, step))


def _read(text: str, file: str) -> Data | None:
    """Return the text's data, or None if it is not YAML as it stands or has an alias with no anchor."""
    try:
        return data_of(parsed(text, file))
    except RulesError:
        return None


def _differs_only_at_aliases(span: YamlSpan | None, found: Data | None, wanted: Data | None) -> bool:
    if found == wanted or (span and span.style == "*"):
        return True
    if span is None or found is None or wanted is None or isinstance(found, str):
        return False
    if len(found) != len(wanted) and not any(map(_is_merge, span.entries)):
        return False
    steps = [entry.key.words if entry.key else position for position, entry in enumerate(span.entries)]
    return all(
        _differs_only_at_aliases(entry.value, value_at(found, (step,)), value_at(wanted, (step,)))
        for step, entry in zip(steps, span.entries, strict=True)
    )


def _broken_anchors(text: str, anchors: frozenset[str]) -> frozenset[str]:
    def first(sign: str, anchor: str) -> int:
        found = re.search(rf"[\s\[,]{re.escape(sign + anchor)}(?![\w-])", text)
        return found.start() if found else len(text)

    return frozenset(name for name in anchors if not first("&", name) < first("*", name) < len(text))


class _Item(NamedTuple):
    """An entry as data. An item of a list has no key."""

    key: str | None
    value: Data


class _Splicer:
    """Each method returns the new text for one stretch of the old."""

    def __init__(
        self, text: str, anchors: frozenset[str], one_line: bool, dissolved: frozenset[str] = frozenset()
    ) -> None:
        self.text = text
        self.anchors = anchors  # those that some alias repeats
        self.one_line = one_line  # write no | or >, which would swallow an indented comment below
        self.dissolved = dissolved  # anchors whose aliases are to be written out
        self.shared = False

    def document(self, root: YamlSpan, old: Data, new: Data) -> str:
        if root.style != ":":
            return self.text[: root.start] + self.flow_value(root, old, new) + self.text[root.end :]
        start, end = root.entries[0].start, bottom_of(self.text, root.entries[-1])
        return self.text[:start] + self.collection(root, old, new or {}, start) + self.text[end:]

    def is_untouched(self, span: YamlSpan, old: Data, new: Data) -> bool:
        if not identical(old, new):
            self.shared |= span.style != "*" and span.anchor in self.anchors - self.dissolved
            return False
        return not self.dissolved or all(each.anchor not in self.dissolved for each in spans_under(span))

    def collection(self, span: YamlSpan, old: Data, new: Data, start: int) -> str:
        """Return the entries, from `start` to the end of the last."""
        in_flow = span.style in "[{"
        olds, news = self.paired(span, old), _items(new)
        written_out = []
        if isinstance(old, dict):
            # Keys that `<<` brings have no lines here, and need none unless they change.
            own = {item.key for item in olds if item}
            merges = [entry for entry in span.entries if _is_merge(entry)]
            loses_a_merged_key = old.keys() - own - as_dict(new).keys()
            if loses_a_merged_key or not all(self.is_untouched(entry.value, "", "") for entry in merges):
                written_out = merges
            else:
                news = [item for item in news if item.key in own or old.get(item.key or "") != item.value]
        sources = _sources(olds, news)
        ends = [entry.value.end if in_flow else bottom_of(self.text, entry) for entry in span.entries]
        starts = [start]
        for entry, limit in zip(span.entries[1:], ends, strict=False):
            starts.append(entry.start if in_flow else top_of(self.text, entry, limit))
        gaps = [self.text[end:next_start] for end, next_start in zip(ends, starts[1:], strict=False)]
        indent = column(self.text, span.entries[0].start)
        usual_gap = _usual_gap(gaps, indent, in_flow)
        gaps.insert(0, usual_gap)

        # What stays of each entry that no new item continues, under the last entry before it that one does.
        left_over: dict[int, list[str]] = {}
        previous, continued = -1, set(sources)
        for at, entry in enumerate(span.entries):
            if at in continued:
                previous = at
            elif olds[at] is None and entry not in written_out:
                left_over.setdefault(previous, []).append(gaps[at] + self.text[starts[at] : ends[at]])
            elif not in_flow:
                top = starts[at] - indent if starts[at] < entry.start else entry.start
                kept = remains(self.text, [entry], top, comments_in(self.text, entry, top, ends[at]))
                gap = gaps[at].rstrip(" ").removesuffix("\n") if kept else gaps[at].rstrip()
                if kept and entry.is_whole and not gap.endswith("\n"):
                    gap += "\n"
                left_over.setdefault(previous, []).append(gap + kept)

        pieces = left_over.get(-1, [])
        for position, (item, source) in enumerate(zip(news, sources, strict=True)):
            if source is None:
                pieces.append(usual_gap + self.new_entry(item, indent, in_flow))
                continue
            entry, was = span.entries[source], olds[source]
            assert was
            gap = gaps[position if len(news) == len(olds) == len(continued - {None}) else source]
            rewritten = self.flow_entry(entry, was, item) if in_flow else self.block_entry(entry, was, item)
            pieces += [gap + self.text[starts[source] : entry.start] + rewritten, *left_over.get(source, ())]
        if span.entries[0].is_whole and not in_flow:
            pieces = _kept_apart(pieces, indent)
        return "".join(pieces).lstrip(", \t\n" if in_flow else " \t\n")

    def paired(self, span: YamlSpan, old: Data) -> list[_Item | None]:
        """Return the data of each entry, or None for a `<<` or a repeated key, which are left as they are."""
        if not isinstance(old, dict):
            return list(_items(old))
        unclaimed = dict(old)
        items: list[_Item | None] = []
        for entry in span.entries:
            assert entry.key
            typed = self.text[entry.key.start : entry.key.end]
            spellings = (entry.key.words, typed, typed.strip(_CURLY_QUOTES))
            key = next((each for each in spellings if each in unclaimed), None)
            items.append(None if key is None else _Item(key, unclaimed.pop(key)))
        return items

    def new_entry(self, item: _Item, indent: int, in_flow: bool) -> str:
        if in_flow:
            return write_flow(item.value) if item.key is None else write_flow({item.key: item.value})[1:-1]
        head = "-" if item.key is None else f"{write_scalar(item.key)}:"
        return head + self.fresh_value(item, indent)

    def fresh_value(self, item: _Item, indent: int) -> str:
        """Return what follows the colon or the dash, in the writer's own style."""
        if self.one_line:
            return f" {write_flow(item.value)}"
        if item.key is None:
            return write_item(item.value, indent)[indent + 1 : -1]
        return write_yaml({"k": item.value}, indent)[indent + 2 : -1]

    def head(self, entry: EntrySpan, old: _Item, new: _Item, in_flow: bool) -> str:
        if entry.key is None or new.key is None or old.key == new.key:
            return self.text[entry.start : entry.head_end]
        return _scalar(new.key, entry.key.style, in_flow) + self.text[entry.key.end : entry.head_end]

    def anchor(self, span: YamlSpan) -> str:
        is_kept = span.style != "*" and span.anchor in self.anchors - self.dissolved
        return f"&{span.anchor} " if is_kept else ""

    def flow_entry(self, entry: EntrySpan, old: _Item, new: _Item) -> str:
        span = entry.value
        if span.start == span.end and old != new:
            return self.new_entry(new, 0, in_flow=True)
        head = self.head(entry, old, new, in_flow=True)
        return head + self.text[entry.head_end : span.start] + self.flow_value(span, old.value, new.value)

    def flow_value(self, span: YamlSpan, old: Data, new: Data) -> str:
        if self.is_untouched(span, old, new):
            return self.text[span.start : span.end]
        if isinstance(new, str):
            return self.anchor(span) + _scalar(new, span.style, in_flow=True)
        if not (span.entries and type(old) is type(new)):
            return self.anchor(span) + write_flow(new)
        start, end = span.entries[0].start, span.entries[-1].value.end
        return self.text[span.start : start] + self.collection(span, old, new, start) + self.text[end : span.end]

    def block_entry(self, entry: EntrySpan, old: _Item, new: _Item) -> str:
        """Return the entry, from its key or dash to the end of the comments under it."""
        text, span, head = self.text, entry.value, self.head(entry, old, new, in_flow=False)
        end, bottom = line_end(text, span.end), bottom_of(text, entry)
        if self.is_untouched(span, old.value, new.value):
            return head + text[entry.head_end : bottom]
        is_alike = span.entries and new.value and type(old.value) is type(new.value) and not isinstance(new.value, str)
        is_block = span.style in ("-", ":")
        if is_alike and is_block:
            start = top_of(text, span.entries[0], entry.head_end)
            entries = self.collection(span, old.value, new.value, start)
            return head + text[entry.head_end : start] + entries + text[bottom_of(text, span.entries[-1]) : bottom]
        comments = comments_in(text, entry, entry.start, end)
        if restyled := self.restyled(entry, old.value, new.value, comments):
            lines, data = restyled
            _, root = read_spans(lines + text[end:bottom])
            assert root
            inner = _Splicer(lines + text[end:bottom], self.anchors, self.one_line)
            return inner.block_entry(root.entries[0], _Item(old.key, data), new)
        if is_alike:
            value = self.flow_value(span, old.value, new.value)
            value = text[entry.head_end : span.start] + value + text[span.end : end]
            lost = {at: comment for at, comment in comments.items() if comment.strip() not in value}
            return head + value + remains(text, [], 0, lost) + text[end:bottom]

        lead = text[entry.head_end : span.start]
        written = self.in_old_style(span, new.value) if isinstance(new.value, str) else None
        if written is None:
            lead, written = " ", self.fresh_value(new, column(text, entry.start)).removeprefix(" ")
        else:
            comments = {at: comment for at, comment in comments.items() if at >= span.start}
        comment = comments.pop(beside(text, entry, comments), "")
        if not comment and new.value and span.style == ":" and len(span.entries) == 1:  # it becomes a short form
            comment = comments.pop(beside(text, span.entries[0], comments), "")
        inside = remains(text, span.entries if is_block else [], entry.head_end, comments)
        first, newline, rest = written.partition("\n")
        return (head + lead + self.anchor(span) + first).rstrip() + comment + newline + rest + inside + text[end:bottom]

    def restyled(self, entry: EntrySpan, old: Data, new: Data, comments: dict[int, str]) -> tuple[str, Data] | None:
        """Return an entry's lines and data in a style in which its comments can follow the edit, if it needs one."""
        text, span = self.text, entry.value
        if not comments or not entry.key or any(each.anchor for each in spans_under(span)):
            return None
        margin = " " * column(text, entry.start)
        if span.style == "-" and (key := _key_of_list(old, new)):  # a bare list gets its key
            first, _, items = text[entry.start : line_end(text, span.end)].partition("\n")
            return f"{margin}{first}\n{margin}  {write_scalar(key)}:\n{textwrap.indent(items, '  ')}", {key: old}
        is_commented = span.style in ("[", "{") and any(span.start < at < span.end for at in comments)
        if not is_commented or _sources(_items(old), _items(new)) == list(range(len(old))):
            return None
        # Between brackets, a comment cannot move with its entry. So the entries get lines of their own.
        comments = dict(comments)
        lines = {entry.start: margin + text[entry.start : entry.head_end]}
        if not any(at < line_end(text, entry.start) for at in comments):
            lines[entry.start] += comments.pop(beside(text, entry, comments), "")
        for each in span.entries:
            lines[each.start] = f"\n{margin}  {'' if each.key else '- '}{text[each.start : each.value.end]}"
        for at, comment in comments.items():
            if not any(each.start < at < each.value.end for each in span.entries):
                is_beside = column(text, at) and at < span.end
                lines[at] = f"  {comment.strip()}" if is_beside else f"\n{margin}  {comment.strip()}"
        return "".join(lines[at] for at in sorted(lines)), old

    def in_old_style(self, span: YamlSpan, words: str) -> str | None:
        """Return a scalar quoted or folded as the old one was, or None if that does not suit it."""
        if not words or span.start == span.end or self.one_line:
            return None
        if span.style in ("", "'", '"'):
            is_too_long = not span.style and len(words) > max(2 * WIDTH, len(span.words) + WIDTH)
            return None if "\n" in words or is_too_long else _scalar(words, span.style, in_flow=False)
        header, *lines = self.text[span.start : span.end].split("\n")
        indicator = re.search(r"[|>][-+0-9]*", header)
        if span.style not in ("|", ">") or not lines or not indicator or words != words.strip():
            return None
        first = next(line for line in lines if line.strip())
        margin = first[: len(first) - len(first.lstrip())]
        if span.style == "|":
            return f"{indicator[0]}\n{textwrap.indent(words, margin)}"
        if "\n" in words:
            return None
        width = max(_NARROWEST_FOLD, *map(len, lines)) - len(margin)
        folded = textwrap.fill(words, width, break_long_words=False, break_on_hyphens=False)
        return f"{indicator[0]}\n{textwrap.indent(folded, margin)}"


def _key_of_list(old: Data, new: Data) -> str:
    """Return the key under which a mapping goes on with the items of a list, if any."""
    lists = ((key, item) for key, item in as_dict(new).items() if isinstance(item, list))
    return next((key for key, items in lists if any(item in as_list(old) for item in items)), "")


def _is_merge(entry: EntrySpan) -> bool:
    return bool(entry.key and entry.key.words == "<<")


def _kept_apart(pieces: list[str], indent: int) -> list[str]:
    """Put a blank line after a rule's last comment, where that would else read as the next rule's."""
    apart: list[str] = []
    for piece in filter(None, pieces):
        last_line = apart[-1].rpartition("\n")[2] if apart else ""
        needs_blank = last_line.startswith(" " * indent + "#") and not _BLANK_LINE.match(piece)
        apart.append("\n" + piece if needs_blank else piece)
    return apart


def _scalar(words: str, style: str, in_flow: bool) -> str:
    if style == "'" and words.isprintable():
        return "'" + words.replace("'", "''") + "'"
    if style == '"' and words.isprintable():
        return json.dumps(words, ensure_ascii=False)
    return write_flow(words) if in_flow else write_scalar(words)


def _items(data: Data) -> list[_Item]:
    if isinstance(data, dict):
        return [_Item(key, value) for key, value in data.items()]
    return [_Item(None, value) for value in data]


def _usual_gap(gaps: Sequence[str], indent: int, in_flow: bool) -> str:
    """Return what to put before a new entry: a blank line too, if its neighbours have them."""
    if in_flow:
        return gaps[-1] if gaps and "#" not in gaps[-1] else ", "
    spaced = sum("\n\n" in gap for gap in gaps)
    return ("\n\n" if spaced * 2 > len(gaps) else "\n") + " " * indent


def _sources(olds: Sequence[_Item | None], news: Sequence[_Item]) -> list[int | None]:
    """Return, for each new item, the position of the old one that it continues."""

    def identity(item: _Item | None) -> str | None:
        if item is None:
            return None
        return repr(item.value) if item.key is None else item.key

    old_names, new_names = list(map(identity, olds)), list(map(identity, news))
    if len(olds) == len(news) and sum(map(ne, old_names, new_names)) == 1 and news[0].key is None:
        return list(range(len(olds)))  # one item is retyped, which may make it like another
    unclaimed: dict[str | None, list[int]] = {}
    for position, name in enumerate(old_names):
        unclaimed.setdefault(name, []).append(position)
    sources = [unclaimed[name].pop(0) if unclaimed.get(name) else None for name in new_names]
    for at, item in enumerate(news):  # a key that is renamed may move as well, as a row does
        if sources[at] is None and item.key is not None and item.value:
            alike = (was for was, old in enumerate(olds) if old and old.value == item.value and was not in sources)
            sources[at] = next(alike, None)
    # An item that stands where a vanished one stood is that one, renamed or reworded.
    claimed = set(sources)
    for tag, old_start, old_end, new_start, new_end in SequenceMatcher(None, old_names, new_names).get_opcodes():
        if tag == "replace":
            vanished = [at for at in range(old_start, old_end) if at not in claimed]
            vanished = [at for at in vanished if old_names[at] not in (None, _REMOVE)]
            appeared = [at for at in range(new_start, new_end) if sources[at] is None and new_names[at] not in _ADDED]
            for old_at, new_at in zip(vanished, appeared, strict=False):
                sources[new_at] = old_at
    return sources
