"""Finds what was meant for the game master alone, and stands where players would read it."""

from collections.abc import Iterator

from cards.base.names import TypoFinder, capitalized, fold, nearest, quoted
from cards.base.nodes import Map, Seq, Text, texts_in, without
from cards.base.patterns import lazy_pattern
from cards.base.problems import Place, Problem, Problems
from cards.base.schema import NO, YES, ListOf, MapOf, Record, Schema
from cards.check.unused_values import names_read
from cards.load.gm_labels import is_gm_label
from cards.load.pack import Loaded
from cards.rules.format import PACK, RULE
from cards.rules.model import Rule

_KEYS = ("gm", "secret")
# The keys whose names are labels of content.
_LABELLED = ("facts", "sections", "effects", "values", "columns", "headings", "charts", "glossary")
_NAMES_OF_FIGURES = ("values", "inputs", "given", "expect", "down", "across")
_SAYS_NOTHING = frozenset({"secret", "gm", "copies", "sheet only", "rulings"})
_KEY_ON_A_LINE = lazy_pattern(r"(?i)\s*(gm|secret) ?:")
_GM_IN_TEXT = lazy_pattern(r"\b(gm) ?:")  # "GM:" in the middle of a sentence is an ordinary word
_SECRET_IN_TEXT = lazy_pattern(r"(?i)\b(secret) ?: *(?:true|yes|on)\b(?! \w)")
_LABEL_IN_TEXT = lazy_pattern(
    r"""(?mx)
    (?:^[-+>*#0-9. ]{0,20}|[.!?][*_]{0,3}[ ]{1,3}|[(\[]|<!--[ ]?)[*_]{0,3}  # at the start of a line or a sentence,
     ([^\W\d_][^\n:.!?,*\[\]()\\]{0,40}(?:\([^\n()]{1,20}\))?)[*_]{0,3}:    # a label before a colon
    |^\#{1,6}[ ]([^\n\\]{1,60})$          # a heading
    |^\*\*([^\n*\\]{1,60})\*\*[ ]*$    # a bold line
    |^>[ ]*\[!([^\n\]]{1,60})\]        # a callout
    |\|([^\n|\\]{1,60})(?=(?:\|.{0,500})?\n[ |:]*-[- |:]*$)  # a column's heading
    """
)
_GIVES_AWAY = "so players would see what it should hide"
_REPORTED_LABEL = lazy_pattern(rf'"(.*?)" stands (?:inside a text|under ".*"), {_GIVES_AWAY}')


def misplaced_label(problem: Problem) -> str:
    """Return the key or label that a problem reports as standing where players would read it, if it reports one."""
    found = _REPORTED_LABEL.match(problem.message)
    return found[1] if found else ""


def check_rule(rule: Rule, problems: Problems) -> None:
    """Report the game master's keys and labels that a public rule would print."""
    if not rule.secret:
        _check_node(rule.tree, RULE, "", problems, rule)


def check_pack(loaded: Loaded, problems: Problems) -> None:
    """Report the same outside the rules, and each rule that is itself a misplaced key or a misspelt secret."""
    own = loaded.written.tree
    for_players = Map({name: sheet for name, sheet in own.get("sheets", {}).items() if sheet.get("for") != "gm"})
    _check_node(without(own, ("rules", "sheets", "labels", "reword", "use")), PACK, "", problems)
    _check_node(for_players, PACK.fields["sheets"], "sheets", problems, with_names=False)

    public = [rule.name for rule in loaded.pack.rules.values() if not rule.secret]
    inherited = TypoFinder(rule.name for rule in loaded.as_inherited.rules.values()) if loaded.as_inherited else None
    for rule, draft in loaded.drafts.items():
        if draft.origin != loaded.path:
            continue
        if rule.secret:
            _check_new_secret(rule, public, inherited, problems)
        elif "secret" not in rule.tree and _is_misplaced(rule.key, rule.tree.get("text"), is_label=True):
            _report_key(rule.key, "rules", problems)


def _check_new_secret(rule: Rule, public: list[str], inherited: TypoFinder | None, problems: Problems) -> None:
    """A misspelt name makes a new secret rule, and leaves the one that was meant for all to see."""
    meant = inherited.meant_by(rule.key) if inherited else None
    if meant not in public:
        meant = None
    if meant is None and rule.tree.keys() <= _SAYS_NOTHING:
        meant = next(iter(nearest(rule.key, public)), None)
        if meant is None and not rule.tree.get("gm"):
            message = f"No other rule is called {quoted(rule.key)}, so this makes nothing secret."
            problems.error(rule.key.place, f'{message} Check the name, or give it a "text" of its own.')
    if meant:
        problems.error(
            rule.key.place,
            f"{quoted(rule.key)} is a new rule, so {quoted(meant)} stays public. Did you mean to make that one secret? "
            'If not, choose a key less like it; "name" may still print this one.',
        )


def _check_node(
    node: object, schema: Schema, under: str, problems: Problems, rule: Rule | None = None, with_names: bool = True
) -> None:
    if isinstance(node, Text):
        _check_text(node, problems)
    elif isinstance(node, Seq) and isinstance(schema, ListOf):
        for item in node:
            if under == "columns" and _is_misplaced(item, None, is_label=True):
                _report_key(item, under, problems)
            _check_node(item, schema.item, under, problems, rule)
    elif isinstance(node, Map) and isinstance(schema, Record):
        for key, item in node.items():
            _check_node(item, schema.fields[key], key, problems, rule)
    elif isinstance(node, Map) and isinstance(schema, MapOf):
        for name, item in node.items():
            is_misplaced = with_names and _is_misplaced(name, item, is_label=under in _LABELLED)
            if is_misplaced and not (under in _NAMES_OF_FIGURES and rule and _is_read(name, rule)):
                _report_key(name, under, problems)
            else:
                _check_node(item, schema.item, under, problems, rule)


def _is_misplaced(name: Text, item: object, is_label: bool) -> bool:
    """Tell whether a name of the user's choosing is the game master's. In quotes, "Secret" is an ordinary word."""
    if name in _KEYS:
        return True
    if name.in_quotes:
        return False
    is_flag = fold(name) == "secret" and any(text.lower() in YES | NO for text in texts_in(item)[-1:])
    return is_flag or fold(name) == "gm" or (is_label and is_gm_label(name))


def _is_read(name: Text, rule: Rule) -> bool:
    """A value prints only where it is cited, so one that a text or a formula reads is meant as a value."""
    return any(owner is rule and fold(read) == fold(name) for owner, read in names_read(rule))


def _report_key(name: Text, under: str, problems: Problems) -> None:
    if under == "rules":
        remedy = 'Indent it under its rule or, if it is a rule, give it "secret: true"'
    elif under == "columns":
        remedy = 'Give each row a "gm" note instead'
    else:
        remedy = 'Put "gm:" or "secret: true" directly under the rule, level with its other keys'
    word = quoted("GM" if name == "gm" else capitalized(name))
    problems.error(
        name.place,
        f"{quoted(name)} stands under {quoted(under)}, {_GIVES_AWAY}. {remedy}. "
        f"If it is for players, write it in quotes: {word}.",
    )


def _check_text(text: Text, problems: Problems) -> None:
    place, label = next(_labels_in(text), (text.place, ""))
    if label:
        problems.error(
            place,
            f"{quoted(label)} stands inside a text, {_GIVES_AWAY}. "
            'Put "gm:" or "secret: true" on a line of its own, level with the other keys of the rule. '
            "If it is for players, reword it, or put a backslash before its colon.",
        )


def _labels_in(text: Text) -> Iterator[tuple[Place, str]]:
    """Yield each of the game master's keys and labels in a text, with its place."""
    if not any(map(text.__contains__, ":#*|>")):
        return
    for number, line in enumerate(text.typed_lines[1:], text.place.line + 1):
        key = _KEY_ON_A_LINE.match(line)
        if key and (text.role != "gm" or _SECRET_IN_TEXT.search(line)):
            yield Place(text.place.file, number, key.start(1) + 1), key[1]
    # A note keeps its own words from players, but not the rule that it has swallowed the key of.
    patterns = [_SECRET_IN_TEXT] if text.role == "gm" else [_SECRET_IN_TEXT, _GM_IN_TEXT, _LABEL_IN_TEXT]
    for pattern in patterns:
        for found in pattern.finditer(text):
            group = found.lastindex or 0
            if is_gm_label(found[group]):
                yield text.place_of(found.start(group)), found[group]
