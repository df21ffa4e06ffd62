"""How a library match came to be. The quick path only notes its moves; all else is had by playing them again here."""

from __future__ import annotations

import os
from typing import TypeVar

from google.protobuf.message import Message
from librt.strings import BytesWriter

from turnkeeper.api.audience import read_audience
from turnkeeper.api.codecs import codec_of
from turnkeeper.api.endings import forfeit_event
from turnkeeper.api.positions import export_position, import_position
from turnkeeper.api.records import begin_record, check_digest, deal_again, replay_action, revision_note
from turnkeeper.api.steps import step_message
from turnkeeper.engine.bits import has
from turnkeeper.engine.errors import BadRequest, Refusal
from turnkeeper.engine.events import Event
from turnkeeper.engine.game import Setup
from turnkeeper.engine.languages import read_language
from turnkeeper.engine.setups import find_viewer
from turnkeeper.library.core import Trail, moves_between
from turnkeeper.library.origin import Origin
from turnkeeper.matches.match import Match
from turnkeeper.matches.packing import unpack
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client import files

MessageType = TypeVar("MessageType", bound=Message)
FilePath = str | os.PathLike[str]


class History:
    """A refereed twin of a library match, with its actions and their events. It catches up when it is needed."""

    def __init__(self, origin: Origin) -> None:
        self._trail: Trail = None
        self._record: pb.MatchRecord | None = None
        earlier = origin.record
        if earlier is None:
            self.match = unpack(origin.packed)
            self._events: list[list[Event]] = [list(origin.events)]
            return
        self._record = pb.MatchRecord()
        self._record.CopyFrom(earlier)
        self.match = deal_again(earlier)
        self._events = [self.match.events]
        for index, action in enumerate(earlier.actions):
            try:
                replay_action(self.match, action)
            except Refusal as refusal:
                raise type(refusal)(f"action {index} of the record: {refusal}{revision_note(earlier)}") from None
            self._events.append(self.match.events)

    def catch_up(self, trail: Trail) -> None:
        for seat, move in moves_between(self._trail, trail):
            seat_id = self.match.setup.seats[seat].id
            move_id = move if isinstance(move, str) else self.match.state.move_id(move)
            self.match.act(seat_id, [move_id])
            self._events.append(self.match.events)
            if self._record is not None:
                self._record.actions.add(seat=seat_id, moves=[move_id])
        self._trail = trail

    def record(self) -> pb.MatchRecord:
        if self._record is None:
            raise BadRequest("a match that began at a position or as a sample has no record; save its position()")
        record = pb.MatchRecord()
        record.CopyFrom(self._record)
        record.digest = self.match.digest() if self.match.outcome() else ""
        return record

    def position(self) -> pb.Position:
        return export_position(self.match)

    def update(self, viewer: str, language: str) -> pb.Update:
        audience = read_audience(self.match.setup, pb.Audience(viewers=[viewer], language=language))
        return step_message(self.match, audience).updates[0]

    def events(self, viewer_id: str, since: int, language_tag: str) -> list[pb.Event]:
        setup, forfeit = self.match.setup, self.match.forfeit
        viewer, language, codec = find_viewer(setup, viewer_id), read_language(language_tag), codec_of(setup.game)
        out, steps = BytesWriter(), self._events[since:]
        for events in steps:
            for event in events:
                codec.write_event(out, setup, event, has(event.witnesses, viewer), language)
        told = list(pb.Update.FromString(out.getvalue()).events)
        return [*told, forfeit_event(setup, forfeit, language)] if steps and forfeit else told


def history_from(setup: Setup, origin: Origin) -> History:
    """A deal is taken as a record that has no actions yet."""
    if origin.record is None and not origin.packed:
        origin = origin._replace(record=begin_record(setup, origin.seed, list(origin.salts)))
    return History(origin)


def read_record(source: pb.MatchRecord | FilePath, at: int | None) -> tuple[Origin, History]:
    record = _read(source, pb.MatchRecord)
    count = len(record.actions)
    if at is not None and not 0 <= at <= count:
        raise BadRequest(f"at is {at}, but the record has {count} actions; give 0 to {count}")
    if at is not None and at < count:
        del record.actions[at:]
        record.digest = ""
    origin = Origin(record.seed, record=record)
    history = History(origin)
    check_digest(record.digest, history.record().digest)
    return origin, history


def read_position(source: pb.Position | FilePath) -> Match:
    return import_position(_read(source, pb.Position))


def _read(source: MessageType | FilePath, message_type: type[MessageType]) -> MessageType:
    """A message of the caller's is copied, so that neither side's later changes reach the other."""
    if isinstance(source, message_type):
        return message_type.FromString(source.SerializeToString())
    if not isinstance(source, str | os.PathLike):
        raise BadRequest(f"expected a {message_type.__name__} or a file's path, and got {type(source).__name__}")
    try:
        return files.load(source, message_type)
    except files.BadFile as error:
        raise BadRequest(str(error)) from None
