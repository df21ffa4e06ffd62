"""What the metrics and the log say about known traffic."""

import subprocess

import grpc
import httpx
import pytest

from tests.deploy.programs import needs
from tests.support.play import play_through
from tests.support.replies import refused
from tests.support.server import Server, wait_until
from turnkeeper import version
from turnkeeper.service.dispatcher import SERVICE
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import action, setup

TRACEPARENT = "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01"


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A whole Duel; then its first move again on a stream and in a batch, beside an illegal one."""
    with Server(tmp_path_factory.mktemp("played")) as server, server.client() as client:
        steps, record = play_through([client], setup("duel"))
        legal = {"state": steps[0].state, "action": record.actions[0]}
        illegal = {**legal, "action": action(record.actions[0].seat, "no_such_move")}
        with refused("FAILED_PRECONDITION", "ILLEGAL_MOVE"):
            client.apply(**illegal)
        client.batch_apply([legal, illegal])
        list(client.stream_apply([pb.StreamApplyRequest(**legal), pb.StreamApplyRequest(**illegal)]))
        yield server, steps[-1]


def test_the_counters_agree_with_the_caller(played):
    server, last = played
    assert server.metric("turnkeeper_moves_total", game="duel") == last.number + 2
    assert server.metric("turnkeeper_matches_started_total", game="duel", reason="deal") == 1
    assert server.metric("turnkeeper_matches_finished_total", game="duel", reason=last.outcome.reason) == 1
    assert server.metric("turnkeeper_refusals_total") == server.metric(
        "turnkeeper_refusals_total", reason="ILLEGAL_MOVE"
    )
    assert server.metric("turnkeeper_refusals_total") == 3
    assert server.metric("turnkeeper_calls_total", method="Apply", game="duel", code="OK") == last.number
    assert server.metric("turnkeeper_calls_total", method="Apply", code="FAILED_PRECONDITION") == 1
    assert server.metric("turnkeeper_calls_total", method="BatchApply", code="OK") == 1
    assert server.metric("turnkeeper_calls_total", method="StreamApply") == 2
    assert server.metric("turnkeeper_call_duration_seconds_count", method="Apply") == last.number + 1


def test_the_gauges_describe_the_process(played):
    server, _ = played
    assert server.metric("turnkeeper_build_info", version=version.VERSION, build=version.KIND, api="v1") == 1
    assert server.metric("turnkeeper_seal_key_ratio", role="write") == 1
    assert server.metric("turnkeeper_calls_in_flight") == 0
    assert server.metric("process_cpu_seconds_total") > 0
    assert server.metric("process_resident_memory_bytes") > 10e6


@needs("promtool")
def test_the_metrics_follow_prometheus_conventions(played):
    lint = subprocess.run(
        ["promtool", "check", "metrics"], input=played[0].metrics_text().encode(), capture_output=True
    )
    assert lint.returncode == 0, lint.stderr


def test_a_caller_cannot_add_labels_and_is_traced_in_the_log(tmp_path):
    with Server(tmp_path) as server, grpc.insecure_channel(server.address) as channel:
        assert channel.unary_unary(f"/{SERVICE}/Invented").future(b"").code() == grpc.StatusCode.UNIMPLEMENTED
        request = pb.CreateMatchRequest(setup=setup("invented")).SerializeToString()
        channel.unary_unary(f"/{SERVICE}/CreateMatch").future(request, metadata=[("x-request-id", "r-1")]).code()
        httpx.post(f"http://{server.http}/{SERVICE}/Invented", json={})
        httpx.post(f"http://{server.http}/{SERVICE}/Observe", json={}, headers={"traceparent": TRACEPARENT})
        assert "invented" not in server.metrics_text().lower()
        wait_until(lambda: server.logs()[-1].get("traceparent"))
        over_grpc, over_http = (line for line in server.logs() if line["event"] == "refused")
        assert (over_grpc["request_id"], over_http["traceparent"]) == ("r-1", TRACEPARENT)
