"""Words the importers' messages for the dialog, which has fields where the command has flags."""

import re

from cards.base.problems import Problem
from cards.editor.faults import described

_FOR_THE_DIALOG = {
    r'delete its "secret: true"': "untick “Secret”",
    r"make each title a heading.*": "split it at their titles.",
    r"put what they are in a title above them.*": "give them another kind.",
    r"This is a pack already.*": 'This is a rule file, but it has no "rules:" to add.',
    r"If it is rolled, put its die.*": "If it is rolled, tick that.",
    r'Find one with "rulecards icons WORD"': "Pick one once the rule is added",
    r'Save it beside the pack, and give it as "art:"': "Once the rule is added, drop the picture on it",
    r"it is not in this file's folder": "it was not imported with the file",
    r"Leave out --format": "Pick “a guess” under “Read as”",
    r"import with --format ([\w-]+)": r"pick \1 under “Read as”",
    r"^--pages: ": "",
    r"with --pages": "under “Pages”",
    r"--pages ([0-9])": r"\1",
}
_FOR_A_SPREADSHEET = {
    r"use --name-column": "say under “Columns” which holds the names",
    r"(?:with )?--\w+-column": "under “Columns”",
}
_FLAG = re.compile(r"--(?:\w+-column|format|pages)\b")
_CLAUSE_WITH_A_FLAG = re.compile(rf',? or [^.,"]*{_FLAG.pattern}[^.]*')
_BETWEEN_SENTENCES = re.compile(r"(?<=\.) (?=[A-Z])")


def reworded(problem: Problem, is_spreadsheet: bool = False) -> str:
    """Return a problem's message. Advice that cannot be followed in the dialog is left out."""
    message: str = described(problem)["message"]
    for pattern, words in (_FOR_THE_DIALOG | (_FOR_A_SPREADSHEET if is_spreadsheet else {})).items():
        message = re.sub(pattern, words, message)
    cause, *remedies = _BETWEEN_SENTENCES.split(_CLAUSE_WITH_A_FLAG.sub("", message))
    return " ".join([cause, *(remedy for remedy in remedies if not _FLAG.search(remedy))])
