"""Handles common YAML mistakes: repairs those whose meaning is plain, and explains the others."""

import re

import yaml

from cards.base import limits
from cards.base.problems import Place, Problem
from cards.load.yaml_comments import rest_of_sentence
from cards.load.yaml_parser import events_in

# A line with a value: first its indentation, dashes and key, then the value.
_ENTRY = re.compile(r"""( *+(?:-[ \t]++)*+(?:"[^"]*"|'[^']*'|[^\s#"'\[{][^:]*+):[ \t]++| *+(?:-[ \t]++)++)(\S.*)""")
_BLOCK_HEADER = re.compile(r"[|>][-+0-9]{0,2}([ \t]+#.*)?")
_SPECIAL_TO_YAML = re.compile(r"""^[&!*\[{"'%@`>|,?-]|:([ \t]|$)""")
_STARTS_WITH_KEY = re.compile(r"[a-z]+:([ \t]|$)")
_CODE_FENCE = re.compile(r"(?m)^```\w* *$")  # copied along with an example
_OPEN_RANGE_KEY = re.compile(r"^( *)(>=? ?-?\d+)(?=:)")
_LIST_DASHES = re.compile(r"^ *(?:-[ \t]+)+")
_COMMENT = re.compile(r"[ \t]#[ \t]")
_HASH_BEFORE_WORD = re.compile(r"[ \t]#[^\W\d]")
_CONTROL_CHARACTER = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_UNQUOTED_LINK = re.compile(r"""[{\[,:]\s*[^\s"'{,][^"'{,]*?(?<!\[)\[\[[^\[\]]+\]\]|\[\[[^\[\]]+\]\]\s*[^\s,}\]]""")
_UNQUOTED_COLOR = re.compile(r":[ \t]+(#[0-9A-Fa-f]{3,8})[ \t]*[,}]")
_UNQUOTED_GROUP = re.compile(r"""(?<!["'])\{ ?[^{}:"']*?\b[0-9]*[dDwW][0-9%(][^{}:"']*\}(?: ?[kd][hl]?[0-9]*)?""")
_TOO_DEEP = "nesting depth"  # in the C parser's complaint about brackets nested far past our own limit
_LONGEST_LINE_SHOWN = 200


def mend(text: str) -> str:
    """Quote each one-line value that can only have been meant as text, such as `**Bold** words`.

    Also drop code fences, and tabs that indent nothing. Every line keeps its number.
    """
    lines = _CODE_FENCE.sub("", text).split("\n")
    anchors = set(re.findall(r"&([\w-]+)", text))
    block_indent = None  # while under `|` or `>`, the indentation of that line
    for number, line in enumerate(lines):
        indent = len(line) - len(line.lstrip(" "))
        if block_indent is not None and indent > block_indent:
            continue
        if not line.strip() or line.lstrip().startswith("#"):
            lines[number] = line.replace("\t", " ").rstrip()
            continue
        block_indent = None
        line = _OPEN_RANGE_KEY.sub(r'\1"\2"', line)
        line = _LIST_DASHES.sub(lambda dashes: dashes[0].replace("\t", " "), line)
        lines[number] = line
        entry = _ENTRY.fullmatch(line.rstrip())
        if not entry:
            continue
        head, value = entry.groups()
        if _BLOCK_HEADER.fullmatch(value):
            key_column = len(head) - len(head.lstrip(" -"))
            block_indent = key_column if ":" in head else indent
        elif _is_meant_as_text(value, anchors):
            words = _COMMENT.split(value)[0].rstrip()
            if rest_of_sentence(value, len(words)) or _HASH_BEFORE_WORD.search(value):
                continue  # only the user's own quotes can say where the text ends
            escaped = words.replace("'", "''")
            lines[number] = f"{head}'{escaped}'{value.removeprefix(words)}"
    return "\n".join(lines)


def _is_meant_as_text(value: str, anchors: set[str]) -> bool:
    if not _SPECIAL_TO_YAML.search(value) or _STARTS_WITH_KEY.match(value):
        return False
    if value[0] == "*":
        alias = re.split(r"[ \t]#", value[1:])[0].strip()
        return alias not in anchors
    is_mapping = re.match(r"\{[\w -]+:[ \t]", value)
    if is_mapping or _continues_below(value):
        return False
    depth = 0
    try:
        for event in events_in(f"key: {value}"):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > limits.NESTING:
                break  # it is refused for that, and reading on would take long
    except yaml.YAMLError as error:
        return _TOO_DEEP not in str(error)
    return False


def _continues_below(value: str) -> bool:
    """Tell whether a value opens a bracket or a quote that it does not close."""
    opening = value[0]
    if opening in "\"'":
        return value.count(opening) == 1
    closing = {"[": "]", "{": "}"}.get(opening)
    return closing is not None and value.count(opening) > value.count(closing)


def explain(error: yaml.YAMLError, text: str, file: str) -> Problem:
    """Put a parser's complaint in plain words, with the line and the remedy."""
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return _control_character_problem(text, file)
    lines = text.split("\n")
    complaint = f"{error.context} {error.problem}"
    mark = error.problem_mark
    line = lines[min(mark.line, len(lines) - 1)][: _LONGEST_LINE_SHOWN * 5]
    if "flow " in complaint and error.context_mark:
        for number in range(error.context_mark.line, min(mark.line + 1, len(lines))):
            if color := _UNQUOTED_COLOR.search(lines[number]):
                message = f'Inside {{…}}, a # starts a comment. Put the colour in quotes: "{color[1]}".'
                return Problem(Place(file, number + 1, color.start(1) + 1), message)
    if _TOO_DEEP in complaint:
        remedy = f"These brackets are nested past the limit of {limits.NESTING} levels. If they are text, quote them:"
    elif "flow " in complaint and _UNQUOTED_LINK.search(line):
        remedy = "Inside {…} or […], a text with a [[link]] needs quotes. Put that text in quotes:"
    elif "flow " in complaint and _has_unquoted_group(line, mark.column):
        remedy = 'Inside {…} or […], dice in braces need quotes, as in "{d6,d8}kh1". Put the whole formula in quotes:'
    else:
        is_unclosed = any(word in complaint for word in ("quoted scalar", "flow ", "simple key"))
        if is_unclosed and error.context_mark and not re.match(r" *\t", line):
            mark = error.context_mark
        line = lines[min(mark.line, len(lines) - 1)]
        remedy = _remedy(complaint, line)
    place = Place(file, min(mark.line + 1, len(lines)), mark.column + 1)
    excerpt = line.replace("\t", "→   ").rstrip()[:_LONGEST_LINE_SHOWN]
    return Problem(place, f"{remedy}\n    {excerpt}")


def _has_unquoted_group(line: str, column: int) -> bool:
    """Tell whether the parser stopped at dice such as `{d6,d8}kh1`."""
    return any(found.start() <= column <= found.end() + 1 for found in _UNQUOTED_GROUP.finditer(line))


def _control_character_problem(text: str, file: str) -> Problem:
    found = _CONTROL_CHARACTER.search(text)
    line = text.count("\n", 0, found.start()) + 1 if found else 1
    code = f" (U+{ord(found[0]):04X})" if found else ""
    return Problem(Place(file, line), f"This line holds an invisible control character{code}. Retype it.")


def _remedy(complaint: str, line: str) -> str:
    if re.match(r" *\t", line) or "tab character" in complaint:
        return "This line is indented with a tab. Use spaces instead, two for each level:"
    if "escape" in complaint or "hexdecimal" in complaint:
        return "A backslash has a special meaning inside double quotes. Use 'single quotes' instead:"
    if "quoted scalar" in complaint:
        return "A quote opens here and never closes. Close it, or put the text on its own lines under |:"
    if "flow " in complaint:
        return "A bracket opens here and does not close as a list should. Close it, or put the text in quotes:"
    if "simple key" in complaint:
        return "This line needs a colon and a space after its name, or more indentation if it continues a text:"
    if "mapping values" in complaint:
        return (
            "The colon here starts a key where none can stand. Give each key its own line, level with its "
            "neighbours, with a space after each colon; if the colon is part of a text, put the text in quotes "
            "or under |:"
        )
    if "alias" in complaint or "anchor" in complaint or "cannot start" in complaint:
        return "Text that starts with this character must be in quotes, or on its own lines under |:"
    return "This line does not fit with those above. Line it up with its neighbours, or put its text in quotes:"
