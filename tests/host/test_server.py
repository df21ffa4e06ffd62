"""The host as a process, judged by the bytes that browsers get."""

import socket
import sqlite3
import ssl
from contextlib import ExitStack, closing

import pytest
import trustme

from tests.host.simulation import AGORA, DUEL, TOTAL_WAR, events_of
from tests.support.host import SERVICE, Browser, CallRefused, HostProcess
from tests.support.server import turnkeeper, wait_until
from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.host.table import model


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("host")


@pytest.fixture(scope="module")
def process(folder):
    (folder / "web").mkdir()
    (folder / "web/index.html").write_text("<p>A table</p>")
    with HostProcess(folder, "--web-root", folder / "web", "--limit", "feeds_at_once=8") as running:
        yield running
    assert running.process.returncode == 0
    assert "host_fault" not in running.log_file.read_text()


def seated(url, game, **options):
    created = Browser(url).call("CreateTable", setup=game, **options)
    seats = Browser(url).call("GetInvitation", invite=created.invite).seats
    return created, {seat: Browser(url).join(created.invite, seat, seat) for seat in seats}


def play_one(people, table_id):
    for browser in people.values():
        if (decision := browser.call("GetTable", table_id=table_id).update.decision).moves:
            browser.call("PlayMove", table_id=table_id, moves=[decision.moves[0].id], decision_id=decision.decision_id)
            return True
    return False


def read_until(feed, condition):
    messages = [next(feed)]
    while not condition(messages[-1]):
        messages.append(next(feed))
    return messages


def stored_table(folder, table_id):
    with closing(sqlite3.connect(folder / "turnkeeper/tables.sqlite")) as database:
        return model.decode(
            database.execute("SELECT body FROM turnkeeper_tables WHERE id = ?", [table_id]).fetchone()[0]
        )


def test_no_browser_gets_a_state_a_seed_a_token_or_anothers_cards(process, folder):
    bots = dict.fromkeys(("italy", "united_kingdom", "united_states"), "random")
    created, people = seated(process.url, TOTAL_WAR, bots=bots, window_seconds=0.01)
    table_id, viewers = created.table_id, people | {"spectator": Browser(process.url)}
    states, hands = set(), {seat: set() for seat in people}
    with ExitStack() as stack:
        feeds = {name: stack.enter_context(each.watch(table_id=table_id)) for name, each in viewers.items()}
        for _ in range(30):
            wait_until(lambda: play_one(people, table_id))
            states.add(stored_table(folder, table_id).state)
            for seat, browser in people.items():
                [secrets] = browser.call("GetTable", table_id=table_id).update.view.quartermaster.secrets
                hands[seat].add(secrets.SerializeToString())
        for browser in viewers.values():
            browser.call("ListTables", tables=[{"table_id": table_id, "token": browser.token}])
            with pytest.raises(CallRefused):
                browser.call("GetRecord", table_id=table_id)
        people["germany"].call("SendChat", table_id=table_id, text="That is all.")
        for name, feed in feeds.items():
            messages = read_until(feed, lambda message: message.chat)
            assert {update.viewer for each in messages for update in (each.update, *each.earlier)} <= {name, ""}
    seed = stored_table(folder, table_id).start().record.seed.encode()
    for name, browser in viewers.items():
        tokens = [other.token.encode() for other in people.values() if other is not browser]
        others = [hand for seat in people if seat != name for hand in hands[seat]]
        assert not [secret for secret in (seed, *states, *tokens, *others) if secret in browser.received]
        assert all(hand in browser.received for hand in hands.get(name, ()))
    assert not any(each.token in process.log_file.read_text() for each in people.values())


def test_a_wrong_missing_or_other_tables_token_does_nothing(process, folder):
    created, people = seated(process.url, DUEL, seed="a casual table, which gives its players the most")
    table_id, before = created.table_id, stored_table(folder, created.table_id)
    move = max(each.call("GetTable", table_id=table_id).update.decision.default_move for each in people.values())
    acts = {
        "PlayMove": {"moves": [move]},
        "SetOrders": {"seat": "first", "orders": {"coup": "STANDING_ORDER_NEVER"}},
        "SetBot": {"seat": "first", "bot": "random"},
        "Propose": {"seat": "first", "kind": "PROPOSAL_KIND_RESIGN"},
        "SendChat": {"seat": "first", "text": "hello"},
        **{name: {} for name in ("LeaveTable", "MoveSeats", "ExtendWindow", "AnswerProposal", "GetHint", "Rematch")},
    }
    for token in ("", "x" * 43, created.invite, seated(process.url, DUEL)[1]["first"].token):
        stranger = Browser(process.url, token)
        for method, fields in acts.items():
            with pytest.raises(CallRefused) as refusal:
                stranger.call(method, table_id=table_id, **fields)
            assert (refusal.value.code, refusal.value.reason) == ("unauthenticated", "BAD_TOKEN")
        with pytest.raises(CallRefused, match="permission_denied"):
            stranger.call("GetRecord", table_id=table_id)
        assert stranger.call("GetTable", table_id=table_id, viewer="first").update.viewer == "spectator"
        with stranger.watch(table_id=table_id, viewer="first") as feed:
            assert next(feed).update.viewer == "spectator"
    assert stored_table(folder, table_id) == before


def test_it_speaks_json_and_serves_nothing_of_the_referee(process):
    http = Browser(process.url).http
    created = http.post(f"{process.url}/{SERVICE}/CreateTable", json={"setup": {"game": "duel"}}).json()
    shown = http.post(f"{process.url}/{SERVICE}/GetTable", json={"tableId": created["tableId"]}).json()
    assert shown["table"]["phase"] == "TABLE_PHASE_LOBBY"
    for body, code in {
        b'{"tabelId": "x"}': "invalid_argument",
        b"{": "invalid_argument",
        b'{"tableId": "\\u0000"}': "not_found",
        b" " * 600_000: "resource_exhausted",
    }.items():
        reply = http.post(
            f"{process.url}/{SERVICE}/GetTable", content=body, headers={"content-type": "application/json"}
        )
        assert reply.json()["code"] == code
    assert http.post(f"{process.url}/turnkeeper.v1.RefereeService/ListGames", json={}).status_code in (404, 405)


def test_other_web_pages_cannot_call_it(process):
    http, url = Browser(process.url).http, f"{process.url}/{SERVICE}/GetGames"
    assert http.post(url, json={}, headers={"host": "rebound.example"}).status_code == 421
    assert http.post(url, content="{}", headers={"content-type": "text/plain"}).status_code == 415
    assert "access-control-allow-origin" not in http.options(url, headers={"origin": "https://a.example"}).headers
    page = http.get(process.url)
    assert page.text == "<p>A table</p>"
    assert "default-src 'self'" in page.headers["content-security-policy"]


def test_it_has_health_and_metrics_but_shows_players_only_its_health(process):
    http = Browser(process.url).http
    before = process.metric("turnkeeper_host_tables_total", stage="created")
    seated(process.url, DUEL)
    assert process.metric("turnkeeper_host_tables_total", stage="created") == before + 1
    assert process.metric("turnkeeper_host_call_seconds_count", method="JoinTable", result="OK") >= 2
    assert [http.get(f"{url}/healthz").text for url in (process.url, process.metrics_url)] == ["SERVING\n"] * 2
    assert http.get(f"{process.url}/metrics").status_code == 404


def test_feeds_have_heartbeats_and_a_limit_and_give_their_place_back(process):
    table_id, browser = seated(process.url, DUEL)[0].table_id, Browser(process.url)
    wait_until(lambda: not process.metric("turnkeeper_host_feeds"))
    for _ in range(2):
        with ExitStack() as stack:
            feeds = [stack.enter_context(browser.watch(table_id=table_id)) for _ in range(9)]
            with pytest.raises(CallRefused) as refusal:
                next(feeds.pop())
            assert refusal.value.reason == "OVER_LIMIT"
            assert all(next(feed).HasField("update") for feed in feeds)
        wait_until(lambda: not process.metric("turnkeeper_host_feeds"))
    with browser.watch(table_id=table_id) as feed:
        heartbeat = [next(feed), next(feed)][1]
    assert heartbeat == api.WatchTableResponse(now=heartbeat.now)


def test_a_match_and_its_feed_go_on_after_kill_9_even_without_the_keys(tmp_path):
    with HostProcess(tmp_path) as first:
        created, people = seated(first.url, AGORA)
        table_id = created.table_id
        with people["first"].watch(table_id=table_id) as feed:
            for _ in range(5):
                play_one(people, table_id)
            seen = [next(feed)]
        first.kill()
    (tmp_path / "turnkeeper/seal-keys").unlink()
    with HostProcess(tmp_path) as second:
        people = {seat: Browser(second.url, browser.token) for seat, browser in people.items()}
        with people["first"].watch(table_id=table_id, cursor=seen[0].cursor) as feed:
            play_one(people, table_id)
            people["second"].call("PlayMove", table_id=table_id, moves=["resign"])
            seen += read_until(feed, lambda message: message.table.HasField("outcome"))
            record = people["first"].call("GetRecord", table_id=table_id).record
            replay = people["first"].call("ReplayRecord", replay={"record": record, "audience": {"viewers": ["first"]}})
            second.process.terminate()
            with pytest.raises(CallRefused, match="unavailable"):
                list(feed)
    assert replay.replay.confirmed
    assert len(record.actions) == 7
    assert events_of(seen) == [event.text for step in replay.replay.steps for event in step.updates[0].events]


def test_with_tls_a_fleet_and_a_proxy_each_player_has_limits_of_their_own(tmp_path, server):
    authority = trustme.CA()
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem := tmp_path / "tls.pem")
    trust = ssl.create_default_context(cadata=authority.cert_pem.bytes().decode())
    options = ["--tls-cert", pem, "--tls-key", pem, "--server", server.address, "--trusted-proxy", "127.0.0.0/8"]
    with HostProcess(tmp_path, *options, "--limit", "tables_per_hour=1") as process:

        def create(address):
            browser = Browser(process.url, verify=trust, headers={"x-forwarded-for": address})
            with closing(browser.http):
                browser.call("CreateTable", setup=DUEL)

        create("192.0.2.1"), create("192.0.2.2"), create("2001:db8::1")
        for address in ("198.51.100.9, 192.0.2.1", "2001:db8::2"):
            with pytest.raises(CallRefused, match="resource_exhausted"):
                create(address)


def test_an_unsafe_or_mistaken_start_is_refused_with_its_cause(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for arguments, cause in {
            ("--host", "0.0.0.0"): "--plain-http",
            ("--limit", "tables=5"): "tables_per_hour",
            ("--port", taken.getsockname()[1]): "cannot listen",
        }.items():
            result = turnkeeper("host", *arguments, env={"XDG_STATE_HOME": str(tmp_path)})
            assert result.returncode
            assert cause in result.stderr
            assert "Traceback" not in result.stderr
