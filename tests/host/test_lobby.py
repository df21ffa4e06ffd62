import hashlib
import secrets

import pytest

from tests.host.simulation import AGORA, DAY, DUEL, TOTAL_WAR, Person, events_of, refused, to_move
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client import setup


def test_the_seed_is_fixed_before_the_salts_and_the_record_proves_it(host):
    created = host.call("create_table", setup=AGORA)
    commitment = host.call("get_invitation", invite=created.invite).table.seed_commitment
    second = host.join(created.invite, "second", salt="pepper", name=" Bo ")
    feed = second.watch()
    assert second.table.phase == api.TABLE_PHASE_LOBBY
    with refused("NOT_STARTED"):
        second.play("pass")
    first = host.join(created.invite, "first", salt="salt", name="<b>Al</b>")
    assert (feed[-1].update.view.seed_commitment, feed[-1].update.view.salts) == (commitment, ["salt", "pepper"])
    while mover := to_move({"first": first, "second": second}):
        mover.play()
    record = Person(host, created.table_id, "", "spectator").record
    verdict = host.call("replay_record", replay={"record": record, "audience": {"viewers": ["second"]}}).replay
    assert hashlib.sha256(record.seed.encode()).hexdigest() == commitment
    assert verdict.confirmed
    assert record.digest == second.table.outcome.digest
    assert dict(record.tags) == {"player.first": "<b>Al</b>", "player.second": "Bo", "date": "2027-01-15"}
    assert events_of(feed) == [event.text for step in verdict.steps for event in step.updates[0].events]
    assert not any(step.state for step in verdict.steps)


def test_an_invitation_takes_each_seat_once_and_a_retry_is_safe(host):
    invite, token = host.call("create_table", setup=DUEL).invite, secrets.token_hex(20)
    for _ in range(2):
        assert host.join(invite, "first", token=token).token == token
    with refused("SEAT_TAKEN"):
        host.join(invite, "first")
    assert host.call("get_invitation", invite=invite).seats == ["second"]
    assert [seat.id for seat in host.join(invite).table.own_seats] == ["second"]
    with refused("SEAT_TAKEN"):
        host.join(invite)
    assert host.join(invite, "first", token=token).table.phase == api.TABLE_PHASE_PLAYING


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"seat": "third"}, "UNKNOWN_SEAT"),
        ({"name": "x" * 41}, "TOO_LARGE"),
        ({"name": "a\x1b[2Jb"}, "BAD_REQUEST"),
        ({"name": "a\u202eb"}, "BAD_REQUEST"),
        ({"salt": "塩" * 22}, "TOO_LARGE"),
        ({"token": "short"}, "BAD_REQUEST"),
    ],
)
def test_a_bad_join_takes_no_seat(host, fields, reason):
    invite = host.call("create_table", setup=DUEL).invite
    with refused(reason):
        host.join(invite, **fields)
    assert len(host.call("get_invitation", invite=invite).seats) == 2


@pytest.mark.parametrize("game", [DUEL, TOTAL_WAR])
def test_the_longest_salts_fit_the_deal(host, game):
    invite = host.call("create_table", setup=game).invite
    people = [host.join(invite, seat, salt="s" * 64) for seat in host.call("get_invitation", invite=invite).seats]
    assert len(people[0].update.view.salts) == len(people)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"setup": setup("chess")}, "BAD_SETUP"),
        ({"bots": {"third": "random"}}, "UNKNOWN_SEAT"),
        ({"bots": {"first": "clever"}}, "BAD_REQUEST"),
        ({"time_control": {"bank_seconds": 60, "days_per_move": 1}}, "BAD_REQUEST"),
        ({"time_control": {"increment_seconds": 5}}, "BAD_REQUEST"),
        ({"window_seconds": float("nan")}, "BAD_REQUEST"),
        ({"record": {"setup": DUEL, "seed": "s", "actions": [{"seat": "first", "moves": ["fly"]}]}}, "BAD_REQUEST"),
        ({"record": {"setup": DUEL, "seed": "s", "tags": {"note": "x" * 20_000}}}, "TOO_LARGE"),
        ({"position": {"setup": DUEL, "moves_made": [1, 2, 3]}}, "BAD_POSITION"),
    ],
)
def test_a_bad_table_is_refused(host, fields, reason):
    with refused(reason):
        host.call("create_table", **{"setup": DUEL} | fields)


def test_a_player_can_leave_the_lobby_or_fill_it_with_a_bot(host):
    invite = host.call("create_table", setup=DUEL).invite
    host.join(invite, "first").call("leave_table")
    second = host.join(invite, "second")
    assert not second.table.seats[0].name
    second.call("set_bot", seat="first", bot="random")
    assert second.table.casual
    assert second.moves
    with refused("NOT_ALLOWED"):
        second.call("leave_table")


def test_an_abandoned_lobby_expires_but_a_match_does_not(host):
    people, created = host.table(), host.call("create_table", setup=DUEL)
    waiting = host.join(created.invite, "first")
    feed = waiting.watch()
    host.wait(DAY - 1)
    assert waiting.table.expires_at == host.now + 1
    host.wait(2)
    assert feed[-1].reason == "NO_SUCH_TABLE"
    with refused("NO_SUCH_TABLE"):
        host.join(created.invite)
    keys = [{"table_id": each.table_id, "token": each.token} for each in (waiting, to_move(people))]
    [listed] = host.call("list_tables", tables=[*keys, {"table_id": "\0"}]).tables
    assert listed.own_seats[0].must_decide


def test_a_seat_moves_to_another_device_once(host):
    old = to_move(host.table())
    feed, invite = old.watch(), old.call("move_seats").invite
    assert host.call("get_invitation", invite=invite).moves_seats
    new = host.join(invite, old.seat)
    assert (feed[-1].restart, feed[-1].update.viewer, feed[-1].table.own_seats) == (True, "spectator", [])
    with refused("BAD_TOKEN"):
        old.play(new.moves[0])
    with refused("BAD_INVITE"):
        host.join(invite)
    new.play()
    late = new.call("move_seats").invite
    host.wait(3600)
    with refused("BAD_INVITE"):
        host.join(late)


def test_a_rematch_keeps_each_player_the_other_side(host):
    people = host.table(time_control={"bank_seconds": 60})
    with refused("NOT_ALLOWED"):
        people["first"].call("rematch")
    people["first"].play("resign")
    offers = {seat: people[seat].call("rematch") for seat in ("first", "second")}
    assert offers["first"].table_id == offers["second"].table_id == people["spectator"].table.rematch_table_id
    with refused("SEAT_TAKEN"):
        host.join(offers["first"].invite, "first")
    table = [host.join(offer.invite) for offer in offers.values()][-1].table
    assert [seat.name for seat in table.seats] == ["Second", "First"]
    assert (table.phase, table.time_control.bank_seconds) == (api.TABLE_PHASE_PLAYING, 60)
    assert table.seed_commitment != people["first"].table.seed_commitment


def test_a_match_goes_on_from_its_record_with_its_log(host):
    people = host.table(AGORA, shared=True)
    for _ in range(12):
        to_move(people).play()
    record = people["first"].record
    record.actions[0].decision_id = f"{record.actions[0].seat}.1"
    again = host.table(record=record)
    assert again["first"].table.casual
    assert again["first"].update == people["first"].update
    assert events_of(again["second"].watch()) == events_of(people["second"].watch())


def test_a_match_from_a_position_has_a_log_and_take_backs(host):
    people = host.table(position=pb.Position(setup=TOTAL_WAR, seed="any"), shared=True)
    germany = people["germany"]
    before, live = germany.update, germany.watch()
    germany.play()
    assert events_of(germany.watch()) == events_of(live)
    assert len(germany.record.actions) == 1
    assert germany.call("get_record").position.HasField("quartermaster")
    germany.act("propose", kind=api.PROPOSAL_KIND_TAKE_BACK)
    assert germany.update == before
