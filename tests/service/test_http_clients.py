"""Who may call the HTTP ports, and what ordinary HTTP clients ask of them."""

import json
import socket
import subprocess

import httpx
import pytest

from tests.deploy.programs import needs
from tests.support.server import Server
from turnkeeper.service.dispatcher import SERVICE
from turnkeeper.service.keys.api_keys import issue_key

DEAL = json.dumps({"setup": {"game": "quartermaster"}, "seed": "s"})
JSON = {"content-type": "application/json"}
JAVA = """
import java.net.URI;
import java.net.http.*;

class Call {
  public static void main(String[] arguments) throws Exception {
    var client = HttpClient.newHttpClient();
    var request = HttpRequest.newBuilder(URI.create(arguments[0])).header("content-type", "application/json")
        .POST(HttpRequest.BodyPublishers.ofString(arguments[1])).build();
    for (int i = 0; i < 2; i++) System.out.println(client.send(request, HttpResponse.BodyHandlers.ofString()).body());
  }
}
"""


def deal_url(server):
    return f"http://{server.http}/{SERVICE}/CreateMatch"


def games_dealt(*command):
    lines = subprocess.run(command, capture_output=True, timeout=120, check=True).stdout.splitlines()
    return [json.loads(line)["record"]["setup"]["game"] for line in lines]


@needs("java")
def test_the_jdks_client_is_answered_although_it_offers_h2c(server, tmp_path):
    (tmp_path / "Call.java").write_text(JAVA)
    assert games_dealt("java", tmp_path / "Call.java", deal_url(server), DEAL) == ["quartermaster"] * 2


@needs("curl")
@pytest.mark.parametrize("framing", [[], ["-H", "transfer-encoding: chunked"]], ids=["length", "chunked"])
def test_curl_is_answered_although_it_offers_h2c(server, framing):
    options = ["-s", "--noproxy", "*", "--http2", "-w", r"\n", "--json", DEAL, *framing]
    assert games_dealt("curl", *options, deal_url(server), deal_url(server)) == ["quartermaster"] * 2


def test_a_reply_is_compressed_if_the_caller_accepts_that(server):
    def deal(accepted):
        return httpx.post(deal_url(server), content=DEAL, headers={**JSON, "accept-encoding": accepted})

    plain = deal("identity")
    for accepted in ("gzip", "br, GZIP;q=0.5"):
        assert deal(accepted).content == plain.content
        assert deal(accepted).num_bytes_downloaded < plain.num_bytes_downloaded / 5
    for refused in ("br", "gzip;q=0", "gzip; q=0.0, br"):
        assert "content-encoding" not in deal(refused).headers


@pytest.mark.parametrize(
    "sent",
    [
        b"GET / HTTP/1.1\r\nx: " + b"x" * 70_000,
        b"GET / HTTP/1.1\r\n" + b"x: x\r\n" * 200,
        b"CONNECT x:1 HTTP/1.1\r\n\r\n",
    ],
    ids=["long header", "many headers", "tunnel"],
)
def test_a_request_that_cannot_be_a_call_is_cut_off(server, sent):
    with socket.create_connection(server.http.split(":"), 60) as connection:
        connection.sendall(sent)
        assert connection.recv(100).startswith(b"HTTP/1.1 400")


def statuses(server, host, **headers):
    """Of a call, a file and the metrics."""
    headers = {**JSON, "host": host, **headers}
    return [
        httpx.post(f"http://{server.http}/{SERVICE}/ListGames", headers=headers).status_code,
        httpx.get(f"http://{server.http}/", headers=headers).status_code,
        httpx.get(f"http://{server.metrics_address}/metrics", headers=headers).status_code,
    ]


@pytest.fixture
def site(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/index.html").write_text("the table")
    return tmp_path / "site"


def test_a_page_cannot_reach_a_loopback_server_under_its_own_name(tmp_path, site):
    with Server(tmp_path, "--web-root", site, "--allow-host", "Table.example") as server:
        for host in ("localhost", "LOCALHOST.:80", "127.0.0.1:1", "[::1]:8080", "app.localhost", "table.example:1"):
            assert statuses(server, host) == [200] * 3, host
        for host in ("evil.example", "localhost.evil.example", "127.0.0.1.evil.example:80", "evillocalhost", ""):
            assert statuses(server, host) == [421] * 3, host


def test_a_call_with_an_api_key_may_use_any_name(tmp_path, site):
    key = issue_key(tmp_path / "keys", "club")
    with Server(tmp_path, "--web-root", site, "--api-keys", tmp_path / "keys") as server:
        assert statuses(server, "proxy.example", authorization=f"Bearer {key}") == [200, 421, 421]
