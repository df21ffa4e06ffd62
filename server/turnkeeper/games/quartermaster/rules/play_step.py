"""The Play step (Q5.3) and Reallocate Resources (Q5.4)."""

from typing import final

from turnkeeper.engine.bits import lowest, only, without_lowest
from turnkeeper.engine.game import Move
from turnkeeper.games.quartermaster.components.cards import BASIC_KINDS, NO_CARD, SLOT_OF, card_of
from turnkeeper.games.quartermaster.components.numbers import Card, Country, Slots
from turnkeeper.games.quartermaster.model.events import (
    DECK,
    FOR_EMPTY_HAND,
    HAND,
    IN_PLAY_STEP,
    MOVED_OPENLY,
    PILE,
    REALLOCATED,
    RULE_OF_DISCARDING,
    RULE_OF_REALLOCATION,
    Zone,
)
from turnkeeper.games.quartermaster.model.frames import (
    CHOOSING_SOURCE,
    SEARCHING_DECK,
    SEARCHING_PILE,
    HandDiscard,
    PlayStep,
    Reallocation,
)
from turnkeeper.games.quartermaster.model.moves import (
    CARD_IN,
    DISCARD,
    PASS,
    PLAY,
    REALLOCATE,
    TAKE,
    USE,
    VERB_OF,
    add_cards,
    move_of,
    slot_in,
)
from turnkeeper.games.quartermaster.model.questions import DECK_OR_PILE, PLAY_CARD, TAKE_FROM_DECK, TAKE_FROM_PILE
from turnkeeper.games.quartermaster.model.state import Handler, QuartermasterState
from turnkeeper.games.quartermaster.model.zones import slots_in
from turnkeeper.games.quartermaster.rules.decks import (
    card_moves,
    card_moves_or_pass,
    discard_unseen,
    return_to_hand,
    shuffle_deck,
    take_from_deck,
)
from turnkeeper.games.quartermaster.rules.playing import play_from_hand, playable
from turnkeeper.games.quartermaster.rules.reactions import (
    add_reactions,
    announce,
    fitting_cards,
    listeners_without,
    usable,
    use_status,
)


def reallocation_cost(state: QuartermasterState, country: Country) -> int:
    return 1 if country in state.board.standing.reallocates_for_one else state.variant.reallocation_cost


@final
class PlayStepHandler(Handler[PlayStep]):
    def run(self, state: QuartermasterState, frame: PlayStep) -> None:
        country = frame.country
        if state.zones[country].hand or fitting_cards(state, frame, country) or len(self.moves(state, frame)) > 1:
            state.ask(frame, country, PLAY_CARD)
        else:
            self.apply(state, frame, PASS)

    def moves(self, state: QuartermasterState, frame: PlayStep) -> list[Move]:
        country = frame.country
        hand = state.zones[country].hand
        slots = slots_in(hand)
        moves = card_moves(PLAY, country, playable(state, country, slots))
        actions = state.statuses(country) & state.variant.replacing_play[country]
        while actions:
            card = state.variant.cards[card_of(country, lowest(actions))]
            if usable(state, card, frame):
                moves.append(move_of(USE, card.number))
            actions = without_lowest(actions)
        add_reactions(state, frame, country, moves)
        if frame.may_reallocate and len(hand) >= reallocation_cost(state, country):
            moves.append(REALLOCATE)
        add_cards(moves, DISCARD, country, slots)
        if not hand:
            moves.append(PASS)
        return moves

    def apply(self, state: QuartermasterState, frame: PlayStep, move: Move) -> None:
        verb, country = VERB_OF[move], frame.country
        if verb == PLAY:
            play_from_hand(state, CARD_IN[move], IN_PLAY_STEP)
        elif verb == DISCARD:
            discard_unseen(state, country, RULE_OF_DISCARDING, slot_in(move))
        elif verb == USE:
            if not state.variant.cards[CARD_IN[move]].replaces_play:
                state.push(
                    PlayStep(frame.trigger, listeners_without(state, frame, CARD_IN[move]), frame.may_reallocate)
                )
            announce(state, CARD_IN[move], frame)
        elif verb == REALLOCATE:
            self._reallocate(state, frame)
        else:
            state.score(country, IN_PLAY_STEP, -1, FOR_EMPTY_HAND)

    def _reallocate(self, state: QuartermasterState, frame: PlayStep) -> None:
        country = frame.country
        state.log(REALLOCATED, country, RULE_OF_REALLOCATION)
        discount = self.card_behind(state, frame, REALLOCATE)
        if discount != NO_CARD:
            use_status(state, discount, RULE_OF_REALLOCATION)
        state.push(PlayStep(frame.trigger, frame.listeners, may_reallocate=False))
        opens_pile = state.board.standing.reallocates_from_pile.get(country, NO_CARD)
        state.push(Reallocation(opens_pile, country, SEARCHING_DECK if opens_pile == NO_CARD else CHOOSING_SOURCE))
        state.push(HandDiscard(NO_CARD, country, reallocation_cost(state, country)))

    def stake(self, state: QuartermasterState, frame: PlayStep, move: Move) -> int:
        return reallocation_cost(state, frame.country) if move == REALLOCATE else 0

    def card_behind(self, state: QuartermasterState, frame: PlayStep, move: Move) -> Card:
        return state.board.standing.reallocates_for_one.get(frame.country, NO_CARD) if move == REALLOCATE else NO_CARD

    def possible_cards(self, state: QuartermasterState, frame: PlayStep) -> Slots | None:
        """With a card in hand there is always something to think about. Without one, a face-down card may count."""
        country = frame.country
        reactions = 0 if state.zones[country].hand else fitting_cards(state, frame, country)
        if not reactions & ~state.zones[country].statuses:
            return None
        return reactions | state.statuses(country) & state.variant.replacing_play[country]


@final
class ReallocationHandler(Handler[Reallocation]):
    def run(self, state: QuartermasterState, frame: Reallocation) -> None:
        if frame.stage == CHOOSING_SOURCE:
            state.ask(frame, frame.country, DECK_OR_PILE)
        elif frame.stage == SEARCHING_PILE:
            state.ask(frame, frame.country, TAKE_FROM_PILE)
        elif state.zones[frame.country].deck:
            state.ask(frame, frame.country, TAKE_FROM_DECK)

    def moves(self, state: QuartermasterState, frame: Reallocation) -> list[Move]:
        slots = BASIC_KINDS & slots_in(state.zones[frame.country].at(self.zone_picked_from(frame)))
        if frame.stage != CHOOSING_SOURCE:
            return card_moves_or_pass(TAKE, frame.country, slots)
        return [move_of(USE, frame.card), PASS] if slots else [PASS]

    def apply(self, state: QuartermasterState, frame: Reallocation, move: Move) -> None:
        country = frame.country
        if frame.stage == SEARCHING_DECK:
            if move != PASS:
                take_from_deck(state, country, slot_in(move))
                state.zones[country].add_to_hand_openly(slot_in(move))
                state.log(MOVED_OPENLY, country, RULE_OF_REALLOCATION, CARD_IN[move], DECK, HAND)
            shuffle_deck(state, country, RULE_OF_REALLOCATION)
        elif frame.stage == SEARCHING_PILE:
            if move != PASS:
                return_to_hand(state, country, frame.card, slot_in(move))
        elif move == PASS:
            state.push(Reallocation(NO_CARD, country, SEARCHING_DECK))
        else:
            use_status(state, frame.card, RULE_OF_REALLOCATION)
            state.push(Reallocation(frame.card, country, SEARCHING_PILE))

    def zone_picked_from(self, frame: Reallocation) -> Zone:
        return DECK if frame.stage == SEARCHING_DECK else PILE

    def possible_cards(self, state: QuartermasterState, frame: Reallocation) -> Slots | None:
        return only(SLOT_OF[frame.card]) if frame.stage == CHOOSING_SOURCE else None
