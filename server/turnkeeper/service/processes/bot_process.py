"""A process in which bots search. It is sent samples, never a true state, and reads no keys."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from itertools import zip_longest
from multiprocessing.connection import Connection
from time import monotonic
from typing import NamedTuple

from turnkeeper.bots.advice import RANDOM, suggest
from turnkeeper.bots.reasons import explain
from turnkeeper.engine.game import State
from turnkeeper.matches.packing import unpack

# The fields of a `Reason`, whose compiled class cannot be sent through a pipe.
PlainReason = tuple[str, str, int, bool]
# A move, its value, its visits and its reasons.
RatedMove = tuple[int, float, int, list[PlainReason]]

NICENESS = 10
# Of the time until the call's deadline, the search leaves a share, and a little more, to send its answer in.
_SHARE_LEFT = 0.2
_SECONDS_LEFT = 0.02
# How often a search looks whether it has been told to stop.
_LOOK_SECONDS = 0.05


class SearchJob(NamedTuple):
    sample: bytes  # A packed match.
    seat: int
    bot: str
    seed: str
    iterations: int
    seconds: float
    deadline: float  # On the clock of `time.monotonic`, which a machine's processes share.
    among: list[int] | None = None


def rated_moves(
    state: State,
    seat: int,
    bot: str,
    seed: str,
    among: list[int] | None,
    iterations: int = 0,
    out_of_time: Callable[[], bool] | None = None,
) -> list[RatedMove]:
    """A bot's candidates, with reasons for its choice and for each move that the caller named."""
    candidates = suggest(state, seat, bot, seed, iterations, out_of_time, among)
    reasons = [] if bot == RANDOM else explain(state, seat, seed, candidates, len(among) if among else 1)
    plain = [[(each.id, each.subject, each.amount, each.conditional) for each in found] for found in reasons]
    return [(each.move, each.value, each.visits, found or []) for each, found in zip_longest(candidates, plain)]


def answer(job: SearchJob, told_to_stop: Callable[[], bool] = lambda: False) -> list[RatedMove]:
    state = unpack(job.sample).state
    now = monotonic()
    end = now + min(job.seconds, (job.deadline - now) * (1 - _SHARE_LEFT) - _SECONDS_LEFT)
    next_look = now

    def out_of_time() -> bool:
        nonlocal end, next_look
        now = monotonic()
        if now >= next_look:
            next_look = now + _LOOK_SECONDS
            if told_to_stop():
                end = now
        return now >= end

    return rated_moves(state, job.seat, job.bot, job.seed, job.among, job.iterations, out_of_time)


def serve(pipe: Connection) -> None:
    """Answers each job that it is sent. None stops the search that is under way, if there still is one."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches us too, while the worker still drains.
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    threading.Thread(target=_die_with_worker, daemon=True).start()
    gc.disable()  # A search makes no cycles, and collecting over its tree would only slow it.
    with suppress(EOFError, OSError):
        while True:
            job = pipe.recv()
            if job is None:
                continue
            try:
                pipe.send(answer(job, pipe.poll))
            except Exception as error:
                pipe.send(f"{job.bot} failed with {type(error).__name__}")


def _die_with_worker() -> None:
    """Gets its turn when a search looks at the clock."""
    worker = multiprocessing.parent_process()
    assert worker is not None
    worker.join()
    os._exit(0)
