"""Fills in a Markdown page's fields and takes out its styles, as a plug-in or a site generator would."""

import re
from functools import partial

from cards.base.names import quoted
from cards.importers.records import JsonObject, strings_in
from cards.importers.secrets.keys import public_fields
from cards.importers.source import ImportSource
from cards.load.gm_labels import may_be_gm_label

# Dataview's `=this.level` and Meta Bind's `VIEW[{level}]`, and any other query or control of theirs.
_FIELD = re.compile(
    r"""`(?: =\ *this\.(?P<key>[\w.-]{1,80})\ *
    | (?:VIEW\[\{|INPUT\[[^`\n]{0,300}:)(?P<bound>[\w-]{1,80})\}?\](?:\[\w+\])?
    | (?:\$=|=[^`\n]{0,300}this\.|(?:VIEW|INPUT|BUTTON)\[)[^`\n]{0,1000} )`""",
    re.VERBOSE,
)
_CONTENTS = re.compile(r"(?m)^(?:[-*]|1\.) .{0,100}(?=\n *\{: ?toc ?\})")  # kramdown replaces this list with its own
_STYLES = re.compile(r"(?m)\{:(?:toc| ?[.#][^{}\n]{1,200})\}|(?<= )\{ ?[.#][A-Za-z][\w .#-]{0,200}\} *$")
_SITE_ADDRESS = re.compile(r"(?<=\]\()\{\{ *site\.\w+ *\}\}")


def with_fields_filled(text: str, keys: JsonObject, source: ImportSource) -> str:
    """Return a page with the values of its front matter where it shows them. Its lines stay where they are."""
    text = _STYLES.sub(lambda found: _in_place_of_styles(found[0], source), _CONTENTS.sub("", text))
    text = _SITE_ADDRESS.sub("", text)
    if not _FIELD.search(text):
        return text
    values = {key.casefold(): value for key, value in public_fields(keys, []).items()}
    values["file.name"] = source.path.stem

    def filled(field: re.Match[str], line: int) -> str:
        source.report.omitted.append(field[0])
        key = (field["key"] or field["bound"] or "").casefold()
        if key not in values:
            message = f"{quoted(field[0].strip('`'))} is worked out by a plug-in, and is left out."
            source.report.warning(source.at(line), f"{message} If it matters, type its value in the note.")
        return " ".join(", ".join(strings_in(values.get(key, ""))).split())

    lines = enumerate(text.split("\n"), 1)
    return "\n".join(_FIELD.sub(partial(filled, line=number), line) for number, line in lines)


def _in_place_of_styles(styles: str, source: ImportSource) -> str:
    """A class such as `{: .gm-only }` becomes a label, which holds for the heading or paragraph."""
    source.report.omitted.append(styles)
    return "(GM only)" if any(map(may_be_gm_label, re.findall(r"\.([\w-]+)", styles))) else ""
