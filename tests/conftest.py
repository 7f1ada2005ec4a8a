import random
import signal
import sys

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=50, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers(config):
    """A browser with its server and kernel needs all the cores. Other tests share them."""
    return None if config.option.markexpr.startswith("not browser") else 0


def pytest_terminal_summary(terminalreporter, config):
    if config.option.markexpr == "not browser and not slow":
        terminalreporter.write_line(
            "Left out: the slow tests (tournaments, notebooks, sites, installing) and those in a browser. "
            'Add -m "" to run them too.'
        )


@pytest.fixture(autouse=True, scope="session")
def kept_bytecode(tmp_path_factory):
    """Where Python is told to write none, each kernel and referee would compile all its imports anew."""
    with pytest.MonkeyPatch.context() as patch:
        if sys.dont_write_bytecode:
            patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
            patch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.mktemp("bytecode")))
        yield


@pytest.fixture(autouse=True, scope="session")
def own_state_folder(tmp_path_factory):
    """What tests do on a page must not be offered to whoever runs them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture(autouse=True)
def repeatable_deals(monkeypatch):
    """A table that is given no seed deals the same cards in every run."""
    monkeypatch.setattr("secrets.randbelow", random.Random(0).randrange)


@pytest.fixture
def in_a_folder(tmp_path, tmp_path_factory, monkeypatch):
    """An empty one, on a computer where nothing has been put by."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))


@pytest.fixture(autouse=True, scope="session")
def ctrl_c_interrupts():
    """A shell's background job starts with SIGINT ignored."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
