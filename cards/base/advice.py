"""Words a remedy for whoever will read it: a command's user has flags and files, and the editor's has fields."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal

Reader = Literal["command", "editor", "import dialog"]

_reader: ContextVar[Reader] = ContextVar("reader", default="command")


@contextmanager
def advising(reader: Reader) -> Iterator[None]:
    """Word for this reader the messages that are made meanwhile, in this thread."""
    token = _reader.set(reader)
    try:
        yield
    finally:
        _reader.reset(token)


def advice(command: str, editor: str, dialog: str | None = None) -> str:
    """Return the words for the present reader. Call it when the message is made, and not when a module is loaded.

    Those for the `editor` are for the site too, so they name no command, flag, folder or thing to install.
    Those for the import `dialog` name one of its controls.
    """
    if _reader.get() == "command":
        return command
    if _reader.get() == "import dialog" and dialog is not None:
        return dialog
    return editor
