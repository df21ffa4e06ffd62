"""The Connect protocol's unary calls, in JSON and binary, as an ASGI application."""

import asyncio
import base64
import json
import zlib
from concurrent.futures import ThreadPoolExecutor
from time import monotonic

import grpc
from google.protobuf import json_format
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from turnkeeper.api.json_text import json_of
from turnkeeper.engine.errors import BadRequest, Overloaded, Refusal, TooLarge, quoted
from turnkeeper.service.calls import AT_LIMIT, Call, error_info, status_of
from turnkeeper.service.dispatcher import STREAM_METHOD, Dispatcher, Method

_JSON = "application/json"
_BINARY = "application/proto"
# JSON spells out names and often has indents.
_JSON_GROWTH = 4
# Parsing costs by the value, not the byte. The longest record has 50,000 objects and 150,000 commas.
_MOST_JSON_OBJECTS = 60_000
_MOST_JSON_COMMAS = 250_000
_LONGEST_PARSE_MESSAGE = 300
_HTTP_STATUS = {
    grpc.StatusCode.INVALID_ARGUMENT: 400,
    grpc.StatusCode.FAILED_PRECONDITION: 400,
    grpc.StatusCode.UNAUTHENTICATED: 401,
    grpc.StatusCode.ABORTED: 409,
    grpc.StatusCode.RESOURCE_EXHAUSTED: 429,
    grpc.StatusCode.INTERNAL: 500,
    grpc.StatusCode.UNAVAILABLE: 503,
    grpc.StatusCode.DEADLINE_EXCEEDED: 504,
}


class Connect:
    """Answers `POST /turnkeeper.v1.RefereeService/{method}`."""

    def __init__(self, dispatcher: Dispatcher, most_in_flight: int) -> None:
        self._dispatcher = dispatcher
        self._most_in_flight = most_in_flight
        self._threads = ThreadPoolExecutor(most_in_flight, "http")
        self.pending = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            response = await self._respond(Request(scope, receive))
        except ClientDisconnect:
            return
        await response(scope, receive, send)

    async def _respond(self, request: Request) -> Response:
        name = request.path_params["method"]
        if name not in self._dispatcher.methods or name == STREAM_METHOD:
            return _error(501, "unimplemented", f"there is no unary method {quoted(name)}")
        media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
        if media_type not in (_JSON, _BINARY):
            # Insisting on these also makes a browser ask before it sends a call from another origin.
            return _error(415, "invalid_argument", f"send the header `content-type: {_JSON}` or `{_BINARY}`")
        method, call = self._dispatcher.methods[name], Call(name, request.headers.items())
        self.pending += 1
        try:
            body = await self._admit(request, call, method.most_bytes * (_JSON_GROWTH if media_type == _JSON else 1))
            if method.slow:
                reply = await asyncio.wrap_future(self._threads.submit(self._answer, call, method, body, media_type))
            else:
                reply = self._answer(call, method, body, media_type)
        except Refusal as refusal:
            return _refusal(refusal)
        finally:
            self.pending -= 1
        return Response(reply, media_type=media_type, headers={"x-content-type-options": "nosniff"})

    async def _admit(self, request: Request, call: Call, most_bytes: int) -> bytes:
        """The body of a call that may go on. Raises a Refusal, already recorded."""
        try:
            if self.pending > self._most_in_flight:
                raise Overloaded(AT_LIMIT)
            self._dispatcher.authenticate(call)
            if timeout := request.headers.get("connect-timeout-ms"):
                if not (timeout.isascii() and timeout.isdigit() and len(timeout) <= 10):
                    raise BadRequest("connect-timeout-ms must be a number of up to ten digits")
                call.deadline = monotonic() + int(timeout) / 1000
            return await _read_body(request, most_bytes)
        except Refusal as refusal:
            raise self._dispatcher.recorder.failed(call, refusal) from None

    def _answer(self, call: Call, method: Method, body: bytes, media_type: str) -> bytes:
        if media_type == _BINARY:
            return self._dispatcher.answer(call, body)
        if body.count(b"{") > _MOST_JSON_OBJECTS or body.count(b",") > _MOST_JSON_COMMAS:
            problem = f"the body has more than {_MOST_JSON_OBJECTS} objects or {_MOST_JSON_COMMAS} commas"
            raise self._dispatcher.recorder.failed(call, TooLarge(problem))
        try:
            text = body.decode("utf-8-sig").strip() or "{}"
            if not text.startswith("{"):  # The parser would take `[]` for an empty request.
                raise json_format.ParseError("it must be one object, beginning with {")
            request = json_format.Parse(text, method.request_type())
        except (json_format.ParseError, UnicodeDecodeError) as error:
            problem = f"the body is not a JSON {method.request_type.__name__}: {str(error)[:_LONGEST_PARSE_MESSAGE]}"
            raise self._dispatcher.recorder.failed(call, BadRequest(problem)) from None
        return json_of(method.response_type.FromString(self._dispatcher.answer(call, request.SerializeToString())))


async def _read_body(request: Request, most_bytes: int) -> bytes:
    too_large = TooLarge(f"the request has more than {most_bytes} bytes, which is this method's limit")
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most_bytes:
            raise too_large
    encoding = request.headers.get("content-encoding", "identity").lower()
    if encoding == "identity":
        return bytes(body)
    if encoding != "gzip":
        raise BadRequest(f"the content-encoding {quoted(encoding)} is not supported; use gzip or none")
    try:
        inflated = zlib.decompressobj(wbits=31).decompress(body, most_bytes + 1)
    except zlib.error:
        raise BadRequest("the body is not valid gzip") from None
    if len(inflated) > most_bytes:
        raise too_large
    return inflated


def _refusal(refusal: Refusal) -> Response:
    status, info = status_of(refusal), error_info(refusal)
    detail = {
        "type": info.DESCRIPTOR.full_name,
        "value": base64.b64encode(info.SerializeToString()).decode().rstrip("="),
        "debug": json_format.MessageToDict(info),
    }
    return _error(_HTTP_STATUS[status], status.name.lower(), str(refusal), detail)


def _error(status: int, code: str, message: str, *details: object) -> Response:
    body = json.dumps({"code": code, "message": message, "details": details})
    return Response(body, status, {"x-content-type-options": "nosniff"}, _JSON)
