"""Runs under Pyodide. Turns each /parts/NAME.source into NAME.zip, with bytecode in place of source.

That halves the time that the site takes to start. As under `python -OO`, docstrings and assertions are left out.
"""

import marshal
import warnings
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

_KEPT_AS_SOURCE = "fonticon_mdi7/"  # the names of the icons are read from its source
_HEADER = MAGIC_NUMBER + bytes(12)

warnings.simplefilter("ignore")
for path in Path("/parts").glob("*.source"):
    with ZipFile(path) as source, ZipFile(path.with_suffix(".zip"), "w") as compiled:
        for name in source.namelist():
            data = source.read(name)
            if name.endswith(".py") and not name.startswith(_KEPT_AS_SOURCE):
                data = _HEADER + marshal.dumps(compile(data, name, "exec", dont_inherit=True, optimize=2))
                name += "c"
            compiled.writestr(ZipInfo(name), data)
