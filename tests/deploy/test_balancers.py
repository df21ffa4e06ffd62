"""HAProxy and nginx, on the shipped files, in front of real replicas."""

import json
import signal
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from http.client import HTTPSConnection

import grpc
import psutil
import pytest
from google.rpc.error_details_pb2 import ErrorInfo

from tests.deploy.fleet import Fleet
from tests.deploy.programs import needs
from tests.support.play import play_through
from tests.support.replies import refused
from tests.support.server import wait_until
from turnkeeper.service.dispatcher import SERVICE
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1.referee_pb2_grpc import RefereeServiceStub
from turnkeeper_client import action, setup
from turnkeeper_client.errors import refusal_of

DUEL = setup("duel")
LIST_GAMES = f"/{SERVICE}/ListGames"


@pytest.mark.parametrize("balancer", [pytest.param(name, marks=needs(name)) for name in ("haproxy", "nginx")])
def test_one_connection_reaches_every_replica_and_outlasts_them(tmp_path, balancer):
    with Fleet(tmp_path) as fleet, fleet.client() as client, fleet.http_client() as http:
        fleet.start_replicas()
        getattr(fleet, f"start_{balancer}")()
        steps, record = play_through([client], DUEL)
        for _ in range(12):
            assert http.post(LIST_GAMES, json={}).json()["games"]
        for replica in fleet.replicas.values():
            assert replica.metric("turnkeeper_moves_total") > 0
            assert replica.metric("turnkeeper_calls_total", method="ListGames") > 0

        with refused("FAILED_PRECONDITION", "ILLEGAL_MOVE"):
            client.apply(steps[0].state, action(steps[0].waiting_for[0], "no_such_move"))
        requests = [{"state": step.state, "action": move} for step, move in zip(steps, record.actions, strict=False)]
        assert [reply.step for reply in client.stream_apply(pb.StreamApplyRequest(**r) for r in requests)] == steps[1:]
        assert [result.step for result in client.batch_apply(requests * 4)] == steps[1:] * 4

        first, second, last = fleet.replicas.values()
        first.process.kill()
        with ThreadPoolExecutor() as threads:
            stopping = threads.submit(second.stop)
            while not stopping.done():
                assert client.verify_match(record).valid
                assert http.post(LIST_GAMES, json={}).status_code == 200
        assert play_through([client], DUEL)[1] == record
        last.process.kill()
        with refused("UNAVAILABLE", ""):
            client.list_games()


@needs("haproxy")
def test_haproxy_refuses_in_the_servers_own_terms_when_its_queue_is_full(tmp_path):
    with Fleet(tmp_path) as fleet:
        fleet.start_replicas(["replica-1"])
        fleet.start_haproxy()
        # HAProxy takes 100 calls at a time on one connection.
        options = [("grpc.use_local_subchannel_pool", 1)]
        credentials = grpc.ssl_channel_credentials(fleet.authority)
        channels = [fleet.enter_context(grpc.secure_channel(fleet.grpc, credentials, options)) for _ in range(4)]
        stubs = [RefereeServiceStub(channel) for channel in channels]
        request, key = pb.ListGamesRequest(), [("authorization", f"Bearer {fleet.api_key}")]
        for stub in stubs:
            stub.ListGames(request, metadata=key)
        replica = fleet.replicas["replica-1"].process
        replica.send_signal(signal.SIGSTOP)
        calls = [stub.ListGames.future(request, metadata=key, timeout=60) for stub in stubs for _ in range(90)]
        refusal = refusal_of(wait_until(lambda: next((call for call in calls if call.done()), None)))
        replica.send_signal(signal.SIGCONT)
        assert (refusal.code, refusal.reason) == (grpc.StatusCode.UNAVAILABLE, "OVERLOADED")
        assert {call.code() for call in calls} == {grpc.StatusCode.OK, grpc.StatusCode.UNAVAILABLE}


@needs("haproxy")
def test_haproxy_does_so_over_http_too(tmp_path):
    with Fleet(tmp_path) as fleet:
        fleet.start_replicas(["replica-1"])
        fleet.start_haproxy()
        callers = [fleet.enter_context(closing(HTTPSConnection(fleet.http, context=fleet.trust))) for _ in range(200)]
        for caller in callers:
            caller.connect()
        fleet.replicas["replica-1"].process.send_signal(signal.SIGSTOP)
        for caller in callers:
            caller.request("POST", LIST_GAMES, "{}")
        refusal = callers[-1].getresponse()
        (detail,) = json.load(refusal)["details"]
        assert (refusal.status, detail["debug"]["reason"]) == (503, "OVERLOADED")
        assert ErrorInfo.FromString(b64decode(detail["value"])) == ErrorInfo(**detail["debug"])


@needs("haproxy")
def test_thinking_bots_leave_haproxys_places_to_other_http_calls(tmp_path):
    calls = 17  # One more than the places, and as many as the replica accepts.
    with Fleet(tmp_path) as fleet, fleet.http_client() as http, ThreadPoolExecutor(calls) as threads:
        fleet.start_replicas(["replica-1"])
        fleet.start_haproxy()
        replica = fleet.replicas["replica-1"]
        state = http.post(f"/{SERVICE}/CreateMatch", json={"setup": {"game": "duel"}}).json()["step"]["state"]
        ask = partial(http.post, f"/{SERVICE}/SuggestMove", json={"state": state, "seat": "first", "bot": "greedy"})
        ask().raise_for_status()
        with ExitStack() as held:
            for bot in psutil.Process(replica.process.pid).children():
                bot.suspend()
                held.callback(bot.resume)
            asked = [threads.submit(ask) for _ in range(calls)]
            wait_until(lambda: replica.metric("turnkeeper_calls_in_flight") == calls, 30)
            assert http.post(LIST_GAMES, json={}).status_code == 200
        assert {answer.result().status_code for answer in asked} == {200}


@needs("haproxy")
def test_haproxy_passes_replies_of_every_size(tmp_path):
    """Without the buffer settings in the shipped file, HAProxy 2.6 loses some of these."""
    with Fleet(tmp_path) as fleet, fleet.client() as client, ThreadPoolExecutor(32) as threads:
        fleet.start_replicas(["replica-1"])
        fleet.start_haproxy()
        steps, record = play_through([client], DUEL, actions=1)
        move = pb.ApplyRequest(state=steps[0].state, action=record.actions[0], audience={"moves_only": True})
        sizes = range(1, 200)
        assert list(threads.map(lambda size: len(client.batch_apply([move] * size)), sizes)) == list(sizes)
