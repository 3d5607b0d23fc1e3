"""The operations that make a rule's prose easier to read on its card."""

from cards.base.names import fold, quoted
from cards.base.problems import UsageError
from cards.editor.card_length import full_text_heading, keeps_full_text
from cards.editor.editing import changes_of_edit, rename_rule, subject_of
from cards.editor.form_target import Subject
from cards.editor.project import Project
from cards.editor.request import Reply, Request
from cards.editor.store import UndoStep
from cards.editor.yaml_data import Data, as_dict, as_list, spelling
from cards.importers.kinds import kind_meant
from cards.importers.setting_out.card import CardSetter, Fields
from cards.importers.setting_out.colors import colors_for
from cards.importers.setting_out.critical_rows import with_rows_set_out
from cards.importers.setting_out.emphasis import LinkTarget, RuleNames
from cards.importers.setting_out.language import language_of, prose_words
from cards.importers.setting_out.pack import AFFLICTIONS, CONDITION, is_named_as_condition, texts_of
from cards.importers.text.markup import labelled, paragraphs
from cards.importers.text.wrapped_lines import WrappedLines
from cards.load.languages import without_region, words_of
from cards.rules.effects import ENDS
from cards.rules.format import RULE
from cards.rules.model import Rule

_MOST_WORDS_IN_A_TITLE = 4


def set_out(project: Project, request: Request) -> Reply:
    """Turn a rule's text into effects and an ending, and keep every word.

    For text that was just "pasted", do so only if the rule is a condition or the like. If the rule is still
    "unnamed", a title on the first line names it.
    """
    subject, rule, fields = _opened(project, request)
    is_pasted = request.flag("pasted")
    is_faulty = project.problems_of(subject.snapshot, rule).failed
    language = _language(rule, fields)
    words = prose_words(language)
    title = ""
    if is_pasted:
        title, fields["text"] = _title_and_prose(fields.get("text", ""), rule, request.flag("unnamed"))
    if not rule.kind and is_named_as_condition(title or rule.name, words):
        fields = {"kind": CONDITION, **fields}
    kind = kind_meant(fields.get("kind", rule.kind))
    if is_pasted and (is_faulty or kind not in AFFLICTIONS):
        return {"id": ""}
    if is_faulty:
        raise UsageError("Mend this rule's faults first.")

    setter = CardSetter(words, _names_for(rule), title or rule.name)
    after = setter.set_out(fields)
    if isinstance(as_dict(after.get("table")).get("rows"), dict):
        after["table"] = with_rows_set_out(after["table"], setter)
    if after == fields:
        raise UsageError("There is no prose here to set out. Type or paste some under Text.")
    if kind == CONDITION and "color" not in rule.tree and "color" not in rule.kind_keys:
        taken = {str(other.tree["color"]) for other in rule.pack.rules.values() if "color" in other.tree}
        after["color"] = colors_for([title or rule.name], language, taken)[0]

    pack_keys = _language_keys(rule, language)
    heading = words_of(language).get("labels", {}).get(ENDS)
    is_translated = "labels" in pack_keys or fold(ENDS) in map(fold, rule.pack.tree.get("labels", ()))
    if heading and not is_translated and "ends" not in fields and isinstance(after.get("ends"), str):
        after["ends"] = {"heading": str(heading), "text": after["ends"]}
    if title and title != rule.name:
        renamed = rename_rule(project, Request({"id": rule.id, "name": title}))
        subject = Subject(project, "rule", renamed["id"])
    _save(project, subject, f"setting out {quoted(title or rule.name)}", after, pack_keys)
    return {"id": subject.name}


def keep_full_text(project: Project, request: Request) -> Reply:
    """Copy a rule's words to a section that only the sheets print, so that its card can be shortened."""
    subject, rule, fields = _opened(project, request)
    if keeps_full_text(rule):
        raise UsageError("The sheets have this rule's full text already.")
    labels = words_of(_language(rule, fields)).get("labels", {})
    heading = full_text_heading(_language(rule, fields))
    effects = as_dict(fields.get("effects")).values() or as_list(fields.get("effects"))
    sentences = " ".join(filter(None, map(_sentence, effects)))
    sections = as_dict(fields.get("sections"))
    left_off = as_list(fields.get("sheet only"))
    later = [labelled(name, str(text)) for name, text in sections.items() if name not in left_off]
    if ending := _sentence(fields.get("ends", "")):
        later.append(labelled(str(as_dict(fields["ends"]).get("heading", labels.get(ENDS, ENDS))), ending))
    fields["sections"] = sections | {heading: paragraphs(sentences, fields.get("text", ""), *later)}
    fields["sheet only"] = [*left_off, heading]
    _save(project, subject, f"keeping the full text of {quoted(rule.name)}", fields, {})
    return {"heading": heading}


def _opened(project: Project, request: Request) -> tuple[Subject, Rule, Fields]:
    """Return the rule that "id" names, and its form's content under the usual spelling of each key."""
    subject = subject_of(project, request)
    rule = subject.snapshot.rule(subject.name)
    shown = subject.shown if isinstance(subject.shown, dict) else {"text": subject.shown}
    usual = {fold(key): key for key in RULE.fields}
    return subject, rule, {usual.get(fold(key), key): value for key, value in shown.items() if value != ""}


def _save(project: Project, subject: Subject, label: str, fields: Fields, pack_keys: dict[str, Data]) -> None:
    assert subject.rule
    after: Data = {spelling(subject.shown, key): value for key, value in fields.items()}
    changes, _ = changes_of_edit(subject, subject.shown, after, pack_keys)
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


def _names_for(rule: Rule) -> RuleNames:
    """The rules that this one may link to, which are none that its readers may not know of."""
    known = (other for other in rule.pack.rules.values() if rule.secret or not other.secret)
    found = (other for other in known if rule.pack.find(other.name, rule) is other)
    return RuleNames(LinkTarget(str(each.name), str(each.name), fold(each.kind) == CONDITION) for each in found)


def _title_and_prose(text: str, rule: Rule, is_unnamed: bool) -> tuple[str, str]:
    """Join the lines that a page broke, and take off a first line that names the rule."""
    lines = [line.strip() for line in text.strip().split("\n")]
    title = lines[0].strip("#* ")
    is_short = len(title.split()) <= _MOST_WORDS_IN_A_TITLE and title.replace(" ", "").isalpha()
    is_above_text = len(lines) > 1 and not lines[1][:1].islower()
    can_be_its_name = title == rule.name or (is_unnamed and rule.pack.find(title) is None)
    if is_short and is_above_text and can_be_its_name:
        del lines[0]
    else:
        title = ""
    if any(line.startswith("|") for line in lines):  # a table's lines are its rows
        return title, "\n".join(lines)
    page = WrappedLines(lines)
    blocks = (block.strip().split("\n") for block in "\n".join(lines).split("\n\n") if block.strip())
    return title, paragraphs(*(line for block in blocks for line in page.unwrapped(block).split("\n")))


def _sentence(effect: Data) -> str:
    if isinstance(effect, dict):
        return f"{effect.get('sign', '')} {effect.get('text', '')}".strip()
    return str(effect)
