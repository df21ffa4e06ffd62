"""Drawing, preparing and triggering conspiracies (D13.1 to D13.5)."""

from typing import Final, final

from turnkeeper.games.duel.components.agora import CONSPIRACIES
from turnkeeper.games.duel.components.basics import NONE, mask_of
from turnkeeper.games.duel.components.progress import ORGANIZED_CRIME
from turnkeeper.games.duel.expansions.agora.state import AgoraState, Held, agora_of
from turnkeeper.games.duel.model import causes, events, frames, moves
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.model.steps import Step

_DRAWN: Final = 2


def can_trigger(state: DuelState, seat: int, conspiracy: int) -> bool:
    """Whether any of its steps could do something (D13.5)."""
    for kind, arg in CONSPIRACIES[conspiracy].effects:
        if state.variant.steps[kind].can_act(state, Frame(kind, seat, causes.RULES, arg)):
            return True
    return False


def prepare(state: DuelState, seat: int, conspiracy: int, slot: int) -> None:
    agora = agora_of(state)
    index = _index_in_hand(agora, seat, conspiracy)
    card = state.structure.take(slot)
    _replace(agora, seat, index, Held(conspiracy, card))
    state.confide(events.CONSPIRACY_PREPARED, seat, causes.RULES, [conspiracy], index, card, slot)


def trigger(state: DuelState, seat: int, conspiracy: int, cause: int) -> None:
    agora = agora_of(state)
    index = _index_in_hand(agora, seat, conspiracy)
    _replace(agora, seat, index, Held(conspiracy, agora.hands[seat][index].tucked, True))
    agora.recall = agora.recall.after_showing(1 << conspiracy)
    state.disclose(seat)
    state.emit(events.CONSPIRACY_TRIGGERED, seat, cause, conspiracy, index)
    state.push_effects(CONSPIRACIES[conspiracy].effects, seat, causes.CONSPIRACY + conspiracy, len(state.stack))


def _index_in_hand(agora: AgoraState, seat: int, conspiracy: int) -> int:
    return [held.conspiracy for held in agora.hands[seat]].index(conspiracy)


def _replace(agora: AgoraState, seat: int, index: int, held: Held) -> None:
    hand = list(agora.hands[seat])
    hand[index] = held
    agora.hands[seat] = tuple(hand)


def _keep(state: DuelState, frame: Frame, conspiracy: int) -> None:
    hands = agora_of(state).hands
    state.confide(events.CONSPIRACY_KEPT, frame.seat, frame.cause, [conspiracy], len(hands[frame.seat]))
    hands[frame.seat] += (Held(conspiracy),)


@final
class KeepConspiracy(Step):
    def start(self, state: DuelState, frame: Frame) -> bool:
        agora = agora_of(state)
        drawn = agora.deck[:_DRAWN]
        if len(drawn) < _DRAWN:
            return False
        agora.recall = agora.recall.after_look(frame.seat, mask_of(drawn))
        state.learners |= 1 << frame.seat
        state.confide(events.CONSPIRACIES_DRAWN, frame.seat, frame.cause, list(drawn), _DRAWN)
        if not state.cities[frame.seat].has(ORGANIZED_CRIME):
            return True
        agora.deck = agora.deck[_DRAWN:]
        for conspiracy in drawn:
            _keep(state, frame, conspiracy)
        return False

    def options(self, state: DuelState, frame: Frame) -> list[int]:
        deck = agora_of(state).deck
        if len(deck) < _DRAWN:
            return []
        return [moves.KEEP.move(deck[index], end) for index in range(_DRAWN) for end in range(2)]

    def hides_options(self, state: DuelState) -> bool:
        return True

    def apply(self, state: DuelState, frame: Frame, move: int) -> None:
        agora = agora_of(state)
        kept = moves.first_of(move)
        to_bottom = moves.second_of(move)
        other = agora.deck[1:2] if agora.deck[0] == kept else agora.deck[:1]
        rest = agora.deck[_DRAWN:]
        agora.deck = rest + other if to_bottom else other + rest
        agora.recall = agora.recall.after_mixing(frame.seat, 1 << kept | 1 << other[0])
        _keep(state, frame, kept)
        state.confide(events.CONSPIRACY_RETURNED, frame.seat, frame.cause, [other[0]], to_bottom)


def _unprepared(state: DuelState, seat: int) -> list[int]:
    return [held.conspiracy for held in agora_of(state).hands[seat] if held.tucked == NONE and not held.triggered]


@final
class TriggerUnprepared(Step):
    """Curia Julia (D8.7). It asks even if the seat can only pass, since skipping would betray the cards."""

    def can_act(self, state: DuelState, frame: Frame) -> bool:
        return len(_unprepared(state, frame.seat)) > 0

    def options(self, state: DuelState, frame: Frame) -> list[int]:
        conspiracies = _unprepared(state, frame.seat)
        return [moves.TRIGGER.move(each) for each in conspiracies if can_trigger(state, frame.seat, each)]

    def may_pass(self, frame: Frame) -> bool:
        return True

    def apply(self, state: DuelState, frame: Frame, move: int) -> None:
        trigger(state, frame.seat, moves.first_of(move), frame.cause)


STEPS: Final[dict[int, Step]] = {
    frames.KEEP_CONSPIRACY: KeepConspiracy(),
    frames.TRIGGER_UNPREPARED: TriggerUnprepared(),
}
