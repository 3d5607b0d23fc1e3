"""Sets out the words of one rule or row, as the rule format holds them."""

import re
from typing import Any, NamedTuple

from cards.base.markup import has_digit
from cards.base.names import fold
from cards.importers.draft import LONGEST_FIGURE
from cards.importers.setting_out.emphasis import RuleNames, with_emphasis
from cards.importers.setting_out.language import ProseWords
from cards.importers.setting_out.sentences import Prose, label_of, prose_and_rest, sentences_of, with_item
from cards.importers.text.markup import bold, paragraphs, plain

Fields = dict[str, Any]

_LONGEST_ITEM = 45  # words; a longer item of a list is divided into its sentences
_LONGEST_ENDING = 90  # words; the band should leave half the card to the effects
_MOST_WORDS_IN_A_FIGURE = 4
_LONGEST_ASIDE = 15  # words, of a sentence with no figure between two on the ending
# "On 1-6, a rib breaks.": all up to the next such sentence holds for these rolls alone.
_CASE = re.compile(r"(?:[^\W\d]+ ){0,4}[0-9]+(?:(?:[-–]| [^\W\d]+ )[0-9]+|\+)? ?[,:] ")
_STEP = re.compile(r"[0-9]+[.)] ")
_PAGE_REFERENCE = re.compile(r"(?i)[*(]*[^.!?]{0,40}\b(?:p|pp|pg|s|page|seite|página|pág)\.? ?[0-9]+[.*)]*")
_WORD_KEYS = ("facts", "effects", "text", "sections", "ends")


class _Sentence(NamedTuple):
    markup: str
    opens_effect: bool
    opens_paragraph: bool


class CardSetter(NamedTuple):
    """Sets out the cards of one rule."""

    words: ProseWords
    names: RuleNames
    own_name: str

    def set_out(self, fields: Fields) -> Fields:
        """Return a rule or a row with its text as `effects` and `ends`. Any that it has come first, or stay."""
        facts, sections = dict(fields.get("facts", {})), dict(fields.get("sections", {}))
        if not prose_and_rest(fields.get("text", ""))[1]:
            sections = self._take_effect_figure(facts) | sections
        ending = fields.get("ends") or self._take_ending_section(sections)
        text = self._with_effect_sections(fields.get("text", ""), sections)
        prose, rest = prose_and_rest(text)
        prose = self._with_ending_lists(prose)
        while len(prose) > 1 and (fact := self._fact_in(prose[0], facts)):
            facts |= fact
            del prose[0]
        sentences = [sentence for paragraph in prose for sentence in self._sentences(paragraph)]
        if not (ending or rest or sections):  # or else the ending would move past other words
            start = self._start_of_ending(sentences, least=0 if fields.get("effects") else 1)
            sentences, ending = sentences[:start], self._ending(sentences[start:])
        words = {
            "facts": facts,
            "effects": _added(fields.get("effects", []), self._effects(sentences)),
            "text": rest,
            "sections": {heading: self._emphasised_text(text) for heading, text in sections.items()},
            "ends": ending,
        }
        return _replaced(fields, {key: value for key, value in words.items() if value})

    def emphasised(self, markup: str) -> str:
        """Return a paragraph with its bold and its links."""
        return with_emphasis(markup, self.words, self.names, self.own_name)

    def _emphasised_text(self, text: str) -> str:
        prose, rest = prose_and_rest(text)
        if rest or len(prose) != 1 or prose[0].is_item:
            return text
        return self.emphasised(prose[0].markup)

    def _fact_in(self, paragraph: Prose, facts: Fields) -> Fields:
        """Read a line such as "Resist: Toughness" as a key figure."""
        label, figure = label_of(paragraph.markup)
        is_short = 0 < len(figure) <= LONGEST_FIGURE and len(figure.split()) <= _MOST_WORDS_IN_A_FIGURE
        is_labelled = ":" in paragraph.markup.removesuffix(figure) and fold(label) not in map(fold, facts)
        if not (is_short and is_labelled) or figure.endswith((".", "!", ":")) or has_digit(label):
            return {}
        return {} if self.words.effect_labels.fullmatch(label) else {plain(label): figure}

    def _take_effect_figure(self, facts: Fields) -> Fields:
        """Take out the last key figure, if it is an "Effect" that was short enough to pass for one."""
        label, figure = next(reversed(facts.items()), ("", ""))
        return {label: facts.pop(label)} if figure and self.words.effect_labels.fullmatch(label) else {}

    def _take_ending_section(self, sections: dict[str, str]) -> Fields | None:
        """Take out the last section, if it is called "Cure" or the like and would fit the band."""
        heading, text = next(reversed(sections.items()), ("", ""))
        fits = len(text.split()) <= _LONGEST_ENDING and not prose_and_rest(text)[1]
        if not (fits and self.words.ending_labels.fullmatch(heading)):
            return None
        return {"heading": heading, "text": self._emphasised_text(sections.pop(heading))}

    def _with_effect_sections(self, text: str, sections: dict[str, str]) -> str:
        """Move the sections down to one called "Effect" into the text, each with its heading as a label."""
        headings = list(sections)
        last = next((heading for heading in reversed(headings) if self.words.effect_labels.fullmatch(heading)), None)
        moved = headings[: headings.index(last) + 1] if last else []
        if any(prose_and_rest(each)[1] for each in (text, *map(sections.get, moved)) if each):
            return text
        for heading in moved:
            section = sections.pop(heading)
            is_the_whole = not text and heading == last  # the key "effects" says as much
            prose, _ = prose_and_rest(section)
            gap = "\n\n" if prose and prose[0].is_item else " "
            text = paragraphs(text, section if is_the_whole else f"{bold(heading + ':')}{gap}{section}")
        return text

    def _with_ending_lists(self, prose: list[Prose]) -> list[Prose]:
        """Keep the items after "It ends if:" with those words, since they are no effects."""
        joined: list[Prose] = []
        takes_items = False
        for paragraph in prose:
            if takes_items and paragraph.is_item:
                joined[-1] = with_item(joined[-1], paragraph)
                continue
            joined.append(paragraph)
            is_lead = paragraph.markup.rstrip("*").endswith(":") and not paragraph.is_item
            takes_items = is_lead and self._tells_ending(sentences_of(paragraph.markup, self.words)[-1])
        return joined

    def _sentences(self, paragraph: Prose) -> list[_Sentence]:
        """An item of a list is one effect, and so is a paragraph with a label, unless it is long."""
        first, *others = sentences_of(paragraph.markup, self.words)
        label, _ = label_of(first) if first.startswith("**") else ("", "")
        is_unit = (paragraph.is_item or bool(label)) and not self.words.effect_labels.fullmatch(label)
        is_whole = is_unit and len(paragraph.markup.split()) <= _LONGEST_ITEM
        sentences = [_Sentence(first, not _PAGE_REFERENCE.fullmatch(first), True)]
        has_cases = sum(bool(_CASE.match(each)) for each in (first, *others)) > 1
        is_in_case = has_cases and bool(_CASE.match(first))
        for each in others:
            opens_case = has_cases and bool(_CASE.match(each))
            goes_on = is_whole or is_in_case or self._is_sequel(each)
            sentences.append(_Sentence(each, opens_case or not goes_on, False))
            is_in_case |= opens_case
        return sentences

    def _is_sequel(self, sentence: str) -> bool:
        if sentence.startswith("(") or _PAGE_REFERENCE.fullmatch(sentence):
            return True
        return bool(self.words.sequels.match(sentence.lstrip("*_")))

    def _start_of_ending(self, sentences: list[_Sentence], least: int) -> int:
        """Find the first of the closing sentences that say how it ends. So many sentences must stay effects."""
        start = len(sentences)
        length = 0
        is_unbroken = True  # all from here on are about the ending
        for position in reversed(range(least, len(sentences))):
            markup, _, opens_paragraph = sentences[position]
            length += len(markup.split())
            if length > _LONGEST_ENDING or _STEP.match(markup):  # a numbered step stays among the others
                break
            if opens_paragraph and self.words.ending_labels.fullmatch(label_of(markup)[0]):
                return position
            if is_unbroken and self._tells_ending(markup):
                start = position
            elif not (self._is_sequel(markup) or (start == position + 1 < len(sentences) and _is_aside(markup))):
                is_unbroken = False
            if opens_paragraph and not is_unbroken:
                break
        # "On a success, it ends" means nothing without the roll before it.
        while least < start < len(sentences) and self._is_sequel(sentences[start].markup):
            start -= 1
        return start

    def _tells_ending(self, sentence: str) -> bool:
        said = plain(sentence)
        ending = self.words.endings.search(said)
        if not ending and (self.words.itself.search(said) or self.own_name.lower() in said.lower()):
            ending = self.words.weak_endings.search(said)
        # In "You cannot wake until it is removed", the denial is what the sentence is about.
        denial = self.words.no_endings.search(said)
        return ending is not None and (not denial or denial.start() >= ending.end())

    def _ending(self, sentences: list[_Sentence]) -> Fields | str:
        text = _run_together(sentences)
        label, rest = label_of(text)
        if rest and self.words.ending_labels.fullmatch(label):
            return {"heading": label, "text": self.emphasised(rest)}
        return self.emphasised(text)

    def _effects(self, sentences: list[_Sentence]) -> list[str]:
        groups: list[list[_Sentence]] = []
        for sentence in sentences:
            is_after_bare_label = len(groups[-1] if groups else ()) == 1 and not label_of(groups[-1][0].markup)[1]
            if not groups or (sentence.opens_effect and not is_after_bare_label):
                groups.append([])
            groups[-1].append(sentence)
        return [self.emphasised(_run_together(group)) for group in groups]


def _is_aside(sentence: str) -> bool:
    return len(sentence.split()) <= _LONGEST_ASIDE and not has_digit(sentence)


def _run_together(sentences: list[_Sentence]) -> str:
    text = ""
    for sentence in sentences:
        needs_space = text and text[-1] not in "。！？」』）"
        text += f" {sentence.markup}" if needs_space else sentence.markup
    return text


def _added(effects: Any, sentences: list[str]) -> Any:
    """Return effects, which may be a list, a mapping or one sentence, with more after them."""
    if not sentences:
        return effects
    if not isinstance(effects, dict):
        return [*(effects if isinstance(effects, list) else [effects]), *sentences]
    taken = set(map(fold, effects))
    names = (f"Effect {number}" for number in range(len(effects) + 1, 2 * len(effects) + len(sentences) + 1))
    unused = (name for name in names if fold(name) not in taken)
    return effects | dict(zip(unused, sentences, strict=False))


def _replaced(fields: Fields, words: Fields) -> Fields:
    """Put the new words where the first of the old ones stood."""
    replaced: Fields = {}
    for key, value in fields.items():
        replaced |= words if key in _WORD_KEYS else {key: value}
    return replaced
