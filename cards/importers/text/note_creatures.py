"""Gives each stat block of a note its rule. A link holds the block's place while the rest of the note is read."""

import re

from cards.base.names import fold, quoted
from cards.base.problems import Place
from cards.importers.draft import DraftPack, DraftRule, rows_within
from cards.importers.records import JsonObject, record_at
from cards.importers.report import ImportReport
from cards.importers.source import ImportSource
from cards.importers.text.front_matter import FrontMatter, keys_in
from cards.importers.text.markup import USE_TARGETS_NAME, anchor_of, literal, paragraphs
from cards.importers.text.obsidian import NoteSyntax
from cards.importers.text.stat_blocks import creature_name, creature_of, recalled_name, stat_block_in
from cards.importers.text.vault import VaultSource
from cards.importers.vocabulary import means, vocabulary

_OPENING_FENCE = re.compile(r"(?P<margin>[> \t]*)(?P<fence>`{3,}|~{3,}) *statblock *")
_BRACKETS = re.compile(r"\(.*")
_WORDS_OF_THE_LINK = "a stat block."


class NoteCreatures:
    """The stat blocks of one note. `lines` are the note's without them, and `front` its other front matter."""

    def __init__(self, front: FrontMatter, lines: list[str], source: ImportSource) -> None:
        self._source = source
        self._note = NoteSyntax(lines, source)
        self._is_declared = bool(front.keys.text("statblock"))
        self._own = stat_block_in(front.keys)
        self._own_name = front.keys.words("name", "title") or source.title
        self._blocks: dict[str, JsonObject] = {}  # by the anchor of the link in its place
        others = {key: value for key, value in front.keys.items() if key not in self._own or means(key, "name")}
        self.front = front._replace(keys=record_at(front.keys.place, others))
        self.lines = list(lines)
        number = 0
        while number < len(lines):
            fence = _OPENING_FENCE.fullmatch(self.lines[number])
            number = self._take(number, fence) if fence else number + 1

    @property
    def fill_the_note(self) -> bool:
        """Whether the front matter says that the note is about a creature, and there is only one."""
        return self._is_declared and len(self._blocks) + bool(self._own) == 1

    def added_to(self, draft: DraftPack) -> DraftPack:
        """Return the note's draft with the creatures in it, each joined to the rule that is about it."""
        rules = list(draft.rules)
        if self._own:
            creature = creature_of(self._own, self._own_name, self._note)
            host = _position_of(creature, rules, [self._source.title, draft.title])
            rules = [creature, *rules] if host is None else _with_joined(creature, host, rules)
        for anchor, block in self._blocks.items():
            rules = self._with_creature(anchor, block, rules, draft.title)
        return draft._replace(rules=rules)

    def _take(self, start: int, fence: re.Match[str]) -> int:
        """Take the block that opens at a line out of `lines`, and return the line after it."""
        margin = re.compile(rf"(?:[ \t]*> ?){{0,{fence['margin'].count('>')}}}")
        body = []
        end = start + 1
        while end < len(self.lines):
            line = margin.sub("", self.lines[end], count=1)
            end += 1
            if line.strip().startswith(fence["fence"]):
                break
            body.append(line)
        self._source.report.omitted += body
        words = self._in_place_of("\n".join(body), self._source.at(start + 1))
        self.lines[start:end] = [fence["margin"].rstrip()] * (end - start)
        self.lines[(start + end) // 2] = fence["margin"] + words
        return end

    def _in_place_of(self, text: str, place: Place) -> str:
        report = self._source.report
        faults = ImportReport()
        block = keys_in(text, place.file, faults)
        for problem in faults.problems():
            left_out = "This stat block is left out. " if block is None else ""
            report.warning(self._source.at(place.line + problem.place.line), left_out + problem.message)
        if not block:
            if not faults.problems():
                report.warning(place, 'This stat block has no keys, such as "name:", and is left out.')
            return ""
        block.place = place
        names = {fold(name) for name in (creature_name(block), recalled_name(block)) if name}
        if self._own and (not names or fold(self._own_name) in names):  # it shows the front matter's creature
            self._own, block = JsonObject(), record_at(place, self._own | block)
            block.setdefault("name", self._own_name)
        elif name := recalled_name(block):
            cause = f"The figures of {quoted(name)} are in the plug-in's bestiary, and not in this stat block."
            if not isinstance(self._source, VaultSource) or anchor_of(name) not in self._source.vault.notes:
                report.warning(place, f"{cause} Copy them in, and import again.")
            elif _has_own_keys(block):
                report.warning(place, f"{cause} Only those that it changes are on its card.")
            if not _has_own_keys(block):
                return f"[[{name}]]"
        anchor = f"statblock{len(self._blocks)}"
        self._blocks[anchor] = block
        return f'<a data-rule="{USE_TARGETS_NAME}{anchor}" data-label="{_WORDS_OF_THE_LINK}"></a>'

    def _with_creature(self, anchor: str, block: JsonObject, rules: list[DraftRule], title: str) -> list[DraftRule]:
        link = f"[[{USE_TARGETS_NAME}{anchor}|{_WORDS_OF_THE_LINK}]]"
        holder = next((position for position, rule in enumerate(rules) if link in _public_text(rule)), None)
        name = creature_name(block) or (title if holder is None else rules[holder].name) or self._source.title
        creature = creature_of(block, name, self._note)
        if holder is None or rules[holder].secret:
            creature = creature._replace(secret=True)
        if holder is None:  # it stood among the game master's notes
            return [*rules, creature._replace(anchor=anchor)]
        # A lone file's name says little, but a vault's note is called after what it is about.
        is_about_it = len(self._blocks) == 1 and (self._is_declared or not isinstance(self._source, VaultSource))
        is_about_it = is_about_it or _public_text(rules[holder]) == link
        others = [self._source.title, title if self._is_declared else ""] if is_about_it else []
        host = _position_of(creature, rules, others)
        if host is None and _public_text(rules[holder]) == link:
            host = holder
            if _bare_name(rules[host].name) not in anchor_of(creature.name):
                message = "This heading has only a stat block under it, so the card has the creature's name."
                self._source.report.note(rules[host].place, message)
        if host is None or rules[host].secret != creature.secret:
            return [*rules[: holder + 1], creature._replace(anchor=anchor), *rules[holder + 1 :]]
        rules = [*rules[:holder], _without(link, rules[holder]), *rules[holder + 1 :]]
        rules = _with_joined(creature, host, rules)
        left = rules[holder]
        if not (_public_text(left) or left.gm or left.art):
            self._source.report.omitted.append(left.name)
            del rules[holder]
        return rules


def _has_own_keys(block: JsonObject) -> bool:
    """Say whether a block has anything of its own, besides the name that it recalls."""
    words = vocabulary()["statblock"]
    settings = {fold(key) for key in (*words["recalls"], *words["other keys"]["settings"])}
    return any(fold(key) not in settings for key in block)


def _public_text(rule: DraftRule) -> str:
    rows = (row.text for row in rows_within(rule.table))
    return paragraphs(rule.text, *(text for _, text in (*rule.facts, *rule.sections)), *rows)


def _position_of(creature: DraftRule, rules: list[DraftRule], other_names: list[str]) -> int | None:
    """Find the rule that is about a creature, by its name. "Shade (variant)" is a "Shade"."""
    names = [_bare_name(rule.name) if rule.layout != creature.layout else None for rule in rules]
    wanted = map(_bare_name, (creature.name, *other_names))
    return next((names.index(name) for name in wanted if name in names), None)


def _bare_name(name: str) -> str:
    return anchor_of(_BRACKETS.sub("", name))


def _without(link: str, rule: DraftRule) -> DraftRule:
    def rest_of(text: str) -> str:
        return paragraphs(*(part.strip("\n") for part in text.split(link)))

    sections = tuple((heading, rest_of(text)) for heading, text in rule.sections if rest_of(text))
    return rule._replace(text=rest_of(rule.text), sections=sections)


def _with_joined(creature: DraftRule, position: int, rules: list[DraftRule]) -> list[DraftRule]:
    """Put a creature in the place of the rule about it, whose words then follow the stat block."""
    host = rules[position]
    heading = str(vocabulary()["creature"]["groups"]["description"])
    sections: dict[str, str] = {}
    subtitle = host.subtitle if creature.subtitle and fold(host.subtitle) != fold(creature.subtitle) else ""
    for label, text in (*creature.sections, (heading, literal(subtitle)), (heading, host.text), *host.sections):
        if text:
            sections[label] = paragraphs(sections.get(label, ""), text)
    joined = creature._replace(
        place=host.place,
        subtitle=creature.subtitle or host.subtitle,
        art=creature.art or host.art,
        secret=creature.secret or host.secret,
        facts=(*creature.facts, *(fact for fact in host.facts if fact not in creature.facts)),
        sections=tuple(sections.items()),
        gm=paragraphs(creature.gm, host.gm),
        table=host.table,
        anchor=host.anchor or host.name,
    )
    return [*rules[:position], joined, *rules[position + 1 :]]
