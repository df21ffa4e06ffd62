"""Has bots think away from any table's lock. One caller's searches wait for each other, not in front of everyone's."""

import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor

Job = Callable[[], None]
MOST_WAITING = 512  # In one line. Each job keeps its table in memory.


class BotQueue:
    def __init__(self, executor: Executor, searches_at_once: int) -> None:
        self._executor = executor
        self._most = searches_at_once
        self._lock = threading.Lock()
        self._running: dict[str, int] = {}
        self._waiting: dict[str, deque[Job]] = {}

    def submit(self, caller: str, is_long: bool, job: Job) -> bool:
        """False if the line is full. The job must not raise. Short jobs have a line of their own."""
        line = f"{caller} {is_long}"
        with self._lock:
            if self._running.get(line, 0) >= self._most:
                waiting = self._waiting.setdefault(line, deque())
                if has_room := len(waiting) < MOST_WAITING:
                    waiting.append(job)
                return has_room
            self._running[line] = self._running.get(line, 0) + 1
        self._executor.submit(self._run, line, job)
        return True

    def _run(self, line: str, job: Job) -> None:
        job()
        with self._lock:
            if not self._waiting.get(line):
                self._running[line] -= 1
                if not self._running[line]:
                    del self._running[line]
                    self._waiting.pop(line, None)
                return
            job = self._waiting[line].popleft()
        self._executor.submit(self._run, line, job)
