import pytest

from tests.host.simulation import Simulation
from turnkeeper.cli.in_process import InProcessClient
from turnkeeper.service.keys.seal_keys import add_key
from turnkeeper_client.host.storage import SqliteStore


def new_referee(folder):
    add_key(folder / "seal-keys")
    return InProcessClient(folder / "seal-keys", bot_processes=1)


@pytest.fixture(scope="session")
def referee(tmp_path_factory):
    with new_referee(tmp_path_factory.mktemp("referee")) as client:
        yield client


@pytest.fixture
def store(tmp_path):
    opened = SqliteStore(tmp_path / "tables.sqlite")
    yield opened
    opened.close()


@pytest.fixture
def host(referee, store):
    return Simulation(referee, store)
