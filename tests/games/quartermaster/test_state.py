"""What the state promises beyond the rules: its bytes, its secrets, who learns what, and what seats remember."""

import random

import pytest

from tests.games.quartermaster.table import MOVE_BY_ID, Table
from tests.support.play import packed
from turnkeeper.engine.bits import members
from turnkeeper.engine.chance import chance_from
from turnkeeper.engine.events import EVERYONE, NOBODY
from turnkeeper.engine.setups import make_setup
from turnkeeper.games.quartermaster.components.cards import BUILD_ARMY, BUILD_NAVY, RESPONSE
from turnkeeper.games.quartermaster.components.countries import GERMANY, ITALY, JAPAN, SOVIET_UNION, UNITED_STATES
from turnkeeper.games.quartermaster.game import GAME
from turnkeeper.games.quartermaster.model.moments import START_OF_DISCARD, START_OF_DRAW
from turnkeeper.games.quartermaster.model.moves import MOVE_IDS


def test_every_move_has_an_id_of_its_own():
    assert len(MOVE_BY_ID) == len(MOVE_IDS) == GAME.move_count


@pytest.mark.parametrize("players", [2, 4, 6])
def test_the_order_of_the_opening_discards_changes_no_byte(players):
    results = set()
    for order in range(5):
        rng = random.Random(order)
        state = GAME.create(make_setup(GAME, ["total_war"], players=players), chance_from("opening"))
        while state.decision_kind(0) == "opening_discard":
            seat = rng.choice(members(state.deciders()))
            state.apply(seat, state.moves(seat)[-1])
        assert [len(zones.hand) for zones in state.zones] == [7] * 6
        results.add(packed(state))
    assert len(results) == 1


def learners(table, move):
    state = table.state.copy()
    state.apply(state.asked, MOVE_BY_ID[move])
    return state.learners


def test_who_learns_from_a_move():
    table = Table("DE germany")
    table.give(GERMANY, "build_army")
    assert learners(table, "discard:germany.build_army") == NOBODY
    assert learners(table, "play:germany.build_army") == EVERYONE & ~(1 << GERMANY)
    table.do("discard:build_army")
    assert learners(table, "done") == 1 << GERMANY  # It draws.


@pytest.mark.parametrize(("hidden", "asked"), [("stalingrad", SOVIET_UNION), ("rasputitsa", GERMANY)])
def test_quick_mode_asks_only_a_holder_and_logs_no_pass(hidden, asked):
    table = Table("DE germany, eastern_europe; SU moscow, ukraine", quick=True)
    table.put_on_table(SOVIET_UNION, hidden)
    table.play(GERMANY, "land_battle")
    assert learners(table, "battle:ukraine:soviet_union") == EVERYONE
    table.do("ukraine")
    assert (table.asked, table.state.is_discreet()) == (asked, asked == SOVIET_UNION)
    table.settle()
    assert not [line for line in table.log if "passed" in line]


def test_the_default_move_shows_nothing():
    table = Table("DE germany")
    assert table.state.move_id(table.state.default_move(GERMANY)).startswith("discard:")


def test_a_shown_card_is_known_until_a_card_leaves_the_hand_unseen():
    table = Table("JP japan", turn=JAPAN)
    table.give(JAPAN, "kamikaze")
    table.do("reallocate")
    table.pay()
    table.do("take:build_navy", "play:kamikaze")  # A Response cannot be that card.
    assert table.state.zones[JAPAN].shown == bytes([BUILD_NAVY])
    table.do("discard:build_navy")
    assert table.state.zones[JAPAN].shown == b""


def test_a_card_put_on_the_deck_openly_is_known_when_it_is_drawn():
    table = Table("SU moscow", turn=SOVIET_UNION)
    table.put_on_table(SOVIET_UNION, "women_conscripts")
    table.play(SOVIET_UNION, "build_army", "use:women_conscripts", "russia")
    assert table.state.zones[SOVIET_UNION].shown_top == 1
    table.end_turn()
    zones = table.state.zones[SOVIET_UNION]
    assert (zones.shown_top, zones.shown) == (0, bytes([BUILD_ARMY]))


def test_the_owner_remembers_the_ends_of_its_deck():
    table = Table("DE germany")
    table.put_on_table(GERMANY, "superior_planning", "volkssturm")
    table.do("use:superior_planning", "done", "use:volkssturm")
    assert table.state.zones[GERMANY].known_top == 3
    table = Table("US eastern_united_states", turn=UNITED_STATES, step=START_OF_DISCARD)
    table.put_on_table(UNITED_STATES, "rosie_the_riveter")
    table.do("use:rosie_the_riveter", "put:sea_battle", "put:build_navy")
    assert table.state.zones[UNITED_STATES].known_bottom == 2


def test_everyone_remembers_the_kind_of_a_lost_response():
    table = Table("IT italy", turn=ITALY)
    table.put_on_table(SOVIET_UNION, "stalingrad")
    table.play(ITALY, "division_azul")
    assert table.state.zones[SOVIET_UNION].discarded_kinds == bytes([RESPONSE])


def test_a_secret_return_leaves_only_the_kinds_known():
    table = Table("SU moscow", total_war=True, turn=SOVIET_UNION, step=START_OF_DRAW)
    table.give(SOVIET_UNION, "fortress_rebuilt", "build_army")
    table.put_in_pile(SOVIET_UNION, "leningrad", "rasputitsa")
    table.use(SOVIET_UNION, "fortress_rebuilt", "take:leningrad")
    assert table.state.zones[SOVIET_UNION].discarded_kinds == bytes([RESPONSE])


def test_the_longest_chain_fits_in_the_state():
    """Each American reaction answers the one before it, so all of them are on the stack at once."""
    table = Table("US western_united_states, hawaii; JP japan, new_zealand", total_war=True, turn=UNITED_STATES)
    statuses = "superior_shipyards usmc amphibious_landings wartime_production aircraft_carriers artificial_harbors"
    table.put_on_table(UNITED_STATES, *statuses.split())
    table.give(UNITED_STATES, "flexible_resources", "a_great_sleeping_giant", "carpet_bombing", "oil_embargo")
    table.put_in_pile(UNITED_STATES, "sea_battle")
    table.play(UNITED_STATES, "flexible_resources", "sea_battle", "east_pacific")
    table.do("use:aircraft_carriers", "use:superior_shipyards", "north_pacific")
    table.do("use:a_great_sleeping_giant", "central_pacific", "use:usmc", "iwo_jima")
    table.do("use:carpet_bombing", "oil_embargo", "use:amphibious_landings", "use:wartime_production")
    assert len(table.state.stack) > 20
    assert len(packed(table.state)) < 1000
