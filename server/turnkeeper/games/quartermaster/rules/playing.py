"""Playing a card and carrying out its text (Q8)."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from turnkeeper.engine.bits import lowest
from turnkeeper.engine.packing import byte_of
from turnkeeper.games.quartermaster.card_ids import ECONOMIC_WARFARE, RESPONSE, STATUS, card_of
from turnkeeper.games.quartermaster.events import HAND, MOVED_SECRETLY, PLAYED, TABLE
from turnkeeper.games.quartermaster.frame import AFTER_WARFARE, EFFECT, ON_PLAY, TRIGGER, WARFARE, Frame, Handler
from turnkeeper.games.quartermaster.rules.reactions import open_window
from turnkeeper.games.quartermaster.zones import plus

if TYPE_CHECKING:
    from turnkeeper.games.quartermaster.state import State


def playable(state: State, country: int, slots: int) -> int:
    """Those of the country's slots that could be played now (Q8.3)."""
    slots &= state.edition.ever_playable[country]
    conditional = slots & state.edition.conditional[country]
    while conditional:
        slot = lowest(conditional)
        if not state.edition.cards[card_of(country, slot)].can_be_played(state):
            slots &= ~(1 << slot)
        conditional &= conditional - 1
    return slots


def play_from_hand(state: State, number: int, cause: int) -> None:
    card = state.edition.cards[number]
    if card.kind == RESPONSE:
        lay_face_down(state, card.owner, card.slot, cause, RESPONSE)
    else:
        state.zones[card.owner].take_from_hand_openly(card.slot)
        play(state, number, cause, HAND)


def lay_face_down(state: State, country: int, slot: int, cause: int, kind: int) -> None:
    zones = state.zones[country]
    zones.take_from_hand_secretly(slot, state.edition.kind_masks[country][kind])
    zones.face_down = plus(zones.face_down, slot)
    if kind == RESPONSE:
        state.reveal(country)  # That it held a card of this kind.
    state.log_secret(MOVED_SECRETLY, country, cause, byte_of(slot), 1, HAND, TABLE)


def play(state: State, number: int, cause: int, place: int) -> None:
    """Plays a card, not a Response, that the caller has just taken from `place` (Q8.5)."""
    card = state.edition.cards[number]
    zones = state.zones[card.owner]
    state.reveal(card.owner)
    state.log(PLAYED, card.owner, cause, number, place)
    if card.kind == STATUS:
        zones.statuses |= 1 << card.slot
        state.restand()
        return
    zones.discard_face_up(card.slot)
    if card.kind == ECONOMIC_WARFARE:
        state.push(Frame(TRIGGER, number, card.owner, topic=AFTER_WARFARE))
        state.push(Frame(WARFARE, number, card.owner))
    else:
        state.push(Frame(EFFECT, number, card.owner))
        open_window(state, Frame(TRIGGER, number, card.owner, topic=ON_PLAY))


@final
class Effect(Handler):
    """The text of `card`, owned by `country`, at its step number `stage`. `count` and `marks` belong to that step.

    For a reaction, `subject` and `space` are the trigger's country and space.
    """

    def run(self, state: State, frame: Frame) -> None:
        program = state.edition.cards[frame.card].program
        if frame.stage < len(program):
            program[frame.stage].run(state, frame)

    def moves(self, state: State, frame: Frame) -> list[int]:
        return state.edition.cards[frame.card].program[frame.stage].moves(state, frame)

    def apply(self, state: State, frame: Frame, move: int) -> None:
        state.edition.cards[frame.card].program[frame.stage].apply(state, frame, move)
