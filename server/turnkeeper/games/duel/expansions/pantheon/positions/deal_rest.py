"""Deals what a position leaves out of Pantheon."""

from collections import Counter

from turnkeeper.engine.bits import has, mask_of, members
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.components.pantheon import AGE_TOKENS, ENKI_TOKENS, GATE, OPENING_AGE, SPACES, mythology_of
from turnkeeper.games.duel.expansions.pantheon.positions.checks import enki_has_tokens, held_tokens
from turnkeeper.games.duel.expansions.pantheon.state import as_decks, deck_divinities, pantheon_of, token_slots
from turnkeeper.games.duel.model.rows import replaced
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.positions.deal_rest import unnamed_tokens
from turnkeeper.games.duel.rules.opening import shuffled
from turnkeeper.games.duel.rules.science import pick_from_box, take_from_box


def deal_rest_of_pantheon(state: DuelState) -> None:
    pantheon = pantheon_of(state)
    out = [divinity for divinity in pantheon.spaces if divinity != NONE]
    out += members(pantheon.activated[0] | pantheon.activated[1])
    stock = shuffled(
        state, "divinities", [n for n in deck_divinities(state) if n not in out and n not in pantheon.decks]
    )
    if state.age >= OPENING_AGE:
        if not out:
            pantheon.spaces = bytes(shuffled(state, "spaces", _take_one_of_each(stock)))
            dealt = mask_of([divinity for divinity in pantheon.spaces if divinity != NONE])
            pantheon.memory = pantheon.memory.after_showing(dealt)
        if GATE not in out and NONE in pantheon.spaces:
            pantheon.spaces = replaced(pantheon.spaces, pantheon.spaces.index(NONE), GATE)
    if not pantheon.enki_tokens and enki_has_tokens(state):
        tokens = shuffled(state, "box tokens", unnamed_tokens(state))[:ENKI_TOKENS]
        pantheon.enki_tokens = mask_of(tokens)
        if len(tokens) < ENKI_TOKENS:
            pantheon.enki_tokens |= pick_from_box(state, ENKI_TOKENS - len(tokens))
            take_from_box(state, pantheon.enki_tokens)
    pantheon.decks = as_decks([*pantheon.decks, *stock])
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
    kind = AGE_TOKENS[0 if state.age < OPENING_AGE else 1]
    named += [token for token in held_tokens(state) if token in kind]
    stock = sorted((Counter(kind) - Counter(named)).elements())
    stock = shuffled(state, "tokens", stock)[: max(len(slots) - len(named), 0)]
    for index, slot in enumerate(slots):
        if stock and pantheon.tokens[index] == NONE and has(state.structure.face_down, slot):
            pantheon.tokens = replaced(pantheon.tokens, index, stock.pop())
