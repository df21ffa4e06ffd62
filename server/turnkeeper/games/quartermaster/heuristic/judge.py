"""Quartermaster General's heuristic. It judges a turn after its play, as if its income were already scored."""

from functools import cache
from typing import Final, final

from turnkeeper.engine import game
from turnkeeper.engine.weights import STAGE, Sheet, WeightedHeuristic, Weights
from turnkeeper.games.quartermaster import questions
from turnkeeper.games.quartermaster.countries import ALLIES, AXIS, CONTROLLER_OF, MAJORS, NO_COUNTRY, TEAM_OF
from turnkeeper.games.quartermaster.frame import START_OF_PLAY, START_OF_VICTORY
from turnkeeper.games.quartermaster.heuristic import features as f
from turnkeeper.games.quartermaster.heuristic.forces import Forces
from turnkeeper.games.quartermaster.heuristic.holdings import add_hand, add_table, card_income
from turnkeeper.games.quartermaster.moves import (
    AIR_SUPERIORITY,
    BATTLE,
    BUILD,
    COUNTRY_IN,
    DISCARD,
    DONE,
    PASS,
    RECRUIT,
    SPACE_IN,
    VERB_OF,
    slot_in,
)
from turnkeeper.games.quartermaster.rules.turn import LAST_ROUND, OPENING, income, is_blocked
from turnkeeper.games.quartermaster.spaces import STARS
from turnkeeper.games.quartermaster.state import State
from turnkeeper.games.quartermaster.zones import minus

_STAGES: Final = 5
_ITERATIONS: Final = (120, 70)  # The base game, and Total War.
_NEAR_WIN: Final = 22
_CLEAR_FORECAST: Final = 12
_DISCARDS_FROM_HAND: Final = (
    1 << questions.OPENING_DISCARD | 1 << questions.PLAY_CARD | 1 << questions.DISCARD_ANY | 1 << questions.DISCARD_CARD
)
_LONGEST_HURRY: Final = 8


@final
class QuartermasterHeuristic(WeightedHeuristic):
    def iterations(self, setup: game.Setup) -> int:
        return _ITERATIONS[setup.expansion_bits]

    def playout_turns(self) -> int:
        """Up to the same country's next play."""
        return MAJORS

    def turn(self, state: game.State) -> int:
        assert isinstance(state, State)
        return state.round * MAJORS + state.active

    def progress(self, state: game.State) -> int:
        assert isinstance(state, State)
        return (state.round - 1) * (_STAGES - 1) * STAGE // (LAST_ROUND - 1)

    def is_quiet(self, state: game.State) -> bool:
        assert isinstance(state, State)
        if state.question == questions.PLAY_CARD:  # A country with no hand has had no Discard step to stop at.
            return not state.zones[(state.active + MAJORS - 1) % MAJORS].hand and state.stack[-1].count == 0
        return state.question in (questions.OPENING_DISCARD, questions.AIR_ACTION, questions.DISCARD_ANY)

    def hurry(self, state: game.State) -> None:
        assert isinstance(state, State)
        for _ in range(_LONGEST_HURRY):
            if state.asked == NO_COUNTRY or state.question == questions.PLAY_CARD or self.is_quiet(state):
                return
            seat = state.setup.seat_of_role[state.asked]
            best, best_appeal = PASS, -1
            for move in self.shortlist(state, seat):
                appeal = _appeal(state, move)
                if appeal > best_appeal:
                    best, best_appeal = move, appeal
            state.apply(seat, best)

    def shortlist(self, state: game.State, seat: int) -> list[int]:
        """Leaves out all discards but that of the worst card. A Discard step is settled here."""
        assert isinstance(state, State)
        moves = state.moves(seat)
        if not _DISCARDS_FROM_HAND >> state.question & 1 or len(moves) == 1:
            return moves
        country = state.deciding_country(seat)
        hand = state.zones[country].hand
        kept: list[int] = []
        worst, best_rest = PASS, 0
        for move in moves:
            if VERB_OF[move] != DISCARD:
                kept.append(move)
                continue
            rest = self._worth_of_hand(state, country, minus(hand, slot_in(move)), 0)
            if worst == PASS or rest > best_rest:
                worst, best_rest = move, rest
        if state.question == questions.DISCARD_ANY:
            fine = 1 if state.edition.total_war and state.stack[-1].count == 0 else 0  # Q5.5
            return [worst if best_rest > self._worth_of_hand(state, country, hand, fine) else DONE]
        if worst != PASS:
            kept.append(worst)
        return kept

    def _worth_of_hand(self, state: State, country: int, hand: bytes, fine: int) -> int:
        sheet = Sheet(self.weights, self.progress(state), None)
        add_hand(sheet, state, country, hand)
        sheet.add(f.LEAD, -fine)
        return sheet.total

    def fill(self, state: game.State, sheet: Sheet) -> None:
        assert isinstance(state, State)
        forces = Forces(state)
        lead = state.total(AXIS) - state.total(ALLIES)
        per_round = 0
        for country in range(len(forces.surveys)):
            sheet.turn_to(TEAM_OF[country])
            forces.add(sheet, country)
            points = income(state.board, country)
            if country < MAJORS:
                add_table(sheet, state, country)
                add_hand(sheet, state, country, state.zones[country].hand)
                if not is_blocked(state.board, country):
                    points += card_income(state, country)
            if TEAM_OF[country] == ALLIES:
                points = -points
            per_round += points
            if _has_yet_to_score(state, CONTROLLER_OF[country]):
                lead += points
        sheet.turn_to(AXIS)
        sheet.add(f.LEAD, lead)
        sheet.add(f.LEAD_NEAR_WIN, lead - _clamp(lead, _NEAR_WIN))
        sheet.add(f.INCOME, per_round)
        sheet.add(f.FORECAST, _clamp(lead + per_round * (LAST_ROUND - state.round), _CLEAR_FORECAST))
        sheet.add(f.TOTAL_WAR, int(state.edition.total_war))
        has_played = state.step > START_OF_PLAY or (
            state.step == START_OF_PLAY and state.question != questions.PLAY_CARD
        )
        sheet.add(f.PLAYED_LAST + (state.active if has_played else (state.active + MAJORS - 1) % MAJORS))


def _clamp(number: int, limit: int) -> int:
    return max(-limit, min(limit, number))


def _has_yet_to_score(state: State, major: int) -> bool:
    """In this round."""
    if major != state.active:
        return major > state.active
    return state.step < START_OF_VICTORY or state.step == OPENING


def _appeal(state: State, move: int) -> int:
    """A rule of thumb: act rather than pass, on a star if there is one, but start no further reaction or rebuild."""
    verb = VERB_OF[move]
    if verb in (PASS, DONE):
        return 2
    if verb < BUILD:
        return 1 if state.question in (questions.REACT, questions.GIVE_UP_PIECE) else 3
    space, country = 1 << SPACE_IN[move], COUNTRY_IN[move]
    if verb in (BATTLE, AIR_SUPERIORITY):
        if country == NO_COUNTRY:
            return 0
    elif verb <= RECRUIT and state.board.held_by(TEAM_OF[country]) & space:
        return 0 if state.board.pieces[country] & space else 3
    return 5 if STARS & space else 4


@cache
def quartermaster_heuristic() -> QuartermasterHeuristic:
    return QuartermasterHeuristic(Weights(f.FEATURES, _STAGES, "turnkeeper.games.quartermaster.heuristic"))
