"""Callers who stall or sit idle lose their own places, and nobody else's."""

import socket
import ssl
from contextlib import ExitStack, suppress
from queue import SimpleQueue

import httpx
import pytest
import trustme
from grpc_health.v1 import health_pb2, health_pb2_grpc

from tests.support.held_call import HeldCall
from tests.support.server import Server, wait_until
from turnkeeper.service.dispatcher import SERVICE
from turnkeeper.service.keys.api_keys import issue_key
from turnkeeper.service.transport.ports import affordable_connections
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1.referee_pb2_grpc import RefereeServiceStub
from turnkeeper_client.errors import refusal_of

HTTP2_GREETING = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + b"\0\0\0\4\0\0\0\0\0" + b"\0\0\0\4\1\0\0\0\0"


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """A server of two tenants, which may open only 1,024 files."""
    affordable_connections(2048)  # For the test's own ends of them.
    folder = tmp_path_factory.mktemp("shared")
    slow, other = ([("authorization", f"Bearer {issue_key(folder / 'keys', name)}")] for name in ("slow", "other"))
    with Server(folder, "--api-keys", folder / "keys", launcher=["prlimit", "--nofile=1024"]) as server:
        yield server, slow, other


@pytest.fixture
def stack():
    with ExitStack() as opened:
        yield opened


def connect(stack, address, sent=b""):
    connection = stack.enter_context(socket.create_connection(address.split(":"), 60))
    with suppress(ConnectionError):  # The server may have had no room for it.
        connection.sendall(sent)
    return connection


def until_closed(connection):
    received = b""
    with suppress(ConnectionResetError):
        while piece := connection.recv(1 << 16):
            received += piece
    return received


def assert_served(server, tenant):
    """On new connections to every port."""
    with server.own_channel() as channel:
        stub = RefereeServiceStub(channel)
        assert stub.ListGames(pb.ListGamesRequest(), metadata=tenant, timeout=60).games
        stub.BatchApply(pb.BatchApplyRequest(), metadata=tenant, timeout=60)
        assert health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest(), timeout=60).status == 1
    for method in ("ListGames", "BatchApply"):
        assert httpx.post(f"http://{server.http}/{SERVICE}/{method}", json={}, headers=tenant).status_code == 200
    for address in (server.http, server.metrics_address):
        assert httpx.get(f"http://{address}/healthz").status_code == 200


def test_stalled_requests_keep_no_other_tenant_out_and_are_ended(shared, stack):
    server, slow, other = shared
    head = f"POST /{SERVICE}/%s HTTP/1.1\r\nauthorization: {slow[0][1]}\r\ncontent-type: application/json\r\n"
    upload = head + "content-length: 100\r\n\r\n{"
    silent = [connect(stack, address) for address in (server.http, server.address, server.metrics_address)]
    silent.append(connect(stack, server.http, (head % "Apply").encode()))
    silent.append(connect(stack, server.http, f"GET /healthz HTTP/1.1\r\n\r\n{head % 'Apply'}".encode()))
    uploads = [connect(stack, server.http, (upload % method).encode()) for method in ["Apply", "BatchApply"] * 128]
    channel = stack.enter_context(server.own_channel())
    calls = [HeldCall(channel, "Apply", metadata=slow) for _ in range(256)]
    calls += [HeldCall(channel, "BatchApply", metadata=slow) for _ in range(16)]
    for call in calls:
        stack.callback(call.finish, None)
    wait_until(lambda: server.metric("turnkeeper_calls_in_flight") >= 512)
    assert_served(server, other)

    assert {until_closed(connection)[:12] for connection in uploads} == {b"HTTP/1.1 504"}
    assert {refusal_of(call.future).reason for call in calls[:256]} == {"DEADLINE_PASSED"}
    assert {refusal_of(call.future).reason for call in calls[256:]} == {"DEADLINE_PASSED", "OVERLOADED"}
    for connection in silent:
        until_closed(connection)
    wait_until(lambda: server.metric("turnkeeper_calls_in_flight") == server.metric("turnkeeper_buffered_bytes") == 0)
    assert server.metric("turnkeeper_limit_hits_total", limit="request_time") >= 512


def test_idle_connections_make_way_for_new_ones(shared, stack):
    server, slow, other = shared
    requests = SimpleQueue()
    stack.callback(requests.put, None)
    stub = RefereeServiceStub(stack.enter_context(server.own_channel()))
    stream = stub.StreamApply(iter(requests.get, None), metadata=slow)
    wait_until(lambda: server.metric("turnkeeper_open_streams") == 1)
    for _ in range(1100):
        connect(stack, server.http)
        connect(stack, server.address, HTTP2_GREETING)
    for _ in range(100):
        connect(stack, server.metrics_address)

    def has_room():
        with server.own_channel() as channel:
            return RefereeServiceStub(channel).ListGames.future(pb.ListGamesRequest(), 60, other).exception() is None

    wait_until(has_room, 30)
    assert_served(server, other)
    assert server.metric("turnkeeper_http_connections") <= 416
    requests.put(pb.StreamApplyRequest())
    assert next(stream).error.reason == "BAD_STATE"  # The oldest connection was spared, since it has a call.


def test_one_tenant_cannot_take_every_stream(shared, stack):
    server, slow, other = shared
    wait_until(lambda: server.metric("turnkeeper_open_streams") == 0)
    stub, requests = RefereeServiceStub(stack.enter_context(server.own_channel())), SimpleQueue()
    streams = [stub.StreamApply(iter(requests.get, None), metadata=slow) for _ in range(64)]
    for _ in streams:
        stack.callback(requests.put, None)
    wait_until(lambda: sum(stream.done() for stream in streams) == 16)
    assert len(list(stub.StreamApply(iter([pb.StreamApplyRequest()]), metadata=other))) == 1


def test_connections_that_never_finish_a_tls_handshake_count_too(tmp_path, stack):
    authority = trustme.CA()
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem := tmp_path / "pem")
    with Server(tmp_path, "--tls-cert", pem, "--tls-key", pem, "--max-connections", 8) as server:
        idle = [connect(stack, server.http) for _ in range(30)]
        context = ssl.create_default_context(cadata=authority.cert_pem.bytes().decode())
        assert httpx.get(f"https://{server.http}/healthz", verify=context).status_code == 200
        assert server.metric("turnkeeper_limit_hits_total", limit="connections") == 23
        assert until_closed(idle[0]) == b""
