"""The load test proper: thousands of matches through a fleet that is being broken, or through a user's deployment."""

import asyncio

from tests.deploy.fleet import Fleet
from tests.load import report
from tests.load.faults import KILL, Faults
from tests.load.traffic import Target, Traffic, mixture

_PROGRESS_SECONDS = 5


async def through_own_fleet(folder, live, rate, duels_to_one):
    """Gives the figures and the traffic."""
    with Fleet(folder) as fleet:
        print("Starting three replicas, HAProxy and Prometheus")
        fleet.start_replicas()
        fleet.start_haproxy()
        fleet.start_prometheus()
        fleet.await_scrape()
        async with Target.behind(fleet).channel() as channel:
            traffic = Traffic(channel, fleet.api_key, rate)
            faults = Faults(fleet, traffic)
            async with asyncio.TaskGroup() as tasks:
                inflicting = tasks.create_task(faults.inflict())
                await _play(traffic, live, duels_to_one, again=lambda: not faults.done)
                inflicting.cancel()  # It is still going only if a match was lost.
        figures = report.of_traffic(traffic)
        faults.audit("after the restarts")
        figures["queries run"] = faults.check_queries()
    figures["share of moves"] = {
        stretch: {name: round(share, 3) for name, share in shares.items()} for stretch, shares in faults.shares.items()
    }
    failing = [phase for phase in traffic.phases if phase.failures and phase.name != KILL]
    traffic.problems += [f"calls failed in the phase '{phase.name}': {dict(phase.failures)}" for phase in failing]
    return figures, traffic


async def through_target(target, live, rate, duels_to_one):
    async with target.channel() as channel:
        traffic = Traffic(channel, target.api_key, rate)
        await _play(traffic, live, duels_to_one, again=lambda: False)
    return report.of_traffic(traffic), traffic


async def _play(traffic, live, duels_to_one, again):
    playing = asyncio.create_task(traffic.play(mixture(await traffic.games(), duels_to_one), live, again))
    while not (await asyncio.wait([playing], timeout=_PROGRESS_SECONDS))[0]:
        started, verified, moves = traffic.total("matches_started"), traffic.verified.total(), traffic.total("moves")
        print(f"{traffic.now():4.0f} s  {moves} moves, {verified} of {started} matches verified", end="")
        print(f"  ({traffic.phases[-1].name})", flush=True)
    playing.result()
