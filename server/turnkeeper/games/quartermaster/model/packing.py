"""The state as bytes, and frames as the flat numbers that those bytes and position files hold."""

from typing import Final, TypeAlias

from librt.strings import BytesWriter, write_i16_le, write_i64_le
from librt.vecs import vec
from mypy_extensions import i64

from turnkeeper.engine.bits import Mask, has, only
from turnkeeper.engine.packing import Reader, byte_of, write_block
from turnkeeper.games.quartermaster.components.countries import ALLIES, AXIS, COUNTRY_COUNT, NO_COUNTRY
from turnkeeper.games.quartermaster.components.numbers import Card, Countries, Country, Space
from turnkeeper.games.quartermaster.model.board import Board
from turnkeeper.games.quartermaster.model.frames import (
    AIR_STEP,
    ANNOUNCEMENT,
    DISCARD_STEP,
    EFFECT,
    FLIGHT,
    HAND_DISCARD,
    PLACEMENT,
    PLAY_STEP,
    REALLOCATION,
    REMOVAL,
    SUPPLY_LOSS,
    TRIGGER,
    WARFARE,
    WINDOW,
    AirStep,
    Announcement,
    DiscardStep,
    EconomicWarfare,
    Effect,
    Flight,
    Frame,
    FrameKind,
    HandDiscard,
    Placement,
    PlayStep,
    Reallocation,
    Removal,
    SupplyLoss,
    Trigger,
    Window,
)
from turnkeeper.games.quartermaster.model.questions import OPENING_DISCARD
from turnkeeper.games.quartermaster.model.standing import GENERAL_RULES, NO_SPACES
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.model.zones import Zones

# Whatever its class, a frame is stored as its kind, card, country and space, and then these six numbers:
# subject, topic, stage, count, flags and marks.
Details: TypeAlias = tuple[int, int, int, int, int, int]

_STOPPED: Final = 1
_SUPPLIED: Final = 2
_GONE: Final = 4
_ALLIES_FIRST: Final = 8
_REBUILDING: Final = 16
FLAG_LIMIT: Final = 32
_HAS_MARKS: Final = 128  # Only in the bytes, which leave out marks that are 0.

_WORD_BITS: Final = 62
_WORD: Final = (1 << _WORD_BITS) - 1
# What everyone knows of the face-down discards is one block, in which these values are kinds and the others slots.
_FIRST_KIND: Final = 64
_KIND_VALUES: Final = 16


def details_of(frame: Frame) -> Details:
    if isinstance(frame, Window):
        return _details_of_window(frame)
    if isinstance(frame, Effect):
        flags, marks = (_REBUILDING, frame.unmoved) if frame.rebuilding else (0, frame.spent_actions)
        return _details(frame.subject, stage=frame.step, count=frame.progress, flags=flags, marks=marks)
    if isinstance(frame, DiscardStep):
        return _details(count=int(frame.has_discarded))
    if isinstance(frame, Trigger):
        return _details(frame.opponent, frame.moment, count=frame.origin, flags=_flag(_SUPPLIED, frame.was_supplied))
    if isinstance(frame, Announcement):
        return _details(frame.subject, flags=_flag(_STOPPED, frame.cancelled))
    if isinstance(frame, HandDiscard):
        return _details(topic=frame.card_kind, stage=int(frame.for_guards), count=frame.remaining)
    if isinstance(frame, Removal):
        return _details(frame.attacker, frame.reason, flags=_flag(_STOPPED, frame.saved))
    if isinstance(frame, EconomicWarfare):
        return _details(
            stage=frame.stage, count=frame.points, flags=_flag(_STOPPED, frame.cancelled), marks=frame.threats
        )
    if isinstance(frame, Reallocation):
        return _details(stage=frame.stage)
    if isinstance(frame, Placement):
        return _details(frame.chooser, frame.verb)
    if isinstance(frame, Flight):
        return _details(frame.victim, frame.verb, count=frame.chooser)
    return _details(marks=frame.pieces if isinstance(frame, SupplyLoss) else 0)


def _details_of_window(window: Window) -> Details:
    trigger = window.trigger
    count = trigger.origin
    if isinstance(window, PlayStep):
        count = int(not window.may_reallocate)
    elif isinstance(window, AirStep):
        count = _flag(1, window.acted) | _flag(2, window.minor_acted)
    flags = _flag(_SUPPLIED, trigger.was_supplied) | _flag(_GONE, window.piece_gone)
    flags |= _flag(_ALLIES_FIRST, window.leader == ALLIES)
    return trigger.opponent, trigger.moment, window.declined, count, flags, window.listeners


def _details(
    subject: Country = NO_COUNTRY, topic: int = 0, stage: int = 0, count: int = 0, flags: int = 0, marks: int = 0
) -> Details:
    return subject, topic, stage, count, flags, marks


def _flag(flag: int, is_set: bool) -> int:
    return flag if is_set else 0


def frame_from(kind: FrameKind, card: Card, country: Country, space: Space, details: Details) -> Frame:
    """The inverse of `details_of`. Numbers for which the kind has no field are ignored."""
    subject, topic, stage, count, flags, marks = details
    if kind in (PLAY_STEP, AIR_STEP):
        start = Trigger(topic, card, country, space, subject)
        if kind == PLAY_STEP:
            return PlayStep(start, marks, may_reallocate=count == 0)
        return AirStep(start, marks, acted=count & 1 != 0, minor_acted=count & 2 != 0)
    if kind in (TRIGGER, WINDOW):
        trigger = Trigger(topic, card, country, space, subject, count, flags & _SUPPLIED != 0)
        leader = ALLIES if flags & _ALLIES_FIRST else AXIS
        return trigger if kind == TRIGGER else Window(trigger, marks, leader, stage, flags & _GONE != 0)
    if kind == EFFECT:
        effect = Effect(card, country, space, subject, stage, count, marks)
        return effect.rebuilding_at(count, space, marks) if flags & _REBUILDING else effect
    if kind == DISCARD_STEP:
        return DiscardStep(country, has_discarded=count != 0)
    if kind == ANNOUNCEMENT:
        return Announcement(card, country, space, subject, cancelled=flags & _STOPPED != 0)
    if kind == HAND_DISCARD:
        return HandDiscard(card, country, count, topic, for_guards=stage == 1)
    if kind == REMOVAL:
        return Removal(topic, card, country, space, subject, saved=flags & _STOPPED != 0)
    if kind == WARFARE:
        return EconomicWarfare(card, country, stage, count, marks, cancelled=flags & _STOPPED != 0)
    if kind == REALLOCATION:
        return Reallocation(card, country, stage)
    if kind == PLACEMENT:
        return Placement(topic, card, country, space, subject)
    if kind == FLIGHT:
        return Flight(topic, card, country, space, subject, count)
    return SupplyLoss(country, marks) if kind == SUPPLY_LOSS else Frame(kind, card, country, space)


def pack_state(out: BytesWriter, state: QuartermasterState) -> None:
    pack_board(out, state.board)
    for zones in state.zones:
        _pack_zones(out, zones)
    pack_turn(out, state)
    out.append(state.asked)
    out.append(OPENING_DISCARD if state.asked == NO_COUNTRY else state.question)  # Not the last one, once it is over.
    pack_frames(out, state.stack)


def unpack_rest(reader: Reader, state: QuartermasterState) -> None:
    """Reads what follows the board and the zones, into a state that was made from those."""
    for index in range(len(state.points)):
        state.points[index] = reader.i16()
    state.round = reader.byte()
    state.active = reader.byte()
    state.step = reader.byte()
    state.no_air_defense = reader.byte() == 1
    state.eastern_front = reader.mask()
    state.asked = reader.byte()
    state.question = reader.byte()
    state.stack = [_unpack_frame(reader) for _ in range(reader.byte())]
    state.update_standing()


def pack_turn(out: BytesWriter, state: QuartermasterState) -> None:
    """Writes the points, and where the match stands."""
    for points in state.points:
        write_i16_le(out, int(points))
    out.append(state.round)
    out.append(state.active)
    out.append(state.step)
    out.append(int(state.no_air_defense))
    write_i64_le(out, state.eastern_front)


def pack_board(out: BytesWriter, board: Board) -> None:
    _pack_by_country(out, board.pieces)
    _pack_by_country(out, board.air)
    _pack_by_country(out, board.protected)
    _pack_by_country(out, board.supplied_this_turn)


def unpack_board(reader: Reader) -> Board:
    return Board(
        _unpack_by_country(reader),
        _unpack_by_country(reader),
        _unpack_by_country(reader),
        _unpack_by_country(reader),
        GENERAL_RULES,
    )


def _pack_by_country(out: BytesWriter, by_country: vec[i64]) -> None:
    """Most sets are empty, so a byte says which ones follow."""
    present: Countries = 0
    for country in range(COUNTRY_COUNT):
        if by_country[country]:
            present |= only(country)
    out.append(present)
    for spaces in by_country:
        if spaces:
            write_i64_le(out, spaces)


def _unpack_by_country(reader: Reader) -> vec[i64]:
    by_country = NO_SPACES[:]
    present = reader.byte()
    for country in range(COUNTRY_COUNT):
        if has(present, country):
            by_country[country] = reader.mask()
    return by_country


def _pack_zones(out: BytesWriter, zones: Zones) -> None:
    write_block(out, zones.deck)
    write_block(out, zones.hand)
    write_block(out, zones.face_down)
    write_block(out, zones.pile_up)
    write_block(out, zones.pile_down)
    pack_set(out, zones.statuses)
    pack_set(out, zones.used)
    out.append(zones.known_top)
    out.append(zones.known_bottom)
    out.append(zones.shown_top)
    write_block(out, zones.shown)
    out.append(len(zones.known_discards) + len(zones.discarded_kinds))
    for slot in zones.known_discards:
        out.append(slot if slot < _FIRST_KIND else slot + _KIND_VALUES)
    for kind in zones.discarded_kinds:
        out.append(_FIRST_KIND + kind)


def unpack_zones(reader: Reader) -> Zones:
    zones = Zones(
        deck=reader.block(),
        hand=reader.block(),
        face_down=reader.block(),
        pile_up=reader.block(),
        pile_down=reader.block(),
        statuses=_unpack_set(reader),
        used=_unpack_set(reader),
        known_top=reader.byte(),
        known_bottom=reader.byte(),
        shown_top=reader.byte(),
        shown=reader.block(),
    )
    for _ in range(reader.byte()):
        value = reader.byte()
        if _FIRST_KIND <= value < _FIRST_KIND + _KIND_VALUES:
            zones.discarded_kinds += byte_of(value - _FIRST_KIND)
        else:
            zones.known_discards += byte_of(value if value < _FIRST_KIND else value - _KIND_VALUES)
    return zones


def pack_frames(out: BytesWriter, frames: list[Frame]) -> None:
    out.append(len(frames))
    for frame in frames:
        subject, topic, stage, count, flags, marks = details_of(frame)
        out.append(frame.kind)
        write_i16_le(out, frame.card)
        out.append(frame.country << 4 | subject)
        out.append(frame.space)
        out.append(topic)
        out.append(stage)
        out.append(count)
        out.append(flags | _flag(_HAS_MARKS, marks != 0))
        if marks:
            pack_set(out, marks)


def _unpack_frame(reader: Reader) -> Frame:
    kind, card, countries, space = reader.byte(), reader.i16(), reader.byte(), reader.byte()
    topic, stage, count, flags = reader.byte(), reader.byte(), reader.byte(), reader.byte()
    marks = _unpack_set(reader) if flags & _HAS_MARKS else 0
    return frame_from(kind, card, countries >> 4, space, (countries & 15, topic, stage, count, flags, marks))


def pack_set(out: BytesWriter, members: Mask) -> None:
    """Writes a set of any width in words, lowest first. A word that has another after it is complemented."""
    while members > _WORD:
        write_i64_le(out, ~(members & _WORD))
        members >>= _WORD_BITS
    write_i64_le(out, members)


def _unpack_set(reader: Reader) -> Mask:
    word = reader.mask()
    return word if word >= 0 else ~word | _unpack_set(reader) << _WORD_BITS
