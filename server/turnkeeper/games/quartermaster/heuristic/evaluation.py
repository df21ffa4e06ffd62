"""Quartermaster General's heuristic. It judges a turn after its play, as if its income were already scored."""

from functools import cache
from typing import Final, cast, final

from mypy_extensions import i64

from turnkeeper.engine.bits import count, has, mask_of
from turnkeeper.engine.game import Move, SeatIndex, Setup, State, Team
from turnkeeper.engine.weights import STAGE, Sheet, WeightedHeuristic, Weights, clamp
from turnkeeper.games.quartermaster.components.cards import AIR_POWER
from turnkeeper.games.quartermaster.components.countries import ALLIES, AXIS, CONTROLLER_OF, MAJORS, NO_COUNTRY, TEAM_OF
from turnkeeper.games.quartermaster.components.numbers import Country
from turnkeeper.games.quartermaster.expansions.variants import variant_of
from turnkeeper.games.quartermaster.heuristic import features as f
from turnkeeper.games.quartermaster.heuristic.features import VariantSheet
from turnkeeper.games.quartermaster.heuristic.forces import add_forces, is_blocked, steady_income
from turnkeeper.games.quartermaster.heuristic.holdings import Holdings, count_kinds
from turnkeeper.games.quartermaster.heuristic.outlook import Outlook
from turnkeeper.games.quartermaster.heuristic.prospects import add_prospects
from turnkeeper.games.quartermaster.heuristic.pruning import (
    appeal,
    can_fetch_a_wanted_card,
    plays_of_fetched_cards,
    wanted_basics,
    without_idle_targets,
)
from turnkeeper.games.quartermaster.model.frames import DiscardStep, Effect, Frame, PlayStep, Reallocation
from turnkeeper.games.quartermaster.model.moments import (
    OPENING,
    START_OF_AIR,
    START_OF_PLAY,
    START_OF_SUPPLY,
    START_OF_TURN,
)
from turnkeeper.games.quartermaster.model.moves import DISCARD, DONE, PASS, REALLOCATE, TAKE, VERB_OF, slot_in
from turnkeeper.games.quartermaster.model.questions import (
    AIR_ACTION,
    CHOOSE_TARGET,
    DISCARD_ANY,
    DISCARD_CARD,
    OPENING_DISCARD,
    PLAY_CARD,
    TAKE_FROM_DECK,
    TAKE_FROM_PILE,
)
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.model.zones import holds, minus, plus
from turnkeeper.games.quartermaster.rules.resolution import deciding_country
from turnkeeper.games.quartermaster.rules.turn import LAST_ROUND, WINNING_LEAD

_STAGES: Final = 5
_ITERATIONS: Final = 100
_ITERATIONS_WITH_AIR_FORCES: Final = 80
_MOST_ITERATIONS: Final = 2400
_MOST_ITERATIONS_WITH_AIR_FORCES: Final = 1400
_NEAR_WIN: Final = 22
_WIDEST_LEAD: Final = 60  # A position that was set up by hand can have any lead.
_DISCARDS_FROM_HAND: Final = mask_of([OPENING_DISCARD, PLAY_CARD, DISCARD_ANY, DISCARD_CARD])
_MOST_TAKES: Final = 4
_FULL_TABLE: Final = "full_table"
_ENEMY_HOMES: Final = "enemy_homes"
_LONGEST_HURRY: Final = 12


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
        if state.question == PLAY_CARD and state.stack:  # A country with no hand has had no Discard step to stop at.
            untouched = cast(PlayStep, state.stack[-1]).may_reallocate
            return untouched and not state.zones[(state.active + MAJORS - 1) % MAJORS].hand
        return state.question in (OPENING_DISCARD, AIR_ACTION, DISCARD_ANY)

    def hurry(self, state: State) -> None:
        assert isinstance(state, QuartermasterState)
        for _ in range(_LONGEST_HURRY):
            if state.asked == NO_COUNTRY or self.is_quiet(state) or _has_a_free_play(state):
                return
            seat = state.setup.seat_of_role[state.asked]
            best, best_appeal = PASS, -1
            for move in self.shortlist(state, seat):
                its_appeal = appeal(state, move)
                if its_appeal > best_appeal:
                    best, best_appeal = move, its_appeal
            state.apply(seat, best)

    def shortlist(self, state: State, seat: SeatIndex) -> list[Move]:
        """Leaves out idle moves, and all discards but that of the worst card. A Discard step is settled here."""
        assert isinstance(state, QuartermasterState)
        moves = state.moves(seat)
        if len(moves) == 1:
            return moves
        country = deciding_country(state, seat)
        if state.question in (CHOOSE_TARGET, AIR_ACTION):
            return without_idle_targets(state, country, moves)
        if state.question in (TAKE_FROM_DECK, TAKE_FROM_PILE):
            return self._with_few_takes(state, country, moves)
        if state.question == PLAY_CARD:
            fetched = plays_of_fetched_cards(state, country, moves)
            if fetched:
                return fetched
            if REALLOCATE in moves and not can_fetch_a_wanted_card(state, country):
                moves.remove(REALLOCATE)
        return self._with_one_discard(state, country, moves) if has(_DISCARDS_FROM_HAND, state.question) else moves

    def _with_few_takes(self, state: QuartermasterState, country: Country, moves: list[Move]) -> list[Move]:
        takes = [move for move in moves if VERB_OF[move] == TAKE]
        if isinstance(state.stack[-1], Reallocation):
            wanted = wanted_basics(state, country)
            return [move for move in takes if has(wanted, slot_in(move))] or moves
        if len(takes) <= _MOST_TAKES:
            return moves
        outlook, zones = Outlook(state), state.zones[country]
        deck_kinds = count_kinds(country, zones.deck)
        ranked = [
            (int(self._worth(Holdings(outlook, country, plus(zones.hand, slot_in(move)), deck_kinds), 0)), move)
            for move in takes
        ]
        poor = [move for _, move in sorted(ranked)[:-_MOST_TAKES]]
        return [move for move in moves if move not in poor]

    def _with_one_discard(self, state: QuartermasterState, country: Country, moves: list[Move]) -> list[Move]:
        outlook, zones = Outlook(state), state.zones[country]
        deck_kinds = count_kinds(country, zones.deck)
        kept: list[Move] = []
        worst = PASS
        best_rest: i64 = 0
        for move in moves:
            if VERB_OF[move] != DISCARD:
                kept.append(move)
                continue
            rest = self._worth(Holdings(outlook, country, minus(zones.hand, slot_in(move)), deck_kinds), 0)
            if worst == PASS or rest > best_rest:
                worst, best_rest = move, rest
        if state.question == DISCARD_ANY:
            fine = state.variant.no_discard_penalty if _has_discarded_nothing(state.stack[-1]) else 0
            return [
                worst if best_rest > self._worth(Holdings(outlook, country, zones.hand, deck_kinds), fine) else DONE
            ]
        if worst != PASS:
            kept.append(worst)
        return kept

    def _worth(self, cards: Holdings, fine: i64) -> i64:
        """With no regard to other countries' cards."""
        outlook = cards.outlook
        sheet = VariantSheet(Sheet(self.weights, self.progress(outlook.state)), outlook.state.variant.has_air_forces)
        cards.add_cards(sheet)
        add_prospects(sheet, cards, 0, 0)
        for feature in (f.LEAD, f.WIDE_FORECAST):
            sheet.add(feature, -fine)
        return sheet.shared.total

    def aims(self, setup: Setup) -> list[str]:
        return [_FULL_TABLE, _ENEMY_HOMES]

    def pursuit(self, state: State, team: Team, aim: str) -> float:
        assert isinstance(state, QuartermasterState)
        if aim == _FULL_TABLE:
            tables = [state.zones[country] for country in range(MAJORS) if TEAM_OF[country] == team]
            return sum([count(zones.statuses) + len(zones.face_down) for zones in tables]) / 4 - 2
        outlook = Outlook(state)
        homes, held = outlook.homes[1 - team], state.board.held_by(team)
        return (3 * count(homes & held) + count(outlook.beside(team, homes) & held)) / 3 - 1

    def fill(self, state: State, sheet: Sheet) -> None:
        assert isinstance(state, QuartermasterState)
        outlook, ours = Outlook(state), VariantSheet(sheet, state.variant.has_air_forces)
        lead: i64 = state.total(AXIS) - state.total(ALLIES)
        per_round: i64 = 0
        guarded: i64 = 0
        not_rebuilt: i64 = 0
        holdings: list[Holdings] = []
        for country in range(i64(len(outlook.surveys))):
            sheet.turn_to(TEAM_OF[country])
            add_forces(ours, outlook, country)
            points = steady_income(outlook, country)
            if country < MAJORS:
                zones = state.zones[country]
                cards = Holdings(outlook, country, zones.hand, count_kinds(country, zones.deck))
                cards.add_cards(ours)
                holdings.append(cards)
                ours.add(f.CARD_INCOME, cards.income)
                points += cards.income
                guarded |= cards.guarded
                not_rebuilt |= cards.cannot_rebuild()
            if not is_blocked(outlook, country):
                points *= 1 - 2 * TEAM_OF[country]
                per_round += points
                if _has_yet_to_score(state, CONTROLLER_OF[country]):
                    lead += points
        for cards in holdings:
            sheet.turn_to(cards.team)
            add_prospects(ours, cards, guarded, not_rebuilt)
        sheet.turn_to(TEAM_OF[state.active])
        _add_rest_of_turn(ours, state)
        sheet.turn_to(AXIS)
        _add_lead(ours, outlook, lead, per_round)


def _has_a_free_play(state: QuartermasterState) -> bool:
    """No rule of thumb can choose among a whole hand."""
    if state.question != PLAY_CARD:
        return False
    seat = state.setup.seat_of_role[state.asked]
    return cast(PlayStep, state.stack[-1]).may_reallocate or not plays_of_fetched_cards(
        state, state.asked, state.moves(seat)
    )


def _add_rest_of_turn(sheet: VariantSheet, state: QuartermasterState) -> None:
    if state.question == AIR_ACTION:
        sheet.add(f.AIR_STEP_DUE + int(holds(state.zones[state.active].hand, AIR_POWER)))
    elif state.question == DISCARD_ANY and _has_discarded_nothing(state.stack[-1]):
        sheet.add(f.DISCARD_DUE)


def _add_lead(sheet: VariantSheet, outlook: Outlook, lead: i64, per_round: i64) -> None:
    rounds: i64 = LAST_ROUND - outlook.state.round
    lead = clamp(lead, _WIDEST_LEAD)
    soon, forecast = lead + per_round * min(rounds, i64(3)), lead + per_round * rounds
    played_last = (outlook.next_to_play + MAJORS - 1) % MAJORS
    sheet.add(f.PLAYED_LAST + played_last)
    sheet.add(f.LEAD, lead)
    sheet.add(f.LEAD_NEAR_WIN, lead - clamp(lead, _NEAR_WIN))
    sheet.add(f.LEAD_SOON_NEAR_WIN, clamp(soon - clamp(soon, _NEAR_WIN), 20))
    if rounds == 0 or abs(lead) >= WINNING_LEAD:
        sheet.add(f.LEAD_THAT_ENDS + played_last, 1 if lead >= 0 else -1)
    sheet.add(f.INCOME, per_round)
    sheet.add(f.CLOSE_FORECAST, clamp(forecast, 4))
    sheet.add(f.FORECAST, clamp(forecast, 12))
    sheet.add(f.WIDE_FORECAST, clamp(forecast, 40))


def _has_discarded_nothing(frame: Frame) -> bool:
    """In the Discard step, or for a card such as Pact of Steel, where the bots also prefer to discard once."""
    return frame.progress == 0 if isinstance(frame, Effect) else not cast(DiscardStep, frame).has_discarded


def _has_yet_to_score(state: QuartermasterState, major: Country) -> bool:
    """In this round."""
    if major != state.active:
        return major > state.active
    return state.step in (OPENING, START_OF_TURN, START_OF_PLAY, START_OF_AIR, START_OF_SUPPLY)


@cache
def quartermaster_heuristic() -> QuartermasterHeuristic:
    return QuartermasterHeuristic(Weights(f.FEATURES, _STAGES, "turnkeeper.games.quartermaster.heuristic"))
