"""What a running server does when a key file changes."""

import pickle
from pathlib import Path

import pytest
from structlog.testing import capture_logs

from tests.support.replies import refused
from tests.support.server import Server, wait_until
from turnkeeper.service.keys.api_keys import issue_key
from turnkeeper.service.keys.seal_keys import add_key, promote_key, retire_key
from turnkeeper.service.keys.watched import WatchedApiKeys, WatchedRing
from turnkeeper_client import setup

TROUBLE = "turnkeeper_key_file_trouble"


def ids(ring):
    return [key.id for key in ring.keys]


def without_line(text, tenant):
    return "".join(line for line in text.splitlines(keepends=True) if not line.startswith(tenant))


def accepted(watched, *keys):
    watched.refresh()
    return [watched.current.tenant_of(f"Bearer {key}") is not None for key in keys]


def test_a_ring_of_other_keys_loses_no_match_even_when_a_worker_is_replaced(tmp_path):
    file = tmp_path / "ring"
    add_key(file)
    good = file.read_text()
    with Server(tmp_path, "--seal-keys", file, "--workers", 2) as server:
        with server.client() as client:
            state = client.create_match(setup("duel")).step.state
        file.unlink()
        add_key(file)
        wait_until(lambda: server.metric(TROUBLE, file="seal_keys") == 1)
        for worker in server.children():
            worker.kill()
        wait_until(lambda: server.metric("turnkeeper_worker_restarts_total") == 2)
        wait_until(lambda: server.metric("turnkeeper_workers") == 2)
        with server.client() as client:
            assert client.observe(state).state == state
        file.write_text(good)
        wait_until(lambda: server.metric(TROUBLE) == 0)


def test_an_old_backup_is_refused_but_a_quick_rotation_is_not(tmp_path):
    file = tmp_path / "ring"
    add_key(file)
    backup = file.read_text()
    add_key(file)
    watched = WatchedRing(file)
    promote_key(file, None)
    watched.refresh()
    rotating, both = file.read_text(), ids(watched.current)
    file.write_text(backup)
    watched.refresh()
    assert (ids(watched.current), both[1] in watched.problem) == (both, True)
    file.write_text(rotating)
    add_key(file)
    watched.refresh()
    promote_key(file, None)
    for old in both:
        last = retire_key(file, old)
    watched.refresh()
    assert (ids(watched.current), watched.problem) == (ids(last), "")


def test_a_new_worker_gets_the_keys_in_use(tmp_path):
    ring = add_key(tmp_path / "ring")
    watched = WatchedRing(tmp_path / "ring")
    (tmp_path / "ring").write_text("")
    passed_on = pickle.loads(pickle.dumps(watched))
    passed_on.refresh()
    assert passed_on.current.writer.id == ring.writer.id
    assert passed_on.problem


def test_making_the_default_ring_is_logged_once(tmp_path):
    events = []
    for _ in range(2):
        with Server(tmp_path) as server:
            events += [line["event"] for line in server.logs()]
    assert events.count("key_ring_created") == 1


def test_a_revocation_takes_effect_despite_a_typo_and_the_typo_shows(tmp_path):
    file = tmp_path / "api"
    revoked, kept = issue_key(file, "cheat"), issue_key(file, "club")
    with Server(tmp_path, "--api-keys", file) as server:
        assert server.metric(TROUBLE) == 0
        file.write_text(without_line(file.read_text(), "cheat") + "oops\n")
        wait_until(lambda: server.metric(TROUBLE, file="api_keys") == 1)
        with server.client(api_key=revoked) as client, refused("UNAUTHENTICATED", "BAD_API_KEY"):
            client.list_games()
        with server.client(api_key=kept) as client:
            assert client.list_games()


@pytest.mark.parametrize(
    ("save", "problem"),
    [(lambda text: b"", "has no keys"), (lambda text: text.encode("utf-16"), "save it as UTF-8")],
    ids=["empty", "utf-16"],
)
def test_a_file_with_no_good_key_is_trouble_and_lets_no_revoked_key_in(tmp_path, save, problem):
    file = tmp_path / "api"
    key = issue_key(file, "cheat")
    watched = WatchedApiKeys(file)
    file.write_bytes(save(without_line(file.read_text(), "cheat")))
    assert accepted(watched, key) == [False]
    assert problem in watched.problem


def test_a_key_that_two_tenants_claim_is_neithers(tmp_path):
    file = tmp_path / "api"
    other, key = issue_key(file, "other"), issue_key(file, "club")
    watched = WatchedApiKeys(file)
    file.write_text(file.read_text() + file.read_text().splitlines()[-1].replace("club", "rival"))
    assert accepted(watched, other, key) == [True, False]


def test_a_missing_file_revokes_nothing(tmp_path):
    key = issue_key(tmp_path / "api", "club")
    watched = WatchedApiKeys(tmp_path / "api")
    (tmp_path / "api").unlink()
    assert accepted(watched, key) == [True]
    assert "is missing" in watched.problem


def test_a_change_that_could_not_be_read_at_first_is_not_missed(tmp_path, monkeypatch):
    def fail(*arguments, **options):
        raise OSError(24, "Too many open files")

    file = tmp_path / "api"
    revoked, kept = issue_key(file, "cheat"), issue_key(file, "club")
    watched = WatchedApiKeys(file)
    file.write_text(without_line(file.read_text(), "cheat"))
    with capture_logs() as logs:
        with monkeypatch.context() as patch:
            patch.setattr(Path, "read_text", fail)
            assert accepted(watched, revoked) == accepted(watched, revoked) == [False]
        assert accepted(watched, revoked, kept) == [False, True]
    assert [line["event"] for line in logs] == ["keys_not_reloaded", "keys_reloaded"]
