"""TableService's methods as Connect endpoints, found by their names in the proto."""

import re
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor
from typing import Any

from connectrpc.codec import Codec
from connectrpc.compat import google_protobuf_binary_codec, google_protobuf_json_codec
from connectrpc.compression.gzip import GzipCompression
from connectrpc.method import IdempotencyLevel, MethodInfo, StreamType
from connectrpc.server import ConnectASGIApplication, Endpoint
from google.protobuf.message import Message

from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.host.limits import Places
from turnkeeper_client.host.server.calls import Calls, Context, caller_of
from turnkeeper_client.host.server.review_streams import ReviewStreams
from turnkeeper_client.host.server.streams import Streams
from turnkeeper_client.host.service import TableService

_SERVICE = api.DESCRIPTOR.services_by_name["TableService"]
PATH = f"/{_SERVICE.full_name}/"
STREAM_PATHS = [PATH + method.name for method in _SERVICE.methods if method.server_streaming]
MOST_REQUEST_BYTES = 512 << 10
# These can take a second, so they have threads of their own.
_SLOW = ("GetHint", "ReplayRecord")


class _Codec(Codec[Any, Any]):
    """Lets through a reply that was encoded outside the event loop."""

    def __init__(self, inner: Codec[Any, Any]) -> None:
        self._inner = inner

    def name(self) -> str:
        return self._inner.name()

    def encode(self, message: Message | bytes) -> bytes:
        return message if isinstance(message, bytes) else self._inner.encode(message)

    def decode(self, data: bytes | bytearray, message_class: type[Any]) -> Any:
        message = self._inner.decode(data, message_class)
        message.DiscardUnknownFields()  # Or they would be stored with a record or a position.
        return message


_BINARY = _Codec(google_protobuf_binary_codec())
_JSON = _Codec(google_protobuf_json_codec(ignore_unknown_fields=False))


class ConnectApp(ConnectASGIApplication[TableService]):
    def __init__(self, service: TableService, slow_workers: Executor) -> None:
        parts = service.parts
        self._calls = Calls(parts, parts.workers, Places(parts.limits.calls_at_once, "calls"))
        self._slow_calls = Calls(parts, slow_workers, Places(parts.limits.slow_calls_at_once, "hints and replays"))
        self.streams = Streams(service, self._calls)
        self.reviews = ReviewStreams(service, self._slow_calls)
        super().__init__(
            service=service,
            endpoints=lambda service: {PATH + each.name: self._endpoint(service, each) for each in _SERVICE.methods},
            read_max_bytes=MOST_REQUEST_BYTES,
            compressions=[GzipCompression(level=1)],
            codecs=[_BINARY, _JSON],
        )

    @property
    def path(self) -> str:
        return PATH.rstrip("/")

    def _endpoint(self, service: TableService, method: Any) -> Any:
        info: MethodInfo[Any, Any] = MethodInfo(
            name=method.name,
            service_name=_SERVICE.full_name,
            input=getattr(api, method.input_type.name),
            output=getattr(api, method.output_type.name),
            idempotency_level=IdempotencyLevel.UNKNOWN,
            stream_type=StreamType.SERVER_STREAM if method.server_streaming else StreamType.UNARY,
        )
        if method.server_streaming:
            streams: dict[str, Any] = {"WatchTable": self.streams.watch, "ReviewMatch": self.reviews.review}
            return Endpoint.server_stream(info, streams[method.name])
        return Endpoint.unary(info, self._unary(service, method.name))

    def _unary(self, service: TableService, name: str) -> Callable[[Message, Context], Awaitable[bytes]]:
        method = getattr(service, re.sub(r"\B(?=[A-Z])", "_", name).lower())
        calls = self._slow_calls if name in _SLOW else self._calls

        def answer(request: Message, context: Context) -> Awaitable[bytes]:
            caller = caller_of(context)
            codec = _JSON if "json" in context.request_headers.get("content-type", "").lower() else _BINARY
            return calls.run(name, caller, lambda: codec.encode(method(request, caller)))

        return answer
