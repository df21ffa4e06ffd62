"""A refused move says why."""

import random

import pytest

from tests.games.quartermaster.soak import SETUPS, eager_move
from tests.games.quartermaster.table import Table
from turnkeeper.engine.bits import lowest
from turnkeeper.engine.chance import chance_from
from turnkeeper.games.quartermaster.components.countries import (
    GERMANY,
    ITALY,
    JAPAN,
    SOVIET_UNION,
    UNITED_KINGDOM,
    UNITED_STATES,
)
from turnkeeper.games.quartermaster.game import GAME
from turnkeeper.games.quartermaster.model.moments import START_OF_AIR
from turnkeeper.games.quartermaster.model.moves import MOVE_IDS


@pytest.mark.parametrize(
    ("pieces", "country", "card", "move", "reason"),
    [
        ("DE germany", GERMANY, "build_army", "build:moscow:germany", "moscow is not adjacent to a piece of germany"),
        ("DE germany", GERMANY, "build_army", "build:baltic_sea:germany", "baltic_sea is a sea space"),
        ("DE germany", GERMANY, "build_army", "build:balkans", "name the country too, as in build:balkans:germany"),
        ("DE germany", GERMANY, "build_army", "build:balkans:italy", "the card does not act for italy"),
        ("DE germany", GERMANY, "build_army", "build:atlantis:germany", "there is no space 'atlantis'"),
        ("DE germany", GERMANY, "build_army", "pass", "this choice cannot be declined"),
        (
            "DE germany",
            GERMANY,
            "build_army",
            "battle:balkans",
            "battle does not answer the target decision of germany",
        ),
        ("DE germany; SU balkans", GERMANY, "build_army", "build:balkans:germany", "balkans holds an enemy Army"),
        (
            "DE germany, russia",
            GERMANY,
            "land_battle",
            "battle:moscow",
            "the piece in russia, next to moscow, is out of supply",
        ),
        ("DE germany; IT italy", GERMANY, "land_battle", "battle:italy", "italy holds a piece of your own team"),
        (
            "DE germany",
            GERMANY,
            "land_battle",
            "battle:balkans:soviet_union",
            "soviet_union has nothing of that kind in balkans",
        ),
        ("DE germany", GERMANY, "forced_conscription", "recruit:moscow:germany", "the card does not allow moscow"),
        (
            "US eastern_united_states, north_atlantic",
            UNITED_STATES,
            "build_navy",
            "build:south_atlantic:united_states",
            "the new Navy would be out of supply, having no port",
        ),
        (
            "IT italy, balkans, eastern_europe, russia",
            ITALY,
            "build_army",
            "build:siberia:italy",
            "italy has no Army left, and none that could be lifted for this",
        ),
    ],
)
def test_a_refused_target(pieces, country, card, move, reason):
    table = Table(pieces, turn=country)
    table.play(country, card)
    assert table.explain(move) == reason


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("play:soviet_union.general_winter", "soviet_union.general_winter is not in your hand"),
        ("play:soviet_union.sea_battle", "soviet_union.sea_battle has no legal target"),
        ("play:soviet_union.paratroops", "soviet_union.paratroops is never played: it is used at its trigger"),
        ("play:germany.blitzkrieg", "soviet_union is deciding, and germany.blitzkrieg is not its card"),
        ("use:soviet_union.paratroops", "soviet_union.paratroops does not answer this moment"),
        ("use:soviet_union.stalingrad", "soviet_union.stalingrad is not on the table"),
        ("use:soviet_union.guards", "you do not have the kind of card that soviet_union.guards needs"),
        ("reallocate", "reallocating costs 3 cards from the hand; you have 2"),
        ("dance", ""),
    ],
)
def test_a_refused_card(move, reason):
    table = Table("SU moscow", total_war=True, turn=SOVIET_UNION)
    table.give(SOVIET_UNION, "sea_battle", "paratroops", hand_size=2)
    table.put_on_table(SOVIET_UNION, "guards")
    assert table.explain(move) == reason


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("deploy:india:united_kingdom", "you have no Air Power card"),
        ("marshal:africa:united_kingdom", "united_kingdom has no supplied piece in africa"),
        ("marshal:india:france", "france has no supplied Air Force"),
    ],
)
def test_a_refused_air_action(move, reason):
    table = Table("UK united_kingdom+air, india, africa", total_war=True, turn=UNITED_KINGDOM, step=START_OF_AIR)
    assert table.explain(move) == reason


def test_a_spent_status_card():
    table = Table("DE germany")
    table.put_on_table(GERMANY, "dive_bombers", "blitzkrieg")
    table.play(GERMANY, "land_battle", "balkans", "use:dive_bombers", "balkans")
    assert table.explain("use:germany.dive_bombers") == "germany.dive_bombers cannot be used again this turn"


def test_a_card_of_the_other_edition():
    assert Table("JP japan", turn=JAPAN).explain("play:japan.thailand") == "japan.thailand is not in this edition"


@pytest.mark.parametrize("number", range(4))
def test_no_reason_depends_on_what_the_seat_cannot_see(number):
    rng = random.Random(number)
    state = GAME.create(SETUPS[-1 - number], chance_from(f"explain {number}"))
    while state.deciders():
        seat = lowest(state.deciders())
        world = state.sample(seat, chance_from("another world"))
        legal = {state.move_id(move) for move in state.moves(seat)}
        for move in set(rng.sample(MOVE_IDS, 20)) - legal:
            assert state.explain(seat, move) == world.explain(seat, move)
        state.apply(seat, eager_move(state, seat, rng))
