"""What speaks for a move in Quartermaster General."""

from typing import Final, cast, final

from turnkeeper.engine.bits import count, has, lowest, mask_of
from turnkeeper.engine.game import Move, SeatIndex, State, Team
from turnkeeper.engine.languages import Language
from turnkeeper.engine.reasons import Change, Explainer, Reason
from turnkeeper.games.quartermaster.components.cards import BASIC_KINDS
from turnkeeper.games.quartermaster.components.countries import COUNTRY_IDS, MEMBERS, is_major
from turnkeeper.games.quartermaster.components.numbers import Country, Spaces
from turnkeeper.games.quartermaster.components.spaces import SPACE_IDS, STARS
from turnkeeper.games.quartermaster.model.board import Board
from turnkeeper.games.quartermaster.model.moves import DISCARD, DONE, PASS, REALLOCATE, VERB_OF
from turnkeeper.games.quartermaster.model.questions import (
    AIR_ACTION,
    DISCARD_ANY,
    OPENING_DISCARD,
    PAY_OR_NOT,
    PLAY_CARD,
    REACT,
)
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.model.zones import slots_in
from turnkeeper.games.quartermaster.rules.supply import Survey, supplied
from turnkeeper.games.quartermaster.rules.turn import income, is_blocked
from turnkeeper.games.quartermaster.texts.wording import WORDINGS

_STEP_QUESTIONS: Final = mask_of([OPENING_DISCARD, PLAY_CARD, AIR_ACTION, DISCARD_ANY])
_OFFERS_TO_SPEND: Final = mask_of([AIR_ACTION, DISCARD_ANY, REACT, PAY_OR_NOT])
_ABOUT_COUNTRIES: Final = ("takes_home", "frees_home", "empties_deck")


@final
class QuartermasterExplainer(Explainer):
    def rehearsal(self, state: State) -> State:
        """With quick prompts, a country is asked to react only if it holds the card."""
        twin = cast(QuartermasterState, state.copy())
        twin.quick = False
        return twin

    def is_resolved(self, before: State, state: State, seat: SeatIndex) -> bool:
        assert isinstance(state, QuartermasterState)
        return has(_STEP_QUESTIONS, state.question) or state.active != cast(QuartermasterState, before).active

    def reasons(self, change: Change) -> list[Reason]:
        return _Findings(change).ranked()

    def name(self, reason: Reason, language: Language) -> str:
        return WORDINGS[language].in_sentence("country" if reason.id in _ABOUT_COUNTRIES else "space", reason.subject)


@final
class _Findings:
    """A turn goes on by itself after a move, through supply and scoring, and none of that is the move's doing.

    So a gain counts only as far as it is one both on the position before and on the one that doing nothing leads to.
    """

    def __init__(self, change: Change) -> None:
        self.change: Final = change
        self.before: Final = cast(QuartermasterState, change.before)
        self.after: Final = cast(QuartermasterState, change.after)
        self.team: Final = self.before.setup.seats[change.seat].team
        self.friends: Final = self._countries(self.team)
        self.enemies: Final = self._countries(1 - self.team)
        self.can_idle: Final = self.before.question == PLAY_CARD or self.before.default_move(change.seat) in (
            PASS,
            DONE,
        )
        self.otherwise: Final = cast(QuartermasterState, change.otherwise) if self.can_idle else self.before
        self._found: Final[list[Reason]] = []

    def ranked(self) -> list[Reason]:
        self._homes()
        self._stars()
        self._losses()
        self._supply()
        self._income()
        if self.can_idle and (self.after.active, self.after.step) == (self.otherwise.active, self.otherwise.step):
            self._decks_and_points()
        self._growth()
        self._cards()
        return self._found

    def _countries(self, team: Team) -> list[Country]:
        return [country for country in MEMBERS[team] if self.before.variant.has_country(country)]

    def _count(self, reason_id: str, amount: int, subject: str = "") -> None:
        if amount > 0:
            self._found.append(Reason(reason_id, subject, amount))

    def _place(self, reason_id: str, spaces: Spaces) -> None:
        """Names one of the spaces, a star if there is one."""
        if spaces:
            self._found.append(Reason(reason_id, SPACE_IDS[lowest(spaces & STARS or spaces)]))

    def _new_pieces(self, country: Country) -> Spaces:
        earlier = self.before.board.pieces[country] | self.otherwise.board.pieces[country]
        return self.after.board.pieces[country] & ~earlier

    def _homes(self) -> None:
        for country in self.enemies + self.friends:
            is_enemy = country in self.enemies
            was, would_be = is_blocked(self.before.board, country), is_blocked(self.otherwise.board, country)
            if was == would_be != is_enemy and is_blocked(self.after.board, country) == is_enemy:
                self._found.append(Reason("takes_home" if is_enemy else "frees_home", COUNTRY_IDS[country]))

    def _stars(self) -> None:
        taken = 0
        for country in self.friends:
            taken |= self._new_pieces(country) & self.after.board.standing.supply_spaces[country]
        self._place("takes_star", taken & ~self.before.board.held_by(self.team))

    def _losses(self) -> None:
        before, after, otherwise = self.before.board, self.after.board, self.otherwise.board
        saved, cleared, removed, downed = 0, 0, 0, 0
        for country in self.friends:
            saved |= supplied(before, country) & after.pieces[country] & ~otherwise.pieces[country]
        for country in self.enemies:
            gone = before.pieces[country] & otherwise.pieces[country] & ~after.pieces[country]
            cleared |= gone & STARS & ~after.held_by(1 - self.team) & ~after.held_by(self.team)
            removed += count(gone)
            downed += min(count(before.air[country]), count(otherwise.air[country])) - count(after.air[country])
        self._place("saves_piece", saved)
        self._place("clears_star", cleared)
        if removed > min(count(cleared), 1):
            self._count("removes_pieces", removed)
        self._count("removes_air_forces", downed)

    def _supply(self) -> None:
        before, after, otherwise = self.before.board, self.after.board, self.otherwise.board
        cut, restored = 0, 0
        for country in self.enemies:
            stranded = after.pieces[country] & ~supplied(after, country)
            cut += count(stranded & supplied(before, country) & supplied(otherwise, country))
        for country in self.friends:
            stranded = before.pieces[country] & ~supplied(before, country) & ~supplied(otherwise, country)
            restored += count(stranded & supplied(after, country))
        self._count("cuts_supply", cut)
        self._count("restores_supply", restored)

    def _income(self) -> None:
        before, after, otherwise = self.before.board, self.after.board, self.otherwise.board
        ours = max(_income_of(before, self.friends), _income_of(otherwise, self.friends))
        theirs = min(_income_of(before, self.enemies), _income_of(otherwise, self.enemies))
        self._count("income", _income_of(after, self.friends) - ours)
        self._count("lowers_income", theirs - _income_of(after, self.enemies))

    def _decks_and_points(self) -> None:
        after, otherwise = self.after, self.otherwise
        for country in self.enemies:
            if is_major(country):
                now, would_be = after.zones[country], otherwise.zones[country]
                lost = len(would_be.deck) - len(now.deck) - max(0, len(now.hand) - len(would_be.hand))
                self._count("empties_deck", lost, COUNTRY_IDS[country])
        self._count("points", _lead_of(after, self.team) - _lead_of(otherwise, self.team))

    def _growth(self) -> None:
        before, after = self.before.board, self.after.board
        stars, placed, flown = 0, 0, 0
        for country in self.friends:
            if self._new_pieces(country):
                placed |= self._new_pieces(country)
                stars |= _reach(after, country) & ~_reach(before, country) & STARS & ~after.held_by(self.team)
            flown |= after.air[country] & ~before.air[country] & ~self.otherwise.board.air[country]
        self._place("nears_star", stars)
        if not placed & STARS:
            self._place("new_piece", placed)
        self._place("air_cover", flown)

    def _cards(self) -> None:
        before, seat, move = self.before, self.change.seat, self.change.move
        statuses, hidden = 0, 0
        for country in self.friends:
            if is_major(country):
                statuses += count(self.after.zones[country].statuses & ~before.zones[country].statuses)
                hidden += len(self.after.zones[country].face_down) - len(before.zones[country].face_down)
        if statuses:
            self._found.append(Reason("status"))
        if hidden > 0:
            self._found.append(Reason("face_down"))
        if VERB_OF[move] == DISCARD and _discards(before.moves(seat)) != [move]:
            if _discards(before.setup.game.heuristic().shortlist(before, seat)) == [move]:
                self._found.append(Reason("spare_card"))
        elif VERB_OF[move] == REALLOCATE and slots_in(before.zones[before.asked].deck) & BASIC_KINDS:
            self._found.append(Reason("fetches_card"))
        elif move in (PASS, DONE) and has(_OFFERS_TO_SPEND, before.question):
            self._found.append(Reason("keeps_cards"))


def _discards(moves: list[Move]) -> list[Move]:
    return [move for move in moves if VERB_OF[move] == DISCARD]


def _income_of(board: Board, countries: list[Country]) -> int:
    return sum([income(board, country) for country in countries])


def _lead_of(state: QuartermasterState, team: Team) -> int:
    return state.total(team) - state.total(1 - team)


def _reach(board: Board, country: Country) -> Spaces:
    return Survey(board, country, board.pieces[country]).reach


EXPLAINER: Final = QuartermasterExplainer("turnkeeper.games.quartermaster.texts")
