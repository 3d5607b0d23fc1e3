"""The controls of the Odds pane: one for each input of a rule."""

from collections.abc import Collection, Mapping
from contextlib import suppress

from cards.base.names import capitalized, fold
from cards.compose.roll_steps import without_markup
from cards.compose.time_units import time_unit
from cards.compose.wording import labels_of
from cards.dice.arithmetic import whole
from cards.dice.odds import Unresolved, Value
from cards.editor.request import Reply
from cards.rules.formatting import format_plain, ladder_style
from cards.rules.given_inputs import read_given
from cards.rules.model import Given, Rule, Variable

_LONGEST_MENU = 12  # more numbers than this get a slider, even if there are gaps between them
_TIME_LIMITS: tuple[Value, ...] = (*range(31), 40, 50, 60, 75, 100)  # rounds, in the menu of a course's `within`


def settings_that_apply(rule: Rule, settings: Mapping[str, str]) -> Given:
    """Read the page's settings. One that an edit has left without its input, or out of range, is passed over."""
    given: dict[str, Value] = {}
    for key, text in settings.items():
        if key in rule.sources and (key in rule.inputs or rule.sources[key].rolled):
            with suppress(Unresolved):
                given |= read_given(rule, {key: text})
    return given


def controls(rule: Rule, read: Collection[str]) -> list[Reply]:
    """Describe each input that can vary. `read` are the folded names of those on which the odds on show rest."""
    varying = {key: source for key, source in rule.inputs.items() if len(_options(source)) > 1}
    return [control_of(rule, key, source) | {"matters": key in read} for key, source in varying.items()]


def setting_in_words(rule: Rule, key: str, value: Value) -> str:
    """Write an input with one of its values: "wounds 12"."""
    source = rule.sources[key]
    return f"{source.printed_name} {_caption_of(rule, source, value)}"


def _caption_of(rule: Rule, source: Variable, value: Value) -> str:
    """Write one value of an input. A difficulty has the name that its game gives it."""
    if _is_time_limit(rule, source):
        period = str(rule.tree["course"].get("each", ""))
        unit = time_unit(period, labels_of(rule.pack), english=True)
        return unit.duration(whole(value), 0) if value else "No limit"
    if _is_difficulty(rule, source):
        rung = next(rung for rung in rule.game.ladder.values() if rung.value == value)
        return f"{rung.name} {format_plain(value, ladder_style(rule))}"
    return format_plain(without_markup(value, rule))


def control_of(rule: Rule, key: str, source: Variable) -> Reply:
    """Describe one input. Its values have "captions", unless they are a range of numbers."""
    is_time_limit = _is_time_limit(rule, source)
    options = list(_TIME_LIMITS) if is_time_limit else _options(source)
    control: Reply = {
        "key": key,
        "label": capitalized(source.printed_name),
        "usual": str(source.default),
        "values": [str(option) for option in options],
    }
    if _is_range(options) and not (is_time_limit or _is_difficulty(rule, source)):
        control["values"].sort(key=int)
    else:
        control["captions"] = [_caption_of(rule, source, option) for option in options]
    return control


def _options(source: Variable) -> list[Value]:
    return source.options.outcomes if source.options else []


def _is_range(options: list[Value]) -> bool:
    numbers = [option for option in options if type(option) is int]
    if len(numbers) < len(options) or len(numbers) < 3:
        return False
    has_gaps = max(numbers) - min(numbers) >= len(numbers)
    return not has_gaps or len(numbers) > _LONGEST_MENU


def _is_time_limit(rule: Rule, source: Variable) -> bool:
    return source.optional and source.name == "within" and "course" in rule.tree


def _is_difficulty(rule: Rule, source: Variable) -> bool:
    rungs = {rung.value for rung in rule.game.ladder.values()}
    return fold(source.name) == "difficulty" and set(_options(source)) == rungs
