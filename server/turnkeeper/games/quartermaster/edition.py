"""The base game and Total War: their decks (Q15), and the cards sorted for quick look-up."""

from __future__ import annotations

from typing import Final, final

from turnkeeper.engine.bits import lowest
from turnkeeper.engine.game import Setup
from turnkeeper.games.quartermaster.card_ids import AIR_POWER, ANY_KIND, BASIC_KINDS, BOLSTER, card_of
from turnkeeper.games.quartermaster.cards import germany, italy, japan, soviet_union, united_kingdom, united_states
from turnkeeper.games.quartermaster.cards.card import Card, common_cards
from turnkeeper.games.quartermaster.countries import (
    AXIS_COUNTRIES,
    COUNTRY_COUNT,
    MAJORS,
    SOVIET_UNION,
    UNITED_KINGDOM,
    UNITED_STATES,
)
from turnkeeper.games.quartermaster.frame import TRIGGER_COUNT, Frame
from turnkeeper.games.quartermaster.standing import GENERAL_RULES, Standing
from turnkeeper.games.quartermaster.steps.triggers import When
from turnkeeper.games.quartermaster.zones import Zones

_DECKS: Final = [germany.DECK, united_kingdom.DECK, japan.DECK, soviet_union.DECK, italy.DECK, united_states.DECK]
CARDS: Final[list[Card]] = sorted(
    [card for country, deck in enumerate(_DECKS) for card in common_cards(country) + deck.base + deck.total_war],
    key=lambda card: card.number,
)
# An Allied card can silence the Axis's, so the Allies' apply first.
_STANDING_ORDER: Final = bytes([UNITED_KINGDOM, SOVIET_UNION, UNITED_STATES, *AXIS_COUNTRIES])


@final
class Listener:
    """A card, with one of the triggers that it answers."""

    def __init__(self, card: Card, trigger: When) -> None:
        self.card: Final = card
        self.trigger: Final = trigger


def _deck_list(country: int, total_war: bool) -> bytes:
    deck = _DECKS[country]
    copies, specials = deck.base_copies, deck.base
    if total_war:
        replaced = {card.replaces for card in CARDS}
        copies = deck.total_war_copies
        specials = [card for card in deck.base if card.id not in replaced] + deck.total_war
    common = [kind for kind, number in enumerate(copies) for _ in range(number)]
    return bytes(common + sorted([card.slot for card in specials]))


def _slots(cards: list[Card]) -> list[int]:
    """The cards as a mask for each major country."""
    return [sum([1 << card.slot for card in cards if card.owner == country]) for country in range(MAJORS)]


@final
class Edition:
    def __init__(self, total_war: bool) -> None:
        self.total_war: Final = total_war
        self.country_count: Final = COUNTRY_COUNT if total_war else MAJORS
        self.opening_hand: Final = 12 if total_war else 10
        self.reallocation_cost: Final = 3 if total_war else 4
        self.cards: Final[list[Card]] = CARDS  # By number, whether or not they are in this edition.
        decks = [_deck_list(country, total_war) for country in range(MAJORS)]
        self.decks: Final = decks  # Each country's slots, sorted, with all their copies.
        used = [card for card in CARDS if card.slot in decks[card.owner]]

        # Masks of slots, by country. `kind_masks` is then by kind, ANY_KIND included.
        by_kind = [_slots([card for card in used if kind in (ANY_KIND, card.kind)]) for kind in range(ANY_KIND + 1)]
        self.kind_masks: Final = [[masks[country] for masks in by_kind] for country in range(MAJORS)]
        self.ever_playable: Final = _slots([card for card in used if card.kind not in (AIR_POWER, BOLSTER)])
        self.conditional: Final = _slots([card for card in used if card.requires or BASIC_KINDS >> card.kind & 1])
        self.replacing_play: Final = _slots([card for card in used if card.replaces_play])
        self.with_standing: Final = _slots([card for card in used if card.standing])

        # By trigger and country. Cards used without asking come first, in order of id (Q10.2).
        listeners: list[list[Listener]] = [[] for _ in range(TRIGGER_COUNT * COUNTRY_COUNT)]
        for card in sorted(used, key=lambda card: (not card.automatic, card.id)):
            for trigger in card.triggers:
                for topic in trigger.topics:
                    for country in trigger.countries:
                        listeners[topic * COUNTRY_COUNT + country].append(Listener(card, trigger))
        self.all_listeners: Final = listeners

    def listeners(self, trigger: Frame) -> list[Listener]:
        """The cards that might answer. A window's `marks` are places in this list."""
        return self.all_listeners[trigger.topic * COUNTRY_COUNT + trigger.country]

    def standing(self, zones: list[Zones], active: int) -> Standing:
        standing = GENERAL_RULES
        for country in _STANDING_ORDER:
            slots = zones[country].statuses & self.with_standing[country]
            while slots and not standing.silenced >> country & 1:
                if standing is GENERAL_RULES:
                    standing = Standing()
                card = CARDS[card_of(country, lowest(slots))]
                for effect in card.standing:
                    effect.amend(standing, card, active)
                slots &= slots - 1
        return standing


BASE: Final = Edition(total_war=False)
TOTAL_WAR: Final = Edition(total_war=True)


def edition_of(setup: Setup) -> Edition:
    return TOTAL_WAR if setup.expansion_bits else BASE
