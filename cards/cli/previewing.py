"""The commands that open a page in the browser: `edit`, and `serve`, which cannot write."""

import threading
import webbrowser
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from cards.base.names import quoted
from cards.base.problems import RulesError, UsageError
from cards.cli import choosing
from cards.deck.settings import PrintSettings
from cards.editor import server
from cards.editor.session import EditorSession
from cards.load.locate import is_built_in, is_spreadsheet, locate
from cards.load.zip_paths import zip_holding
from cards.style.theme import load_theme


def edit(arguments: Namespace) -> None:
    """Run the editor until Ctrl+C."""

    def announce(url: str) -> None:
        print(f"Open {url} in a browser. Every edit is saved at once. Ctrl+C stops the editor.", flush=True)
        if not arguments.no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    folder, pack = _folder_and_pack(arguments.pack)
    if pack and zip_holding(pack):
        raise UsageError(
            "The editor never changes a zip. Unpack it and edit its folder, or write house rules over it: "
            f"rulecards init my-rules --from {quoted(arguments.pack)}"
        )
    if pack and is_spreadsheet(pack):
        start = f"rulecards init . --from {quoted(arguments.pack)}"
        raise UsageError(f"The editor saves YAML, and never changes a spreadsheet. First start a project: {start}")
    if pack and is_built_in(pack):  # it is not the user's to change, but it can be house-ruled
        server.serve(EditorSession(folder, suggested=pack.name), arguments.port, announce)
    else:
        server.serve(EditorSession(folder, pack), arguments.port, announce)


def _folder_and_pack(name: str | None) -> tuple[Path, Path | None]:
    """Return where a new project would go, and the pack to open if there is one."""
    if name is None:
        return Path(), Path() if choosing.in_project() else None
    try:
        return Path(), locate(name)
    except UsageError:
        if Path(name).is_dir():
            return Path(name), None
        raise


def serve(arguments: Namespace) -> None:
    """Show a pack, and follow its files, until Ctrl+C."""

    def announce(url: str) -> None:
        print(f"Open {url} in a browser. It follows each save. Ctrl+C stops it.", flush=True)

    flags = choosing.flags(arguments)
    pack = choosing.packs([arguments.pack] if arguments.pack else [])[0]
    # A wrong flag is refused now. A fault in a file is shown on the page, until it is mended.
    PrintSettings(**{key: value for key, value in flags.items() if key != "theme"})
    with suppress(RulesError):
        load_theme(flags.get("theme", ""))
    options = flags | {"edition": arguments.edition}
    server.serve(EditorSession(Path(), pack, writable=False, options=options), arguments.port, announce)
