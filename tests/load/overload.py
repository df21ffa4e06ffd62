"""One replica at twice the rate that it can serve, directly and behind HAProxy.

Python cannot call that fast, so h2load sends the flood, and a trickle of the same calls samples what callers meet.
"""

import asyncio
import re
import struct
from collections import Counter
from itertools import chain
from time import monotonic

import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc

from tests.deploy.fleet import Fleet
from tests.load.report import percentiles
from tests.load.traffic import Target
from tests.support.play import play_through
from turnkeeper.service.dispatcher import SERVICE
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import setup
from turnkeeper_client.channels import metadata
from turnkeeper_client.errors import refusal_of

_SAMPLES_PER_SECOND = 100
_CONNECTIONS = 32


async def overload(folder, seconds):
    with Fleet(folder) as fleet:
        fleet.start_replica("replica-1")
        fleet.start_haproxy()
        replica = fleet.replicas["replica-1"]
        with fleet.client() as client:
            steps, record = play_through([client], setup("duel", "agora"), actions=41)
        move = pb.ApplyRequest(state=steps[-2].state, action=record.actions[-1])
        requests = {"Apply": move, "BatchApply": pb.BatchApplyRequest(requests=[move] * 16)}
        targets = {
            "direct": Target(replica.address, fleet.api_key),
            "behind HAProxy": Target(fleet.grpc, fleet.api_key, grpc.ssl_channel_credentials(fleet.authority)),
        }
        figures, problems = {}, []
        for route, target in targets.items():
            for method, request in requests.items():
                print(f"Flooding {method}, {route}", flush=True)
                trial = _Trial(folder, replica, target, method, request.SerializeToString())
                figures[f"{method}, {route}"] = await trial.run(seconds)
                problems += [f"{method}, {route}: {problem}" for problem in trial.problems]
    return figures, problems


class _Trial:
    def __init__(self, folder, replica, target, method, payload):
        self._replica, self._target, self._method, self._payload = replica, target, method, payload
        self._body = folder / "request"
        self._body.write_bytes(struct.pack(">BI", 0, len(payload)) + payload)
        self.problems = []

    async def run(self, seconds):
        async with self._target.channel() as channel, Target(self._replica.address).channel() as direct:
            call = channel.unary_unary(f"/{SERVICE}/{self._method}")
            health = health_pb2_grpc.HealthStub(direct)

            def ask():
                return call(self._payload, timeout=30, metadata=metadata(self._target.api_key))

            def check():
                return health.Check(health_pb2.HealthCheckRequest(), timeout=30)

            await asyncio.gather(ask(), check())
            capacity, _ = await self._flood(seconds, "--max-concurrent-streams=1")
            rate = f"--rps={2 * capacity / _CONNECTIONS}"
            (answered, served), calls, checks = await asyncio.gather(
                self._flood(seconds, rate, "--max-concurrent-streams=100"),
                _sample(ask, seconds, _SAMPLES_PER_SECOND),
                _sample(check, seconds, 10),
            )
            after = await _sample(ask, 1, _SAMPLES_PER_SECOND)
        for what, (_, failures), allowed in ("calls", calls, {"OVERLOADED"}), ("health checks", checks, set()):
            if set(failures) - allowed:
                self.problems.append(f"{what} failed with {dict(failures)}")
        if not after[0]:
            self.problems.append("no call was served after the flood")
        return {
            "calls a second": {"capacity": capacity, "offered": 2 * capacity, "answered": answered, "served": served},
            "accepted, ms": percentiles(calls[0]),
            "sampled calls": {"accepted": len(calls[0]), **calls[1]},
            "health checks, ms": percentiles(checks[0]),
            "the second after, ms": {**percentiles(after[0]), "refused": after[1].total()},
        }

    async def _flood(self, seconds, *options):
        """The calls that h2load had answered each second, and those of them that the replica served."""
        before = await self._served()
        headers = ("content-type: application/grpc", "te: trailers", f"authorization: Bearer {self._target.api_key}")
        process = await asyncio.create_subprocess_exec(
            "h2load",
            f"{'https' if self._target.tls else 'http'}://{self._target.address}/{SERVICE}/{self._method}",
            *(f"--duration={seconds}", f"--clients={_CONNECTIONS}", f"--data={self._body}", *options),
            *chain.from_iterable(("--header", header) for header in headers),
            stdout=asyncio.subprocess.PIPE,
        )
        answered = int(re.search(rb"(\d+) done", (await process.communicate())[0])[1])
        return answered // seconds, int(await self._served() - before) // seconds

    def _served(self):
        return asyncio.to_thread(self._replica.metric, "turnkeeper_calls_total", method=self._method, code="OK")


async def _sample(call, seconds, rate):
    """The latencies of the calls that succeed, and the reasons of those that fail."""
    latencies, failures = [], Counter()

    async def one(slot):
        await asyncio.sleep(slot - monotonic())
        try:
            await call()
            latencies.append(monotonic() - slot)
        except grpc.RpcError as error:
            refusal = refusal_of(error)
            failures[refusal.reason or str(refusal)] += 1

    start = monotonic()
    await asyncio.gather(*(one(start + index / rate) for index in range(seconds * rate)))
    return latencies, failures
