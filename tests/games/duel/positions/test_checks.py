"""An impossible position is refused, with the part at fault named."""

import pytest

from tests.games.duel.table import reloaded
from turnkeeper.engine.bits import lowest
from turnkeeper.engine.chance import chance_from
from turnkeeper.engine.errors import BadPosition
from turnkeeper.engine.setups import make_setup
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.tallies import one
from turnkeeper.games.duel.expansions.agora.state import agora_of
from turnkeeper.games.duel.expansions.pantheon.state import pantheon_of
from turnkeeper.games.duel.game import GAME
from turnkeeper.games.duel.model.frames import Frame


def first_turn():
    state = GAME.create(make_setup(GAME, ["agora", "pantheon"]), chance_from("checks"))
    while not state.age:
        seat = lowest(state.deciders())
        state.apply(seat, state.default_move(seat))
    state.check()
    return reloaded(state)


def itself(state):
    return state


def structure(state):
    return state.structure


def city(state):
    return state.cities[0]


@pytest.mark.parametrize(
    ("part", "field", "change", "complaint"),
    [
        (city, "coins", lambda _: -1, r"cities\[0\].coins"),
        (city, "reserve", lambda _: 3, "astarte_coins: needs astarte"),
        (city, "cards", lambda _: b"\0", "lumber_yard is in the position too many times"),
        (city, "unbuilt", lambda _: 0xFFFF, "cities: .* too many times"),
        (city, "progress", lambda _: 1, "box: agriculture is in the position too many times"),
        (itself, "pawn", lambda _: 10, "pawn"),
        (itself, "pawn", lambda _: -3, "military_tokens"),
        (itself, "removed", lambda cards: cards[1:], "discard_pile: .* is neither here nor anywhere else"),
        (itself, "upcoming", lambda cards: cards[::-1], "decks"),
        (itself, "box", lambda box: box & box - 1, "box: .* is neither here"),
        (itself, "turn", lambda _: 1, r"frames\[0\]"),
        (itself, "stack", lambda _: [], "the match is not over"),
        (itself, "stack", lambda stack: stack * 2, "must be the first frame"),
        (itself, "stack", lambda stack: [*stack, Frame(kinds.BUILD_DISCARDED, 0, 0)], "offers no move"),
        (itself, "stack", lambda stack: [*stack, Frame(kinds.SENATE_ACTION, 0, 0, 99)], "argument 99"),
        (itself, "victory", lambda _: 2, "result"),
        (structure, "face_down", lambda _: 0, "must lie face down"),
        (agora_of, "cubes", lambda _: 13, "12 cubes"),
        (agora_of, "cubes", lambda _: one(1), "controlled chamber"),
        (agora_of, "deck", lambda deck: deck[1:], "agora.deck: .* is neither here"),
        (agora_of, "decrees", lambda _: bytes(6), "agora.chambers: blue_income is in the position too many times"),
        (pantheon_of, "decks", lambda decks: decks[1:], "pantheon.decks: .* is neither here"),
        (pantheon_of, "tokens", lambda _: bytes(5), "mesopotamian is in the position too many times"),
        (pantheon_of, "minerva", lambda _: 2, "minerva"),
        (pantheon_of, "snake", lambda _: 12, "snake"),
    ],
)
def test_an_impossible_position_is_refused(part, field, change, complaint):
    state = first_turn()
    setattr(part(state), field, change(getattr(part(state), field)))
    state.refresh()
    with pytest.raises(BadPosition, match=complaint):
        state.check()
