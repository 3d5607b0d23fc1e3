"""Sets out a whole imported pack: its language, its kinds, and the cards of whatever afflicts a character."""

from cards.base.advice import advice
from cards.base.names import capitalized, first_names, fold
from cards.base.problems import Place
from cards.importers.kinds import kind_meant, kind_named, names_a_group
from cards.importers.report import ImportReport
from cards.importers.setting_out.card import CardSetter, Fields
from cards.importers.setting_out.colors import colors_for, has_usual_color
from cards.importers.setting_out.critical_rows import is_of_injuries, with_rows_set_out
from cards.importers.setting_out.emphasis import LinkTarget, RuleNames
from cards.importers.setting_out.language import ProseWords, language_of, language_of_names, prose_words
from cards.load.languages import words_of

CONDITION, INJURY, SPELL = "condition", "injury", "spell"
AFFLICTIONS = (CONDITION, INJURY, "disease", "poison", "hazard")  # the kinds that are set out
_LONGEST_AFFLICTION = 450  # words; a longer text is a chapter


def set_out_pack(pack: Fields, report: ImportReport, start: Place) -> Fields:
    """Return an imported pack with its cards set out. `start` is where to put a note about the whole file."""
    language = language_of(" ".join(texts_of(pack["rules"]))) or language_of_names(list(pack["rules"]))
    words = prose_words(language)
    rules = {key: _with_usual_kind(rule, pack) for key, rule in pack["rules"].items()}
    if unnamed := _unnamed_conditions(rules, words):
        verb = "are taken for conditions" if unnamed[1:] else "is taken for a condition"
        remedy = 'If that is wrong, give another kind in a title, such as "Spells".'
        remedy = advice(remedy, remedy, "If that is wrong, change “Kind”.")
        report.note(start, f"By name, {first_names(unnamed)} {verb}. {remedy}")
        rules |= {key: {"kind": CONDITION, **rules[key]} for key in unnamed}
    kinds = _kinds(pack, rules, language)

    afflictions = {key: rule for key, rule in rules.items() if _is_affliction(key, rule)}
    conditions = {key: rule for key, rule in afflictions.items() if fold(rule["kind"]) == CONDITION}
    if "color" not in kinds.get(CONDITION, {}):
        rules |= _colored(conditions, language)
    public = (key for key, rule in rules.items() if not rule.get("secret") and not names_a_group(key))
    names = RuleNames((LinkTarget(key, _name(key, rules[key]), key in conditions) for key in public), words)
    for key, rule in rules.items():
        setter = CardSetter(words, names, _name(key, rule))
        if key in afflictions:
            rule = setter.set_out(rule)
        if _has_critical_table(key, rule, pack["title"], words):
            rule = rule | {"table": with_rows_set_out(rule["table"], setter)}
        rules[key] = rule

    head = {key: value for key, value in pack.items() if key not in ("kinds", "rules")}
    if language != "en":
        head["language"] = language
    labels = words_of(language).get("labels", {})
    return {key: value for key, value in (head | {"kinds": kinds, "rules": rules, "labels": labels}).items() if value}


def texts_of(node: object) -> list[str]:
    """List the texts in a rule or in some rules, from which to tell their language."""
    if isinstance(node, list):
        return [text for item in node for text in texts_of(item)]
    if isinstance(node, dict):
        return [text for key, value in node.items() if key != "kind" for text in texts_of(value)]
    return [node] if isinstance(node, str) else []


def seem_conditions(texts: dict[str, str], words: ProseWords) -> bool:
    """Say whether half of some rules are named as "Soaked" is, and more than such a name speaks for one of those.

    "Skilled" and "Soldado" have such names too, but are not well known as conditions and do not say how they end.
    """
    likely = [name for name in texts if words.conditions.fullmatch(name) and not words.no_conditions.fullmatch(name)]
    is_any_sure = any(has_usual_color(name, words.language) or words.endings.search(texts[name]) for name in likely)
    return is_any_sure and len(likely) * 2 >= len(texts)


def _name(key: str, rule: Fields) -> str:
    return str(rule.get("name", key))


def _with_usual_kind(rule: Fields, pack: Fields) -> Fields:
    """The kinds "Zustand" and "Status effect" are the kind "condition", which themes know."""
    typed = rule.get("kind", "")
    meant = kind_meant(typed)
    if not meant or meant == fold(typed) or typed in pack.get("kinds", {}):
        return rule
    return rule | {"kind": meant}


def _kinds(pack: Fields, rules: dict[str, Fields], language: str) -> dict[str, Fields]:
    """Return the pack's kinds, with the name that each prints and the layout of spells."""
    kinds = {kind: dict(keys) for kind, keys in pack.get("kinds", {}).items()}
    spellings = {fold(kind): kind for kind in kinds}
    for key, rule in rules.items():
        kind, typed = fold(rule.get("kind", "")), pack["rules"][key].get("kind", "")
        keys: Fields = {}
        if typed and fold(typed) != kind and not names_a_group(typed):
            keys["name"] = typed
        elif language != "en" and (word := words_of(language).get("kinds", {}).get(kind, [""])[0]):
            keys["name"] = capitalized(word.partition(",")[0])
        if SPELL in (kind, kind_meant(kind)):
            keys["layout"] = SPELL
        if keys:
            spelling = spellings.setdefault(kind, rule["kind"])
            kinds[spelling] = keys | kinds.get(spelling, {})
    return kinds


def _unnamed_conditions(rules: dict[str, Fields], words: ProseWords) -> list[str]:
    """List the rules of no kind, if they seem to be conditions."""
    unnamed = [key for key, rule in rules.items() if not rule.get("kind") and rule.get("text")]
    unnamed = [key for key in unnamed if "roll" not in rules[key].get("table", {}) and not names_a_group(key)]
    return unnamed if seem_conditions({key: rules[key]["text"] for key in unnamed}, words) else []


def _is_affliction(key: str, rule: Fields) -> bool:
    """A rule called "Conditions" is their introduction."""
    if fold(rule.get("kind", "")) not in AFFLICTIONS or names_a_group(key):
        return False
    length = sum(len(text.split()) for text in (rule.get("text", ""), *rule.get("sections", {}).values()))
    return length <= _LONGEST_AFFLICTION


def _colored(conditions: dict[str, Fields], language: str) -> dict[str, Fields]:
    taken = {rule["color"] for rule in conditions.values() if "color" in rule}
    plain = {key: rule for key, rule in conditions.items() if "color" not in rule}
    colors = colors_for([_name(*each) for each in plain.items()], language, taken)
    return {
        key: {"kind": rule["kind"], "color": color} | rule
        for (key, rule), color in zip(plain.items(), colors, strict=True)
    }


def _has_critical_table(key: str, rule: Fields, title: str, words: ProseWords) -> bool:
    table = rule.get("table", {})
    if "roll" not in table:
        return False
    titles = (key, rule.get("subtitle", ""), rule.get("kind", ""), title)
    return INJURY in map(kind_named, titles) or is_of_injuries(table, words)
