import asyncio
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from unittest.mock import Mock

import click
import grpc
import pytest
from click.testing import CliRunner

from tests.support.play import play_through
from tests.support.replies import refused
from turnkeeper.cli.connection import server_choice
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1 import referee_pb2_grpc
from turnkeeper_client import AsyncClient, Client, action, setup

ELSEWHERE = [
    "referee.example:50051",
    "192.0.2.1:50051",
    "0.0.0.0:50051",
    "[2001:db8::1]:50051",
    "127.0.0.1.example:50051",
    "localhost.example",
    "localhost:1@referee.example",
    "dns:///referee.example:50051",
    "dns://127.0.0.1/referee.example",
    "dns://192.0.2.1/localhost",
    "ipv4:127.0.0.1:50051,192.0.2.1:50051",
    "xds:///localhost",
]
LOOPBACK = [
    "127.0.0.1:50051",
    "127.8.0.2",
    "LocalHost:50051",
    "[::1]:50051",
    "dns:///localhost:50051",
    "dns:localhost",
    "ipv4:127.0.0.1:1,127.0.0.2:2",
    "ipv6:[::1]:50051",
    "unix:referee.sock",
]


def test_the_asyncio_client_gives_what_the_blocking_one_gives(server, client):
    steps, record = play_through([client], setup("duel"))

    async def replay():
        async with AsyncClient(server.address) as waiting:
            pairs = list(zip(steps, record.actions, strict=False))
            assert await asyncio.gather(*(waiting.apply(step.state, act) for step, act in pairs[:20])) == steps[1:21]
            requests = [pb.StreamApplyRequest(state=step.state, action=act) for step, act in pairs]
            assert [response.step async for response in waiting.stream_apply(requests)] == steps[1:]
            assert (await waiting.verify_match(record)).valid
            with refused("FAILED_PRECONDITION", "MATCH_OVER"):
                await waiting.apply(steps[-1].state, action("first", "pass"))

    asyncio.run(replay())


def test_one_string_is_not_taken_for_a_list_of_salts(client):
    with pytest.raises(TypeError, match="list of strings"):
        client.create_match(setup("duel"), salts="abc")


def test_a_setup_is_checked_and_a_replay_is_cut_to_the_steps_asked_for(client):
    steps, record = play_through([client], setup("duel"), actions=5)
    assert client.check_setup(setup("duel")) == record.setup
    record.actions[0].CopyFrom(action(record.actions[0].seat, record.actions[0].moves, by="clock"))
    verdict = client.verify_match(record, pb.Audience(viewers=["first"]), first_step=2, last_step=3)
    assert [step.number for step in verdict.steps] == [step.number for step in steps[2:4]]


def test_grpc_is_loaded_only_for_the_names_that_need_it():
    program = "import sys; from turnkeeper_client import load; assert 'grpc' not in sys.modules"
    subprocess.run([sys.executable, "-c", program + "; from turnkeeper_client import *"], check=True)


@pytest.fixture
def channels(monkeypatch):
    """Stands in for the making of channels, so that no address is reached or even looked up."""
    made = Mock()
    for module in (grpc, grpc.aio):
        monkeypatch.setattr(module, "insecure_channel", made)
        monkeypatch.setattr(module, "secure_channel", made)
    return made


@pytest.mark.parametrize("kind", [Client, AsyncClient])
@pytest.mark.parametrize("address", ELSEWHERE)
def test_a_key_leaves_the_machine_in_the_clear_only_when_asked(channels, kind, address):
    with refused("UNAUTHENTICATED", "KEY_IN_CLEAR", "send_key_in_clear=True"):
        kind(address, api_key="secret")
    assert not channels.called
    kind(address)
    kind(address, api_key="secret", tls=grpc.ssl_channel_credentials())
    kind(address, api_key="secret", send_key_in_clear=True)
    assert channels.call_count == 3
    assert "grpc.enable_http_proxy" not in dict(channels.call_args.args[-1])


@pytest.mark.parametrize("address", LOOPBACK)
def test_a_key_needs_no_tls_on_loopback(channels, address):
    Client(address, api_key="secret")
    assert channels.call_args.args[0] == address


def test_a_command_sends_a_key_in_the_clear_only_when_asked(channels, monkeypatch):
    @click.command()
    @server_choice
    def command(server):
        with server.connect():
            pass

    def run(*options):
        return CliRunner().invoke(command, ["--server", ELSEWHERE[0], *options], env={"TURNKEEPER_API_KEY": "secret"})

    monkeypatch.setattr("turnkeeper.service.telemetry.logs.configure_logs", Mock())
    refusal = run()
    assert (refusal.exit_code, channels.called) == (1, False)
    assert "--send-key-in-clear" in refusal.output
    assert [run(option).exit_code for option in ("--tls", "--send-key-in-clear")] == [0, 0]


@pytest.mark.parametrize("variable", ["https_proxy", "http_proxy", "grpc_proxy"])
@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_a_proxy_does_not_capture_loopback(server, monkeypatch, variable, host):
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        monkeypatch.setenv(variable, f"http://127.0.0.1:{proxy.getsockname()[1]}")
        for exemption in ("no_proxy", "no_grpc_proxy"):
            monkeypatch.delenv(exemption, raising=False)
        with Client(server.address.replace("127.0.0.1", host), timeout=10) as client:
            assert client.list_games()
        proxy.setblocking(False)
        with pytest.raises(BlockingIOError):
            proxy.accept()


@contextmanager
def answering_batches(answer):
    """A client of a stand-in server."""
    servicer = referee_pb2_grpc.RefereeServiceServicer()
    servicer.BatchApply = answer
    stand_in = grpc.server(ThreadPoolExecutor(1))
    referee_pb2_grpc.add_RefereeServiceServicer_to_server(servicer, stand_in)
    address = f"127.0.0.1:{stand_in.add_insecure_port('127.0.0.1:0')}"
    stand_in.start()
    try:
        with Client(address) as client:
            yield client
    finally:
        stand_in.stop(None)


def test_both_clients_finish_a_batch_that_overflows_a_reply(server, client):
    steps, record = play_through([client], setup("quartermaster", "total_war"), actions=40)
    pairs = zip(steps, record.actions, strict=False)
    requests = [*(pb.ApplyRequest(state=step.state, action=act) for step, act in pairs), pb.ApplyRequest()] * 6
    expected = [*steps[1:], pb.Step()] * 6
    assert sum(step.ByteSize() for step in expected) > 4 << 20

    async def batch_apply():
        async with AsyncClient(server.address) as waiting:
            return await waiting.batch_apply(requests)

    for results in (client.batch_apply(requests), asyncio.run(batch_apply())):
        assert [result.step for result in results] == expected
        assert {result.error.reason for result in results} == {"", "BAD_STATE"}


def test_the_largest_request_is_retried():
    tries = []

    def answer(request, context):
        tries.append(request)
        if len(tries) < 3:
            context.abort(grpc.StatusCode.UNAVAILABLE, "busy")
        return pb.BatchApplyResponse(results=[{"step": {"state": b"next"}}])

    with answering_batches(answer) as client:
        (result,) = client.batch_apply([pb.ApplyRequest(state=bytes((4 << 20) - 64))])
    assert (result.step.state, len(tries)) == (b"next", 3)


@pytest.mark.parametrize("room", [0, 1, 7, 150, 1024])
def test_items_that_do_not_fit_are_sent_again_in_order_and_in_proportion(room):
    received, played = [], []

    def answer(request, context):
        states = [item.state for item in request.requests]
        received.extend(states)
        played.extend(states[:room])
        full = [{"error": {"reason": "REPLY_FULL"}} for _ in states[room:]]
        return pb.BatchApplyResponse(results=[{"step": {"state": state}} for state in states[:room]] + full)

    states = [str(number).encode() for number in range(1024)]
    with answering_batches(answer) as client:
        results = client.batch_apply([pb.ApplyRequest(state=state) for state in states])
    if room:
        assert [result.step.state for result in results] == played == states
    else:  # A server that answers nothing is not asked for ever.
        assert [result.error.reason for result in results] == ["REPLY_FULL"] * len(states)
    assert len(received) <= 3 * len(states)
