"""The reviews that a host is making, and its latest ones.

All reviews together run one search at a time, so they never take more than one bot process from the tables.
"""

import threading
from dataclasses import dataclass, field

from cachetools import LRUCache

from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.errors import Refused
from turnkeeper_client.host.limits import Rate
from turnkeeper_client.host.live.parts import Parts
from turnkeeper_client.host.refusals import PASSING, Reason
from turnkeeper_client.review.history import History
from turnkeeper_client.review.reviewer import Reviewer

MOST_TAKING_TURNS = 4
MOST_WANTED = 64
_MOST_KEPT = 32

Key = tuple[bytes, str]


@dataclass
class Order:
    """A review that a caller may have. Making one takes a moment, so the event loop does not."""

    history: History
    language: str
    key: Key = field(init=False)

    def __post_init__(self) -> None:
        self.key = self.history.fingerprint(), self.language


class Job:
    """One review for all who want it. Any thread may read `latest`, which is replaced and never changed."""

    def __init__(self, order: Order) -> None:
        self.key = order.key
        self.latest = api.ReviewMatchResponse(review=api.Review(actions=len(order.history.actions)))
        self.error: Exception | None = None
        self.watchers = 0
        self._work: Order | Reviewer | None = order

    def advance(self, parts: Parts) -> None:
        work = self._work
        assert work is not None
        if isinstance(work, Order):
            work = Reviewer(parts.referee, work.history, work.language, parts.limits.review_effort)
        else:
            work.advance()
        self.latest = api.ReviewMatchResponse(review=work.review, progress=work.progress, done=work.done)
        self._work = None if work.done else work


class Reviews:
    """The methods return at once, and any thread may call them."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._new = Rate(parts.limits.reviews_per_hour, 3600, "new reviews an hour", parts.clock)
        self._lock = threading.Lock()
        self._wanted: dict[Key, Job] = {}  # Those with work left and a watcher, in the order of their arrival.
        self._kept: LRUCache[Key, Job] = LRUCache(_MOST_KEPT)  # Those that are done, or were left half done.
        self._turns = 0
        self._is_working = False
        parts.metrics.reviews.set_function(lambda: len(self._wanted))

    def watch(self, order: Order, caller: str) -> Job:
        """The work goes on until each who called this has called `leave`. Raises Refused."""
        with self._lock:
            job = self._wanted.get(order.key) or self._kept.get(order.key)
            has_work = job is None or not job.latest.done
            if has_work and order.key not in self._wanted and len(self._wanted) >= MOST_WANTED:
                raise Reason.OVERLOADED.because("the host has all the reviews that it can take; retry after a while")
            if job is None:
                self._new.take(caller)
                job = Job(order)
            job.watchers += 1
            if has_work:
                self._wanted[job.key], job.error = job, None
                if not self._is_working:
                    self._parts.thinkers.submit(self._take_turn)
                    self._is_working = True
            return job

    def leave(self, job: Job) -> None:
        with self._lock:
            job.watchers -= 1
            if not job.watchers:
                self._shelve(job)

    def news(self, job: Job) -> api.ReviewMatchResponse:
        """Raises what has stopped the work."""
        with self._lock:
            if job.error:
                raise job.error
            message = api.ReviewMatchResponse(waiting=not job.latest.done and job not in self._taking_turns())
        message.MergeFrom(job.latest)
        return message

    def _taking_turns(self) -> list[Job]:
        return list(self._wanted.values())[:MOST_TAKING_TURNS]

    def _take_turn(self) -> None:
        with self._lock:
            jobs = self._taking_turns()
            if not jobs:
                self._is_working = False
                return
            self._turns += 1
            job = jobs[self._turns % len(jobs)]
        failure = None
        try:
            job.advance(self._parts)
        except Exception as error:
            failure = error
        with self._lock:
            job.error = failure
            if failure or job.latest.done:
                self._shelve(job)
            if failure and not (isinstance(failure, Refused) and failure.code in PASSING):
                self._kept.pop(job.key, None)  # Going on would fail again, as with states whose key is gone.
        self._parts.thinkers.submit(self._take_turn)

    def _shelve(self, job: Job) -> None:
        if self._wanted.get(job.key) is job:
            self._kept[job.key] = self._wanted.pop(job.key)
