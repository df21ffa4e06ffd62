"""What a careless or stubborn caller, or a failing bot, must not be able to do to a match."""

import pytest
from grpc import StatusCode

from tests.host.simulation import AGORA, DAY, DUEL, TOTAL_WAR, Simulation, refused, to_move
from tests.host.test_pace import CLOCK, HOLDS, battle, before_the_battle
from turnkeeper_client import Refused
from turnkeeper_client.host.storage.store import Revision


def test_seats_and_moves_are_understood_as_people_type_them(host):
    invite = host.call("create_table", setup=DUEL, seed="typed", bots={" Second": "Random"}).invite
    person = host.join(invite, "FIRST ")
    assert host.join(invite, "First", token=person.token).token == person.token
    move = person.moves[0]
    person.play(f" {move.replace('_', ' ').replace(':', ' : ').title()}")
    person.play("Resign")
    own = [action.moves for action in person.record.actions if action.seat == "first"]
    assert own == [[move], ["resign"]]


def test_an_onlooker_cannot_give_a_lobby_a_language_that_the_referee_lacks(host, referee, store):
    invite = host.call("create_table", setup=DUEL).invite
    first = host.join(invite, "first").at(Simulation(referee, store))
    with pytest.raises(Refused, match="language"):
        first.watch(language="xx")
    people = {"first": first, "second": host.join(invite, "second").at(first.host)}
    to_move(people).play()


def test_a_seat_whose_clock_a_bot_has_stopped_cannot_keep_the_others_waiting(host):
    people = host.table(position=before_the_battle(HOLDS), time_control=CLOCK)
    battle(people)
    people["soviet_union"].act("set_bot", bot="random")
    with refused("NOT_ALLOWED"):
        people["soviet_union"].act("extend_window")


def test_calling_a_bot_and_sending_it_away_gains_no_days(host):
    mover = to_move(host.table(time_control={"days_per_move": 2}))
    host.wait(DAY)
    mover.act("set_bot", bot="random", settle=False)
    mover.act("set_bot", bot="")
    host.wait(DAY + 1)
    assert mover.table.outcome.reason == "timeout"


@pytest.mark.parametrize("error", [Refused(StatusCode.INVALID_ARGUMENT, "BAD_REQUEST", "no"), BrokenPipeError()])
def test_the_default_move_stands_in_for_a_bot_that_cannot_answer(host, referee, monkeypatch, error):
    def fail(*arguments, **options):
        raise error

    monkeypatch.setattr(referee, "suggest_move", fail)
    host.service.parts.log_fault = lambda error: None
    onlooker = host.table(bots={"first": "search", "second": "search"})["spectator"]
    assert onlooker.record.digest


def test_bots_that_find_their_line_full_are_asked_again(referee, store, monkeypatch):
    monkeypatch.setattr("turnkeeper_client.host.live.bots.MOST_WAITING", 1)
    host, bots = Simulation(referee, store, searches_at_once=1), {"first": "random", "second": "random"}
    ids = [host.call("create_table", settle=False, setup=DUEL, bots=bots).table_id for _ in range(3)]
    assert host.service.parts.metrics.registry.get_sample_value("turnkeeper_host_bot_questions") == 2
    host.wait(10)
    assert all(host.call("get_record", table_id=table_id).record.digest for table_id in ids)


def test_tables_that_stay_due_hold_up_no_clock(host, store, monkeypatch):
    monkeypatch.setattr("turnkeeper_client.host.storage.store._MOST_IDS", 3)
    host.service.parts.log_fault = lambda error: None
    for number in range(3):
        store.create(Revision(f"{number:024x}", 1, host.now - 60, b"damaged", b""))
    person = host.table(time_control={"bank_seconds": 30})["first"]
    host.wait(31)
    assert person.table.outcome.reason == "timeout"


def test_by_default_a_finished_table_is_kept(host):
    finished = host.table()["first"]
    finished.play("resign")
    host.wait(10_000 * DAY)
    assert finished.record.digest


def test_a_finished_table_can_be_deleted_after_a_year_and_a_match_in_play_never(referee, store):
    host = Simulation(referee, store, finished_seconds=365 * DAY)
    finished, in_play = host.table()["first"], host.table()["first"]
    finished.play("resign")
    host.wait(364 * DAY)
    finished.call("send_chat", text="well played")
    assert finished.record.digest
    host.wait(DAY + 1)
    with refused("NO_SUCH_TABLE"):
        finished.call("get_record")
    with store._engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM turnkeeper_entries").scalar() == 0
    assert in_play.update.waiting_for


@pytest.mark.parametrize("game", [DUEL, AGORA, TOTAL_WAR])
def test_the_longest_salts_leave_room_for_the_last_player(host, game):
    invite = host.call("create_table", setup=game).invite
    people = [host.join(invite, salt="s" * 64) for _ in host.call("get_invitation", invite=invite).seats]
    assert people[0].update.waiting_for
