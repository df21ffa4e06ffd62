import pytest

from turnkeeper.engine.errors import BadSetup
from turnkeeper.engine.setups import make_setup
from turnkeeper.games.registry import find_game

AXIS = ["germany", "japan", "italy"]
ALLIES = ["united_kingdom", "soviet_union", "united_states"]


def seats_of(game, **choices):
    return [(seat.id, seat.team, list(seat.roles)) for seat in make_setup(find_game(game), **choices).seats]


def test_ids_are_read_as_people_type_them():
    setup = make_setup(find_game(" Quartermaster\n"), ["Total War", "total-war"], {" PROMPTS": "Quick "})
    assert (setup.expansions, setup.stated_options) == (("total_war",), {"prompts": "quick"})
    assert make_setup(find_game("duel"), ["pantheon", "Agora"]).expansions == ("agora", "pantheon")


def test_default_seatings():
    assert seats_of("duel") == [("first", 0, []), ("second", 1, [])]
    assert seats_of("quartermaster", players=2) == [("axis", 0, AXIS), ("allies", 1, ALLIES)]
    assert {seat[0] for seat in seats_of("quartermaster")} == {*AXIS, *ALLIES}
    assert "germany_italy" in [seat[0] for seat in seats_of("quartermaster", players=4)]


def test_any_seating_of_one_team_per_seat_is_legal():
    asked = [("Ada", ["Italy", "japan"]), ("", ["germany"]), ("allies", [])]
    assert seats_of("quartermaster", seats=asked) == [
        ("ada", 0, ["japan", "italy"]),
        ("germany", 0, ["germany"]),
        ("allies", 1, ALLIES),
    ]


@pytest.mark.parametrize(
    ("game", "choices", "message"),
    [
        ("chess", {}, "no game 'chess'; the games are duel, quartermaster"),
        ("duel", {"expansions": ["total_war"]}, "no expansion 'total_war'; it has agora, pantheon"),
        ("duel", {"options": {"prompts": "quick"}}, "no option 'prompts'"),
        ("duel", {"players": 3}, "cannot seat 3"),
        ("duel", {"seats": [("ada", []), ("bo", [])]}, "always first, second"),
        ("quartermaster", {"options": {"prompts": "never"}}, "no value 'never'"),
        ("quartermaster", {"players": 1}, "cannot seat 1"),
        ("quartermaster", {"players": 3, "seats": [("", AXIS), ("", ALLIES)]}, "2 seats are listed"),
        ("quartermaster", {"seats": [("", AXIS), ("", ALLIES[:2])]}, "united_states must be in exactly one seat"),
        ("quartermaster", {"seats": [("", AXIS), ("", ALLIES), ("", ["italy"])]}, "italy must be in exactly one"),
        ("quartermaster", {"seats": [("", AXIS + ALLIES[:1]), ("", ALLIES[1:])]}, "both teams"),
        ("quartermaster", {"seats": [("", AXIS), ("", [*ALLIES, "france"])]}, "no playable country 'france'"),
        ("quartermaster", {"seats": [("a", AXIS), ("A", ALLIES)]}, "same id"),
        ("quartermaster", {"seats": [("spectator", AXIS), ("", ALLIES)]}, "cannot be a seat id"),
        ("quartermaster", {"seats": [("<b>", AXIS), ("", ALLIES)]}, "cannot be a seat id"),
        ("quartermaster", {"seats": [("ada", []), ("", ALLIES)]}, "has no countries"),
    ],
)
def test_a_bad_setup_names_its_cause(game, choices, message):
    with pytest.raises(BadSetup, match=message):
        seats_of(game, **choices)
