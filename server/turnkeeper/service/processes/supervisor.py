"""Several workers on the same ports: starts them, replaces one that dies or is stuck, and gathers their figures."""

import multiprocessing
import threading
from collections import Counter
from contextlib import suppress
from multiprocessing.connection import Connection

from turnkeeper.service.keys.key_set import KeySet
from turnkeeper.service.processes.stop_signal import StopSignal
from turnkeeper.service.settings import GRACE_SECONDS, Settings, StartError
from turnkeeper.service.telemetry import logs
from turnkeeper.service.telemetry.logs import configure_logs, log
from turnkeeper.service.telemetry.snapshot import Series, Snapshot

# gRPC does not survive a fork.
_CONTEXT = multiprocessing.get_context("spawn")
_START_SECONDS = 120
_READ_SECONDS = 1
# Counted in the supervisor's rounds of about a second, so that a machine that was paused loses no worker.
_ROUNDS_UNTIL_STUCK = 4
_ROUNDS_UNTIL_KILLED = 10


class Supervisor:
    def __init__(self, settings: Settings, keys: KeySet) -> None:
        self._settings = settings
        self._keys = keys  # A new worker starts from these, since by then the files may have gone bad.
        self._lock = threading.Lock()
        self._draining = threading.Event()
        self._of_the_dead: Counter[Series] = Counter()
        self._children = [_Child(settings, keys) for _ in range(settings.workers)]
        for child in self._children:
            if not child.receive(_START_SECONDS):
                self.drain()
                raise StartError(child.problem or "a worker died as it started")
        threading.Thread(target=self._watch, name="watch", daemon=True).start()

    def is_serving(self) -> bool:
        return not self._draining.is_set() and not self._has_stuck_worker()

    def read(self) -> list[Snapshot]:
        with self._lock:
            for child in self._children:
                child.refresh(self._has_stuck_worker())
            own = Snapshot(dict(self._of_the_dead + Counter({("dropped_lines",): logs.writer.dropped})))
            return [own, *(child.figures() for child in self._children)]

    def drain(self) -> None:
        with self._lock:
            self._draining.set()
        for child in self._children:
            child.process.terminate()
        for child in self._children:
            child.process.join(self._settings.drain_seconds + 2 * GRACE_SECONDS)
            child.process.kill()

    def _has_stuck_worker(self) -> bool:
        return any(child.is_stuck() for child in self._children)

    def _watch(self) -> None:
        while not self._draining.wait(1):
            self.read()  # So that a worker that dies takes at most a second of its counts with it.
            self._keys.refresh()
            with self._lock:
                for index, child in enumerate(self._children):
                    child.check()
                    if not child.process.is_alive() and not self._draining.is_set():
                        log.error(
                            "worker_died",
                            pid=child.process.pid,
                            exit_code=child.process.exitcode,
                            problem=child.problem,
                        )
                        self._of_the_dead.update(child.snapshot.counters)
                        self._of_the_dead["restarts",] += 1
                        self._children[index] = _Child(self._settings, self._keys)


class _Child:
    def __init__(self, settings: Settings, keys: KeySet) -> None:
        self._pipe, far_end = _CONTEXT.Pipe()
        self.process = _CONTEXT.Process(target=_serve, args=(settings, keys, far_end), name="turnkeeper-worker")
        self.process.start()
        far_end.close()
        self.snapshot = self._last_checked = Snapshot()
        self.problem = ""
        self._awaited = True  # A worker sends its first snapshot unasked, when it is serving.
        self._bad_rounds = 0

    def check(self) -> None:
        """Once a round. Kills a worker that has been silent or stuck for too long."""
        has_started = bool(self.snapshot.gauges)
        is_bad = (has_started and self.snapshot is self._last_checked) or self.snapshot.is_stuck()
        self._last_checked = self.snapshot
        self._bad_rounds = self._bad_rounds + 1 if is_bad else 0
        if self._bad_rounds >= _ROUNDS_UNTIL_KILLED:
            self.problem = "it was stuck, and has been killed"
            self.process.kill()

    def is_stuck(self) -> bool:
        return self._bad_rounds >= _ROUNDS_UNTIL_STUCK or self.snapshot.is_stuck()

    def figures(self) -> Snapshot:
        return Snapshot(self.snapshot.counters, {**self.snapshot.gauges, ("stuck",): self.is_stuck()})

    def refresh(self, a_worker_is_stuck: bool) -> None:
        """Asks for a new snapshot. A worker that is starting or slow to answer keeps its last one."""
        if self._awaited and not self.receive(0):
            return
        with suppress(OSError):
            self._pipe.send(a_worker_is_stuck)
        self._awaited = True
        self.receive(_READ_SECONDS)

    def receive(self, seconds: float) -> bool:
        with suppress(OSError, EOFError):
            if self._pipe.poll(seconds):
                message = self._pipe.recv()
                if isinstance(message, Snapshot):
                    self.snapshot, self._awaited = message, False
                    return True
                self.problem = message
        return False


def _serve(settings: Settings, keys: KeySet, pipe: Connection) -> None:
    """A worker process. It stops when its supervisor does, even if that is killed outright."""
    stop = StopSignal()
    configure_logs()
    from turnkeeper.service.processes.worker import Worker

    try:
        worker = Worker(settings, keys)
    except StartError as error:
        pipe.send(str(error))
        return

    def report() -> None:
        with suppress(OSError, EOFError):
            while True:
                pipe.send(worker.read()[0])
                worker.health.other_worker_is_stuck = pipe.recv()
        stop.set()

    threading.Thread(target=report, name="report", daemon=True).start()
    stop.wait()
    worker.drain()
    logs.writer.flush()  # This kind of process runs no exit handlers.
