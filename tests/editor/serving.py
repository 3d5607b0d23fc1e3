"""Running `rulecards serve` or `rulecards edit`, and asking it things."""

import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from http.client import HTTPConnection, HTTPMessage
from typing import NamedTuple
from urllib.parse import urlsplit

from cards.editor.server import LocalServer
from tests.command import COMMAND


class Answer(NamedTuple):
    status: int
    headers: HTTPMessage
    body: bytes


@contextmanager
def running(folder, command, *words, port=0):
    """Give the address that the command prints. It must stop quietly at Ctrl+C."""
    quiet = ["--no-browser"] if command == "edit" else []
    line = [*COMMAND, command, *words, *quiet, "--port", str(port)]
    # A shell starts a background job with Ctrl+C ignored. The command would inherit that, and never stop.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = subprocess.Popen(line, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    signal.signal(signal.SIGINT, inherited)
    with process:
        try:
            with killed_if_slow(process):
                address = re.search(r"http://\S+", process.stdout.readline())
            assert address, "The command printed no address."
            yield address[0]
        finally:
            process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
            with killed_if_slow(process):
                assert process.communicate() == ("", "")


@contextmanager
def killed_if_slow(process, seconds=60):
    """Put a time limit on a wait for a process. Neither reading its output nor leaving its `with` has one."""
    deadline = time.monotonic() + seconds
    timer = threading.Timer(seconds, process.kill)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
    assert time.monotonic() < deadline, f"The command did not answer within {seconds} seconds."


@contextmanager
def serving(session, port=0):
    """Give a server that runs in this process, which is quicker than the command."""
    with LocalServer(session, port) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.02,))
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()


def ask(url, path, body=None, headers=None):
    """GET, or POST if there is a body."""
    connection = HTTPConnection(urlsplit(url).netloc, timeout=120)
    connection.request("GET" if body is None else "POST", path, body, headers or {})
    answer = connection.getresponse()
    return Answer(answer.status, answer.headers, answer.read())
