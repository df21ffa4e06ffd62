"""What Quartermaster General's heuristic sees, and which moves it weighs. None of this depends on the weights."""

from itertools import islice

import pytest

from tests.games.quartermaster.table import DE, MOVE_BY_ID, SU, US, Table
from tests.support.play import VARIANTS, decisions
from turnkeeper.bots.candidate import Candidate
from turnkeeper.bots.evaluator import Evaluator, after
from turnkeeper.bots.playouts import PlayoutSearch
from turnkeeper.bots.worlds import Worlds
from turnkeeper.engine.chance import chance_from
from turnkeeper.engine.network import ROW_BITS
from turnkeeper.games.quartermaster.components.spaces import spaces_named
from turnkeeper.games.quartermaster.game import GAME

HEURISTIC = GAME.heuristic()
EAST = "DE germany, eastern_europe; SU moscow, ukraine"


def shortlisted(table):
    state = table.state
    return [state.move_id(move) for move in HEURISTIC.shortlist(state, state.asked)]


def features(table):
    names = HEURISTIC.weights.names
    signals = [divmod(int(each), 1 << ROW_BITS) for each in HEURISTIC.sheet(table.state, len(names)).signals]
    return {names[row // 2]: amount for amount, row in signals}


def test_a_guess_follows_a_battle_up_with_its_combination():
    table = Table(EAST)
    table.put_on_table(DE, "blitzkrieg")
    table.play(DE, "land_battle")
    guess = after(table.state, DE, MOVE_BY_ID["battle:ukraine:soviet_union"])
    HEURISTIC.hurry(guess)
    assert guess.board.pieces[DE] == spaces_named("germany, eastern_europe, ukraine")


def test_a_guess_expects_air_defense():
    table = Table(f"{EAST}+air", total_war=True, quick=True)
    table.play(DE, "land_battle")
    guess = after(table.state, DE, MOVE_BY_ID["battle:ukraine:soviet_union"])
    HEURISTIC.hurry(guess)
    assert (guess.board.pieces[SU], guess.board.air[SU]) == (spaces_named("moscow, ukraine"), 0)


@pytest.mark.parametrize("statuses", [[], ["blitzkrieg"]])
def test_a_battle_for_an_empty_space_is_weighed_only_if_it_sets_off_a_card(statuses):
    table = Table(EAST)
    table.put_on_table(DE, *statuses)
    table.play(DE, "land_battle")
    assert "battle:ukraine:soviet_union" in shortlisted(table)
    assert ("battle:russia" in shortlisted(table)) == bool(statuses)


def test_a_card_that_was_fetched_is_one_that_the_hand_lacked_and_is_played():
    table = Table(EAST, quick=True)
    table.give(DE, "build_army", "build_navy", "plunder", "jet_fighters", "wolf_packs", "v_weapons", "conscription")
    assert "reallocate" in shortlisted(table)
    table.do("reallocate", "plunder", "jet_fighters", "wolf_packs", "v_weapons")
    assert shortlisted(table) == ["take:germany.land_battle"]
    table.do("land_battle")
    assert shortlisted(table) == ["play:germany.land_battle"]


def test_nobody_reallocates_with_every_useful_card_in_hand():
    table = Table(EAST, quick=True)
    table.give(DE, "build_army", "build_navy", "land_battle")
    assert "reallocate" in table.moves
    assert "reallocate" not in shortlisted(table)


def test_a_threat_counts_all_that_one_battle_would_cut_off():
    table = Table("DE germany, eastern_europe, russia, scandinavia; SU moscow, ukraine", turn=SU, quick=True)
    table.give(SU, "land_battle")
    assert features(table)["next.strike.pieces_cut_off.in_0_turns"] == 2


@pytest.mark.parametrize(("pieces", "is_live"), [("DE germany; SU moscow", False), ("DE russia; SU moscow", True)])
def test_an_event_is_live_when_it_has_a_target(pieces, is_live):
    table = Table(pieces, turn=SU, quick=True)
    table.give(SU, "general_winter")
    assert ("live_in_hand.soviet_union.general_winter" in features(table)) == is_live


def test_the_shortlist_follows_from_what_the_seat_knows():
    for match, seat, _ in islice(decisions(VARIANTS["quartermaster-total_war-quick-6"], 3), 20, 200, 3):
        world = match.state.sample(seat, chance_from("another"))
        assert HEURISTIC.shortlist(world, seat) == HEURISTIC.shortlist(match.state, seat)


@pytest.mark.parametrize("options", [1, 3])
def test_moves_that_are_compared_share_the_playouts(options):
    state = Table(EAST, quick=True, round=20, turn=SU).state
    opinions = [Candidate(move, 0.9 - 0.4 * rank, 0) for rank, move in enumerate(state.moves(SU)[:options])]
    search = PlayoutSearch(Evaluator(HEURISTIC, 1), Worlds(state, SU, ""), opinions, evenly=True)
    assert [candidate.visits for candidate in search.run(6, None)] == [6 // options] * options


@pytest.mark.parametrize("statuses", [["bias_for_action"], ["bias_for_action", "blitzkrieg"]])
def test_a_chain_of_cards_is_seen_to_take_a_home(statuses):
    table = Table("DE germany, eastern_europe; SU moscow", quick=True)
    table.put_on_table(DE, *statuses)
    table.give(DE, "build_army")
    found = features(table)
    assert "next.strike.enemy_home.in_0_turns" in found
    assert ("next.seize.enemy_home.in_0_turns" in found) == ("blitzkrieg" in statuses)


def test_a_card_with_several_targets_is_one_candidate_with_all_their_playouts():
    state = Table("US eastern_united_states, western_united_states", quick=True, round=20, turn=US).state
    build, discard = MOVE_BY_ID["play:united_states.build_navy"], MOVE_BY_ID["discard:united_states.build_navy"]
    opinions = [Candidate(build, 0.5, 0), Candidate(discard, 0.5, 0)]
    found = PlayoutSearch(Evaluator(HEURISTIC, 1), Worlds(state, US, ""), opinions).run(9, None)
    assert sorted(candidate.move for candidate in found) == sorted([build, discard])
    assert sum(candidate.visits for candidate in found) == 9
