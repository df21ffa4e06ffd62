"""A host with no network and no threads, on a clock that moves only when a test says so."""

import secrets
from collections import deque
from concurrent.futures import Executor
from math import inf

import pytest

from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client import Refused, setup
from turnkeeper_client.host.limits import Limits
from turnkeeper_client.host.live.parts import Parts
from turnkeeper_client.host.service import Caller, TableService

DUEL, AGORA = setup("duel"), setup("duel", "agora")
TOTAL_WAR = setup("quartermaster", "total_war")
DAY = 24 * 60 * 60


class _Later(Executor):
    def __init__(self):
        self.jobs = deque()

    def submit(self, job, *arguments):
        self.jobs.append((job, arguments))


class Simulation:
    """Several can share a store, as hosts do. Bots think in no time."""

    def __init__(self, referee, store, now=1_800_000_000.0, **limits):
        self.now, self.referee, self.store = now, referee, store
        self.faults = []
        self._later = _Later()
        parts = Parts(referee, store, self._later, self._later, self.faults.append, Limits(**limits), lambda: self.now)
        self.service = TableService(parts)

    def call(self, method, secret="", address="here", settle=True, **fields):
        request = getattr(api, method.title().replace("_", "") + "Request")(**fields)
        response = getattr(self.service, method)(request, Caller(address, secret))
        if settle:
            self.settle()
        return response

    def settle(self):
        while self._later.jobs:
            self.work(1)
        assert not self.faults

    def work(self, count):
        """Runs so many of the jobs that wait for a thread, and says how many are left."""
        for _ in range(count):
            job, arguments = self._later.jobs.popleft()
            job(*arguments)
        return len(self._later.jobs)

    def wait(self, seconds):
        """Stops at every timer on the way."""
        end = self.now + seconds
        while True:
            self.service.tables.tick()
            self.settle()
            stop = min(self.next_timer(), end)
            if self.now >= end and self.service.parts.agenda.soonest() > end:
                return
            self.now = max(self.now, stop)

    def next_timer(self):
        stored = [due for due in self.store.due_between(self.now, 1e18).values() if due > self.now]
        return min(self.service.parts.agenda.soonest(), *stored, inf)

    def table(self, game=DUEL, shared=False, **options):
        """Seats a person wherever there is no bot: each at a device of their own, or all at one. Gives them by seat."""
        created = self.call("create_table", setup=game, **options)
        token = secrets.token_urlsafe(32)
        people = {
            seat: self.join(created.invite, seat, token=token if shared else "")
            for seat in self.call("get_invitation", invite=created.invite).seats
        }
        return people | {"spectator": Person(self, created.table_id, "", "spectator")}

    def join(self, invite, seat="", **fields):
        joined = self.call("join_table", invite=invite, seat=seat, **{"name": seat.title()} | fields)
        return Person(self, joined.table_id, joined.token, seat)


class Person:
    def __init__(self, host, table_id, token, seat):
        self.host, self.table_id, self.token, self.seat = host, table_id, token, seat

    def at(self, host):
        return Person(host, self.table_id, self.token, self.seat)

    def call(self, method, **fields):
        return self.host.call(method, self.token, table_id=self.table_id, **fields)

    def act(self, method, **fields):
        return self.call(method, seat=self.seat, **fields)

    @property
    def update(self):
        return self.call("get_table", viewer=self.seat).update

    @property
    def table(self):
        return self.call("get_table").table

    @property
    def own(self):
        return next(seat for seat in self.table.own_seats if seat.id == self.seat)

    @property
    def moves(self):
        return [move.id for move in self.update.decision.moves]

    @property
    def record(self):
        return self.call("get_record").record

    def play(self, *moves, **fields):
        """By default the first move on offer."""
        self.act("play_move", moves=moves or self.moves[:1], **fields)

    def watch(self, **fields):
        """A list that fills with the feed's messages."""
        messages = []
        request = api.WatchTableRequest(table_id=self.table_id, viewer=self.seat, **fields)
        self.stop_watching = self.host.service.watch_table(request, Caller("here", self.token), messages.append)
        return messages


def to_move(people):
    return next((person for person in people.values() if person.moves), None)


def events_of(messages):
    """What a page would have in its log."""
    log = []
    for message in messages:
        log = [] if message.restart else log
        log += [event.text for update in (*message.earlier, message.update) for event in update.events]
    return log


def refused(reason):
    return pytest.raises(Refused, match=f"^{reason}: ")
