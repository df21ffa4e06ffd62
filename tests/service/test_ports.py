"""The server listens where it is told to, and alone."""

import socket
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest

from tests.support.server import Server
from turnkeeper.service.keys.api_keys import issue_key
from turnkeeper.service.keys.seal_keys import add_key


def test_another_program_cannot_share_the_ports_of_one_worker(server):
    for address in (server.address, server.http, server.metrics_address):
        with pytest.raises(RuntimeError):
            grpc.server(ThreadPoolExecutor(1)).add_insecure_port(address)  # It asks to share, by default.


def is_open(host, address):
    with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
        return probe.connect_ex((host, int(address.rpartition(":")[2]))) == 0


@pytest.mark.parametrize(("host", "workers"), [("0.0.0.0", 1), ("0.0.0.0", 2), ("::", 1)])
def test_every_port_has_the_same_address_families(tmp_path, host, workers):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("needs IPv6")
    add_key(tmp_path / "ring")
    issue_key(tmp_path / "keys", "club")
    options = ["--seal-keys", tmp_path / "ring", "--api-keys", tmp_path / "keys", "--tls-in-front"]
    with Server(tmp_path, "--host", host, "--workers", workers, *options) as server:
        for address in (server.address, server.http, server.metrics_address):
            assert (is_open("127.0.0.1", address), is_open("::1", address)) == (True, host == "::")
