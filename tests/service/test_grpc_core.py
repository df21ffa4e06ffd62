"""What grpc_core.py assumes of grpcio's private parts. If one fails after an upgrade, its name says what changed."""

import gzip
import re
import time
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue

import grpc
import pytest

from tests.support.tools import ROOT

CORE = "grpc._cython.cygrpc"
NAMES = {
    "Server": "register_method start request_call request_registered_call shutdown cancel_all_calls",
    "CompletionQueue": "poll",
    "Call": "start_server_batch cancel peer",
    "RequestCallEvent": "success tag call call_details invocation_metadata",
    "CallDetails": "deadline",
    "BatchOperationEvent": "tag batch_operations",
    "ReceiveMessageOperation": "message",
    "ReceiveCloseOnServerOperation": "cancelled",
    "SendInitialMetadataOperation": "",
    "SendMessageOperation": "",
    "SendStatusFromServerOperation": "",
}


class Rig:
    """A server that the test polls itself, and a channel to it that takes only 64 KiB of a reply unread."""

    def __init__(self):
        self.core = import_module("turnkeeper.service.transport.grpc_core")
        self.owner = grpc.server(ThreadPoolExecutor(1), options=[("grpc.per_message_decompression", 0)])
        address = f"127.0.0.1:{self.owner.add_insecure_port('127.0.0.1:0')}"
        self.arrived = []
        self.server = self.core.CoreServer(self.owner, {"/s/m": lambda rpc: self.arrived.append(rpc) or True})
        self.channel = grpc.insecure_channel(address, [("grpc.http2.bdp_probe", 0)])
        self.call = self.channel.unary_unary("/s/m").future

    def poll_until(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, "the core never reported the event"
            self.server.poll(0.01)

    def next_rpc(self):
        self.poll_until(lambda: self.arrived)
        return self.arrived.pop()

    def do(self, operation, *arguments):
        events = []
        operation(*arguments, events.append)
        self.poll_until(lambda: events)
        return events[0]


@pytest.fixture
def rig():
    made = Rig()
    yield made
    made.channel.close()
    made.server.begin_stop()
    made.server.close_connections()
    made.poll_until(lambda: made.server.stopped)


@pytest.mark.parametrize("name", NAMES)
def test_the_core_still_has(name):
    assert set(NAMES[name].split()) <= set(dir(getattr(import_module(CORE), name)))


def test_a_server_keeps_its_core_and_queue_in_its_state():
    state, core = vars(grpc.server(ThreadPoolExecutor(1)))["_state"], import_module(CORE)
    assert (type(state.server), type(state.completion_queue)) == (core.Server, core.CompletionQueue)


def test_the_core_still_knows_each_option_that_we_set():
    source = (ROOT / "server/turnkeeper/service/transport/grpc_port.py").read_text()
    options, binary = re.findall(r'"(grpc\.[\w.]+)"', source), Path(import_module(CORE).__file__).read_bytes()
    assert options
    assert [option for option in options if option.encode() not in binary] == []


def test_no_other_module_uses_the_private_names():
    private = re.compile(r"cygrpc|start_server_batch|batch_operations|invocation_metadata|completion_queue")
    users = [path.name for path in (ROOT / "server").rglob("*.py") if private.search(path.read_text(encoding="utf-8"))]
    assert users == ["grpc_core.py"]


def test_a_poll_that_times_out_gives_an_event_with_no_tag(rig):
    assert (rig.server.poll(0.0), rig.server.poll(0.01)) == (False, False)


def test_a_call_arrives_with_its_headers_its_peer_and_a_deadline_in_unix_time(rig):
    call = rig.call(b"ask", timeout=1000, metadata=[("x-name", "value")])
    rpc = rig.next_rpc()
    assert ("x-name", "value") in rpc.headers
    assert 900 < rpc.deadline - time.monotonic() < 1100
    assert rpc.peer_port() > 0
    assert rig.core.message_in(rig.do(rpc.read)) == b"ask"
    rig.do(rpc.finish, b"answer")
    assert call.result() == b"answer"


def test_a_failure_carries_its_details_and_ends_a_read_with_no_message(rig):
    requests, reads = SimpleQueue(), []
    call = rig.channel.stream_unary("/s/m").future(iter(requests.get, None))
    rpc = rig.next_rpc()
    rpc.read(reads.append)
    rig.do(rpc.fail, 14, "busy", b"\x08\x0e")
    rig.poll_until(lambda: reads)
    requests.put(None)
    assert rig.core.message_in(reads[0]) is None
    assert (call.code(), call.details()) == (grpc.StatusCode.UNAVAILABLE, "busy")
    assert ("grpc-status-details-bin", b"\x08\x0e") in call.trailing_metadata()


def test_a_compressed_message_can_be_read_as_it_was_sent(rig):
    call = rig.call(bytes(1000), compression=grpc.Compression.Gzip)
    assert gzip.decompress(rig.core.message_in(rig.do(rig.next_rpc().read))) == bytes(1000)
    call.cancel()


def test_a_watch_reports_a_cancellation_and_an_empty_batch_is_still_done(rig):
    call = rig.call(b"")
    rpc = rig.next_rpc()
    call.cancel()
    assert rig.core.was_cancelled(rig.do(rpc.watch))
    rig.do(rpc.post)


def test_a_reply_is_not_done_until_it_is_read_or_cancelled(rig):
    unread, done = rig.channel.unary_stream("/s/m")(b""), []
    rpc = rig.next_rpc()
    rig.do(rpc.read)
    rpc.finish(bytes(1 << 20), done.append)
    rig.server.poll(0.3)
    assert not done
    rpc.cancel()
    rig.poll_until(lambda: done)
    unread.cancel()


def test_a_method_with_no_handler_reaches_the_general_request(rig):
    call = rig.channel.unary_unary("/s/other").future(b"")
    rig.poll_until(call.done)
    assert call.code() == grpc.StatusCode.UNIMPLEMENTED
