"""Several hosts at one table, on both databases."""

import sqlite3
import stat
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy.exc import OperationalError

from tests.host.conftest import new_referee
from tests.host.simulation import AGORA, TOTAL_WAR, Simulation, events_of, refused, to_move
from tests.support.postgres import PROGRAMS, Postgres
from tests.support.server import wait_until
from tests.support.tools import require
from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.host.storage import BadDatabase, open_store
from turnkeeper_client.host.storage.schema import metadata


@pytest.fixture(scope="module")
def postgres():
    require(f"{PROGRAMS}/postgres", "--version")
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def store(request, tmp_path):
    url = request.getfixturevalue("postgres").url if request.param == "postgres" else f"sqlite:///{tmp_path}/tables"
    with closing(open_store(url)) as opened:
        yield opened


def test_the_migrations_lead_to_the_schema(store):
    with store._engine.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": "turnkeeper_schema"})
        assert compare_metadata(context, metadata) == []


def test_of_two_hosts_with_one_decision_only_one_plays_it(host, referee, store):
    mover = to_move(host.table())
    elsewhere = mover.at(Simulation(referee, store))
    decision = elsewhere.update.decision
    mover.play(decision.moves[0].id, decision_id=decision.decision_id, request_id="click")
    with refused("STALE_DECISION"):
        elsewhere.play(decision.moves[1].id, decision_id=decision.decision_id)
    elsewhere.play(decision.moves[0].id, decision_id=decision.decision_id, request_id="click")
    elsewhere.play("resign")
    assert [action.moves for action in mover.record.actions] == [[decision.moves[0].id], ["resign"]]


def test_seats_that_answer_at_once_on_two_hosts_both_count(host, referee, store):
    people = host.table(TOTAL_WAR, seed="casual")
    germany, japan = people["germany"], people["japan"].at(Simulation(referee, store))
    for person, move in [(germany, germany.moves[0]), (japan, japan.moves[0])]:
        person.play(move)
    assert [action.seat for action in germany.record.actions] == ["germany", "japan"]


def test_a_feed_follows_moves_and_take_backs_made_on_a_host_with_other_keys(host, store, tmp_path):
    people = host.table(AGORA, seed="casual")
    with new_referee(tmp_path) as other_referee:
        other = Simulation(other_referee, store)
        here, there = people["first"].watch(), people["first"].at(other).watch()
        for number in range(12):
            mover = to_move(people).at([host, other][number % 3 == 0])
            mover.play()
            if number % 4 == 0 and mover.own.can_take_back:
                mover.act("propose", kind=api.PROPOSAL_KIND_TAKE_BACK)
            host.wait(1), other.wait(1)
    assert sum(message.restart for message in there) > 1
    assert events_of(here) == events_of(there) == events_of(people["first"].watch())


def test_a_clock_that_one_host_set_fires_once_on_the_others(host, referee, store):
    person = host.table(time_control={"bank_seconds": 10})["first"]
    others = [Simulation(referee, store) for _ in range(2)]
    feeds = [person.at(other).watch() for other in others]
    for seconds in (9, 5):
        for other in others:
            other.wait(seconds)
    assert [action.moves for action in person.record.actions] == [["timeout"]]
    assert [[message.table.outcome.reason for message in feed] for feed in feeds] == [["", "timeout"]] * 2


def test_a_bot_that_was_thinking_when_its_host_died_moves_on_another(host, referee, store):
    bots = {"first": "random", "second": "random"}
    table_id = host.call("create_table", settle=False, setup=AGORA, bots=bots).table_id
    other = Simulation(referee, store)
    other.wait(5)
    assert other.call("get_record", table_id=table_id).record.digest


def test_nobody_is_told_of_a_move_that_could_not_be_stored(referee, postgres):
    with closing(open_store(postgres.url)) as store:
        people = Simulation(referee, store).table()
        mover, feed = to_move(people), people["spectator"].watch()
        move = mover.moves[0]
        postgres.stop()
        try:
            with pytest.raises(OperationalError):
                mover.play(move)
        finally:
            postgres.start()
        assert len(feed) == 1
        mover.play(move)
        assert len(feed) == 2


def test_postgres_tells_each_host_of_the_others_changes(referee, postgres):
    with closing(open_store(postgres.url)) as one, closing(open_store(postgres.url)) as other:
        own, others = [], []
        one.listen(own.append), other.listen(others.append)
        person = Simulation(referee, one, chat_per_minute=10_000).table()["first"]
        wait_until(lambda: person.call("move_seats") and others)
    assert (own, set(others)) == ([], {person.table_id})


def test_a_feed_starts_again_when_the_database_goes_back_to_a_backup(referee, tmp_path):
    with (
        closing(open_store(f"sqlite:///{tmp_path}/tables")) as store,
        closing(sqlite3.connect(tmp_path / "tables")) as live,
        closing(sqlite3.connect(":memory:")) as backup,
    ):
        host = Simulation(referee, store)
        people = host.table()
        feed = people["spectator"].watch()
        live.backup(backup)
        to_move(people).play()
        backup.backup(live)
        host.wait(1)
        assert feed[-1].reason == "OVERLOADED"
        assert events_of([*feed[:-1], *people["spectator"].watch(cursor=feed[-2].cursor)]) == events_of(feed[:1])


def test_the_file_is_private_and_has_no_token_or_invitation(referee, tmp_path):
    with closing(open_store(f"sqlite:///{tmp_path}/new/tables")) as store:
        host = Simulation(referee, store)
        invite = host.call("create_table", setup=AGORA).invite
        person = host.join(invite)
        secrets = [person.token, *(each.partition(".")[2] for each in (invite, person.call("move_seats").invite))]
        files = list((tmp_path / "new").iterdir())
        stored = b"".join(file.read_bytes() for file in files)
        assert {stat.S_IMODE(file.stat().st_mode) for file in files} == {0o600}
    assert person.table_id.encode() in stored
    assert not any(secret.encode() in stored for secret in secrets)


def test_a_database_that_cannot_be_used_is_named_as_the_cause(tmp_path, postgres):
    (tmp_path / "text").write_text("This is no database, though it is long enough to be taken for one. " * 9)
    with closing(open_store(f"sqlite:///{tmp_path}/newer")) as store, store._engine.begin() as connection:
        connection.exec_driver_sql("UPDATE turnkeeper_schema SET version_num = 'later'")
    for url, cause in {
        "tables.sqlite": "not given as sqlite:///FILE",
        "sqlite://": "must be sqlite:///FILE",
        f"sqlite:///{tmp_path}/text": "not a database",
        f"sqlite:///{tmp_path}/newer": "newer release",
        postgres.url.replace("host@", "nobody:hunter2@"): 'role "nobody" does not exist',
    }.items():
        with pytest.raises(BadDatabase, match=cause) as error:
            open_store(url)
        assert "hunter2" not in str(error.value)
