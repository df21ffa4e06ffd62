"""The ids and words that the messages of this package share."""

from typing import Final, final

from google.protobuf.message import Message
from librt.strings import BytesWriter

from turnkeeper.api.wire.fields import table_of
from turnkeeper.engine.bits import has, members
from turnkeeper.games.quartermaster.components.cards import CARD_IDS, NO_CARD, card_of
from turnkeeper.games.quartermaster.components.countries import COUNTRY_IDS, NO_COUNTRY
from turnkeeper.games.quartermaster.components.numbers import Card, Country, Space, Spaces
from turnkeeper.games.quartermaster.components.spaces import LAND, NOWHERE, SPACE_IDS

ARMY: Final = "army"
NAVY: Final = "navy"
AIR_FORCE: Final = "air_force"


def piece_in(space: Space) -> str:
    """The kind of piece that can stand in a space."""
    return ARMY if has(LAND, space) else NAVY


def card_id(card: Card) -> str:
    return "" if card == NO_CARD else CARD_IDS[card]


def country_id(country: Country) -> str:
    return "" if country == NO_COUNTRY else COUNTRY_IDS[country]


def space_id(space: Space) -> str:
    return "" if space == NOWHERE else SPACE_IDS[space]


def space_ids(spaces: Spaces) -> list[str]:
    return [SPACE_IDS[space] for space in members(spaces)]


@final
class CardList:
    """A repeated field of card ids, with each card's entry serialized beforehand."""

    def __init__(self, message_type: type[Message], name: str) -> None:
        self._entries: Final = table_of(message_type, name, CARD_IDS)

    def add(self, out: BytesWriter, card: Card) -> None:
        out.write(self._entries[card])

    def write(self, out: BytesWriter, country: Country, slots: bytes) -> None:
        for index in range(len(slots)):
            out.write(self._entries[card_of(country, slots[index])])
