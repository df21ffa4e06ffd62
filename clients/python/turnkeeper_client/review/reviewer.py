"""Reviews a whole match: a quick look at every choice, and then a long one at each seat's most doubtful moves."""

from collections import deque
from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple

from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.client import Client
from turnkeeper_client.review.history import Choice, History, Question
from turnkeeper_client.review.judge import Budgets, Doubt, Judge

USUAL_EFFORT, MOST_EFFORT = 100, 400  # In percent.
# Budgets, in default searches of the variant.
_SCAN, _COMPARE, _CONFIRM = 0.15, 0.1, 1.25
_MOST_FULL_SCANS = 500  # A match with more choices spreads the budget of so many over them all.
# A seat gets a long look for every so many of its choices, within these bounds.
_CHOICES_PER_SUSPECT = 12
_FEWEST_SUSPECTS, _MOST_SUSPECTS = 8, 24


class _Task(NamedTuple):
    work: int  # In iterations, for the progress.
    do: Callable[[], None]


class Reviewer:
    """Does its work in pieces of about a search each, so that its caller can show progress, pause or give up.

    Making one replays the match. That and `advance` raise Refused as the referee does, and `advance` can then be tried
    again. `review` has all that was found so far.
    """

    def __init__(self, referee: Client, history: History, language: str = "", effort: int = USUAL_EFFORT) -> None:
        setup = history.start.record.setup
        self._teams = list(dict.fromkeys(seat.team for seat in setup.seats))
        self.review = api.Review(actions=len(history.actions), teams=self._teams)
        self._seats = {seat.id: self.review.seats.add(seat=seat.id, team=seat.team) for seat in setup.seats}
        self._history = history
        self._suspects: dict[str, list[Doubt]] = {seat: [] for seat in self._seats}
        choices, left_open = history.replay(referee)
        self._budgets = budgets = budgets_for(referee.default_iterations(setup), effort, len(choices))
        self._judge = Judge(referee, budgets, language)
        self._work_done = 0
        likely_suspects = sum(
            _most_suspects(sum(each.question.seat == seat for each in choices)) for seat in self._seats
        )
        self._tasks = deque(_Task(budgets.scan + budgets.compare, partial(self._scan, each)) for each in choices)
        self._tasks.append(_Task(budgets.scan, partial(self._end_plot, left_open)))
        self._plan = _Task(likely_suspects * budgets.confirm, self._choose_suspects)
        self._tasks.append(self._plan)

    @property
    def done(self) -> bool:
        return not self._tasks

    @property
    def progress(self) -> float:
        """From 0 to 1, and never less than before."""
        return self._work_done / (self._work_done + sum(task.work for task in self._tasks))

    def advance(self) -> None:
        task = self._tasks[0]
        task.do()
        self._tasks.popleft()
        if task is not self._plan:  # Whose work only stood for the tasks that it has added.
            self._work_done += task.work

    def _scan(self, choice: Choice) -> None:
        seat = self._seats[choice.question.seat]
        best = self._judge.scan(choice.question)
        doubt = self._judge.doubt(choice, best.move)
        if not self.review.chances or self.review.chances[-1].step < choice.step:
            self._plot(choice.step, seat.team, best.value, seat.seat)
        seat.decisions += 1
        if doubt is None:
            seat.agreed += 1
        elif doubt.is_suspect:
            self._suspects[seat.seat].append(doubt)

    def _end_plot(self, left_open: Question | None) -> None:
        step, winners = len(self._history.played), self._history.outcome.winners
        if left_open:
            self._plot(step, self._seats[left_open.seat].team, self._judge.scan(left_open).value, left_open.seat)
        elif winners:
            self._plot(step, self._seats[winners[0]].team, 1.0)
        else:
            self._plot(step, self._teams[0], 0.5)

    def _plot(self, step: int, team: str, chance: float, seat: str = "") -> None:
        chances = [chance if each == team else 1.0 - chance for each in self._teams]
        self.review.chances.add(step=step, chances=chances, seat=seat)

    def _choose_suspects(self) -> None:
        for seat in self._seats.values():
            doubts = sorted(self._suspects.pop(seat.seat), key=lambda doubt: -doubt.rough_cost)
            for doubt in doubts[: _most_suspects(seat.decisions)]:
                self._tasks.append(_Task(self._budgets.confirm, partial(self._confirm, doubt)))

    def _confirm(self, doubt: Doubt) -> None:
        if mistake := self._judge.confirm(doubt):
            mistakes = self._seats[doubt.question.seat].mistakes
            mistakes.append(mistake)
            mistakes.sort(key=lambda each: (-each.cost, each.step))


def budgets_for(default_iterations: int, effort: int, choices: int) -> Budgets:
    unit = default_iterations * min(effort, MOST_EFFORT) / USUAL_EFFORT
    thinned = unit * _MOST_FULL_SCANS / max(choices, _MOST_FULL_SCANS)
    return Budgets(ceil(_SCAN * thinned), ceil(_COMPARE * thinned), ceil(_CONFIRM * unit))


def _most_suspects(choices: int) -> int:
    return min(max(choices // _CHOICES_PER_SUSPECT, _FEWEST_SUSPECTS), _MOST_SUSPECTS, choices)
