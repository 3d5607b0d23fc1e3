"""A house rule that was written against a released game still takes effect on today's."""

import json
from collections import defaultdict
from functools import cache
from itertools import count

import pytest

from cards.base.names import fold
from cards.compose.blocks import lines_in, plain
from cards.compose.edition import Edition
from cards.compose.sheet_plans import column_text
from cards.load.locate import built_in_packs
from cards.load.pack import load_pack
from cards.load.yaml_file import read_yaml
from cards.publish.documents import Documents
from cards.publish.job import checked_job, load_job
from cards.rules.references import references
from cards.sheet.pdf import sheet_pdf
from cards.upgrade.layer_edit import at
from tests.command import ROOT, done, run, words_in, write
from tests.compose.reading import entries, said
from tests.sheet.reading import texts

RELEASES = [ROOT / "tests/frozen/release-1/packs", ROOT / "tests/frozen/release-2/packs"]
GAMES = sorted(name for name, path in built_in_packs().items() if (path / "former-names.toml").exists())


@cache
def released_rules(game):
    """Each rule as each release wrote it, with all that it takes from a rule that it is like."""
    found = defaultdict(list)
    for release in RELEASES:
        files = [read_yaml(file, []) for file in (release / game).glob("*.yaml")]
        written = {name: rule for file in files for name, rule in file.get("rules", {}).items()}
        for name, rule in written.items():
            while isinstance(rule, dict):
                found[name].append(rule)
                rule = None if "remove" in rule else written.get(rule.get("like"))
    return found


def names_in(node, above=()):
    """Yields the path of the text, the ending, and each fact, section and effect of a rule and its rows."""
    yield from ((*above, key) for key in ("text", "ends") if key in node)
    yield from ((*above, key, name) for key in ("facts", "sections", "effects") for name in node.get(key, ()))
    rows = at(node, ("table", "rows"))
    for key, row in rows.items() if isinstance(rows, dict) else ():
        if isinstance(row, dict):
            yield from names_in(row, (*above, "table", "rows", key))


def turns_of(game):
    """Each turn has at most one name of a rule or a row, so that one file can try them all."""
    turns = defaultdict(list)
    for rule, nodes in released_rules(game).items():
        positions = defaultdict(count)
        for path in dict.fromkeys(path for node in nodes for path in names_in(node)):
            holder = path[: -1 if path[-1] in ("text", "ends") else -2]
            turns[len(holder), next(positions[holder])].append((rule, holder, path[len(holder) :]))
    return turns.values()


def house_ruled(game, settings, file):
    rules = {}
    for path, value in settings:
        node = rules
        for key in path[:-1]:
            node = node.setdefault(key, {})
        node[path[-1]] = value
    file.write_text(json.dumps({"extends": game, "rules": rules}, ensure_ascii=False), "utf-8")
    return load_pack(file)


def printed(edition, rule):
    entries = edition.composed(edition.pack.find(rule)).entries
    return " ".join(plain(line) for entry in entries for block in entry.blocks for line in lines_in(block))


@pytest.mark.parametrize("game", GAMES)
def test_words_under_each_released_name_print_on_the_card(game, tmp_path):
    lost, tried = [], 0
    for turn in turns_of(game):
        words = {name: f"Ours{serial}x" for serial, name in enumerate(turn)}
        settings = [((rule, *holder, *path), words[rule, holder, path]) for rule, holder, path in turn]
        loaded = house_ruled(game, settings, tmp_path / "ours.yaml")
        assert not loaded.problems.failed, loaded.problems
        edition = Edition(loaded.pack, gm=False)
        lost += [name for name in turn if words[name] not in printed(edition, name[0])]
        tried += len(turn)
    assert lost == []
    assert tried > len(released_rules(game))


@pytest.mark.parametrize("game", GAMES)
def test_a_house_rule_can_still_remove_each_released_name(game, tmp_path):
    """Models and the rules that are like them take turns, since only one of them can remove what they share."""
    models = {rule.get("like") for nodes in released_rules(game).values() for rule in nodes}
    for turn in turns_of(game):
        for is_model in (True, False):
            names = [each for each in turn if (each[0] in models) is is_model]
            settings = [((rule, *holder, "remove"), [".".join(path)]) for rule, holder, path in names]
            problems = house_ruled(game, settings, tmp_path / "ours.yaml").problems if names else []
            assert [problem for problem in problems if problem.severity == "error"] == []


@cache
def as_it_stands(game):
    return entries(f"extends: {game}")


def changed(game, rule, house_rule):
    """Gives the lines that a house rule takes off a card, those that it adds, and what `check` says."""
    before = said(as_it_stands(game)[rule])
    file = write("ours.yaml", f"extends: {game}\nrules:\n  {rule}: {house_rule}")
    message = done("check", file)
    (entry,) = [entry for entry in Documents(load_job(file.resolve(), {})).deck().entries if entry.name == rule]
    after = said(entry)
    return [line for line in before if line not in after], [line for line in after if line not in before], message


@pytest.mark.parametrize(
    ("rule", "house_rule", "old", "new"),
    [
        ("Ablaze", "{facts: {damage a round: 2d10}}", "1d10", "2d10"),
        ("Poisoned", "{facts: {Wound per stack: '-2'}}", "1 Wound per", "2 Wounds per"),
        ("Prone", "{sections: {At 0 Wounds: You lie still.}}", "only crawl", "At 0 Wounds: You lie still."),
        ("Blinded", "{effects: {Easy target: {text: to hit you.}}}", "+10 per stack", "+10 to hit you."),
        ("Fatigued", "{effects: {Weary: per stack to everything.}}", "all tests", "−10 per stack to everything."),
        ("Prone", "{effects: {Hampered: {sign: '-30'}}}", "−20", "Take −30"),
        ("Broken", "{text: You cower., effects: {Flight: {icon: run-fast, from: text}}}", "run away", "You cower."),
        ("Multiple Conditions", "{sections: {The same one again: It stacks.}}", "same condition", "It stacks."),
        ("Entangled", "{text: You can use half your Move.}", "cannot use", "You can use half your Move."),
    ],
)
def test_a_stored_house_rule_changes_the_sentence_that_took_the_place_of_its_name(rule, house_rule, old, new):
    gone, added, message = changed("wfrp4", rule, house_rule)
    assert old in gone[0] and new in added[0]
    assert len([line for line in gone if line[0] != "*"]) == len(added) and "warning" not in message


def test_a_text_that_rewords_nothing_is_added_and_a_warning_names_the_sentence_that_it_may_mean():
    gone, added, message = changed("wfrp4", "Entangled", "{text: The vines have thorns.}")
    assert (gone, added) == ([], ["The vines have thorns."])
    assert "ours.yaml:3:" in message and "warning" in message and "effects.Held" in message


def test_an_effect_that_the_old_editor_moved_keeps_its_words():
    moved = "{remove: [effects.Frozen], effects: {Frozen: {icon: cancel, text: You freeze., from: [text]}}}"
    gone, added, message = changed("wfrp4", "Surprised", moved)
    assert "no Action" in gone[0] and added == ["You freeze."] and "no faults" in message


def test_a_stored_outcome_prints_and_a_warning_names_the_sentence_beside_it():
    _, added, message = changed("wfrp4", "Stunned", "{test: {outcomes: {Success: Remove all stacks.}}}")
    assert added == ["Success: Remove all stacks."] and "This prints beside" in message


def test_a_condition_that_no_longer_leads_to_another_does_not_say_so():
    gone, added, _ = changed("wfrp4", "Stunned", "{stacks: {remove: then}}")
    assert "Fatigued" in gone[0] and gone[0].startswith(added[0]) and "nothing" not in added[0]


def test_another_language_alone_is_no_house_rule():
    assert "Nothing has changed" in run("diff", write("ours.yaml", "extends: wfrp4\nlanguage: de")).said


def test_removing_a_released_name_takes_its_sentence_away():
    gone, added, _ = changed("wfrp4", "Surprised", "{remove: [facts.to hit you in melee]}")
    assert added == [] and ["+20" in line for line in gone] == [True]


@pytest.mark.parametrize("game", GAMES)
def test_no_new_link_stops_a_house_rule_from_removing_a_released_rule(game, tmp_path):
    def links_in(pack):
        links = set()
        for rule in pack.rules.values():
            others = (pack.find(each.rule, rule) for each in references(rule.tree) if each.rule)
            links |= {(rule.id, other.id) for other in others if other and other is not rule}
        return links

    released, today = load_pack(RELEASES[-1] / game).pack, load_pack(built_in_packs()[game]).pack
    for reader, needed in sorted(links_in(today) - links_in(released)):
        if needed in released.rules:
            file = write(tmp_path / "ours.yaml", f"extends: {game}\nremove: [{today.rules[needed].key}]")
            rule = load_pack(file).pack.rules.get(reader)
            assert rule is None or needed not in [fold(each.rule) for each in references(rule.tree)], (reader, needed)
    for rule in released.rules.values():
        assert rule.sources.keys() <= today.rules[rule.id].sources.keys(), rule.name


@pytest.mark.parametrize("key", ["omit", "show"])
def test_a_stored_sheet_that_names_what_a_rule_has_lost_prints_the_rule_whole(key):
    def sheet(name):
        chapter = f"{{rules: [Bleeding], {key}: [{name}]}}"
        return write("ours.yaml", f"extends: wfrp4\nsheets:\n  cuts:\n    chapters:\n      - {chapter}")

    assert "None of these rules has" in run("check", sheet("Infektion")).said
    for command in (["check"], ["build", "--only", "sheets", "--engine", "reportlab"]):
        said = done(*command, sheet("Infection"))
        assert said.count('warning: These rules no longer have "Infection"') == 1 and "ours.yaml:5:" in said
    words = words_in("output/ours/cuts.pdf")
    assert "Festering" in words and "Wound" in words


@pytest.mark.parametrize("game", [game for game in GAMES if game != "crushing"])  # its words are all in rows
def test_a_stored_sheet_can_still_omit_each_released_name(game):
    chapters = [
        {"title": rule, "rules": [rule], "omit": names}
        for rule, nodes in released_rules(game).items()
        if (names := [path[1] for path in names_in(nodes[-1]) if len(path) == 2])
    ]
    file = write("ours.yaml", json.dumps({"extends": game, "sheets": {"ours": {"chapters": chapters}}}))
    (sheet,) = [each for each in Documents(load_job(file, {})).sheets() if each.name == "ours"]
    assert chapters and {chapter["title"] for chapter in chapters} <= {chapter.title for chapter in sheet.chapters}


@pytest.mark.parametrize("game", GAMES)
def test_each_released_column_is_still_filled_unless_a_warning_can_name_it(game):
    released = Edition(load_pack(RELEASES[-1] / game).pack, gm=False)
    today = Edition(load_pack(write("ours.yaml", f"extends: {game}")).pack, gm=False)
    empty = []
    for old in released.rules:
        rule = today.pack.rules[old.id]
        columns = [name for name in released.composed(old, on_sheet=True).fields if column_text(released, old, name)]
        lost = [name for name in columns if not column_text(today, rule, name)]
        empty += [(old.id, name) for name in lost if fold(name) not in rule.former_names]
    assert empty == []


RELEASED_COLUMNS = {
    "zweihander": [("Grey Plague", "Course", "until cured"), ("Folkbane", "Resist", "pass a Toughness test")],
    "srd5": [
        ("Death Saves", "Course, each turn", "Awake on Natural 20. Stable after 3 passes. Dead after 3"),
        ("Pale Tincture", "Course", "7 saves, or when magic cures it"),
    ],
    "wfrp4": [("Blinded", "sight tests, per stack", "−10")],
}


@pytest.mark.parametrize(("game", "columns"), RELEASED_COLUMNS.items(), ids=RELEASED_COLUMNS)
def test_a_stored_sheet_gathers_rules_by_a_released_column(game, columns):
    chapters = [{"rules": [rule], "table": [column]} for rule, column, _ in columns]
    sheets = {f"ours-{number}": {"chapters": [chapter]} for number, chapter in enumerate(chapters)}
    job = checked_job(write("ours.yaml", json.dumps({"extends": game, "sheets": sheets})), {})
    documents = Documents(job)
    composed = {sheet.name: sheet for sheet in documents.sheets()}
    assert not job.problems and not documents.warnings
    for name, (_, _, words) in zip(sheets, columns, strict=True):
        pdf = sheet_pdf(composed[name], job.theme, "a4", "reportlab")
        assert not pdf.warnings and words in " ".join(" ".join(texts(pdf.data)).split())
