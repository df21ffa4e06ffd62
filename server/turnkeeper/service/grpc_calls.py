"""A gRPC call from its arrival to its status: admitted to a lane or refused, read, answered."""

from collections import deque
from concurrent.futures import ThreadPoolExecutor
from time import monotonic, time
from typing import Any, Final

from turnkeeper.api.refusals import error_message
from turnkeeper.engine.errors import BadApiKey, BadRequest, DeadlinePassed, Overloaded, Refusal
from turnkeeper.service.calls import AT_LIMIT, NO_GAME, Call
from turnkeeper.service.desk import Desk
from turnkeeper.service.grpc_core import (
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


class Lane:
    """One class of calls, with its own limit so that it cannot crowd out another. These are answered once read."""

    def __init__(self, desk: Desk, limit: int) -> None:
        self.desk = desk
        self.limit = limit
        self.pending = 0  # Accepted and not yet answered.

    def arrive(self, method: str, event: Event) -> int:
        """Admits a call or turns it away, before its request is read. Returns how many are now pending."""
        call = Call(method, event.invocation_metadata, event.call_details.deadline - time() + monotonic())
        if self.pending >= self.limit:
            _refuse(event.call, self.desk.books.failed(call, _AT_LIMIT))
            return self.pending
        try:
            self.desk.authenticate(call)  # A stranger must not hold a place by never sending a request.
        except Exception as error:
            _refuse(event.call, self.desk.books.failed(call, error))
        else:
            self.pending += 1
            self.begin(event.call, call)
        return self.pending

    def begin(self, wire: Any, call: Call) -> None:
        def received(event: Event) -> Handled:
            self.take(wire, call, event.batch_operations[0].message())
            return HANDLED

        wire.start_server_batch((ReceiveMessage(0),), received)

    def take(self, wire: Any, call: Call, payload: bytes | None) -> None:
        self.pending -= 1
        _answer(self.desk, wire, call, payload)


class SlowLane(Lane):
    """Calls that compute for milliseconds. They run one at a time, and all else that is ready goes between two.

    A thread would not help: it would hold the interpreter, and starve the thread that admits and refuses.
    """

    def __init__(self, desk: Desk, limit: int) -> None:
        super().__init__(desk, limit)
        self._waiting: deque[tuple[Any, Call, bytes | None]] = deque()

    def take(self, wire: Any, call: Call, payload: bytes | None) -> None:
        self._waiting.append((wire, call, payload))
        if len(self._waiting) == 1:
            wire.start_server_batch((), self._run_next)  # An empty batch just joins the back of the core's queue.

    def _run_next(self, event: Event) -> Handled:
        super().take(*self._waiting.popleft())
        if self._waiting:
            self._waiting[0][0].start_server_batch((), self._run_next)
        return HANDLED


class ThreadLane(Lane):
    """Calls that wait for another process, each on a thread."""

    def __init__(self, desk: Desk, limit: int) -> None:
        super().__init__(desk, limit)
        self._threads = ThreadPoolExecutor(limit, "call")

    def take(self, wire: Any, call: Call, payload: bytes | None) -> None:
        self._threads.submit(_answer, self.desk, wire, call, payload).add_done_callback(self._leave)

    def _leave(self, answered: object) -> None:
        self.pending -= 1


class StreamLane(Lane):
    """StreamApply calls. An idle one holds a place here, and no thread."""

    def __init__(self, desk: Desk, limit: int) -> None:
        super().__init__(desk, limit)
        self.streams: set[_Stream] = set()

    def begin(self, wire: Any, call: Call) -> None:
        stream = _Stream(self, wire, call)
        self.streams.add(stream)
        wire.start_server_batch((ReceiveMessage(0), SendHeaders(None, 0)), stream.received)

    def end_all(self) -> None:
        """Any thread may call this."""
        for stream in self.streams.copy():
            stream.wire.start_server_batch((), stream.shut_down)


class _Stream:
    def __init__(self, lane: StreamLane, wire: Any, call: Call) -> None:
        self._lane = lane
        self.wire = wire
        self._call = call

    def received(self, event: Event) -> Handled:
        payload = event.batch_operations[0].message()
        if payload is None or self not in self._lane.streams:
            return self._end(None)
        self._call.game = NO_GAME
        try:
            reply = self._lane.desk.answer(self._call, payload)
        except BadApiKey as revoked:
            return self._end(revoked)
        except Refusal as refusal:
            reply = pb.StreamApplyResponse(error=error_message(refusal)).SerializeToString()
        # The batch finishes when both have, so a caller who does not read is not read from.
        self.wire.start_server_batch((ReceiveMessage(0), SendMessage(reply, 0)), self.received)
        return HANDLED

    def shut_down(self, event: Event) -> Handled:
        return self._end(Overloaded("this replica is shutting down; open a new stream"))

    def _end(self, refusal: Refusal | None) -> Handled:
        if self in self._lane.streams:
            self._lane.streams.remove(self)
            self._lane.pending -= 1
            self.wire.start_server_batch(ending(refusal), ignore)
        return HANDLED


def _answer(desk: Desk, wire: Any, call: Call, payload: bytes | None) -> None:
    if payload is None:
        late = monotonic() >= call.deadline - _DEADLINE_LAG_SECONDS
        problem = DeadlinePassed("the deadline passed") if late else BadRequest("the call ended with no request")
        return _refuse(wire, desk.books.failed(call, problem))
    try:
        reply = desk.answer(call, payload)
    except Refusal as refusal:
        return _refuse(wire, refusal)
    operations = (SendHeaders(None, 0), SendMessage(reply, 0), SendStatus(None, 0, b"", 0), ReceiveClose(0))
    wire.start_server_batch(operations, ignore)
    return None


def _refuse(wire: Any, refusal: Refusal) -> None:
    # Sent together, these go out as trailers alone, which is the only kind of failure that a gRPC client retries.
    wire.start_server_batch((SendHeaders(None, 0), *ending(refusal)), ignore)
