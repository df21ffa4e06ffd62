"""`State.check` refuses impossible positions, and whatever it lets through can be played on."""

import random

import pytest

from tests.games.quartermaster.soak import SETUPS, eager_move
from tests.games.quartermaster.table import Table, frames_of, reloaded
from tests.support.play import packed
from turnkeeper.engine.bits import lowest
from turnkeeper.engine.chance import chance_from
from turnkeeper.engine.errors import BadPosition
from turnkeeper.games.quartermaster.components.cards import CARD_COUNT
from turnkeeper.games.quartermaster.components.countries import GERMANY
from turnkeeper.games.quartermaster.game import GAME
from turnkeeper.games.quartermaster.model.packing import frame_from
from turnkeeper.games.quartermaster.rules.resolution import settle


@pytest.mark.parametrize(
    ("pieces", "complaint"),
    [
        ("DE germany; SU germany", "countries: enemies share germany"),
        ("SU black_sea, caspian_sea", r"countries\[soviet_union\].navies: the country does not have so many"),
        ("FR western_europe", r"countries\[france\]: this country is only in Total War"),
        ("DE germany+air", r"countries\[germany\].air_forces: Air Forces are only in Total War"),
    ],
)
def test_an_impossible_board(pieces, complaint):
    with pytest.raises(BadPosition, match=complaint):
        Table(pieces).state.check()


def test_a_lost_card():
    state = Table("DE germany").state
    state.zones[GERMANY].deck = state.zones[GERMANY].deck[:-1]
    with pytest.raises(BadPosition, match=r"has 0 of germany\.v_weapons, and this edition has 1"):
        state.check()


def positions(seed, games):
    rng = random.Random(seed)
    for number in range(games):
        state = GAME.create(SETUPS[(seed + number) % len(SETUPS)], chance_from(f"{seed} {number}"))
        while state.deciders():
            yield state
            seat = lowest(state.deciders())
            state.apply(seat, eager_move(state, seat, rng))


def test_every_real_position_passes_and_resuming_it_changes_nothing():
    for state in positions(0, 4):
        state.check()
        twin = state.copy()
        settle(twin)
        assert packed(twin) == packed(state)


_LIMITS = {
    "kind": 19,
    "card": CARD_COUNT,
    "country": 9,
    "space": 54,
    "subject": 9,
    "topic": 25,
    "stage": 7,
    "count": 7,
    "flags": 32,
    "marks": 256,
}


def tampered(state, seen, rng):
    """A copy with a frame altered, dropped or brought in from another position."""
    twin = state.copy()
    stack = twin.stack
    for _ in range(rng.randint(1, 2)):
        depth, how = rng.randrange(len(stack) + 1), rng.randrange(4)
        if how == 0 or depth == len(stack):
            other = rng.choice(seen)
            stack[depth:depth] = other[rng.randrange(len(other)) :]
        elif how == 1:
            del stack[depth]
        else:
            fields = dict(zip(_LIMITS, frames_of(twin)[depth], strict=True))
            name = rng.choice(list(fields))
            kind, card, country, space, *details = (fields | {name: rng.randrange(_LIMITS[name])}).values()
            stack[depth] = frame_from(kind, card, country, space, tuple(details))
    return twin


@pytest.mark.parametrize(("seed", "games"), [(0, 4)])
def test_a_tampered_stack_is_refused_or_plays_on_soundly(seed, games):
    rng, seen, accepted, refused = random.Random(seed), [], 0, 0
    for state in positions(seed, games):
        if len(state.stack) < 2:
            continue
        seen.append(state.stack.copy())
        for _ in range(4):
            twin = tampered(state, seen, rng)
            try:
                twin.check()
            except BadPosition:
                refused += 1
                continue
            accepted += 1
            settle(twin)
            while twin.deciders() and (twin.active, twin.step) == (state.active, state.step):
                seat = lowest(twin.deciders())
                twin = reloaded(twin)
                twin.apply(seat, eager_move(twin, seat, rng))
            twin.check()
    assert min(accepted, refused) > 100
