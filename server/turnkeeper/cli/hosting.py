"""Runs a host's application on the same HTTP server as the referee's, which bounds connections and their time."""

import ipaddress
import signal
import socket
import ssl
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import click
import psutil
from platformdirs import user_state_path
from prometheus_client import make_asgi_app
from starlette.routing import Mount, Router
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from turnkeeper.service.settings import StartError
from turnkeeper.service.telemetry.logs import RateLimit, fault_fields, log
from turnkeeper.service.transport import ports
from turnkeeper.service.transport.host_check import HostCheck
from turnkeeper.service.transport.http_server import HttpServer
from turnkeeper.service.transport.metrics_port import health_route
from turnkeeper_client import Client, Refused
from turnkeeper_client.host.limits import Limits
from turnkeeper_client.host.server import connect, pages, streams
from turnkeeper_client.host.server.application import Application
from turnkeeper_client.host.storage import SqliteStore, open_store

_MOST_CONNECTIONS = 2 * streams.MOST_FEEDS
_METRICS_CONNECTIONS = 64
_LOOPBACK = ("127.0.0.1", "::1")
_fault_lines = RateLimit(10)


@dataclass
class HostOptions:
    """Raises StartError if they are unsafe or do not fit together."""

    listen_on: str
    port: int
    metrics_port: int | None
    database: str | None = field(repr=False)
    web_root: Path | None
    tls_cert: Path | None
    tls_key: Path | None
    tls_in_front: bool
    plain_http: bool
    trusted_proxy: tuple[str, ...]
    allow_host: tuple[str, ...]
    limits: Limits

    def __post_init__(self) -> None:
        self.listen_on = ports.resolve(self.listen_on)
        if bool(self.tls_cert) != bool(self.tls_key):
            raise StartError("--tls-cert and --tls-key go together")
        if not (self.is_loopback or self.tls_cert or self.tls_in_front or self.plain_http):
            raise StartError(
                f"{self.listen_on} is not a loopback address, so the players' tokens need --tls-cert and --tls-key, or "
                "--tls-in-front if a proxy ends TLS; on a network that you trust, such as your home's, say --plain-http"
            )
        if self.tls_in_front and not self.is_loopback and not self.trusted_proxy:
            raise StartError("name the proxy with --trusted-proxy, or all players would share one caller's limits")
        for network in self.trusted_proxy:
            try:
                ipaddress.ip_network(network)
            except ValueError:
                raise StartError(
                    f"--trusted-proxy {network!r} is not an address or a network such as 10.0.0.0/8"
                ) from None
        if self.web_root and not (self.web_root / "index.html").is_file():
            raise StartError(f"--web-root {self.web_root} has no index.html; name the folder of a built table")

    @property
    def is_loopback(self) -> bool:
        return ipaddress.ip_address(self.listen_on).is_loopback


def run_host(options: HostOptions, referee: Client) -> None:
    """Serves until SIGINT or SIGTERM."""
    referee.list_games()  # A wrong --server or key shows now, rather than at the first table.
    default_file = user_state_path("turnkeeper") / "tables.sqlite"
    web_root = pages.pages_folder(options.web_root)
    with (
        ports.listen(options.listen_on, options.port, shared=False) as listener,
        closing(open_store(options.database) if options.database else SqliteStore(default_file)) as store,
        closing(Application(referee, store, options.limits, web_root, _log_fault)) as application,
    ):
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: application.stopping.set())
        if options.metrics_port is not None:
            click.echo(f"Metrics are at {_serve_metrics(options, options.metrics_port, application)}metrics.")
        server = _http_server(options, application)
        addresses = " or ".join(_urls(options, listener.getsockname()[1], bool(options.tls_cert)))
        server.start(listener)
        click.echo(f"Open {addresses} to play." if web_root else f"TableService is at {addresses}. {pages.NO_PAGES}")
        application.stopping.wait()
        server.begin_stop()
        server.wait_for_stop()


def _http_server(options: HostOptions, application: Application) -> HttpServer:
    app = _keeping_streams_open(application)
    if proxies := options.trusted_proxy or (_LOOPBACK if options.tls_in_front else ()):
        app = ProxyHeadersMiddleware(app, list(proxies))  # type: ignore[arg-type, assignment]
    # A certificate proves the name that was called, and a proxy passes on names that we cannot know.
    if options.allow_host or not (options.tls_cert or options.tls_in_front):
        app = HostCheck(app, _names(options))
    connections = ports.affordable_connections(_MOST_CONNECTIONS // 2) * 2  # There is one port here, not two.
    try:
        return HttpServer(
            app, connections, application.tick, ssl_certfile=options.tls_cert, ssl_keyfile=options.tls_key
        )
    except ssl.SSLError as error:
        raise StartError(f"the TLS files are not a PEM certificate and its key: {error}") from None


def _keeping_streams_open(app: ASGIApp) -> ASGIApp:
    """The server closes a connection that takes long, unless it is claimed. A stream is, once it is admitted."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_and_claim(message: Message) -> None:
            if message["type"] == "http.response.start":
                scope["connection"].claim(lambda: None)
            await send(message)

        await app(scope, receive, send_and_claim if scope["path"] in connect.STREAM_PATHS else send)

    return serve


def _serve_metrics(options: HostOptions, port: int, application: Application) -> str:
    metrics = make_asgi_app(application.service.parts.metrics.registry)
    app: ASGIApp = Router([health_route(application.is_serving), Mount("/", metrics)])
    listener = ports.listen(options.listen_on, port, shared=False)
    url = _urls(options, listener.getsockname()[1], tls=False)[0]
    HttpServer(HostCheck(app, _names(options)) if options.is_loopback else app, _METRICS_CONNECTIONS).start(listener)
    return url


def _names(options: HostOptions) -> list[str]:
    own_name = socket.gethostname()
    return [*options.allow_host, *(() if options.is_loopback else (own_name, f"{own_name}.local"))]


def _urls(options: HostOptions, port: int, tls: bool) -> list[str]:
    """With every address, those of this machine that others can reach, since links are made from the one opened."""
    addresses = [options.listen_on]
    if ipaddress.ip_address(options.listen_on).is_unspecified:
        found = [
            each.address for card in psutil.net_if_addrs().values() for each in card if each.family == socket.AF_INET
        ]
        addresses = [address for address in found if not address.startswith("127.")] or ["localhost"]
    return [f"http{'s' * tls}://{f'[{address}]' if ':' in address else address}:{port}/" for address in addresses]


def _log_fault(error: Exception) -> None:
    if _fault_lines.take():
        reason = {"reason": error.reason or error.code.name} if isinstance(error, Refused) else {}
        log.error("host_fault", **reason, **fault_fields(error))
