"""No reply passes 4 MiB unasked, and replies that wait for their callers take a bounded amount of memory."""

import resource
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection

import grpc
import httpx
import psutil
import pytest
from google.protobuf import json_format

from tests.support.play import play_through
from tests.support.server import Server, wait_until
from turnkeeper.service.dispatcher import SERVICE
from turnkeeper.service.keys.api_keys import issue_key
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1.referee_pb2_grpc import RefereeServiceStub
from turnkeeper_client import setup
from turnkeeper_client.errors import refusal_of

MIB = 1 << 20


class Tenant:
    def __init__(self, server, key):
        self.server, self.metadata = server, [("authorization", f"Bearer {key}")]
        with server.client(api_key=key) as client:
            self.steps, self.record = play_through([client], setup("quartermaster", "total_war"), actions=150)
        self.move = pb.ApplyRequest(state=self.steps[0].state, action=self.record.actions[0])
        self.batch = pb.BatchApplyRequest(requests=[self.move] * 1024)

    def over_grpc(self, method, request, *options):
        with grpc.insecure_channel(self.server.address, options) as channel:
            return getattr(RefereeServiceStub(channel), method)(request, metadata=self.metadata, timeout=120)

    def over_http(self, method, request):
        url, body = f"http://{self.server.http}/{SERVICE}/{method}", json_format.MessageToDict(request)
        return httpx.post(url, json=body, headers=self.metadata, timeout=120)


@pytest.fixture(scope="module")
def tenants(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sizes")
    keys = [issue_key(folder / "keys", name) for name in ("heavy", "other")]
    with Server(folder, "--api-keys", folder / "keys") as server:
        process = psutil.Process(server.process.pid)
        room = process.memory_info().data + 512 * MIB  # Thread stacks count as data.
        process.rlimit(resource.RLIMIT_DATA, (room, room))
        yield [Tenant(server, key) for key in keys]


@pytest.fixture
def heavy(tenants):
    yield tenants[0]
    assert tenants[0].server.peak_memory() < 300e6


def answered(reasons):
    """How many items have a result. They come first, and the rest did not fit."""
    count = reasons.count("")
    assert reasons == [""] * count + ["REPLY_FULL"] * (1024 - count)
    return count


def test_a_batch_is_answered_as_far_as_it_fits(heavy):
    moves = heavy.server.metric("turnkeeper_moves_total")
    reply = heavy.over_grpc("BatchApply", heavy.batch)
    count = answered([result.error.reason for result in reply.results])
    assert 3.9 * MIB < reply.ByteSize() <= 4 * MIB
    assert reply.results[count - 1].step == heavy.steps[1]
    assert reply.results[-1].error.code == grpc.StatusCode.RESOURCE_EXHAUSTED.value[0]
    assert heavy.server.metric("turnkeeper_moves_total") == moves + count


def test_a_caller_can_ask_for_a_larger_or_a_smaller_reply(heavy):
    def ask(size):
        request = pb.BatchApplyRequest(requests=heavy.batch.requests, max_reply_bytes=size)
        return heavy.over_grpc("BatchApply", request, ("grpc.max_receive_message_length", -1))

    assert 5.9 * MIB < ask(6 * MIB).ByteSize() <= 6 * MIB
    assert 12 * MIB < ask(2**32 - 1).ByteSize() <= 16 * MIB
    assert answered([result.error.reason for result in ask(1).results]) == 1


def test_ten_full_batches_at_once_as_json(heavy):
    with ThreadPoolExecutor(10) as threads:
        responses = list(threads.map(heavy.over_http, ["BatchApply"] * 10, [heavy.batch] * 10))
    served = [response for response in responses if response.status_code != 503]  # A slow machine refuses the last.
    assert served
    for response in served:
        assert 3.8 * MIB < len(response.content) <= 4 * MIB
    assert answered([result.get("error", {}).get("reason", "") for result in served[0].json()["results"]]) > 1


def test_the_steps_of_a_record_come_in_pages_as_json(heavy):
    request, numbers = pb.VerifyMatchRequest(record=heavy.record, audience={}), []
    while not numbers or request.first_step:
        response = heavy.over_http("VerifyMatch", request)
        assert len(response.content) <= 4 * MIB
        numbers += [step.get("number", 0) for step in response.json()["steps"]]
        request.first_step = response.json().get("nextStep", 0)
    assert numbers == [step.number for step in heavy.steps]


def test_the_most_samples_fit_in_a_reply(heavy):
    request = pb.SamplePositionsRequest(state=heavy.steps[0].state, seat="germany", count=256)
    response = heavy.over_http("SamplePositions", request)
    assert len(response.json()["positions"]) == 256
    assert len(response.content) <= 4 * MIB


def test_a_reply_that_is_not_read_over_http_holds_its_place(heavy):
    connection = HTTPConnection(heavy.server.http)
    headers = {"content-type": "application/proto", **dict(heavy.metadata)}
    connection.request("POST", f"/{SERVICE}/BatchApply", heavy.batch.SerializeToString(), headers)
    response = connection.getresponse()
    assert heavy.server.metric("turnkeeper_calls_in_flight") == 1
    assert heavy.server.metric("turnkeeper_buffered_bytes") == len(response.read())
    wait_until(lambda: heavy.server.metric("turnkeeper_calls_in_flight") == 0)
    connection.close()


def test_unread_replies_hold_their_places_and_only_their_tenants_share(heavy, tenants):
    server, other = heavy.server, tenants[1]
    with grpc.insecure_channel(server.address, [("grpc.http2.bdp_probe", 0)]) as channel:
        start = channel.unary_stream(f"/{SERVICE}/BatchApply")  # It reads nothing until it is iterated.
        calls = [start(heavy.batch.SerializeToString(), metadata=heavy.metadata, timeout=120) for _ in range(29)]
        refused = wait_until(lambda: [call for call in calls if call.done()])
        assert refusal_of(refused[0]).reason == "OVERLOADED"
        assert server.metric("turnkeeper_calls_in_flight") > 0
        assert 4 * MIB < server.metric("turnkeeper_buffered_bytes") < 80 * MIB
        assert other.over_grpc("BatchApply", pb.BatchApplyRequest(requests=[other.move])).results[0].step.number
        assert heavy.over_grpc("Apply", heavy.move).step.number
        wait_until(lambda: server.metric("turnkeeper_calls_in_flight") == 0)
    assert server.metric("turnkeeper_limit_hits_total", limit="reply_time") > 0
    assert server.metric("turnkeeper_buffered_bytes") == 0
