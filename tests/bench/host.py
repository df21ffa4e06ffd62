"""`make bench` for the host: a stored move beside boardgame.io's on the same PostgreSQL, and what is stored."""

import asyncio
import os
import secrets
import tempfile
from bisect import bisect
from contextlib import ExitStack
from functools import partial
from itertools import count
from pathlib import Path

import click
import psycopg
import uvloop

from tests.bench import drive
from tests.bench.references import BoardgameIo
from tests.bench.report import Row, measure, print_table, show
from tests.load.players import NO_LIMITS, Hosts, Player
from tests.load.report import percentiles
from tests.support.host import HostProcess
from tests.support.postgres import Postgres
from turnkeeper import version
from turnkeeper_client import setup

DUEL, AGORA, TOTAL_WAR = setup("duel"), setup("duel", "agora"), setup("quartermaster", "total_war")
MOST_BYTES = 500_000
_SIZE = "SELECT pg_total_relation_size('turnkeeper_tables') + pg_total_relation_size('turnkeeper_entries')"


async def play(urls, game, tables, seed, measured=lambda: 0.0, think_seconds=0, **options):
    """Plays whole matches at once. Gives each table's players, and how far `measured` rose once all were seated."""
    async with Hosts.at(urls) as hosts, asyncio.TaskGroup() as tasks:
        seats = [seat.id for seat in (await hosts.call("DescribeSetup", setup=game)).setup.seats]
        seated = [
            [Player(hosts, n, seat, f"{seed} {table}") for n, seat in enumerate(seats)] for table in range(tables)
        ]
        for players in seated:
            created = await hosts.call("CreateTable", setup=game, **options)
            for player in players:
                await player.join(created)
            for player in players:
                tasks.create_task(player.follow())
                await player.watching.wait()
        before = measured()
        await asyncio.gather(*(player.play(think_seconds) for players in seated for player in players))
        return seated, measured() - before


def cpu_for_a_move(host, seeds):
    """With as many matches at once as boardgame.io has. The referee is in the host's process, so its CPU counts."""
    cpu = partial(drive.cpu_of, host.process.pid)
    seated, seconds = uvloop.run(play([host.url], AGORA, drive.IN_FLIGHT, next(seeds), cpu))
    return 1e6 * seconds / sum(len(player.acknowledged) for players in seated for player in players)


def times_to_the_screen(urls, seeds):
    """From sending a move until the opponent's feed has it, at one table that is quiet before each move."""
    times = []
    for _ in range(3):
        [players], _ = uvloop.run(play(urls, DUEL, 1, next(seeds), think_seconds=0.05))
        for mover, opponent in (players, players[::-1]):
            times += [opponent.seen_at[bisect(opponent.seen_at, sent)] - sent for sent in mover.sent_at]
    return percentiles(times)


def bytes_for_a_match(database, url, seeds, tables=4):
    """The database's growth with its indexes, once it has cleared away the rows that later ones replaced."""

    def size():
        with psycopg.connect(database, autocommit=True) as connection:
            connection.execute("VACUUM FULL turnkeeper_tables, turnkeeper_entries")
            return connection.execute(_SIZE).fetchone()[0]

    before = size()
    uvloop.run(play([url], TOTAL_WAR, tables, next(seeds), window_seconds=0.05))
    return (size() - before) / tables


@click.command(context_settings={"show_default": True})
@click.option("--seed", default=lambda: secrets.token_hex(4), help="Of the players' choices.")
@click.option("--rounds", default=5, help="The CPU is the median of so many.")
@click.option("--cpu-only", is_flag=True)
def main(seed, rounds, cpu_only):
    seeds = (f"{seed} {number}" for number in count())
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        database = stack.enter_context(Postgres()).url
        host = stack.enter_context(HostProcess(folder, "--database", database, *NO_LIMITS))
        boardgame = BoardgameIo(stack, database)
        print(f"turnkeeper host, {version.KIND}; seed {seed}; load average {os.getloadavg()[0]:.1f}", flush=True)
        ours = partial(cpu_for_a_move, host, seeds)
        ours()  # Fills the referee's caches.
        row = Row(
            "A stored move, two watchers", "Duel with Agora", ours, "boardgame.io + bgio-postgres", boardgame, 0.5
        )
        measure([row], rounds)
        print_table([row])
        if cpu_only:
            return
        second = stack.enter_context(HostProcess(folder, "--database", database, *NO_LIMITS))
        on_sqlite = stack.enter_context(HostProcess(folder, *NO_LIMITS))
        routes = {"SQLite": [on_sqlite.url], "PostgreSQL": [host.url], "PostgreSQL, two hosts": [host.url, second.url]}
        times = {name: times_to_the_screen(urls, seeds) for name, urls in routes.items()}
        lines = [[name, str(each["p50"]), str(each["p99"])] for name, each in times.items()]
        show(["From a move to the opponent's feed", "Median ms", "p99 ms"], lines)
        stored = bytes_for_a_match(database, host.url, seeds)
        verdict = f"{MOST_BYTES // 1000} {'met' if stored < MOST_BYTES else 'MISSED'}"
        show(["Stored in PostgreSQL", "KB", "Target"], [["A Total War match of six", f"{stored / 1000:.0f}", verdict]])


if __name__ == "__main__":
    main()
