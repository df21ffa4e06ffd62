"""What the bots cost, and what their thinking does to `Apply`."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import mean, median

from tests.bench.report import show
from turnkeeper.bots.advice import needs_no_thought, suggest
from turnkeeper.engine.setups import find_seat

SEARCHES = 30
CALLS = 1500
# The default number of bot processes, and one call waiting for it, so that it is never idle.
ASKERS = 2


def print_bots(rig, workloads):
    headings = ["Game", "search iterations/s", "Default search, mean s", "Slowest greedy move, ms"]
    headings += ["Median Apply, µs", "With the bots busy"]
    show(headings, [[load.name, *_thinking(rig, load), *_apply_beside_bots(rig, load)] for load in workloads])


def _choices(rig, workload, size):
    """The turns in which a bot has to think, each with its state and seat."""
    for turn in workload.turns(size):
        match = rig.ring.open(turn.state)
        seat = find_seat(match.setup, turn.action.seat)
        if not needs_no_thought(match.state, seat, "search", None):
            yield turn, match.state, seat


def _thinking(rig, workload):
    def timed(state, seat, bot):
        started = time.thread_time()
        candidates = suggest(state, seat, bot, "bench")
        return sum(candidate.visits for candidate in candidates), time.thread_time() - started

    searches = [timed(state, seat, "search") for _, state, seat in _choices(rig, workload, SEARCHES)]
    searches = [(visits, seconds) for visits, seconds in searches if visits]
    slowest = max(timed(state, seat, "greedy")[1] for _, state, seat in _choices(rig, workload, 300))
    rate, usual = median(visits / seconds for visits, seconds in searches), mean(seconds for _, seconds in searches)
    return f"{rate:,.0f}", f"{usual:.2f}", f"{1000 * slowest:.0f}"


def _apply_beside_bots(rig, workload):
    """By the clock, one call at a time."""

    def median_apply():
        waits = []
        for request in workload.requests(size=CALLS):
            started = time.perf_counter()
            rig.client.apply(request.state, request.action, request.audience)
            waits.append(time.perf_counter() - started)
        return f"{1e6 * median(waits):.0f}"

    def keep_asking():
        while not done.is_set():
            rig.client.suggest_move(turn.state, turn.action.seat, milliseconds=500)

    def is_searched(turn):
        return rig.client.suggest_move(turn.state, turn.action.seat, iterations=1).candidates[1:]

    turn, done = next(turn for turn in workload.turns(100) if is_searched(turn)), threading.Event()
    idle = median_apply()
    with ThreadPoolExecutor(ASKERS) as pool:
        askers = [pool.submit(keep_asking) for _ in range(ASKERS)]
        try:
            busy = median_apply()
        finally:
            done.set()
        for asker in askers:
            asker.result()
    return idle, busy
