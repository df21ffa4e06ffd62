"""The library's calls for records, positions and events, and catching up from a server: on one match and on many."""

import random
import time

from tests.bench.report import show
from turnkeeper import Match
from turnkeeper.v1 import referee_pb2 as pb

MANY = 2000


def print_library(rig, workloads):
    lines = []
    for load in workloads:
        matches = [_played(load.setup, seed) for seed in range(MANY)]
        _costs(matches[:1])  # Loads the modules and the texts.
        one, many = _costs(matches[1:2]), _costs(matches)
        lines += [[name, load.name, f"{one[name]:,.0f}", f"{many[name] / MANY:,.0f}"] for name in one]
    show(["Call on a whole match", "Game", "CPU µs for one", f"For each of {MANY:,}"], lines)
    lines = [[load.name, *(_catching_up(rig, load, brief) for brief in (False, True))] for load in workloads]
    show(["Game", "Catching up with views, KB", "Events only, KB"], lines)


def _played(setup, seed):
    match, rng = Match(setup.game, *setup.expansions, seed=f"bench {seed}", **setup.options), random.Random(seed)
    while numbers := match.legal_numbers():
        match.apply(rng.choice(numbers))
    return match


def _costs(matches):
    costs = {}

    def timed(name, call, *arguments):
        started = time.thread_time()
        result = call(*arguments)
        costs[name] = costs.get(name, 0) + 1e6 * (time.thread_time() - started)
        return result

    for match in map(Match.copy, matches):
        timed("from_record", Match.from_record, timed("record", match.record))
        timed("from_position", Match.from_position, timed("position", match.position))
        timed("events", match.events, match.seats[0])
        timed("view", match.view, match.seats[0])
    return costs


def _catching_up(rig, workload, events_only):
    audience = pb.Audience(viewers=[workload.setup.seats[0].id], events_only=events_only)
    size = first = 0
    while True:
        verdict = rig.client.verify_match(workload.longest_record, audience, first)
        size, first = size + verdict.ByteSize(), verdict.next_step
        if not first:
            return f"{size / 1000:,.0f}"
