"""A gRPC call of RefereeService, from its arrival to its status: admitted or refused, read, answered, delivered."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from math import inf
from time import monotonic, process_time
from typing import Final, final

from google.rpc.status_pb2 import Status

from turnkeeper.api.refusals import STATUS_BY_REASON, error_message
from turnkeeper.engine.errors import BadApiKey, BadRequest, DeadlinePassed, Overloaded, Refusal
from turnkeeper.service.admission import Admission, Ticket
from turnkeeper.service.calls import NO_GAME, Call, error_info
from turnkeeper.service.dispatcher import LARGE_REQUEST
from turnkeeper.service.transport.bodies import COMPRESSED_STARTS, decompress
from turnkeeper.service.transport.grpc_core import Callback, CoreServer, Event, Rpc, ignore, message_in, was_cancelled
from turnkeeper.service.transport.scheduler import Job, Scheduler
from turnkeeper.v1 import referee_pb2 as pb

_COPIES_OF_A_REPLY: Final = 2  # Ours, and the core's.
# A slow call up to this size is soon done, so a thread would add much to its cost. A larger one would hold up the port.
_LARGEST_WITHOUT_THREAD: Final = 128 << 10
# A call makes three events, so this takes a burst in several times faster than the scheduler answers it.
_EVENTS_PER_TURN: Final = 512
# A refusal costs most of what an answer does, and often brings a new call. So while there is work to do, a flood is
# refused only this often, in CPU time. The rest of it waits in the core, and then at its callers.
_SECONDS_PER_REFUSAL: Final = 0.004
_MOST_SECONDS_SAVED_UP: Final = 0.1


@final
class GrpcCalls:
    def __init__(self, admission: Admission) -> None:
        self.scheduler: Final = Scheduler(admission)
        self._admission: Final = admission
        self._slow_thread: Final = ThreadPoolExecutor(1, "slow")
        self._bot_threads: Final = ThreadPoolExecutor(admission.bots.calls.limit, "call")
        self._rationed_until = 0.0

    def serve(self, core: CoreServer, seconds: float) -> None:
        """For about so long, takes turns between the core's events and the calls that wait."""
        scheduler, until = self.scheduler, monotonic() + seconds
        delay = worked = 0.0
        while seconds > 0:
            core.poll(min(delay, seconds))
            delay = inf
            if scheduler.has_waiting():
                core.poll_ready(_EVENTS_PER_TURN, worked)
                started = monotonic()
                delay = scheduler.take_turn()
                worked = monotonic() - started
            if core.resting:
                busy = delay < inf or scheduler.is_in_slow_call()
                core.listen_again(self._refusals_earned() if busy else len(core.resting))
            seconds = until - monotonic()

    def arrive(self, method: str, rpc: Rpc) -> bool:
        """Admits a call or turns it away, before its request is read. False if there was no room for it."""
        call, admission = Call(method, rpc.headers, rpc.deadline), self._admission
        try:
            ticket = admission.admit(call)
        except Refusal as refusal:
            fail(rpc, refusal, ignore)
            return not isinstance(refusal, Overloaded)
        job: _GrpcJob
        if ticket.limits is admission.quick:
            job = _Unary(self.scheduler, call, ticket, rpc)
        elif ticket.limits is admission.streams:
            job = _Stream(self.scheduler, call, ticket, rpc)
            rpc.send_headers()
        else:
            threads = self._bot_threads if ticket.limits is admission.bots else self._slow_thread
            job = _Lengthy(self.scheduler, call, ticket, rpc, threads)
        self.scheduler.jobs.add(job)
        if admission.dispatcher.methods[method].most_bytes == LARGE_REQUEST:
            self.scheduler.read_when_there_is_room(job)
        else:
            job.read()
        return True

    def busy_ports(self) -> set[int]:
        """The callers' ports of the connections that have a call in flight."""
        return {job.rpc.peer_port() for job in self.scheduler.jobs if isinstance(job, _GrpcJob)}

    def end_streams(self) -> None:
        for job in list(self.scheduler.jobs):
            if isinstance(job, _Stream):
                job.end(Overloaded("this replica is shutting down; open a new stream"))

    def _refusals_earned(self) -> int:
        now = process_time()
        since = max(self._rationed_until, now - _MOST_SECONDS_SAVED_UP)
        earned = int((now - since) / _SECONDS_PER_REFUSAL)
        self._rationed_until = since + earned * _SECONDS_PER_REFUSAL
        return earned


class _GrpcJob(Job):
    def __init__(self, scheduler: Scheduler, call: Call, ticket: Ticket, rpc: Rpc) -> None:
        super().__init__(scheduler, call, ticket)
        self.rpc: Final = rpc
        self.request = b""
        self.reply = b""
        self.refusal: Refusal | None = None

    def accept(self, request: bytes) -> None:
        if self.ticket.hold_request(len(request)):
            self.request = request
            self.start()
        else:
            self.refuse(self.scheduler.admission.overloaded(self.call, "memory"))

    def start(self) -> None:
        if self.ticket.limits.calls.used == 1:  # There is no other to take turns with.
            self.work()
            self.send()
        else:
            self.scheduler.submit(self)

    def work(self) -> None:
        dispatcher, request = self.scheduler.admission.dispatcher, self.request
        self.request = b""
        if request.startswith(COMPRESSED_STARTS):
            try:
                request = decompress(request, dispatcher.methods[self.call.method].most_bytes)
            except Refusal as unreadable:
                self.refusal = dispatcher.recorder.failed(self.call, unreadable)
                return
        try:
            self.reply = dispatcher.answer(self.call, request)
        except Refusal as refusal:
            self.refusal = refusal

    def send(self) -> None:
        refusal, reply = self.refusal, self.reply
        self.refusal, self.reply = None, b""
        if self.replying:  # A stream that was ended while its message waited.
            return
        if refusal is None:
            self.ticket.hold_reply(_COPIES_OF_A_REPLY * len(reply))
            self.write(reply)
        else:
            self.refuse(refusal)

    def write(self, reply: bytes) -> None:
        self.expect_delivery(len(reply))
        self.rpc.finish(reply, self.delivered)

    def refuse(self, refusal: Refusal) -> None:
        self.expect_delivery(0)
        fail(self.rpc, refusal, self.delivered)

    def abort(self) -> None:
        self.rpc.cancel()

    def delivered(self, event: Event) -> None:
        self.scheduler.release(self)


class _Unary(_GrpcJob):
    def read(self) -> None:
        self.expect_request()
        self.rpc.read(self.received)

    def received(self, event: Event) -> None:
        if self.replying:  # It was refused for taking too long.
            return
        request = message_in(event)
        if request is not None:
            self.accept(request)
            return
        problem = self.call.interruption()
        if not (self.call.cancelled or isinstance(problem, DeadlinePassed)):
            problem = BadRequest("the call ended before a whole request had arrived")
        self.refuse(self.scheduler.admission.dispatcher.recorder.failed(self.call, problem))


@final
class _Lengthy(_Unary):
    """A slow call or a bot's."""

    def __init__(self, scheduler: Scheduler, call: Call, ticket: Ticket, rpc: Rpc, threads: ThreadPoolExecutor) -> None:
        super().__init__(scheduler, call, ticket, rpc)
        self._threads: Final = threads
        rpc.watch(self.closed)

    def closed(self, event: Event) -> None:
        self.call.cancelled = was_cancelled(event)

    def start(self) -> None:
        self.scheduler.submit(self)

    def start_alone(self) -> None:
        if self.ticket.limits is self.scheduler.admission.slow and len(self.request) <= _LARGEST_WITHOUT_THREAD:
            self.work()
            self._worked(None)
        else:
            self._threads.submit(self._work_on_thread)

    def _work_on_thread(self) -> None:
        self.work()
        self.rpc.post(self._worked)

    def _worked(self, event: Event) -> None:
        self.send()
        self.scheduler.work_ended(self)


@final
class _Stream(_GrpcJob):
    """A StreamApply call. It may be idle for any time, and then holds only its place and its last reply."""

    def read(self) -> None:
        self.rpc.read(self.received)

    def received(self, event: Event) -> None:
        request = message_in(event)
        if request is None:
            self.end(None)
        elif not self.replying:
            self.ticket.hold_reply(0)
            self.call.game = NO_GAME
            self.patience = self.ticket.limits.wait_seconds
            self.accept(request)

    def write(self, reply: bytes) -> None:
        if not self.replying:
            self.rpc.write_and_read(reply, self.received)

    def refuse(self, refusal: Refusal) -> None:
        if isinstance(refusal, BadApiKey):  # It has been revoked.
            self.end(refusal)
        else:
            self.write(pb.StreamApplyResponse(error=error_message(refusal)).SerializeToString())

    def end(self, refusal: Refusal | None) -> None:
        if not self.replying:
            self.expect_delivery(0)
            if refusal is None:
                self.rpc.finish(None, self.delivered)
            else:
                fail(self.rpc, refusal, self.delivered)


def fail(rpc: Rpc, refusal: Refusal, done: Callback) -> None:
    code, message = STATUS_BY_REASON[refusal.reason], str(refusal)
    details = _overload_details(message) if isinstance(refusal, Overloaded) else _details(refusal)
    rpc.fail(code, message, details, done)


def _details(refusal: Refusal) -> bytes:
    status = Status(code=STATUS_BY_REASON[refusal.reason], message=str(refusal))
    status.details.add().Pack(error_info(refusal))
    serialized: bytes = status.SerializeToString()
    return serialized


@lru_cache(maxsize=8)
def _overload_details(message: str) -> bytes:
    """These few are sent again and again, when there is least time to spare."""
    return _details(Overloaded(message))
