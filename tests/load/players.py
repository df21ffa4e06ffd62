"""Players who each follow their own feed and answer at random, as browsers do, through whichever host answers."""

import asyncio
import dataclasses
import json
import random
import secrets
import struct
import time
from collections import Counter
from contextlib import asynccontextmanager

import aiohttp

from tests.support.host import SERVICE, CallRefused
from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.host.limits import Limits

# Every player comes from one address.
NO_LIMITS = [
    f"--limit={limit.name}=1000000" for limit in dataclasses.fields(Limits) if not limit.name.endswith("_seconds")
]
_RETRY_SECONDS = 0.2
_ATTEMPTS = 200


class Hosts:
    """A call goes to the host with the caller's `number`, and to the next one whenever it gets no answer."""

    def __init__(self, urls, calls, feeds):
        self.urls, self._calls, self._feeds = urls, calls, feeds
        self.retries = Counter()

    @classmethod
    @asynccontextmanager
    async def at(cls, urls, calls_at_once=64):
        timeout = aiohttp.ClientTimeout(sock_read=120)
        async with (
            aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=calls_at_once), timeout=timeout) as calls,
            aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0), timeout=timeout) as feeds,
        ):
            yield cls(urls, calls, feeds)

    async def call(self, method, number=0, secret="", **fields):
        body = getattr(api, f"{method}Request")(**fields).SerializeToString()
        async for url in self._attempts(method, number):
            try:
                async with self._calls.post(url, data=body, headers=_headers("proto", secret)) as reply:
                    if reply.ok:
                        return getattr(api, f"{method}Response").FromString(await reply.read())
                    _raise_unless_unavailable(await reply.json())
            except aiohttp.ClientError:
                pass
        raise AssertionError(f"no host answered {method}")

    async def watch(self, number, secret, table_id, take):
        """Gives `take` each message, across lost connections, until it returns True."""
        cursor = ""
        async for url in self._attempts("WatchTable", number):
            request = api.WatchTableRequest(table_id=table_id, cursor=cursor).SerializeToString()
            body, headers = struct.pack(">BI", 0, len(request)) + request, _headers("connect+proto", secret)
            try:
                async with self._feeds.post(url, data=body, headers=headers) as reply:
                    while True:
                        flags, size = struct.unpack(">BI", await reply.content.readexactly(5))
                        body = await reply.content.readexactly(size)
                        if flags & 2:
                            _raise_unless_unavailable(json.loads(body)["error"])
                            break
                        message = api.WatchTableResponse.FromString(body)
                        cursor = message.cursor or cursor
                        if take(message):
                            return
            except (aiohttp.ClientError, asyncio.IncompleteReadError):
                pass
        raise AssertionError("no host kept the feed open")

    async def _attempts(self, method, number):
        for attempt in range(_ATTEMPTS):
            if attempt:
                self.retries[method] += 1
            if attempt >= len(self.urls):
                await asyncio.sleep(_RETRY_SECONDS)
            yield f"{self.urls[(number + attempt) % len(self.urls)]}/{SERVICE}/{method}"


class Player:
    """Resigns after `most_moves`, or with `stalls` just stops."""

    def __init__(self, hosts, number, seat, seed, most_moves=None, stalls=False):
        self.hosts, self.number, self.seat = hosts, number, seat
        self.most_moves, self.stalls = most_moves, stalls
        self.token, self.salt = secrets.token_urlsafe(32), secrets.token_hex(8)
        self.acknowledged = []
        self.events = []
        self.restarts = 0
        self.sent_at, self.seen_at = [], []  # Of each of its moves, and of each message that had an update.
        self.table = None
        self.watching = asyncio.Event()
        self._rng = random.Random(f"{seed} {seat}")
        self._decisions = asyncio.Queue()
        self._answered = set()

    async def join(self, created):
        self.table_id = created.table_id
        fields = {"invite": created.invite, "seat": self.seat, "name": self.seat, "salt": self.salt}
        await self.hosts.call("JoinTable", self.number, token=self.token, **fields)

    async def follow(self):
        await self.hosts.watch(self.number, self.token, self.table_id, self._take)
        self._decisions.put_nowait(None)

    async def play(self, think_seconds=0):
        """Returns when the match is over. `follow` must be running."""
        while decision := await self._decisions.get():
            is_done = len(self.acknowledged) == self.most_moves
            if is_done and self.stalls:
                continue
            await asyncio.sleep(think_seconds)
            move = "resign" if is_done else self._rng.choice(decision.moves).id
            fields = {"moves": [move], "decision_id": decision.decision_id, "request_id": secrets.token_hex(8)}
            self.sent_at.append(time.perf_counter())
            try:
                await self.hosts.call("PlayMove", self.number, self.token, table_id=self.table_id, **fields)
                self.acknowledged.append(move)
            except CallRefused as refusal:  # A window or a clock may have run out first.
                if refusal.reason not in ("STALE_DECISION", "MATCH_OVER"):
                    raise

    def _take(self, message):
        self.watching.set()
        self.restarts += message.restart
        if events := [event.text for update in (*message.earlier, message.update) for event in update.events]:
            self.events += events
        if message.HasField("update"):
            self.seen_at.append(time.perf_counter())
        decision = message.update.decision
        if decision.moves and decision.decision_id not in self._answered:
            self._answered.add(decision.decision_id)
            self._decisions.put_nowait(decision)
        if message.HasField("table"):
            self.table = message.table
        return message.table.HasField("outcome")


def _headers(kind, secret):
    return {"content-type": f"application/{kind}"} | ({"authorization": f"Bearer {secret}"} if secret else {})


def _raise_unless_unavailable(error):
    if error["code"] != "unavailable":
        raise CallRefused(error)
