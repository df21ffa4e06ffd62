"""A gRPC caller that can outrun the server, as grpcio's cannot. It repeats one encoded call and skims the replies."""

import asyncio
import ssl
import struct
from collections import Counter

from hpack import Encoder

_PREFACE = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"
_DATA, _HEADERS, _RESET, _SETTINGS, _PING, _WINDOW_UPDATE = 0, 1, 3, 4, 6, 8
_END_STREAM = _ACK = 1
_END_HEADERS = 4
_MOST_STREAMS, _STREAM_WINDOW = 3, 4
_FIRST_WINDOW, _WIDE_WINDOW, _LARGEST_FRAME = 65_535, 1 << 30, 16_384
_HEAD = struct.Struct(">IBI")  # A frame's length and type in one word, then its flags and its stream.


def _frame(kind, flags, stream, payload=b""):
    return _HEAD.pack(len(payload) << 8 | kind, flags, stream) + payload


class FloodConnection(asyncio.Protocol):
    """Sends the calls that it is asked for as fast as HTTP/2's limits allow. The rest wait here, as in any client."""

    def __init__(self, target, path, request):
        scheme = "https" if target.trust else "http"
        headers = {":method": "POST", ":scheme": scheme, ":path": path, ":authority": target.address}
        headers |= {"content-type": "application/grpc", "te": "trailers", "authorization": f"Bearer {target.api_key}"}
        encoder = Encoder()
        self._first_headers, self._later_headers = encoder.encode(headers), encoder.encode(headers)
        self._message = struct.pack(">BI", 0, len(request)) + request
        assert len(self._message) <= _LARGEST_FRAME
        self._next_stream, self._most_streams, self._window = 1, 0, _FIRST_WINDOW
        self._has_message = {}  # For each call in flight. A refusal has none.
        self._unparsed = b""
        self._waiting = self._unacknowledged = 0
        self.replace_calls = False  # Whether each call that ends is followed by another.
        self.counts = Counter()
        self.lost = False

    @classmethod
    async def open(cls, target, path, request):
        host, _, port = target.address.rpartition(":")
        tls = target.trust and ssl.create_default_context(cadata=target.trust.decode())
        if tls:
            tls.set_alpn_protocols(["h2"])
        loop = asyncio.get_running_loop()
        return (await loop.create_connection(lambda: cls(target, path, request), host, int(port), ssl=tls))[1]

    def call(self, count):
        self._waiting += count
        calls = []
        while self._waiting and len(self._has_message) < self._most_streams and self._window >= len(self._message):
            stream = self._next_stream
            headers = self._later_headers if stream > 1 else self._first_headers
            calls += _frame(_HEADERS, _END_HEADERS, stream, headers), _frame(_DATA, _END_STREAM, stream, self._message)
            self._has_message[stream] = False
            self._next_stream += 2
            self._waiting -= 1
            self._window -= len(self._message)
        if calls and not self.lost:
            self._transport.write(b"".join(calls))

    def stop_calling(self):
        self.replace_calls, self._waiting = False, 0

    def in_flight(self):
        return 0 if self.lost else len(self._has_message)

    def close(self):
        self._transport.abort()

    def connection_made(self, transport):
        self._transport = transport
        settings = _frame(_SETTINGS, 0, 0, struct.pack(">HI", _STREAM_WINDOW, _WIDE_WINDOW))
        transport.write(_PREFACE + settings + _frame(_WINDOW_UPDATE, 0, 0, _WIDE_WINDOW.to_bytes(4)))

    def connection_lost(self, error):
        self.lost = True

    def data_received(self, data):
        data, start, before, taken = self._unparsed + data, 0, len(self._has_message), 0
        while len(data) - start >= _HEAD.size:
            word, flags, stream = _HEAD.unpack_from(data, start)
            length, kind = word >> 8, word & 0xFF
            end = start + _HEAD.size + length
            if end > len(data):
                break
            if not stream:
                self._control(kind, flags, data[end - length : end])
            elif stream in self._has_message:
                self._progress(kind, flags, stream)
            taken += length if kind == _DATA else 0
            start = end
        self._unparsed = data[start:]
        self._acknowledge(taken)
        self.call(before - len(self._has_message) if self.replace_calls else 0)

    def _progress(self, kind, flags, stream):
        if kind == _RESET or (kind in (_DATA, _HEADERS) and flags & _END_STREAM):
            self.counts["served" if self._has_message.pop(stream) and kind == _HEADERS else "refused"] += 1
        elif kind == _DATA:
            self._has_message[stream] = True

    def _control(self, kind, flags, payload):
        if kind == _WINDOW_UPDATE:
            self._window += int.from_bytes(payload)
        elif kind == _SETTINGS and not flags & _ACK:
            self._most_streams = dict(struct.iter_unpack(">HI", payload)).get(_MOST_STREAMS, self._most_streams)
            self._transport.write(_frame(_SETTINGS, _ACK, 0))
        elif kind == _PING and not flags & _ACK:
            self._transport.write(_frame(_PING, _ACK, 0, payload))

    def _acknowledge(self, taken):
        self._unacknowledged += taken
        if self._unacknowledged > _WIDE_WINDOW // 2:
            self._transport.write(_frame(_WINDOW_UPDATE, 0, 0, self._unacknowledged.to_bytes(4)))
            self._unacknowledged = 0
