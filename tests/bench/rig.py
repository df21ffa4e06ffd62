"""The server as it ships (sealed states, an API key, metrics, default logging), and the references beside it."""

import tempfile
from pathlib import Path
from statistics import mean

import grpc

from tests.bench import drive
from tests.bench.references import BoardgameIo, Floor, Hearts
from tests.bench.workload import batches, serialized
from tests.support.server import Server, turnkeeper
from turnkeeper.service.keys.seal_keys import read_ring
from turnkeeper.v1 import referee_pb2 as pb


class Rig:
    def __init__(self, stack, seed):
        self.stack = stack
        self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.api_key = turnkeeper("api-keys", "new", self.folder / "api-keys", check=True).stdout.strip()
        self.metadata = (("authorization", f"Bearer {self.api_key}"),)
        self.server = stack.enter_context(self.start())
        self.ring = read_ring(self.folder / "turnkeeper/seal-keys")
        self.client = self.server.client(api_key=self.api_key)
        self.channel = grpc.insecure_channel(self.server.address, [("grpc.max_receive_message_length", -1)])
        self.floor, self.bare = Floor(stack, "1", "2", "4", "16", "asyncio"), Floor(stack, "core")
        self.boardgame, self.hearts = BoardgameIo(stack), Hearts(seed)

    def start(self, *arguments):
        return Server(self.folder, "--api-keys", self.folder / "api-keys", *arguments)

    def cost(self, operations, work, *arguments):
        return drive.microseconds(self.server.process.pid, operations, work, *arguments)

    def unary(self, method, requests, items_each=1):
        """The server's CPU for each item of these calls."""
        work = drive.unary, self.channel, drive.SERVICE + method, serialized(requests), self.metadata
        return self.cost(len(requests) * items_each, *work)

    def batch(self, requests, size):
        return self.unary("BatchApply", batches(requests, size), size)

    def streams(self, send, requests):
        def has_step(reply):
            return pb.StreamApplyResponse.FromString(reply).HasField("step")

        work = send, self.server.address, drive.SERVICE + "StreamApply", serialized(requests), self.metadata, has_step
        return self.cost(len(requests), *work)

    def floor_for(self, requests, floor=None):
        """A measurement of an empty handler, on these Apply requests and replies of their mean size."""
        payloads = serialized(requests)
        apply = self.channel.unary_unary(drive.SERVICE + "Apply")
        size = round(mean(len(apply(payload, metadata=self.metadata)) for payload in payloads[:300]))
        return lambda: (floor or self.floor)(payloads, size)
