"""API keys, tenants, TLS, key rotation and the rule for addresses."""

import queue
import ssl

import grpc
import httpx
import pytest
import trustme

from tests.support.play import FAIR_SEED, play_through
from tests.support.replies import refused
from tests.support.server import FREE_PORTS, Server, turnkeeper, wait_until
from turnkeeper.service.settings import Settings, StartError
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import setup

DUEL = setup("duel")
LIST_GAMES = "/turnkeeper.v1.RefereeService/ListGames"


def issue(file, tenant):
    return turnkeeper("api-keys", "new", file, "--tenant", tenant, check=True).stdout.strip()


def test_each_key_opens_only_its_tenants_states_and_can_be_revoked(tmp_path):
    file = tmp_path / "api-keys"
    club, club_too, rival = issue(file, "club"), issue(file, "Club"), issue(file, "rival")
    assert club not in file.read_text()
    assert file.stat().st_mode & 0o077 == 0
    with Server(tmp_path, "--api-keys", file) as server:
        state = server.client(api_key=club).create_match(DUEL).step.state
        assert server.client(api_key=club_too).observe(state).state == state
        with refused("INVALID_ARGUMENT", "BAD_STATE", "another tenant"):
            server.client(api_key=rival).observe(state)
        for key in (None, club[:-1], file.read_text().split()[-1]):
            with refused("UNAUTHENTICATED", "BAD_API_KEY"):
                server.client(api_key=key).list_games()
            with refused("UNAUTHENTICATED", "BAD_API_KEY"):
                list(server.client(api_key=key).stream_apply([pb.StreamApplyRequest()]))
        for headers, status in (({}, 401), ({"authorization": club}, 401), ({"Authorization": f"bearer {club}"}, 200)):
            assert httpx.post(f"http://{server.http}{LIST_GAMES}", json={}, headers=headers).status_code == status
        assert server.client(api_key=issue(file, "late")).list_games()
        file.write_text("".join(line for line in file.read_text().splitlines(True) if not line.startswith("rival")))
        asked = {"json": {}, "headers": {"authorization": f"Bearer {rival}"}}
        wait_until(lambda: httpx.post(f"http://{server.http}{LIST_GAMES}", **asked).status_code == 401)


def test_a_key_is_rotated_with_no_restart_and_no_lost_match(tmp_path):
    ring = tmp_path / "ring"
    old = turnkeeper("keys", "new", ring, check=True).stdout.split()[0]
    with Server(tmp_path, "--seal-keys", ring, "--workers", 2) as server:
        client = server.client()
        steps, record = play_through([client], DUEL, actions=10)
        new = turnkeeper("keys", "new", ring, check=True).stdout.split()[2]
        wait_until(lambda: server.metric("turnkeeper_seal_key_ratio", key_id=new, role="read") == 1)
        assert client.observe(steps[-2].state).state == steps[-2].state
        assert turnkeeper("keys", "retire", ring).returncode == 1
        turnkeeper("keys", "promote", ring, check=True)
        wait_until(lambda: server.metric("turnkeeper_seal_key_ratio", key_id=new, role="write") == 1)
        resealed = client.observe(steps[-2].state).state
        assert server.metric("turnkeeper_states_opened_total", key_id=old) == 12
        assert client.apply(resealed, record.actions[-1]).updates == steps[-1].updates
        assert [server.metric("turnkeeper_states_opened_total", key_id=key) for key in (old, new)] == [12, 1]
        assert turnkeeper("keys", "retire", ring, check=True).stdout == f"{new} write\n"
        wait_until(lambda: server.metric("turnkeeper_seal_key_ratio", key_id=old) == 0)
        with refused("FAILED_PRECONDITION", "UNKNOWN_KEY", old):
            client.observe(steps[-2].state)
        ring.write_text("spoilt")
        wait_until(lambda: any(line["event"] == "keys_not_reloaded" for line in server.logs()))
        assert client.observe(resealed).state == resealed


@pytest.mark.parametrize("mutual", [False, True], ids=["tls", "mutual"])
def test_tls_on_both_ports(tmp_path, mutual):
    authority = trustme.CA()
    ours, caller, stranger = (
        authority.issue_cert("127.0.0.1"),
        authority.issue_cert("host"),
        trustme.CA().issue_cert("x"),
    )
    files = {"--tls-cert": ours.cert_chain_pems[0], "--tls-key": ours.private_key_pem}
    if mutual:
        files["--tls-client-ca"] = authority.cert_pem
    for flag, blob in files.items():
        blob.write_to_path(tmp_path / flag)

    def over_grpc(identity):
        pair = (identity.private_key_pem.bytes(), identity.cert_chain_pems[0].bytes()) if identity else ()
        credentials = grpc.ssl_channel_credentials(authority.cert_pem.bytes(), *pair)
        return server.client(tls=credentials).create_match(DUEL, FAIR_SEED).step.waiting_for

    def over_http(identity):
        context = ssl.create_default_context(cadata=authority.cert_pem.bytes().decode())
        if identity:
            identity.configure_cert(context)
        return httpx.post(f"https://{server.http}{LIST_GAMES}", json={}, verify=context).status_code

    with Server(tmp_path, *[part for flag in files for part in (flag, tmp_path / flag)]) as server:
        assert (over_grpc(caller if mutual else None), over_http(caller if mutual else None)) == (["first"], 200)
        with refused("UNAVAILABLE", ""):
            server.client().list_games()
        for identity in (None, stranger) if mutual else ():
            with refused("UNAVAILABLE", ""):
                over_grpc(identity)
            with pytest.raises(httpx.TransportError):
                over_http(identity)


def test_bad_tls_files_are_an_error_at_start(tmp_path):
    (tmp_path / "pem").write_text("not a certificate")
    arguments = ["--tls-cert", tmp_path / "pem", "--tls-key", tmp_path / "pem", "--workers", 2]
    run = turnkeeper("serve", *FREE_PORTS, *arguments, env={"XDG_STATE_HOME": str(tmp_path)})
    assert run.returncode == 1
    assert "not a PEM certificate" in run.stderr


def test_an_open_address_is_refused_without_keys_and_tls(tmp_path):
    run = turnkeeper("serve", *FREE_PORTS, env={"TURNKEEPER_HOST": "0.0.0.0", "XDG_STATE_HOME": str(tmp_path)})
    assert run.returncode == 1
    assert all(flag in run.stderr for flag in ("--seal-keys", "--api-keys", "--tls-cert"))


@pytest.mark.parametrize("host", ["0.0.0.0", "::"])
def test_an_open_address_needs_all_three_protections(tmp_path, host):
    for auth in ({"api_keys": tmp_path}, {"auth_in_front": True}):
        for tls in ({"tls_cert": tmp_path, "tls_key": tmp_path}, {"tls_in_front": True}):
            Settings(host, seal_keys=tmp_path, **auth, **tls).check()
            for short in ({**auth, **tls}, {"seal_keys": tmp_path, **auth}, {"seal_keys": tmp_path, **tls}):
                with pytest.raises(StartError):
                    Settings(host, **short).check()


@pytest.mark.parametrize("flag", ["--port", "--http-port", "--metrics-port"])
def test_a_port_in_use_is_an_error_at_start(server, tmp_path, flag):
    address = {"--port": server.address, "--http-port": server.http, "--metrics-port": server.metrics_address}[flag]
    run = turnkeeper("serve", *FREE_PORTS, flag, address.partition(":")[2], env={"XDG_STATE_HOME": str(tmp_path)})
    assert run.returncode == 1
    assert f"already in use; choose another {flag}" in run.stderr


def test_revoking_a_key_ends_its_open_streams(tmp_path):
    file = tmp_path / "api-keys"
    key, outbox = issue(file, "club"), queue.SimpleQueue()
    with Server(tmp_path, "--api-keys", file) as server:
        replies = server.client(api_key=key).stream_apply(iter(outbox.get, None))
        outbox.put(pb.StreamApplyRequest())
        assert next(replies).error.reason == "BAD_STATE"
        file.write_text("")
        wait_until(lambda: any(line["event"] == "keys_not_reloaded" for line in server.logs()))
        outbox.put(pb.StreamApplyRequest())
        with refused("UNAUTHENTICATED", "BAD_API_KEY"):
            next(replies)
        outbox.put(None)
