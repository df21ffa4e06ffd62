"""Whichever rule forbids a move, the refusal names that rule's cause."""

import random

import pytest

from tests.games.quartermaster.soak import SETUPS, eager_move
from tests.games.quartermaster.table import DE, JP, SU, UK, US, Table
from turnkeeper.engine.bits import lowest
from turnkeeper.engine.chance import chance_from
from turnkeeper.games.quartermaster.components.spaces import NOWHERE
from turnkeeper.games.quartermaster.game import GAME
from turnkeeper.games.quartermaster.model.moments import START_OF_AIR, START_OF_DISCARD
from turnkeeper.games.quartermaster.model.moves import COUNTRY_IN, MOVE_COUNT, MOVE_IDS, PLAY, SPACE_IN, VERB_OF


def test_q5_4_a_card_that_reallocating_cannot_take():
    table = Table("US eastern_united_states", total_war=True, turn=US)
    table.give(US, "air_power", hand_size=1)
    table.put_on_table(US, "victory_gardens", "war_bonds")
    table.do("reallocate")
    assert table.explain("use:united_states.war_bonds") == "your discard pile has no card that reallocating can take"
    table.do("pass")
    assert table.explain("take:united_states.air_power").startswith("reallocating takes only a Build Army")


def test_q5_5_the_other_word_for_declining():
    table = Table("DE germany", step=START_OF_DISCARD)
    assert table.explain("pass") == "this choice is declined with done"
    assert table.explain("discard") == "discard needs a card after a colon"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("lift:moscow", "japan has no piece in moscow"),
        ("lift:sea_of_japan", "the piece lifted must be of the kind to be placed"),
        ("lift:china", "without the piece in china, the build in szechuan is not legal"),
    ],
)
def test_q7_5_a_refused_lift(move, reason):
    table = Table("JP japan, sea_of_japan, china, iwo_jima, philippines, vladivostok", turn=JP)
    table.play(JP, "build_army", "szechuan")
    assert table.explain(move) == reason


def test_q7_5_a_card_that_allows_no_lift():
    table = Table("US eastern_united_states; SU moscow, russia, black_sea", total_war=True, turn=US)
    table.play(US, "cash_and_carry")
    assert table.explain("recruit:russia:soviet_union").startswith("the card takes a piece only from the reserve")


def test_q7_8_a_refused_elimination():
    table = Table("SU moscow; DE russia, ukraine", turn=SU)
    table.play(SU, "general_winter")
    assert table.explain("eliminate:moscow:soviet_union") == "the card does not act against soviet_union"
    assert table.explain("eliminate:siberia") == "siberia holds nothing that the card can eliminate"
    assert table.explain("eliminate:russia:italy") == "italy has nothing of that kind in russia"


def test_q7_11_a_refused_rebuild():
    table = Table("DE germany, balkans, baltic_sea")
    table.play(DE, "the_autobahn")
    assert table.explain("give_up:baltic_sea") == "the card does not take the piece in baltic_sea"
    table.do("give_up:balkans")
    assert table.explain("build:baltic_sea:germany") == "baltic_sea is a sea space"
    table.do("eastern_europe")
    assert table.explain("give_up:eastern_europe").startswith("only a piece that was on the board as the card began")


def test_q8_3_a_recruit_that_no_status_card_allows():
    table = Table("UK united_kingdom", turn=UK)
    table.put_on_table(UK, "lord_linlithgow")
    table.play(UK, "build_army")
    assert table.explain("recruit:canada:united_kingdom") == "no card turns this build into a recruit in canada"


def test_q8_6_a_part_that_is_done():
    table = Table("UK united_kingdom", total_war=True, turn=UK)
    table.play(UK, "free_french_allies_tw", "recruit:africa")
    assert table.explain("recruit:africa:france") == "that part of the card has been carried out"


def test_q13_3_and_q14_5_a_refused_air_action():
    table = Table("UK united_kingdom+air; FR western_europe+air", total_war=True, turn=UK, step=START_OF_AIR)
    table.give(UK, "air_power", "air_power")
    assert table.explain("deploy:western_europe:france") == "only a card can deploy the Air Force of france"
    assert table.explain("marshal:china:china") == "united_kingdom does not act for china"
    assert table.explain("air_superiority:north_sea:france") == "france is not an enemy"
    table.do("air_superiority:north_sea")
    assert table.explain("air_superiority:north_sea") == "united_kingdom has had its air action of this turn"


@pytest.mark.parametrize(
    ("army", "first", "reason"),
    [
        ("ukraine", (), "soviet_union has no Air Force in ukraine"),
        ("ukraine+air", ("use:cloud_cover",), "Air Defense is ruled out for this turn"),
    ],
)
def test_q13_7_a_refused_air_defense(army, first, reason):
    table = Table(f"DE germany, balkans; SU moscow, {army}", total_war=True)
    table.give(DE, "cloud_cover", "land_battle")
    table.put_on_table(SU, "stalingrad")
    table.offered()
    table.do(*first, "play:land_battle", "ukraine")
    assert table.offered() == ["pass", "use:soviet_union.stalingrad"]
    assert table.explain("air_defense") == reason


def test_q13_8_a_refused_air_attack():
    table = Table("DE germany+air, balkans+air, eastern_europe; SU moscow, ukraine+air", total_war=True)
    table.play(DE, "land_battle", "ukraine", "air_defense")
    assert table.explain("air_attack:germany") == "germany is not adjacent to ukraine"
    assert table.explain("air_attack:eastern_europe") == "germany has no Air Force in eastern_europe"


def test_q13_9_a_refused_reposition():
    table = Table("DE germany+air, balkans+air, eastern_europe, italy, scandinavia", total_war=True)
    table.play(DE, "the_autobahn", "give_up:balkans")
    assert table.explain("reposition:ukraine") == "germany has no piece in ukraine"
    assert table.explain("reposition:germany") == "germany already has an Air Force in germany"
    assert table.explain("reposition:scandinavia") == "scandinavia is not adjacent to balkans"


def _near_misses(state, legal):
    """The refused moves that are likeliest to be tried: an offered verb, in an offered or an occupied space."""
    verbs = {VERB_OF[move] for move in legal}
    offered, countries = {SPACE_IN[move] for move in legal} - {NOWHERE}, {COUNTRY_IN[move] for move in legal}
    own = state.board.pieces[state.asked]
    return [
        move
        for move in range(MOVE_COUNT)
        if move not in legal
        and (
            VERB_OF[move] < PLAY
            or (VERB_OF[move] in verbs and SPACE_IN[move] in offered)
            or (VERB_OF[move] in verbs and COUNTRY_IN[move] in countries and own >> SPACE_IN[move] & 1)
        )
    ]


@pytest.mark.parametrize("number", range(3))
def test_every_refusal_in_a_game_has_a_reason(number):
    rng = random.Random(number)
    state = GAME.create(SETUPS[-1 - number], chance_from(f"refusals {number}"))
    while state.deciders():
        seat = lowest(state.deciders())
        legal = set(state.moves(seat))
        if any(SPACE_IN[move] != NOWHERE for move in legal):
            misses = _near_misses(state, legal)
            for move in rng.sample(misses, min(len(misses), 25)):
                assert state.explain(seat, MOVE_IDS[move]), f"{MOVE_IDS[move]} at {state.stack}"
        state.apply(seat, eager_move(state, seat, rng))
