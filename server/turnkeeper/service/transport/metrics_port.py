"""The metrics port: Prometheus's scrapes, and a health check for probes that cannot speak TLS."""

from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route, Router
from starlette.types import ASGIApp

from turnkeeper.service.settings import Settings
from turnkeeper.service.telemetry.metrics import metrics_app
from turnkeeper.service.telemetry.snapshot import Snapshot
from turnkeeper.service.transport import ports
from turnkeeper.service.transport.host_check import HostCheck
from turnkeeper.service.transport.http_server import HttpServer

_MOST_CONNECTIONS = 64


def serve_metrics(settings: Settings, read: Callable[[], list[Snapshot]], is_serving: Callable[[], bool]) -> None:
    """Answers in a background thread, until the process ends."""
    app: ASGIApp = Router([health_route(is_serving), Mount("/", metrics_app(read))])
    if settings.is_loopback():
        app = HostCheck(app, settings.http_names())
    HttpServer(app, _MOST_CONNECTIONS).start(ports.listen(settings.host, settings.metrics_port, shared=False))


def health_route(is_serving: Callable[[], bool]) -> Route:
    async def answer(request: Request) -> Response:
        return PlainTextResponse("SERVING\n") if is_serving() else PlainTextResponse("NOT_SERVING\n", 503)

    return Route("/healthz", answer)
