"""Deals what a position leaves out of Pantheon."""

from turnkeeper.engine.bits import members
from turnkeeper.games.duel.components.basics import NONE, mask_of, replaced
from turnkeeper.games.duel.components.pantheon import (
    ENKI_TOKENS,
    FIRST_OFFERING,
    GATE,
    MYTHOLOGIES,
    OFFERING_IDS,
    OPENING_AGE,
    SPACES,
    TOKENS_PER_MYTHOLOGY,
    mythology_of,
)
from turnkeeper.games.duel.expansions.pantheon.positions.checks import enki_has_tokens
from turnkeeper.games.duel.expansions.pantheon.state import pantheon_of, token_slots
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.opening import shuffled
from turnkeeper.games.duel.rules.science import pick_from_box, take_from_box
from turnkeeper.games.duel.secrets.undealt import unnamed_tokens


def deal_rest_of_pantheon(state: DuelState) -> None:
    pantheon = pantheon_of(state)
    out = [divinity for divinity in pantheon.spaces if divinity != NONE]
    out += members(pantheon.activated[0] | pantheon.activated[1])
    stock = shuffled(state, "divinities", [n for n in range(GATE) if n not in out and n not in pantheon.decks])
    if state.age >= OPENING_AGE:
        if not out:
            pantheon.spaces = bytes(shuffled(state, "spaces", _take_one_of_each(stock)))
            dealt = mask_of([divinity for divinity in pantheon.spaces if divinity != NONE])
            pantheon.recall = pantheon.recall.after_showing(dealt)
        if GATE not in out and NONE in pantheon.spaces:
            pantheon.spaces = replaced(pantheon.spaces, pantheon.spaces.index(NONE), GATE)
    if not pantheon.enki_tokens and enki_has_tokens(state):
        tokens = shuffled(state, "box tokens", unnamed_tokens(state))[:ENKI_TOKENS]
        pantheon.enki_tokens = mask_of(tokens)
        if len(tokens) < ENKI_TOKENS:
            pantheon.enki_tokens |= pick_from_box(state, ENKI_TOKENS - len(tokens))
            take_from_box(state, pantheon.enki_tokens)
    pantheon.decks = bytes(sorted([*pantheon.decks, *stock], key=mythology_of))
    _deal_tokens(state)


def _take_one_of_each(stock: list[int]) -> list[int]:
    """For each space a divinity of another mythology, which leaves the stock, or NONE."""
    taken = list({mythology_of(divinity): divinity for divinity in stock}.values())
    for divinity in taken:
        stock.remove(divinity)
    return taken + [NONE] * (SPACES - len(taken))


def _deal_tokens(state: DuelState) -> None:
    """Puts a token on each face-down card that should have one, while there are any."""
    pantheon = pantheon_of(state)
    slots = token_slots(state, state.age)
    named = [token for token in pantheon.tokens if token != NONE]
    if state.age < OPENING_AGE:
        named += pantheon.mythology_tokens[0] + pantheon.mythology_tokens[1]
        stock = [token for token in range(MYTHOLOGIES) for _ in range(TOKENS_PER_MYTHOLOGY - named.count(token))]
    else:
        named += [FIRST_OFFERING + index for index in members(pantheon.offerings[0] | pantheon.offerings[1])]
        stock = [token for token in range(FIRST_OFFERING, FIRST_OFFERING + len(OFFERING_IDS)) if token not in named]
    stock = shuffled(state, "tokens", stock)[: max(len(slots) - len(named), 0)]
    for index, slot in enumerate(slots):
        if stock and pantheon.tokens[index] == NONE and state.structure.face_down >> slot & 1:
            pantheon.tokens = replaced(pantheon.tokens, index, stock.pop())
