import base64
import json
import os
import re
import subprocess

import grpc
import pytest
from google.protobuf import json_format

from tests.support.play import play_through
from tests.support.server import COMMAND, FREE_PORTS, Server, turnkeeper
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1.referee_pb2_grpc import RefereeServiceStub
from turnkeeper_client import Client, Refused, action, deciding, setup


def test_logs_and_metrics_hold_no_state_seed_key_or_card(tmp_path):
    turnkeeper("keys", "new", tmp_path / "ring", check=True)
    api_key = turnkeeper("api-keys", "new", tmp_path / "api", check=True).stdout.strip()
    secrets = {api_key, *re.findall("[0-9a-f]{128}", (tmp_path / "ring").read_text())}
    ids = set()
    with Server(tmp_path, "--log-calls", "--seal-keys", tmp_path / "ring", "--api-keys", tmp_path / "api") as server:
        client = server.client(api_key=api_key)
        for game in (setup("duel", "agora", "pantheon"), setup("quartermaster", "total_war")):
            steps, record = play_through([client], game, actions=120)
            secrets.add(record.seed)
            for step in steps[:-1]:
                update = deciding(step)
                secrets |= {step.state.hex()[:40], base64.b64encode(step.state).decode()[:40], repr(step.state)[2:40]}
                ids |= {re.split("[:@+]", move.id)[1] for move in update.decision.moves if ":" in move.id}
                with pytest.raises(Refused):
                    client.apply(step.state, action(update.viewer, update.decision.moves[0].id + "x"))
            position = client.export_position(steps[-1].state)
            secrets.add(json.loads(json_format.MessageToJson(position))["chanceKey"])
            client.import_position(position)
            client.verify_match(record)
        written = server.log_file.read_text() + server.metrics_text()
    assert {"call", "refused"} <= {line["event"] for line in server.logs()}
    assert len(server.logs()) == len(server.log_file.read_text().splitlines())
    # Short ids such as a chamber's number, or `first`, are ordinary words as well.
    assert {name for name in ids & set(re.findall(r"[\w.]+", written)) if len(name) > 6} == set()
    assert {secret for secret in secrets if secret in written} == set()


def test_a_request_id_is_logged_as_text(tmp_path):
    forged = '"}{"event": "forged' + "x" * 500
    trace = "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01"
    with Server(tmp_path) as server, grpc.insecure_channel(server.address) as channel, pytest.raises(grpc.RpcError):
        RefereeServiceStub(channel).Apply(
            pb.ApplyRequest(), metadata=[("x-request-id", forged), ("traceparent", trace)]
        )
    [line] = [line for line in server.logs() if line["event"] == "refused"]
    assert (line["request_id"], line["traceparent"], line["reason"]) == (forged[:128], trace, "BAD_STATE")


def test_a_binary_header_is_passed_over(tmp_path):
    """Tracing libraries send these. Their values are bytes, and compiled code checks types."""
    api_key = turnkeeper("api-keys", "new", tmp_path / "api", check=True).stdout.strip()
    binary = [("grpc-trace-bin", b"\0\xff"), ("baggage-bin", b"\0\xff")]
    with Server(tmp_path, "--api-keys", tmp_path / "api") as server, grpc.insecure_channel(server.address) as channel:
        list_games = RefereeServiceStub(channel).ListGames
        assert list_games.future(pb.ListGamesRequest(), metadata=binary).code() == grpc.StatusCode.UNAUTHENTICATED
        assert list_games(pb.ListGamesRequest(), metadata=[*binary, ("authorization", f"Bearer {api_key}")]).games
    assert {"call", "refused"} <= {line["event"] for line in server.logs()}


def test_a_log_that_cannot_be_written_does_not_fail_calls(tmp_path):
    command = [*COMMAND, "serve", *FREE_PORTS, "--workers", "1", "--log-calls"]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, env={**os.environ, "XDG_STATE_HOME": str(tmp_path)}
    ) as server:
        try:
            client = Client(next(line["grpc"] for line in map(json.loads, server.stderr) if line["event"] == "serving"))
            server.stderr.close()
            assert client.list_games() == client.list_games()
        finally:
            server.kill()
