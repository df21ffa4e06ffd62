"""Workers, draining and the age of connections."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

import grpc
import httpx
import psutil
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from tests.support.held_call import HeldCall
from tests.support.play import play_through
from tests.support.server import COMMAND, FREE_PORTS, Server, wait_until
from turnkeeper.service.processes.server import usable_cores
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1.referee_pb2_grpc import RefereeServiceStub
from turnkeeper_client import Client, setup
from turnkeeper_client.errors import refusal_of


def call_on_new_connections(server, count):
    for _ in range(count):
        with server.own_channel() as channel:
            RefereeServiceStub(channel).ListGames(pb.ListGamesRequest(), timeout=60)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_workers_count_as_one_and_a_dead_one_is_replaced(tmp_path):
    with Server(tmp_path, "--workers", 2) as server:
        call_on_new_connections(server, 40)
        assert server.metric("turnkeeper_calls_total") == 40
        assert server.metric("turnkeeper_workers") == 2
        assert server.metric("turnkeeper_build_info") == 1
        # The first success of each worker is logged.
        wait_until(lambda: [line["event"] for line in server.logs()].count("call") == 2)

        server.children()[0].kill()
        wait_until(lambda: server.metric("turnkeeper_worker_restarts_total") == 1)
        wait_until(lambda: server.metric("turnkeeper_workers") == 2)
        call_on_new_connections(server, 40)
        assert server.metric("turnkeeper_calls_total") == 80
        assert [line["exit_code"] for line in server.logs() if line["event"] == "worker_died"] == [-9]
        workers = server.children()
        assert server.stop() == 0
        assert all(map(is_gone, workers))


def test_workers_stop_when_their_supervisor_is_killed(tmp_path):
    with Server(tmp_path, "--workers", 2) as server:
        workers = server.children()
        assert len(workers) == 2
        server.process.kill()
        wait_until(lambda: all(map(is_gone, workers)))


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs CPU affinity")
def test_the_default_number_of_workers_follows_the_cores_allowed():
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(allowed)})
    try:
        assert usable_cores() == 1
    finally:
        os.sched_setaffinity(0, allowed)


def test_a_draining_server_is_unhealthy_and_still_serves(tmp_path):
    with Server(tmp_path, "--drain-seconds", 600) as server, server.own_channel() as channel:
        check = health_pb2_grpc.HealthStub(channel).Check
        server.process.terminate()
        wait_until(lambda: httpx.get(f"http://{server.http}/healthz").status_code == 503)
        assert check(health_pb2.HealthCheckRequest()).status == health_pb2.HealthCheckResponse.NOT_SERVING
        call_on_new_connections(server, 1)
        server.process.kill()


@pytest.mark.parametrize("workers", [1, 2])
def test_a_stopping_server_ends_idle_streams_and_finishes_calls_in_flight(tmp_path, workers):
    with Server(tmp_path, "--workers", workers) as server, server.own_channel() as channel:
        held, requests = HeldCall(channel), SimpleQueue()
        stream = RefereeServiceStub(channel).StreamApply(iter(requests.get, None))
        wait_until(lambda: server.metric("turnkeeper_calls_in_flight") == server.metric("turnkeeper_open_streams") == 1)
        server.process.terminate()
        assert refusal_of(stream).reason == "OVERLOADED"
        requests.put(None)
        assert server.process.poll() is None
        assert held.finish() == grpc.StatusCode.OK
        assert server.process.wait(60) == 0
        assert server.logs()[-1]["event"] == "stopped"


def test_the_client_spreads_calls_and_loses_none_when_a_replica_stops(tmp_path):
    with (
        Server(tmp_path) as going,
        Server(tmp_path) as staying,
        Client(f"ipv4:{going.address},{staying.address}") as client,
        ThreadPoolExecutor() as threads,
    ):
        _, record = play_through([client], setup("duel"))
        wait_until(lambda: client.list_games() and all(s.metric("turnkeeper_calls_total") for s in (going, staying)))

        def play_on():
            while going.process.poll() is None:
                assert play_through([client], setup("duel"))[1] == record

        players = [threads.submit(play_on) for _ in range(4)]
        before = going.metric("turnkeeper_moves_total")
        wait_until(lambda: going.metric("turnkeeper_moves_total") > before)
        assert going.stop() == 0
        for player in players:
            player.result()


def test_an_old_connection_is_replaced_and_no_call_fails(tmp_path):
    with Server(tmp_path, "--max-connection-age", 1) as server, server.client() as client:
        process, port = psutil.Process(server.process.pid), int(server.address.rpartition(":")[2])
        peers = set()

        def has_reconnected_twice():
            for _ in range(50):
                client.list_games()
            peers.update(each.raddr for each in process.net_connections() if each.laddr.port == port and each.raddr)
            return len(peers) >= 3

        wait_until(has_reconnected_twice)


def test_a_worker_that_loses_a_thread_exits(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "from turnkeeper.service.keys.watched import Watched\n"
        "Watched.refresh = lambda self, refresh=Watched.refresh: 1 / self._path.exists() and refresh(self)\n"
    )
    path = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    with Server(tmp_path, env={"PYTHONPATH": path}) as server:
        (tmp_path / "turnkeeper/seal-keys").unlink()
        assert server.process.wait(60) == 1
        assert server.logs()[-1]["event"] == "thread_died"


def test_a_signal_that_comes_just_as_the_server_starts_serving_is_not_missed(tmp_path):
    command, env = [*COMMAND, "serve", *FREE_PORTS, "--workers", "1"], {**os.environ, "XDG_STATE_HOME": str(tmp_path)}
    for _ in range(3):
        with subprocess.Popen(command, env=env, stderr=subprocess.PIPE) as server:
            try:
                assert any(b'"serving"' in line for line in server.stderr)
                server.terminate()
                assert server.wait(30) == 0
            finally:
                server.kill()
