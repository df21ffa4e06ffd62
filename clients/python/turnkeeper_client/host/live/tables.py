"""The tables that a host has in memory, and the loop that keeps them up to date and on time."""

import threading
from collections.abc import Callable
from functools import partial
from math import inf
from weakref import WeakValueDictionary

from cachetools import LRUCache

from turnkeeper_client.host.live.agenda import HORIZON_SECONDS
from turnkeeper_client.host.live.open_table import OpenTable, no_such_table
from turnkeeper_client.host.live.parts import Parts
from turnkeeper_client.host.table import tokens

_MOST_UNWATCHED = 512
_SWEEP_SECONDS = 1.0
_HEALTHY_SECONDS = 10.0
# Tables that wait for a bot's turn to think, or whose duty fails, stay due. A sweep takes few of them, and takes them
# apart from the others, whose clocks they would otherwise hold up.
_OVERDUE_SECONDS = 10.0
_MOST_OVERDUE = 200


class Tables:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._lock = threading.Lock()
        # A table stays in memory while a feed or a job has it, or it is among the latest to be used.
        self._open: WeakValueDictionary[str, OpenTable] = WeakValueDictionary()
        self._recent: LRUCache[str, OpenTable] = LRUCache(_MOST_UNWATCHED)
        self._queued: set[Callable[[], None]] = set()
        self._next_sweep = self._swept_at = -inf

    def __getitem__(self, table_id: str) -> OpenTable:
        """Whether the table exists shows when it is used."""
        if not tokens.is_table_id(table_id):
            raise no_such_table()
        with self._lock:
            table = self._open.get(table_id)
            if table is None:
                table = self._open[table_id] = OpenTable(self._parts, table_id)
            self._recent[table_id] = table
            return table

    def run(self, stopping: threading.Event) -> None:
        """Keeps time until `stopping` is set."""
        self._parts.store.listen(partial(self._changed_elsewhere, stopping))
        while not stopping.is_set():
            self._parts.agenda.changed.wait(min(self.tick() - self._parts.clock(), _SWEEP_SECONDS))

    def tick(self) -> float:
        """Starts whatever is due, and gives the time at which to call this again."""
        now = self._parts.clock()
        if abs(now - self._next_sweep) > _SWEEP_SECONDS or now >= self._next_sweep:  # The clock may have been set back.
            self._next_sweep = now + _SWEEP_SECONDS
            self._queue(self._sweep)
        for table_id in self._parts.agenda.take_due(now):
            self._queue(self[table_id].attend)
        return min(self._parts.agenda.soonest(), self._next_sweep)

    def is_healthy(self) -> bool:
        """Whether the timers, the workers and the database have all done their part lately."""
        return self._parts.clock() - self._swept_at < _HEALTHY_SECONDS

    def _changed_elsewhere(self, stopping: threading.Event, table_id: str) -> None:
        if (table := self._open.get(table_id)) and table.feeds and not stopping.is_set():
            self._queue(table.follow)

    def _sweep(self) -> None:
        """Finds the timers that any host has set, and the changes whose notifications were lost."""
        store, now = self._parts.store, self._parts.clock()
        try:
            overdue = store.some_due_before(now - _OVERDUE_SECONDS, _MOST_OVERDUE)
            for table_id, due in (store.due_between(now - _OVERDUE_SECONDS, now + HORIZON_SECONDS) | overdue).items():
                self._parts.agenda.add(table_id, due)
            with self._lock:
                watched = {table.id: table for table in self._open.values() if table.feeds}
            revisions = store.revisions(list(watched))
        except Exception as error:
            self._parts.report(error)
            return
        for table in watched.values():
            if revisions.get(table.id) != table.revision:
                self._queue(table.follow)
        self._swept_at = self._parts.clock()

    def _queue(self, job: Callable[[], None]) -> None:
        """A job that is waiting already is not added again."""

        def run() -> None:
            with self._lock:
                self._queued.discard(job)
            job()

        with self._lock:
            if job in self._queued:
                return
            self._queued.add(job)
        self._parts.workers.submit(run)
