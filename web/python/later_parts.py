"""Installs the parts of the site's Python, each when one of its modules is first imported."""

import lzma
import sys
from collections.abc import Callable, Mapping
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from cards.base.problems import UsageError

_LIBRARIES = Path(__file__).parents[2]
_NOT_FETCHED = (
    "This needs a part of rulecards that could not be downloaded. Check that you are online, and try again. "
    "If you are, reload the page."
)


class LaterParts:
    """A finder of modules that finds none itself. `fetch` gives a part's bytes, or None."""

    def __init__(self, parts_by_module: Mapping[str, str], fetch: Callable[[str], bytes | None]) -> None:
        self.waiting, self.fetch = dict(parts_by_module), fetch
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        """Put a module's files where the next finder looks. Raises UsageError, which no `import` takes for absence."""
        part = self.waiting.get(name)
        if part is None:
            return
        data = self.fetch(part)
        if data is None:
            raise UsageError(_NOT_FETCHED)
        ZipFile(BytesIO(lzma.decompress(data))).extractall(_LIBRARIES)
        self.waiting = {module: other for module, other in self.waiting.items() if other != part}
        sys.path_importer_cache.clear()  # `importlib.invalidate_caches` would itself import a later part
