"""One serving process: both ports, the keys, and its own figures."""

import ctypes
import gc
import os
import threading
import time
from collections import deque

import psutil

from turnkeeper import version
from turnkeeper.api.codecs import codec_of
from turnkeeper.api.refusals import STATUS_BY_REASON
from turnkeeper.games.registry import GAME_IDS, find_game
from turnkeeper.matches.sealing import STATE_FORMAT
from turnkeeper.service.admission import Admission
from turnkeeper.service.dispatcher import Dispatcher
from turnkeeper.service.health import Health
from turnkeeper.service.keys.key_set import KeySet
from turnkeeper.service.keys.seal_keys import role_of
from turnkeeper.service.processes.bot_pool import BotPool
from turnkeeper.service.referee import Referee
from turnkeeper.service.settings import Settings
from turnkeeper.service.telemetry import logs
from turnkeeper.service.telemetry.logs import fault_fields, log
from turnkeeper.service.telemetry.recorder import Recorder
from turnkeeper.service.telemetry.snapshot import Series, Snapshot
from turnkeeper.service.threads import switch_threads_promptly
from turnkeeper.service.transport.grpc_port import GrpcPort
from turnkeeper.service.transport.http_port import HttpPort

_SATURATION_SECONDS = 5
_LIMITS = ("calls", "memory", "wait", "request_time", "reply_time", "connections")


class Worker:
    """Serves from the moment that it is made. Its settings have real ports."""

    def __init__(self, settings: Settings, keys: KeySet) -> None:
        threading.excepthook = _exit_on_fault
        switch_threads_promptly()
        self._settings = settings
        self._keys = keys
        self.health = Health()
        self._recorder = Recorder(settings.log_calls)
        counters = self._recorder.counters
        # Series that begin at zero, so that `rate` sees their first rise.
        for reason in STATUS_BY_REASON:
            counters.count(("refusals", reason), 0)
        for limit in _LIMITS:
            counters.count(("limit_hits", limit), 0)
        for game_id in GAME_IDS:
            codec_of(find_game(game_id))
            counters.moved(game_id, 0)
            counters.count(("started", game_id, "deal"), 0)
        self._bot_pool = BotPool(settings)
        dispatcher = Dispatcher(Referee(keys.ring, self._recorder), keys.api_keys, self._recorder, self._bot_pool)
        self._admission = Admission(dispatcher, settings)
        self._unary_classes = (self._admission.quick, self._admission.slow, self._admission.bots)
        self._refresh_keys()
        self._http = HttpPort(self._admission, self.health, settings).server
        self._grpc = GrpcPort(self._admission, self.health, settings, self._http.connections)
        gc.freeze()  # The cards and tables last as long as the process, so collections need not visit them.
        self._cpu_by_second = deque([(time.monotonic(), time.process_time())], _SATURATION_SECONDS)
        threading.Thread(target=self._keep_house, name="housekeeping", daemon=True).start()

    def drain(self) -> None:
        """Turns unhealthy, serves on while balancers notice, then finishes the calls in flight."""
        self.health.draining = True
        time.sleep(self._settings.drain_seconds)
        self._http.begin_stop()
        self._grpc.begin_stop()
        self._grpc.wait_for_stop()
        self._http.wait_for_stop()
        self._bot_pool.stop()

    def is_serving(self) -> bool:
        return self.health.is_serving()

    def read(self) -> list[Snapshot]:
        ring, admission = self._keys.ring.current, self._admission
        counters = self._recorder.counters.values()
        counters.update({("opened", key.id): key.opened for key in ring.keys})
        counters["cpu",] = time.process_time()
        counters["dropped_lines",] = logs.writer.dropped
        gauges: dict[Series, float] = {
            ("workers",): 1,
            ("stuck",): self.health.is_stuck() and not self.health.draining,
            ("in_flight",): sum(limits.calls.used for limits in self._unary_classes),
            ("streams",): admission.streams.calls.used,
            ("buffered",): sum(limits.requests.used + limits.replies.used for limits in admission.classes),
            ("connections",): len(self._http.connections),
            ("bot_memory",): self._bot_pool.resident_bytes(),
            ("saturation",): self._saturation(),
            ("memory",): psutil.Process().memory_info().rss,
            ("build", version.VERSION, version.KIND, "v1", str(STATE_FORMAT)): 1,
        }
        gauges.update({("seal_key", key.id, role_of(key, ring.writer)): 1 for key in ring.keys})
        gauges.update({("key_trouble", file): trouble for file, trouble in self._keys.trouble().items()})
        gauges.update({("rules", game_id): find_game(game_id).rules_revision for game_id in GAME_IDS})
        return [Snapshot(counters, gauges)]

    def _saturation(self) -> float:
        """A worker can use one core and so many calls and bytes; whichever is nearer its limit counts."""
        then, cpu_then = self._cpu_by_second[0]
        core = (time.process_time() - cpu_then) / max(time.monotonic() - then, 1.0)
        return min(max(core, *(limits.fullness() for limits in self._unary_classes)), 1.0)

    def _refresh_keys(self) -> None:
        self._keys.refresh()
        self._admission.set_tenants(self._keys.tenant_count())

    def _keep_house(self) -> None:
        # Unless told to, glibc keeps the memory of a burst of large replies. Other C libraries lack this call.
        trim_heap = getattr(ctypes.CDLL(None), "malloc_trim", None)
        while True:
            time.sleep(1)
            self._cpu_by_second.append((time.monotonic(), time.process_time()))
            self._refresh_keys()
            if trim_heap is not None:
                trim_heap(0)


def _exit_on_fault(fault: threading.ExceptHookArgs) -> None:
    """A worker that has lost a thread could hold its ports and answer nothing. One that has exited gets replaced."""
    try:
        log.error("thread_died", **fault_fields(fault.exc_value or fault.exc_type()))
        logs.writer.flush()
    finally:
        os._exit(1)
