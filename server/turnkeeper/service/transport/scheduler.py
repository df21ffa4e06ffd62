"""The order in which a port works on its admitted calls, and the time that each may take.

Under a flood calls wait here rather than being refused, since a refusal costs nearly as much as an answer. What bounds
the queue is the time waited. Each port has a scheduler, which only that port's thread uses.
"""

from __future__ import annotations

from abc import abstractmethod
from collections import deque
from math import inf
from time import monotonic
from typing import Final, final

from mypy_extensions import mypyc_attr

from turnkeeper.engine.errors import DeadlinePassed, Refusal
from turnkeeper.service.admission import Admission, Ticket
from turnkeeper.service.calls import Call
from turnkeeper.service.dispatcher import LARGE_REQUEST
from turnkeeper.service.fair_queue import FairQueue
from turnkeeper.service.settings import STALL_SECONDS

# Quick calls are worked on in a run, and then their replies are sent in a run. Switching between the rules and the
# transport for each call would empty the processor's caches, and triple the cost of the rules.
_LONGEST_RUN: Final = 32
# A refusal costs most of what an answer does. So while there is a backlog, only so many go with each run of answers.
_REFUSALS_PER_RUN: Final = 2
_REPLY_SECONDS_PER_BYTE: Final = 2 / (1 << 20)
_PAUSE_SECONDS: Final = 0.002
_LONGEST_SLOW_CALL_SECONDS: Final = 60


@mypyc_attr(allow_interpreted_subclasses=True)
class Job:
    """An admitted call. Its port supplies the ways to read, answer and end it."""

    def __init__(self, scheduler: Scheduler, call: Call, ticket: Ticket) -> None:
        self.scheduler = scheduler
        self.call = call
        self.ticket = ticket
        self.patience = ticket.limits.wait_seconds  # How much longer it may wait in queues.
        self.wait_until = inf
        self.transfer_until = inf  # When the caller must have sent the request, or taken the reply.
        self.replying = False

    def expect_request(self) -> None:
        self.transfer_until = monotonic() + STALL_SECONDS

    def expect_delivery(self, size: int) -> None:
        self.replying = True
        self.transfer_until = monotonic() + STALL_SECONDS + size * _REPLY_SECONDS_PER_BYTE

    def read(self) -> None:
        """Begins to read the request, for a job that was passed to `read_when_there_is_room`."""

    @abstractmethod
    def work(self) -> None:
        """Computes the answer."""

    @abstractmethod
    def send(self) -> None:
        """Sends what `work` computed."""

    def start_alone(self) -> None:
        """Works on a slow or a bot's call and sends the answer, now or later. Then calls `Scheduler.work_ended`."""

    @abstractmethod
    def refuse(self, refusal: Refusal) -> None:
        """Sends a refusal that is already recorded."""

    @abstractmethod
    def abort(self) -> None:
        """Drops what is left of the reply."""


@final
class Scheduler:
    def __init__(self, admission: Admission) -> None:
        self.admission: Final = admission
        self.jobs: Final[set[Job]] = set()
        self._unread: Final[FairQueue[Job]] = FairQueue()
        self._quick: Final[FairQueue[Job]] = FairQueue()
        self._overdue: Final[deque[Job]] = deque()  # Quick calls that are yet to be refused.
        self._slow: Final[FairQueue[Job]] = FairQueue()
        self._slow_started = inf  # Slow calls run one at a time.
        self._slow_paused_until = 0.0

    def release(self, job: Job) -> None:
        if job in self.jobs:
            self.jobs.remove(job)
            job.ticket.release()

    def read_when_there_is_room(self, job: Job) -> None:
        """For a request that may be large, and whose size will be known only when all of it is in memory."""
        self._enqueue(self._unread, job)

    def submit(self, job: Job) -> None:
        """Takes a job whose request has been read."""
        job.transfer_until = inf
        if job.ticket.limits is self.admission.bots:
            job.start_alone()
        elif job.ticket.limits is self.admission.slow:
            self._enqueue(self._slow, job)
        else:
            self.admission.quick_calls_waiting += 1
            self._enqueue(self._quick, job)

    def has_waiting(self) -> bool:
        return self._quick.size + self._slow.size + self._unread.size + len(self._overdue) > 0

    def take_turn(self) -> float:
        """Does a little of the waiting work. Returns the seconds until the next turn, if nothing happens before."""
        backlogged = self._quick.size > 0 and self._run_quick()
        if self._overdue:
            for _ in range(min(len(self._overdue), _REFUSALS_PER_RUN if backlogged else _LONGEST_RUN)):
                self._refuse_overdue(self._overdue.popleft())
        delay = 0.0 if backlogged or self._overdue else inf
        if self._unread.size:
            self._start_reads()
        if self._slow.size and not self.is_in_slow_call():
            delay = min(delay, self._start_slow())
        return delay

    def work_ended(self, job: Job) -> None:
        """After a slow call, the quick calls that are waiting on either port get as much time as it took."""
        if job.ticket.limits is self.admission.slow:
            now = monotonic()
            self._slow_paused_until = now + (now - self._slow_started)
            self._slow_started = inf

    def is_in_slow_call(self) -> bool:
        return self._slow_started < inf

    def is_stuck(self) -> bool:
        return monotonic() - self._slow_started > _LONGEST_SLOW_CALL_SECONDS

    def end_stalled(self) -> None:
        now, recorder = monotonic(), self.admission.dispatcher.recorder
        for job in [job for job in self.jobs if job.transfer_until <= now]:
            job.transfer_until = inf
            if job.replying:
                recorder.limit_hit("reply_time")
                job.abort()
            else:
                recorder.limit_hit("request_time")
                late = DeadlinePassed(f"the request stalled: it did not arrive within {STALL_SECONDS:g} seconds")
                job.refuse(recorder.failed(job.call, late))

    def _run_quick(self) -> bool:
        """Whether more may be ready."""
        run: list[Job] = []
        now = monotonic()
        while len(run) < _LONGEST_RUN:
            job = self._quick.pop(_may_run)
            if job is None:
                break
            self.admission.quick_calls_waiting -= 1
            if job.wait_until > now:
                run.append(job)
            else:
                self._overdue.append(job)
        for job in run:
            job.work()
        for job in run:
            job.send()
        return len(run) == _LONGEST_RUN

    def _start_reads(self) -> None:
        while (job := self._unread.pop(_may_read)) is not None:
            if self._is_in_time(job):
                job.ticket.hold_request(LARGE_REQUEST)
                job.read()

    def _start_slow(self) -> float:
        if self.admission.quick_calls_waiting and monotonic() < self._slow_paused_until:
            return _PAUSE_SECONDS
        while (job := self._slow.pop(_may_run)) is not None:
            if self._is_in_time(job):
                job.call.reply_room = job.ticket.reply_room() // 2  # A reply is copied on its way out.
                self._slow_started = monotonic()
                job.start_alone()
                return 0.0
        return inf

    def _enqueue(self, queue: FairQueue[Job], job: Job) -> None:
        job.wait_until = monotonic() + job.patience
        queue.push(job.call.tenant, job)

    def _is_in_time(self, job: Job) -> bool:
        """Refuses a job that has waited too long."""
        job.patience = job.wait_until - monotonic()
        if job.patience <= 0:
            self._refuse_overdue(job)
        return job.patience > 0

    def _refuse_overdue(self, job: Job) -> None:
        job.refuse(self.admission.overloaded(job.call, "wait"))


def _may_read(job: Job) -> bool:
    return job.ticket.request_room() >= LARGE_REQUEST or job.wait_until <= monotonic()


def _may_run(job: Job) -> bool:
    """A tenant that does not read its replies gets no more of them."""
    return job.ticket.reply_room() > 0 or job.wait_until <= monotonic()
