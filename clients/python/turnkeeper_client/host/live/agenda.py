"""The tables that this host must look at in the next moments. The store has those that are due later."""

import threading
from math import inf

HORIZON_SECONDS = 5.0


class Agenda:
    def __init__(self) -> None:
        self.changed = threading.Event()
        self._times: dict[str, float] = {}
        self._lock = threading.Lock()

    def add(self, table_id: str, at: float) -> None:
        """Of two times for one table, the earlier holds. Looking at the table then finds the later one again."""
        with self._lock:
            if at < self._times.get(table_id, inf):
                self._times[table_id] = at
                self.changed.set()

    def take_due(self, now: float) -> list[str]:
        with self._lock:
            self.changed.clear()
            due = [table_id for table_id, at in self._times.items() if at <= now]
            for table_id in due:
                del self._times[table_id]
        return due

    def soonest(self) -> float:
        with self._lock:
            return min(self._times.values(), default=inf)
