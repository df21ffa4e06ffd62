"""Writes a Step and its updates: the part of every reply that is the same in all games."""

from binascii import hexlify
from typing import Final, final

from librt.strings import BytesWriter
from mypy_extensions import mypyc_attr

from turnkeeper.api.audience import Audience
from turnkeeper.api.codecs import codec_of
from turnkeeper.api.endings import forfeit_event, outcome_bytes
from turnkeeper.api.wire.fields import Field, close
from turnkeeper.engine.bits import has
from turnkeeper.engine.events import SPECTATOR, Viewer
from turnkeeper.engine.game import SeatIndex, Seats
from turnkeeper.engine.setups import viewer_id
from turnkeeper.games.registry import GAME_IDS
from turnkeeper.matches.match import Match
from turnkeeper.v1 import referee_pb2 as pb

_STEP_STATE: Final = Field(pb.Step, "state")
_STEP_NUMBER: Final = Field(pb.Step, "number")
_STEP_WAITING_FOR: Final = Field(pb.Step, "waiting_for")
_STEP_UPDATES: Final = Field(pb.Step, "updates")
_STEP_OUTCOME: Final = Field(pb.Step, "outcome")
_STEP_UNDO_IS_FAIR: Final = Field(pb.Step, "undo_is_fair")
_UPDATE_VIEWER: Final = Field(pb.Update, "viewer")
_UPDATE_VIEW: Final = Field(pb.Update, "view")
_UPDATE_DECISION: Final = Field(pb.Update, "decision")
_UPDATE_EVENTS: Final = Field(pb.Update, "events")
_UPDATE_SEQUENCE: Final = Field(pb.Update, "sequence")
_UPDATE_WAITING_FOR: Final = Field(pb.Update, "waiting_for")
_UPDATE_OUTCOME: Final = Field(pb.Update, "outcome")
_UPDATE_UNCHANGED: Final = Field(pb.Update, "unchanged")
_VIEW_GAMES: Final = {game_id: Field(pb.View, game_id) for game_id in GAME_IDS}
_VIEW_COMMITMENT: Final = Field(pb.View, "seed_commitment")
_VIEW_SALTS: Final = Field(pb.View, "salts")
_VIEW_PRACTICE: Final = Field(pb.View, "practice")
_DECISION_ID: Final = Field(pb.Decision, "decision_id")
_DECISION_MOVES: Final = Field(pb.Decision, "moves")
_DECISION_DEFAULT: Final = Field(pb.Decision, "default_move")
_DECISION_KIND: Final = Field(pb.Decision, "kind")
_MOVE_ID: Final = Field(pb.Move, "id")
_MOVE_NUMBER: Final = Field(pb.Move, "number")


def write_step(out: BytesWriter, field: Field, match: Match, sealed: bytes, audience: Audience) -> None:
    """Writes the match as it stands, with what its latest action did, as one field of a response."""
    start = field.open(out)
    _StepWriter(out, match, audience).write(sealed)
    close(out, start)


def step_message(match: Match, audience: Audience) -> pb.Step:
    """The same as a message, with no state."""
    out = BytesWriter()
    _StepWriter(out, match, audience).write(b"")
    return pb.Step.FromString(out.getvalue())


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class _StepWriter:
    def __init__(self, out: BytesWriter, match: Match, audience: Audience) -> None:
        self.out: Final = out
        self.match: Final = match
        self.audience: Final = audience
        self.codec: Final = codec_of(match.setup.game)
        outcome = match.outcome()
        self.outcome: Final = b"" if outcome is None else outcome_bytes(match, outcome)
        self.public_view = b""

    def write(self, sealed: bytes) -> None:
        out, match = self.out, self.match
        if sealed:
            _STEP_STATE.data(out, sealed)
        _STEP_NUMBER.number(out, match.number())
        self._write_seats(_STEP_WAITING_FOR, match.deciders())
        for viewer in self.audience.viewers:
            self._write_update(viewer)
        if self.outcome:
            _STEP_OUTCOME.data(out, self.outcome)
        _STEP_UNDO_IS_FAIR.flag(out, match.undo_is_fair)

    def _write_seats(self, field: Field, seats: Seats) -> None:
        for index, seat in enumerate(self.match.setup.seats):
            if has(seats, index):
                field.text(self.out, seat.id)

    def _write_update(self, viewer: Viewer) -> None:
        out, match = self.out, self.match
        start = _STEP_UPDATES.open(out)
        _UPDATE_VIEWER.text(out, viewer_id(match.setup, viewer))
        if not self.audience.moves_only:
            if not self.audience.events_only:
                self._write_view(viewer)
            self._write_events(viewer)
        deciders = match.deciders_seen_by(viewer)
        if has(deciders, viewer) and not self.audience.events_only:
            self._write_decision(viewer)
        _UPDATE_SEQUENCE.number(out, match.sequence(viewer))
        self._write_seats(_UPDATE_WAITING_FOR, deciders)
        if self.outcome:
            _UPDATE_OUTCOME.data(out, self.outcome)
        _UPDATE_UNCHANGED.flag(out, has(match.unaware, viewer))
        close(out, start)

    def _write_view(self, viewer: Viewer) -> None:
        out, match, language = self.out, self.match, self.audience.language
        view = _UPDATE_VIEW.open(out)
        table = _VIEW_GAMES[match.setup.game.id].open(out)
        if len(self.audience.viewers) == 1:
            self.codec.write_public_view(out, match.state, language)
        else:
            out.write(self._shared_public_view())
        if viewer != SPECTATOR:
            self.codec.write_private_view(out, match.state, viewer, language)
        close(out, table)
        if match.deal.commitment:
            _VIEW_COMMITMENT.data(out, hexlify(match.deal.commitment))
        for salt in match.deal.salts:
            _VIEW_SALTS.data(out, salt)
        _VIEW_PRACTICE.flag(out, match.deal.practice)
        close(out, view)

    def _shared_public_view(self) -> bytes:
        if not self.public_view:
            out = BytesWriter()
            self.codec.write_public_view(out, self.match.state, self.audience.language)
            self.public_view = out.getvalue()
        return self.public_view

    def _write_events(self, viewer: Viewer) -> None:
        match, language = self.match, self.audience.language
        for event in match.events:
            self.codec.write_event(self.out, match.setup, event, has(event.witnesses, viewer), language)
        if match.just_forfeited and match.forfeit is not None:
            _UPDATE_EVENTS.data(self.out, forfeit_event(match.setup, match.forfeit, language).SerializeToString())

    def _write_decision(self, seat: SeatIndex) -> None:
        out, state = self.out, self.match.state
        start = _UPDATE_DECISION.open(out)
        _DECISION_ID.text(out, self.match.decision_id(seat))
        moves = state.moves(seat)
        if self.audience.moves_only:
            for move in moves:
                entry = _DECISION_MOVES.open(out)
                _MOVE_ID.text(out, state.move_id(move))
                _MOVE_NUMBER.number(out, move)
                close(out, entry)
        else:
            self.codec.write_decision(out, state, seat, moves, self.audience.language)
        _DECISION_DEFAULT.text(out, state.move_id(state.default_move(seat)))
        _DECISION_KIND.text(out, state.decision_kind(seat))
        close(out, start)
