"""Prints a test: its own sentence, its outcomes, and whatever of its skill, difficulty and dice no text says."""

from collections.abc import Sequence

from cards.base.names import capitalized, fold
from cards.base.nodes import Map, Text, in_role, text_at
from cards.dice.odds import Value
from cards.dice.parser import Call, Dice, DiceGroup, Name, calls_in, names_in
from cards.rules.effects import OUTCOMES, answers_to, field_path
from cards.rules.engine.rolling import Uncertain
from cards.rules.entry_builder import EffectRow, EntryBuilder, Line
from cards.rules.formatting import Style, format_plain, format_value, ladder_style, unparse
from cards.rules.formula_words import in_words, needs_words
from cards.rules.how_to_roll import as_sentence, dice_in_words, fits_subtitle, label_in_words
from cards.rules.parts.test.difficulty import worded
from cards.rules.parts.test.natural import shift_in_words
from cards.rules.parts.test.own_chance import fixed_setting, own_chance, own_keys
from cards.rules.parts.test.resolve import Test
from cards.rules.parts.test.thresholds import thresholds
from cards.rules.parts.test.way import BARE_CHANCE, Setting
from cards.rules.text_keys import has_words

_SHORT_THRESHOLD = 7  # characters; a longer one is too wide for a sign, so it follows the outcome's name


def show(test: Test, builder: EntryBuilder, all_tests: Sequence[Test]) -> None:
    """Write one of a rule's tests."""
    node, title = test.node, _title(test, builder)
    if builder.evaluation.figures and _hides_difficulty(test, builder):
        builder = builder.without(builder.evaluation.figures)  # her target or her chance would give it away
    figure = _settled_difficulty(test, builder)
    if figure:
        builder.field(title, figure)
        if not test.label:  # a sheet may ask for the column under this name, whatever the game calls its tests
            builder.field(builder.say("{skill} test", skill=node.get("skill", "")).strip(), figure)
        builder.field(test.label or builder.say("Test"), builder.plain(f"{node.get('skill', '')} ") + figure)
    elif test.varies:
        title = builder.say("{test} (GM sets difficulty)", test=title)

    is_told = bool(node.get("text")) or builder.cites(test.full_name("skill"))
    says_skill = not node.get("skill") or builder.cites(test.full_name("skill"))
    says_difficulty = is_told and _cites_difficulty(test, builder)
    says_all = says_skill and says_difficulty
    outcomes = [name for name in test.way.outcomes if has_words(test.effects.get(fold(name), Map()))]
    if not builder.prints(OUTCOMES):
        outcomes = []
    is_headed = bool(outcomes) and not node.get("text") and (not says_all or len(all_tests) > 1)

    if node.get("text"):
        row = EffectRow(test.label or "test", builder.sentence(node["text"]), builder.icon(node.get("icon")))
        builder.effects([row])
    if figure and not says_all:
        builder.fact(title, figure)
    elif builder.prints(OUTCOMES) and not is_headed and (not says_skill or (test.varies and not says_difficulty)):
        builder.note(builder.plain(as_sentence(title)))
    if is_headed:
        builder.heading(title)
    needed = _thresholds(test, builder, is_told) if outcomes else {}
    _show_outcomes(test, builder, outcomes, needed, as_table=is_headed and builder.on_sheet)
    if test.way.shifts and any(needed.values()):  # the thresholds alone would mislead
        builder.note(builder.plain(" ".join(shift_in_words(shift, builder.say) for shift in test.way.shifts)))
    names_dice = not is_told or node.keys() & {"roll", "label", "by"}
    if builder.evaluation.figures:
        dice = _dice_in_words(test, builder)
        are_own = dice != _dice_in_words(test, builder.without(builder.evaluation.figures))
        if chance := own_chance(test, builder, dice if are_own and not names_dice else ""):
            builder.effects([chance], with_own=not (outcomes or node.get("text")) and "effects" in test.rule.tree)
    if names_dice:
        _name_dice(test, builder, all_tests)
    _show_varying_difficulty(test, builder, says_difficulty)


def _hides_difficulty(test: Test, builder: EntryBuilder) -> bool:
    """Tell whether its difficulty is left off the card, or is a value that only the game master's notes give."""
    rule = test.rule
    if any(answers_to(field_path("facts", _title(test, builder)), name) for name in rule.left_off["omit"]):
        return True
    if _settled_difficulty(test, builder.without(builder.evaluation.figures)):
        return False
    of_test = Name(test.full_name("difficulty") if test.difficulty else "difficulty")
    return builder.keeps_back(of_test) or builder.keeps_back(Name("difficulty"))


def _cites_difficulty(test: Test, builder: EntryBuilder) -> bool:
    """Tell whether a text or its table gives its own difficulty, if it has one, or a value that it is made from."""
    text, rule = test.difficulty, test.rule
    if not text or builder.cites(test.full_name("difficulty")):
        return True
    if test.varies:
        return False
    expr = rule.meaning(text).expr
    names = [name.name for name in names_in(expr) if not name.rule]
    names += [key for owner, key in rule.formulas_behind(expr) if owner is rule]
    if (own := builder.evaluation.own_value(expr)) is not None:  # its parts are no longer enough
        names = [name for name in names if builder.evaluation.own_value(Name(name)) == own]
    columns = rule.tree.get("table", {}).get("columns", ())
    if isinstance(expr, Name) and fold(expr.name) in map(fold, columns) and builder.prints("table"):
        return True
    if any(each is text for each in rule.sources["difficulty"].texts):
        names.append("difficulty")
    return any(map(builder.cites, names))


def _show_outcomes(
    test: Test, builder: EntryBuilder, outcomes: Sequence[Text], needed: dict[str, str], as_table: bool
) -> None:
    are_short = all(len(needed.get(name, "")) <= _SHORT_THRESHOLD for name in outcomes)
    rows, effects = [], []
    for name in outcomes:
        words = builder.at(known={fold(test.full_name("outcome")): name}).account(test.effects[fold(name)])
        threshold = needed.get(name, "")
        lead, cell = f"{name}: ", words
        if threshold and not are_short:
            lead = f"{name}, {threshold}: " if "(" in threshold else f"{name} ({threshold}): "
            cell = builder.plain(f"{as_sentence(threshold).removesuffix('.')}: ", bold=True) + words
            threshold = ""
        rows.append(builder.row([builder.plain(f"{threshold} {name}".strip(), bold=True), cell]))
        sign = builder.plain(threshold) or builder.icon(_icon_of_outcome(test, name))
        sentence = builder.plain(lead, bold=True) + words
        effects.append(EffectRow(f"{test.label} {name}", sentence, sign, sums_up=not threshold))
    if as_table:
        builder.table((), rows, "ll")
    else:
        builder.effects(effects)


def _icon_of_outcome(test: Test, name: Text) -> Text:
    """An outcome that is like another is the stronger form of that one."""
    is_stronger = "like" in test.way.outcomes[name]
    if name in test.way.passing:
        return Text("check-all" if is_stronger else "check-bold")
    return Text("close-octagon" if is_stronger else "close-thick")


def _title(test: Test, builder: EntryBuilder) -> str:
    skill = test.node.get("skill", "")
    if test.label:
        return f"{test.label}: {skill}".strip() if skill else test.label.strip()
    title = builder.name_of_test(skill, test.way.name)
    if not skill:
        return capitalized(title)
    return title


def _thresholds(test: Test, builder: EntryBuilder, is_told: bool) -> dict[str, str]:
    if test.way.node is BARE_CHANCE:
        return {}
    setting = fixed_setting(test, builder.evaluation)
    if _is_automatic(setting):
        return {}
    if is_told and test.wording and "difficulty" not in dict(setting):
        # Its own sentence names the difficulty, and "DC or more" would only repeat how every test works.
        return {name: node["label"] for name, node in test.way.outcomes.items() if "label" in node}
    printed_as: dict[str, str] = {name: test.row_of(name) for name in test.way.outcomes}
    return thresholds(test.way, setting, own_keys(test, builder.evaluation), printed_as, builder.say)


def _is_automatic(setting: Setting) -> bool:
    return fold(str(dict(setting).get("difficulty"))) == "automatic"


def _dice_in_words(test: Test, builder: EntryBuilder) -> str:
    """Word its dice. A pack with no `testing` has not said what they are."""
    way = test.way
    label = test.node.get("label", None if test.node.get("roll") else way.node.get("label"))
    if label is None and way.node is BARE_CHANCE:
        return ""
    setting = fixed_setting(test, builder.evaluation)
    if _is_automatic(setting) and "difficulty" in way.dice_read:
        return ""
    evaluation = way.evaluation(setting)
    if label is not None:
        return label_in_words(label, evaluation, own_keys(test, builder.evaluation), builder.say)
    return dice_in_words(way.node["roll"], evaluation, builder.say)


def _name_dice(test: Test, builder: EntryBuilder, all_tests: Sequence[Test]) -> None:
    """Name the dice once in the subtitle if all the rule's rolls share them, and else below the outcomes."""
    dice = _dice_in_words(test, builder)
    if not dice:
        return
    has_rolled_table = "roll" in test.rule.tree.get("table", ())
    is_shared = all(_dice_in_words(other, builder) == dice for other in all_tests) and not has_rolled_table
    instruction = builder.say("roll {dice}", dice=dice)
    if not (is_shared and fits_subtitle(dice)):
        builder.note(builder.plain(as_sentence(instruction)))
    elif test is all_tests[0]:
        builder.tag(instruction)


def _settled_difficulty(test: Test, builder: EntryBuilder) -> Line:
    """Write the difficulty: where it starts if it gets harder, and nothing if a roll or an input gives it."""
    if not test.difficulty:
        return ()
    text = test.difficulty
    expr = Name("difficulty") if test.varies else test.rule.meaning(text).expr
    if (own := builder.evaluation.own_value(expr)) is not None:
        return builder.plain(_worded(test, own))
    if test.varies:
        return ()
    if isinstance(expr, Call) and expr.name == "harder":
        expr = expr.args[0]
        text = in_role(text_at(unparse(expr), text.place), "value")
    try:
        value = builder.evaluation.evaluate(expr)
    except Uncertain:
        return ()
    game = test.rule.game
    lacks_sign = text.isdecimal() and value != 0 and game.ladder_has_signs  # "20" would read as a number to reach
    if isinstance(value, str) or not (test.wording or lacks_sign):
        return builder.figure(text)
    words, rung = _worded(test, value), game.ladder.get(fold(text))
    if not rung:
        return builder.plain(words)
    return builder.plain(f"{rung.name} {words}" if words.startswith(("+", "−", "±")) else f"{rung.name}, {words}")


def _worded(test: Test, difficulty: Value) -> str:
    """Write a difficulty that was worked out: "DC 13", "Hard −20%"."""
    if test.wording and not isinstance(difficulty, str):
        return worded(format_plain(difficulty, Style(signed=test.rule.game.ladder_has_signs)), test.wording)
    rung = test.rule.game.rung(difficulty)
    figure = format_plain(difficulty, ladder_style(test.rule) if test.rule.game.ladder else Style())
    return f"{rung.name} {figure}" if rung else figure


def _show_varying_difficulty(test: Test, builder: EntryBuilder, is_said: bool) -> None:
    """Word a difficulty that is reckoned from inputs or dice, unless a text of the rule cites it."""
    if not test.difficulty or _settled_difficulty(test, builder):
        return
    expr = test.rule.meaning(test.difficulty).expr
    if not isinstance(expr, Call | Dice | DiceGroup) or calls_in(expr, "harder"):
        return
    names = {"difficulty", fold(test.full_name("difficulty"))}
    if any(fold(name.name) in names for name in names_in(expr)):
        return  # it only adjusts a difficulty that the rule's table gives
    is_said = is_said or any(map(builder.cites, names))
    found = in_words(format_value(test.difficulty, builder.evaluation), builder.say)
    if test.wording and not needs_words(found.expr):
        add = builder.field if is_said else builder.fact
        add(_title(test, builder), builder.plain(worded(found.text, test.wording)))
    elif not is_said:
        builder.note(builder.plain(builder.say("Difficulty: {a}.", a=found.text)))
