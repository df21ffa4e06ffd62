"""The HTTP port: Connect calls, a health check, and the browser table if there is one."""

import ssl
import threading
import time

import uvicorn
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route, Router
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from turnkeeper.service.dispatcher import SERVICE, Dispatcher
from turnkeeper.service.settings import GRACE_SECONDS, Settings, StartError
from turnkeeper.service.transport.connect import Connect
from turnkeeper.service.transport.ports import shared_socket

# Longer than balancers keep an idle connection, so that they never reuse one just as it closes.
_KEEP_ALIVE_SECONDS = 75


class HttpPort:
    def __init__(self, dispatcher: Dispatcher, settings: Settings) -> None:
        self.calls = Connect(dispatcher, settings.max_in_flight)
        self._healthy = True
        config = uvicorn.Config(
            self._application(settings),
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=False,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=GRACE_SECONDS,
            ssl_certfile=settings.tls_cert,
            ssl_keyfile=settings.tls_key,
            ssl_ca_certs=str(settings.tls_client_ca) if settings.tls_client_ca else None,
            ssl_cert_reqs=ssl.CERT_REQUIRED if settings.tls_client_ca else ssl.CERT_NONE,
        )
        try:
            config.load()
        except ssl.SSLError as error:
            raise StartError(f"the TLS files are not a PEM certificate and its key: {error}") from None
        self._server = uvicorn.Server(config)
        listener = shared_socket(settings.host, settings.http_port)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), name="http", daemon=True)
        self._thread.start()
        while self._thread.is_alive() and not self._server.started:
            time.sleep(0.002)

    def turn_unhealthy(self) -> None:
        self._healthy = False

    def begin_stop(self) -> None:
        self._server.should_exit = True

    def wait_for_stop(self) -> None:
        self._thread.join()

    def _application(self, settings: Settings) -> ASGIApp:
        routes: list[BaseRoute] = [
            Route(f"/{SERVICE}/{{method}}", self.calls, methods=["POST"]),
            Route("/healthz", self._health),
        ]
        if settings.web_root is not None:
            files = StaticFiles(directory=settings.web_root, html=True)
            routes.append(Mount("/", ExceptionMiddleware(files)))  # It raises its 404 and 405.
        if not settings.allow_origin:
            return Router(routes)
        origins = [origin.strip().rstrip("/").lower() for origin in settings.allow_origin]
        return CORSMiddleware(Router(routes), origins, allow_methods=["POST"], allow_headers=["*"], max_age=7200)

    async def _health(self, request: Request) -> Response:
        return PlainTextResponse("SERVING\n") if self._healthy else PlainTextResponse("NOT_SERVING\n", 503)
