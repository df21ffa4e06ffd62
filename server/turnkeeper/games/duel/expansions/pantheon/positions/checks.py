"""What must be true of Pantheon's share of a position."""

from typing import Final

from turnkeeper.engine.bits import count, has, members
from turnkeeper.engine.errors import BadPosition
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.board import CAPITAL
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.components.numbers import NONE, Slot
from turnkeeper.games.duel.components.pantheon import (
    AGE_TOKENS,
    DIVINITIES,
    DIVINITY_IDS,
    ENKI,
    ENKI_TOKENS,
    GATE,
    MINERVA,
    NISABA,
    OPENING_AGE,
    SPACES,
    TOKEN_IDS,
    TOKEN_MYTHOLOGY,
    TOKEN_OFFERING,
    mythology_of,
)
from turnkeeper.games.duel.components.symbols import GREEN
from turnkeeper.games.duel.expansions.pantheon.state import deck_divinities, pantheon_of, token_slots
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.positions.checks import bad_frame, require, require_same

_MAY_CALL_ZEUS: Final = [
    *(kinds.DISCARD_ANY, kinds.GATE_DIVINITY, kinds.WONDER_FROM_DISCARD),
    *(kinds.THEATER_DECK, kinds.THEATER_DIVINITY),
]


def check_pantheon(state: DuelState, added_frames: int) -> None:
    _check_divinities(state)
    _check_tokens(state)
    _check_frames(state, added_frames)
    _check_powers(state)


def check_token(field: str, token: int, slot: Slot, state: DuelState) -> None:
    """A token on the structure."""
    if not has(state.structure.face_down, slot):
        raise BadPosition(f"{field}: slot {slot} has no face-down card to bear a token")
    if token not in AGE_TOKENS[max(state.age, 1) - 1]:
        raise BadPosition(f"{field}: {TOKEN_IDS[token]} belongs to another age")


def held_tokens(state: DuelState) -> list[int]:
    """The mythology and offering tokens that the seats hold."""
    pantheon = pantheon_of(state)
    held: list[int] = []
    for seat in range(2):
        held += [TOKEN_MYTHOLOGY.index(mythology) for mythology in pantheon.mythology_tokens[seat]]
        held += [TOKEN_OFFERING.index(offering) for offering in members(pantheon.offerings[seat])]
    return held


def enki_has_tokens(state: DuelState) -> bool:
    """Whether he is at a point where progress tokens lie face up on him (P3.2, P6.1)."""
    if state.stack and state.stack[-1].kind == kinds.PROGRESS_ENKI:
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
        if not opened and has(activated, GATE):
            raise BadPosition(f"pantheon.cities[{seat}].divinities: the gate comes into play in age II")
        found += members(activated)
    require(not opened or GATE in found, "pantheon.spaces: one holds the gate, until that is activated")
    require_same("pantheon.decks", found, state.variant.divinities if opened else deck_divinities(state), DIVINITY_IDS)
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
    for seat, offerings in enumerate(pantheon.offerings):
        if offerings and state.age < OPENING_AGE:
            raise BadPosition(f"pantheon.cities[{seat}].offering_tokens: they come into play in age II")
    found += held_tokens(state)
    for token in found:
        if found.count(token) > sum([tokens.count(token) for tokens in AGE_TOKENS]):
            raise BadPosition(f"pantheon.cities: {TOKEN_IDS[token]} is in the position too many times")
    dealt = len(token_slots(state, 1))
    require(
        len([token for token in found if token in AGE_TOKENS[0]]) <= dealt,
        f"pantheon.cities: a match has {dealt} mythology tokens",
    )


def _check_frames(state: DuelState, added_frames: int) -> None:
    pantheon = pantheon_of(state)
    opened = state.age >= OPENING_AGE
    to_place = sum(map(len, pantheon.mythology_tokens)) - (SPACES - pantheon.spaces.count(NONE))
    require(opened or to_place >= 0, "pantheon.spaces: each divinity in them takes a mythology token")
    offers_cards = False
    for index, frame in enumerate(state.stack):
        # What Zeus uncovers stays face down until the turn ends, so no choice of a card can be waiting for him.
        if offers_cards and frame.kind in _MAY_CALL_ZEUS:
            raise bad_frame(index, "cannot come before a card is taken", added_frames)
        offers_cards |= frame.kind in (kinds.TURN, kinds.DISCARD_ACCESSIBLE)
        if frame.kind == kinds.PLACE_DIVINITY:
            to_place -= 1
            if opened or to_place < 0:
                problem = "a divinity is placed only in age I, for a mythology token that a seat holds"
                raise bad_frame(index, problem, added_frames)
        elif frame.kind in (kinds.PLACE_SNAKE, kinds.PLACE_MINERVA):
            divinity = NISABA if frame.kind == kinds.PLACE_SNAKE else MINERVA
            if pantheon.owner(divinity) != frame.seat:
                raise bad_frame(index, f"needs {DIVINITY_IDS[divinity]} activated", added_frames)


def _check_powers(state: DuelState) -> None:
    pantheon = pantheon_of(state)
    for seat, city in enumerate(state.cities):
        most = sum([DIVINITIES[divinity].reserve for divinity in members(pantheon.activated[seat])])
        if not 0 <= city.reserve <= most:
            problem = f"she holds at most {most}" if most else "needs astarte activated"
            raise BadPosition(f"pantheon.cities[{seat}].astarte_coins: {problem}")
    if pantheon.enki_tokens:
        require(enki_has_tokens(state), "pantheon.enki_tokens: enki is not in the Pantheon")
        require(count(pantheon.enki_tokens) <= ENKI_TOKENS, f"pantheon.enki_tokens: he has {ENKI_TOKENS}")
    if state.stack and state.stack[-1].kind == kinds.PROGRESS_ENKI:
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
