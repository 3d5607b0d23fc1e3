"""Words the importers' messages for the dialog, which has fields where the command has flags."""

import re

from cards.base.problems import Problem
from cards.editor.faults import described

_FOR_THE_DIALOG = {
    r'give it "secret: false"': "untick “Secret”",
    r"make each title a heading.*|split it in the pack\.": "use “Split…”.",
    r"This is a pack already.*": 'This is a rule file, but it has no "rules:" to add.',
    r"If it is rolled, put its die.*": "If it is rolled, tick that.",
    r'give another kind in a title, such as "Spells"': "change “Kind”",
    r'Find one with "rulecards icons WORD"': "Pick one once the rule is added",
    r'Save it beside the pack, and give it as "art:"': "Once the rule is added, drop the picture on it",
    r"it is not in this file's folder": "it was not imported with the file",
    r"Leave out --format": "Pick “a guess” under “Read as”",
    r"(?:(?<=mport )|(?<=mport it ))with --format ([\w-]+)": r"as \1, under “Read as”",
    r"^--pages: ": "",
    r"with --pages": "under “Pages”",
    r"--pages (?=[0-9])": "",
}
_FOR_A_SPREADSHEET = {
    r"(?:use|import with) --\w+-column": "use “Columns”",
    r"(?:with )?--\w+-column": "under “Columns”",
}
_FLAG = re.compile(r"--(?:\w+-column|format|pages|force)\b")
_BETWEEN_SENTENCES = re.compile(r"(?<=\.) (?=[A-Z])")


def reworded(problem: Problem, has_columns: bool = False) -> str:
    """Return a problem's message. Advice that cannot be followed in the dialog is left out."""
    message: str = described(problem)["message"]
    for pattern, words in (_FOR_THE_DIALOG | (_FOR_A_SPREADSHEET if has_columns else {})).items():
        message = re.sub(pattern, words, message)
    cause, *remedies = _BETWEEN_SENTENCES.split(message)
    return " ".join([cause, *(remedy for remedy in remedies if not _FLAG.search(remedy))])
