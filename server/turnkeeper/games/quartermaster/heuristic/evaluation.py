"""Quartermaster General's heuristic. It judges a turn after its play, as if its income were already scored."""

from functools import cache
from typing import Final, cast, final

from turnkeeper.engine.bits import has, mask_of, only
from turnkeeper.engine.game import Move, SeatIndex, Setup, State
from turnkeeper.engine.weights import STAGE, Sheet, WeightedHeuristic, Weights
from turnkeeper.games.quartermaster.components.countries import (
    ALLIES,
    AXIS,
    CONTROLLER_OF,
    MAJORS,
    NO_COUNTRY,
    TEAM_OF,
    is_major,
)
from turnkeeper.games.quartermaster.components.numbers import Country
from turnkeeper.games.quartermaster.components.spaces import STARS
from turnkeeper.games.quartermaster.expansions.variants import variant_of
from turnkeeper.games.quartermaster.heuristic import features as f
from turnkeeper.games.quartermaster.heuristic.forces import Forces
from turnkeeper.games.quartermaster.heuristic.holdings import add_hand, add_table, card_income
from turnkeeper.games.quartermaster.model.frames import DiscardStep, Effect, Frame, PlayStep
from turnkeeper.games.quartermaster.model.moments import (
    OPENING,
    START_OF_AIR,
    START_OF_PLAY,
    START_OF_SUPPLY,
    START_OF_TURN,
)
from turnkeeper.games.quartermaster.model.moves import (
    AIR_SUPERIORITY,
    BATTLE,
    BUILD,
    COUNTRY_IN,
    DISCARD,
    DONE,
    FORM_OF,
    PASS,
    RECRUIT,
    SPACE_AND_OWNER,
    SPACE_AND_VICTIM,
    SPACE_IN,
    VERB_OF,
    slot_in,
)
from turnkeeper.games.quartermaster.model.questions import (
    AIR_ACTION,
    DISCARD_ANY,
    DISCARD_CARD,
    GIVE_UP_PIECE,
    OPENING_DISCARD,
    PLAY_CARD,
    REACT,
)
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.model.zones import minus
from turnkeeper.games.quartermaster.rules.resolution import deciding_country
from turnkeeper.games.quartermaster.rules.turn import LAST_ROUND, income, is_blocked

_STAGES: Final = 5
_ITERATIONS: Final = 120
_ITERATIONS_WITH_AIR_FORCES: Final = 70
_MOST_ITERATIONS: Final = 2400
_MOST_ITERATIONS_WITH_AIR_FORCES: Final = 1400
_NEAR_WIN: Final = 22
_CLEAR_FORECAST: Final = 12
_DISCARDS_FROM_HAND: Final = mask_of([OPENING_DISCARD, PLAY_CARD, DISCARD_ANY, DISCARD_CARD])
_LONGEST_HURRY: Final = 8


@final
class QuartermasterHeuristic(WeightedHeuristic):
    def iterations(self, setup: Setup) -> int:
        return _ITERATIONS_WITH_AIR_FORCES if variant_of(setup).has_air_forces else _ITERATIONS

    def most_iterations(self, setup: Setup) -> int:
        return _MOST_ITERATIONS_WITH_AIR_FORCES if variant_of(setup).has_air_forces else _MOST_ITERATIONS

    def playout_turns(self) -> int:
        """Up to the same country's next play."""
        return MAJORS

    def turn(self, state: State) -> int:
        assert isinstance(state, QuartermasterState)
        return state.round * MAJORS + state.active

    def progress(self, state: State) -> int:
        assert isinstance(state, QuartermasterState)
        return (state.round - 1) * (_STAGES - 1) * STAGE // (LAST_ROUND - 1)

    def is_quiet(self, state: State) -> bool:
        assert isinstance(state, QuartermasterState)
        if state.question == PLAY_CARD:  # A country with no hand has had no Discard step to stop at.
            untouched = cast(PlayStep, state.stack[-1]).may_reallocate
            return untouched and not state.zones[(state.active + MAJORS - 1) % MAJORS].hand
        return state.question in (OPENING_DISCARD, AIR_ACTION, DISCARD_ANY)

    def hurry(self, state: State) -> None:
        assert isinstance(state, QuartermasterState)
        for _ in range(_LONGEST_HURRY):
            if state.asked == NO_COUNTRY or state.question == PLAY_CARD or self.is_quiet(state):
                return
            seat = state.setup.seat_of_role[state.asked]
            best, best_appeal = PASS, -1
            for move in self.shortlist(state, seat):
                appeal = _appeal(state, move)
                if appeal > best_appeal:
                    best, best_appeal = move, appeal
            state.apply(seat, best)

    def shortlist(self, state: State, seat: SeatIndex) -> list[Move]:
        """Leaves out all discards but that of the worst card. A Discard step is settled here."""
        assert isinstance(state, QuartermasterState)
        moves = state.moves(seat)
        if not has(_DISCARDS_FROM_HAND, state.question) or len(moves) == 1:
            return moves
        country = deciding_country(state, seat)
        hand = state.zones[country].hand
        kept: list[Move] = []
        worst, best_rest = PASS, 0
        for move in moves:
            if VERB_OF[move] != DISCARD:
                kept.append(move)
                continue
            rest = self._worth_of_hand(state, country, minus(hand, slot_in(move)), 0)
            if worst == PASS or rest > best_rest:
                worst, best_rest = move, rest
        if state.question == DISCARD_ANY:
            fine = state.variant.no_discard_penalty if _has_discarded_nothing(state.stack[-1]) else 0
            return [worst if best_rest > self._worth_of_hand(state, country, hand, fine) else DONE]
        if worst != PASS:
            kept.append(worst)
        return kept

    def _worth_of_hand(self, state: QuartermasterState, country: Country, hand: bytes, fine: int) -> int:
        sheet = Sheet(self.weights, self.progress(state))
        add_hand(sheet, state, country, hand)
        sheet.add(f.LEAD, -fine)
        return sheet.total

    def fill(self, state: State, sheet: Sheet) -> None:
        assert isinstance(state, QuartermasterState)
        forces = Forces(state)
        lead = state.total(AXIS) - state.total(ALLIES)
        per_round = 0
        for country in range(len(forces.surveys)):
            sheet.turn_to(TEAM_OF[country])
            forces.add(sheet, country)
            points = income(state.board, country)
            if is_major(country):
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
        sheet.add(f.TOTAL_WAR, int(state.variant.has_air_forces))
        has_played = state.question != PLAY_CARD if state.step == START_OF_PLAY else state.step != START_OF_TURN
        sheet.add(f.PLAYED_LAST + (state.active if has_played else (state.active + MAJORS - 1) % MAJORS))


def _has_discarded_nothing(frame: Frame) -> bool:
    """In the Discard step, or for a card such as Pact of Steel, where the bots also prefer to discard once."""
    return frame.progress == 0 if isinstance(frame, Effect) else not cast(DiscardStep, frame).has_discarded


def _clamp(number: int, limit: int) -> int:
    return max(-limit, min(limit, number))


def _has_yet_to_score(state: QuartermasterState, major: Country) -> bool:
    """In this round."""
    if major != state.active:
        return major > state.active
    return state.step in (OPENING, START_OF_TURN, START_OF_PLAY, START_OF_AIR, START_OF_SUPPLY)


def _appeal(state: QuartermasterState, move: Move) -> int:
    """A rule of thumb: act rather than pass, on a star if there is one, but start no further reaction or rebuild."""
    verb = VERB_OF[move]
    if verb in (PASS, DONE):
        return 2
    if FORM_OF[verb] not in (SPACE_AND_OWNER, SPACE_AND_VICTIM):
        return 1 if state.question in (REACT, GIVE_UP_PIECE) else 3
    space, country = only(SPACE_IN[move]), COUNTRY_IN[move]
    if verb in (BATTLE, AIR_SUPERIORITY):
        if country == NO_COUNTRY:
            return 0
    elif verb in (BUILD, RECRUIT) and state.board.held_by(TEAM_OF[country]) & space:
        return 0 if state.board.pieces[country] & space else 3
    return 5 if STARS & space else 4


@cache
def quartermaster_heuristic() -> QuartermasterHeuristic:
    return QuartermasterHeuristic(Weights(f.FEATURES, _STAGES, "turnkeeper.games.quartermaster.heuristic"))
