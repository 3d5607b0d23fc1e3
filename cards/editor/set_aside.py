"""Keeps the house rule of a removed rule or hand in its file, as comment lines, until that is put back."""

import re
import textwrap
from contextlib import suppress

from cards.base.names import fold, quoted
from cards.base.problems import RulesError, UsageError
from cards.editor.comments import SET_ASIDE
from cards.editor.rule_file import RuleFile
from cards.editor.yaml_data import KeyPath, as_dict, spelling, value_at, with_value

_HEADING = SET_ASIDE + " Kept while {} is removed:"
_BLOCK = re.compile(r"^#\| Kept while (.*) is removed:((?:\n#\|(?! Kept while ).*)*)", re.MULTILINE)


def with_house_rule_aside(file: RuleFile, path: KeyPath, name: str) -> RuleFile:
    """Return the file with one entry turned into comments. `name` is what stands under `remove`."""

    def as_comments(source: str) -> list[str]:
        return [_HEADING.format(name), *(SET_ASIDE + line for line in source.split("\n"))]

    change, _ = file.taking_out(path, as_comments)
    return RuleFile(file.path, change.after)


def with_house_rule_back(file: RuleFile, group: str, name: str) -> RuleFile:
    """Return the file with what was set aside for `name`, if anything, under the key `group` again."""
    block = next((each for each in _BLOCK.finditer(file.text) if fold(each[1]) == fold(name)), None)
    if block is None:
        return file
    source = block[2].replace(f"\n{SET_ASIDE}", "\n").removeprefix("\n")
    entry = as_dict(RuleFile(file.path, textwrap.dedent(source).encode()).data)
    if len(entry) != 1:
        raise UsageError(f"The lines in {file.name} that keep {quoted(name)} are damaged. Mend or delete them.")
    (key,) = entry
    path = (spelling(file.data, group), key)
    if value_at(file.data, path) is not None:
        raise UsageError(f"{file.name} now has another {quoted(key)}. Rename or delete that first.")
    wanted = with_value(file.data, path, entry[key])
    before, after = file.text[: block.start()], file.text[block.end() :]
    with suppress(RulesError):
        in_place = RuleFile(file.path, file.with_text(before + source + after).after)
        if in_place.data == wanted:
            return in_place
    rest = RuleFile(file.path, file.with_text(before + after.removeprefix("\n")).after)
    return RuleFile(file.path, rest.holding_as_typed(wanted, path, source).after)
