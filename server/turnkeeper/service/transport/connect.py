"""The Connect protocol's unary calls, in JSON and binary, as an ASGI application."""

from __future__ import annotations

import asyncio
import base64
import json
from concurrent.futures import Executor, ThreadPoolExecutor
from math import inf
from time import monotonic

import grpc
from google.protobuf import json_format
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from turnkeeper.api.wire.json_text import json_of
from turnkeeper.engine.errors import BadRequest, Refusal, quoted
from turnkeeper.service.admission import Admission, Ticket
from turnkeeper.service.calls import Call, error_info, status_of
from turnkeeper.service.dispatcher import SERVICE, STREAM_METHOD
from turnkeeper.service.transport import bodies
from turnkeeper.service.transport.http_server import Connection
from turnkeeper.service.transport.scheduler import Job, Scheduler

PATH = f"/{SERVICE}/"
_JSON = "application/json"
_BINARY = "application/proto"
# An upload gets more time for each such piece that arrives, and a reply is written in them.
_PIECE_BYTES = 64 << 10
_HTTP_STATUS = {
    grpc.StatusCode.INVALID_ARGUMENT: 400,
    grpc.StatusCode.FAILED_PRECONDITION: 400,
    grpc.StatusCode.UNAUTHENTICATED: 401,
    grpc.StatusCode.ABORTED: 409,
    grpc.StatusCode.RESOURCE_EXHAUSTED: 429,
    grpc.StatusCode.CANCELLED: 499,
    grpc.StatusCode.INTERNAL: 500,
    grpc.StatusCode.UNAVAILABLE: 503,
    grpc.StatusCode.DEADLINE_EXCEEDED: 504,
}


class Connect:
    """Answers `POST /turnkeeper.v1.RefereeService/{method}`."""

    def __init__(self, admission: Admission) -> None:
        self.scheduler = Scheduler(admission)
        self._admission = admission
        # A large JSON request takes too long to parse for the thread that answers health checks.
        self._slow_thread = ThreadPoolExecutor(1, "slow")
        self._bot_threads = ThreadPoolExecutor(admission.bots.calls.limit, "call")
        self._turn_is_due = False
        self._timer: asyncio.TimerHandle | None = None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        name, headers = scope["path"].removeprefix(PATH), _headers_of(scope)
        if (error := self._misuse(scope["method"], name, headers)) is not None:
            await error(scope, receive, send)
            return
        call = Call(name, list(headers.items()))
        try:
            ticket = self._admission.admit(call, over_http=True)
        except Refusal as refusal:
            await _refusal(refusal)(scope, receive, send)
            return
        threads = self._bot_threads if ticket.limits is self._admission.bots else self._slow_thread
        job = _HttpJob(self, call, ticket, scope["connection"], headers, threads)
        self.scheduler.jobs.add(job)
        try:
            await job.serve(scope, receive, send)
        finally:
            self.scheduler.release(job)
            if ticket.limits is self._admission.slow:  # Another may be waiting for its memory.
                self.wake()

    def submit(self, job: Job) -> None:
        """A call that comes alone is answered at once. Those that come with it wait for the next turn."""
        self.scheduler.submit(job)
        if not self._turn_is_due:
            self.scheduler.take_turn()
            self.wake()

    def wake(self) -> None:
        """Gives the scheduler a turn, after the connections that are ready have had theirs."""
        if not self._turn_is_due:
            self._turn_is_due = True
            asyncio.get_running_loop().call_soon(self._take_turn)

    def _take_turn(self) -> None:
        self._turn_is_due = False
        delay = self.scheduler.take_turn()
        if delay == 0:
            self.wake()
        elif delay < inf:
            if self._timer is not None:
                self._timer.cancel()
            self._timer = asyncio.get_running_loop().call_later(delay, self.wake)

    def _misuse(self, http_method: str, name: str, headers: dict[str, str]) -> Response | None:
        """The answer to a request that is not a call that we know how to read."""
        if http_method != "POST":
            return _error(405, "unimplemented", "a call must be a POST", headers={"allow": "POST"})
        if name not in self._admission.dispatcher.methods or name == STREAM_METHOD:
            return _error(501, "unimplemented", f"there is no unary method {quoted(name)}")
        if _media_type(headers) not in (_JSON, _BINARY):
            # Insisting on these also makes a browser ask before it sends a call from another origin.
            return _error(415, "invalid_argument", f"send the header `content-type: {_JSON}` or `{_BINARY}`")
        if (encoding := _encoding(headers)) not in ("identity", "gzip"):
            message = f"the content-encoding {quoted(encoding)} is not supported; use gzip or none"
            return _error(501, "unimplemented", message, headers={"accept-encoding": "gzip"})
        return None


class _HttpJob(Job):
    def __init__(
        self,
        port: Connect,
        call: Call,
        ticket: Ticket,
        connection: Connection,
        headers: dict[str, str],
        threads: Executor,
    ) -> None:
        super().__init__(port.scheduler, call, ticket)
        self._port, self._connection, self._headers, self._threads = port, connection, headers, threads
        self._dispatcher = port.scheduler.admission.dispatcher
        self._method = self._dispatcher.methods[call.method]
        call.wants_json = _media_type(headers) == _JSON
        self._most_bytes = self._method.most_bytes * (bodies.JSON_GROWTH if call.wants_json else 1)
        self._body = b""  # The request's, and then the reply's.
        self._gzipped_reply = False
        self._refusal: Refusal | None = None
        self._reading = True
        self._answered = asyncio.get_running_loop().create_future()

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._connection.claim(self._cancel)
        try:
            self._read_deadline()
            await self._read_body(receive)
        except Refusal as refusal:
            self._refusal = self._dispatcher.recorder.failed(self.call, refusal)
        self._reading = False
        if self._refusal is None:
            self._port.submit(self)
            await self._answered
        if self._refusal is None:
            await self._write_reply(send)
        else:
            response, self._refusal, self._body = _refusal(self._refusal), None, b""
            self.expect_delivery(0)
            await response(scope, receive, send)

    def work(self) -> None:
        body, self._body = self._body, b""
        try:
            reply = self._dispatcher.answer(self.call, self._binary_request(body))
        except Refusal as refusal:
            self._refusal = refusal
            return
        try:
            self._body = self._encoded(reply)
        except Exception as error:
            self._refusal = self._dispatcher.recorder.item_failed(self.call, error)

    def send(self) -> None:
        if not self._answered.done():  # It is cancelled if the server stops first.
            self.ticket.hold_reply(len(self._body))
            self._answered.set_result(None)

    def start_alone(self) -> None:
        def ended(work: object) -> None:
            self.send()
            self.scheduler.work_ended(self)
            self._port.wake()

        asyncio.get_running_loop().run_in_executor(self._threads, self.work).add_done_callback(ended)

    def refuse(self, refusal: Refusal) -> None:
        self._refusal, self._body = refusal, b""
        if self._reading:
            self._connection.interrupt_read()
        else:
            self.send()

    def abort(self) -> None:
        self._connection.abort()

    def _cancel(self) -> None:
        self.call.cancelled = True

    def _read_deadline(self) -> None:
        if timeout := self._headers.get("connect-timeout-ms"):
            if not (timeout.isascii() and timeout.isdigit() and len(timeout) <= 10):
                raise BadRequest("connect-timeout-ms must be a number of up to ten digits")
            self.call.deadline = monotonic() + int(timeout) / 1000

    async def _read_body(self, receive: Receive) -> None:
        body = bytearray()
        self.expect_request()
        while True:
            message = await receive()
            if self._refusal is not None:
                return
            if message["type"] == "http.disconnect":
                raise self.call.interruption()
            pieces = len(body) // _PIECE_BYTES
            body += message["body"]
            if len(body) > self._most_bytes:
                raise bodies.too_large(self._most_bytes)
            if not self.ticket.hold_request(len(body)):
                self._refusal = self.scheduler.admission.overloaded(self.call, "memory")
                return
            if not message["more_body"]:
                self._body = bytes(body)
                return
            if len(body) // _PIECE_BYTES > pieces:
                self.expect_request()

    def _binary_request(self, body: bytes) -> bytes:
        """Raises a Refusal, already recorded."""
        try:
            if body and _encoding(self._headers) == "gzip":  # The protocol says that an empty body is not compressed.
                body = bodies.decompress(body, self._most_bytes)
            return bodies.binary_of_json(body, self._method.request_type) if self.call.wants_json else body
        except Exception as error:
            raise self._dispatcher.recorder.failed(self.call, error) from None

    def _encoded(self, reply: bytes) -> bytes:
        if self.call.wants_json:
            reply = json_of(self._method.response_type.FromString(reply))
        accepted = self._headers.get("accept-encoding", "")
        self._gzipped_reply = len(reply) >= bodies.SMALLEST_TO_COMPRESS and bodies.accepts_gzip(accepted)
        return bodies.compress(reply) if self._gzipped_reply else reply

    async def _write_reply(self, send: Send) -> None:
        body, self._body = self._body, b""
        headers = [
            (b"content-type", (_JSON if self.call.wants_json else _BINARY).encode()),
            (b"content-length", b"%d" % len(body)),
            (b"x-content-type-options", b"nosniff"),
            (b"vary", b"accept-encoding"),
        ]
        if self._gzipped_reply:
            headers.append((b"content-encoding", b"gzip"))
        self.expect_delivery(len(body))
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        # Each `send` waits until the caller has taken most of what went before.
        for start in range(0, len(body) or 1, _PIECE_BYTES):
            end = start + _PIECE_BYTES
            await send({"type": "http.response.body", "body": body[start:end], "more_body": end < len(body)})


def _headers_of(scope: Scope) -> dict[str, str]:
    """A repeated header is one list, as HTTP defines it."""
    headers: dict[str, str] = {}
    for raw_name, raw_value in scope["headers"]:
        name, value = raw_name.decode("latin-1"), raw_value.decode("latin-1")
        headers[name] = f"{headers[name]}, {value}" if headers.get(name, value) != value else value
    return headers


def _media_type(headers: dict[str, str]) -> str:
    return headers.get("content-type", "").partition(";")[0].strip().lower()


def _encoding(headers: dict[str, str]) -> str:
    return headers.get("content-encoding", "").lower() or "identity"


def _refusal(refusal: Refusal) -> Response:
    status, info = status_of(refusal), error_info(refusal)
    detail = {
        "type": info.DESCRIPTOR.full_name,
        "value": base64.b64encode(info.SerializeToString()).decode().rstrip("="),
        "debug": json_format.MessageToDict(info),
    }
    code = "canceled" if status is grpc.StatusCode.CANCELLED else status.name.lower()  # As Connect spells it.
    return _error(_HTTP_STATUS[status], code, str(refusal), detail)


def _error(status: int, code: str, message: str, *details: object, headers: dict[str, str] | None = None) -> Response:
    body = json.dumps({"code": code, "message": message, "details": details})
    return Response(body, status, {"x-content-type-options": "nosniff", **(headers or {})}, _JSON)
