"""HAProxy and nginx, on the shipped files, in front of real replicas."""

import asyncio
import subprocess
from concurrent.futures import ThreadPoolExecutor
from time import monotonic

import grpc
import pytest

from tests.deploy.fleet import SERVICE, Fleet
from tests.deploy.programs import needs
from tests.load.stalls import SMALL_WINDOW, Tenant
from tests.load.traffic import Target
from tests.support.play import play_through
from tests.support.replies import refused
from tests.support.server import wait_until
from tests.support.tools import require
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1.referee_pb2_grpc import RefereeServiceStub
from turnkeeper_client import action, setup
from turnkeeper_client.channels import metadata

DUEL = setup("duel")
LIST_GAMES = f"/{SERVICE}/ListGames"
BALANCERS = [pytest.param(name, marks=needs(name)) for name in ("haproxy", "nginx")]


@pytest.fixture(scope="module", params=BALANCERS)
def fleet(request, tmp_path_factory):
    """One replica behind a balancer, for tests that stop neither."""
    with Fleet(tmp_path_factory.mktemp("fleet")) as running:
        running.slow_key = running.add_tenant("slow")
        running.start_replica("replica-1")
        running.start_balancer(request.param)
        yield running


@pytest.mark.parametrize("balancer", BALANCERS)
def test_one_connection_reaches_every_replica_and_outlasts_them(tmp_path, balancer):
    with Fleet(tmp_path) as fleet, fleet.client() as client, fleet.http_client() as http:
        fleet.start_replicas()
        fleet.start_balancer(balancer)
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


@pytest.mark.parametrize("balancer", BALANCERS)
def test_the_balancers_own_refusal_is_a_grpc_reply(tmp_path, balancer):
    """grpcio forgives an HTTP status other than 200, where other clients do not, so this reads the reply itself."""
    require("curl", "--version")
    with Fleet(tmp_path) as fleet:
        fleet.start_balancer(balancer)
        (tmp_path / "authority.pem").write_bytes(fleet.authority)
        options = "--http2", "--silent", "--include", "--noproxy", "*", "--cacert", tmp_path / "authority.pem"
        request = "--header", "content-type: application/grpc", "--data-binary", "@-"
        command = "curl", *options, *request, f"https://{fleet.grpc}{LIST_GAMES}"
        reply = subprocess.run(command, input=bytes(5), capture_output=True, timeout=60).stdout.decode()
    head, _, body = reply.partition("\r\n\r\n")
    assert {"HTTP/2 200", "content-type: application/grpc", "grpc-status: 14"} <= set(map(str.strip, head.split("\n")))
    assert not body


@pytest.mark.parametrize("balancer", BALANCERS)
def test_no_call_is_lost_when_a_replica_ages_its_connections(tmp_path, balancer):
    """The shipped set-ups turn ageing off. This is for a replica that was started without that option."""

    async def keep_calling(target):
        async with target.channel() as channel:
            call, end = channel.unary_unary(LIST_GAMES), monotonic() + 4

            async def caller():
                while monotonic() < end:
                    assert await call(b"", metadata=metadata(target.api_key), timeout=30)

            await asyncio.gather(*(caller() for _ in range(16)))

    with Fleet(tmp_path) as fleet:
        fleet.start_replica("replica-1", "--max-connection-age", 1)
        fleet.start_balancer(balancer)
        asyncio.run(keep_calling(Target.behind(fleet, fleet.api_key)))


@pytest.mark.parametrize("stall", [Tenant.stall_uploads, Tenant.send_no_message, Tenant.leave_replies_unread])
def test_slow_callers_do_not_lock_another_tenant_out(fleet, stall):
    slow, other = (Tenant(Target.behind(fleet, key), fleet.http) for key in (fleet.slow_key, fleet.api_key))

    async def call_beside_the_stall():
        async with slow:
            await stall(slow, 160 if stall is Tenant.stall_uploads else 20)
            await asyncio.sleep(0.5)
            return await other.call_normally(seconds=1, rate=3)

    samples = asyncio.run(call_beside_the_stall())
    assert {name: dict(sample.failures) for name, sample in samples.items() if sample.failures} == {}


def test_a_search_that_the_caller_cancels_is_cancelled_at_the_replica(fleet):
    replica, key = fleet.replicas["replica-1"], metadata(fleet.api_key)
    with fleet.client() as client, fleet.channel() as channel:
        request = pb.SuggestMoveRequest(state=client.create_match(DUEL).step.state, seat="first", milliseconds=5000)
        request.bot = "search"
        wait_until(lambda: replica.metric("turnkeeper_calls_in_flight") == 0)
        call = RefereeServiceStub(channel).SuggestMove.future(request, metadata=key)
        wait_until(lambda: replica.metric("turnkeeper_calls_in_flight") == 1)
        call.cancel()
        wait_until(lambda: replica.metric("turnkeeper_calls_total", method="SuggestMove"))
    assert replica.metric("turnkeeper_calls_total", method="SuggestMove", code="CANCELLED") == 1


def test_only_the_referee_and_the_health_check_are_forwarded(fleet):
    def status(path):
        call = channel.unary_stream(path)(b"", timeout=30)
        try:
            next(call)
        except grpc.RpcError as error:
            return error.code().name, error.details()
        return "answered"

    with fleet.channel() as channel:
        assert status("/grpc.health.v1.Health/Check") == "answered"
        for path in ("/grpc.reflection.v1alpha.ServerReflection/ServerReflectionInfo", "/grpc.health.v1.Health/Watch"):
            assert status(path) == ("UNIMPLEMENTED", "not served here")


def test_replies_that_pile_up_keep_their_status(fleet):
    """Without the shipped settings for old versions, HAProxy 2.6 loses these."""
    with fleet.client() as client:
        steps, record = play_through([client], DUEL, actions=1)
    move, sizes = pb.ApplyRequest(state=steps[0].state, action=record.actions[0]), [*range(6, 14)] * 3
    requests = [pb.BatchApplyRequest(requests=[move] * size).SerializeToString() for size in sizes]

    async def read_late():
        async with Target.behind(fleet).channel(*SMALL_WINDOW) as channel:
            batch_apply = channel.unary_stream(f"/{SERVICE}/BatchApply", None, pb.BatchApplyResponse.FromString)
            calls = [batch_apply(request, metadata=metadata(fleet.api_key), timeout=60) for request in requests]
            await asyncio.sleep(1)
            return await asyncio.gather(*map(results_in, calls))

    async def results_in(call):
        return sum([len(reply.results) async for reply in call])

    assert asyncio.run(read_late()) == sizes
