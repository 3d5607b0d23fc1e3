"""`export zip`: a pack as one file. The game master's has the files as they are, and the players' is written anew."""

from cards.base.names import counted, listed
from cards.exporters.files import ExportedFiles
from cards.load.archives import check_size, write_zip
from cards.load.locate import is_built_in
from cards.publish.documents import Documents
from cards.publish.zips.for_game_master import game_masters_files
from cards.publish.zips.for_players import players_files
from cards.publish.zips.unprinted import Unprinted


def export_zip(documents: Documents) -> ExportedFiles:
    """Make the zip of the documents' edition, and say what it holds."""
    job, edition = documents.job, documents.usual
    made = game_masters_files(job) if edition.gm else players_files(documents)
    name = f"{job.name}.zip"
    check_size(name, [len(data) for data in made.files.values()])
    reader = "the game master, with every secret" if edition.gm else "players"
    rules = edition.rules if edition.gm else Unprinted(edition).needed_rules()
    contents = f"{counted(len(rules), 'rule')} in a zip of {counted(len(made.files), 'file')}, for {reader}"
    if games := [each.pack.name for each in job.loaded.ancestry[1:] if is_built_in(each.path)]:
        contents += f". It only names {listed(games)}, which every rulecards has"
    return ExportedFiles({name: write_zip(job.name, made.files)}, made.notes, contents)
