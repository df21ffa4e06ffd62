"""The match at the terminal: its latest moment, and the earlier ones that `undo` can go back to."""

from pathlib import Path

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import BadFile, Client, load
from turnkeeper_client.host.match import BY_PLAYER, Match

# These are sent without a seat.
HOST_ENDINGS = ("abort", "draw")


class CurrentMatch:
    """A match that began at a position has no record, and is saved as a position."""

    def __init__(self, match: Match, language: str) -> None:
        match.language = language
        self.client, self.setup, self.tags = match.referee, match.setup, match.start.record.tags
        self.has_record = match.start.position is None
        self.is_confirmed = True  # Unless it was read from a finished record that has no digest.
        self._match = match
        self._undo_points: list[Match] = []

    @property
    def step(self) -> pb.Step:
        return self._match.step

    def update(self, viewer: str) -> pb.Update:
        return self._match.update(viewer)

    def play(self, seat: str, moves: list[str], by: str = BY_PLAYER) -> None:
        """Plays all of the moves, or raises Refused."""
        before = self._match
        self._match = before.played(pb.Action(seat="" if moves[0] in HOST_ENDINGS else seat, moves=moves, by=by))
        self._match.forget_earlier()
        if not self.step.undo_is_fair:
            self._undo_points.clear()
        elif by == BY_PLAYER:
            self._undo_points.append(before)

    def undo(self) -> bool:
        """Goes back to before a person's latest move, if that is fair."""
        if not self._undo_points:
            return False
        self._match = self._undo_points.pop()
        return True

    def suggest(self, seat: str, bot: str) -> pb.SuggestMoveResponse:
        return self._match.suggest(seat, bot, language=self._match.language)

    def to_save(self) -> pb.MatchRecord | pb.Position:
        if not self.has_record:
            return self.client.export_position(self.step.state)
        record = self._match.record()
        if not self.is_confirmed:
            record.ClearField("digest")
        return record


def deal(client: Client, setup: pb.Setup, seed: str, language: str) -> CurrentMatch:
    return CurrentMatch(Match.deal(client, setup, seed), language)


def resume(client: Client, file: Path, language: str, at: int | None = None) -> CurrentMatch:
    """Replays a record, or its first `at` actions, so that it needs no particular server or key. Raises BadFile."""
    record = load(file, pb.MatchRecord)
    if at is not None and at > len(record.actions):
        raise BadFile(f"{file} has only {len(record.actions)} actions")
    if at is not None and at < len(record.actions):
        del record.actions[at:]
        record.ClearField("digest")
    verdict = client.verify_match(record)
    if not verdict.valid:
        raise BadFile(f"{file} is not valid after {verdict.legal_actions} actions: {verdict.error.message}")
    current = CurrentMatch(Match.from_record(client, record), language)
    current.is_confirmed = verdict.confirmed or not verdict.HasField("outcome")
    return current


def set_up(client: Client, position: pb.Position, language: str) -> CurrentMatch:
    return CurrentMatch(Match.from_position(client, position), language)
