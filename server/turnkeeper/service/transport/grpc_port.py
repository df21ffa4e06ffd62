"""The gRPC port: its options, and the one thread that serves it."""

import math
import threading
from collections.abc import Sized
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from time import monotonic

import grpc

from turnkeeper.service.admission import Admission
from turnkeeper.service.dispatcher import LARGE_REQUEST, SERVICE
from turnkeeper.service.health import Health
from turnkeeper.service.settings import GRACE_SECONDS, IDLE_SECONDS, TICK_SECONDS, Settings, StartError
from turnkeeper.service.transport.grpc_calls import GrpcCalls
from turnkeeper.service.transport.grpc_connections import make_room
from turnkeeper.service.transport.grpc_core import CoreServer
from turnkeeper.service.transport.grpc_standard import StandardServices

# With the default for streams, 32 flooding connections fit in the calls admitted and unseen, and none is lost.
_CALLS_PER_CONNECTION = 224
# For each method. The core takes about 18 KB for a call, whether we have seen it or not.
_MOST_UNSEEN_CALLS = 6144
# After the last call, how long a stopping server waits for callers to close their connections.
_LINGER_SECONDS = 1


class GrpcPort:
    def __init__(self, admission: Admission, health: Health, settings: Settings, http_connections: Sized) -> None:
        self._settings = settings
        self._http_connections = http_connections
        self._health = health
        self._calls = GrpcCalls(admission)
        self._standard = StandardServices(health)
        self._stop_by = math.inf
        self._server = grpc.server(ThreadPoolExecutor(1), options=_options(settings))  # The pool is never used.
        _listen(self._server, settings)
        ours = {f"/{SERVICE}/{name}": partial(self._calls.arrive, name) for name in admission.dispatcher.methods}
        self._core = CoreServer(self._server, {**ours, **self._standard.handlers})
        self._thread = threading.Thread(target=self._serve, name="grpc", daemon=True)
        self._thread.start()

    def begin_stop(self) -> None:
        """Takes no new calls, and gives those in flight some time to finish."""
        self._stop_by = monotonic() + GRACE_SECONDS

    def wait_for_stop(self) -> None:
        self._thread.join(self._stop_by + _LINGER_SECONDS - monotonic())

    def _serve(self) -> None:
        while not self._core.stopped:
            self._tick()
            self._calls.serve(self._core, TICK_SECONDS)

    def _tick(self) -> None:
        if not self._calls.scheduler.is_stuck():
            self._health.beat("grpc")
        self._calls.scheduler.end_stalled()
        self._standard.tick()
        self._make_room_for_connections()
        if self._stop_by < math.inf:
            self._go_on_stopping()

    def _make_room_for_connections(self) -> None:
        port, limit = self._settings.port, self._settings.max_connections
        for _ in range(make_room(port, limit, len(self._http_connections), self._calls.busy_ports)):
            self._calls.scheduler.admission.dispatcher.recorder.limit_hit("connections")

    def _go_on_stopping(self) -> None:
        if not self._core.stopping:
            self._core.begin_stop()
        self._calls.end_streams()
        self._standard.end_streams()
        if not self._calls.scheduler.jobs:
            self._stop_by = min(self._stop_by, monotonic() + _LINGER_SECONDS)
        if monotonic() >= self._stop_by:
            self._core.close_connections()


def _options(settings: Settings) -> list[tuple[str, int]]:
    options = {
        "grpc.so_reuseport": int(settings.workers > 1),
        # Up to here a request that is too large gets our own refusal, with its reason; beyond, gRPC's.
        "grpc.max_receive_message_length": 2 * LARGE_REQUEST,
        # We inflate a request ourselves, when its turn comes and only up to its method's limit.
        "grpc.per_message_decompression": 0,
        # Until we read a request, the core buffers only this much of it. Probing would widen that to megabytes.
        "grpc.http2.lookahead_bytes": 32 << 10,
        "grpc.http2.bdp_probe": 0,
        # Beyond this a connection's calls wait at the caller's end, which costs us nothing.
        "grpc.max_concurrent_streams": _CALLS_PER_CONNECTION + settings.max_streams,
        # A caller at that limit starts a call when one ends, before we have freed the old one. Else it would be reset.
        "grpc.http2.max_deallocating_streams": 4 * (_CALLS_PER_CONNECTION + settings.max_streams),
        # The last resort, when calls come faster than we can even look at them: the core answers CANCELLED.
        "grpc.server.max_pending_requests": _MOST_UNSEEN_CALLS,
        "grpc.server.max_pending_requests_hard_limit": _MOST_UNSEEN_CALLS,
        "grpc.server_max_unrequested_time_in_server": math.ceil(5 * settings.max_wait),
        "grpc.max_allowed_incoming_connections": settings.max_connections,
        "grpc.server_handshake_timeout_ms": 5_000,
        "grpc.max_connection_idle_ms": IDLE_SECONDS * 1000,
        "grpc.max_connection_age_grace_ms": 2 * GRACE_SECONDS * 1000,
        "grpc.enable_channelz": 0,  # Nothing reads its counts.
        "grpc.keepalive_time_ms": 60_000,
        "grpc.keepalive_permit_without_calls": 1,
        "grpc.http2.min_ping_interval_without_data_ms": 5_000,
    }
    if settings.max_connection_age:
        options["grpc.max_connection_age_ms"] = math.ceil(settings.max_connection_age * 1000)
    return list(options.items())


def _listen(server: grpc.Server, settings: Settings) -> None:
    address = settings.address(settings.port)
    try:
        if settings.tls_cert is None or settings.tls_key is None:
            server.add_insecure_port(address)
        else:
            pair = (settings.tls_key.read_bytes(), settings.tls_cert.read_bytes())
            clients = settings.tls_client_ca.read_bytes() if settings.tls_client_ca else None
            server.add_secure_port(address, grpc.ssl_server_credentials([pair], clients, clients is not None))
    except RuntimeError:
        raise StartError(f"cannot listen for gRPC on {address}") from None
