"""The credits of packages from PyPI and npm, read from their own files and from packages.yaml."""

import json
import re
from collections.abc import Iterator, Mapping
from email import message_from_string
from email.message import Message
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

from web.credits.credit import Credit, NoLicenceError, read_facts

_FACTS = "web/credits/packages.yaml"
_LICENCE_FILE = re.compile(r"dist-info/licenses/|(^|/)(LICEN[CS]E|COPYING|NOTICE)[^/]*$")
_ENCODINGS = ["utf_8", "cp1252"]  # FreeType's licence is in the second
_COPYLEFT = re.compile(r"GPL|MPL|EPL|EUPL|CDDL|General Public|Mozilla Public|Eclipse Public")
_COMMENT = re.compile(r"(?m)(?:^#.*\n)+|^/\*(?s:.*?)\*/")
_GRANT = re.compile(r"(?i)permission (is hereby|to use)|redistribution and use|licensed under the apache")


def python_credit(name: str, files: Mapping[str, bytes]) -> Credit:
    """Return the credit of a Python package, given the files of it that the site carries."""
    facts = read_facts("packages.yaml")["python"].get(name, {})
    described = next(data for path, data in files.items() if path.endswith("dist-info/METADATA"))
    metadata = message_from_string(described.decode())
    texts = _licence_files(files)
    if not texts and "licence" not in facts:
        raise NoLicenceError(f'{name} comes with no licence text. Find out its "licence", and add it to {_FACTS}.')
    is_compiled = any(path.endswith(".so") for path in files)
    if is_compiled and "includes" not in facts:
        raise NoLicenceError(f'{name} has compiled code. Find out what it "includes", and add that to {_FACTS}.')
    terms = _terms(metadata)
    is_copyleft = _COPYLEFT.search(f"{terms} {facts.get('licence', '')}")
    if is_copyleft and is_compiled:
        raise NoLicenceError(f"{name} is copyleft, and the site has no source for its compiled code.")
    return _credit(facts | {"name": metadata["Name"], "version": metadata["Version"]})._replace(
        terms=terms,
        texts=(*texts, *_notices(files)),
        source=tuple(sorted(files.items())) if is_copyleft else (),
    )


def npm_credit(folder: Path, files: Mapping[str, bytes], source: Mapping[str, bytes]) -> Credit:
    """Return the credit of the package in `folder`, given the files of it that the site carries, and their source."""
    package = json.loads((folder / "package.json").read_bytes())
    name, version = package["name"], package["version"]
    facts = read_facts("packages.yaml")["npm"].get(name, {})
    if (facts.get("version"), facts.get("licence")) != (version, package["license"]):
        raise NoLicenceError(f"{name} {version} is not in {_FACTS}. See what it includes, and add it there.")
    beside = {path.name: path.read_bytes() for path in folder.glob("LICENSE*")}
    return _credit(facts | {"name": name})._replace(
        texts=(*_licence_files(beside), *_notices(files)),
        source=tuple(sorted(source.items())) if _COPYLEFT.search(facts["licence"]) else (),
    )


def _credit(facts: dict[str, Any]) -> Credit:
    return Credit(**facts)._replace(includes=tuple(map(_credit, facts.get("includes", ()))))


def _terms(metadata: Message) -> str:
    """Return the name of a package's licence, from the most exact of the three places where it may be."""
    classifiers = [each for each in metadata.get_all("Classifier", []) if each.startswith("License ::")]
    classified = ", ".join(each.rpartition(" :: ")[2] for each in classifiers)
    return metadata["License-Expression"] or classified or metadata.get("License", "").partition("\n")[0]


def _licence_files(files: Mapping[str, bytes]) -> list[tuple[str, str]]:
    """Return each licence once, though a package may hold it twice."""
    names: dict[bytes, str] = {}
    for path, data in sorted(files.items()):
        if _LICENCE_FILE.search(path) and data.strip():
            names.setdefault(data, re.sub(r".*dist-info/(licenses/)?", "", path))
    return [
        (name, str(from_bytes(data, threshold=1.0, cp_isolation=_ENCODINGS).best())) for data, name in names.items()
    ]


def _notices(files: Mapping[str, bytes]) -> Iterator[tuple[str, str]]:
    """Yield the comments in source files that grant a licence of their own, since bytecode has no comments."""
    for path, data in sorted(files.items()):
        if path.endswith((".py", ".js")):
            for comment in _COMMENT.findall(data.decode(errors="replace")):
                if _GRANT.search(comment):
                    yield path, comment
