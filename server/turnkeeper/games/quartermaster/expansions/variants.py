"""Every expansion, every card, and the variant for each mix of expansions."""

from typing import Final

from turnkeeper.engine.bits import members
from turnkeeper.engine.game import Setup
from turnkeeper.games.quartermaster.components.cards import CARD_COUNT
from turnkeeper.games.quartermaster.expansions.total_war.expansion import TOTAL_WAR
from turnkeeper.games.quartermaster.model.expansion import Expansion, Variant
from turnkeeper.games.quartermaster.model.specs import CardSpec, Deck
from turnkeeper.games.quartermaster.rules.card_types import common_cards
from turnkeeper.games.quartermaster.rules.cards import (
    germany,
    italy,
    japan,
    soviet_union,
    united_kingdom,
    united_states,
)

EXPANSIONS: Final[list[Expansion]] = [TOTAL_WAR]  # States store places in this list, so only append.

_BASE: Final[list[Deck]] = [
    germany.DECK,
    united_kingdom.DECK,
    japan.DECK,
    soviet_union.DECK,
    italy.DECK,
    united_states.DECK,
]
_DECKS: Final = _BASE + [deck for expansion in EXPANSIONS for deck in expansion.decks]
_BY_NUMBER: Final = {card.number: card for deck in _DECKS for card in common_cards(deck.country) + deck.cards}
CARDS: Final[list[CardSpec]] = [_BY_NUMBER[card] for card in range(CARD_COUNT)]

# By the set of their expansions.
VARIANTS: Final = [
    Variant(CARDS, _BASE, [EXPANSIONS[place] for place in members(mix)]) for mix in range(2 ** len(EXPANSIONS))
]


def variant_of(setup: Setup) -> Variant:
    return VARIANTS[setup.expansion_bits]
