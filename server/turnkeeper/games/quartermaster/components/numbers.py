"""What the game's integers stand for. A name in the plural is a set, with one bit for each member."""

from typing import TypeAlias

Space: TypeAlias = int  # An index into SPACE_IDS.
Spaces: TypeAlias = int
Country: TypeAlias = int  # An index into COUNTRY_IDS.
Countries: TypeAlias = int
Card: TypeAlias = int  # A card's number among the cards of all countries: an index into CARD_IDS.
Slot: TypeAlias = int  # A card's number among its own country's cards. Hands, decks and piles hold slots.
Slots: TypeAlias = int
CardKind: TypeAlias = int  # An index into KIND_IDS.
