import pytest

from tests.host.simulation import AGORA, DAY, DUEL, TOTAL_WAR, events_of, refused, to_move
from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client import setup

RESIGN, DRAW, TAKE_BACK = api.PROPOSAL_KIND_RESIGN, api.PROPOSAL_KIND_DRAW, api.PROPOSAL_KIND_TAKE_BACK


def other_than(person, people):
    return next(other for other in people.values() if other is not person)


def answer(person, agree=True):
    person.call("answer_proposal", proposal_id=person.table.proposals[0].proposal_id, agree=agree)


@pytest.mark.parametrize(
    "moves", [["abort"], ["timeout"], [" Timeout"], ["draw"], ["award:first"], ["re sign now"], []]
)
def test_only_offered_moves_go_through(host, moves):
    mover = to_move(host.table())
    before = mover.update
    for sent in (moves, [*moves, mover.moves[0]] * bool(moves), [mover.moves[0], *moves] * bool(moves)):
        with refused("ILLEGAL_MOVE"):
            mover.act("play_move", moves=sent)
    assert mover.update == before


def test_a_retry_cannot_play_twice(host):
    germany = host.table(TOTAL_WAR, shared=True)["germany"]
    decision = germany.update.decision
    for _ in range(2):
        germany.play(decision.moves[0].id, decision_id=decision.decision_id, request_id="one click")
    with refused("STALE_DECISION"):
        germany.play(germany.moves[0], decision_id=decision.decision_id)
    assert len(germany.record.actions) == 1


def test_a_seat_cannot_move_out_of_turn_or_for_another(host):
    people = host.table()
    mover = to_move(people)
    idle = other_than(mover, people)
    with refused("NOT_YOUR_TURN"):
        idle.play(mover.moves[0])
    with refused("NOT_ALLOWED"):
        idle.call("play_move", seat=mover.seat, moves=mover.moves[:1])
    with refused("NOT_ALLOWED"):
        idle.call("get_table", viewer=mover.seat)


def test_hints_and_the_record_are_only_for_the_players_of_a_casual_table(host):
    mover = to_move(host.table())
    for method in ("get_hint", "get_record"):
        with refused("NOT_ALLOWED"):
            mover.call(method)
    people = host.table(bots={"second": "random"})
    assert people["first"].call("get_hint").advice.move in people["first"].moves
    assert people["first"].record.seed
    with refused("NOT_ALLOWED"):
        people["spectator"].call("get_record")


def test_bots_play_a_whole_match_and_the_record_says_so(host):
    record = host.table(AGORA, bots={"first": "random", "second": "greedy"})["spectator"].record
    assert record.digest
    assert {action.by for action in record.actions} == {"bot"}
    assert record.tags["player.second"] == "greedy bot"


def test_on_a_shared_screen_only_the_mover_takes_a_move_back(host):
    people = host.table(TOTAL_WAR, shared=True)
    germany, opponent = people["germany"], people["soviet_union"]
    before, feed = germany.update, opponent.watch()
    log = events_of(feed)
    germany.play()
    germany.play()
    with refused("NOT_ALLOWED"):
        opponent.act("propose", kind=TAKE_BACK)
    for request_id in ("a", "a"):
        germany.act("propose", kind=TAKE_BACK, request_id=request_id)
    assert len(germany.record.actions) == 1
    germany.act("propose", kind=TAKE_BACK)
    assert (germany.update, germany.own.can_take_back) == (before, False)
    assert feed[-1].restart
    assert events_of(feed) == log


def test_a_take_back_between_devices_needs_consent_and_must_be_fair(host):
    people = host.table()
    mover = to_move(people)
    opponent, before = other_than(mover, people), mover.update
    mover.play()
    for agree in (False, True):
        mover.act("propose", kind=TAKE_BACK)
        answer(mover)
        assert mover.update != before
        answer(opponent, agree)
    assert mover.update == before
    mover.play()
    mover.act("propose", kind=TAKE_BACK)
    lapsed = mover.table.proposals[0].proposal_id
    opponent.play()
    after = mover.update
    opponent.call("answer_proposal", proposal_id=lapsed, agree=True)
    assert mover.update == after
    opponent.play()  # The next four wonders are turned up.
    assert not any(people[seat].own.can_take_back for seat in ("first", "second"))


def test_a_team_resigns_only_if_all_its_people_agree(host):
    people = host.table(TOTAL_WAR, bots={"italy": "random"})
    opponent = people["soviet_union"]
    feed = opponent.watch()
    people["germany"].play("resign")
    opponent.call("answer_proposal", proposal_id=people["japan"].table.proposals[0].proposal_id, agree=False)
    assert people["germany"].table.proposals[0].waiting_for == ["japan"]
    assert len(feed) == 1
    answer(people["japan"])
    assert opponent.seat in feed[-1].table.outcome.winners
    with refused("MATCH_OVER"):
        opponent.play("resign")


def test_a_draw_needs_everyone_and_lapses_when_the_opponent_moves(host):
    people = host.table()
    mover = to_move(people)
    other_than(mover, people).act("propose", kind=DRAW)
    mover.play()
    assert not mover.table.proposals
    mover.act("propose", kind=DRAW)
    answer(other_than(mover, people))
    assert mover.table.outcome.reason == "draw"
    with refused("NOT_ALLOWED"):
        host.table(bots={"second": "random"})["first"].act("propose", kind=DRAW)


def test_a_live_clock_adds_its_increment_and_loses_a_duel(host):
    people = host.table(time_control={"bank_seconds": 60, "increment_seconds": 5})
    mover = to_move(people)
    host.wait(20)
    mover.play()
    slow = to_move(people)
    seats = {seat.id: seat for seat in mover.table.seats}
    assert (seats[mover.seat].clock_seconds, seats[slow.seat].runs_out_at) == (45, host.now + 60)
    host.wait(59)
    assert slow.moves
    host.wait(2)
    assert (mover.table.outcome.reason, mover.table.outcome.winners) == ("timeout", [mover.seat])
    assert (mover.record.actions[-1].seat, mover.record.actions[-1].by) == (slow.seat, "clock")


def test_a_clock_that_runs_out_while_no_host_runs_loses_nothing(host):
    people = host.table(time_control={"bank_seconds": 60})
    host.now += 3600
    host.wait(59)
    assert to_move(people)
    host.wait(2)
    assert people["first"].table.outcome.reason == "timeout"


def test_by_mail_each_move_has_its_days(host):
    people = host.table(time_control={"days_per_move": 3})
    for _ in range(3):
        host.wait(3 * DAY - 1)
        to_move(people).play()
    host.wait(3 * DAY + 1)
    assert people["first"].table.outcome.reason == "timeout"


def test_in_a_team_a_bot_stands_in_when_time_runs_out_and_hands_the_seat_back(host, monkeypatch):
    monkeypatch.setattr("turnkeeper_client.host.table.duties._BOT_SECONDS", 0.001)
    people = host.table(TOTAL_WAR, time_control={"bank_seconds": 60})
    germany = people.pop("germany")
    while mover := to_move(people):
        mover.play()
    host.wait(61)
    assert [(seat.id, seat.bot) for seat in germany.table.seats if seat.bot] == [("germany", "search")]
    assert germany.update.view.quartermaster.step != "opening"
    assert not germany.moves
    germany.act("set_bot")
    assert not any(seat.bot for seat in germany.table.seats)
    assert germany.table.seats[0].clock_seconds == 30


def test_others_can_give_a_seat_to_a_bot_only_once_it_is_abandoned(host, monkeypatch):
    monkeypatch.setattr("turnkeeper_client.host.table.duties._BOT_SECONDS", 0.001)
    people, timed = host.table(DUEL), host.table(DUEL, time_control={"bank_seconds": 3600})
    absent = to_move(people)
    present = other_than(absent, people)
    host.wait(179)
    with refused("NOT_ALLOWED"):
        present.call("set_bot", seat=absent.seat, bot="random")
    host.wait(1)
    with refused("NOT_ALLOWED"):
        other_than(to_move(timed), timed).call("set_bot", seat=to_move(timed).seat, bot="random")
    present.call("set_bot", seat=absent.seat, bot="random")
    assert present.moves
    assert {seat.bot for seat in present.table.seats} == {"", "search"}
    with refused("NOT_ALLOWED"):
        present.call("set_bot", seat=absent.seat)
    absent.act("set_bot")
    while present.moves:
        present.play()
    assert absent.moves


def test_a_feed_resumes_from_any_cursor_with_no_gap(host):
    people = host.table(setup("quartermaster", players=2, options={"prompts": "quick"}))
    axis = people["axis"]
    live = axis.watch(language="ja")
    for number in range(45):
        to_move(people).play()
        if number % 20 == 0:
            people["allies"].call("send_chat", text=f"line {number}")
    lines = [line.text for message in live for line in message.chat]
    assert lines == ["line 0", "line 20", "line 40"]
    for cut in range(1, len(live) + 1, 3):
        [rest] = axis.watch(language="ja", cursor=live[cut - 1].cursor)
        assert not rest.restart
        assert events_of([*live[:cut], rest]) == events_of(live)
        assert [line.text for message in (*live[:cut], rest) for line in message.chat] == lines
        assert rest.update.view == axis.call("get_table", language="ja").update.view
    assert people["allies"].watch(cursor=live[-1].cursor)[0].restart
    with refused("BAD_REQUEST"):
        axis.watch(cursor="nonsense")


def test_chat_is_one_line_of_text_from_a_seat(host):
    people = host.table()
    feed = people["spectator"].watch()
    for _ in range(2):
        people["second"].call("send_chat", text="<script>やあ</script>", request_id="once")
    for text, reason in (("a\nb", "BAD_REQUEST"), (" ", "BAD_REQUEST"), ("x" * 501, "TOO_LARGE")):
        with refused(reason):
            people["first"].call("send_chat", text=text)
    assert [(line.seat, line.text) for message in feed for line in message.chat] == [
        ("second", "<script>やあ</script>")
    ]
