import signal

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=50, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def own_state_folder(tmp_path_factory):
    """What tests do on a page must not be offered to whoever runs them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture
def in_a_folder(tmp_path, tmp_path_factory, monkeypatch):
    """An empty one, on a computer where nothing has been put by."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))


@pytest.fixture(autouse=True, scope="session")
def ctrl_c_interrupts():
    """A shell's background job starts with SIGINT ignored."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
