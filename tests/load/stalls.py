"""The ways in which a slow or broken caller holds on to a server, and the calls of a tenant that behaves."""

import asyncio
import ssl
from contextlib import AsyncExitStack, suppress
from functools import partial

import httpx
from google.protobuf.json_format import MessageToJson

from tests.deploy.fleet import SERVICE
from tests.load.traffic import sample
from tests.support.play import play_through
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import setup
from turnkeeper_client.channels import metadata

_CALLS_ON_A_CONNECTION = 32
_FULL_BATCH = 1024
_UPLOAD = bytes(3 << 20)
# Without these, gRPC would take a whole reply into the caller's memory unasked.
SMALL_WINDOW = [("grpc.http2.bdp_probe", 0), ("grpc.http2.lookahead_bytes", 1024)]


class Tenant(AsyncExitStack):
    """Calls a gRPC `target` and an HTTP address with one API key. Its stalls last until it is closed."""

    def __init__(self, target, http):
        super().__init__()
        self._target, self._http = target, http
        self._metadata = metadata(target.api_key)
        self._tls = target.trust and ssl.create_default_context(cadata=target.trust.decode())
        with target.client() as client:
            steps, record = play_through([client], setup("quartermaster", "total_war"), actions=30)
        self._move = pb.ApplyRequest(state=steps[-2].state, action=record.actions[-1])
        self._batch = pb.BatchApplyRequest(requests=[self._move] * _FULL_BATCH)

    async def stall_uploads(self, count):
        """HTTP requests that stop a byte short. One in two is large."""
        for index in range(count):
            method, body = ("BatchApply", _UPLOAD) if index % 2 else ("Apply", bytes(100))
            await self._post(method, "proto", body, len(body) + 1)

    async def send_no_message(self, count):
        """gRPC calls that send only their headers."""
        for channel in await self._channels(count):
            self.callback(channel.stream_unary(f"/{SERVICE}/Apply")(metadata=self._metadata).cancel)

    async def leave_replies_unread(self, count):
        """Full batches of the largest moves. One in ten is JSON over HTTP, and the rest are gRPC."""
        request, as_json = self._batch.SerializeToString(), MessageToJson(self._batch, indent=None).encode()
        for channel in await self._channels(count - count // 10):
            self.callback(channel.unary_stream(f"/{SERVICE}/BatchApply")(request, metadata=self._metadata).cancel)
        for _ in range(count // 10):
            await self._post("BatchApply", "json", as_json, len(as_json))

    async def leave_connections_idle(self, count):
        """On each port. They send nothing, so they need no key."""
        for _ in range(count):
            for address in (self._target.address, self._http):
                await self._connect(address, None)

    async def call_normally(self, seconds, rate):
        """A sample of each kind of call, on new connections and with no retries."""
        url = f"{'https' if self._tls else 'http'}://{self._http}/{SERVICE}/"
        headers = [*self._metadata, ("content-type", "application/proto")]
        http = httpx.AsyncClient(base_url=url, headers=headers, verify=self._tls or False, timeout=30, trust_env=False)
        async with self._target.channel() as channel, http:

            async def over_grpc(method, request):
                await channel.unary_unary(f"/{SERVICE}/{method}")(request, timeout=30, metadata=self._metadata)

            async def over_http(method, request):
                try:
                    status = (await http.post(method, content=request)).status_code
                except httpx.HTTPError as error:
                    return type(error).__name__
                return None if status == 200 else f"HTTP {status}"

            requests = {"Apply": self._move, "BatchApply": pb.BatchApplyRequest(requests=[self._move] * 4)}
            calls = {
                f"{method} by {port}": partial(call, method, request.SerializeToString())
                for port, call in (("gRPC", over_grpc), ("HTTP", over_http))
                for method, request in requests.items()
            }
            samples = await asyncio.gather(*(sample(call, seconds, rate) for call in calls.values()))
        return dict(zip(calls, samples, strict=True))

    async def _channels(self, calls):
        """The channel for each of so many calls."""
        needed = -(-calls // _CALLS_ON_A_CONNECTION)
        channels = [await self.enter_async_context(self._target.channel(*SMALL_WINDOW)) for _ in range(needed)]
        await asyncio.gather(*(channel.channel_ready() for channel in channels))
        return [channels[index % needed] for index in range(calls)]

    async def _post(self, method, encoding, body, length):
        head = f"POST /{SERVICE}/{method} HTTP/1.1\r\nhost: {self._http}\r\ncontent-length: {length}\r\n"
        head += f"content-type: application/{encoding}\r\nauthorization: Bearer {self._target.api_key}\r\n\r\n"
        if transport := await self._connect(self._http, self._tls):
            transport.pause_reading()
            transport.writelines([head.encode(), body])

    async def _connect(self, address, tls):
        """Nothing, if the server will not have it."""
        host, _, port = address.rpartition(":")
        with suppress(OSError):
            async with asyncio.timeout(5):
                opening = asyncio.get_running_loop().create_connection(asyncio.Protocol, host, int(port), ssl=tls)
                transport, _ = await opening
            self.callback(transport.abort)
            return None if transport.is_closing() else transport
