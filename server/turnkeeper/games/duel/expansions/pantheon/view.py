"""What a viewer may know of Pantheon (P11). Only the decks and the face-down spaces hold secrets."""

from librt.strings import BytesWriter, write_i32_le, write_i64_le
from mypy_extensions import u8

from turnkeeper.engine.bits import Mask, has
from turnkeeper.engine.events import SPECTATOR, Viewer
from turnkeeper.engine.game import SeatIndex
from turnkeeper.engine.packing import write_block
from turnkeeper.games.duel.components.numbers import NONE, Divinity, Mythology, Slot, Space
from turnkeeper.games.duel.components.pantheon import MYTHOLOGIES, OPENING_AGE, SPACES, mythology_of
from turnkeeper.games.duel.expansions.pantheon.state import PantheonState, pantheon_of, token_slots
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.secrets.view import Place, Sighting, whereabouts


def is_face_up(state: DuelState) -> bool:
    """Whether the Pantheon has been turned over (P3.1)."""
    return state.age >= OPENING_AGE


def divinity_in(state: DuelState, space: Space) -> Divinity:
    """The card that lies face up in a space, or NONE."""
    return pantheon_of(state).spaces[space] if is_face_up(state) else NONE


def mythology_in(pantheon: PantheonState, space: Space) -> Mythology:
    """The back of the card in a space: NO_MYTHOLOGY for the Gate, and NONE if the space is empty."""
    divinity = pantheon.spaces[space]
    return NONE if divinity == NONE else mythology_of(divinity)


def token_on(state: DuelState, slot: Slot) -> int:
    """The mythology or offering token on a slot, or NONE."""
    tokens = pantheon_of(state).tokens
    slots = token_slots(state, state.age)
    for index in range(len(tokens)):
        if slots[index] == slot:
            return tokens[index]
    return NONE


def deck_sizes(pantheon: PantheonState) -> list[int]:
    sizes = [0] * MYTHOLOGIES
    decks = pantheon.decks
    for index in range(len(decks)):
        sizes[mythology_of(decks[index])] += 1
    return sizes


def seen_divinities(pantheon: PantheonState, viewer: Viewer) -> list[Sighting]:
    """The face-down divinities that the viewer has seen."""
    if viewer == SPECTATOR:
        return []
    return [
        Sighting(card, _places(pantheon, mythology_of(card), among))
        for card, among in whereabouts(pantheon.memory, viewer, pantheon.memory.seen(viewer))
    ]


def _places(pantheon: PantheonState, mythology: Mythology, cards: Mask) -> list[Place]:
    spaces = pantheon.spaces
    placed = [Place("pantheon", n + 1) for n in range(SPACES) if spaces[n] != NONE and has(cards, spaces[n])]
    return placed + [Place("deck", depth) for depth, card in enumerate(pantheon.deck(mythology)) if has(cards, card)]


def write_known_of_pantheon(out: BytesWriter, state: DuelState, seat: SeatIndex) -> None:
    pantheon = pantheon_of(state)
    write_block(out, pantheon.tokens)
    write_i64_le(out, pantheon.enki_tokens)
    write_i32_le(out, pantheon.minerva)
    out.append(u8(pantheon.snake))
    for owner in range(2):
        write_block(out, pantheon.mythology_tokens[owner])
        out.append(u8(pantheon.offerings[owner]))
        write_i64_le(out, pantheon.activated[owner])
    for space in range(SPACES):
        out.append(u8(mythology_in(pantheon, space)))
        if is_face_up(state):
            out.append(u8(pantheon.spaces[space]))
        else:
            pantheon.memory.write_place(out, seat, pantheon.spaces[space])
    decks = pantheon.decks
    for index in range(len(decks)):
        out.append(u8(mythology_of(decks[index])))
        pantheon.memory.write_place(out, seat, decks[index])
