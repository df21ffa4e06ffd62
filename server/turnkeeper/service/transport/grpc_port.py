"""The gRPC port: RefereeService, health checks and reflection."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from turnkeeper.service.dispatcher import LARGE_REQUEST, SERVICE, STREAM_METHOD, Dispatcher
from turnkeeper.service.settings import GRACE_SECONDS, Settings, StartError
from turnkeeper.service.transport.grpc_calls import Lane, SlowLane, StreamLane, ThreadLane
from turnkeeper.service.transport.grpc_core import Acceptor

# For health checks and reflection, which grpcio serves in its ordinary way and from a queue of their own.
_SIDE_THREADS = 16
_SPARE_STREAMS = 256
_MOST_UNSEEN_CALLS = 4096


class GrpcPort:
    def __init__(self, dispatcher: Dispatcher, settings: Settings) -> None:
        quick = Lane(dispatcher, settings.max_in_flight)
        slow = SlowLane(dispatcher, max(quick.limit // 4, 1))
        bots = ThreadLane(dispatcher, max(quick.limit // 2, 1))
        self.unary_lanes = (quick, slow, bots)
        self.streams = StreamLane(dispatcher, settings.max_streams)
        self._server = grpc.server(ThreadPoolExecutor(_SIDE_THREADS, "side"), options=_options(settings))
        lanes = {name: slow if method.slow else quick for name, method in dispatcher.methods.items()}
        lanes.update({STREAM_METHOD: self.streams, "SuggestMove": bots})
        acceptors = [
            Acceptor(self._server, f"/{SERVICE}/{name}", partial(lane.arrive, name), lane.limit)
            for name, lane in lanes.items()
        ]
        self._health = health.HealthServicer()
        health_pb2_grpc.add_HealthServicer_to_server(self._health, self._server)
        self._health.set(SERVICE, health_pb2.HealthCheckResponse.SERVING)
        reflection.enable_server_reflection([SERVICE, health.SERVICE_NAME, reflection.SERVICE_NAME], self._server)
        _listen(self._server, settings)
        self._server.start()
        for acceptor in acceptors:
            acceptor.open()

    def turn_unhealthy(self) -> None:
        self._health.enter_graceful_shutdown()

    def stop(self) -> None:
        """Takes no new calls, and returns when those in flight are answered."""
        stopped = self._server.stop(GRACE_SECONDS)
        while not stopped.wait(0.05):
            self.streams.end_all()


def _options(settings: Settings) -> list[tuple[str, int]]:
    return [
        ("grpc.so_reuseport", 1),  # Workers share the port; `ports.reserve` keeps other servers off it.
        # Up to here a request that is too large gets our own refusal, with its reason; beyond, gRPC's.
        ("grpc.max_receive_message_length", 2 * LARGE_REQUEST),
        # Enough to fill every lane and be refused. Beyond that a connection's calls wait at the caller's end.
        ("grpc.max_concurrent_streams", 2 * settings.max_in_flight + settings.max_streams + _SPARE_STREAMS),
        # The last resort, when many connections flood an acceptor: the core answers CANCELLED, with no reason.
        ("grpc.server.max_pending_requests", _MOST_UNSEEN_CALLS),
        ("grpc.server.max_pending_requests_hard_limit", _MOST_UNSEEN_CALLS),
        ("grpc.max_connection_age_ms", int(settings.max_connection_age * 1000)),
        ("grpc.max_connection_age_grace_ms", int(2 * GRACE_SECONDS * 1000)),
        ("grpc.enable_channelz", 0),  # Nothing reads its counts.
        ("grpc.keepalive_time_ms", 60_000),
        ("grpc.keepalive_permit_without_calls", 1),
        ("grpc.http2.min_ping_interval_without_data_ms", 5_000),
    ]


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
