"""Two packs with the word "planted", or the figure 4711, in every place that players must not see."""

from tests.command import write

SECRETS = """
glossary: {plantedterm: Planted meaning.}
symbols:
  plantedsign: {icon: star, text: Planted legend.}
kinds:
  plantedkind: {name: Planted Kind}
rulings: [Planted ruling of the pack.]
footnotes: {ours: Planted footnote.}
dice:
  planted die: {color: teal, faces: {plantedsign: 6}}
layouts:
  plain: {size: poker, regions: [{show: name, at: [2, 2, 59, 10]}, {show: body, at: [2, 14, 59, 70]}]}
  masked: {extends: plain, regions: [{words: Planted words, at: [2, 84, 59, 4]}]}
pieces: {tokens: {kinds: [disease, plantedkind]}, tents: {kinds: [disease, plantedkind]}}
sheets:
  screen: {style: screen, kinds: [disease, plantedkind]}
  cheat-sheet: {for: players, kinds: [disease, plantedkind]}
  planted-sheet: {title: Planted Title, text: Planted intro., kinds: plantedkind}
  stores:
    chapters:
      - {title: Uses, index: Used for}
      - {title: Planted Chapter, rules: Planted Brew}
      - {title: Fevers, kinds: disease, table: [Text, Planted rank]}
hands:  # Planted comment.
  Mira:
    kinds: [disease, plantedkind]
    rules: [Planted King, Toll, Together, Bog, Hull, Climb]
    sort: [Planted rank, name]
    given: {coin: gold}
  Tom: {where: {Planted rank: 3}, rules: Kelp}
rules:
  Kelp: {text: Green., rulings: [Planted ruling.]}
  Tonic: {recipe: {needs: Kelp}}
  Fever:
    kind: disease
    values: {hidden: planted value}
    text: Hot.
    gm: See [[Planted King]], {hidden}.[^ours]
  Planted Pox: {kind: disease, secret: true, text: Planted., facts: {Planted rank: 3}}
  Planted Brew: {secret: true, recipe: {needs: Kelp, skill: Planted}}
  Planted King:
    secret: true
    kind: plantedkind
    subtitle: Planted
    layout: masked
    effects: {Planted effect: {sign: "2 {planted die}", text: "Planted phrase.[^ours]"}}
    ends: Planted ending.
    facts: {Planted: planted}
    text: Planted plantedterm {plantedsign}.
    sections: {Planted heading: planted}
    stacks: {penalties: {planted: -10}}
    table: {roll: d2, rows: {1: Planted, 2: {name: Planted row, text: Planted.}}}
  Planted Heir: {like: Planted King}
  Together: {text: The worst counts., combine: worst}
  Bog:
    table:
      roll: d2
      rows:
        1: {name: Boot, text: Lost., gm: Planted note.}
        2: {name: Hole, table: {roll: d2, rows: {1-2: {text: Deep., gm: Planted deeper.}}}}
  Hull:
    track: {steps: {Sound: {gm: Planted step.}, Sunk: }}
  Climb:
    test: {outcomes: {Success: Up., Failure: {text: Down., gm: Planted outcome.}}}
  Ferry: {kind: disease, layout: plain, effects: {Wet: You drip.}, ends: At dawn., gm: Planted ferryman.}
  Toll:
    inputs: {coin: [copper, gold]}
    gm: "{plantedprice}"
    table:
      by: coin
      rows:
        copper: {text: No., values: {plantedprice: planted}}
        gold: {text: Yes., values: {plantedprice: 2}}
"""
# All of this is public, until the house rules hide it.
BASE = """
title: Base
sheets:
  beasts: {kinds: beast, table: [Weakness, Text]}
rules:
  Old Oath: Sworn to the Planted ferryman.
  Planted Crown: Once known to all.
  Planted Exile: Once known too.
  Rumour: They speak of [[Planted Crown]].
  Count: {name: Planted Count, subtitle: Planted title, text: Pale., sections: {Planted lair: Planted crypt.}}
  Ghoul: {kind: beast, values: {bane: planted silver}, facts: {Weakness: "{bane}", Planted age: 9}, text: Hungry.}
  Troll: {kind: beast, facts: {Weakness: planted fire}, text: Big.}
  Vault: {facts: {Code: 4711}, text: It opens at 4711.}
  Safe: It holds 4711 coins.
  Curse: {effects: {Planted: Planted effect., Pain: It hurts.}, ends: Planted cure.}
  Omens:
    table:
      roll: d4
      rows: {1: Planted doom, 2: {name: Planted raven, text: Planted.}, 3: {name: Crow, text: Planted.}, 4: Rain}
  Mood: {track: {steps: {Calm: Planted calm., Planted rage: Planted., Spent: Done.}}}
"""
HOUSE_RULES = """
  Old Oath: {text: Sworn long ago., gm: Sworn to the Planted ferryman.}
  Planted Crown: {secret: true}
  Rumour: They speak of nothing.
  Count: {name: Stranger, subtitle: A guest, remove: [Planted lair]}
  Ghoul: {remove: [facts.Weakness, Planted age], gm: "Weakness: {bane}"}
  Troll: {facts: {Weakness: unknown}}
  Vault: {facts: {Code: 1000}, text: It opens at 1000., gm: The old code still works.}
  Safe: It holds 10 coins.
  Curse: {remove: [effects.Planted], ends: Nobody knows.}
  Omens: {table: {rows: {1-2: Fog, 3: {text: It caws.}}}}
  Mood: {track: {steps: {Calm: At ease.}, remove: [Planted rage]}}
  Notes: {text: For later., gm: The Planted Exile took the 4711 coins.}
"""


def write_planted(house_rules=True, word="lanted"):
    """Writes ours.yaml, and gives its path. With another `word`, every secret differs and nothing else does."""
    text = f"extends: base.yaml\nremove: [Planted Exile]{SECRETS}{HOUSE_RULES}" if house_rules else SECRETS
    write("base.yaml", BASE.replace("lanted", word))
    return write("ours.yaml", text.replace("lanted", word))
