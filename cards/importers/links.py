"""Points the links of an imported file at the rules that were made of their targets."""

import re
from collections.abc import Callable

from cards.importers.draft import DraftRow, DraftRule, DraftTable, LabelledTexts, rows_within
from cards.importers.report import ImportReport
from cards.importers.text.markup import ESCAPE_OR_LINK, USE_TARGETS_NAME, anchor_of, can_stand_in_link, labelled, plain

IN_PLACE_OF_A_NAME = "(ask the game master)"
STEP = "_"  # parts an anchor's steps, as in `folder_note_heading`. The last is the name that the link gives
_HEADING = re.compile(r"(?m)^# (.+)")


class LinkTargets:
    """The rules of a draft, by the anchors that links give."""

    def __init__(self, rules: list[DraftRule], keys: list[str], report: ImportReport) -> None:
        self._rules, self._keys, self._report = rules, keys, report
        self._by_anchor: dict[str, int] = {}
        self._by_name: dict[str, int] = {}
        for position, rule in enumerate(rules):
            if anchor := anchor_of(rule.anchor):
                self._by_anchor[anchor] = position
            if name := anchor_of(rule.name):
                self._by_name.setdefault(name, position)
        secret_names = [rule.name for rule in rules if rule.secret]
        secret_names += [name.partition("(")[0] for name in secret_names]  # as in "The Vampire (GM only)"
        secret_names += [plain(heading) for rule in rules for heading in _HEADING.findall(rule.gm)]
        public_names = {anchor_of(rule.name) for rule in rules if not rule.secret}
        self._secret_names = set(map(anchor_of, secret_names)) - public_names

    def note_on_secrets(self, own: int) -> str:
        """Return a note for the game master that has the links which a public rule may not print."""
        rule = self._rules[own]
        if rule.secret or not self._secret_names:
            return ""
        texts = [rule.text, *(text for _, text in (*rule.facts, *rule.sections))]
        for row in rows_within(rule.table):
            texts += [row.text, *(text for _, text in row.facts)]
        links = [link[0] for text in texts for link in ESCAPE_OR_LINK.finditer(text) if self._names_a_secret(link)]
        if not links:
            return ""
        self._report.note(rule.place, f'A link names a secret, so players read "{IN_PLACE_OF_A_NAME}" in its place.')
        return labelled("Refers to", ", ".join(dict.fromkeys(links)))

    def resolved(self, markup: str, own: int, is_public: bool = True) -> str:
        """Return the markup of the rule at position `own`. A link that leads nowhere becomes its words."""
        is_public = is_public and not self._rules[own].secret

        def resolve(found: re.Match[str]) -> str:
            if not found["anchor"]:
                return found[0]
            if is_public and self._names_a_secret(found):
                return IN_PLACE_OF_A_NAME
            label, target = found["label"], self._target(found)
            if target is None or (is_public and self._rules[target].secret):
                return label
            name, key = self._rules[target].name, self._keys[target]
            if found["anchor"].startswith(USE_TARGETS_NAME) and can_stand_in_link(name):
                label = name
            if target == own or not can_stand_in_link(key):
                return label
            return f"[[{key}]]" if label == name else f"[[{key}|{label}]]"

        return ESCAPE_OR_LINK.sub(resolve, markup)

    def table_led_to(self, markup: str, own: int) -> str:
        """Return the key of the table that a row sends the reader on to, if that is all that it says."""
        target = self._sole_target(markup)
        if target is None:
            return ""
        table, key = self._rules[target].table, self._keys[target]
        if not table or self.resolved(markup, own) != f"[[{key}]]":
            return ""
        # Rows that lead only down the file, or to a table that leads nowhere, cannot form a circle.
        if target < own and any(self._sole_target(row.text) is not None for row in rows_within(table)):
            return ""
        return key

    def leads_back(self, markup: str, own: int) -> bool:
        """Say whether all that a row says is a link to its own roll table."""
        table = self._rules[own].table
        return bool(table and table.roll) and self._sole_target(markup) == own

    def _names_a_secret(self, link: re.Match[str]) -> bool:
        """A link whose words are its author's own, as in "the old well", gives no name away."""
        if not link["anchor"]:
            return False
        target, name = self._target(link), _steps(link)[-1]
        words = anchor_of(link["label"])
        leads_to_secret = target is not None and self._rules[target].secret
        if leads_to_secret and link["anchor"].startswith(USE_TARGETS_NAME):
            return True
        is_secret_name = name in self._secret_names or (leads_to_secret and _steps(link)[0] in self._by_anchor)
        return words in self._secret_names or (is_secret_name and bool(name) and name in words)

    def _sole_target(self, markup: str) -> int | None:
        found = ESCAPE_OR_LINK.fullmatch(markup)
        return self._target(found) if found and found["anchor"] else None

    def _target(self, link: re.Match[str]) -> int | None:
        steps = _steps(link)
        return self._by_anchor.get(steps[0], self._by_name.get(steps[-1]))


def _steps(link: re.Match[str]) -> list[str]:
    return link["anchor"].removeprefix(USE_TARGETS_NAME).split(STEP)


def rewritten(rule: DraftRule, markup: Callable[[str], str], words: Callable[[str], str]) -> DraftRule:
    """Return a rule with all its markup rewritten by one function, and its plain words by the other."""

    def both(pairs: LabelledTexts) -> LabelledTexts:
        return tuple((words(label), markup(text)) for label, text in pairs)

    def row_of(row: DraftRow) -> DraftRow:
        texts = row._replace(name=words(row.name), text=markup(row.text), gm=markup(row.gm))
        return texts._replace(facts=both(row.facts), table=table_of(row.table))

    def table_of(table: DraftTable | None) -> DraftTable | None:
        return table._replace(rows=tuple(map(row_of, table.rows))) if table else None

    return rule._replace(
        name=words(rule.name),
        kind=words(rule.kind),
        subtitle=words(rule.subtitle),
        facts=both(rule.facts),
        text=markup(rule.text),
        sections=both(rule.sections),
        gm=markup(rule.gm),
        table=table_of(rule.table),
    )
