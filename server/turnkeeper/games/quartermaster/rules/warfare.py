"""Economic Warfare (Q8.8)."""

from typing import Final, cast, final

from turnkeeper.engine.bits import lowest
from turnkeeper.engine.game import Move
from turnkeeper.games.quartermaster.components.numbers import Card, Country
from turnkeeper.games.quartermaster.components.spaces import NOWHERE
from turnkeeper.games.quartermaster.model.events import BY_GIVING_UP, FOR_CARDS, TARGETED
from turnkeeper.games.quartermaster.model.frames import (
    AIMING,
    MOST_THREAT,
    SCORING,
    STRIKING,
    THREAT_OF_NO_DISCARDS,
    EconomicWarfare,
    Effect,
    Trigger,
)
from turnkeeper.games.quartermaster.model.moments import ON_PLAY
from turnkeeper.games.quartermaster.model.moves import COUNTRY_IN, GIVE_UP, NAME, PAY, SPACE_IN, add_spaces, move_of
from turnkeeper.games.quartermaster.model.questions import CHOOSE_PENALTY, NAME_COUNTRY
from turnkeeper.games.quartermaster.model.state import Handler, QuartermasterState
from turnkeeper.games.quartermaster.rules.card_types import Warfare
from turnkeeper.games.quartermaster.rules.decks import discard_from_deck
from turnkeeper.games.quartermaster.rules.reactions import open_window
from turnkeeper.games.quartermaster.rules.removal import remove

_IMMUNITY: Final = 64  # A reduction that is beyond the reach of any increase.


def adjust_discards(state: QuartermasterState, country: Country, change: int, card: Card) -> None:
    frame = state.warfare()
    frame = frame.threatening(country, min(MOST_THREAT, max(1, frame.threat_to(country) + change)))
    state.amend(frame)
    state.log(TARGETED, country, card, frame.discards_of(country))


def spare_all_discards(state: QuartermasterState, country: Country, card: Card) -> None:
    adjust_discards(state, country, -_IMMUNITY, card)


def _card(state: QuartermasterState, frame: EconomicWarfare) -> Warfare:
    return cast(Warfare, state.variant.cards[frame.card])


@final
class WarfareHandler(Handler[EconomicWarfare]):
    def run(self, state: QuartermasterState, frame: EconomicWarfare) -> None:
        card = _card(state, frame)
        if frame.stage == AIMING:
            candidates = self._candidates(state, card)
            if card.names_one and candidates:
                self.ask_unless_forced(state, frame, frame.country, NAME_COUNTRY)
            else:
                self._aim(state, frame, candidates)
        elif frame.cancelled:
            return
        elif frame.stage == SCORING:
            state.score(frame.country, frame.card, frame.points, FOR_CARDS)
            state.push(frame.at(STRIKING, frame.points))
        elif frame.threats:
            self.ask_unless_forced(state, frame, frame.targets()[0], CHOOSE_PENALTY)
        else:
            state.push(Effect(frame.card, frame.country))

    def _candidates(self, state: QuartermasterState, card: Warfare) -> list[Country]:
        return [
            country
            for country in card.targets
            if card.condition.value(state, card.owner, lowest(state.board.home(country)))
        ]

    def _aim(self, state: QuartermasterState, frame: EconomicWarfare, targets: list[Country]) -> None:
        card = _card(state, frame)
        discards = card.discards.value(state, card.owner, NOWHERE)
        for country in targets:
            frame = frame.threatening(country, THREAT_OF_NO_DISCARDS + discards)
            state.log(TARGETED, country, frame.card, discards)
        state.push(frame.at(SCORING, card.points.value(state, card.owner, NOWHERE)))
        open_window(state, Trigger(ON_PLAY, frame.card, frame.country))

    def moves(self, state: QuartermasterState, frame: EconomicWarfare) -> list[Move]:
        card = _card(state, frame)
        if frame.stage == AIMING:
            return [move_of(NAME, country) for country in self._candidates(state, card)]
        moves = [PAY]
        pieces = state.board.removable(frame.targets()[0])
        add_spaces(moves, GIVE_UP, pieces & card.or_give_up.spaces(state, card.owner, NOWHERE))
        return moves

    def apply(self, state: QuartermasterState, frame: EconomicWarfare, move: Move) -> None:
        if frame.stage == AIMING:
            self._aim(state, frame, [COUNTRY_IN[move]])
            return
        target = frame.targets()[0]
        state.push(frame.threatening(target, 0))
        if move == PAY:
            discard_from_deck(state, target, frame.card, frame.discards_of(target))
        else:
            remove(state, target, SPACE_IN[move], frame.card, BY_GIVING_UP)

    def stake(self, state: QuartermasterState, frame: EconomicWarfare, move: Move) -> int:
        return frame.discards_of(state.asked)
