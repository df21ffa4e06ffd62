"""A worker's bot processes, and the queue in front of them, in which tenants take turns.

Compiled code never yields the interpreter, so a bot that searched inside a worker would hold up all its calls.
"""

import multiprocessing
import threading
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import LifoQueue
from time import monotonic

import psutil

from turnkeeper.engine.errors import Overloaded
from turnkeeper.service.calls import Call
from turnkeeper.service.fair_queue import FairQueue
from turnkeeper.service.processes import bot_process
from turnkeeper.service.processes.bot_process import RatedMove, SearchJob
from turnkeeper.service.settings import TICK_SECONDS, Settings
from turnkeeper.service.telemetry.logs import log

# A fork would break gRPC, and would carry the worker's keys along.
_CONTEXT = multiprocessing.get_context("spawn")
_ATTEMPTS = 2
_PATIENCE_SECONDS = 60  # Past a job's own time, until its process counts as hung.


class _Search(Future[list[RatedMove]]):
    """A job, and later its answer."""

    def __init__(self, job: SearchJob) -> None:
        super().__init__()
        self.job = job
        self.abandoned = False


class BotPool:
    """Admission bounds the number of callers."""

    def __init__(self, settings: Settings) -> None:
        self._lock = threading.Lock()
        self._waiting: FairQueue[_Search] = FairQueue()
        self._threads = ThreadPoolExecutor(settings.bot_processes, "bot")
        self._all = [_Process() for _ in range(settings.bot_processes)]
        self._idle: LifoQueue[_Process] = LifoQueue()  # The latest first, so that no more start than are needed.
        for process in self._all:
            self._idle.put(process)

    def ask(self, job: SearchJob, call: Call) -> list[RatedMove]:
        """Raises Overloaded, or the call's interruption."""
        search = _Search(job)
        with self._lock:
            self._waiting.push(call.tenant, search)
        self._threads.submit(self._run_next)
        while not wait([search], TICK_SECONDS).done:
            if call.cancelled or monotonic() >= call.deadline:
                search.abandoned = True
                raise call.interruption()
        return search.result()

    def resident_bytes(self) -> int:
        return sum(process.resident_bytes() for process in self._all)

    def stop(self) -> None:
        """From now on every job ends as Overloaded, those that are under way too."""
        for process in self._all:
            process.retire()

    def _run_next(self) -> None:
        with self._lock:
            search = self._waiting.pop()
        if search is None or search.abandoned:
            return
        process = self._idle.get()
        try:
            search.set_result(process.run(search))
        except Exception as error:
            search.set_exception(error)
        finally:
            self._idle.put(process)


class _Process:
    """Starts on first use, and again after it has died."""

    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None
        self._retired = False

    def run(self, search: _Search) -> list[RatedMove]:
        for _ in range(_ATTEMPTS):
            if self._retired:
                break
            process, pipe = self._running = self._running or _start()
            if self._retired:  # While it was starting, when `retire` could not see it.
                process.kill()
            with suppress(EOFError, OSError):
                pipe.send(search.job)
                if _await_answer(pipe, search):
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

    def resident_bytes(self) -> int:
        with suppress(psutil.Error):
            if running := self._running:
                return psutil.Process(running[0].pid).memory_info().rss
        return 0

    def retire(self) -> None:
        self._retired = True
        if running := self._running:
            running[0].kill()


def _await_answer(pipe: Connection, search: _Search) -> bool:
    """Tells the process to stop once nobody wants the answer. False if it hangs."""
    give_up_at, told = monotonic() + search.job.seconds + _PATIENCE_SECONDS, False
    while not pipe.poll(TICK_SECONDS):
        if monotonic() >= give_up_at:
            return False
        if search.abandoned and not told:
            pipe.send(None)
            told = True
    return True


def _start() -> tuple[BaseProcess, Connection]:
    pipe, far_end = _CONTEXT.Pipe()
    process = _CONTEXT.Process(target=bot_process.serve, args=(far_end,), name="turnkeeper-bot", daemon=True)
    process.start()
    far_end.close()
    return process, pipe
