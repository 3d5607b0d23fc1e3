"""Which hyphenation dictionaries the site carries, and their licences."""

import re
from collections.abc import Mapping

from web.credits.credit import Credit, NoLicenceError, read_facts

_FOLDER = "pyphen/dictionaries/"


def without_unlicensed_dictionaries(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return pyphen's files with only those dictionaries that have a known licence other than the GPL."""
    allowed = set()
    for code, facts in read_facts("dictionaries.yaml").items():
        allowed |= {_dictionary(code), _notice_file(code, facts)}
    return {name: data for name, data in files.items() if name in allowed or not _is_data(name)}


def dictionary_credits(files: Mapping[str, bytes]) -> list[Credit]:
    """Return the credit of each dictionary among pyphen's files."""
    known = {_dictionary(code): (code, facts) for code, facts in read_facts("dictionaries.yaml").items()}
    credits = []
    for name in (name for name in files if name.endswith(".dic")):
        if name not in known:
            raise NoLicenceError(f"{name} is not in web/credits/dictionaries.yaml.")
        code, facts = known[name]
        notice = _notice(files, code, facts)
        if facts["says"] not in notice:
            raise NoLicenceError(
                f'The notice of {name} no longer says "{facts["says"]}". '
                "Read it, and mend or remove its line in web/credits/dictionaries.yaml."
            )
        texts = ((_notice_file(code, facts).removeprefix(_FOLDER), notice),)
        credits.append(Credit(facts["name"], licence=facts.get("licence", ""), texts=texts))
    return sorted(credits)


def _is_data(name: str) -> bool:
    return name.startswith(_FOLDER) and not name.endswith(".py")


def _dictionary(code: str) -> str:
    return f"{_FOLDER}hyph_{code}.dic"


def _notice_file(code: str, facts: Mapping[str, str]) -> str:
    return f"{_FOLDER}README_hyph_{facts['readme']}.txt" if "readme" in facts else _dictionary(code)


def _notice(files: Mapping[str, bytes], code: str, facts: Mapping[str, str]) -> str:
    data = files.get(_notice_file(code, facts), b"")
    if "readme" in facts:
        return data.decode(facts.get("encoding", "utf-8"))
    encoding = data.split()[0].decode()  # a dictionary's first line names it
    comments = re.search(r"(?m)(?:^[%#].*\n+)+", data.decode(encoding))
    return comments[0] if comments else ""
