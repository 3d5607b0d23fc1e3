"""How a test is written."""

from cards.base.schema import Flag, MapOf, Record, Words
from cards.rules.text_keys import BORROWS, INHERITS, SAYS, SENTENCE

TEST = Record(
    "A test, and what each outcome does.",
    "test",
    {
        "skill": Words("What is tested."),
        "stat": Flag("If false, no hand sets its skill, as when someone else makes the test."),
        "difficulty": Words('A step of the ladder, a number, a formula, "automatic" or "varies".', "value"),
        **SENTENCE,
        "by": Words("Which of the pack's ways of testing applies, if not the first."),
        "roll": Words("Its dice, if not those of its way of testing.", "formula"),
        "label": Words("How its dice print, if not as rulecards words them."),
        "outcomes": MapOf("What each outcome does.", Record("", "test's outcome", SAYS | INHERITS, short="text")),
        **BORROWS,
    },
)
