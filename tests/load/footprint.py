"""What one worker needs: CPU for each move, and memory as moves and live matches mount."""

import asyncio
from contextlib import asynccontextmanager, suppress
from itertools import repeat

from tests.deploy.fleet import Fleet
from tests.load.traffic import Target, Traffic, mixture, name_of, variants

_CALLS_IN_FLIGHT = 16
_LIVE_MATCHES = (100, 10_000)
_READINGS = 5
_FLAT = 1.05
_MOST_MEGABYTES = 100


@asynccontextmanager
async def _one_replica(folder):
    with Fleet(folder) as fleet:
        fleet.start_replica("replica-1")
        replica = fleet.replicas["replica-1"]
        async with Target(replica.address).channel() as channel:
            yield replica, Traffic(channel, fleet.api_key)


async def capacity(folder, moves):
    """The server's CPU time over whole matches, with their deals and verification, divided by their moves."""
    figures = {}
    async with _one_replica(folder) as (replica, traffic):
        for variant in [variant for game in await traffic.games() for variant in variants(game)]:
            cpu, before = replica.metric("process_cpu_seconds_total"), traffic.total("moves")
            await traffic.play(repeat(variant), _CALLS_IN_FLIGHT, _short_of(traffic, before + moves))
            cpu, played = replica.metric("process_cpu_seconds_total") - cpu, traffic.total("moves") - before
            figures[name_of(variant)] = {
                "moves a match": round(played / traffic.verified[name_of(variant)]),
                "CPU µs a move": round(cpu / played * 1e6),
                "moves a second a core": round(played / cpu),
            }
    return figures, traffic.problems


async def memory(folder, moves, duels_to_one):
    """Plays half the moves with each number of live matches. The first half also fills the bounded tables."""
    readings = {}
    async with _one_replica(folder) as (replica, traffic):
        setups = mixture(await traffic.games(), duels_to_one)
        stride = moves // (len(_LIVE_MATCHES) * _READINGS)
        for live in _LIVE_MATCHES:
            playing = asyncio.create_task(traffic.play(setups, live, again=lambda: True))
            for _ in range(_READINGS):
                short = _short_of(traffic, traffic.total("moves") + stride)
                while short() and not playing.done():
                    await asyncio.sleep(0.1)
                label = f"{traffic.total('moves')} moves, {live} live"
                readings[label] = round(replica.metric("process_resident_memory_bytes") / 1e6, 1)
                print(f"{label}: {readings[label]} MB", flush=True)
            playing.cancel()
            with suppress(asyncio.CancelledError):
                await playing
    traffic.problems += _memory_problems([*readings.values()])
    return {f"MB at {label}": megabytes for label, megabytes in readings.items()}, traffic.problems


def _memory_problems(megabytes):
    if max(megabytes[_READINGS:]) > _FLAT * megabytes[_READINGS - 1]:
        yield "the server's memory grew"
    if max(megabytes) > _MOST_MEGABYTES:
        yield f"the server took over {_MOST_MEGABYTES} MB"


def _short_of(traffic, moves):
    return lambda: traffic.total("moves") < moves
