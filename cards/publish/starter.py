"""Starts a project: a short file that builds as it is, and a schema for text editors."""

import json
import os
from pathlib import Path
from string import Template

from cards.base.problems import Place, fault
from cards.base.schema import json_schema
from cards.load.files import LAYOUTS, shown
from cards.load.locate import PROJECT_FILE, is_built_in, is_spreadsheet, pack_name
from cards.load.yaml_writer import write_flow
from cards.load.zip_paths import zip_holding
from cards.publish.job import checked_job
from cards.publish.record import path_from
from cards.publish.saving import save
from cards.rules.format import PACK

SCHEMA_FILE = "rulecards.schema.json"


def start_project(folder: Path, base: Path | None) -> list[Path]:
    """Writes a project, as house rules for `base` if that is given. Nothing is overwritten."""
    project, schema = folder / PROJECT_FILE, folder / SCHEMA_FILE
    if os.path.lexists(project):
        raise fault(Place(shown(project)), "A project is here already, and is left as it is. Choose another folder.")
    slots = {"schema": SCHEMA_FILE}
    starter = "new-rules.txt"
    if base:
        slots |= _house_rule_slots(folder, base)
        starter = "spreadsheet.txt" if is_spreadsheet(base) else "house-rules.txt"
    template = LAYOUTS / "starters" / starter
    files = {project: Template(template.read_text("utf-8")).substitute(slots).encode()}
    if not os.path.lexists(schema):
        files[schema] = json.dumps(json_schema(PACK), indent=1).encode() + b"\n"
    save(files)
    return list(files)


def _house_rule_slots(folder: Path, base: Path) -> dict[str, str]:
    """How the template names the pack that it extends, and a rule to use as an example."""
    rules = list(checked_job(base, {}).loaded.pack.rules.values())
    with_values = [rule for rule in rules if rule.tree.get("values")]
    example = (with_values or rules)[0].key
    holder = zip_holding(base)
    name = pack_name(base) if is_built_in(base) else path_from(folder.resolve(), holder.file if holder else base)
    return {"base": write_flow(name), "rule": json.dumps(example, ensure_ascii=False), "key": write_flow(example)}
