"""`turnkeeper tournament`, with real bot servers."""

import signal
import sqlite3
import stat
import subprocess
import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

import psutil
import pytest

from tests.support.play import FAIR_SEED
from tests.support.server import COMMAND, turnkeeper, wait_until
from tests.tournament.support import DUEL, default_move, entrants, outside_bot, records, rows, run
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import deciding
from turnkeeper_client.tournament.host import Host
from turnkeeper_client.tournament.plan import Plan, parse_entrant
from turnkeeper_client.tournament.results import Fixture
from turnkeeper_client.tournament.store import Store

EXAMPLE_BOT = Path(__file__).parents[2] / "clients/examples/bot.py"


def test_a_round_robin_gives_each_pair_both_seats_and_its_records_verify(tmp_path, client):
    with subprocess.Popen([sys.executable, EXAMPLE_BOT, "0"], stdout=subprocess.PIPE, text=True) as bot:
        try:
            players = entrants("random", "Greedy", f"Mine={bot.stdout.readline().strip()}")
            printed = run(tmp_path, *DUEL, *players, "--deals", 2, "--move-seconds", 60)
        finally:
            bot.kill()
    played, matches = records(tmp_path), rows(tmp_path / "matches.csv")
    assert sorted(Counter(record.seed for record in played.values()).values()) == [1] * 8 + [2] * 2
    assert "Played from both sides: 2 deals." in printed
    assert "met a deal twice: 8 deals." in printed
    assert set(Counter((match["first"], match["second"]) for match in matches).values()) == {2}
    won = Counter()
    for match in matches:
        verdict = client.verify_match(played[match["match"]])
        assert (verdict.valid, verdict.outcome.practice, verdict.outcome.reason) == (True, False, match["reason"])
        tags = played[match["match"]].tags
        assert (tags["event"], tags["player.first"], tags["player.second"]) == (
            *(tmp_path.name, match["first"], match["second"]),
        )
        assert date.fromisoformat(tags["date"])
        won.update(match[seat] for seat in verdict.outcome.winners)
    table = rows(tmp_path / "standings.csv")
    assert {row["name"]: (int(row["wins"]), row["faults"]) for row in table} == {
        name: (won[name], "0") for name in ("random", "Greedy", "Mine")
    }
    assert all(float(row["rating_low"]) < float(row["rating"]) < float(row["rating_high"]) for row in table)


def test_an_outside_bot_gets_its_own_update_every_event_and_a_sample(tmp_path, client):
    asked = defaultdict(list)

    def choose(request):
        asked[request.match_id].append(request)
        return request.update.decision.moves[-1].id

    with outside_bot(choose) as address:
        game = ["--game", "quartermaster", "--option", "prompts=quick", "--seed", FAIR_SEED, "--move-seconds", 60]
        run(tmp_path, *game, *entrants(address, "random"), "--deals", 1)
    assert len(asked) == 2
    for match_id, record in records(tmp_path).items():
        requests = asked[match_id]
        seat = requests[0].update.viewer
        told = [event for request in requests for event in request.update.events]
        steps = client.verify_match(record, pb.Audience(viewers=[seat])).steps
        happened = [event for step in steps for event in step.updates[0].events]
        assert told == happened[: len(told)]
        assert len(told) > len(happened) * 0.8
        last = requests[-1]
        assert record.seed.encode() not in last.SerializeToString()
        assert (
            deciding(client.import_position(last.sample, pb.Audience(viewers=[seat]))).decision == last.update.decision
        )


def slow(request):
    time.sleep(request.milliseconds / 1000 + 0.1)
    return default_move(request)


@pytest.mark.parametrize(
    ("choose", "clocks", "reason", "kind", "faults"),
    [
        (lambda request: "abort", ["--faults", 2], "forfeit_illegal", "illegal", 3),
        (lambda request: 1 / 0, ["--faults", 0], "forfeit_failed", "failed", 1),
        (slow, ["--move-seconds", 0.05, "--faults", 1], "timeout", "slow", 2),
        (slow, ["--move-seconds", 0.1, "--match-seconds", 0.25, "--faults", 9], "timeout", "slow", 3),
    ],
    ids=["abort", "crashed", "slow", "out of time"],
)
def test_bad_answers_become_the_default_move_and_then_a_forfeit(tmp_path, client, choose, clocks, reason, kind, faults):
    with outside_bot(choose) as address:
        printed = run(tmp_path, *DUEL, *entrants(f"bad={address}", "random"), "--deals", 1, *clocks)
    assert printed.startswith("random won with 2 points.\n")
    assert [match["reason"] for match in rows(tmp_path / "matches.csv")] == [reason] * 2
    last = rows(tmp_path / "standings.csv")[-1]
    assert (last["name"], last["losses"], int(last["faults"])) == ("bad", "2", 2 * faults)
    assert [(fault["name"], fault["kind"]) for fault in rows(tmp_path / "faults.csv")] == [("bad", kind)] * 2 * faults
    assert f"{2 * faults} {kind}" in (tmp_path / "report.html").read_text()
    for record in records(tmp_path).values():
        assert (
            sorted(each.by for each in record.actions) == ["bot"] * (len(record.actions) - faults) + ["clock"] * faults
        )
    for verdict in map(client.verify_match, records(tmp_path).values()):
        assert (verdict.valid, verdict.outcome.reason) == (True, "timeout")


def test_a_bot_meets_a_deal_twice_only_at_two_addresses_of_its_own(tmp_path):
    met = defaultdict(set)

    def resigning(address):
        return lambda request: met[address].add((request.match_id, request.update.view.seed_commitment)) or "resign"

    with outside_bot(resigning("a")) as a, outside_bot(resigning("b")) as b, outside_bot(resigning("c")) as c:
        players = entrants(f"two={a},{b}", f"same two={a},{b}", f"one={c}", "random")
        run(tmp_path, *DUEL, *players, "--deals", 1, "--move-seconds", 60)
    assert len(met) == 3
    for matches in met.values():
        assert len({deal for _, deal in matches}) == len(matches)
    deals = defaultdict(list)
    for match in rows(tmp_path / "matches.csv"):
        deals[match["deal"]].append(match["first"])
    assert [firsts for firsts in deals.values() if len(firsts) > 1] == [["two", "random"], ["same two", "random"]]
    assert {match["reason"] for match in rows(tmp_path / "matches.csv")} == {"resign"}


def test_two_copies_of_a_bot_play_different_games_and_the_order_of_entry_decides_nothing(tmp_path):
    one = run(tmp_path / "one", *DUEL, *entrants("a=random", "b=random"), "--deals", 3)
    other = run(tmp_path / "other", *DUEL, *entrants("b=random", "a=random"), "--deals", 3)
    assert len({record.digest for record in records(tmp_path / "one").values()}) == 6
    assert one.splitlines()[0] == other.splitlines()[0]
    places = [[(row["rank"], row["name"]) for row in rows(each)] for each in tmp_path.glob("*/standings.csv")]
    assert places[0] == places[1]


def test_byes_are_reported_and_only_the_owner_can_read_a_seed(tmp_path):
    folder = tmp_path / "cup"
    printed = run(folder, *DUEL, *entrants("a=random", "b=random", "c=random"), "--format", "swiss", "--deals", 1)
    table = rows(folder / "standings.csv")
    assert sorted(row["byes"] for row in table) == ["0", "1", "1"]
    assert all(float(row["points"]) == int(row["wins"]) + 2 * int(row["byes"]) for row in table)
    for report in (printed, (folder / "report.html").read_text()):
        assert "Byes" in report
        assert "Points include 2 for each bye." in report
    seeds = [record.seed.encode() for record in records(folder).values()]
    secret = [file for file in folder.rglob("*.*") if any(seed in file.read_bytes() for seed in seeds)]
    assert len(secret) == 5
    assert {stat.S_IMODE(file.stat().st_mode) for file in [*secret, folder / "seal-keys"]} == {0o600}
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700


def test_after_kill_9_it_resumes_with_nothing_lost_or_counted_twice(tmp_path):
    arguments = [*DUEL, *entrants("a=random", "b=random", "c=random"), "--format", "swiss", "--deals", "20"]
    run(tmp_path / "calm", *arguments)

    def moves_stored():
        with (
            suppress(sqlite3.OperationalError),
            closing(sqlite3.connect(tmp_path / "killed/tournament.sqlite")) as file,
        ):
            return file.execute("SELECT count(*) FROM actions").fetchone()[0]
        return 0

    for moves in (150, 1000):
        with subprocess.Popen([*COMMAND, "tournament", tmp_path / "killed", *arguments]) as runner:
            wait_until(lambda moves=moves: moves_stored() >= moves)
            runner.kill()
        assert not (tmp_path / "killed/report.html").exists()
    with ThreadPoolExecutor() as pool:  # Two runners race to finish it.
        list(pool.map(run, [tmp_path / "killed"] * 2))
    killed, calm = ({name: each.actions for name, each in records(tmp_path / it).items()} for it in ("killed", "calm"))
    assert killed == calm
    assert rows(tmp_path / "killed/standings.csv") == rows(tmp_path / "calm/standings.csv")
    assert "other deals" in turnkeeper("tournament", tmp_path / "killed", "--deals", 6).stderr


def test_each_match_in_play_has_a_bot_process_and_ctrl_c_says_how_to_go_on(tmp_path):
    command = [*COMMAND, "tournament", tmp_path, *DUEL, *entrants("greedy", "search"), "--at-once", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as runner:
        try:
            children = psutil.Process(runner.pid).children
            wait_until(lambda: sum("--multiprocessing-fork" in child.cmdline() for child in children()) == 2)
        finally:
            runner.send_signal(signal.SIGINT)
        assert f"To go on: turnkeeper tournament {tmp_path}" in runner.communicate()[1]


def test_a_bot_that_stops_with_the_runner_is_not_at_fault(tmp_path, client):
    def choose(request):
        host.stopping.set()
        raise ConnectionError

    with outside_bot(choose) as address, closing(Store(tmp_path / "store")) as store:
        plan = Plan("duel", (parse_entrant(address), parse_entrant("random")), FAIR_SEED, move_seconds=60, faults=0)
        fixture = Fixture(1, 1, (0, 1))
        with closing(Host(plan, store, client, {})) as host:
            host.play(fixture)
        match = store.match(fixture.id)
    assert (match.revision, match.sides[0].faults, match.outcome) == (0, 0, None)


def begun(folder, client, moves):
    """A tournament of one deal that was stopped after so many answers of the first entrant, whose bot has gone too."""
    answers = []

    def choose(request):
        answers.append(request)
        if len(answers) == moves:
            host.stopping.set()
        return default_move(request)

    with outside_bot(choose) as address, closing(Store(folder / "tournament.sqlite")) as store:
        plan = Plan("duel", (parse_entrant(address), parse_entrant("random")), FAIR_SEED, deals=1, faults=0)
        store.adopt(replace(plan, move_seconds=0.05))
        with closing(Host(plan, store, client, {})) as host:
            host.play(Fixture(1, 1, (0, 1)))
        return list(store.record(store.match("r1-d1-e1-e2")).actions)


def test_it_resumes_under_other_seal_keys_and_without_a_bot_only_if_told_to(tmp_path, client):
    played = begun(tmp_path, client, 6)
    assert "--allow-absent" in turnkeeper("tournament", tmp_path).stderr
    run(tmp_path, "--allow-absent")
    record = records(tmp_path)["r1-d1-e1-e2"]
    assert (record.actions[: len(played)], record.actions[-1].moves) == (played, ["timeout"])
    assert client.verify_match(record).valid
    assert {match["reason"] for match in rows(tmp_path / "matches.csv")} == {"forfeit_unreachable"}
    run(tmp_path)  # The reports of a finished tournament need no bot.


def test_a_variant_is_the_same_however_it_is_typed(tmp_path):
    typed = ["--game", " Duel", "--with", "Pantheon, agora", "--seed", "", "--deals", 1]
    run(tmp_path, *typed, *entrants("a = Random", "b=random @ 5"))
    run(tmp_path, "--game", "duel", "--with", "agora", "--with", "pantheon")
    assert all(len(record.seed) == 64 for record in records(tmp_path).values())  # An empty seed is no seed.


def test_a_mistyped_folder_is_not_made(tmp_path):
    assert "no tournament to resume" in turnkeeper("tournament", tmp_path / "cpu").stderr
    assert not (tmp_path / "cpu").exists()


def test_names_stay_text(tmp_path, server):
    names = ["=1+1;=2", "<script>alert(1)</script>", "[red]../名前"]
    tmp_path /= "\x1b]0;cup\x07"
    printed = run(
        tmp_path, *DUEL, *entrants(*[f"{name}=random" for name in names]), "--deals", 1, "--server", server.address
    )
    assert "[red]" in printed
    assert "\x1b" not in printed
    assert {row["name"] for row in rows(tmp_path / "standings.csv")} == {"'=1+1;=2", *names[1:]}
    assert "=1+1;=2" not in {match["first"] for match in rows(tmp_path / "matches.csv")}
    page = (tmp_path / "report.html").read_text()
    assert "<script" not in page
    assert "&lt;script&gt;" in page


@pytest.mark.parametrize(
    ("arguments", "saying"),
    [
        ([], "no tournament to resume"),
        (["--game", "duel", *entrants("random")], "2 to 256 entrants"),
        (["--game", "duel", *entrants("random", "Random")], "same name"),
        (["--game", "duel", *entrants("random", "clever")], "neither a built-in bot"),
        (["--game", "duel", *entrants("random", "a\x1b[2J=random")], "printable"),
        (["--game", "duel", *entrants("random", "greedy"), "--move-seconds", "nan"], "number of seconds"),
        (["--game", "chess", *entrants("random", "greedy")], "no game 'chess'"),
    ],
)
def test_a_mistake_is_named(tmp_path, arguments, saying):
    finished = turnkeeper("tournament", tmp_path, *arguments)
    assert finished.returncode == 1
    assert saying in finished.stderr
