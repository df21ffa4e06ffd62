"""A worker's bot processes, and the bounded queue in front of them.

Compiled code never yields the interpreter, so a bot that thought inside a worker would hold up all its calls.
"""

import multiprocessing
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import LifoQueue
from time import monotonic

from turnkeeper.engine.errors import DeadlinePassed, Overloaded
from turnkeeper.service.processes import bot_process
from turnkeeper.service.processes.bot_process import RatedMove, SearchJob
from turnkeeper.service.settings import Settings
from turnkeeper.service.telemetry.logs import log

# A fork would break gRPC, and would carry the worker's keys along.
_CONTEXT = multiprocessing.get_context("spawn")
_ATTEMPTS = 2
_PATIENCE_SECONDS = 60  # Past a job's own time, until its process counts as hung.


class BotPool:
    def __init__(self, settings: Settings) -> None:
        # A waiting call holds one of its port's places, so half of those are kept for other calls.
        places = min(settings.bot_processes + settings.bot_queue, max(settings.max_in_flight // 2, 1))
        self._places = threading.BoundedSemaphore(places)
        self._threads = ThreadPoolExecutor(settings.bot_processes, "bot")
        self._all = [_Process() for _ in range(settings.bot_processes)]
        self._idle: LifoQueue[_Process] = LifoQueue()  # The latest first, so that no more start than are needed.
        for process in self._all:
            self._idle.put(process)

    def ask(self, job: SearchJob) -> list[RatedMove]:
        """Raises Overloaded or DeadlinePassed."""
        if not self._places.acquire(blocking=False):
            raise Overloaded("every bot is busy and the queue is full; retry after a short wait")
        future = self._threads.submit(self._think, job)
        try:
            return future.result(min(job.deadline - monotonic(), threading.TIMEOUT_MAX))
        except TimeoutError:
            if future.cancel():
                self._places.release()
            raise DeadlinePassed("the deadline passed before a bot could answer") from None

    def stop(self) -> None:
        """From now on every job ends as Overloaded, those that are being thought about too."""
        for process in self._all:
            process.retire()

    def _think(self, job: SearchJob) -> list[RatedMove]:
        process = self._idle.get()
        try:
            return process.ask(job)
        finally:
            self._idle.put(process)
            self._places.release()


class _Process:
    """Starts on first use, and again after it has died."""

    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None
        self._retired = False

    def ask(self, job: SearchJob) -> list[RatedMove]:
        for _ in range(_ATTEMPTS):
            if self._retired:
                break
            process, pipe = self._running = self._running or _start()
            if self._retired:  # While it was starting, when `retire` could not see it.
                process.kill()
            with suppress(EOFError, OSError):
                pipe.send(job)
                if pipe.poll(job.seconds + _PATIENCE_SECONDS):
                    reply: list[RatedMove] | str = pipe.recv()
                    if isinstance(reply, str):
                        raise RuntimeError(reply)
                    return reply
            self._running = None
            process.kill()
            process.join()
            pipe.close()
            if not self._retired:
                log.error("bot_died", pid=process.pid, exit_code=process.exitcode)
        raise Overloaded("the bot's process was stopped; retry after a short wait")

    def retire(self) -> None:
        self._retired = True
        if running := self._running:
            running[0].kill()


def _start() -> tuple[BaseProcess, Connection]:
    pipe, far_end = _CONTEXT.Pipe()
    process = _CONTEXT.Process(target=bot_process.serve, args=(far_end,), name="turnkeeper-bot", daemon=True)
    process.start()
    far_end.close()
    return process, pipe
