"""Reads Pantheon's part of a DuelPosition."""

from typing import Final

from turnkeeper.api.duel.reading import Stock, Stocks, check_one_for_each_seat, find, read_memory, spelled
from turnkeeper.engine.bits import mask_of, members
from turnkeeper.games.duel.components.board import CAPITAL
from turnkeeper.games.duel.components.cards import CARD_IDS
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.components.pantheon import (
    AGE_TOKENS,
    DIVINITY_IDS,
    SPACES,
    TOKEN_IDS,
    TOKEN_MYTHOLOGY,
    TOKEN_OFFERING,
    mythology_of,
)
from turnkeeper.games.duel.expansions.pantheon.positions.checks import check_token
from turnkeeper.games.duel.expansions.pantheon.state import as_decks, deck_divinities, pantheon_of, token_slots
from turnkeeper.games.duel.expansions.pantheon.view import is_face_up
from turnkeeper.games.duel.model.rows import replaced
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.positions.checks import require
from turnkeeper.v1 import duel_pb2 as pb

_TOKENS: Final = [token for tokens in AGE_TOKENS for token in tokens]


def import_pantheon(state: DuelState, position: pb.DuelPosition, stocks: Stocks) -> None:
    """Fills its part of a state whose base part is filled, marking the places to be dealt. Raises BadPosition."""
    pantheon = pantheon_of(state)
    part = position.pantheon
    check_one_for_each_seat("pantheon.cities", len(part.cities))
    _import_divinities(state, part, stocks.exact)
    _import_tokens(state, position, stocks.exact)
    pantheon.enki_tokens = stocks.progress.take_set("pantheon.enki_tokens", part.enki_tokens)
    if spelled(part.snake):
        pantheon.snake = find("pantheon.snake", part.snake, CARD_IDS, "card")
    if part.HasField("minerva"):
        require(abs(part.minerva) <= CAPITAL, f"pantheon.minerva: must be -{CAPITAL} to {CAPITAL}")
        pantheon.minerva = part.minerva
    for seat, city in enumerate(part.cities):
        state.cities[seat].reserve = city.astarte_coins


def _import_divinities(state: DuelState, part: pb.DuelPantheonPosition, exact: bool) -> None:
    pantheon = pantheon_of(state)
    divinities = Stock("divinity", DIVINITY_IDS, state.variant.divinities, exact)
    for index, entry in enumerate(part.spaces):
        path = f"pantheon.spaces[{index}]"
        require(1 <= entry.space <= SPACES, f"{path}.space: must be 1 to {SPACES}")
        require(pantheon.spaces[entry.space - 1] == NONE, f"{path}.space: {entry.space} is listed twice")
        pantheon.spaces = replaced(
            pantheon.spaces, entry.space - 1, divinities.take(f"{path}.divinity", entry.divinity)
        )
    for seat, city in enumerate(part.cities):
        pantheon.activated[seat] = divinities.take_set(f"pantheon.cities[{seat}].divinities", city.divinities)
    pantheon.decks = as_decks(list(divinities.take_all("pantheon.decks", part.decks)))

    hidden = mask_of(deck_divinities(state)) & ~(pantheon.activated[0] | pantheon.activated[1])
    if is_face_up(state):
        hidden &= ~mask_of([divinity for divinity in pantheon.spaces if divinity != NONE])
    recalls = [city.recall for city in part.cities]
    pantheon.memory = read_memory("pantheon.cities", recalls, DIVINITY_IDS, "divinity", hidden)
    for seat in range(2):
        for group in pantheon.memory.groups(seat):
            mythologies = {mythology_of(divinity) for divinity in members(group)}
            require(len(mythologies) == 1, f"pantheon.cities[{seat}].recall.mixed: a group is of one mythology")


def _import_tokens(state: DuelState, position: pb.DuelPosition, exact: bool) -> None:
    pantheon = pantheon_of(state)
    tokens = Stock("token", TOKEN_IDS, _TOKENS, exact)
    slots = token_slots(state, state.age)
    pantheon.tokens = bytes([NONE] * len(slots))
    for index, entry in enumerate(position.structure):
        if spelled(entry.token):
            path = f"structure[{index}].token"
            require(entry.slot in slots, f"{path}: in this age tokens lie on slots {list(slots)}")
            token = tokens.take(path, entry.token)
            check_token(path, token, entry.slot, state)
            pantheon.tokens = replaced(pantheon.tokens, slots.index(entry.slot), token)
    for seat, city in enumerate(position.pantheon.cities):
        path = f"pantheon.cities[{seat}]"
        mythologies = [TOKEN_MYTHOLOGY[n] for n in tokens.take_all(f"{path}.mythology_tokens", city.mythology_tokens)]
        require(NONE not in mythologies, f"{path}.mythology_tokens: an offering is not one")
        offerings = [TOKEN_OFFERING[n] for n in tokens.take_all(f"{path}.offering_tokens", city.offering_tokens)]
        require(NONE not in offerings, f"{path}.offering_tokens: a mythology token is not one")
        pantheon.mythology_tokens[seat] = bytes(mythologies)
        pantheon.offerings[seat] = mask_of(offerings)
    tokens.limit(AGE_TOKENS[0], len(token_slots(state, 1)), "mythology tokens")
