"""The players' zip: each pack and theme written anew from its public keys, and tried against the players' edition."""

from pathlib import Path
from typing import Any

from cards.base import limits
from cards.base.names import first_names, fold, quoted
from cards.base.nodes import Map, Text, texts_in, without
from cards.base.problems import UsageError
from cards.compose.revision import COPY_OF, picture_digest
from cards.exporters.files import ExportedFiles
from cards.load.locate import PROJECT_FILE, ROWS_ENDING, is_built_in, is_spreadsheet, locate
from cards.load.unpacking import on_disk
from cards.load.yaml_writer import write_yaml
from cards.publish.documents import Documents
from cards.publish.job import Job, check_job, checked
from cards.publish.zips.bare_files import bare_file
from cards.publish.zips.players_view import PlayersView, words_in
from cards.publish.zips.public_keys import PublicKeys
from cards.publish.zips.rule_keys import new_keys, with_keys
from cards.publish.zips.trial import on_trial
from cards.publish.zips.unprinted import KEYS
from cards.rules.model import Rule
from cards.style import pictures
from cards.style.fonts import families
from cards.style.stylesheets import files_loaded_by
from cards.style.theme import theme_files

_COPIED = (*pictures.ENDINGS, *families.ENDINGS)
_MOST_ROUNDS = 2 * limits.CHAIN  # each frees at least one more link of a chain of values
_LEFT_OUT = (
    "A players' zip has no rulings, examples, comments, record or sheets for the game master, no words that "
    "players can read nowhere, and no file that public rules do not use."
)
_OTHERWISE = "Use --edition gm, or send players the PDFs or the page for phones."


def players_files(documents: Documents) -> ExportedFiles:
    """Write the files, each by its path within the project. Raises RulesError unless they prove right."""
    view = PlayersView(documents)
    if not view.rules:
        raise UsageError("This edition has no rules to export. Try --edition gm.")
    files, differing = _tried_files(view, [])
    if differing:  # a secret keeps their old figures from players, and it is no longer there to do so
        files, differing = _tried_files(view, differing)

    said = [_LEFT_OUT]
    if differing:
        names = first_names([rule.name for rule in differing])
        said.append(f"The zip lacks what house rules replaced, so it marks these cards a little otherwise: {names}.")
    return ExportedFiles(files, tuple(said))


def _tried_files(view: PlayersView, to_hide: list[Rule]) -> tuple[dict[str, bytes], list[Rule]]:
    """Return the files, and the rules whose house-rule notes differ in them. `to_hide` get no old figures."""
    job = view.documents.job
    told = {rule.id for rule in view.rules if view.is_told_old_figures(rule) and rule not in to_hide}
    original = PublicKeys(job.loaded, view, told)
    added = {"hide old figures": original.names_of(to_hide)}
    with on_trial(job.name, _Writer(job, original).files(added)) as trial:
        if list(trial.loaded.pack.rules) != [rule.id for rule in original.rules]:
            inherited = [rule for rule in original.rules if job.loaded.drafts[rule].origin != job.loaded.path]
            added["only"] = original.names_of(inherited)
    files = _settled(_Writer(job, original).files(added), view, told)
    with on_trial(job.name, files) as trial:
        result = PlayersView(Documents(checked(trial)))
        _refuse_differences(view, result)
        _refuse_secrets(trial, original)
        return files, [rule for rule, old, new in zip(view.rules, view.notes, result.notes, strict=True) if old != new]


def _settled(files: dict[str, bytes], view: PlayersView, told: set[str]) -> dict[str, bytes]:
    """Filter the files until they stay the same: what is left out leaves other things unused, or naming nothing."""
    job = view.documents.job
    known = {problem.message for problem in job.problems}
    for _ in range(_MOST_ROUNDS):
        with on_trial(job.name, files) as trial:
            problems, _ = check_job(trial, sound=set(trial.loaded.pack.rules.values()))
            faulty = {problem.place for problem in problems if problem.message not in known}
            public = PublicKeys(trial.loaded, view, told, faulty)
            filtered = _Writer(trial, public).files({})
            if filtered == files:
                # The keys change last, since rules are known by them until now.
                return _Writer(trial, public, new_keys(job.loaded, set(trial.loaded.pack.rules))).files({})
            files = filtered
    raise UsageError(f"This pack's secrets are too entangled with its public rules to be taken out. {_OTHERWISE}")


def _refuse_differences(view: PlayersView, result: PlayersView) -> None:
    for name in view.printed | result.printed:
        if view.printed.get(name) != result.printed.get(name):
            raise UsageError(f"Without the secrets, {name} would not be as players have it now. {_OTHERWISE}")


def _refuse_secrets(trial: Job, original: PublicKeys) -> None:
    trees = [each.written.tree for each in trial.loaded.ancestry if not is_built_in(each.path)]
    # A public rule's input "luck" says nothing of a secret rule "Luck".
    names = [source.name for rule in trial.loaded.pack.rules.values() for source in rule.sources.values()]
    harmless = set(words_in(" ".join(names)).split())
    for text in texts_in([without(tree, ("layouts", "labels", "print")) for tree in trees]):
        is_ours = text in KEYS or text.role in ("icon", "color", "file")
        words = " ".join(word for word in words_in(text).split() if word not in harmless)
        if text.role == "gm" or (not is_ours and original.is_secret(words)):
            raise UsageError(f"{quoted(text)} would give a secret away. Reword it in your rules. {_OTHERWISE}")


class _Writer:
    """Writes one file for each pack and theme. No file keeps a name that players could not read before."""

    def __init__(self, job: Job, public: PublicKeys, new_keys: dict[str, str] | None = None) -> None:
        self.job, self.public, self.new_keys = job, public, new_keys
        self._needed = {file.resolve() for file in job.pictures}
        self._files: dict[str, bytes] = {}
        self._names = {job.loaded.path: PROJECT_FILE}
        for number, pack in enumerate(public.packs[1:], 1):
            ending = ROWS_ENDING if is_spreadsheet(pack.path) else ".yaml"
            stem = pack.pack.name if self._may_keep(pack.pack.name, ending) else f"base-{number}"
            self._names[pack.path] = stem + ending

    def _may_keep(self, name: str, ending: str) -> bool:
        """Whether a base's name is free, and players read it or a key such as "base/Prone" needs it."""
        keys = [key for pack in self.public.packs for key in pack.written.tree.get("rules", ())]
        is_known = self.public.view.mentions(name) or any(fold(key).startswith(fold(f"{name}/")) for key in keys)
        return is_known and f"{name}{ending}".casefold() not in map(str.casefold, self._names.values())

    def files(self, added: dict[str, list[str]]) -> dict[str, bytes]:
        """Return all the files. `added` are further names for the lists of the pack itself."""
        for pack in sorted(self.public.packs, key=lambda pack: len(pack.ancestry)):  # each after its bases
            keys = self.public.of_pack(pack, added if pack is self.job.loaded else {})
            if "extends" in keys:
                keys["extends"] = [self._base(name) for name in keys["extends"]]
            if "use" in keys:
                keys["use"] = {self._base(name): rules for name, rules in keys["use"].items()}
            if "theme" in keys.get("print", ()):
                keys["print"] = Map(without(keys["print"], ["theme"]) | self._theme(keys["print"]["theme"]))
            plain = self._plain(keys, "")
            if self.new_keys:
                plain = with_keys(plain, self.new_keys)
            self._files[self._names[pack.path]] = write_yaml(plain).encode()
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
        is_short_form = plain and getattr(node, "bare", False)
        if is_short_form and all(map(str.isdigit, plain)):  # a list, which loading has numbered
            return list(plain.values())
        return next(iter(plain.values())) if is_short_form and len(plain) == 1 else plain

    def _copied(self, file: Path, folder: str) -> str:
        digest = picture_digest(str(file)).split()[-1]
        name = f"files/{COPY_OF}{digest}{file.suffix.lower()}"
        if folder + name not in self._files:
            self._files[folder + name] = bare_file(file, self.public.is_secret)
        return name


def _file_named(name: Text) -> Path:
    return Path(name.path or on_disk(Path(name.place.file)).parent / name.replace("\\", "/")).resolve()
