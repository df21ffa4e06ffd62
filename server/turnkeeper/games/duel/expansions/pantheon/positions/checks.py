"""What must be true of Pantheon's share of a position."""

from typing import Final

from turnkeeper.engine.bits import count, members
from turnkeeper.engine.errors import BadPosition
from turnkeeper.games.duel.components.basics import CAPITAL, GREEN, NONE
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.components.pantheon import (
    ASTARTE,
    DIVINITIES,
    DIVINITY_IDS,
    ENKI,
    ENKI_TOKENS,
    FIRST_OFFERING,
    GATE,
    MINERVA,
    NISABA,
    OPENING_AGE,
    SPACES,
    TOKEN_IDS,
    TOKENS_PER_MYTHOLOGY,
    mythology_of,
)
from turnkeeper.games.duel.expansions.pantheon.state import pantheon_of, token_slots
from turnkeeper.games.duel.model import frames
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.positions.checks import bad_frame, require, require_same

_MAY_CALL_ZEUS: Final = [
    *(frames.DISCARD_ANY, frames.GATE_DIVINITY, frames.WONDER_FROM_DISCARD),
    *(frames.THEATER_DECK, frames.THEATER_DIVINITY),
]


def check_pantheon(state: DuelState) -> None:
    _check_divinities(state)
    _check_tokens(state)
    _check_frames(state)
    _check_powers(state)


def check_token(field: str, token: int, slot: int, state: DuelState) -> None:
    """A token on the structure."""
    if not state.structure.face_down >> slot & 1:
        raise BadPosition(f"{field}: slot {slot} has no face-down card to bear a token")
    if (token >= FIRST_OFFERING) != (state.age == OPENING_AGE):
        raise BadPosition(f"{field}: {TOKEN_IDS[token]} belongs to another age")


def enki_has_tokens(state: DuelState) -> bool:
    """Whether he is at a point where progress tokens lie face up on him (P3.2, P6.1)."""
    if state.stack and state.stack[-1].kind == frames.PROGRESS_ENKI:
        return not state.drawn
    return state.age >= OPENING_AGE and ENKI in pantheon_of(state).spaces


def _check_divinities(state: DuelState) -> None:
    pantheon = pantheon_of(state)
    require(len(pantheon.spaces) == SPACES, f"pantheon.spaces: there are {SPACES}")
    placed = [divinity for divinity in pantheon.spaces if divinity != NONE]
    opened = state.age >= OPENING_AGE
    require(opened or GATE not in placed, "pantheon.spaces: the gate comes into play in age II")
    require(GATE not in pantheon.decks, "pantheon.decks: the gate belongs to no deck")
    found = [*pantheon.decks, *placed]
    for seat, activated in enumerate(pantheon.activated):
        if not opened and activated >> GATE & 1:
            raise BadPosition(f"pantheon.cities[{seat}].divinities: the gate comes into play in age II")
        found += members(activated)
    require(not opened or GATE in found, "pantheon.spaces: one holds the gate, until that is activated")
    require_same("pantheon.decks", found, list(range(GATE + 1 if opened else GATE)), DIVINITY_IDS)
    mythologies = [mythology_of(divinity) for divinity in pantheon.decks]
    require(mythologies == sorted(mythologies), "pantheon.decks: each holds its own mythology")


def _check_tokens(state: DuelState) -> None:
    pantheon = pantheon_of(state)
    slots = token_slots(state, state.age)
    require(len(pantheon.tokens) == len(slots), f"structure: {len(slots)} slots of this age can have a token")
    found: list[int] = []
    for token, slot in zip(pantheon.tokens, slots, strict=True):
        if token != NONE:
            check_token("structure", token, slot, state)
            found.append(token)
    for seat, held in enumerate(pantheon.mythology_tokens):
        if any([token >= FIRST_OFFERING for token in held]):
            raise BadPosition(f"pantheon.cities[{seat}].mythology_tokens: an offering is not one")
        if pantheon.offerings[seat] and state.age < OPENING_AGE:
            raise BadPosition(f"pantheon.cities[{seat}].offering_tokens: they come into play in age II")
        found += [*held, *[FIRST_OFFERING + index for index in members(pantheon.offerings[seat])]]
    for token in found:
        if found.count(token) > (1 if token >= FIRST_OFFERING else TOKENS_PER_MYTHOLOGY):
            raise BadPosition(f"pantheon.cities: {TOKEN_IDS[token]} is in the position too many times")
    dealt = len(token_slots(state, 1))
    require(
        len([token for token in found if token < FIRST_OFFERING]) <= dealt,
        f"pantheon.cities: a match has {dealt} mythology tokens",
    )


def _check_frames(state: DuelState) -> None:
    pantheon = pantheon_of(state)
    opened = state.age >= OPENING_AGE
    to_place = sum(map(len, pantheon.mythology_tokens)) - (SPACES - pantheon.spaces.count(NONE))
    require(opened or to_place >= 0, "pantheon.spaces: each divinity in them takes a mythology token")
    offers_cards = False
    for index, frame in enumerate(state.stack):
        # What Zeus uncovers stays face down until the turn ends, so no choice of a card can be waiting for him.
        if offers_cards and frame.kind in _MAY_CALL_ZEUS:
            raise bad_frame(index, "cannot come before a card is taken")
        offers_cards |= frame.kind in (frames.TURN, frames.DISCARD_ACCESSIBLE)
        if frame.kind == frames.PLACE_DIVINITY:
            to_place -= 1
            if opened or to_place < 0:
                raise bad_frame(index, "a divinity is placed only in age I, for a mythology token that a seat holds")
        elif frame.kind in (frames.PLACE_SNAKE, frames.PLACE_MINERVA):
            divinity = NISABA if frame.kind == frames.PLACE_SNAKE else MINERVA
            if pantheon.owner(divinity) != frame.seat:
                raise bad_frame(index, f"needs {DIVINITY_IDS[divinity]} activated")


def _check_powers(state: DuelState) -> None:
    pantheon = pantheon_of(state)
    for seat, city in enumerate(state.cities):
        most = DIVINITIES[ASTARTE].reserve if pantheon.owner(ASTARTE) == seat else 0
        if not 0 <= city.reserve <= most:
            problem = f"she holds at most {most}" if most else "needs astarte activated"
            raise BadPosition(f"pantheon.cities[{seat}].astarte_coins: {problem}")
    if pantheon.enki_tokens:
        require(enki_has_tokens(state), "pantheon.enki_tokens: enki is not in the Pantheon")
        require(count(pantheon.enki_tokens) <= ENKI_TOKENS, f"pantheon.enki_tokens: he has {ENKI_TOKENS}")
    if state.stack and state.stack[-1].kind == frames.PROGRESS_ENKI:
        require(count(state.drawn) <= ENKI_TOKENS, f"drawn: enki has {ENKI_TOKENS} progress tokens")
    if pantheon.snake != NONE:
        owner = pantheon.owner(NISABA)
        require(
            owner != NONE and pantheon.snake in state.cities[1 - owner].cards and CARDS[pantheon.snake].colour == GREEN,
            "pantheon.snake: must be on a green card of the seat that faces nisaba",
        )
    if pantheon.minerva != NONE:
        require(pantheon.owner(MINERVA) != NONE, "pantheon.minerva: she has not been activated")
        require(
            abs(pantheon.minerva) <= CAPITAL and pantheon.minerva != state.pawn,
            "pantheon.minerva: must be on the track, and not with the conflict pawn",
        )
