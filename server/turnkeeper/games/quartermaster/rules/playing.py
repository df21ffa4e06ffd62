"""Playing a card (Q8)."""

from typing import final

from turnkeeper.engine.bits import has, lowest, only, without_lowest
from turnkeeper.engine.packing import byte_of
from turnkeeper.games.quartermaster.components.cards import (
    AIR_POWER,
    BASIC_KINDS,
    BOLSTER,
    ECONOMIC_WARFARE,
    KIND_IDS,
    RESPONSE,
    STATUS,
    card_of,
)
from turnkeeper.games.quartermaster.components.numbers import Card, CardKind, Country, Slot, Slots
from turnkeeper.games.quartermaster.model.events import HAND, MOVED_SECRETLY, PLAYED, TABLE, Cause, Zone
from turnkeeper.games.quartermaster.model.frames import EconomicWarfare, Effect, Trigger
from turnkeeper.games.quartermaster.model.moments import AFTER_WARFARE, ON_PLAY
from turnkeeper.games.quartermaster.model.specs import CardSpec
from turnkeeper.games.quartermaster.model.state import Handler, QuartermasterState
from turnkeeper.games.quartermaster.model.zones import plus
from turnkeeper.games.quartermaster.rules.reactions import open_window


def playable(state: QuartermasterState, country: Country, slots: Slots) -> Slots:
    """Those of the country's slots that could be played now (Q8.3)."""
    slots &= state.variant.ever_playable[country]
    conditional = slots & state.variant.conditional[country]
    while conditional:
        slot = lowest(conditional)
        if not state.variant.cards[card_of(country, slot)].can_be_played(state):
            slots &= ~only(slot)
        conditional = without_lowest(conditional)
    return slots


def why_unplayable(card: CardSpec) -> str:
    """The id of the reason why `playable` would leave a card out."""
    if card.kind in (AIR_POWER, BOLSTER):
        return KIND_IDS[card.kind]
    return "no_target" if has(BASIC_KINDS, card.kind) else "requirement"


def play_from_hand(state: QuartermasterState, number: Card, cause: Cause) -> None:
    card = state.variant.cards[number]
    if card.kind == RESPONSE:
        lay_face_down(state, card.owner, card.slot, cause, RESPONSE)
    else:
        state.zones[card.owner].take_from_hand_openly(card.slot)
        play_openly(state, number, cause, HAND)


def lay_face_down(state: QuartermasterState, country: Country, slot: Slot, cause: Cause, kind: CardKind) -> None:
    zones = state.zones[country]
    zones.take_from_hand_secretly(slot, state.variant.kind_masks[country][kind])
    zones.face_down = plus(zones.face_down, slot)
    if kind == RESPONSE:
        state.reveal(country)  # That it held a card of this kind.
    state.log_secret(MOVED_SECRETLY, country, cause, byte_of(slot), 1, HAND, TABLE)


def play_openly(state: QuartermasterState, number: Card, cause: Cause, zone: Zone) -> None:
    """Plays a card, not a Response, that the caller has just taken from `zone` (Q8.5)."""
    card = state.variant.cards[number]
    zones = state.zones[card.owner]
    state.reveal(card.owner)
    state.log(PLAYED, card.owner, cause, number, zone)
    if card.kind == STATUS:
        zones.statuses |= only(card.slot)
        state.update_standing()
        return
    zones.discard_face_up(card.slot)
    if card.kind == ECONOMIC_WARFARE:
        state.push(Trigger(AFTER_WARFARE, number, card.owner))
        state.push(EconomicWarfare(number, card.owner))
    else:
        state.push(Effect(number, card.owner))
        open_window(state, Trigger(ON_PLAY, number, card.owner))


@final
class FinishedEffectHandler(Handler[Effect]):
    """Until it is past the last step of its card, an Effect is handled by that step."""

    def run(self, state: QuartermasterState, frame: Effect) -> None:
        pass
