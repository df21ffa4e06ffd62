"""Who meets whom. Pairings follow from the plan and the earlier rounds alone, so a resumed run finds the same ones."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from turnkeeper_client.tournament.plan import Plan
from turnkeeper_client.tournament.results import Fixture, Result


def fixtures(plan: Plan, number: int, earlier: Sequence[Result]) -> list[Fixture]:
    """The matches of a round, counted from 1, given the results of all before it."""
    pairs = _swiss(plan, earlier) if plan.format == "swiss" else list(combinations(range(len(plan.entrants)), 2))
    deals = range(1, plan.deals + 1)
    return [Fixture(number, deal, sides) for deal in deals for pair in pairs for sides in (pair, pair[::-1])]


def seed_of(plan: Plan, fixture: Fixture) -> str:
    """The seed of a match's deal. The return match has the same one, unless a bot could remember the cards."""
    return plan.deal_seed(fixture.deal_id if plan.may_repeat_deals(fixture.sides) else f"{fixture.id} alone")


def byes(plan: Plan, results: Sequence[Result]) -> Counter[int]:
    """How many rounds each entrant sat out."""
    present = {(result.fixture.round, entrant) for result in results for entrant in result.fixture.sides}
    rounds = {number for number, _ in present}
    return Counter(
        entrant for number in rounds for entrant in range(len(plan.entrants)) if (number, entrant) not in present
    )


def points(plan: Plan, results: Sequence[Result]) -> list[float]:
    """Each entrant's points, with those for byes."""
    sat_out = byes(plan, results)
    totals = [plan.bye_points() * sat_out[entrant] for entrant in range(len(plan.entrants))]
    for result in results:
        for entrant, won in zip(result.fixture.sides, result.points, strict=True):
            totals[entrant] += won
    return totals


def _swiss(plan: Plan, earlier: Sequence[Result]) -> list[tuple[int, int]]:
    """The fewest rematches, then the closest scores. The bye goes to the lowest of those who have had fewest."""
    import networkx  # It takes as long to load as all the rest, and a round-robin does without it.

    scores, sat_out = points(plan, earlier), byes(plan, earlier)
    playing = list(range(len(plan.entrants)))
    if len(playing) % 2:
        playing.remove(min(reversed(playing), key=lambda entrant: (sat_out[entrant], scores[entrant])))
    met = Counter(result.fixture.sides for result in earlier)
    rematch = len(playing) * round(2 * max(scores) + 1) ** 2
    graph: networkx.Graph[int] = networkx.Graph()
    for one, other in combinations(playing, 2):
        graph.add_edge(one, other, weight=rematch * met[one, other] + round(2 * (scores[one] - scores[other])) ** 2)
    return sorted((min(pair), max(pair)) for pair in networkx.min_weight_matching(graph))
