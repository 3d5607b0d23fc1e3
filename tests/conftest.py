import gc

import pytest

from cards.load.files import shown
from cards.load.locate import is_built_in
from cards.load.pack import _Loader
from tests.checked_once import CheckedOnce

gc.set_threshold(500_000)  # as the command does, which most tests run in this process


def pytest_collection_finish():
    """The collector need not walk thousands of collected tests again and again."""
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def _built_in_rules_checked_once(request, tmp_path_factory):
    own = tmp_path_factory.getbasetemp()
    of_this_run = own.parent if hasattr(request.config, "workerinput") else own
    once = CheckedOnce(of_this_run / "checked")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("cards.publish.job.check", once.check)
        patch.setattr("cards.check.exercise.exercise", once.exercise)
        patch.setattr("cards.rules.parts.charts.Charts.show", lambda *arguments: once.show_charts(*arguments))
        yield


@pytest.fixture(autouse=True, scope="session")
def _built_in_bases_loaded_once():
    """Thousands of packs extend a built-in game. Each is loaded and merged afresh, but over one copy of the game."""
    load, bases = _Loader.load, {}

    def load_once(loader, path):
        if not (loader.under_way and is_built_in(path)):
            return load(loader, path)
        key = shown(path)  # places name its files from the current folder
        if key not in bases:
            bases[key] = load(loader, path)
        return bases[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(_Loader, "load", load_once)
        yield


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    """An empty current folder, in a region that uses A4. No test then writes into the checkout."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    return tmp_path


@pytest.fixture(autouse=True, scope="session")
def _own_state_folder(tmp_path_factory):
    """A build into another folder is remembered in the user's state folder, which tests must leave alone."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture(autouse=True)
def _one_core(monkeypatch):
    """Builds in this process start no workers, each of which would load WeasyPrint again. Those of `spawn` do."""
    monkeypatch.setattr("os.cpu_count", lambda: 1)
