"""A host's database, as release 0.2.0 stored it. Never make the sample again; add one for each new schema."""

import json
import shutil
from contextlib import closing
from pathlib import Path

from tests.host.conftest import new_referee
from tests.host.simulation import Person, Simulation
from turnkeeper_client.host.storage import SqliteStore

SAMPLE = Path(__file__).with_name("host_1")


def test_stored_tables_play_on_even_with_a_new_key_ring(tmp_path):
    shutil.copy(SAMPLE / "tables.sqlite", tmp_path)
    with new_referee(tmp_path) as referee, closing(SqliteStore(tmp_path / "tables.sqlite")) as store:
        host = Simulation(referee, store)
        for stored in json.loads((SAMPLE / "players.json").read_text()):
            person = Person(host, stored["table_id"], stored["token"], stored["seat"])
            assert person.moves == stored["moves"]
            asked = person.update.decision.decision_id
            person.play(decision_id=asked)
            assert person.update.decision.decision_id != asked
