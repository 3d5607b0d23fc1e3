"""Puts other tools' tags into words: Foundry's `@Check[...]` and `[[/r 1d6]]`, and 5etools' `{@dc 15}`."""

import re
from collections.abc import Mapping
from html import escape, unescape

from cards.base.names import fold
from cards.base.problems import Place
from cards.importers.creatures import modifier_of, signed
from cards.importers.records import whole_number
from cards.importers.report import ImportReport
from cards.importers.tables.grid import words_in
from cards.importers.text.html import rule_link
from cards.importers.text.inline_icons import icon_words
from cards.importers.text.markup import lowered, raised
from cards.importers.vocabulary import spelled_out, vocabulary

_BRACKETED = r"(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]{0,100}\]){0,200}+\]){0,500}+"
_FOUNDRY_TAG = re.compile(
    rf"(?:\[\[(?:/(?P<command>\w+) ?)?(?P<roll>{_BRACKETED})\]\]"
    rf"|(?:@|&(?:amp;)?(?=[Rr]eference))(?P<link>[A-Za-z]{{3,20}})\[(?P<target>{_BRACKETED})\])"
    r"(?:\{(?P<label>[^{}]{0,500})\})?"
)
_SHIFTED = re.compile(r"<(sup|sub)>([^<>]*)</\1>")
_PLAIN_ROLL = re.compile(r"(?:gm|b|s|p|blind|self|public)?r(?:oll)?|damage|heal|healing|")
_FOUNDRY_ID = re.compile(r"[A-Za-z0-9]{16}")
_ROLL_DATA = re.compile(r"@(\w+(?:\.\w+(?:-[a-z]+\b)*)*)")
_SWITCHES = {"average", "extended", "long", "short", "passive", "true", "false", "inline"}
_SETTINGS = {"format", "average", "apply", "activity", "rules", "traits", "options", "name", "showdc", "against"}
_BRACED_TAG = re.compile(r"\{@(\w{1,30}) ?([^{}]{0,2000})\}")
_PROMPT = re.compile(
    r"#\$prompt_number(?:[^$]{0,100}?title=(?:Enter (?:an? |your |the )?)?([^,$]{1,60}))?[^$]{0,100}\$#"
)
_DEEPEST_BRACED_TAG = 10


def foundry_tags_in_words(html: str, names: Mapping[str, str], place: Place, report: ImportReport) -> str:
    """Return Foundry's HTML without its tags. `names` are those of the file's documents, by id."""

    def in_words(tag: re.Match[str]) -> str:
        label = unescape(_SHIFTED.sub(_shifted, tag["label"] or ""))
        if tag["roll"] is None:
            return _link(tag["link"], unescape(tag["target"]), label, names, place, report)
        command, formula = (tag["command"] or "").lower(), unescape(tag["roll"])
        if not command and not re.search(r"[0-9@]", formula):
            return tag[0]
        if words := _inline_roll(command, formula, label):
            return escape(words)
        report.warning(place, "What Foundry fills in during play prints as a word in brackets. Type its value.")
        return escape(f"({command or _dice(' '.join(formula.split()[1:2]))})")

    return _FOUNDRY_TAG.sub(in_words, html)


def _shifted(found: re.Match[str]) -> str:
    before = found.string[: found.start()]
    return raised(found[2], before) if found[1] == "sup" else lowered(found[2], before)


def _inline_roll(command: str, formula: str, label: str) -> str:
    if formula.startswith("lookup "):
        return label
    if command in vocabulary()["checks"]:
        return label or _check_command(command, formula)
    formula, _, flavor = formula.partition("#")
    if not _PLAIN_ROLL.fullmatch(command):
        words = " ".join(_arguments(formula.replace(" dc=", " DC ").split())[0])
        return label or (f"{words} to hit" if command == "attack" and words else words.replace("-", " "))
    dice = _dice(" ".join(_arguments(formula.split())[0]))
    if not label:
        return f"{dice} {flavor.strip()}".strip()
    says_the_dice = fold(dice) in fold(label) or re.search(r"d[0-9]", label)
    return label if says_the_dice else f"{label} ({dice})"


def _arguments(parts: list[str], separator: str = "=") -> tuple[list[str], dict[str, str]]:
    """Return a tag's values that are worth printing, and all of its named values."""
    values, named = [], {}
    for part in parts:
        key, is_named, value = part.partition(separator)
        if is_named and key.isalpha():
            named[key.lower()] = value
            if key.lower() not in _SETTINGS and value not in _SWITCHES:
                values.append(value.strip('"'))
        elif part not in _SWITCHES:
            values.append(part)
    return values, named


def _dice(formula: str) -> str:
    """Return a formula such as "(2d6+@item.level)[persistent,fire]" as a reader would say it."""
    formula = _ROLL_DATA.sub(_data_in_words, formula)
    formula = re.sub(r"(?<=\]),", " plus ", formula)
    formula = re.sub(r"\(([^()]*)\)(?=\[)", r"\1", formula)
    formula = re.sub(r"\[([^\[\]]*)\]", lambda types: f" {types[1].replace(',', ' ')} ", formula)
    return " ".join(re.sub(r"[\[\]{}]", " ", formula).replace("*", "×").split())


def _data_in_words(path: re.Match[str]) -> str:
    """Read "@abilities.str.mod" as "Strength modifier", and "@item.level" as "level"."""
    *outer, last = path[1].removesuffix(".value").split(".")
    owner = outer[-1].replace("-", " ") if outer else ""
    known = vocabulary()["roll data"]
    words = known.get(f"{owner} {last}") or known.get(last) or last.replace("-", " ")
    return str(words).replace("$", spelled_out(owner)).strip()


def _check(difficulty: str, names: list[str], basic: bool = False) -> str:
    words = []
    if difficulty.isdecimal():
        words.append(f"DC {difficulty}")
    elif "@" in difficulty:
        words.append(f"DC ({_dice(re.sub(r'^resolve[(](.*)[)]$', lambda call: call[1], difficulty))})")
    if basic:
        words.append("basic")
    for position, name in enumerate(names):
        spelled = " or ".join(_statistic(each) for each in re.split("[/,]", name))
        words.append(f"({spelled})" if position else spelled)
    return " ".join(words)


def _statistic(name: str) -> str:
    spelled = spelled_out(name)
    return spelled if spelled != name else " ".join(words_in(name.replace("-", " "))).title()


def _check_command(command: str, formula: str) -> str:
    values, named = _arguments(formula.split())
    difficulty = next((value for value in values if value.isdecimal() or "@" in value), "")
    names = [value for value in values if value[:1].isalpha()]
    words = _check(difficulty, names or ([command] if command == "concentration" else []))
    is_long = named.get("format") == "long" or "long" in formula.split()
    return f"{words} {spelled_out(command, 'checks')}" if is_long and words else words


def _link(kind: str, target: str, label: str, names: Mapping[str, str], place: Place, report: ImportReport) -> str:
    parts = target.split("|")
    values, named = _arguments(parts, ":")
    first = named.get("type", parts[0])
    if kind == "Check":
        is_basic = "basic" in parts or named.get("basic") == "true"
        if label:
            return escape(label if "DC" in label else f"{_check(named.get('dc', ''), [])} {label}".strip())
        return escape(_check(named.get("dc", ""), [first], is_basic))
    if kind == "Damage":
        return escape(label or _dice(parts[0]))
    if kind == "Template":
        return escape(label or f"{named.get('distance', '')}-foot {first}".removeprefix("-foot "))
    if kind == "Glyph":
        return escape(icon_words(target) or spelled_out(target.upper(), "actions"))
    if kind == "Localize":
        report.warning(place, "Text that Foundry looks up in a language file is left out. Copy it from Foundry.")
        return ""
    name = " ".join(values)
    if kind.lower() == "reference":
        name = _statistic(" ".join(_arguments(target.split())[0]))
    elif kind in ("UUID", "Compendium", "Embed"):
        address = target.split(" ")[0] if kind == "Embed" else target
        name = re.split(r"\.(?! |$)", address.partition("#")[0])[-1]
    if name in names:
        name = names[name]
    elif _FOUNDRY_ID.fullmatch(name) and not name.istitle():
        if not label:
            report.warning(place, 'A link has no label, so it prints as "(link)". Type what it pointed to.')
        return escape(label or "(link)")
    return rule_link(name, label or name)


def braced_tags_in_words(text: str) -> str:
    """Return a text of 5etools as HTML, with its tags in words."""
    html = escape(text, quote=False)
    for _ in range(_DEEPEST_BRACED_TAG):
        html, count = _BRACED_TAG.subn(_braced_tag, html)
        if not count:
            break
    return html


def _braced_tag(found: re.Match[str]) -> str:
    tag, content = found.groups()
    known = vocabulary()["5etools"]
    if style := known["styles"].get(tag):
        return f"<{style}>{content}</{style}>"
    if tag in known["unless given"]:
        return content.partition("|")[0] or str(known["unless given"][tag])
    parts = content.split("|")
    shown = int(known["shown part"].get(tag, 2))
    label = parts[shown] if shown < len(parts) else ""
    words = _words_of_tag(tag, parts)
    if tag == "chance" and label:
        return label
    if tag in known["tags"]:
        return str(known["tags"][tag]).replace("$", label or words).lstrip()
    if tag in ("unit", "footnote"):
        return words
    if tag in known["shown part"] or "<" in content:
        return label or words
    return rule_link(unescape(words), unescape(label or words))


def _words_of_tag(tag: str, parts: list[str]) -> str:
    """Return what a tag of 5etools says when it has no label."""
    known = vocabulary()["5etools"]
    first, second, third = [*parts, "", ""][:3]
    last_word = first.rpartition(" ")[2]  # "con 3" shows as +3
    match tag:
        case "atk" | "atkr":
            kinds = [[known["attacks"].get(code, "") for code in kind.strip().lower()] for kind in first.split(",")]
            for kind in kinds[:-1]:  # "Melee or Ranged Weapon"
                kind[1:] = [] if kind[1:] == kinds[-1][1:] else kind[1:]
            return " or ".join(" ".join(kind) for kind in kinds)
        case "recharge":
            return f"{first}–6" if first not in ("", "6") else "6"
        case "hit" | "d20" | "initiative" | "savingThrow" | "skillCheck":
            bonus = last_word if tag in ("savingThrow", "skillCheck") else first
            return f"+{bonus}" if bonus[:1].isdigit() else bonus
        case "ability" if (score := whole_number(last_word)) is not None:
            return f"{score} ({signed(modifier_of(score))})"
        case "dice" | "damage" | "autodice":
            return _PROMPT.sub(lambda prompt: f"({prompt[1] or '?'})", first).replace(";", " or ")
        case "scaledice" | "scaledamage":
            return third or first
        case "actSave":
            return spelled_out(first)
        case "actSaveFail":
            return str(known["failures"].get(first, first))
        case "unit":
            return second if first == "1" else third or f"{second}s"
        case "footnote" if second:
            return f"{first} ({second})"
    return first
