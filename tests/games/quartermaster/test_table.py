"""The table's own tests, which also show how to use it."""

import pytest

from tests.games.quartermaster.table import Table
from turnkeeper.games.quartermaster.components.countries import (
    ALLIES,
    AXIS,
    GERMANY,
    ITALY,
    SOVIET_UNION,
    UNITED_KINGDOM,
    UNITED_STATES,
)


def test_a_battle_and_the_reaction_to_it():
    table = Table("DE germany, eastern_europe+air; SU moscow, ukraine", total_war=True)
    table.put_on_table(GERMANY, "blitzkrieg")
    table.play(GERMANY, "land_battle", "ukraine")
    table.use(GERMANY, "blitzkrieg")  # Its only target is taken without asking.
    table.settle()
    assert table.board == "DE eastern_europe+air, germany, ukraine; SU moscow"
    assert table.lost_from_deck(GERMANY) == 1


def test_the_moves_on_offer():
    table = Table("DE germany; IT italy")
    table.play(GERMANY, "land_battle")
    assert table.offered("battle") == ["balkans", "eastern_europe", "western_europe"]
    with pytest.raises(AssertionError, match="italy does not fit"):
        table.do("italy")


def test_the_log_shows_what_the_supply_step_has_already_undone():
    table = Table("UK united_kingdom", turn=UNITED_KINGDOM)
    table.play(UNITED_KINGDOM, "increased_commonwealth_support", "canada")
    assert table.caused_by(UNITED_KINGDOM, "increased_commonwealth_support") == ["UK recruited canada"]
    assert table.log[-2:] == ["UK removed canada lack_of_supply", "UK scored 2 supply_spaces"]
    assert (table.points(AXIS), table.points(ALLIES)) == (0, 2)


@pytest.mark.parametrize(("hand_size", "usable"), [(3, True), (2, False)])
def test_a_card_that_must_not_be_offered(hand_size, usable):
    table = Table("SU moscow; DE germany, eastern_europe, russia", turn=SOVIET_UNION)
    table.put_on_table(SOVIET_UNION, "frontal_assault")
    table.give(SOVIET_UNION, "land_battle", hand_size=hand_size)
    table.play(SOVIET_UNION, "land_battle", "russia")
    assert table.can_use(SOVIET_UNION, "frontal_assault") is usable


def test_paying_from_the_hand():
    table = Table("UK united_kingdom, north_sea; DE germany, western_europe", turn=UNITED_KINGDOM)
    table.put_on_table(UNITED_KINGDOM, "resistance")
    table.use(UNITED_KINGDOM, "resistance")
    table.pay()
    assert table.pieces(GERMANY) == ["germany"]
    assert len(table.cards(UNITED_KINGDOM, "pile_down")) == 2


def test_a_short_deck_and_a_later_turn():
    table = Table("US eastern_united_states, north_atlantic, north_sea, western_europe; IT italy", turn=ITALY)
    table.stack_deck(ITALY, size=2)
    table.give(UNITED_STATES, "b_24_liberator")
    table.play(UNITED_STATES, "b_24_liberator")  # Italy first discards a card and draws one.
    assert (table.lost_from_deck(ITALY), table.points(AXIS, "empty_deck")) == (1, -3)


def test_being_asked_to_respond_does_not_reveal_the_response():
    seen_by_germany = []
    for hidden in ("stalingrad", "rasputitsa"):
        table = Table("DE germany, eastern_europe; SU moscow, ukraine")
        table.put_on_table(SOVIET_UNION, hidden)
        table.play(GERMANY, "land_battle", "ukraine")
        assert (table.asked, table.question) == (SOVIET_UNION, "react")
        seen_by_germany.append(table.seen_by(GERMANY))
    assert seen_by_germany[0] == seen_by_germany[1]
