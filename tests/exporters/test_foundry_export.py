"""Tables written for Foundry, and read back."""

import json
import shutil
import subprocess
from html import escape

import pytest

import cards
from cards.compose.edition import Edition
from cards.exporters.foundry import export, roll_tables
from cards.load.pack import load_pack
from tests.exporters.foundry_model import last_rows, shown
from tests.importers.importing import SHARED, Result, imported, needs_shared

MARSH = r"""
rules:
  Dazed:
    text: You lose your next action.
  Bog Mishaps:
    text: Roll when someone strays.
    gm: The ferryman watches.
    values:
      peril: 1d6+1
    table:
      roll: 2d6
      rows:
        <=3, 5: Lost <b>boot</b> & \[\[1d4]] @UUID[x] **toes**
        4:
          reroll: true
        6-7:
          name: Leeches
          text: |
            Suffer {peril} and become [[Dazed]].

            - Salt helps
              1. a little
          gm: They carry a fever.
        8+:
          name: Sinkhole
          table:
            roll: d4
            rows:
              odd: Knee deep
              even: Over your head
  Drowned King:
    secret: true
    table:
      roll: d66
      rows:
        11-66: He wakes.
"""


def edition_of(tmp_path, text, edition="players"):
    path = tmp_path / "pack.yaml"
    path.write_text(text, "utf-8")
    return Edition(load_pack(path).pack, gm=edition == "gm")


def exported(tmp_path, text, edition="players"):
    return export(edition_of(tmp_path, text, edition)).files


def tables_in(files):
    """The roll tables, by id."""
    tables = [json.loads(data) for name, data in files.items() if name.endswith(".json") and "/" not in name]
    return {table["_id"]: table for table in tables}


def page_of(files, stem):
    (page,) = json.loads(files[f"journals/{stem}.json"])["pages"]
    return page["text"]["content"]


def test_each_table_is_a_file_with_closed_ranges_and_settled_values(tmp_path):
    files = exported(tmp_path, MARSH)
    assert [name for name in files if "/" not in name] == [
        "bog-mishaps.json",
        "bog-mishaps-sinkhole.json",
        "import-all.js",
    ]
    outer, inner = tables_in(files).values()
    assert (outer["formula"], inner["formula"]) == ("2d6", "1d4")
    assert [row["range"] for row in outer["results"]] == [[2, 3], [4, 4], [5, 5], [6, 7], [8, 12], [8, 12]]
    assert [row["text"] for row in inner["results"]] == ["Knee deep", "Over your head"] * 2
    assert outer["results"][3]["description"].startswith("<p>Suffer 1d6+1 and become <strong>Dazed</strong>.</p><ul>")
    assert "&lt;b&gt;" in outer["results"][0]["text"]


def test_players_get_nothing_secret(tmp_path):
    for_players, for_gm = (b"".join(exported(tmp_path, MARSH, edition).values()) for edition in ("players", "gm"))
    for secret in (b"ferryman", b"fever", b"Drowned", b"He wakes"):
        assert secret in for_gm and secret not in for_players


def test_the_game_masters_notes_are_in_a_journal_and_never_in_what_goes_to_chat(tmp_path):
    files = exported(tmp_path, MARSH, "gm")
    tables = json.dumps(tables_in(files))
    assert "ferryman" not in tables and "fever" not in tables
    public, _, secret = page_of(files, "bog-mishaps").partition('<section class="secret">')
    assert public == page_of(exported(tmp_path, MARSH), "bog-mishaps")
    assert "The ferryman watches." in secret and "Leeches" in secret and "They carry a fever." in secret
    assert "Sinkhole" not in secret, "rows without a note are not repeated"


def test_inner_tables_and_rolling_again_give_in_foundry_the_odds_that_we_print(tmp_path):
    text = """
rules:
  Road:
    table:
      roll: 2d4
      rows:
        2-3: Mud
        4: {reroll: true}
        5-6: {name: Camp, table: {roll: d6, rows: {1: Empty, 2-4: Friends, 5-6: {reroll: true}}}}
        7-8: {like: Beasts}
  Beasts:
    table: {roll: d4, rows: {1: Bear, 2-4: Wolves}}
"""
    tables = tables_in(exported(tmp_path, text))
    ours = cards.odds(tmp_path / "pack.yaml", "Road").results["result"]
    beasts = ours.pop("Beasts")
    road = next(iter(tables.values()))
    assert last_rows(tables, road) == pytest.approx(ours | {"Bear": beasts / 4, "Wolves": beasts * 3 / 4})
    (again,) = (row for row in road["results"] if row.get("drawn"))
    assert again["documentId"] == road["_id"], "it must still roll again after the table is reset"
    ids = [row["_id"] for table in tables.values() for row in table["results"]]
    assert len(set(ids)) == len(ids)


def test_a_row_that_rolls_twice_more_draws_twice_from_its_own_table(tmp_path):
    text = "rules:\n  T:\n    table: {roll: d6, rows: {1-5: Coin, 6: {roll more: 2}}}"
    table = json.loads(exported(tmp_path, text)["t.json"])
    words, *links = (row for row in table["results"] if row["range"] == [6, 6])
    assert words["description"] == "Roll 2 more times"
    assert [link["documentId"] for link in links] == [table["_id"]] * 2
    assert links[0]["_id"] != links[1]["_id"]


def test_dice_that_a_card_draws_are_counted_in_words(tmp_path):
    text = """
dice:
  gloom die: {faces: {blank: 6}, color: black}
rules:
  Dark:
    text: Add 3 {gloom die}.
    inputs: {light: [none]}
    table: {by: light, rows: {none: {text: "Add 2 {gloom die}."}}}
"""
    page = page_of(exported(tmp_path, text), "dark")
    assert "Add 3 × gloom die." in page and "Add 2 × gloom die." in page


def test_a_lookup_table_becomes_a_journal_page_with_its_secrets_apart(tmp_path):
    text = """
rules:
  Swimming:
    text: Test each minute.
    inputs: {water: [calm, rough]}
    table: {by: water, rows: {calm: {text: No risk.}, rough: {text: "You tire <fast>.", gm: Eels wait.}}}
"""
    public = page_of(exported(tmp_path, text), "swimming")
    assert "Test each minute." in public and "You tire &lt;fast&gt;.</td>" in public and "Eels" not in public
    before, _, secret = page_of(exported(tmp_path, text, "gm"), "swimming").partition('<section class="secret">')
    assert before == public and "rough" in secret and secret.endswith("Eels wait.</em></td></tr></table></section>")


def test_a_rows_effects_ending_and_footnotes_are_exported(tmp_path):
    text = """
footnotes: {ours: Our own ruling}
rules:
  T:
    table:
      roll: d2
      rows:
        1-2: {name: Stuck, effects: {Slow: {sign: "-1", text: "to move.[^ours]"}}, facts: {Depth: 3}, ends: Climb out.}
"""
    (row,) = json.loads(exported(tmp_path, text)["t.json"])["results"]
    for words in ("-1 to move.*", "<strong>Depth:</strong> 3", "Climb out.", "Our own ruling"):
        assert words in row["description"].replace("−", "-")


def test_text_that_looks_like_a_roll_a_link_or_html_stays_text_in_foundry(tmp_path):
    typed = "[[1d4]] [[[/r d6]]] @UUID[x] &Reference[prone] <b>R&D</b> &amp; & co"
    markup = typed.replace("[", r"\[")
    inner = {"roll": "d2", "rows": {"1-2": markup}}
    rule = {"text": markup, "table": {"roll": "d2", "rows": {"1": "Plain", "2": {"name": typed, "table": inner}}}}
    outer, _ = tables_in(exported(tmp_path, json.dumps({"rules": {"T": rule}}))).values()
    _, row, link = outer["results"]
    assert shown(outer["description"]) == shown(escape(row["name"])) == typed
    assert shown(row["text"]).startswith(typed)
    # Version 12 shows a link's text as HTML. Version 13 copies it over the name, which is plain.
    assert shown(link["text"]) == shown(escape(link["text"])) == f"T: {typed}"


WORLD = """
const world = new Map(["Folder", "RollTable", "JournalEntry"].map((type) => [type, new Map()]));
for (const stored of world.values()) {
  const add = (data, id) => {
    if (stored.has(id)) throw new Error("This id is taken.");
    const document = { ...structuredClone(data), _id: id, _stats: { time: Math.random() } };
    stored.set(id, { ...document, id, toObject() { return JSON.parse(JSON.stringify(this)); } });
    return stored.get(id);
  };
  stored.find = (test) => [...stored.values()].find(test);
  stored.filter = (test) => [...stored.values()].filter(test);
  stored.documentClass = {
    create: async (data, { keepId } = {}) => add(data, keepId ? data._id : data.type),
    deleteDocuments: async (ids) => ids.forEach((id) => stored.delete(id)),
    createDocuments: async (all, { keepId } = {}) => all.map((each) => add(each, keepId ? each._id : `${stored.size}`)),
    updateDocuments: async (all) => all.forEach(({ _id, flags, ...others }) => {
      Object.assign(stored.get(_id).flags.rulecards, flags?.rulecards);
      Object.assign(stored.get(_id), others);
    }),
  };
}
globalThis.game = { folders: world.get("Folder"), collections: world };
const server = { dirs: [], files: [], isPrivate: false, warnings: [] };
globalThis.ui = { notifications: { info() {}, warn: (text) => server.warnings.push(text) } };
const picker = {
  browse: async () => server,
  createDirectory: async (_, folder) => server.dirs.push(folder),
  configurePath: async (_, folder, options) => (server.isPrivate = options.private),
  upload: async (_, folder, file) => ({ path: server.files[server.files.push(`${folder}/${file.name}`) - 1] }),
};
const { version, ...form } = JSON.parse(process.argv[2]);
globalThis.document = { querySelector: () => form };
const DialogV2 = { prompt: async ({ render, ok }) => (render(), ok.callback()) };
globalThis.foundry = { applications: { api: { DialogV2 }, apps: {} } };
if (version === 12) globalThis.FilePicker = picker;
else foundry.applications.apps.FilePicker = { implementation: picker };
const macro = new (async () => {}).constructor(require("fs").readFileSync(0, "utf8"));
const firstTable = () => [...world.get("RollTable").values()][0];
macro()
  .then(() => eval(process.argv[1]))
  .then(macro)
  .then(macro)
  .then(() => console.log(JSON.stringify([...[...world.values()].map((each) => [...each.values()]), server])));
"""
needs_node = pytest.mark.skipif(not shutil.which("node"), reason="needs Node")


def after_the_macro(files, edit="0", chosen=(), share=False, version=14):
    """Foundry's folders, tables, journal entries and files, once the macro has run, then `edit`, then it twice more."""
    form = json.dumps({"files": [{"name": name} for name in chosen], "checked": share, "version": version})
    command = ["node", "-e", WORLD, edit, form]
    ran = subprocess.run(command, input=files["import-all.js"], capture_output=True, check=True)
    return json.loads(ran.stdout)


@needs_node
def test_the_macro_imports_everything_with_its_ids_and_can_be_run_again(tmp_path):
    title = '`); throw "${1}" // </script>'
    credit = "Ours. */\nthrow 1;\u2028throw 2;"
    files = exported(tmp_path, f"title: {json.dumps(title)}\ncredit: {json.dumps(credit)}\n{MARSH}", "gm")
    folders, tables, journals, _ = after_the_macro(files)
    assert [(folder["name"], folder.get("folder")) for folder in folders] == [
        (title, None),
        (title, None),
        ("Rule", "JournalEntry"),
        ("Table", "JournalEntry"),
    ]
    for table, written in zip(tables, tables_in(files).values(), strict=True):
        assert table | written == table | {"flags": written["flags"], "folder": "RollTable"}
    names = {folder["id"]: folder["name"] for folder in folders}
    assert [(journal["name"], names[journal["folder"]], journal["ownership"]) for journal in journals] == [
        ("Dazed", "Rule", {"default": 0}),
        ("Bog Mishaps", "Table", {"default": 0}),
        ("Drowned King", "Table", {"default": 0}),
    ]


@needs_node
def test_the_macro_keeps_a_private_copy_of_a_table_that_was_edited_in_foundry(tmp_path):
    files = exported(tmp_path, MARSH)
    edit = 'firstTable().results[0].description = "Mine"; firstTable().ownership = { default: 2 }'
    _, (copy, *tables), _, _ = after_the_macro(files, edit)
    assert [table["results"] for table in tables] == [table["results"] for table in tables_in(files).values()]
    assert (copy["name"], copy["results"][0]["description"]) == ("Bog Mishaps (edited)", "Mine")
    assert copy["ownership"] == {"default": 0}


def test_a_table_comes_back_from_foundry_as_it_went(tmp_path):
    files = exported(tmp_path, MARSH, "gm")
    back = imported(tmp_path, "back.json", files["bog-mishaps.json"])
    boot = r"Lost <b>boot</b> & \[\[1d4]] @UUID[x] **toes**"
    leeches = "Suffer 1d6+1 and become **Dazed**.\n\n- Salt helps\n  1. a little"
    assert back.table[1] == {
        "2-3": boot,
        "4": {"reroll": "true"},
        "5": boot,
        "6-7": {"name": "Leeches", "text": leeches},
        "8-12": {"name": "Sinkhole", "text": "**Bog Mishaps: Sinkhole** (roll d4)"},
    }
    assert imported(tmp_path, "back.json", files["drowned-king.json"]).table == ("d66", {"11-66": "He wakes."})
    assert '"Bog Mishaps: Sinkhole", whose rows are in another file' in back.said


def test_a_prize_that_is_called_reroll_comes_back_from_foundry_as_a_prize(tmp_path):
    files = exported(tmp_path, "rules:\n  Prize:\n    table: [Gold, {name: Reroll, reroll: false}]")
    back = imported(tmp_path, "back.json", files["prize.json"])
    assert back.table == ("d2", {"1": "Gold", "2": {"reroll": "false", "text": "Reroll"}})
    assert exported(tmp_path, back.yaml)["prize.json"] == files["prize.json"]


@pytest.mark.parametrize(
    ("roll", "formula"),
    [("W6 + bonus", "1d6+2"), ("4d6kh3", "4d6kh3"), ("4dF", "4dF"), ("max(1, d6 - (d4 + 1))", "max(1,1d6-(1d4+1))")],
)
def test_dice_are_written_as_foundry_rolls_them(tmp_path, roll, formula):
    text = "rules:\n  T:\n    inputs:\n      bonus: 0-4\n"
    text += f"    table:\n      roll: {roll}\n      rows:\n        otherwise: x"
    assert json.loads(exported(tmp_path, text)["t.json"])["formula"] == formula


@pytest.mark.parametrize(
    "results",
    [
        [{"name": "Notes (Keeper)", "description": "zqx"}],
        [{"text": "zqx", "hidden": True}],
        [{"text": "Chest", "gmNotes": "<p>zqx</p>"}],
        [{"text": "Chest", "flags": {"gm-notes": {"notes": "zqx"}}}],
        [{"text": "Chest"}, {"name": "GM only", "description": "zqx"}],
        [{"text": "<p>Chest</p><h3>Referee's notes</h3><p>zqx</p>"}],
    ],
)
def test_what_a_row_from_foundry_keeps_for_the_game_master_does_not_go_back_to_players(tmp_path, results):
    rows = [{"range": [1, 1], "text": "Dust"}, *({"range": [2, 2]} | result for result in results)]
    back = imported(tmp_path, "table.json", json.dumps({"name": "Finds", "formula": "1d2", "results": rows}))
    assert not back.warnings
    for_players, for_gm = (b"".join(exported(tmp_path, back.yaml, edition).values()) for edition in ("players", "gm"))
    assert b"zqx" in for_gm and b"zqx" not in for_players


@needs_shared
@pytest.mark.parametrize("file", sorted((SHARED / "real" / "foundry").glob("*.json")), ids=lambda file: file.name)
def test_real_tables_keep_every_range_and_text_on_a_round_trip(tmp_path, file):
    first = Result(file)
    (table,) = roll_tables(edition_of(tmp_path, first.yaml))
    assert imported(tmp_path, "back.json", json.dumps(table)).yaml == first.yaml
