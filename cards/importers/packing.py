"""The second step of an import: a draft is written as a pack, and checked."""

from cards.importers.checking import check_pack_text
from cards.importers.draft import DraftPack
from cards.importers.imported import Imported
from cards.importers.pack_text import PackText
from cards.importers.secrets.drafts import with_secrets_kept
from cards.importers.secrets.keys import made_secret
from cards.importers.source import ImportSource


def packed(draft: DraftPack, source: ImportSource, picture_folder: str = "") -> Imported:
    """Return a draft as a pack, with all that there is to say of it."""
    picture_folder = picture_folder or f"{source.path.stem}-pictures"
    pack = PackText(with_secrets_kept(draft, source), source, picture_folder)
    faults = check_pack_text(pack)
    if faults.labels:  # `check` knows a label that the importer took for ordinary words, and would refuse the pack
        labels = [faults.labels.get(key) or faults.labels.get("", "") for key in pack.keys]
        rules = [made_secret([rule], label, source.report)[0] for rule, label in zip(draft.rules, labels, strict=True)]
        pack = PackText(with_secrets_kept(draft._replace(rules=rules), source), source, picture_folder)
        faults = check_pack_text(pack)
    problems = source.report.problems()
    problems += faults.problems
    return Imported(
        yaml=pack.text,
        format=draft.format,
        rules=len(draft.rules),
        tables=sum(bool(rule.table and rule.table.roll) for rule in draft.rules),
        problems=problems.in_order(),
        pictures=pack.pictures,
        names=tuple(pack.keys),
    )
