"""SuggestMove, and the processes that search for it."""

import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from http.client import HTTPConnection
from itertools import islice
from queue import SimpleQueue

import httpx
import psutil
import pytest
from google.protobuf import json_format

from tests.support.play import FAIR_SEED, VARIANTS, decisions, packed, play_through
from tests.support.replies import TEST_KEY, TEST_RING, refused
from tests.support.server import Server, wait_until
from turnkeeper.bots.advice import BOTS, most_iterations, suggest
from turnkeeper.bots.levels import LEVELS
from turnkeeper.engine.chance import chance_from
from turnkeeper.matches.match import practice_match
from turnkeeper.matches.packing import unpack
from turnkeeper.service.calls import Call
from turnkeeper.service.dispatcher import SERVICE
from turnkeeper.service.keys.api_keys import issue_key
from turnkeeper.service.keys.watched import WatchedRing
from turnkeeper.service.processes.bot_process import answer
from turnkeeper.service.referee import Referee
from turnkeeper.service.suggest import Suggester
from turnkeeper.service.telemetry.recorder import Recorder
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1.referee_pb2_grpc import RefereeServiceStub
from turnkeeper_client import Refused, action, bots, deciding, setup

DUEL = setup("duel", "agora")
LONGEST = {"bot": "search", "milliseconds": 5000}


def midgame(client, game=DUEL, actions=30):
    step = play_through([client], game, actions=actions)[0][-1]
    return step.state, deciding(step).viewer


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


class Eavesdropper:
    """Stands where the bot processes do, and keeps what they would be sent."""

    def __init__(self):
        self.jobs = []

    def ask(self, job, call):
        self.jobs.append(job)
        return answer(job)


@pytest.mark.parametrize("name", VARIANTS)
def test_a_bot_process_is_sent_the_same_whatever_the_secrets(name, tmp_path):
    ring = tmp_path / "ring"
    ring.write_text(f"write {TEST_KEY.secret.hex()}")
    bot_pool = Eavesdropper()
    suggester = Suggester(Referee(WatchedRing(ring), Recorder(log_calls=False)), bot_pool)
    later = islice(decisions(VARIANTS[name], "suggest"), 45, None)
    match, seat = next((match, seat) for match, seat, _ in later if len(match.state.moves(seat)) > 2)
    other = practice_match(match.state.sample(seat, chance_from("other secrets")), [3] * len(match.moves_made), 0)
    assert packed(other.state) != packed(match.state)
    replies = []
    for true_match in (match, other):
        state, call = TEST_RING.seal(true_match), Call("SuggestMove", ())
        call.tenant = b"default"
        request = pb.SuggestMoveRequest(state=state, seat=match.setup.seats[seat].id, seed="s", iterations=12)
        replies.append(pb.SuggestMoveResponse.FromString(suggester.suggest_move(request, call)))
    assert bot_pool.jobs[0] == bot_pool.jobs[1]
    assert unpack(bot_pool.jobs[0].sample).state.chance.key != match.state.chance.key
    assert replies[0] == replies[1]
    in_process = suggest(match.state, seat, "search", "s", 12)
    assert [(c.move, c.value, c.visits) for c in replies[0].candidates] == [
        (match.state.move_id(c.move), c.value, c.visits) for c in in_process
    ]


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("game", [DUEL, setup("quartermaster", "total_war")], ids=lambda game: game.game)
def test_a_suggestion_is_legal_and_repeatable(client, game, bot):
    state, seat = midgame(client, game)
    advice = client.suggest_move(state, seat, bot, seed="s", iterations=20)
    assert advice == client.suggest_move(state, seat, bot, seed="s", iterations=20)
    assert advice.move == advice.candidates[0].move
    for candidate in advice.candidates:
        client.apply(state, action(seat, candidate.move))


def test_the_sdk_knows_the_bots_and_the_budget_of_the_server(server, client):
    with server.own_channel() as channel:
        listed = RefereeServiceStub(channel).ListGames(pb.ListGamesRequest())
    assert list(client.list_bots()) == list(listed.bots) == list(bots.BOTS) == BOTS
    assert list(listed.levels) == list(bots.LEVELS) == LEVELS
    variant = VARIANTS["duel-agora-2"]
    assert client.default_iterations(DUEL) == variant.game.heuristic().iterations(variant)


def test_named_moves_are_weighed_and_explained_in_the_language_asked_for(client):
    state = client.create_match(setup("duel"), "example").step.state
    among = ["Take: Sphinx", "take:colossus", "take:sphinx"]
    english, japanese = (
        client.suggest_move(state, "first", seed="s", iterations=10, among=among, language=language).candidates
        for language in ("", "ja")
    )
    assert sorted(each.move for each in english) == ["take:colossus", "take:sphinx"]
    assert all(each.why for each in english)
    sphinx = next(index for index, each in enumerate(english) if each.move == "take:sphinx")
    assert english[sphinx].why == "It picks a wonder that gives an extra turn and offers 6 points once built."
    assert japanese[sphinx].reasons[1] == pb.MoveReason(
        id="wonder_points", amount=6, text="建設すれば6点になる手です。"
    )


def test_unless_moves_are_named_only_the_choice_is_explained(client):
    state = client.create_match(setup("duel"), "example").step.state
    assert [bool(each.why) for each in client.suggest_move(state, "first", "greedy").candidates] == [True, *[False] * 3]
    assert not client.suggest_move(state, "first", "random").candidates[0].reasons


def test_without_a_seed_the_answer_varies(client):
    state, seat = midgame(client)
    assert len({client.suggest_move(state, seat, "random").move for _ in range(40)}) > 1


def test_it_is_served_over_http(server, client):
    state, seat = midgame(client)
    body = json_format.MessageToDict(pb.SuggestMoveRequest(state=state, seat=seat, bot="greedy", seed="s"))
    reply = httpx.post(f"http://{server.http}/turnkeeper.v1.RefereeService/SuggestMove", json=body, timeout=30)
    assert reply.json()["move"] == client.suggest_move(state, seat, "greedy", seed="s").move


def test_bad_requests_are_refused(client):
    state = client.create_match(DUEL, FAIR_SEED).step.state
    most = most_iterations(VARIANTS["duel-agora-2"])
    with refused("INVALID_ARGUMENT", "BAD_REQUEST", "the bots are random, greedy, search"):
        client.suggest_move(state, "first", "clever")
    with refused("INVALID_ARGUMENT", "UNKNOWN_SEAT"):
        client.suggest_move(state, "spectator")
    with refused("FAILED_PRECONDITION", "NOT_YOUR_TURN", "waiting for first"):
        client.suggest_move(state, "second")
    with refused("FAILED_PRECONDITION", "MATCH_OVER"):
        client.suggest_move(client.apply(state, action("second", "resign")).state, "first")
    with refused("FAILED_PRECONDITION", "ILLEGAL_MOVE", "'take:moon' is not legal"):
        client.suggest_move(state, "first", among=["take:moon"])
    with refused("INVALID_ARGUMENT", "BAD_REQUEST", "the languages are en, ja"):
        client.suggest_move(state, "first", language="xx")
    for too_much in ({"among": ["pass"] * 17}, {"iterations": most + 1}, {"milliseconds": 5001}, {"seed": "s" * 1025}):
        with refused("RESOURCE_EXHAUSTED", "TOO_LARGE", "the limit"):
            client.suggest_move(state, "first", **too_much)
    assert client.suggest_move(state, "first", iterations=most, milliseconds=1).move


def test_a_search_answers_before_the_deadline(server, client):
    state, seat = midgame(client)
    client.suggest_move(state, seat, "greedy")  # Starts the process.
    with server.client(timeout=2) as hurried:
        advice = hurried.suggest_move(state, seat, **LONGEST)
    assert sum(candidate.visits for candidate in advice.candidates) < most_iterations(VARIANTS["duel-agora-2"])


def test_bot_processes_start_on_need_are_replaced_and_die_with_their_worker(tmp_path):
    with Server(tmp_path) as server, server.client() as client, ThreadPoolExecutor() as callers:
        state, seat = midgame(client)
        steps, _ = play_through([client], setup("quartermaster"), actions=150)
        forced = next(step for step in steps if step.waiting_for and len(deciding(step).decision.moves) == 1)
        assert client.suggest_move(forced.state, deciding(forced).viewer, **LONGEST).move
        assert client.suggest_move(state, seat, "random").move
        assert not server.children()

        advice = client.suggest_move(state, seat, "greedy", seed="s")
        (first,) = server.children()
        assert first.nice() == min(psutil.Process(server.process.pid).nice() + 10, 19)
        first.kill()
        assert client.suggest_move(state, seat, "greedy", seed="s") == advice
        (second,) = server.children()
        assert wait_until(lambda: [line["pid"] for line in server.logs() if line["event"] == "bot_died"]) == [first.pid]

        callers.submit(client.suggest_move, state, seat, **LONGEST)
        wait_until(lambda: second.status() == psutil.STATUS_RUNNING)
        server.process.kill()
        wait_until(lambda: has_ended(second))


@pytest.mark.parametrize("limit", [["--bot-queue", 7], ["--max-in-flight", 16]], ids=lambda limit: limit[0])
def test_a_full_queue_refuses_suggestions_and_nothing_else(tmp_path, limit):
    with Server(tmp_path, *limit) as server, server.client() as client, ThreadPoolExecutor(9) as callers:
        state, seat = midgame(client)
        move = client.suggest_move(state, seat, "greedy").move
        (bot_process,) = server.children()
        bot_process.suspend()
        try:
            calls = [callers.submit(client.suggest_move, state, seat, "greedy") for _ in range(9)]
            turned_away = next(as_completed(calls))
            with refused("UNAVAILABLE", "OVERLOADED"):
                turned_away.result()
            assert client.apply(state, action(seat, move)).state
        finally:
            bot_process.resume()
        assert all(call.result().move for call in calls if call is not turned_away)


def test_a_call_that_gives_up_frees_its_place(tmp_path):
    with Server(tmp_path, "--bot-queue", 1) as server, server.client() as client:
        state, seat = midgame(client)
        client.suggest_move(state, seat, "greedy")
        (bot_process,) = server.children()
        bot_process.suspend()
        try:
            with server.client(timeout=0.5) as hurried:
                for _ in range(3):
                    with pytest.raises(Refused, match="DEADLINE"):
                        hurried.suggest_move(state, seat, "greedy")
                    time.sleep(0.2)
        finally:
            bot_process.resume()
        assert client.suggest_move(state, seat, "greedy").move


@pytest.mark.parametrize("port", ["grpc", "http"])
def test_a_cancelled_search_is_stopped_and_counted_as_cancelled(tmp_path, port):
    with Server(tmp_path) as server, server.client() as client, server.own_channel() as channel:
        state, seat = midgame(client)
        client.suggest_move(state, seat, "greedy")  # Starts the process.
        (process,) = server.children()
        assert server.metric("turnkeeper_bot_resident_memory_bytes") > 10e6
        request = pb.SuggestMoveRequest(state=state, seat=seat, iterations=most_iterations(VARIANTS["duel-agora-2"]))

        def cpu():
            return sum(process.cpu_times()[:2])

        idle = cpu()
        if port == "grpc":
            cancel = RefereeServiceStub(channel).SuggestMove.future(request).cancel
        else:
            connection = HTTPConnection(server.http)
            headers = {"content-type": "application/proto"}
            connection.request("POST", f"/{SERVICE}/SuggestMove", request.SerializeToString(), headers)
            cancel = connection.close
        wait_until(lambda: cpu() > idle + 0.05)
        cancel()
        cancelled = cpu()
        client.suggest_move(state, seat, "greedy")  # It waits for the one process.
        assert cpu() - cancelled < 1
        assert server.children() == [process]
        assert server.metric("turnkeeper_calls_total", method="SuggestMove", code="CANCELLED") == 1
        assert server.metric("turnkeeper_calls_total", method="SuggestMove", code="OK") == 2


def test_one_tenant_cannot_take_every_place_for_bots_nor_go_first_with_all_of_its_own(tmp_path):
    keys = [issue_key(tmp_path / "keys", name) for name in ("greedy", "other")]
    with Server(tmp_path, "--api-keys", tmp_path / "keys") as server, server.own_channel() as channel:
        (first, seat), (second, _) = (midgame(server.client(api_key=key)) for key in keys)

        def ask(state, key):
            request = pb.SuggestMoveRequest(state=state, seat=seat, milliseconds=100)
            return RefereeServiceStub(channel).SuggestMove.future(request, 120, [("authorization", f"Bearer {key}")])

        ask(first, keys[0]).result()
        (process,) = server.children()
        process.suspend()
        try:
            crowd = [ask(first, keys[0]) for _ in range(17)]
            wait_until(lambda: sum(call.done() for call in crowd) == 5)
            other = ask(second, keys[1])
            wait_until(lambda: server.metric("turnkeeper_calls_in_flight") == 13)
            finished = SimpleQueue()
            for call in [other, *(call for call in crowd if not call.done())]:
                call.add_done_callback(finished.put)
        finally:
            process.resume()
        assert other in [finished.get() for _ in range(6)]
        assert other.result().move
