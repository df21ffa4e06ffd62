"""A client that calls the dispatcher directly, since calling ourselves by gRPC costs more than the answer."""

from pathlib import Path
from typing import Any

from turnkeeper.engine.errors import Refusal
from turnkeeper.service.calls import Call, status_of
from turnkeeper.service.dispatcher import Dispatcher
from turnkeeper.service.keys.seal_keys import default_ring_file
from turnkeeper.service.keys.watched import WatchedRing
from turnkeeper.service.processes.bot_pool import BotPool
from turnkeeper.service.referee import Referee
from turnkeeper.service.settings import Settings
from turnkeeper.service.telemetry.recorder import Recorder
from turnkeeper_client import Client, Refused, calls


class InProcessClient(Client):
    """Opens no port and has no channel, so it makes every call but `stream_apply`."""

    def __init__(self, seal_keys: Path | None, bot_processes: int) -> None:
        recorder = Recorder(log_calls=False)
        ring = WatchedRing(seal_keys or default_ring_file())
        self._bot_pool = BotPool(Settings(bot_processes=bot_processes))
        self._dispatcher = Dispatcher(Referee(ring, recorder), None, recorder, self._bot_pool)

    def close(self) -> None:
        self._bot_pool.stop()

    def _start(self, call: calls.Call[Any]) -> Any:
        try:
            reply = self._dispatcher.answer(Call(call.method, ()), call.request.SerializeToString())
        except Refusal as refusal:
            raise Refused(status_of(refusal), refusal.reason, str(refusal)) from None
        return self._dispatcher.methods[call.method].response_type.FromString(reply)
