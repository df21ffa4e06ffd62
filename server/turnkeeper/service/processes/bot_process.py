"""A process in which bots search. It is sent samples, never a true state, and reads no keys."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from time import monotonic
from typing import NamedTuple

from turnkeeper.bots.advice import suggest
from turnkeeper.bots.candidate import Candidate
from turnkeeper.matches.packing import unpack

# A move, its value and its visits.
RatedMove = tuple[int, float, int]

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


def rated_moves(candidates: list[Candidate]) -> list[RatedMove]:
    return [(candidate.move, candidate.value, candidate.visits) for candidate in candidates]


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

    return rated_moves(suggest(state, job.seat, job.bot, job.seed, job.iterations, out_of_time))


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
