"""Drawing, preparing and triggering conspiracies (D13.1 to D13.5)."""

from typing import Final, final

from turnkeeper.engine.bits import mask_of, only
from turnkeeper.engine.game import Move, SeatIndex
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.agora import CONSPIRACIES, CONSPIRACY_IDS
from turnkeeper.games.duel.components.numbers import NONE, Conspiracy, Slot
from turnkeeper.games.duel.components.progress import ORGANIZED_CRIME
from turnkeeper.games.duel.expansions.agora.state import AgoraState, Held, agora_of
from turnkeeper.games.duel.model import causes, events, moves
from turnkeeper.games.duel.model.causes import Cause
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.model.steps import Step

_DRAWN: Final = 2


def can_trigger(state: DuelState, seat: SeatIndex, conspiracy: Conspiracy) -> bool:
    """Whether any of its steps could do something (D13.5)."""
    for effect in CONSPIRACIES[conspiracy].effects:
        if state.variant.steps[effect.kind].can_act(state, Frame(effect.kind, seat, causes.RULES, effect.arg)):
            return True
    return False


def prepare(state: DuelState, seat: SeatIndex, conspiracy: Conspiracy, slot: Slot) -> None:
    agora = agora_of(state)
    index = _index_in_hand(agora, seat, conspiracy)
    card = state.structure.take(slot)
    _replace(agora, seat, index, Held(conspiracy, card))
    state.confide(events.CONSPIRACY_PREPARED, seat, causes.RULES, [conspiracy], index, card, slot)


def trigger(state: DuelState, seat: SeatIndex, conspiracy: Conspiracy, cause: Cause) -> None:
    agora = agora_of(state)
    index = _index_in_hand(agora, seat, conspiracy)
    _replace(agora, seat, index, Held(conspiracy, agora.hands[seat][index].tucked, True))
    agora.memory = agora.memory.after_showing(only(conspiracy))
    state.disclose(seat)
    state.emit(events.CONSPIRACY_TRIGGERED, seat, cause, conspiracy, index)
    state.push_effects(CONSPIRACIES[conspiracy].effects, seat, causes.CONSPIRACY[conspiracy], len(state.stack))


def _index_in_hand(agora: AgoraState, seat: SeatIndex, conspiracy: Conspiracy) -> int:
    return [held.conspiracy for held in agora.hands[seat]].index(conspiracy)


def _replace(agora: AgoraState, seat: SeatIndex, index: int, held: Held) -> None:
    hand = list(agora.hands[seat])
    hand[index] = held
    agora.hands[seat] = tuple(hand)


def _keep(state: DuelState, frame: Frame, conspiracy: Conspiracy) -> None:
    hands = agora_of(state).hands
    state.confide(events.CONSPIRACY_KEPT, frame.seat, frame.cause, [conspiracy], len(hands[frame.seat]))
    hands[frame.seat] += (Held(conspiracy),)


@final
class KeepConspiracy(Step):
    """Draws two, keeps one and puts the other back; with Organized Crime, keeps both (D13.1, D13.2)."""

    def start(self, state: DuelState, frame: Frame) -> bool:
        agora = agora_of(state)
        drawn = agora.deck[:_DRAWN]
        if len(drawn) < _DRAWN:
            return False
        agora.memory = agora.memory.after_look(frame.seat, mask_of(drawn))
        state.learners |= only(frame.seat)
        state.confide(events.CONSPIRACIES_DRAWN, frame.seat, frame.cause, list(drawn), _DRAWN)
        if not state.cities[frame.seat].has(ORGANIZED_CRIME):
            return True
        agora.deck = agora.deck[_DRAWN:]
        for conspiracy in drawn:
            _keep(state, frame, conspiracy)
        return False

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        deck = agora_of(state).deck
        if len(deck) < _DRAWN:
            return []
        return [moves.KEEP.move(deck[index], end) for index in range(_DRAWN) for end in range(2)]

    def hides_options(self, state: DuelState) -> bool:
        return True

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        agora = agora_of(state)
        kept = moves.first_of(move)
        to_bottom = moves.second_of(move)
        other = agora.deck[1:2] if agora.deck[0] == kept else agora.deck[:1]
        rest = agora.deck[_DRAWN:]
        agora.deck = rest + other if to_bottom else other + rest
        agora.memory = agora.memory.after_mixing(frame.seat, only(kept) | only(other[0]))
        _keep(state, frame, kept)
        state.confide(events.CONSPIRACY_RETURNED, frame.seat, frame.cause, [other[0]], to_bottom)


def _unprepared(state: DuelState, seat: SeatIndex) -> list[Conspiracy]:
    return [held.conspiracy for held in agora_of(state).hands[seat] if held.tucked == NONE and not held.triggered]


@final
class TriggerUnprepared(Step):
    """Curia Julia may trigger an unprepared conspiracy (D8.7).

    It asks even if the seat can only pass, since skipping would betray the cards.
    """

    def can_act(self, state: DuelState, frame: Frame) -> bool:
        return len(_unprepared(state, frame.seat)) > 0

    def options(self, state: DuelState, frame: Frame) -> list[Move]:
        conspiracies = _unprepared(state, frame.seat)
        return [moves.TRIGGER.move(each) for each in conspiracies if can_trigger(state, frame.seat, each)]

    def possible_cards(self, state: DuelState, frame: Frame) -> list[str]:
        spent = [held.conspiracy for hand in agora_of(state).hands for held in hand if held.triggered]
        unseen = [each for each in state.variant.conspiracies if each not in spent]
        return [CONSPIRACY_IDS[each] for each in unseen if can_trigger(state, frame.seat, each)]

    def apply(self, state: DuelState, frame: Frame, move: Move) -> None:
        trigger(state, frame.seat, moves.first_of(move), frame.cause)


STEPS: Final[dict[int, Step]] = {
    kinds.KEEP_CONSPIRACY: KeepConspiracy(),
    kinds.TRIGGER_UNPREPARED: TriggerUnprepared(),
}
