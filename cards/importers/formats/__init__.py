"""One module a format, each with `fits` and `read`. To add a format, write its module and list it here."""

from importlib import import_module
from types import ModuleType

from cards.base.names import fold, quoted, suggest
from cards.base.problems import UsageError

# Each format's module, then the other names that --format takes. The first that fits a file reads it.
_MODULES_AND_ALIASES = {
    "pdf": ("pdf",),
    "xlsx": ("xlsx", "excel"),
    "ods": ("ods",),
    "docx": ("docx", "word"),
    "foundry": ("foundry", "foundry-vtt"),
    "datasworn": ("datasworn",),
    "rpg-cards": ("rpg_cards",),
    "open5e": ("open5e",),
    "5etools": ("five_e_tools",),
    "json": ("json_list", "conditions-json"),
    "roll20": ("roll20",),
    "homebrewery": ("homebrewery", "gm-binder"),
    "html": ("web_page",),
    "mediawiki": ("mediawiki",),
    "dokuwiki": ("dokuwiki",),
    "csv": ("csv_file", "tsv"),
    "markdown": ("markdown", "md", "obsidian"),
    "text": ("plain_text", "txt"),
}
FORMATS = tuple(_MODULES_AND_ALIASES)


def format_module(format: str) -> ModuleType:
    """Return the module that reads a format."""
    return import_module(f"{__name__}.{_MODULES_AND_ALIASES[format][0]}")


def format_named(wanted: str) -> str:
    """Return the format that a user means by a name."""
    for name, (_, *aliases) in _MODULES_AND_ALIASES.items():
        if fold(wanted) in map(fold, (name, *aliases)):
            return name
    raise UsageError(f"There is no format {quoted(wanted)}. {suggest(wanted, FORMATS)}")
