"""The keys of a player's hand."""

from cards.base.schema import Flag, ListOf, MapOf, Record, Words
from cards.rules.game import BACK

HAND = Record(
    "",
    "hand",
    {
        "kinds": ListOf("Every rule of these kinds.", Words()),
        "where": MapOf("Only the rules that have each of these facts, with one of its values.", ListOf("", Words())),
        "rules": ListOf("Further rules, by name.", Words()),
        "sort": ListOf('The facts to sort by, or "name" or "kind".', Words()),
        "given": MapOf("The character's figures, each by the name of its input.", Words()),
        "back": BACK,
        "remove": ListOf("Inherited keys or figures to drop.", Words()),
        "replace": Flag("Inherit nothing of a hand of the same name."),
    },
    listed="rules",
)
