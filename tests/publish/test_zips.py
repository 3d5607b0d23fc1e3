"""A pack as one file: written for the game master or for players, and read by every command."""

import json
import shutil
import stat
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

import cards
from cards.load.archives import write_zip
from cards.load.locate import locate
from cards.publish.opening import open_pack
from tests.command import done, run, words_in, write

CARDS = ("--only", "cards")
DAZED = "rules: {Dazed: You lose your next action.}"


def zipped(name, files, method=ZIP_DEFLATED):
    with ZipFile(name, "w", method) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return name


def files_in(name):
    with ZipFile(name) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def picture(name, color):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    properties = PngInfo()
    properties.add_text("Comment", "XYZZY")
    Image.new("RGB", (8, 8), color).save(name, pnginfo=properties, comment="XYZZY")


@pytest.fixture
def fen():
    """Everything that players may not see has XYZZY in it. The base and the spreadsheet lie outside the project."""
    write("xyzzy-gear.csv", "Name,Text,Cost,GM notes\nRope,Fifty feet.,2,XYZZY frays\nLamp,XYZZY is lit.,3,\n")
    write(
        "shelf/xyzzy.yaml",
        """
        title: Marsh
        author: Ann
        rules:
          Mire: {text: "You sink {depth} feet.", values: {depth: 2}, art: xyzzy.jpg, gm: XYZZY}
          Well: {text: It is XYZZY poison., sections: {XYZZY cure: Salt.}}
          XYZZY Boss: {text: He waits., kind: xyzzy}
          XYZZY Gone: He left.
        """,
    )
    picture("shelf/xyzzy.jpg", "green")
    write(
        "fen/rulecards.yaml",
        """
        # XYZZY
        extends: ["../shelf/xyzzy.yaml", ../xyzzy-gear.csv]
        remove: [XYZZY Gone]
        print: {theme: themes/xyzzy.yaml}
        rulings: [XYZZY]
        kinds: {xyzzy: {back: art/xyzzy-boss.png}}
        glossary: {XYZZY: A cult., Fog: It hides you.}
        footnotes: {a: XYZZY, b: By day.}
        rules:
          XYZZY Boss: {secret: true}
          XYZZY Minion: {like: XYZZY Boss, facts: {XYZZY weakness: salt, Player: Mira}, inputs: {xyzzy: {range: 1-3}}}
          Mire: {values: {depth: 3}}
          Well: {text: It is sweet., remove: [XYZZY cure], gm: XYZZY}
          Lamp: {text: It is dark., gm: XYZZY}
          Fog:
            kind: weather
            text: Fog rolls in.[^b]  # XYZZY
            art: art/xyzzy-fog.png
            icon: art/fog.svg
            facts: {Player: Mira}
            inputs: {xyzzy spies: {range: 1-2}}
            values: {xyzzy: 4, xyzzy lure: xyzzy + xyzzy spies}
            gm: "{xyzzy lure} [[XYZZY Boss]][^a]"
            rulings: [XYZZY]
            examples: [{expect: {xyzzy: 4}}]
          Doors:
            inputs: {door: {choices: [oak, iron]}}
            table:
              by: door
              rows:
                oak: {values: {force: 10, xyzzy: 1}, gm: "XYZZY {xyzzy}"}
                iron: {values: {force: 20, xyzzy: 2}}
        sheets:
          xyzzy: {for: gm, title: XYZZY, text: XYZZY, rules: [Doors, XYZZY Boss]}
          table-aid:
            for: players
            chapters:
              - {title: Weather, rules: [Fog, XYZZY Minion], table: [Player, XYZZY weakness]}
              - {title: XYZZY foes, text: XYZZY, kinds: [xyzzy]}
              - {title: Water, rules: [Well]}
        hands:
          Mira: {where: {Player: Mira}, rules: [Rope], sort: [XYZZY weakness], given: {xyzzy: 2}}
        pieces: {tokens: {rules: [Fog, XYZZY Boss]}}
        """,
    )
    write("fen/themes/xyzzy.yaml", "# XYZZY\ncolors: {ink: navy}\nkinds: {xyzzy: {color: red}}\ncss: xyzzy.css")
    write("fen/themes/xyzzy.css", "/* XYZZY */ h1 { color: navy /* XYZZY */ } .kind-xyzzy { color: red }")
    write(
        "fen/art/fog.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:i="urn:x" viewBox="0 0 9 9" i:name="XYZZY"><!-- XYZZY -->'
        '<desc>XYZZY</desc><path id="XYZZY" d="M1 1H8V8z"/></svg>',
    )
    write("fen/xyzzy.txt", "XYZZY")
    picture("fen/art/xyzzy-fog.png", "grey")
    picture("fen/art/xyzzy-boss.png", "red")


def test_the_players_zip_has_no_secret_and_gives_the_same_cards(fen):
    assert "Left out: 2 secret rules" in done("export", "zip", "fen")
    shared = "output/fen/zip/fen.zip"
    files = files_in(shared)
    assert [name for name, data in files.items() if b"xyzzy" in (name.encode() + data).lower()] == []
    assert sorted(Path(name).suffix for name in files if "/files/" in name) == [".jpg", ".png", ".svg"]
    done("check", "--strict", shared)
    done("build", "fen", *CARDS, "-o", "a")
    done("build", shared, *CARDS)
    assert Path(shared).exists()
    for name in ("cards.pdf", "hand-mira.pdf"):
        assert words_in(f"output/fen/{name}") == words_in(f"a/fen/{name}")


def test_words_that_players_read_nowhere_stay_behind_and_the_odds_stay_the_same():
    write(
        "fen.yaml",
        """
        glossary: {XYZZY: A cult.}
        ladder: {Easy: +20%}
        rules:
          Mire:
            effects: [You sink., XYZZY hears it., You are wet.]
            facts: {XYZZY depth: 7, Player: Mira, Cost: 2}
            omit: [effects.2, XYZZY depth, Player, Cost]
          Weather:
            text: Fog comes on {foggy}% of days.
            inputs: {luck: 1-3}
            values: {foggy: chance(row = "Fog") + luck}
            table: [Fog, XYZZY rain, XYZZY sun, Roll again]
            omit: table
          Fever:
            text: You burn.
            test: {skill: Grit, difficulty: varies, outcomes: {Success: XYZZY, Failure: XYZZY}}
            course: {each: day, ends: {XYZZY: {failures: 2, text: XYZZY}}}
            omit: [course, test]
          Luck: {text: XYZZY, secret: true}
          Rumour: {subtitle: Hearsay, text: XYZZY, omit: text}
          Ambush: {text: "It is a [[Troll]].", sections: {XYZZY: Salt.}, sheet only: XYZZY}
          Troll: {text: "[[XYZZY Lair]]", copies: 0}
          XYZZY Lair: {text: A cave., sheet only: all}
        sheets:
          foes: {for: gm, rules: [Ambush, Troll, XYZZY Lair]}
          prices: {rules: [Mire], table: [Cost]}
        hands: {Mira: {where: {Player: Mira}}}
        """,
    )
    assert "Wrote 6 rules" in done("export", "zip", "fen.yaml")
    shared = "output/fen/zip/fen.zip"
    written = files_in(shared)["fen/rulecards.yaml"].decode()
    assert "xyzzy" not in written.lower() and "Salt" not in written and "Cost: 2" in written
    assert done("odds", shared, "Weather").count("1/3") == 3


def test_the_key_of_a_rule_that_prints_under_another_name_stays_behind():
    write("base.yaml", "rules: {XYZZY: {track: {steps: [Sound, Sunk]}, values: {oars: 2}, text: '{oars} oars.'}}")
    write(
        "fen.yaml",
        """
        extends: base.yaml
        rules:
          XYZZY: {name: Boat}
          XYZZY Witch: {name: Boat (old), text: She waits.}
          Reef:
            text: "[[XYZZY Witch|She]] takes {xyzzy.oars} oars, and {sunk}% sink."
            values: {sunk: chance(XYZZY step = "Sunk")}
            moves: {XYZZY: {down: 1}}
        hands: {Mira: {rules: [XYZZY Witch]}}
        """,
    )
    done("export", "zip", "fen.yaml")
    assert b"xyzzy" not in b"".join(files_in("output/fen/zip/fen.zip").values()).lower()
    assert cards.list_rules("output/fen/zip/fen.zip") == ["Boat", "Boat (old)", "Reef"]


def test_the_game_masters_zip_holds_what_lies_outside_and_its_record_is_read(fen):
    done("build", "fen", *CARDS, "-o", "a")
    done("printed", "fen", "-o", "a")
    done("export", "zip", "fen", "--edition", "gm")
    Path("friend").mkdir()
    shutil.move("output/fen/zip-gm/fen.zip", "friend/gift.zip")
    for source in ("fen", "shelf"):
        shutil.rmtree(source)
    Path("xyzzy-gear.csv").unlink()

    assert "Nothing has changed since the deck recorded in" in done("reprint", "friend/gift.zip")
    done("build", "friend/gift.zip", *CARDS, "-o", "b")
    assert Path("b/fen/cards.pdf").read_bytes() == Path("a/fen/cards.pdf").read_bytes()
    done("printed", "friend/gift.zip")
    assert json.loads(Path("friend/gift.printed.json").read_bytes())["print"]["theme"] == "gift.zip/themes/xyzzy.yaml"
    assert "Nothing has changed" in done("reprint", "friend/gift.zip")


def test_the_game_masters_zip_is_what_the_site_writes():
    files = {"rulecards.yaml": f"# mine\r\n{DAZED}".encode(), "notes/plot.txt": b"\xff"}
    for name, data in (files | {".git/HEAD": b"", "output/old.pdf": b""}).items():
        Path("fen", name).parent.mkdir(parents=True, exist_ok=True)
        Path("fen", name).write_bytes(data)
    assert '".git" and "output"' in done("export", "zip", "fen", "--edition", "gm")
    assert Path("output/fen/zip-gm/fen.zip").read_bytes() == write_zip("fen", files)


def test_a_pack_of_one_file_leaves_its_neighbours_and_takes_the_zip_that_it_extends():
    zipped("friend.zip", {"rules.yaml": DAZED})
    write("diary.yaml", "rules: {Plot: Mine.}")
    write("mine.yaml", "extends: friend.zip\nrules: {Wet: You drip.}")
    done("export", "zip", "mine.yaml", "--edition", "gm")
    assert list(files_in("output/mine/zip-gm/mine.zip")) == ["mine/friend.zip", "mine/mine.yaml"]
    assert cards.list_rules("output/mine/zip-gm/mine.zip") == ["Dazed", "Wet"]


def test_a_built_in_rule_that_is_made_secret_is_neither_named_nor_printed():
    write("mine.yaml", "extends: crushing\nrules: {Crushing Criticals: {secret: true}, Wet: You drip.}")
    done("export", "zip", "mine.yaml")
    assert b"Criticals" not in files_in("output/mine/zip/mine.zip")["mine/rulecards.yaml"]
    assert cards.list_rules("output/mine/zip/mine.zip") == ["Wet"]
    assert "Criticals" not in done("diff", "output/mine/zip/mine.zip")


def test_a_public_rule_that_combines_only_secret_stacks_goes_to_players():
    write("fen.yaml", "rules:\n  Dread: {secret: true, stacks: {penalties: {all: -1}}}\n  Many: {combine: worst}")
    done("export", "zip", "fen.yaml")
    assert "1 rule and 0 cases exercised, no faults" in done("check", "output/fen/zip/fen.zip")


def test_a_players_zip_goes_when_something_becomes_secret():
    write("fen.yaml", "rules: {Dazed: You reel., Wet: You drip.}")
    done("export", "zip", "fen.yaml")
    write("fen.yaml", "rules: {Dazed: You reel., Wet: {text: You drip., secret: true}}")
    done("build", "fen.yaml", *CARDS)
    assert not Path("output/fen/zip/fen.zip").exists()


def test_a_replaced_zip_is_read_anew_and_messages_name_it():
    zipped("friend.zip", {"Fen\\rules.yaml": DAZED, "__MACOSX/Fen/._rules.yaml": "\0"})
    done("build", "friend.zip", *CARDS)
    zipped("friend.zip", {"Fen/rules.yaml": "rules: {Dazed: You reel.}"})
    done("build", "friend.zip", *CARDS)
    assert "You reel." in words_in("output/Fen/cards.pdf")
    zipped("friend.zip", {"rules.yaml": "rules:\n  Dazed:\n    txet: a"})
    assert f"{Path('friend.zip/rules.yaml')}:3:5: error" in run("check", "friend.zip").said
    assert "never changes a zip" in run("edit", "friend.zip").said


@pytest.mark.parametrize(
    "keys",
    [
        "extends: ../mine.yaml",
        "extends: HERE/mine.yaml",
        "extends: HERE/mine.csv",
        "use: {HERE/mine.yaml: [Dazed]}",
        "print: {theme: HERE/theme}",
        "kinds: {rule: {icon: HERE/theme}}",
        "kinds: {rule: {back: ../../a.png}}",
        "layouts: {a: {extends: standard, regions: [{show: name, at: [1, 1, 9, 9], font: HERE/a.ttf}]}}",
    ],
)
def test_a_zip_reads_nothing_outside_itself(keys, here):
    write("mine.yaml", DAZED)
    write("mine.csv", "Name,Text\nRope,Long.\n")
    write("theme", "frame: line")
    zipped("friend.zip", {"rules.yaml": keys.replace("HERE", here.as_posix()) + "\nrules: {Wet: You drip.}"})
    status, said = run("check", "friend.zip")
    assert status == 1 and "lies outside" in said


def test_a_record_in_a_zip_names_no_theme_outside_it(here):
    write("theme.yaml", "frame: line")
    record = {"format": 2, "print": {"theme": str(here / "theme.yaml")}}
    zipped("friend.zip", {"rules.yaml": DAZED, "printed.json": json.dumps(record)})
    assert "lies outside" in run("reprint", "friend.zip").said


def test_links_bombs_and_names_that_lead_out_are_refused(monkeypatch):
    link = ZipInfo("more.yaml")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert "holds links" in run("check", zipped("a.zip", {"a.yaml": DAZED, link: "../mine.yaml"})).said
    for name in ("../b.yaml", "/b.yaml", "C:/b.yaml", "a\\..\\..\\b.yaml"):
        assert "outside itself" in run("check", zipped("a.zip", {"a.yaml": DAZED, name: ""})).said
    assert "is damaged" in run("check", zipped("a.zip", {"a.yaml": DAZED}, ZIP_BZIP2)).said
    honest = Path(zipped("a.zip", {"a.yaml": " " * 70_000})).read_bytes()
    Path("a.zip").write_bytes(honest.replace((70_000).to_bytes(4, "little"), (9).to_bytes(4, "little")))
    assert "is damaged" in run("check", "a.zip").said

    monkeypatch.setattr("cards.base.limits.PROJECT_BYTES", 3000)
    inner = zipped(BytesIO(), {"a.yaml": DAZED + " " * 2000}).getvalue()
    zipped("a.zip", {"a.yaml": "extends: [b.zip, c.zip]", "b.zip": inner, "c.zip": inner})
    assert '"a.zip" is over the limit' in run("check", "a.zip").said


def test_each_pack_keeps_its_own_author_version_and_licence():
    write("base.yaml", f"title: Fen\nauthor: Ann\nversion: 1.10\nlicence: CC BY 4.0\ncredit: After Bo.\n{DAZED}")
    write("mine.yaml", "extends: base\ntitle: Mine\nauthor: Cy\nlabels: {'By {author}': 'Von {author}'}")
    credit = "Fen · Version 1.10 · Von Ann · License: CC BY 4.0. After Bo.\nMine · Von Cy."
    assert open_pack(locate("mine.yaml")).pack.tree["credit"] == credit
    done("build", "mine.yaml", "--engine", "reportlab")
    assert credit.replace("\n", " ") in words_in("output/mine/players.pdf")
    assert "Von Cy" not in words_in("output/mine/cards.pdf")
