"""A gRPC call from its arrival to its status: admitted to a lane or refused, read, answered."""

from __future__ import annotations

from abc import abstractmethod
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from time import monotonic, time
from typing import Any, Final, final

from turnkeeper.api.refusals import error_message
from turnkeeper.engine.errors import BadApiKey, BadRequest, DeadlinePassed, Overloaded, Refusal
from turnkeeper.service.calls import AT_LIMIT, NO_GAME, Call
from turnkeeper.service.dispatcher import Dispatcher
from turnkeeper.service.transport.grpc_core import (
    HANDLED,
    Event,
    Handled,
    ReceiveClose,
    ReceiveMessage,
    SendHeaders,
    SendMessage,
    SendStatus,
    ending,
    ignore,
)
from turnkeeper.v1 import referee_pb2 as pb

_AT_LIMIT: Final = Overloaded(AT_LIMIT)
# Our clock for a call starts later than the caller's, so their cancellation comes a little before our deadline.
_DEADLINE_LAG_SECONDS: Final = 0.05
_LONGEST_RUN: Final = 32  # The first reply of a run waits for the last.


class Lane:
    """One class of calls, with its own limit so that it cannot crowd out another.

    Requests that are ready together are worked on in a run, and then their replies are sent in a run. Switching between
    the rules and the transport for each call would empty the processor's caches, and triple the cost of the rules.
    """

    def __init__(self, dispatcher: Dispatcher, limit: int) -> None:
        self.dispatcher = dispatcher
        self.limit = limit
        self.pending = 0  # Accepted and not yet answered.
        self.ready: deque[_Exchange] = deque()

    def arrive(self, method: str, event: Event) -> int:
        """Admits a call or turns it away, before its request is read. Returns how many are now pending."""
        call = Call(method, event.invocation_metadata, event.call_details.deadline - time() + monotonic())
        if self.pending >= self.limit:
            _refuse(event.call, self.dispatcher.recorder.failed(call, _AT_LIMIT))
            return self.pending
        try:
            self.dispatcher.authenticate(call)  # A stranger must not hold a place by never sending a request.
        except Exception as error:
            _refuse(event.call, self.dispatcher.recorder.failed(call, error))
        else:
            self.pending += 1
            self.begin(event.call, call)
        return self.pending

    def begin(self, wire: Any, call: Call) -> None:
        wire.start_server_batch((ReceiveMessage(0),), _Unary(self, wire, call).received)

    def take(self, exchange: _Exchange) -> None:
        if self.pending == 1:  # There is no other to wait for.
            _serve([exchange])
            return
        self.ready.append(exchange)
        if len(self.ready) == 1:
            self.queue_up()

    def queue_up(self) -> None:
        self.ready[0].wire.start_server_batch((), self.run)  # An empty batch just joins the back of the core's queue.

    def run(self, event: Event) -> Handled:
        while self.ready:
            _serve([self.ready.popleft() for _ in range(min(len(self.ready), _LONGEST_RUN))])
        return HANDLED


class SlowLane(Lane):
    """Calls that compute for milliseconds. They run one at a time, and all else that is ready goes between two.

    A thread would not help: it would hold the interpreter, and starve the thread that admits and refuses.
    """

    def run(self, event: Event) -> Handled:
        _serve([self.ready.popleft()])
        if self.ready:
            self.queue_up()
        return HANDLED


class ThreadLane(Lane):
    """Calls that wait for another process, each on a thread."""

    def __init__(self, dispatcher: Dispatcher, limit: int) -> None:
        super().__init__(dispatcher, limit)
        self._threads = ThreadPoolExecutor(limit, "call")

    def take(self, exchange: _Exchange) -> None:
        self._threads.submit(_serve, [exchange])


class StreamLane(Lane):
    """StreamApply calls. An idle one holds a place here, and no thread."""

    def __init__(self, dispatcher: Dispatcher, limit: int) -> None:
        super().__init__(dispatcher, limit)
        self.streams: set[_Stream] = set()

    def begin(self, wire: Any, call: Call) -> None:
        stream = _Stream(self, wire, call)
        self.streams.add(stream)
        wire.start_server_batch((ReceiveMessage(0), SendHeaders(None, 0)), stream.received)

    def end_all(self) -> None:
        """Any thread may call this."""
        for stream in self.streams.copy():
            stream.wire.start_server_batch((), stream.shut_down)


class _Exchange:
    """An admitted call, with its latest request and the answer to that."""

    def __init__(self, lane: Lane, wire: Any, call: Call) -> None:
        self.lane: Final = lane
        self.wire: Final = wire
        self.call: Final = call
        self.request: bytes | None = None  # None if the caller sent no more.
        self.reply = b""
        self.refusal: Refusal | None = None

    def received(self, event: Event) -> Handled:
        self.request = event.batch_operations[0].message()
        self.lane.take(self)
        return HANDLED

    @abstractmethod
    def work(self) -> None:
        """Sets the reply or the refusal."""

    @abstractmethod
    def send(self) -> None: ...


@final
class _Unary(_Exchange):
    def work(self) -> None:
        dispatcher = self.lane.dispatcher
        if self.request is None:
            late = monotonic() >= self.call.deadline - _DEADLINE_LAG_SECONDS
            problem = DeadlinePassed("the deadline passed") if late else BadRequest("the call ended with no request")
            self.refusal = dispatcher.recorder.failed(self.call, problem)
            return
        try:
            self.reply = dispatcher.answer(self.call, self.request)
        except Refusal as refusal:
            self.refusal = refusal

    def send(self) -> None:
        self.lane.pending -= 1
        if self.refusal is not None:
            _refuse(self.wire, self.refusal)
            return
        operations = (SendHeaders(None, 0), SendMessage(self.reply, 0), SendStatus(None, 0, b"", 0), ReceiveClose(0))
        self.wire.start_server_batch(operations, ignore)


@final
class _Stream(_Exchange):
    def __init__(self, lane: StreamLane, wire: Any, call: Call) -> None:
        super().__init__(lane, wire, call)
        self._open_streams: Final = lane.streams

    def work(self) -> None:
        if self.request is None or self not in self._open_streams:
            return
        self.call.game = NO_GAME
        try:
            self.reply = self.lane.dispatcher.answer(self.call, self.request)
        except BadApiKey as revoked:
            self.refusal = revoked
        except Refusal as refusal:
            self.reply = pb.StreamApplyResponse(error=error_message(refusal)).SerializeToString()

    def send(self) -> None:
        if self.request is None or self.refusal is not None:
            self._end(self.refusal)
        elif self in self._open_streams:
            # The batch finishes when both have, so a caller who does not read is not read from.
            self.wire.start_server_batch((ReceiveMessage(0), SendMessage(self.reply, 0)), self.received)
            self.request, self.reply = None, b""  # An idle stream holds neither.

    def shut_down(self, event: Event) -> Handled:
        self._end(Overloaded("this replica is shutting down; open a new stream"))
        return HANDLED

    def _end(self, refusal: Refusal | None) -> None:
        if self in self._open_streams:
            self._open_streams.remove(self)
            self.lane.pending -= 1
            self.wire.start_server_batch(ending(refusal), ignore)


def _serve(exchanges: list[_Exchange]) -> None:
    for exchange in exchanges:
        exchange.work()
    for exchange in exchanges:
        exchange.send()


def _refuse(wire: Any, refusal: Refusal) -> None:
    # Sent together, these go out as trailers alone, which is the only kind of failure that a gRPC client retries.
    wire.start_server_batch((SendHeaders(None, 0), *ending(refusal)), ignore)
