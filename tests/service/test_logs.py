import json
import subprocess
import urllib.request

import grpc

from tests.support.server import COMMAND, FREE_PORTS
from turnkeeper.service.dispatcher import SERVICE
from turnkeeper.service.keys.seal_keys import add_key


def test_a_log_that_nobody_reads_holds_up_no_call_and_no_stop(tmp_path):
    add_key(tmp_path / "ring")
    command = [*COMMAND, "serve", *FREE_PORTS, "--workers", "1", "--log-calls", "--seal-keys", tmp_path / "ring"]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as server:
        try:
            started = json.loads(server.stderr.readline())
            with grpc.insecure_channel(started["grpc"]) as channel:
                for _ in range(2000):
                    channel.unary_unary(f"/{SERVICE}/ListGames")(b"", timeout=30)
            with urllib.request.urlopen(f"http://{started['metrics']}/metrics", timeout=30) as response:
                lines = response.read().decode().splitlines()
            (dropped,) = (line.split()[1] for line in lines if line.startswith("turnkeeper_log_lines_dropped_total"))
            assert 0 < float(dropped) < 2000
            server.terminate()
            assert server.wait(30) == 0
            assert {json.loads(line)["event"] for line in server.stderr} == {"call"}
        finally:
            server.kill()
