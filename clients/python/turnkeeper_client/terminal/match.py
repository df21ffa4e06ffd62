"""One match as the terminal keeps it: the current step, and all that is needed to go on another day."""

from pathlib import Path

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import BadFile, Client, load
from turnkeeper_client.replay import NO_VIEWS, state_after

# These are sent without a seat.
HOST_ENDINGS = ("abort", "draw")


class Match:
    """A match that began at a position has no `record`, and is saved as a position."""

    def __init__(
        self, client: Client, setup: pb.Setup, state: bytes, record: pb.MatchRecord | None, language: str
    ) -> None:
        self.client = client
        self.setup = setup
        self.record = record
        self._audience = pb.Audience(language=language)
        self.step = client.observe(state, self._audience)
        self._undo_points: list[tuple[pb.Step, int]] = []  # Each with the length of the record then.

    def update(self, viewer: str) -> pb.Update:
        return next(update for update in self.step.updates if update.viewer == viewer)

    def play(self, seat: str, moves: list[str], by: str = "") -> None:
        """Plays all of the moves, or raises Refused. `by` is what made them, unless a person did."""
        played = pb.Action(seat="" if moves[0] in HOST_ENDINGS else seat, moves=moves, by=by)
        before, self.step = self.step, self.client.apply(self.step.state, played, self._audience)
        if not self.step.undo_is_fair:
            self._undo_points.clear()
        elif not by:
            self._undo_points.append((before, len(self.record.actions) if self.record else 0))
        if self.record is not None:
            self.record.actions.append(played)
            self.record.digest = self.step.outcome.digest

    def undo(self) -> bool:
        """Goes back to before a person's latest move, if that is fair."""
        if not self._undo_points:
            return False
        self.step, actions = self._undo_points.pop()
        if self.record is not None:
            del self.record.actions[actions:]
        return True

    def suggest(self, seat: str, bot: str) -> pb.SuggestMoveResponse:
        seed = f"{self.record.seed} {self.step.number}" if self.record else ""
        return self.client.suggest_move(self.step.state, seat, bot, seed=seed)

    def to_save(self) -> pb.MatchRecord | pb.Position:
        return self.client.export_position(self.step.state) if self.record is None else self.record


def deal(client: Client, setup: pb.Setup, seed: str, language: str) -> Match:
    created = client.create_match(setup, seed, audience=NO_VIEWS)
    return Match(client, created.record.setup, created.step.state, created.record, language)


def resume(client: Client, file: Path, language: str) -> Match:
    """Replays a record, so that it needs no particular server or key. Raises BadFile."""
    record = load(file, pb.MatchRecord)
    verdict = client.verify_match(record)
    if not verdict.valid:
        raise BadFile(f"{file} is not valid after {verdict.legal_actions} actions: {verdict.error.message}")
    return _at(client, state_after(client, record), record, language)


def set_up(client: Client, position: pb.Position, language: str) -> Match:
    return _at(client, client.import_position(position, NO_VIEWS).state, None, language)


def _at(client: Client, state: bytes, record: pb.MatchRecord | None, language: str) -> Match:
    """A file may leave the seats out, so the setup is the one that the server spells out."""
    return Match(client, client.export_position(state).setup, state, record, language)
