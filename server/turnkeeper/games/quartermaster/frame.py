"""Frames: the half-finished business on the stack, as plain numbers. No frame holds anything secret."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.strings import BytesWriter, write_i16_le, write_i64_le
from mypy_extensions import mypyc_attr

from turnkeeper.engine.packing import Reader
from turnkeeper.games.quartermaster.card_ids import NO_CARD
from turnkeeper.games.quartermaster.countries import NO_COUNTRY
from turnkeeper.games.quartermaster.spaces import NOWHERE

if TYPE_CHECKING:
    from turnkeeper.games.quartermaster.state import State

# The kinds of frame. `card` is always the cause. Each kind's handler says what the other fields mean.
# The first six are in the order of the triggers that start their steps.
PLAY_STEP: Final = 0
AIR_STEP: Final = 1
SUPPLY_STEP: Final = 2
VICTORY_STEP: Final = 3
DISCARD_STEP: Final = 4
DRAW_STEP: Final = 5
REALLOCATION: Final = 6
TRIGGER: Final = 7
WINDOW: Final = 8
ANNOUNCEMENT: Final = 9
EFFECT: Final = 10
WARFARE: Final = 11
HAND_DISCARD: Final = 12
PLACEMENT: Final = 13
REMOVAL: Final = 14
SUPPLY_LOSS: Final = 15
FLIGHT: Final = 16
STRANDING: Final = 17
AIR_ATTACK_CHANCE: Final = 18
FRAME_IDS: Final = """
    play_step air_step supply_step victory_step discard_step draw_step reallocation trigger window announcement effect
    warfare hand_discard placement removal supply_loss flight stranding air_attack
""".split()

# The triggers (Q10.13), each with the meaning of its window's fields. The first seven are also `State.step`.
START_OF_TURN: Final = 0  # country: the active one, here and in the next seven
START_OF_PLAY: Final = 1
START_OF_AIR: Final = 2
START_OF_SUPPLY: Final = 3
START_OF_VICTORY: Final = 4
START_OF_DISCARD: Final = 5
START_OF_DRAW: Final = 6
DURING_VICTORY: Final = 7
ON_PLAY: Final = 8  # card, and country: its owner, here and in the next three
AFTER_WARFARE: Final = 9
ON_ANNOUNCEMENT: Final = 10
AFTER_USE: Final = 11
AFTER_BUILD: Final = 12  # country and space: the piece, here and in the next four
AFTER_RECRUIT: Final = 13
ON_DEFENCE: Final = 14  # subject: the attacker
BEFORE_REMOVAL: Final = 15
AFTER_REMOVAL: Final = 16
AFTER_BATTLE: Final = 17  # country: the attacker, space, subject: the victim
AFTER_FLIGHT: Final = 18  # country and space: the Air Force deployed or marshalled
AFTER_AIR_SUPERIORITY: Final = 19  # country: who gained it, space, subject: the victim, count: the space it flew from
TRIGGER_COUNT: Final = 20
TRIGGER_IDS: Final = """
    start_of_turn start_of_play_step start_of_air_step start_of_supply_step start_of_victory_step start_of_discard_step
    start_of_draw_step during_victory_step played after_economic_warfare announced used built recruited defence
    about_to_be_removed removed battled deployed_or_marshalled air_superiority_gained
""".split()

# Flags.
STOPPED: Final = 1  # A use or Economic Warfare is cancelled; a piece is saved from this battle.
SUPPLIED: Final = 2  # The trigger's piece was supplied.
GONE: Final = 4  # The piece just placed has left the board.
ALLIES_FIRST: Final = 8  # The Allies have the next opportunity after the window opens or somebody reacts.
TRACKING: Final = 16  # `marks` are pieces of `country`, and each loses its mark when it leaves the board.
FLAG_LIMIT: Final = 32
_HAS_MARKS: Final = 128

_KEEP: Final = -1


@final
@mypyc_attr(acyclic=True)
class Frame:
    """An immutable record. All fields fit a byte except `card` and the mask `marks`."""

    def __init__(
        self,
        kind: int,
        card: int = NO_CARD,
        country: int = NO_COUNTRY,
        space: int = NOWHERE,
        subject: int = NO_COUNTRY,
        topic: int = 0,
        stage: int = 0,
        count: int = 0,
        flags: int = 0,
        marks: int = 0,
    ) -> None:
        self.kind: Final = kind
        self.card: Final = card
        self.country: Final = country
        self.space: Final = space
        self.subject: Final = subject
        self.topic: Final = topic
        self.stage: Final = stage
        self.count: Final = count
        self.flags: Final = flags
        self.marks: Final = marks

    def but(
        self,
        kind: int = _KEEP,
        space: int = _KEEP,
        subject: int = _KEEP,
        stage: int = _KEEP,
        count: int = _KEEP,
        flags: int = _KEEP,
        marks: int = _KEEP,
    ) -> Frame:
        """A copy with the given fields changed."""
        return Frame(
            self.kind if kind == _KEEP else kind,
            self.card,
            self.country,
            self.space if space == _KEEP else space,
            self.subject if subject == _KEEP else subject,
            self.topic,
            self.stage if stage == _KEEP else stage,
            self.count if count == _KEEP else count,
            self.flags if flags == _KEEP else flags,
            self.marks if marks == _KEEP else marks,
        )

    def advanced(self) -> Frame:
        """The frame at the start of its next stage."""
        return self.but(stage=self.stage + 1, count=0, marks=0)

    def pack(self, out: BytesWriter) -> None:
        out.append(self.kind)
        write_i16_le(out, self.card)
        out.append(self.country << 4 | self.subject)
        out.append(self.space)
        out.append(self.topic)
        out.append(self.stage)
        out.append(self.count)
        out.append(self.flags | _HAS_MARKS if self.marks else self.flags)
        if self.marks:
            write_i64_le(out, self.marks)

    def __repr__(self) -> str:
        fields = (self.card, self.country, self.space, self.subject, self.topic, self.stage, self.count, self.flags)
        return f"Frame({FRAME_IDS[self.kind]}, {fields}, marks={self.marks:#b})"


def unpack_frame(reader: Reader) -> Frame:
    kind, card, countries, space = reader.byte(), reader.i16(), reader.byte(), reader.byte()
    topic, stage, count, flags = reader.byte(), reader.byte(), reader.byte(), reader.byte()
    marks = reader.mask() if flags & _HAS_MARKS else 0
    return Frame(kind, card, countries >> 4, space, countries & 15, topic, stage, count, flags & ~_HAS_MARKS, marks)


class Handler:
    """What one kind of frame, or one step of a card, does. The frame is off the stack during `run` and `apply`."""

    def run(self, state: State, frame: Frame) -> None:
        """Does the next thing and pushes what remains, or asks a question and changes nothing else."""
        raise NotImplementedError

    def moves(self, state: State, frame: Frame) -> list[int]:
        """The answers to the question that `run` asked."""
        return []

    def apply(self, state: State, frame: Frame, move: int) -> None:
        """Handles one of `moves`."""
        raise NotImplementedError
