"""No port takes a part of a request for the whole."""

import gzip
import socket
import struct
import subprocess

import grpc
import httpx
import pytest

from tests.deploy.programs import needs
from tests.support.play import play_through
from turnkeeper.service.dispatcher import SERVICE
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1.referee_pb2_grpc import RefereeServiceStub
from turnkeeper_client import setup
from turnkeeper_client.errors import refusal_of

PROTO = {"content-type": "application/proto"}
GZIP = {**PROTO, "content-encoding": "gzip"}


@pytest.fixture(scope="module")
def parts(client):
    """An Apply for one viewer, in two parts. The first alone is an Apply for every viewer."""
    steps, record = play_through([client], setup("duel"), actions=1)
    move = pb.ApplyRequest(state=steps[0].state, action=record.actions[0])
    return move.SerializeToString(), pb.ApplyRequest(audience={"viewers": ["first"]}).SerializeToString()


@pytest.fixture
def post(server):
    with httpx.Client(timeout=60) as http:
        yield lambda body, headers: http.post(f"http://{server.http}/{SERVICE}/Apply", content=body, headers=headers)


def stored(data):
    """Gzip that keeps the bytes as they are, so that a cut can fall between two fields."""
    return gzip.compress(data, compresslevel=0)


def test_a_gzip_body_is_refused_wherever_it_is_cut(post, parts):
    whole = stored(b"".join(parts))
    assert len(pb.ApplyResponse.FromString(post(whole, GZIP).content).step.updates) == 1
    assert {post(whole[:size], GZIP).status_code for size in range(len(whole))} == {400}
    assert "cut short" in post(whole[: -8 - len(parts[1])], GZIP).json()["message"]


def test_nothing_after_a_gzip_stream_is_passed_over(post, parts):
    for body in (stored(parts[0]) + stored(parts[1]), stored(parts[0]) + parts[1]):
        assert "goes on after" in post(body, GZIP).json()["message"]


def test_an_unknown_encoding_is_unimplemented(post, parts):
    for headers in ({**PROTO, "content-encoding": "br"}, [*GZIP.items(), ("content-encoding", "br")]):
        response = post(stored(parts[0]), headers)
        assert (response.status_code, response.json()["code"]) == (501, "unimplemented")
        assert response.headers["accept-encoding"] == "gzip"


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_that_ends_with_its_connection_is_not_answered(server, parts, chunked):
    if chunked:
        framed = b"transfer-encoding: chunked\r\n\r\n%x\r\n%b\r\n" % (len(parts[0]), parts[0])
    else:
        framed = b"content-length: %d\r\n\r\n%b" % (len(b"".join(parts)), parts[0])
    with socket.create_connection(server.http.split(":"), 60) as connection:
        connection.sendall(f"POST /{SERVICE}/Apply HTTP/1.1\r\ncontent-type: application/proto\r\n".encode() + framed)
        connection.shutdown(socket.SHUT_WR)
        assert connection.recv(100) == b""


@needs("curl")
def test_a_grpc_message_that_is_cut_is_refused(server, parts):
    def updates(flag, size, message):
        command = ["curl", "-s", "--noproxy", "*", "--http2-prior-knowledge", "--data-binary", "@-"]
        for header in ("content-type: application/grpc", "te: trailers", "grpc-encoding: gzip"):
            command += ["-H", header]
        framed, url = struct.pack(">BI", flag, size) + message, f"http://{server.address}/{SERVICE}/Apply"
        reply = subprocess.run([*command, url], input=framed, capture_output=True, timeout=60).stdout
        return len(pb.ApplyResponse.FromString(reply[5:]).step.updates)

    plain = b"".join(parts)
    whole = stored(plain)
    cut = whole[: -8 - len(parts[1])]
    assert updates(0, len(plain), plain) == updates(1, len(whole), whole) == 1
    assert updates(0, len(plain), parts[0]) == updates(1, len(cut), cut) == 0


@pytest.mark.parametrize("compression", [grpc.Compression.Gzip, grpc.Compression.Deflate], ids=["gzip", "deflate"])
def test_a_compressed_grpc_message_is_inflated_up_to_its_methods_limit(server, parts, compression):
    batch = pb.BatchApplyRequest(requests=[pb.ApplyRequest.FromString(b"".join(parts))] * 20)
    with grpc.insecure_channel(server.address, compression=compression) as channel:
        stub = RefereeServiceStub(channel)
        assert [result.step.number for result in stub.BatchApply(batch, 60).results] == [1] * 20
        assert refusal_of(stub.Apply.future(pb.ApplyRequest(state=bytes(32 << 20)), 60)).reason == "TOO_LARGE"
