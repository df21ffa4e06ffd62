"""One replica under far more calls than it can serve. It must go on serving nearly as many for each second of CPU."""

import asyncio
from collections import Counter
from itertools import cycle, islice
from time import monotonic

from grpc_health.v1 import health_pb2, health_pb2_grpc

from tests.bench.drive import cpu_of
from tests.deploy.fleet import SERVICE, Fleet
from tests.load.flood_connection import FloodConnection
from tests.load.report import percentiles
from tests.load.traffic import Target, sample
from tests.support.play import play_through
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import setup
from turnkeeper_client.channels import metadata

DIRECT, BALANCED = "direct", "behind HAProxy"
_LEAST_SHARE = 0.8
_CALM_IN_FLIGHT, _FLOOD_IN_FLIGHT = 16, 6000
# HAProxy takes 100 calls at a time on one connection.
_CONNECTIONS = {DIRECT: 32, BALANCED: 60}
_BATCH_ITEMS = 16
# A flood is measured once it is steady. It takes some seconds to reach the server's limits, or to get through HAProxy.
_SECONDS_TO_SETTLE = 5
_TICK_SECONDS = 0.005
_SAMPLES_PER_SECOND = 20


async def overload(folder, seconds, routes, methods, connections=None):
    with Fleet(folder) as fleet:
        replica = fleet.start_replica("replica-1")
        if BALANCED in routes:
            fleet.start_haproxy()
        with replica.client(api_key=fleet.api_key) as client:
            steps, record = play_through([client], setup("duel", "agora"), actions=41)
        move = pb.ApplyRequest(state=steps[-2].state, action=record.actions[-1])
        requests = {"Apply": move, "BatchApply": pb.BatchApplyRequest(requests=[move] * _BATCH_ITEMS)}
        targets = {
            DIRECT: Target(replica.address, fleet.api_key),
            BALANCED: Target.behind(fleet, fleet.api_key),
        }
        figures, problems = {}, []
        for route in routes:
            for method in methods:
                name = f"{method}, {route}"
                for label in (name, f"{name}, again"):  # One slow spell of a shared machine can spoil a share.
                    print(f"Flooding {label}", flush=True)
                    trial = _Trial(replica, targets[route], method, requests[method].SerializeToString(), seconds)
                    figures[label] = await trial.run(connections or _CONNECTIONS[route])
                    if trial.problems or not trial.low_shares:
                        break
                problems += [f"{name}, {problem}" for problem in trial.problems + trial.low_shares]
    return figures, problems


class _Trial:
    """A calm spell, a fixed number of calls in flight, a fixed rate of calls, and a calm spell again."""

    def __init__(self, replica, target, method, request, seconds):
        self._replica, self._target, self._seconds = replica, target, seconds
        self._path, self._request = f"/{SERVICE}/{method}", request
        self._connections = []
        self.problems, self.low_shares = [], []

    async def run(self, connections):
        for _ in range(connections):
            self._connections.append(await FloodConnection.open(self._target, self._path, self._request))
        before = await self._calm()
        closed = await self._flood(self._keep_in_flight(_FLOOD_IN_FLIGHT))
        capacity = max(counts["served"] / counts["seconds"] for counts in (before, closed[0]))
        opened = await self._flood(self._send_at_rate(2 * capacity))
        floods = {f"{_FLOOD_IN_FLIGHT} in flight": closed, "twice its capacity": opened}
        after = await self._calm()
        if after["refused"] or not after["served"]:
            self.problems.append(f"after the floods: {after['served']} served and {after['refused']} refused")
        for connection in self._connections:
            connection.close()

        calm = before + after
        figures = {"calm": _rates(calm)}
        for name, (counts, calls, checks) in floods.items():
            share = (counts["served"] / counts["cpu"]) / (calm["served"] / calm["cpu"])
            if share < _LEAST_SHARE:
                self.low_shares.append(f"{name}: it served {share:.0%} of its calm rate per CPU-second")
            if calls.failures.keys() - {"OVERLOADED"}:
                self.problems.append(f"{name}: calls failed with {dict(calls.failures)}")
            if checks.failures:
                self.problems.append(f"{name}: health checks failed with {dict(checks.failures)}")
            figures[name] = {
                "calls": {**_rates(counts), "share of calm": round(share, 2)},
                "sampled calls": {"accepted": len(calls.latencies), **calls.failures},
                "accepted, ms": percentiles(calls.latencies),
                "health checks, ms": percentiles(checks.latencies),
            }
        return figures

    async def _calm(self):
        sending = asyncio.create_task(self._keep_in_flight(_CALM_IN_FLIGHT, connections=1))
        await asyncio.sleep(0.5)
        counts = await self._count(self._seconds / 2)
        await self._stop(sending)
        return counts

    async def _flood(self, send):
        """What the flood got, and what a trickle of the same calls and of health checks met meanwhile."""
        async with self._target.channel() as channel, Target(self._replica.address).channel() as direct:

            async def call():
                await channel.unary_unary(self._path)(
                    self._request, timeout=60, metadata=metadata(self._target.api_key)
                )

            async def check():
                health = await health_pb2_grpc.HealthStub(direct).Check(health_pb2.HealthCheckRequest(), timeout=60)
                return None if health.status == health.SERVING else health.ServingStatus.Name(health.status)

            await asyncio.gather(call(), check())
            sending = asyncio.create_task(send)
            await asyncio.sleep(_SECONDS_TO_SETTLE)
            samples = asyncio.gather(*(sample(ask, self._seconds, _SAMPLES_PER_SECOND) for ask in (call, check)))
            counts = await self._count(self._seconds)
            await self._stop(sending)
            return counts, *await samples

    async def _keep_in_flight(self, calls, connections=None):
        for connection in islice(cycle(self._connections[:connections]), calls):
            connection.replace_calls = True
            connection.call(1)

    async def _send_at_rate(self, rate):
        """An open loop: calls come on a schedule, whether or not the earlier ones are answered."""
        start, sent = monotonic(), 0
        while True:
            due = int((monotonic() - start) * rate / len(self._connections)) - sent
            for connection in self._connections:
                connection.call(due)
            sent += due
            await asyncio.sleep(_TICK_SECONDS)

    async def _stop(self, sending):
        sending.cancel()
        for connection in self._connections:
            connection.stop_calling()
        async with asyncio.timeout(120):
            while any(connection.in_flight() for connection in self._connections):
                await asyncio.sleep(0.05)

    async def _count(self, seconds):
        before = self._totals()
        await asyncio.sleep(seconds)
        return self._totals() - before

    def _totals(self):
        clocks = Counter(cpu=cpu_of(self._replica.process.pid), seconds=monotonic())
        return sum((connection.counts for connection in self._connections), clocks)


def _rates(counts):
    return {
        "served a CPU-second": round(counts["served"] / counts["cpu"]),
        "served a second": round(counts["served"] / counts["seconds"]),
        "refused a second": round(counts["refused"] / counts["seconds"]),
    }
