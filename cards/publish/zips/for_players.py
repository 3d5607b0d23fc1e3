"""The players' zip: each pack and theme written anew from its public keys, and tried against the players' edition."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from cards.base import limits
from cards.base.names import first_names, fold, quoted
from cards.base.nodes import Map, Text, texts_in, without
from cards.base.problems import Place, UsageError, fault
from cards.base.schema import records_in
from cards.compose.revision import COPY_OF, picture_digest
from cards.compose.sheet_plans import kept_from_players
from cards.exporters.files import ExportedFiles
from cards.load.locate import PROJECT_FILE, ROWS_ENDING, is_built_in, is_spreadsheet, locate
from cards.load.pack import Loaded
from cards.load.unpacking import on_disk
from cards.load.yaml_writer import write_yaml
from cards.publish.documents import Documents
from cards.publish.job import Job, check_job, checked
from cards.publish.zips.bare_files import bare_file
from cards.publish.zips.players_view import PlayersView
from cards.publish.zips.public_keys import PublicKeys
from cards.publish.zips.trial import on_trial
from cards.rules.format import PACK
from cards.rules.model import Rule
from cards.style import pictures
from cards.style.fonts import families
from cards.style.stylesheets import files_loaded_by
from cards.style.theme import theme_files

_KEYS = {key for record in records_in(PACK) for key in record.fields}
_COPIED = (*pictures.ENDINGS, *families.ENDINGS)
_MOST_ROUNDS = 2 * limits.CHAIN  # each frees at least one more link of a chain of values
_PRIVATE_SHEET = "game-master"
_LEFT_OUT = (
    "A players' zip has no rulings, examples, comments, record or sheets for the game master, and no file that "
    "public rules do not use."
)
_OTHERWISE = "Use --edition gm, or send players the PDFs or the page for phones."


def players_files(documents: Documents) -> ExportedFiles:
    """Write the files, each by its path within the project. Raises RulesError unless they prove right."""
    job, view = documents.job, PlayersView(documents)
    if not view.edition.rules:
        raise UsageError("This edition has no rules to export. Try --edition gm.")
    _refuse_idle_combine(view.edition.rules)
    untold = [rule.id for rule in view.edition.rules if not view.is_told_old_figures(rule)]
    files, differing = _tried_files(view, untold, [])
    if differing:  # a secret keeps their old figures from players, and it is no longer there to do so
        files, differing = _tried_files(view, [*untold, *differing], differing)

    said = [_LEFT_OUT]
    if differing:
        names = first_names([job.loaded.pack.rules[rule_id].name for rule_id in differing])
        said.append(f"The zip lacks what house rules replaced, so it marks these cards a little otherwise: {names}.")
    return ExportedFiles(files, tuple(said))


def _tried_files(view: PlayersView, untold: Collection[str], to_hide: list[str]) -> tuple[dict[str, bytes], list[str]]:
    """Return the files, and the ids of the rules whose house-rule notes differ.

    What is left out leaves other things unused, or naming nothing. So the files are filtered until they stay the same.
    """
    job = view.documents.job
    original = PublicKeys(job.loaded, view, (), untold)
    files = _Writer(job, original).files(_added_keys(view, to_hide, has_other_rules=False))
    known = {problem.message for problem in job.problems}
    has_other_rules = False
    for _ in range(_MOST_ROUNDS):
        with on_trial(job.name, files) as trial:
            rules = trial.loaded.pack.rules
            has_other_rules = has_other_rules or list(rules) != [rule.id for rule in view.edition.rules]
            added = _added_keys(view, to_hide, has_other_rules)
            if has_other_rules and "only" not in trial.loaded.written.tree and added["only"]:
                files = _Writer(job, original).files(added)
                continue
            problems, _ = check_job(trial, sound=set(rules.values()))
            faulty: set[Place] = {problem.place for problem in problems if problem.message not in known}
            filtered = _Writer(trial, PublicKeys(trial.loaded, view, faulty, untold)).files(added)
            if filtered == files:
                result = PlayersView(Documents(checked(trial)))
                _refuse_differences(view, result)
                _refuse_secrets(trial, original)
                return files, [key for key, notes in view.notes.items() if result.notes.get(key) != notes]
            files = filtered
    raise UsageError(f"This pack's secrets are too entangled with its public rules to be taken out. {_OTHERWISE}")


def _added_keys(view: PlayersView, to_hide: list[str], has_other_rules: bool) -> dict[str, Any]:
    """Return the keys that do what the secrets did for the players' edition, and name none of them."""
    loaded = view.documents.job.loaded
    names = {rule.id: draft.full_name if "/" in rule.id else draft.key for rule, draft in loaded.drafts.items()}
    inherited = [rule.id for rule in view.edition.rules if loaded.drafts[rule].origin != loaded.path]
    kept_back = [names[rule.id] for rule in kept_from_players(view.edition)]
    has_own_sheets = any("sheets" in each.written.tree for each in loaded.ancestry if _is_written(each, loaded))
    return {
        "only": [names[rule_id] for rule_id in inherited] if has_other_rules else [],
        "hide old figures": [*loaded.written.tree.get("hide old figures", ()), *map(names.get, to_hide)],
        "sheets": {_PRIVATE_SHEET: {"for": "gm", "rules": kept_back}} if kept_back and has_own_sheets else {},
    }


def _is_written(pack: Loaded, top: Loaded) -> bool:
    return pack is top or not is_built_in(pack.path)


def _refuse_idle_combine(rules: list[Rule]) -> None:
    for rule in rules:
        if "combine" in rule.tree and not any("stacks" in each.tree for each in rules):
            cause = f'{quoted(rule.name)} has nothing to combine for players, since every rule with "stacks" is secret.'
            raise fault(rule.tree["combine"].place, f"{cause} Make it secret too, or one of those public.")


def _refuse_differences(view: PlayersView, result: PlayersView) -> None:
    for name in view.printed | result.printed:
        if view.printed.get(name) != result.printed.get(name):
            raise UsageError(f"Without the secrets, {name} would not be as players have it now. {_OTHERWISE}")


def _refuse_secrets(trial: Job, original: PublicKeys) -> None:
    trees = [each.written.tree for each in trial.loaded.ancestry if not is_built_in(each.path)]
    for text in texts_in([without(tree, ("layouts", "labels", "print")) for tree in trees]):
        is_ours = text in _KEYS or text.role in ("icon", "color", "file")
        if text.role == "gm" or (not is_ours and original.is_secret(text)):
            raise UsageError(f"{quoted(text)} would give a secret away. Reword it in your rules. {_OTHERWISE}")


class _Writer:
    """Writes one file for each pack and theme. No file keeps a name that players could not read before."""

    def __init__(self, job: Job, public: PublicKeys) -> None:
        self.job, self.public = job, public
        self._needed = {file.resolve() for file in job.pictures}
        self._files: dict[str, bytes] = {}
        self._packs = [each for each in job.loaded.ancestry if _is_written(each, job.loaded)]
        self._names = {job.loaded.path: PROJECT_FILE}
        keys = (key for pack in self._packs for key in pack.written.tree.get("rules", ()))
        named_in_keys = {fold(key.partition("/")[0]) for key in keys if "/" in key}
        for number, pack in enumerate(self._packs[1:], 1):
            ending = ROWS_ENDING if is_spreadsheet(pack.path) else ".yaml"
            is_free = f"{pack.pack.name}{ending}".casefold() not in map(str.casefold, self._names.values())
            is_known = public.view.mentions(pack.pack.name) or fold(pack.pack.name) in named_in_keys
            self._names[pack.path] = f"{pack.pack.name if is_free and is_known else f'base-{number}'}{ending}"

    def files(self, added: dict[str, Any]) -> dict[str, bytes]:
        """Return all the files. `added` are further keys for the pack itself."""
        for pack in sorted(self._packs, key=lambda pack: len(pack.ancestry)):  # each after its bases
            keys = self.public.of_pack(pack)
            if "extends" in keys:
                keys["extends"] = [self._base(name) for name in keys["extends"]]
            if "use" in keys:
                keys["use"] = {self._base(name): rules for name, rules in keys["use"].items()}
            if "theme" in keys.get("print", ()):
                keys["print"] = Map(without(keys["print"], ["theme"]) | self._theme(keys["print"]["theme"]))
            if pack is self.job.loaded:
                sheets = keys.get("sheets", {}) | added["sheets"]
                keys |= {key: item for key, item in (added | {"sheets": sheets}).items() if item}
            self._files[self._names[pack.path]] = write_yaml(self._plain(keys, "")).encode()
        return self._files

    def _base(self, name: Text) -> str:
        path = locate(name, Path(name.path))
        return self._names.get(path, path.name)

    def _theme(self, name: Text) -> dict[str, str]:
        """Write the theme, if it is the one in force, and return the key that names it."""
        if name is not self.job.loaded.pack.tree["print"]["theme"]:
            return {}
        path = str(name)
        for number, written in enumerate(theme_files(self.job.theme), 1):
            keys = Map(without(written, ("kinds", "layouts")) | self.public.of_look(written))
            if number > 1:
                keys["extends"] = path.removeprefix("themes/")
            if keys.get("css"):
                keys["css"] = self._css(_file_named(keys["css"]), f"css-{number}")
            path = f"themes/theme-{number}.yaml"
            self._files[path] = write_yaml(self._plain(keys, "themes/")).encode()
        return {"theme": path}

    def _css(self, file: Path, folder: str) -> str:
        """What CSS loads keeps its name, by which it is found."""
        for each in (file, *files_loaded_by(file)):
            name = "style.css" if each == file else each.relative_to(file.parent).as_posix()
            self._files[f"themes/{folder}/{name}"] = bare_file(each, self.public.is_secret)
        return f"{folder}/style.css"

    def _plain(self, node: Any, folder: str) -> Any:
        """Return a node in the form that it was written in, and copy the files that it names into `folder`."""
        if isinstance(node, Text):
            may_be_file = node.role in ("icon", "file") or (node.role == "plain" and node.lower().endswith(_COPIED))
            file = _file_named(node) if may_be_file else None
            return self._copied(file, folder) if file and file in self._needed else node
        if isinstance(node, list):
            return [self._plain(item, folder) for item in node]
        if not isinstance(node, dict):
            return node
        plain = {key: self._plain(item, folder) for key, item in node.items()}
        if not (plain and getattr(node, "bare", False)):
            return plain
        if all(map(str.isdigit, plain)):
            return list(plain.values())
        return next(iter(plain.values())) if len(plain) == 1 else plain

    def _copied(self, file: Path, folder: str) -> str:
        digest = picture_digest(str(file)).split()[-1]
        name = f"files/{COPY_OF}{digest}{file.suffix.lower()}"
        if folder + name not in self._files:
            self._files[folder + name] = bare_file(file, self.public.is_secret)
        return name


def _file_named(name: Text) -> Path:
    return Path(name.path or on_disk(Path(name.place.file)).parent / name.replace("\\", "/")).resolve()
