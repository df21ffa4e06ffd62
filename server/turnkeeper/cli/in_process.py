"""A client that hands its calls straight to the server's desk. Calling ourselves by gRPC costs more than the answer."""

from pathlib import Path
from typing import Any

from turnkeeper.engine.errors import Refusal
from turnkeeper.service.calls import Books, Call, status_of
from turnkeeper.service.desk import Desk
from turnkeeper.service.key_files import Watched
from turnkeeper.service.referee import Referee
from turnkeeper.service.seal_keys import default_ring_file, read_ring
from turnkeeper.service.settings import Settings
from turnkeeper.service.thinkers import Thinkers
from turnkeeper_client import Client, Refused, calls


class InProcessClient(Client):
    """Opens no port and has no channel, so it makes every call but `stream_apply`."""

    def __init__(self, seal_keys: Path | None, bot_processes: int) -> None:
        books = Books(log_calls=False)
        ring = Watched(seal_keys or default_ring_file(), read_ring)
        self._thinkers = Thinkers(Settings(bot_processes=bot_processes))
        self._desk = Desk(Referee(ring, books), None, books, self._thinkers)

    def close(self) -> None:
        self._thinkers.stop()

    def _start(self, call: calls.Call[Any]) -> Any:
        try:
            reply = self._desk.answer(Call(call.method, ()), call.request.SerializeToString())
        except Refusal as refusal:
            raise Refused(status_of(refusal), refusal.reason, str(refusal)) from None
        return self._desk.methods[call.method].response_type.FromString(reply)
