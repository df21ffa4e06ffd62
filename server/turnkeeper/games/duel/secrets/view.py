"""What a viewer may know of a match (D18). Whatever shows one to anyone reads its secrets only through these.

Each starts from nothing and adds what the rules show. The expansions' own are in their `view` modules. The rest of the
state is public, but for `upcoming`, `removed`, `next_draft` and `box`, which nobody is shown.
"""

from typing import Final, final

from librt.strings import BytesWriter, write_i32_le, write_i64_le
from mypy_extensions import u8

from turnkeeper.engine.bits import Mask, has, lowest, members, only, without_lowest
from turnkeeper.engine.events import SPECTATOR, Viewer
from turnkeeper.engine.game import SeatIndex
from turnkeeper.engine.packing import write_block
from turnkeeper.games.duel.components.board import CAPITAL
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.components.numbers import Card, ProgressTokens, Slot
from turnkeeper.games.duel.model.packing import write_occupied
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.secrets.memory import Memory


@final
class Place:
    """Where a hidden conspiracy or divinity can lie: so deep in a "deck", in the opponent's "city" or "pantheon"."""

    def __init__(self, zone: str, index: int) -> None:
        self.zone: Final = zone
        self.index: Final = index


@final
class Sighting:
    """A hidden card that a seat has seen, and the places where it may be now."""

    def __init__(self, card: int, places: list[Place]) -> None:
        self.card: Final = card
        self.places: Final = places


def card_in(state: DuelState, slot: Slot) -> Card:
    """The card that lies face up in a slot, or NONE."""
    return state.structure.shown(slot)


def back_in(state: DuelState, slot: Slot) -> int:
    """The back of the card in an occupied slot (D18.2)."""
    return CARDS[state.structure.cards[slot]].back


def drawn_tokens(state: DuelState, viewer: Viewer) -> ProgressTokens:
    """The progress tokens that the viewer has drawn for the choice now open (D18.5)."""
    return state.drawn if state.stack and state.stack[-1].seat == viewer else 0


def box_tokens(state: DuelState, viewer: Viewer) -> ProgressTokens:
    """The progress tokens that the viewer has seen privately and knows to be in the box."""
    return 0 if viewer == SPECTATOR else state.cities[viewer].box_seen


def whereabouts(memory: Memory, seat: SeatIndex, cards: Mask) -> list[tuple[int, Mask]]:
    """Each of a set of cards that the seat has seen, with the set of the cards in whose places it may lie."""
    found: list[tuple[int, int]] = []
    groups = memory.groups(seat)
    for card in members(cards & memory.seen(seat)):
        among = only(card)
        for group in groups:
            if has(group, card):
                among = group
        found.append((card, among))
    return found


def write_known(out: BytesWriter, state: DuelState, seat: SeatIndex) -> None:
    """All that a seat's view is made from, as bytes. See `State.write_known`."""
    structure = state.structure
    out.append(u8(state.age))
    out.append(u8(state.turn))
    out.append(u8(state.extra_turn))
    out.append(u8(state.pawn + CAPITAL))
    out.append(u8(state.military_tokens))
    write_i64_le(out, state.draft)
    write_i64_le(out, state.board)
    write_i64_le(out, drawn_tokens(state, seat))
    write_i64_le(out, box_tokens(state, seat))
    write_block(out, state.discard)
    for city in state.cities:
        write_i32_le(out, city.coins)
        out.append(u8(city.reserve))
        write_block(out, city.cards)
        write_i64_le(out, city.unbuilt)
        write_i64_le(out, city.built)
        write_i64_le(out, city.progress)
    write_occupied(out, state.tucked, state.cities[0].built | state.cities[1].built)
    write_i32_le(out, structure.present)
    write_i32_le(out, structure.face_down)
    slots = structure.present
    while slots:
        slot = lowest(slots)
        slots = without_lowest(slots)
        out.append(u8(back_in(state, slot) if has(structure.face_down, slot) else card_in(state, slot)))
    for expansion in state.variant.expansions:
        expansion.write_known(out, state, seat)
    for frame in state.stack:
        out.append(u8(frame.kind))
        out.append(u8(frame.seat))
        out.append(u8(frame.arg))
        write_i32_le(out, frame.cause)
