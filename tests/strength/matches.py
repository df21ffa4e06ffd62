"""Matches between built-in bots, in process."""

import time
from dataclasses import dataclass, field

from turnkeeper.bots.advice import suggest
from turnkeeper.engine.bits import lowest
from turnkeeper.engine.chance import chance_from
from turnkeeper.engine.outcome import NO_TEAM


@dataclass
class Played:
    result: float = 0.0  # For team 0.
    ending: str = ""
    forecasts: list = field(default_factory=list)  # For each search, the team and the value of its choice.
    seconds: list = field(default_factory=list)  # And its CPU.

    def result_of(self, team):
        return abs(team - self.result)


def play(setup, bots, deal, iterations=0):
    """`bots` has a name for each team."""
    state, played, turn = setup.game.create(setup, chance_from(deal)), Played(), 0
    while state.deciders():
        seat, turn, started = lowest(state.deciders()), turn + 1, time.thread_time()
        team = setup.seats[seat].team
        candidates = suggest(state, seat, bots[team], f"{deal} {turn}", iterations)
        if candidates[1:]:
            played.forecasts.append((team, candidates[0].value))
            played.seconds.append(time.thread_time() - started)
        state.apply(seat, candidates[0].move)
    outcome = state.outcome()
    played.result, played.ending = 0.5 if outcome.team == NO_TEAM else 1.0 - outcome.team, outcome.reason
    return played
