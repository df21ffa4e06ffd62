"""The Connect protocol on the HTTP port."""

import base64
import gzip
import json

import httpx
import pytest
from google.protobuf import json_format
from google.rpc.error_details_pb2 import ErrorInfo

from tests.support.play import FAIR_SEED, play_through
from tests.support.server import Server
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import setup

JSON = {"content-type": "application/json"}


def connect(server):
    return httpx.Client(base_url=f"http://{server.http}/turnkeeper.v1.RefereeService", timeout=60)


@pytest.fixture
def http(server):
    with connect(server) as connected:
        yield connected


@pytest.mark.parametrize(
    "game", [setup("duel", "agora", "pantheon"), setup("quartermaster", "total_war")], ids=["duel", "qg"]
)
def test_json_and_binary_give_what_grpc_gives(client, http, game):
    audience = pb.Audience(language="ja")
    steps, record = play_through([client], game, audience=audience, actions=100)
    for before, played, after in zip(steps, record.actions, steps[1:], strict=False):
        request = pb.ApplyRequest(state=before.state, action=played, audience=audience)
        binary = http.post("Apply", content=request.SerializeToString(), headers={"content-type": "application/proto"})
        assert pb.ApplyResponse.FromString(binary.content).step == after
        text = http.post("Apply", json=json_format.MessageToDict(request))
        assert text.headers["content-type"] == "application/json"
        assert text.json() == json_format.MessageToDict(pb.ApplyResponse(step=after))


def test_a_body_may_have_a_bom_line_ends_either_spelling_of_names_and_gzip(http):
    request = {"setup": {"game": "duel"}, "seed": FAIR_SEED, "audience": {"movesOnly": True}}
    clean = http.post("CreateMatch", json=request).json()
    loose = json.dumps(request, indent=2).replace("movesOnly", "moves_only").replace("\n", "\r\n").encode("utf-8-sig")
    headers = {"content-type": "Application/JSON; charset=utf-8", "content-encoding": "gzip"}
    assert http.post("CreateMatch", content=gzip.compress(loose), headers=headers).json() == clean
    assert clean["step"]["waitingFor"] == ["first"]


def test_a_refusal_has_connects_code_and_our_reason(http):
    response = http.post("Observe", json={"state": "AAAA"})
    error = response.json()
    assert (response.status_code, error["code"]) == (400, "invalid_argument")
    assert "cut short" in error["message"]
    assert ErrorInfo.FromString(base64.b64decode(error["details"][0]["value"] + "==")).reason == "BAD_STATE"


@pytest.mark.parametrize(
    ("method", "body", "headers", "status", "saying"),
    [
        ("Apply", b"{", JSON, 400, "ApplyRequest"),
        ("Apply", b'{"stat": ""}', JSON, 400, "stat"),
        ("Apply", b"[]", JSON, 400, "ApplyRequest"),
        ("Apply", b"null", JSON, 400, "one object"),
        ("CreateMatch", b"{}", JSON, 400, "setup.game is missing"),
        ("Apply", b"\xff", JSON, 400, "ApplyRequest"),
        ("Apply", b"\xff", {"content-type": "application/proto"}, 400, "ApplyRequest"),
        ("Apply", b"{}", {"content-type": "text/plain"}, 415, "content-type"),
        ("Apply", b"{}", {**JSON, "content-encoding": "gzip"}, 400, "gzip"),
        ("Apply", b"{}", {**JSON, "connect-timeout-ms": "soon"}, 400, "connect-timeout-ms"),
        ("ListGames", b"{}", {**JSON, "connect-timeout-ms": "0"}, 504, "deadline"),
        ("StreamApply", b"{}", JSON, 501, "StreamApply"),
        ("Cheat", b"{}", JSON, 501, "Cheat"),
    ],
)
def test_a_bad_call_names_its_cause(http, method, body, headers, status, saying):
    response = http.post(method, content=body, headers=headers)
    assert response.status_code == status
    assert saying in response.json()["message"]


def test_cross_origin_calls_are_off_until_origins_are_named(server, tmp_path):
    def allowed(running, origin):
        headers = {"origin": origin, "access-control-request-method": "POST"}
        return connect(running).options("Apply", headers=headers).headers.get("access-control-allow-origin")

    assert allowed(server, "https://table.example") is None
    with Server(tmp_path, "--allow-origin", "https://Table.example/") as opened:
        assert allowed(opened, "https://table.example") == "https://table.example"
        assert allowed(opened, "https://other.example") is None


def test_a_file_that_the_web_root_lacks_is_not_found(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("the table")
    with Server(tmp_path, "--web-root", tmp_path / "site") as serving:
        assert httpx.get(f"http://{serving.http}/").text == "the table"
        assert httpx.get(f"http://{serving.http}/favicon.ico").status_code == 404
        assert httpx.post(f"http://{serving.http}/Apply").status_code == 405
