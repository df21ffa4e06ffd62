"""The operations of gRPC's core, which grpcio wraps but does not publish. No other module touches its private names.

grpcio's own server takes calls from the core one at a time and passes each to a thread. That doubles the cost of a
quick call, and under overload it leaves the queue in the core, where it can be neither seen nor refused. So our methods
are run by callbacks on the thread that polls the core. pyproject.toml holds grpcio to the series that was tested.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from importlib import import_module
from typing import Any, Final

import grpc
from google.rpc.status_pb2 import Status

from turnkeeper.engine.errors import Refusal
from turnkeeper.service.calls import error_info, status_of

_core: Any = import_module("grpc._cython.cygrpc")

# A new call has `call`, `call_details` and `invocation_metadata`; a finished batch has `batch_operations`.
Event = Any
# Callbacks run on the polling thread, which an exception would end. Its loop expects this from them: no call of its own
# has ended, and there is nothing more to run.
Handled = tuple[None, tuple[()]]
HANDLED: Final[Handled] = (None, ())

# An operation holds its buffers while it runs, so each is made for one use. The last argument is always 0: no flags.
ReceiveMessage: Final[Any] = _core.ReceiveMessageOperation
ReceiveClose: Final[Any] = _core.ReceiveCloseOnServerOperation
SendHeaders: Final[Any] = _core.SendInitialMetadataOperation
SendMessage: Final[Any] = _core.SendMessageOperation
SendStatus: Final[Any] = _core.SendStatusFromServerOperation

_FIRST_WIDTH: Final = 32
# An acceptor looks at up to so many times its limit of new calls at once, so that 7 calls in 8 can be refused.
_LIMITS_WIDE: Final = 8
_WIDEST: Final = 4096


def ignore(event: Event) -> Handled:
    return HANDLED


def ending(refusal: Refusal | None) -> tuple[Any, Any]:
    """The operations that close a call, with this refusal or with OK."""
    if refusal is None:
        return SendStatus(None, 0, b"", 0), ReceiveClose(0)
    return SendStatus(*_status(refusal), 0), ReceiveClose(0)


# By identity, for the one refusal that is sent again and again: that of overload.
@lru_cache(maxsize=1)
def _status(refusal: Refusal) -> tuple[tuple[tuple[str, bytes]], int, bytes]:
    status = Status(code=status_of(refusal).value[0], message=str(refusal))
    status.details.add().Pack(error_info(refusal))
    return (("grpc-status-details-bin", status.SerializeToString()),), status.code, status.message.encode()


class Acceptor:
    """Passes each new call of one method to a callback. Make it before the server starts, and open it after.

    As many calls can arrive at once as the acceptor is wide; any more wait unseen in the core. Each place in it takes
    memory, so it widens only as it gets crowded, which it tells from the callback's count of pending calls.
    """

    def __init__(self, server: grpc.Server, path: str, arrive: Callable[[Event], int], limit: int) -> None:
        state = vars(server)["_state"]
        state.server.register_method(path)
        queue = state.completion_queue
        self._await_call: Final = partial(state.server.request_registered_call, queue, queue, path, self._enter)
        self._arrive: Final = arrive
        self._limit: Final = limit
        self._width = 0

    def open(self) -> None:
        for _ in range(_FIRST_WIDTH):
            self._widen()

    def _widen(self) -> None:
        self._width += 1
        self._await_call()

    def _enter(self, event: Event) -> Handled:
        if event.success:
            pending = self._arrive(event)
            crowded = 2 * pending >= self._width or pending >= self._limit
            try:
                self._await_call()
                if crowded and self._width < min(_LIMITS_WIDE * self._limit, _WIDEST):
                    self._widen()
            except ValueError:
                pass  # The server is stopping.
        return HANDLED
