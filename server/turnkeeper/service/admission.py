"""Which calls a worker takes on, from either port. It counts calls and bytes, and keeps room for every tenant.

The ports' threads share the counts without a lock, as they do the metrics' counters. If both take the last place at
once, a limit is passed by one call.
"""

from collections import defaultdict
from typing import Final, final

from turnkeeper.engine.errors import Overloaded, Refusal
from turnkeeper.service.calls import Call
from turnkeeper.service.dispatcher import BOT, QUICK, SLOW, STREAM_METHOD, Dispatcher
from turnkeeper.service.settings import Settings

_MIB: Final = 1 << 20
_MOST_SLOW_CALLS: Final = 256
_SLOW_WAIT_FACTOR: Final = 3
# What each limit tells a caller. The names are the values of the label `limit`.
_REFUSALS: Final = {
    "calls": "the server has no room for more of this tenant's calls; retry after a short wait",
    "memory": "the server has no room for more of this tenant's bytes; retry after a short wait",
    "wait": "the call waited too long for its turn; retry after a short wait",
}


@final
class Quota:
    """A limit that tenants draw on together.

    Where there are several, each may hold three times as much as is left free. So one alone gets three quarters, the
    next gets three quarters of the rest, and nothing is set aside for those who do not call.
    """

    def __init__(self, limit: int) -> None:
        self.limit: Final = limit
        self.used = 0
        self.shared = False
        self._held: Final[defaultdict[bytes, int]] = defaultdict(int)

    def room(self, tenant: bytes) -> int:
        """How much more the tenant may take."""
        free = self.limit - self.used
        if not self.shared:
            return free
        held = self._held[tenant]
        return (3 * free - held) // 4 if held or free > 1 else free

    def add(self, tenant: bytes, amount: int) -> None:
        self.used += amount
        self._held[tenant] += amount


@final
class CallClass:
    """The limits of one class of calls. Each class has its own, so that it cannot crowd out another."""

    def __init__(self, calls: int, request_bytes: int, reply_bytes: int, wait_seconds: float) -> None:
        self.calls: Final = Quota(calls)
        self.requests: Final = Quota(request_bytes)
        self.replies: Final = Quota(reply_bytes)
        self.wait_seconds: Final = wait_seconds

    def fullness(self) -> float:
        return max([quota.used / quota.limit for quota in (self.calls, self.requests, self.replies)])


@final
class Ticket:
    """What an admitted call holds, until its reply is delivered or given up."""

    def __init__(self, call: Call, limits: CallClass, connections: Quota | None) -> None:
        self.limits: Final = limits
        self._tenant: Final = call.tenant
        self._connections: Final = connections
        self._request_bytes = 0
        self._reply_bytes = 0
        self._add_places(1)

    def request_room(self) -> int:
        return self.limits.requests.room(self._tenant)

    def reply_room(self) -> int:
        return self.limits.replies.room(self._tenant)

    def hold_request(self, size: int) -> bool:
        """Holds so many bytes in place of what it held before, unless there is no room for them."""
        more = size - self._request_bytes
        if more > 0 and more > self.request_room():
            return False
        self.limits.requests.add(self._tenant, more)
        self._request_bytes = size
        return True

    def hold_reply(self, size: int) -> None:
        """Lets go of the request. A reply's size is known too late to refuse it, so it may overdraw the quota."""
        self.hold_request(0)
        self.limits.replies.add(self._tenant, size - self._reply_bytes)
        self._reply_bytes = size

    def release(self) -> None:
        self.hold_reply(0)
        self._add_places(-1)

    def _add_places(self, count: int) -> None:
        self.limits.calls.add(self._tenant, count)
        if self._connections is not None:
            self._connections.add(self._tenant, count)


@final
class Admission:
    def __init__(self, dispatcher: Dispatcher, settings: Settings) -> None:
        calls, wait, streams = settings.max_in_flight, settings.max_wait, settings.max_streams
        bots = min(settings.bot_processes + settings.bot_queue, max(calls // 2, 1))
        slow = min(max(calls // 4, 1), _MOST_SLOW_CALLS)
        self.dispatcher: Final = dispatcher
        self.quick: Final = CallClass(calls, 16 * _MIB, 16 * _MIB, wait)
        self.slow: Final = CallClass(slow, 32 * _MIB, 40 * _MIB, _SLOW_WAIT_FACTOR * wait)
        # These are so few, and their messages so small, that their number is the limit that counts.
        self.bots: Final = CallClass(bots, bots * _MIB, bots * _MIB, wait)
        self.streams: Final = CallClass(streams, streams * _MIB, streams * _MIB, wait)
        self.classes: Final = (self.quick, self.slow, self.bots, self.streams)
        # An HTTP call takes up a connection. Some are kept free for health checks and refusals.
        self._connections: Final = Quota(settings.max_connections * 7 // 8)
        by_kind = {QUICK: self.quick, SLOW: self.slow, BOT: self.bots}
        self._by_method: Final = {name: by_kind[method.kind] for name, method in dispatcher.methods.items()}
        self._by_method[STREAM_METHOD] = self.streams
        self.quick_calls_waiting = 0  # On both ports.

    def set_tenants(self, count: int) -> None:
        """A server's only tenant may take all that there is."""
        self._connections.shared = count > 1
        for limits in self.classes:
            limits.calls.shared = limits.requests.shared = limits.replies.shared = count > 1

    def admit(self, call: Call, over_http: bool = False) -> Ticket:
        """Judges a call by its headers alone. Raises a Refusal, already recorded."""
        try:
            self.dispatcher.authenticate(call)
        except Exception as error:
            raise self.dispatcher.recorder.failed(call, error) from None
        limits, connections = self._by_method[call.method], self._connections if over_http else None
        if limits.calls.room(call.tenant) < 1 or (connections is not None and connections.room(call.tenant) < 1):
            raise self.overloaded(call, "calls")
        return Ticket(call, limits, connections)

    def overloaded(self, call: Call, limit: str) -> Refusal:
        """Records that a call has met one of the limits, and returns what to tell the caller."""
        self.dispatcher.recorder.limit_hit(limit)
        return self.dispatcher.recorder.failed(call, Overloaded(_REFUSALS[limit]))
