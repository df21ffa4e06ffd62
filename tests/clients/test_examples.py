import os
import re
import subprocess

import pytest

from tests.support.server import Server, turnkeeper
from tests.support.tools import ROOT, require

EXAMPLES = ROOT / "clients/examples"


@pytest.fixture
def node():
    require("node", "-e", "require('@grpc/grpc-js'); require('@grpc/proto-loader')", cwd=EXAMPLES / "node")
    return ["node", EXAMPLES / "node/play.js"]


@pytest.fixture
def ruby(tmp_path):
    require("ruby", "-e", "require 'grpc'")
    require("grpc_tools_ruby_protoc", "--version")
    protos = ROOT / "protos"
    outputs = [f"--ruby_out={tmp_path}", f"--grpc_out={tmp_path}"]
    subprocess.run(["grpc_tools_ruby_protoc", "-I", protos, *outputs, *protos.rglob("*.proto")], check=True)
    return ["ruby", "-I", tmp_path, EXAMPLES / "ruby/play.rb"]


@pytest.fixture
def shell():
    require("curl", "--version")
    require("jq", "--version")
    return [EXAMPLES / "shell/play.sh"]


@pytest.fixture(params=["node", "ruby", "shell"])
def play(request, server):
    command = request.getfixturevalue(request.param)

    def run(*setup, to=server, host="127.0.0.1", **variables):
        address, http = (each.replace("127.0.0.1", host) for each in (to.address, to.http))
        env = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        env |= {"TURNKEEPER_ADDRESS": address, "TURNKEEPER_URL": f"http://{http}", **variables}
        return subprocess.run([*command, *setup], env=env, capture_output=True, text=True, timeout=600)

    return run


@pytest.fixture(scope="module")
def locked(tmp_path_factory):
    """A server that needs an API key, and that key."""
    folder = tmp_path_factory.mktemp("locked")
    key = turnkeeper("api-keys", "new", folder / "api-keys", "--tenant", "club", check=True).stdout.strip()
    with Server(folder, "--api-keys", folder / "api-keys") as server:
        yield server, key


@pytest.mark.parametrize("setup", ["duel agora pantheon", "quartermaster"])
def test_it_survives_a_refusal_and_plays_to_the_end(play, setup):
    run = play(*setup.split())
    assert run.returncode == 0, run.stderr
    lines = run.stdout.splitlines()
    assert lines[0].startswith("refused: 'fly:to_the_moon' is not legal")
    assert run.stdout.count("refused:") == 1
    assert re.fullmatch(r"winners: [a-z_, ]* \(\w+\)", lines[-1])


def test_it_fails_with_the_servers_reason(play):
    run = play("chess")
    assert run.returncode != 0
    assert "there is no game 'chess'" in run.stderr


def test_the_key_goes_unencrypted_beyond_loopback_only_if_asked(play, locked):
    server, key = locked
    accepted = "there is no game 'chess'"
    assert accepted in play("chess", to=server, TURNKEEPER_API_KEY=key).stderr
    elsewhere = {"to": server, "host": "0.0.0.0", "TURNKEEPER_API_KEY": key}  # Not loopback, yet the same server.
    refused = play("chess", **elsewhere)
    assert refused.returncode != 0
    assert "would travel unencrypted" in refused.stderr
    assert accepted in play("chess", **elsewhere, TURNKEEPER_SEND_KEY_IN_CLEAR="1").stderr
