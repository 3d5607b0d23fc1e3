"""The operations that make a rule's prose easier to read on its card."""

from cards.base.names import fold, quoted
from cards.base.problems import Problems, UsageError
from cards.editor.card_length import full_text_heading, keeps_full_text
from cards.editor.editing import changes_of_edit, rename_rule, subject_of
from cards.editor.examples import is_from_example
from cards.editor.form_target import Subject
from cards.editor.project import Project
from cards.editor.request import Reply, Request
from cards.editor.store import UndoStep
from cards.editor.yaml_data import Data, as_dict, as_list, node_of, spelling
from cards.importers.kinds import kind_meant
from cards.importers.setting_out.card import CardSetter, Fields
from cards.importers.setting_out.colors import colors_for
from cards.importers.setting_out.critical_rows import with_rows_set_out
from cards.importers.setting_out.emphasis import LinkTarget, RuleNames
from cards.importers.setting_out.language import language_of, prose_words
from cards.importers.setting_out.pack import AFFLICTIONS, CONDITION, seem_conditions, texts_of
from cards.importers.text.markup import labelled, paragraphs
from cards.importers.text.wrapped_lines import WrappedLines
from cards.load.languages import without_region, words_of
from cards.rules.effects import ENDS, answers_to, field_path
from cards.rules.format import RULE
from cards.rules.model import Rule

_MOST_WORDS_IN_A_TITLE = 4
_SET_OUT = ("effects", "ends")  # pasted text takes the place of what an example has under these


def set_out(project: Project, request: Request) -> Reply:
    """Turn a rule's text into effects and an ending, and keep every word.

    For text that was just "pasted", do so only if the rule is a condition or the like. If the rule is still
    "unnamed", a title on the first line names it.
    """
    subject, rule, fields = _opened(project, request)
    is_pasted = request.flag("pasted")
    if obstacle := _fault(project, subject, rule) or _shared_words(subject, rule, fields):
        if is_pasted:
            return {"id": ""}
        raise UsageError(obstacle)
    language = _language(rule, fields)
    words = prose_words(language)
    name = rule.name
    if is_pasted:
        fields = {key: item for key, item in fields.items() if key not in _SET_OUT or not is_from_example(key, item)}
        name, fields["text"] = _name_and_prose(fields.get("text", ""), rule, request.flag("unnamed"))
    after = _set_out(fields, CardSetter(words, RuleNames(_link_targets(rule), words), name))
    if not rule.kind and seem_conditions({name: fields.get("text", "")}, words):
        after = {"kind": CONDITION, **after}
    kind = kind_meant(after.get("kind", rule.kind))
    if is_pasted and kind not in AFFLICTIONS:
        return {"id": ""}
    if all(after.get(key) == fields.get(key) for key in {*fields, *after} - {"kind"}):
        raise UsageError("There is no prose here to set out. Type or paste some under Text.")
    if kind == CONDITION and "color" not in rule.tree and "color" not in rule.kind_keys:
        taken = {str(other.tree["color"]) for other in rule.pack.rules.values() if "color" in other.tree}
        after["color"] = colors_for([name], language, taken)[0]

    pack_keys = _language_keys(rule, language)
    heading = words_of(language).get("labels", {}).get(ENDS)
    is_translated = "labels" in pack_keys or fold(ENDS) in map(fold, rule.pack.tree.get("labels", ()))
    if heading and not is_translated and "ends" not in fields and isinstance(after.get("ends"), str):
        after["ends"] = {"heading": str(heading), "text": after["ends"]}
    if name != rule.name:
        renamed = rename_rule(project, Request({"id": rule.id, "name": name}))
        subject = Subject(project, "rule", renamed["id"])
    _save(project, subject, f"setting out {quoted(name)}", after, pack_keys)
    return {"id": subject.name}


def keep_full_text(project: Project, request: Request) -> Reply:
    """Copy a rule's words to a section that only the sheets print, so that its card can be shortened."""
    subject, rule, fields = _opened(project, request)
    if fault := _fault(project, subject, rule):
        raise UsageError(fault)
    if keeps_full_text(rule):
        raise UsageError("The sheets have this rule's full text already.")
    language = _language(rule, fields)
    printed = _on_the_card(dict(rule.tree))
    effects = (f"{effect.get('sign', '')} {effect['text']}".strip() for effect in printed.get("effects", {}).values())
    texts = [" ".join(effects), str(printed.get("text", ""))]
    texts += [labelled(name, text) for name, text in printed.get("sections", {}).items()]
    if (ending := printed.get("ends", {})).get("text"):
        usual_heading = words_of(language).get("labels", {}).get(ENDS, ENDS)
        texts.append(labelled(ending.get("heading", usual_heading), ending["text"]))
    if not any(texts):
        raise UsageError("This rule's card has no words to keep. Type or paste some under Text.")
    heading = full_text_heading(language)
    fields["sections"] = as_dict(fields.get("sections")) | {heading: paragraphs(*texts)}
    fields["sheet only"] = [*map(str, rule.tree.get("sheet only", ())), heading]
    _save(project, subject, f"keeping the full text of {quoted(rule.name)}", fields, {})
    return {"heading": heading}


def _opened(project: Project, request: Request) -> tuple[Subject, Rule, Fields]:
    """Return the rule that "id" names, and its form's content under the usual spelling of each key."""
    subject = subject_of(project, request)
    rule = subject.snapshot.rule(subject.name)
    shown = subject.shown if isinstance(subject.shown, dict) else {"text": subject.shown}
    usual = {fold(key): key for key in RULE.fields}
    fields: Fields = {usual.get(fold(key), key): value for key, value in shown.items() if value != ""}
    if isinstance(fields.get("text"), list):  # YAML takes a text in brackets for a list
        fields["text"] = str(rule.tree.get("text", ""))
    return subject, rule, fields


def _fault(project: Project, subject: Subject, rule: Rule) -> str:
    found = Problems()
    RULE.conform(node_of(subject.shown), rule.key, found)  # loading leaves out a value of the wrong shape
    is_faulty = found.failed or project.problems_of(subject.snapshot, rule).failed
    return "Mend this rule's faults first." if is_faulty else ""


def _shared_words(subject: Subject, rule: Rule, fields: Fields) -> str:
    """Under `like`, a text replaces the other rule's text. Effects do not, so a card would gain or lose words."""
    model = rule.pack.find(fields["like"], rule) if "like" in fields else None
    if model and model.tree.keys() & {"text", "effects", "ends"}:
        return f'This rule takes words from {quoted(model.name)}. Set that rule out, or take out "like" here.'
    for name, other in subject.snapshot.loaded.written.tree.get("rules", {}).items():
        if "like" in other and "text" in other and rule.pack.find(other["like"], rule) is rule:
            return f'{quoted(name)} has a text of its own, and would get these effects too. Take out its "like" first.'
    return ""


def _on_the_card(fields: Fields) -> Fields:
    """Return a rule without what `sheet only` and `omit` name."""
    left_off = [str(name) for key in ("sheet only", "omit") for name in as_list(fields.get(key))]

    def prints(*path: str) -> bool:
        return not any(answers_to(field_path(*path), name) for name in left_off)

    printed = {key: value for key, value in fields.items() if prints(key)}
    for group in ("facts", "sections", "effects"):
        if isinstance(printed.get(group), dict):
            printed[group] = {name: words for name, words in printed[group].items() if prints(group, name)}
    return printed


def _set_out(fields: Fields, setter: CardSetter) -> Fields:
    """Set out what is on a rule's card, and put back what is not."""
    printed = _on_the_card(fields) | {key: fields[key] for key in ("effects", "ends") if key in fields}
    after = setter.set_out(printed)
    if isinstance(after.get("table"), dict):
        after["table"] = with_rows_set_out(after["table"], setter)
    for group in ("facts", "sections"):
        left_off = {name: text for name, text in fields.get(group, {}).items() if name not in printed.get(group, {})}
        if left_off:
            after[group] = after.get(group, {}) | left_off
    return after | {key: value for key, value in fields.items() if key not in printed and key not in after}


def _save(project: Project, subject: Subject, label: str, fields: Fields, pack_keys: dict[str, Data]) -> None:
    assert subject.rule
    after: Data = {spelling(subject.shown, key): value for key, value in fields.items()}
    changes, changes_aliases = changes_of_edit(subject, subject.shown, after, pack_keys)
    if changes_aliases:
        raise UsageError(
            "Another rule repeats these words with an *alias, and would change too. Copy them there first."
        )
    project.commit(UndoStep(label, changes, subject.rule.id, subject.rule.id))


def _language(rule: Rule, fields: Fields) -> str:
    return language_of(" ".join(texts_of(fields))) or without_region(rule.pack.tree.get("language", ""))


def _language_keys(rule: Rule, language: str) -> dict[str, Data]:
    """Return `language` and `labels` for a pack that is written in that language, and does not say so."""
    pack = rule.pack
    if language == "en" or "language" in pack.tree:
        return {}
    if language_of(" ".join(text for each in pack.rules.values() for text in texts_of(each.tree))) != language:
        return {}
    labels: Data = {str(label): str(words) for label, words in words_of(language).get("labels", {}).items()}
    return {"language": language} | ({"labels": labels} if labels and not pack.tree.get("labels") else {})


def _link_targets(rule: Rule) -> list[LinkTarget]:
    """The rules that this one may link to, which are none that its readers may not know of."""
    known = (other for other in rule.pack.rules.values() if rule.secret or not other.secret)
    found = (other for other in known if rule.pack.find(other.name, rule) is other)
    return [LinkTarget(str(each.name), str(each.name), fold(each.kind) == CONDITION) for each in found]


def _name_and_prose(text: str, rule: Rule, is_unnamed: bool) -> tuple[str, str]:
    """Join the lines that a page broke, and take off a first line that names the rule."""
    lines = [line.strip() for line in text.strip().split("\n")]
    title = lines[0].strip("#* ")
    is_short = len(title.split()) <= _MOST_WORDS_IN_A_TITLE and title.replace(" ", "").isalpha()
    is_above_text = len(lines) > 1 and not lines[1][:1].islower()
    can_be_its_name = title == rule.name or (is_unnamed and rule.pack.find(title) is None)
    if is_short and is_above_text and can_be_its_name:
        del lines[0]
    else:
        title = rule.name
    if any(line.startswith("|") for line in lines):  # a table's lines are its rows
        return title, "\n".join(lines)
    page = WrappedLines(lines)
    blocks = (block.strip().split("\n") for block in "\n".join(lines).split("\n\n") if block.strip())
    return title, paragraphs(*(line for block in blocks for line in page.unwrapped(block).split("\n")))
