from itertools import permutations

import pytest

from turnkeeper_client.tournament import summary
from turnkeeper_client.tournament.plan import Entrant, Plan
from turnkeeper_client.tournament.results import Fixture, Result
from turnkeeper_client.tournament.standings import standings


def table(names, rounds):
    """Each round is like "A2B C1D": A won both matches of a deal against B, and C one of two against D."""
    plan = Plan("duel", tuple(Entrant(name, "random") for name in names), "seed", deals=1, rounds=len(rounds))
    results = []
    for number, meetings in enumerate(rounds, 1):
        for one, wins, other in meetings.split():
            sides = names.index(one), names.index(other)
            there, back = float(int(wins) > 0), float(int(wins) > 1)
            results.append(Result(Fixture(number, 1, sides), (there, 1 - there), "civilian", ""))
            results.append(Result(Fixture(number, 1, sides[::-1]), (1 - back, back), "civilian", ""))
    return standings(plan, results)


@pytest.mark.parametrize(
    ("rounds", "places", "first_line"),
    [
        (["A2B", "A0B", "A1B"], "1=A 1=B", "A and B share first place with 3 points each."),
        (["A2B B2C C2A"], "1=A 1=B 1=C", "A, B and C share first place with 2 points each."),
        (["C2A C2B A1B"], "1C 2=A 2=B", "C won with 4 points."),
        (["B2A A2C A2D B1C B1D C1D"], "1B 2A 3=C 3=D", "B won with 4 points, ahead of A on head-to-head."),
        (["A1B A2C A1D B1C B2D C2D"], "1A 2B 3C 4D", "A won with 4 points, ahead of B on Sonneborn-Berger."),
        (["B2C"], "1B 2A 3C", "B won with 2 points, ahead of A on fewer byes."),
        (["A2C B2D"], "1=A 1=B 3=C 3=D", "A and B share first place with 2 points each."),
    ],
)
def test_ties_are_broken_by_name_or_shared_in_any_order_of_entry(rounds, places, first_line):
    for names in list(permutations(place[-1] for place in places.split()))[:: len(places) // 4]:
        rows = table(names, rounds)
        assert " ".join(summary.place(row) + row.name for row in rows) == places
        assert summary.winner(rows) == first_line


def test_the_order_of_the_results_does_not_move_a_rating():
    early, late = table("AB", ["A2B"] * 20 + ["A0B"] * 10), table("AB", ["A0B"] * 10 + ["A2B"] * 20)
    assert [row.rating for row in early] == [row.rating for row in late]
    assert early[0].rating.value - early[1].rating.value == pytest.approx(116, abs=1)  # 400 log10(41 / 21)
