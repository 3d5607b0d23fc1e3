"""Loads the files of a zip before it is saved, just as whoever is given it will."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from cards.base.problems import NOWHERE, RulesError, UsageError, fault
from cards.load.archives import write_zip
from cards.load.locate import locate
from cards.publish.job import Job, load_job


@contextmanager
def on_trial(name: str, files: Mapping[str, bytes]) -> Iterator[Job]:
    """Give the job of these files, unchecked. Any fault in loading or using it is a reason not to write the zip."""
    with TemporaryDirectory() as folder:
        file = Path(folder).resolve() / f"{name}.zip"
        file.write_bytes(write_zip(name, files))
        try:
            yield load_job(locate(file), {})
        except (RulesError, UsageError) as error:
            cause = str(error).replace(str(file.parent), "…").removeprefix("rulecards: error: ")
            raise fault(NOWHERE, f"No zip is written, since it would not be right. {cause}") from None
