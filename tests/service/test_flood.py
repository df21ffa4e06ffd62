"""Many more calls at once than a worker can answer."""

import struct
import subprocess

import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc

from tests.deploy.programs import needs
from tests.support.play import play_through
from tests.support.server import Server, wait_until
from turnkeeper.service.dispatcher import SERVICE
from turnkeeper.service.fair_queue import FairQueue
from turnkeeper.service.keys.api_keys import issue_key
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1.referee_pb2_grpc import RefereeServiceStub
from turnkeeper_client import setup
from turnkeeper_client.errors import refusal_of


def first_move(server, **options):
    with server.client(**options) as client:
        steps, record = play_through([client], setup("duel"), actions=1)
    return pb.ApplyRequest(state=steps[0].state, action=record.actions[0])


def h2load(server, folder, key, *options):
    request = first_move(server, api_key=key).SerializeToString()
    (folder / "body").write_bytes(struct.pack(">BI", 0, len(request)) + request)
    command = ["h2load", f"http://{server.address}/{SERVICE}/Apply", "-d", folder / "body", *options]
    for header in ("content-type: application/grpc", "te: trailers", f"authorization: Bearer {key}"):
        command += ["-H", header]
    return command


@needs("h2load")
def test_a_caller_that_keeps_its_connection_full_has_no_call_reset(server, tmp_path):
    run = subprocess.run(h2load(server, tmp_path, "unused", "-m288", "-n2000"), capture_output=True, timeout=120)
    assert b" 2000 succeeded" in run.stdout


@needs("h2load")
def test_a_flood_is_mostly_answered_and_another_tenant_loses_no_call(tmp_path):
    flooder, other = (issue_key(tmp_path / "keys", name) for name in ("flooder", "other"))
    with Server(tmp_path, "--api-keys", tmp_path / "keys") as server, server.own_channel() as channel:
        others_move = first_move(server, api_key=other)
        command = h2load(server, tmp_path, flooder, "-c30", "-m200")

        def calls(code):
            return server.metric("turnkeeper_calls_total", method="Apply", code=code)

        with subprocess.Popen([*command, "-D", "120"], stdout=subprocess.DEVNULL) as flood:
            try:
                while calls("OK") + calls("UNAVAILABLE") < 8000:
                    assert flood.poll() is None
                    health = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest(), timeout=60)
                    assert health.status == health.SERVING
                    RefereeServiceStub(channel).Apply(others_move, 60, [("authorization", f"Bearer {other}")])
                assert calls("OK") > 3 * calls("UNAVAILABLE") > 0
                assert server.peak_memory() < 300e6
            finally:
                flood.kill()
        wait_until(lambda: server.metric("turnkeeper_calls_in_flight") == 0)


def test_a_call_that_has_waited_too_long_is_refused_and_not_worked_on(tmp_path):
    with Server(tmp_path, "--max-wait", 0.001) as server, server.own_channel() as channel:
        batch = pb.BatchApplyRequest(requests=[first_move(server)] * 256)
        stub = RefereeServiceStub(channel)
        for start, request in ((stub.BatchApply, batch), (stub.Apply, batch.requests[0])):

            def some_are_refused(start=start, request=request):
                calls = [stub.BatchApply.future(batch), *(start.future(request) for _ in range(50))][1:]
                return {refusal_of(call).message for call in calls if call.code() != grpc.StatusCode.OK}

            assert wait_until(some_are_refused) == {"the call waited too long for its turn; retry after a short wait"}
        wait_until(lambda: server.metric("turnkeeper_calls_in_flight") == 0)
        served = [server.metric("turnkeeper_calls_total", method=name, code="OK") for name in ("Apply", "BatchApply")]
        assert server.metric("turnkeeper_moves_total") == served[0] + 256 * served[1]


def test_tenants_take_turns_and_one_that_is_not_ready_is_passed_over():
    queue = FairQueue()
    for item in ("a1", "a2", "a3", "b1", "c1", "b2"):
        queue.push(item[0].encode(), item)
    assert queue.pop(lambda item: item != "a1") == "b1"
    assert [queue.pop() for _ in range(6)] == ["a1", "c1", "b2", "a2", "a3", None]
