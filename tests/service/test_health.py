"""Health checks answer whatever else is open, and tell the truth."""

import os
from contextlib import ExitStack
from queue import SimpleQueue

import grpc
import httpx
import psutil
from grpc_health.v1 import health_pb2_grpc
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_reflection.v1alpha import reflection_pb2_grpc
from grpc_reflection.v1alpha.reflection_pb2 import ServerReflectionRequest

from tests.support.server import Server, wait_until
from turnkeeper.service.dispatcher import SERVICE
from turnkeeper.service.keys.api_keys import issue_key

# A caller with an unknown key makes the thread that serves it read the key file again. This makes that hang.
HANGING_KEY_FILE = """
import os, threading, time
from turnkeeper.service.keys.watched import Watched

def refresh(self):
    while threading.current_thread().name in ("grpc", "http") and os.path.exists(os.environ["HANG_WHILE"]):
        time.sleep(0.05)

Watched.refresh = refresh
"""


def healthz(address):
    return httpx.get(f"http://{address}/healthz", timeout=60).status_code


def test_open_reflection_and_health_calls_keep_nobody_out(server):
    with server.own_channel() as crowd, server.own_channel() as other, ExitStack() as stack:
        requests = SimpleQueue()
        idle = reflection_pb2_grpc.ServerReflectionStub(crowd).ServerReflectionInfo
        unsent = crowd.stream_stream("/grpc.health.v1.Health/Check")
        calls = [start(iter(requests.get, None)) for start in [idle, unsent] * 140]
        for _ in calls:
            stack.callback(requests.put, None)
        wait_until(lambda: any(call.done() for call in calls))
        check = health_pb2_grpc.HealthStub(other).Check
        assert check(HealthCheckRequest(service=SERVICE), timeout=60).status == HealthCheckResponse.SERVING
        assert check.future(HealthCheckRequest(service="other")).code() == grpc.StatusCode.NOT_FOUND
        questions = [ServerReflectionRequest(list_services=""), ServerReflectionRequest(file_containing_symbol=SERVICE)]
        listed, described = reflection_pb2_grpc.ServerReflectionStub(other).ServerReflectionInfo(iter(questions), 60)
        assert SERVICE in [service.name for service in listed.list_services_response.service]
        assert described.file_descriptor_response.file_descriptor_proto


def test_a_caller_with_no_key_cannot_fill_the_memory_with_health_checks(tmp_path):
    with Server(tmp_path) as server, server.own_channel() as channel:
        check, request = channel.unary_unary("/grpc.health.v1.Health/Check").future, bytes(7 << 20)
        calls = [check(request, 60) for _ in range(50)]
        assert grpc.StatusCode.OK not in {call.code() for call in calls}
        assert server.peak_memory() < 300e6


def test_a_watch_hears_of_a_drain_and_is_then_ended(tmp_path):
    with Server(tmp_path, "--drain-seconds", 1) as server, server.own_channel() as channel:
        watch = health_pb2_grpc.HealthStub(channel).Watch(HealthCheckRequest(), timeout=60)
        assert next(watch).status == HealthCheckResponse.SERVING
        server.process.terminate()
        assert next(watch).status == HealthCheckResponse.NOT_SERVING
        assert (watch.code(), watch.details()) == (grpc.StatusCode.UNAVAILABLE, "this replica is shutting down")
        assert server.process.wait(60) == 0


def test_a_stuck_grpc_thread_shows_on_the_other_ports(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(HANGING_KEY_FILE)
    issue_key(tmp_path / "keys", "club")
    hang = tmp_path / "hang"
    env = {"PYTHONPATH": os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")]), "HANG_WHILE": str(hang)}
    with Server(tmp_path, "--api-keys", tmp_path / "keys", env=env) as server, server.own_channel() as channel:
        hang.touch()
        call = channel.unary_unary(f"/{SERVICE}/ListGames").future(b"", metadata=[("authorization", "Bearer x")])
        wait_until(lambda: healthz(server.http) == healthz(server.metrics_address) == 503)
        assert server.metric("turnkeeper_workers_stuck") == 1
        hang.unlink()
        assert call.code() == grpc.StatusCode.UNAUTHENTICATED
        wait_until(lambda: healthz(server.http) == 200)


def test_a_stuck_worker_shows_and_is_replaced(tmp_path):
    def other_worker_says_so():
        try:
            return httpx.get(f"http://{server.http}/healthz", timeout=0.2).status_code == 503
        except httpx.TransportError:  # The stuck one got the connection.
            return False

    with Server(tmp_path, "--workers", 2) as server:
        started = server.metric("process_start_time_seconds")
        assert abs(started - psutil.Process(server.process.pid).create_time()) < 120
        server.children()[0].suspend()
        wait_until(lambda: healthz(server.metrics_address) == 503)
        assert server.metric("turnkeeper_workers_stuck") == 1
        wait_until(other_worker_says_so)
        wait_until(lambda: server.metric("turnkeeper_worker_restarts_total") == 1)
        wait_until(lambda: healthz(server.metrics_address) == healthz(server.http) == 200)
        assert server.metric("process_start_time_seconds") == started
