"""How an expansion joins in, and the variant that the base game and a mix of expansions make."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec

from turnkeeper.engine.bits import has, lowest, mask_of, without_lowest
from turnkeeper.games.quartermaster.components.cards import AIR_POWER, ANY_KIND, BASIC_KINDS, BOLSTER, RESPONSE, card_of
from turnkeeper.games.quartermaster.components.countries import (
    AXIS_COUNTRIES,
    COUNTRY_COUNT,
    MAJORS,
    SOVIET_UNION,
    UNITED_KINGDOM,
    UNITED_STATES,
)
from turnkeeper.games.quartermaster.components.numbers import Country, Slot, Slots
from turnkeeper.games.quartermaster.model.frames import Trigger
from turnkeeper.games.quartermaster.model.moments import MOMENT_COUNT, START_OF_AIR, TurnStep
from turnkeeper.games.quartermaster.model.moves import GENERATIONS, generation_of
from turnkeeper.games.quartermaster.model.specs import CardSpec, Deck, When
from turnkeeper.games.quartermaster.model.standing import GENERAL_RULES, Standing
from turnkeeper.games.quartermaster.model.zones import Zones, holds

# An Allied card can silence the Axis's, so the Allies' standing effects apply first.
_STANDING_ORDER: Final = bytes([UNITED_KINGDOM, SOVIET_UNION, UNITED_STATES, *AXIS_COUNTRIES])


class Expansion:
    """An expansion is the cards that it adds to the decks, and what `configure` changes. It keeps no state."""

    def __init__(self, expansion_id: str, decks: list[Deck]) -> None:
        self.id: Final = expansion_id
        self.decks: Final = decks

    def configure(self, variant: Variant) -> None:
        """Changes the settings of a variant that includes this expansion."""


@final
class Listener:
    """A card, with one of the triggers that it answers."""

    def __init__(self, card: CardSpec, when: When) -> None:
        self.card: Final = card
        self.when: Final = when


@final
class Variant:
    """The base game with some expansions: its settings, its decks (Q15), and its cards sorted for quick look-up."""

    def __init__(self, cards: list[CardSpec], base: list[Deck], expansions: list[Expansion]) -> None:
        self.cards: Final = vec[CardSpec](cards)  # By number, whether or not they are in this variant.
        self.expansions: Final = expansions
        # The settings, as the base game has them.
        self.country_count = MAJORS
        self.opening_hand = 10
        self.reallocation_cost = 4
        self.no_discard_penalty = 0  # The points lost for a Discard step without a discard (Q5.5).
        self.has_air_forces = False  # And with them the Air step.

        # Each country's slots, sorted, with all their copies.
        parts = base + [deck for expansion in expansions for deck in expansion.decks]
        decks = [_deck_list(country, parts) for country in range(MAJORS)]
        used = [card for card in cards if holds(decks[card.owner], card.slot)]
        self.decks: Final = decks
        # How many cards there were when its newest was added, so that later ones change nothing about it.
        newest = max([card.number for card in used])
        self.card_count: Final = min([each.cards for each in GENERATIONS if each.cards > newest])

        # Sets of slots, by country. `kind_masks` is then by kind, ANY_KIND included.
        by_kind = [_slots([card for card in used if kind in (ANY_KIND, card.kind)]) for kind in range(ANY_KIND + 1)]
        self.kind_masks: Final = [[masks[country] for masks in by_kind] for country in range(MAJORS)]
        self.ever_playable: Final = _slots([card for card in used if card.kind not in (AIR_POWER, BOLSTER)])
        self.conditional: Final = _slots([card for card in used if card.requires or has(BASIC_KINDS, card.kind)])
        self.replacing_play: Final = _slots([card for card in used if card.replaces_play])
        self.with_standing: Final = _slots([card for card in used if len(card.standing)])
        laying = {card.owner for card in used for step in card.program if step.lays_bolster()}
        self.can_lie_face_down: Final = _slots(
            [card for card in used if card.kind == RESPONSE or (card.kind == BOLSTER and card.owner in laying)]
        )
        self._listeners: Final = vec[vec[Listener]]([vec[Listener](each) for each in _listeners(used)])
        for expansion in expansions:
            expansion.configure(self)

    def has_country(self, country: Country) -> bool:
        return 0 <= country < self.country_count

    def has_step(self, step: TurnStep) -> bool:
        return step != START_OF_AIR or self.has_air_forces

    def listeners(self, trigger: Trigger) -> vec[Listener]:
        """The cards that might answer. A window stores places in this list."""
        return self._listeners[trigger.moment * COUNTRY_COUNT + trigger.country]

    def standing(self, zones: vec[Zones], active: Country) -> Standing:
        standing = GENERAL_RULES
        for country in _STANDING_ORDER:
            slots = zones[country].statuses & self.with_standing[country]
            while slots and not has(standing.silenced, country):
                if standing is GENERAL_RULES:
                    standing = Standing()
                card = self.cards[card_of(country, lowest(slots))]
                for effect in card.standing:
                    effect.amend(standing, card, active)
                slots = without_lowest(slots)
        return standing


def _deck_list(country: Country, parts: list[Deck]) -> bytes:
    replaced = {card.replaces for part in parts for card in part.cards}
    slots: list[Slot] = []
    for part in parts:
        if part.country == country:
            slots += [kind for kind, copies in part.copies.items() for _ in range(copies)]
            slots += [card.slot for card in part.cards if card.id not in replaced]
    return bytes(sorted(slots))


def _slots(cards: list[CardSpec]) -> list[Slots]:
    """The cards as a set for each major country."""
    return [mask_of([card.slot for card in cards if card.owner == country]) for country in range(MAJORS)]


def _listeners(cards: list[CardSpec]) -> list[list[Listener]]:
    """By moment and country. Places in these lists are stored, so the cards of a later generation come last."""
    listeners: list[list[Listener]] = [[] for _ in range(MOMENT_COUNT * COUNTRY_COUNT)]
    for card in sorted(cards, key=_listening_order):
        for when in card.triggers:
            for moment in when.moments:
                for country in when.countries:
                    listeners[moment * COUNTRY_COUNT + country].append(Listener(card, when))
    return listeners


def _listening_order(card: CardSpec) -> tuple[int, bool, str]:
    return generation_of(card.number), not card.automatic, card.id
