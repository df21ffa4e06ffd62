"""Why a bot likes a move: what its search found, and what the move does that others do not."""

from typing import Final

from turnkeeper.bots.candidate import Candidate
from turnkeeper.bots.evaluator import Evaluator
from turnkeeper.bots.rehearsal import WINS_NOW, Rehearsal
from turnkeeper.bots.worlds import Worlds
from turnkeeper.engine.game import State, Team
from turnkeeper.engine.reasons import Reason

MOST_REASONS: Final = 2


def explain(state: State, seat: int, seed: str, candidates: list[Candidate], how_many: int) -> list[list[Reason]]:
    """The reasons for each of the first so many candidates, the weightiest first. They follow from samples alone."""
    game = state.setup.game
    explainer = game.explainer()
    if not explainer.texts:
        return [[] for _ in range(how_many)]
    if len(state.moves(seat)) == 1:
        return [[Reason("only_move")]]
    evaluator = Evaluator(game.heuristic(), state.setup.seats[seat].team)
    rehearsal = Rehearsal(explainer, evaluator, Worlds(state, seat, seed))
    return [
        _reasons(rehearsal, evaluator.team, candidate, [other for other in candidates if other is not candidate])
        for candidate in candidates[:how_many]
    ]


def _reasons(rehearsal: Rehearsal, team: Team, candidate: Candidate, others: list[Candidate]) -> list[Reason]:
    facts = rehearsal.facts(candidate.move)
    if facts and facts[0].id == WINS_NOW:
        return facts
    found = _found_by_search(team, candidate, others)
    found += [fact for fact in facts if not rehearsal.comes_anyway(fact, candidate.move)][:MOST_REASONS]
    if not found and others and all(other.value <= candidate.value for other in others):
        return [Reason("best_chance")]
    return found[:MOST_REASONS]


def _found_by_search(team: Team, candidate: Candidate, others: list[Candidate]) -> list[Reason]:
    ending = candidate.ending
    found: list[Reason] = []
    searched = [other for other in others if other.visits]
    losses = [_loss(team, other) for other in searched if other.value < candidate.value]
    for loss in sorted(set(losses) - {"", _loss(team, candidate)}):
        if 2 * losses.count(loss) >= len(searched):  # If few moves lose so, it is their blunder and not a threat.
            found.append(Reason("stops_win", loss))
    if ending is not None and ending.team == team:
        if candidate.certain:
            found.insert(0, Reason("forces_win", ending.reason))
        elif candidate.value > 0.5:
            found.append(Reason("heads_for_win", ending.reason))
    return found


def _loss(team: Team, candidate: Candidate) -> str:
    """How the search saw the match lost after a move, if it did."""
    ending = candidate.ending
    return ending.reason if ending is not None and ending.team == 1 - team else ""
