from turnkeeper_client.tournament.pairing import byes, fixtures, points
from turnkeeper_client.tournament.plan import Entrant, Plan
from turnkeeper_client.tournament.results import Result
from turnkeeper_client.tournament.standings import standings


def swiss(count, rounds):
    """A tournament in which the earlier entrant always wins."""
    plan = Plan(
        "duel", tuple(Entrant(f"e{n}", "random") for n in range(count)), "seed", format="swiss", deals=1, rounds=rounds
    )
    results = []
    for number in range(1, rounds + 1):
        for fixture in fixtures(plan, number, results):
            first = float(fixture.sides[0] < fixture.sides[1])
            results.append(Result(fixture, (first, 1 - first), "civilian", fixture.deal_id))
    assert len(results) == plan.match_count()
    return plan, results


def test_swiss_pairs_equal_scores_and_leaves_one_unbeaten():
    plan, results = swiss(8, 3)
    assert sorted(points(plan, results)) == [0, 2, 2, 2, 4, 4, 4, 6]
    assert len({result.fixture.sides for result in results}) == len(results)
    table = standings(plan, results)
    assert (table[0].name, table[-1].name) == ("e0", "e7")
    assert table[0].rating.value > table[3].rating.value > table[-1].rating.value


def test_nobody_has_a_second_bye_before_everyone_has_had_one():
    plan, results = swiss(5, 5)
    assert byes(plan, results) == dict.fromkeys(range(5), 1)
