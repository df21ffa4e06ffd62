"""Whole matches of every variant, played at once on a fixed schedule of calls."""

import asyncio
import random
from array import array
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import combinations, count, cycle
from time import monotonic

import grpc

from tests.support.play import FAIR_SEED, random_action
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1.referee_pb2_grpc import RefereeServiceStub
from turnkeeper_client import Client, setup
from turnkeeper_client.channels import metadata, proxy_options
from turnkeeper_client.errors import refusal_of

# A call that has to wait for one of these places is still timed from its slot in the schedule.
MOST_IN_FLIGHT = 128
_CALL_SECONDS = 60
_ATTEMPTS = 8
_BARE_CHANNEL = [
    ("grpc.enable_retries", 0),
    ("grpc.lb_policy_name", "round_robin"),
    ("grpc.use_local_subchannel_pool", 1),
]


@dataclass
class Target:
    """A gRPC port. With `tls`, `trust` is the certificate of its authority if that is not a public one."""

    address: str
    api_key: str | None = None
    tls: bool = False
    trust: bytes | None = None

    @classmethod
    def behind(cls, fleet, api_key=None):
        """The balancer of a fleet."""
        return cls(fleet.grpc, api_key, tls=True, trust=fleet.authority)

    def credentials(self):
        return grpc.ssl_channel_credentials(self.trust) if self.tls else None

    def client(self):
        return Client(self.address, api_key=self.api_key, tls=self.credentials())

    def channel(self, *options):
        """It has connections of its own, and never retries by itself, so that every failed call is seen."""
        options = [*options, *_BARE_CHANNEL, *proxy_options(self.address)]
        if self.tls:
            return grpc.aio.secure_channel(self.address, self.credentials(), options)
        return grpc.aio.insecure_channel(self.address, options)


@dataclass
class Sample:
    latencies: list = field(default_factory=list)  # Of the calls that succeeded.
    failures: Counter = field(default_factory=Counter)


async def sample(call, seconds, rate):
    """Makes a call on a fixed schedule. It fails by raising gRPC's error, or by giving the cause."""
    taken = Sample()

    async def one(slot):
        await asyncio.sleep(slot - monotonic())
        try:
            failure = await call()
        except grpc.RpcError as error:
            refusal = refusal_of(error)
            failure = refusal.reason or str(refusal)
        if failure:
            taken.failures[failure] += 1
        else:
            taken.latencies.append(monotonic() - slot)

    start = monotonic()
    await asyncio.gather(*(one(start + index / rate) for index in range(seconds * rate)))
    return taken


@dataclass
class Phase:
    name: str
    began: float
    # For each move: its slot in the schedule, and the seconds from then to its answer.
    slots: array = field(default_factory=lambda: array("d"))
    latencies: array = field(default_factory=lambda: array("d"))
    failures: Counter = field(default_factory=Counter)


def variants(game):
    """A setup for each mix of a game's expansions."""
    sizes = range(len(game.expansions) + 1)
    return [setup(game.id, *mix) for size in sizes for mix in combinations(game.expansions, size)]


def name_of(variant):
    return "+".join([variant.game, *variant.expansions])


def mixture(games, duels_to_one):
    """Setups without end. A match of any other game has many times the moves of a Duel."""
    turns = [cycle(variants(game)) for game in games]
    weights = [duels_to_one if game.id == "duel" else 1 for game in games]
    return map(next, cycle([turn for turn, weight in zip(turns, weights, strict=True) for _ in range(weight)]))


class Traffic:
    """Each call takes the next slot in a schedule of `rate` calls a second. With no rate, calls go at once."""

    def __init__(self, channel, api_key, rate=None):
        self._stub = RefereeServiceStub(channel)
        self._metadata = metadata(api_key)
        self._interval = 1 / rate if rate else 0
        self._places = asyncio.Semaphore(MOST_IN_FLIGHT)
        self._seeds = count()
        self._origin = monotonic()
        self._paused_at = None
        self._next_slot = 0.0
        self._moved = {}  # For each live match, a moment before its state was sealed.
        self.phases = [Phase("steady", 0.0)]
        self.counts = Counter()  # By the name of the server's counter, and the game.
        self.verified = Counter()  # By variant.
        self.problems = []

    def now(self):
        """Seconds of traffic so far. Pauses do not count."""
        return monotonic() - self._origin if self._paused_at is None else self._paused_at

    def total(self, name):
        return sum(number for (counter, _), number in self.counts.items() if counter == name)

    def enter(self, phase):
        self.phases.append(Phase(phase, self.now()))

    def all_moved_since(self, moment):
        return all(moved > moment for moved in self._moved.values())

    @asynccontextmanager
    async def paused(self):
        """No call is in flight inside this block."""
        await asyncio.gather(*(self._places.acquire() for _ in range(MOST_IN_FLIGHT)))
        self._paused_at = self.now()
        yield
        self._origin, self._paused_at = monotonic() - self._paused_at, None
        for _ in range(MOST_IN_FLIGHT):
            self._places.release()

    async def games(self):
        request = pb.ListGamesRequest()
        return (await self._stub.ListGames(request, timeout=_CALL_SECONDS, metadata=self._metadata)).games

    async def play(self, setups, live, again=lambda: False):
        """Plays `live` matches at once. Each table begins another for as long as `again` says so."""

        async def table():
            await self._match(next(setups))
            while again() and not self.problems:
                await self._match(next(setups))

        self._next_slot = self.now()
        await asyncio.gather(*(table() for _ in range(live)))

    async def _match(self, variant):
        seed = next(self._seeds)
        self._moved[seed] = self.now()
        try:
            outcome, record = await self._play_out(variant, seed)
            verdict = await self._call(self._stub.VerifyMatch, pb.VerifyMatchRequest(record=record))
            if verdict.valid and verdict.outcome == outcome:
                self.verified[name_of(variant)] += 1
            else:
                self.problems.append(f"match {seed} of {name_of(variant)} does not verify: {verdict.error.message}")
        except grpc.RpcError as error:
            self.problems.append(f"match {seed} of {name_of(variant)} was lost: {refusal_of(error)}")
        del self._moved[seed]

    async def _play_out(self, variant, seed):
        rng = random.Random(seed)
        created = await self._call(
            self._stub.CreateMatch, pb.CreateMatchRequest(setup=variant, seed=f"{FAIR_SEED} {seed}")
        )
        self.counts["matches_started", variant.game] += 1
        step, record = created.step, created.record
        while step.waiting_for:
            record.actions.append(random_action(step, rng))
            # As a host does, it asks for every viewer's update.
            request = pb.ApplyRequest(state=step.state, action=record.actions[-1])
            asked = self.now()
            step = (await self._call(self._stub.Apply, request)).step
            self._moved[seed] = asked
            self.counts["moves", variant.game] += 1
        self.counts["matches_finished", variant.game] += 1
        record.digest = step.outcome.digest
        return step.outcome, record

    async def _call(self, method, request):
        """Repeats a call that is UNAVAILABLE, as a host would, and notes each failure."""
        slot = self._next_slot if self._interval else self.now()
        self._next_slot += self._interval
        for attempt in count(1):
            while (early := slot - self.now()) > 0:
                await asyncio.sleep(early)
            async with self._places:
                phase = self.phases[-1]
                try:
                    reply = await method(request, timeout=_CALL_SECONDS, metadata=self._metadata)
                    break
                except grpc.RpcError as error:
                    phase.failures[str(refusal_of(error))] += 1
                    if error.code() != grpc.StatusCode.UNAVAILABLE or attempt == _ATTEMPTS:
                        raise
            await asyncio.sleep(0.02 * 2**attempt)
        if method is self._stub.Apply:
            phase.slots.append(slot)
            phase.latencies.append(self.now() - slot)
        return reply
