"""The rule format: every key that a pack may hold."""

from cards.base import limits
from cards.base.print_keys import PRINT
from cards.base.schema import Count, Flag, ListOf, MapOf, Record, Words
from cards.rules.effects import FOOTNOTES, OMIT, SHEET_ONLY
from cards.rules.game import BACK, COLOR, GAME, ICON
from cards.rules.hand_format import HAND
from cards.rules.inputs import INPUTS
from cards.rules.layout_format import LAYOUT_NAME, LAYOUTS_BY_NAME, PIECES
from cards.rules.parts import PARTS
from cards.rules.sheet_format import SHEET
from cards.rules.text_keys import INHERITS, SAYS

_RULINGS = ListOf("Where the source was silent or at odds with itself, and what was chosen.", Words("", "gm"))

RULE = Record(
    "",
    "rule",
    {
        **SAYS,
        "footnotes": FOOTNOTES,
        "sheet only": SHEET_ONLY,
        "omit": OMIT,
        "name": Words("The printed name, if not the key."),
        "beside name": Words("Symbols or a few words to print after the name, such as what it costs.", "prose"),
        "kind": Words("Any word. It picks the colour, icon and back."),
        "subtitle": Words("The line under the name, if not the kind."),
        "copies": Count("How many cards. 0 keeps it to the sheets.", 0, limits.COPIES),
        "secret": Flag("The whole rule is for the game master alone."),
        "house rule": Flag("Mark a new rule as a house rule on its card."),
        "like": Words("A rule to build on.", "link"),
        "icon": ICON,
        "color": COLOR,
        "art": Words("A picture for the card, from the pack's folder.", "file"),
        "back": BACK,
        "layout": LAYOUT_NAME,
        "inputs": INPUTS,
        **{part.key: part.schema for part in PARTS},
        "uses": ListOf("What it is used for, besides the recipes and supplies that name it.", Words("", "prose")),
        "examples": ListOf(
            "Cases that the checker runs.",
            Record(
                "",
                "worked example",
                {
                    "given": MapOf("Inputs and rolls.", Words()),
                    "expect": MapOf("Names or formulas, each with what it must come to.", Words(), same=str),
                    "odds": MapOf(
                        "Results or conditions, each with its chance: 1/6, 17% or about 20%.", Words(), same=str
                    ),
                },
            ),
        ),
        "rulings": _RULINGS,
        **INHERITS,
    },
    short="text",
)
PACK = Record(
    "",
    "pack",
    {
        "title": Words("The title, printed in each card's footer."),
        "rules": MapOf("The rules, by name.", RULE),
        "format": Count("The version of the rule format.", 1, 1),
        "credit": Words("Whose game this is, printed at the end of each sheet."),
        "author": Words("Who wrote this pack. It prints with the credit."),
        "version": Words("Which version of the pack this is. It prints with the credit."),
        "license": Words("The terms on which it may be passed on. They print with the credit."),
        "credit in deck": Flag("End the deck with a card for the credit, as some licences demand."),
        "extends": ListOf("The packs that these house rules are laid over: built-in names or paths.", Words()),
        "use": MapOf("Single rules from other packs, with whatever they depend on.", ListOf("", Words()), same=str),
        "remove": ListOf('Inherited rules to drop; or hands, as "hands.NAME".', Words()),
        "only": ListOf("The inherited rules to keep, in order, if not all.", Words()),
        "hide old figures": ListOf("Rules whose house-rule notes do not tell players what a figure was.", Words()),
        "partial": Flag("Some rules were left out, so one that combines stacks may find none."),
        "own game": Flag("It is a game built on the one that it extends, so its changes are not house rules."),
        "reword": MapOf("In a game of its own: words of inherited sentences, each with its term.", Words(), same=str),
        "rolls": Words("How the game rolls: the name of a ready-made ladder and way of testing, such as d20."),
        **GAME,
        "sheets": MapOf("The reference sheets, screens and cheat sheets, by file name.", SHEET),
        "hands": MapOf("The cards of each player, by the player's name.", HAND),
        "layouts": LAYOUTS_BY_NAME,
        "pieces": PIECES,
        "rulings": _RULINGS,
        "language": Words("A language code such as de, which turns on hyphenation."),
        "labels": MapOf("Translations of the labels that rulecards prints.", Words()),
        "print": Record(
            "Print settings. Flags override them.", "print setting", {k: Words(v) for k, v in PRINT.items()}
        ),
    },
)
