"""The HTTP port: Connect calls, a health check, and the browser table if there is one."""

import ssl

from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import BaseRoute, Mount, Router
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from turnkeeper.service.admission import Admission
from turnkeeper.service.health import Health
from turnkeeper.service.settings import Settings, StartError
from turnkeeper.service.transport import bodies, connect, ports
from turnkeeper.service.transport.host_check import HostCheck
from turnkeeper.service.transport.http_server import HttpServer
from turnkeeper.service.transport.metrics_port import health_route


class HttpPort:
    def __init__(self, admission: Admission, health: Health, settings: Settings) -> None:
        self._health = health
        self._calls = connect.Connect(admission)
        try:
            self.server = HttpServer(
                self._application(settings),
                settings.max_connections,
                self._tick,
                admission.dispatcher.recorder.limit_hit,
                ssl_certfile=settings.tls_cert,
                ssl_keyfile=settings.tls_key,
                ssl_ca_certs=str(settings.tls_client_ca) if settings.tls_client_ca else None,
                ssl_cert_reqs=ssl.CERT_REQUIRED if settings.tls_client_ca else ssl.CERT_NONE,
            )
        except ssl.SSLError as error:
            raise StartError(f"the TLS files are not a PEM certificate and its key: {error}") from None
        self.server.start(ports.listen(settings.host, settings.http_port, settings.workers > 1))

    def _tick(self) -> None:
        if not self._calls.scheduler.is_stuck():
            self._health.beat("http")
        self._calls.scheduler.end_stalled()
        self._calls.wake()

    def _application(self, settings: Settings) -> ASGIApp:
        # A certificate proves the name that was called, and a proxy passes on names that we cannot know.
        called_by_name = settings.tls_cert or settings.tls_in_front or settings.auth_in_front
        check_host = bool(settings.allow_host) or (settings.is_loopback() and not called_by_name)
        routes: list[BaseRoute] = [health_route(self._health.is_serving)]
        if settings.web_root is not None:
            files: ASGIApp = StaticFiles(directory=settings.web_root, html=True)
            files = ExceptionMiddleware(files)  # It raises its 404 and 405.
            files = GZipMiddleware(files, bodies.SMALLEST_TO_COMPRESS, bodies.GZIP_LEVEL)
            routes.append(Mount("/", HostCheck(files, settings.http_names()) if check_host else files))
        pages = Router(routes)

        async def route(scope: Scope, receive: Receive, send: Send) -> None:
            await (self._calls if scope["path"].startswith(connect.PATH) else pages)(scope, receive, send)

        app: ASGIApp = route
        if settings.allow_origin:
            origins = [origin.strip().rstrip("/").lower() for origin in settings.allow_origin]
            app = CORSMiddleware(app, origins, allow_methods=["POST"], allow_headers=["*"], max_age=7200)
        # A web page has no API key, so where calls need one only the files need the check.
        return HostCheck(app, settings.http_names()) if check_host and not settings.api_keys else app
