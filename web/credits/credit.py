"""One entry on the page of credits."""

from pathlib import Path
from typing import Any, NamedTuple

import yaml


class NoLicenceError(Exception):
    """The site would carry something whose licence we cannot show."""


class Credit(NamedTuple):
    """Something that the site carries, and the terms on which it does."""

    name: str
    version: str = ""
    by: str = ""
    about: str = ""
    licence: str = ""  # an SPDX identifier, whose standard text the page shows
    terms: str = ""  # what the package calls its licence
    texts: tuple[tuple[str, str], ...] = ()  # its own licences and notices, each after its file's name
    includes: tuple["Credit", ...] = ()
    source: tuple[tuple[str, bytes], ...] = ()  # if it is copyleft: its files, for the site to serve
    whole_source: str = ""  # the address of source that the site cannot serve


def read_facts(name: str) -> Any:
    """Return one of the YAML files beside this one, with every value as text."""
    return yaml.load(Path(__file__).with_name(name).read_bytes(), yaml.BaseLoader)
