"""`make load` for `turnkeeper host`: tables on two hosts that share PostgreSQL and a referee fleet. One host is killed.

A run fails on what went wrong, never on how long it took.
"""

import asyncio
import hashlib
import resource
import secrets
import shutil
import time
from collections import Counter
from pathlib import Path

import click
import psutil
import uvloop

from tests.deploy.fleet import Fleet
from tests.load import report
from tests.load.players import NO_LIMITS, Hosts, Player
from tests.support.host import HostProcess
from tests.support.postgres import Postgres
from turnkeeper_client import setup

OUT = Path("build/load")
AGORA = (setup("duel", "agora"), ("first", "second"))
TOTAL_WAR = (setup("quartermaster", "total_war", players=2), ("axis", "allies"))
_MOVES_FOR_A_SEAT = 8  # In most matches. One in twenty is played out, and as many are of Total War.
_BANK_SECONDS = 4
_STUCK_SECONDS = 120


class Scenario:
    def __init__(self, hosts, tasks, seed):
        self.hosts, self.tasks, self.seed = hosts, tasks, seed
        self.tables = []
        self.problems = []
        self.endings = Counter()

    async def seat(self, game, most_moves, numbers, stalls=False, **options):
        """The players use the hosts with these `numbers`. Returns them once their feeds are open."""
        created = await self.hosts.call("CreateTable", numbers[0], setup=game[0], **options)
        seed = f"{self.seed} {len(self.tables)}"
        players = [
            Player(self.hosts, n, seat, seed, most_moves, stalls) for n, seat in zip(numbers, game[1], strict=True)
        ]
        self.tables.append(players)
        for player in players:
            await player.join(created)
            self.tasks.create_task(player.follow())
            await player.watching.wait()
        return players

    async def seat_usual(self, index):
        numbers = (index, index + 1)
        if index % 20 == 1:
            return await self.seat(TOTAL_WAR, 40, numbers, window_seconds=0.2)
        return await self.seat(AGORA, None if index % 20 == 0 else _MOVES_FOR_A_SEAT, numbers)

    def play(self, tables):
        return [self.tasks.create_task(player.play()) for players in tables for player in players]

    def moves(self):
        return sum(len(player.acknowledged) for players in self.tables for player in players)

    async def wait_until(self, condition):
        """Fails if play has stopped."""
        moves, since = 0, time.monotonic()
        while not condition():
            await asyncio.sleep(0.05)
            if self.moves() != moves:
                moves, since = self.moves(), time.monotonic()
            assert time.monotonic() - since < _STUCK_SECONDS, f"nothing has been played for {_STUCK_SECONDS} seconds"

    async def audit(self, players):
        table_id = players[0].table_id
        record = (await self.hosts.call("GetRecord", 1, table_id=table_id)).record
        replay = {"record": record, "audience": {"viewers": [player.seat for player in players], "events_only": True}}
        verdict = (await self.hosts.call("ReplayRecord", 1, replay=replay)).replay
        self.endings[verdict.outcome.reason] += 1
        timeouts = [action for action in record.actions if action.moves == ["timeout"]]
        checks = {
            "the record does not verify": verdict.confirmed and not verdict.next_step,
            "the salts are not the players'": record.salts == [player.salt for player in players],
            "the clock did not fire exactly once": len(timeouts) == players[0].stalls,
        }
        for index, player in enumerate(players):
            played = [action.moves[0] for action in record.actions if action.seat == player.seat and not action.by]
            events = [event.text for step in verdict.steps for event in step.updates[index].events]
            shown = player.table.seed_commitment, player.table.outcome.digest
            checks |= {
                f"{player.seat}'s moves were lost or doubled": played == player.acknowledged,
                f"{player.seat}'s feed has a gap or a repeat": player.events == events and player.restarts == 1,
                f"{player.seat} was shown another match": shown == (_commitment(record.seed), record.digest),
            }
        self.problems += [f"table {table_id}: {problem}" for problem, holds in checks.items() if not holds]


async def run(victim, survivor, tables, seed):
    async with Hosts.at([victim.url, survivor.url]) as hosts, asyncio.TaskGroup() as tasks:
        scenario, timed = Scenario(hosts, tasks, seed), max(tables // 20, 1)
        usual = await asyncio.gather(*map(scenario.seat_usual, range(tables - timed)))
        began = time.monotonic()
        playing = scenario.play(usual)
        await scenario.wait_until(lambda: scenario.moves() >= len(usual) * _MOVES_FOR_A_SEAT // 2)
        # Only the host that is about to die has set these clocks, and nobody will stop them.
        control = {"bank_seconds": _BANK_SECONDS}
        stalled = [scenario.seat(AGORA, 0, (0, 0), stalls=True, time_control=control) for _ in range(timed)]
        playing += scenario.play(await asyncio.gather(*stalled))
        victim.kill()
        moves_at_kill = scenario.moves()
        await scenario.wait_until(lambda: all(task.done() for task in playing))
        seconds = time.monotonic() - began
        await asyncio.gather(*map(scenario.audit, scenario.tables))
    if not hosts.retries["WatchTable"] or scenario.moves() == moves_at_kill:
        scenario.problems.append("the host was killed too late to show anything")
    if faults := survivor.metric("turnkeeper_host_faults_total"):
        scenario.problems.append(f"the surviving host counted {faults:.0f} faults; see {survivor.log_file}")
    figures = {
        "tables": len(scenario.tables),
        "endings": dict(scenario.endings),
        "acknowledged moves": scenario.moves(),
        "of them before the kill": moves_at_kill,
        "moves per second": round(scenario.moves() / seconds),
        "calls sent again": dict(hosts.retries),
        "the survivor's memory in MB": psutil.Process(survivor.process.pid).memory_info().rss >> 20,
    }
    return figures, scenario.problems


def _commitment(seed):
    return hashlib.sha256(seed.encode()).hexdigest()


@click.command(context_settings={"show_default": True})
@click.option("--tables", default=1000, type=click.IntRange(4, 4000), help="Played at once, each with two feeds.")
@click.option("--seed", default=lambda: secrets.token_hex(4), help="Of the players' choices.")
def main(tables, seed):
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    folder = (OUT / "host").resolve()
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700, parents=True)
    with Fleet(folder) as fleet:
        fleet.start_replicas()
        fleet.start_haproxy()
        (folder / "authority.pem").write_bytes(fleet.authority)
        options = ["--database", fleet.enter_context(Postgres()).url, *NO_LIMITS]
        options += ["--server", fleet.grpc, "--api-key", fleet.api_key, "--tls-ca", folder / "authority.pem"]
        hosts = [fleet.enter_context(HostProcess(folder / name, *options)) for name in ("victim", "survivor")]
        figures, problems = uvloop.run(run(*hosts, tables, seed))
    report.write(OUT, "host", figures)
    if problems:
        raise click.ClickException("\n".join([f"{len(problems)} problems", *problems[:10]]))
    print("Passed")


if __name__ == "__main__":
    main()
