"""Plays one match: asks each side for its moves, runs the clocks, and stores every step."""

import threading
import time
from dataclasses import dataclass

import grpc

from turnkeeper.v1 import player_pb2
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1.player_pb2_grpc import PlayerServiceStub
from turnkeeper_client.client import Client
from turnkeeper_client.errors import Refused
from turnkeeper_client.requests import action, deciding
from turnkeeper_client.tournament.pairing import Fixture
from turnkeeper_client.tournament.plan import Entrant, Plan, derived_seed
from turnkeeper_client.tournament.store import Side, Store, Table

# A bot that restarts is found again at once.
_BOT_CHANNEL = [("grpc.initial_reconnect_backoff_ms", 100), ("grpc.max_reconnect_backoff_ms", 1000)]


@dataclass(frozen=True)
class _Answer:
    move: str = ""
    fault: str = ""


class Host:
    def __init__(self, plan: Plan, store: Store, client: Client) -> None:
        self._plan = plan
        self._store = store
        self._client = client
        addresses = {address for entrant in plan.entrants for address in entrant.addresses}
        self._channels = {address: grpc.insecure_channel(address, _BOT_CHANNEL) for address in addresses}
        self.stopping = threading.Event()

    def close(self) -> None:
        for channel in self._channels.values():
            channel.close()

    def play(self, fixture: Fixture) -> None:
        """Plays the match on from wherever it is stored, to its end or until `stopping` is set."""
        entrants = [self._plan.entrants[index] for index in fixture.sides]
        seats = [seat.id for seat in self._open(fixture, entrants).record.setup.seats]
        audience = pb.Audience(viewers=seats, moves_only=all(entrant.bot for entrant in entrants))
        while (table := self._open(fixture, entrants)).outcome is None and not self.stopping.is_set():
            step: pb.Step | None = self._observe(table, audience)
            while step is not None and table.outcome is None and not self.stopping.is_set():
                step = self._take_turn(table, step, entrants, audience)

    def _open(self, fixture: Fixture, entrants: list[Entrant]) -> Table:
        while (table := self._store.table(fixture.id)) is None:
            created = self._client.create_match(self._plan.setup(), self._plan.deal_seed(fixture.deal_id))
            table = Table(fixture.id, created.record, 0, created.step.state)
            _keep_events(table, created.step, entrants)
            self._store.begin(table)
        return table

    def _observe(self, table: Table, audience: pb.Audience) -> pb.Step:
        """A server with other keys than the last one's refuses the state, but can deal the match again."""
        try:
            return self._client.observe(table.state, audience)
        except Refused as refusal:
            if refusal.reason not in ("UNKNOWN_KEY", "BAD_STATE"):
                raise
        step = self._client.create_match(table.record.setup, table.record.seed, audience=audience).step
        for played in self._store.actions(table):
            step = self._client.apply(step.state, played, audience)
        table.state = step.state
        return step

    def _take_turn(self, table: Table, step: pb.Step, entrants: list[Entrant], audience: pb.Audience) -> pb.Step | None:
        """The next step, or None if another runner stored a move first or this one is stopping."""
        update = deciding(step)
        seat = list(audience.viewers).index(update.viewer)
        entrant, side = entrants[seat], table.sides[seat]
        # Counted by the seat's own decisions, so that it carries nothing hidden.
        seed = derived_seed(table.record.seed, update.decision.decision_id)
        if entrant.bot:
            answer = self._ask_built_in(entrant, table.state, update, seed)
        else:
            answer = self._ask_outside(entrant.addresses[seat], table, side, update, seed)
        if answer.fault:
            if self.stopping.is_set():  # The same Ctrl-C may have stopped the bot.
                return None
            side.faults += 1
        played = action(update.viewer, answer.move or self._penalty(side, answer.fault, update.decision))
        step = self._client.apply(table.state, played, audience)
        side.unseen = b""
        _keep_events(table, step, entrants)
        table.state, table.outcome = step.state, step.outcome if step.HasField("outcome") else None
        return step if self._store.advance(table, played, answer.fault) else None

    def _penalty(self, side: Side, fault: str, decision: pb.Decision) -> str:
        if side.seconds >= self._plan.match_seconds:
            return "timeout"
        if side.faults > self._plan.faults:
            return "timeout" if fault == "slow" else "resign"
        return decision.default_move

    def _ask_built_in(self, entrant: Entrant, state: bytes, update: pb.Update, seed: str) -> _Answer:
        """Their budget is iterations, not time, so that a busy machine cannot change a result."""
        if len(update.decision.moves) == 1:
            return _Answer(update.decision.default_move)
        while True:
            try:
                advice = self._client.suggest_move(
                    state, update.viewer, entrant.bot, seed=seed, iterations=entrant.iterations
                )
                return _Answer(advice.move)
            except Refused as refusal:
                if refusal.reason != "OVERLOADED" or self.stopping.wait(0.1):
                    raise

    def _ask_outside(self, address: str, table: Table, side: Side, update: pb.Update, seed: str) -> _Answer:
        clock = max(self._plan.match_seconds - side.seconds, 0.0)
        allowed = min(self._plan.move_seconds, clock)
        request = player_pb2.ChooseMoveRequest(
            match_id=table.id,
            update=update,
            sample=self._client.sample_positions(table.state, update.viewer, seed=seed)[0],
            milliseconds=int(1000 * allowed),
            clock_milliseconds=int(1000 * clock),
        )
        request.update.ClearField("events")
        request.update.MergeFromString(side.unseen)
        player = PlayerServiceStub(self._channels[address])  # type: ignore[no-untyped-call]
        started = time.monotonic()
        try:
            move = player.ChooseMove(request, timeout=allowed, wait_for_ready=True).move
        except grpc.RpcError as error:
            slow = error.code() == grpc.StatusCode.DEADLINE_EXCEEDED
            side.seconds += allowed if slow else time.monotonic() - started
            return _Answer(fault="slow" if slow else "failed")
        side.seconds += time.monotonic() - started
        # Only a listed move or a resignation goes on: the server would take `abort` from anyone.
        if move == "resign" or any(move == legal.id for legal in update.decision.moves):
            return _Answer(move)
        return _Answer(fault="illegal")


def _keep_events(table: Table, step: pb.Step, entrants: list[Entrant]) -> None:
    for entrant, side, update in zip(entrants, table.sides, step.updates, strict=False):
        if not entrant.bot:
            side.unseen += pb.Update(events=update.events).SerializeToString()
