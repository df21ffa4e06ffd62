"""Writes Pantheon's parts of a view."""

from collections import Counter
from typing import Final, final

from librt.strings import BytesWriter

from turnkeeper.api.duel.facts import IN_PANTHEON, NO_ZONE, OPPOSING_CITY, OWN_CITY
from turnkeeper.api.duel.views import ExpansionView, write_sightings
from turnkeeper.api.duel.writers import write_items, write_members, write_price
from turnkeeper.api.wire.fields import Field, close, table_of
from turnkeeper.engine.bits import has
from turnkeeper.engine.game import Move, SeatIndex
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.board import CAPITAL
from turnkeeper.games.duel.components.cards import CARD_IDS
from turnkeeper.games.duel.components.numbers import NONE, SEAT_IDS, Slot, Space
from turnkeeper.games.duel.components.pantheon import (
    DIVINITIES,
    DIVINITY_IDS,
    MYTHOLOGIES,
    OFFERING_IDS,
    SPACES,
    TOKEN_IDS,
)
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.symbols import MYTHOLOGY_IDS
from turnkeeper.games.duel.expansions.pantheon.activation import activation_price
from turnkeeper.games.duel.expansions.pantheon.state import PantheonState, pantheon_of
from turnkeeper.games.duel.expansions.pantheon.view import (
    deck_sizes,
    divinity_in,
    mythology_in,
    seen_divinities,
    token_on,
)
from turnkeeper.games.duel.model import moves
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.v1 import duel_pb2 as pb

_PANTHEON: Final = Field(pb.DuelView, "pantheon")
_SLOT_TOKENS: Final = table_of(pb.DuelSlot, "token", TOKEN_IDS)
_SPACES: Final = Field(pb.DuelPantheon, "spaces")
_CITIES: Final = Field(pb.DuelPantheon, "cities")
_LARGEST_DECK: Final[int] = max(Counter([divinity.mythology for divinity in DIVINITIES]).values())
# By mythology, then by size.
_DECKS: Final = [
    table_of(pb.DuelPantheon, "decks", [{"mythology": mythology, "size": size} for size in range(_LARGEST_DECK + 1)])
    for mythology in MYTHOLOGY_IDS
]
_ENKI_TOKENS: Final = table_of(pb.DuelPantheon, "enki_tokens", PROGRESS_IDS)
_SNAKES: Final = table_of(pb.DuelPantheon, "snake", CARD_IDS)
_MINERVAS: Final = table_of(pb.DuelPantheon, "minerva", range(-CAPITAL, CAPITAL + 1))
_SPACE: Final = Field(pb.DuelPantheonSpace, "space")
_SPACE_DIVINITIES: Final = table_of(pb.DuelPantheonSpace, "divinity", DIVINITY_IDS)
_SPACE_BACKS: Final = table_of(pb.DuelPantheonSpace, "mythology", [*MYTHOLOGY_IDS, ""])
_SPACE_PRICES: Final = Field(pb.DuelPantheonSpace, "prices")
_CITY_SEATS: Final = table_of(pb.DuelPantheonCity, "seat", SEAT_IDS)
_CITY_DIVINITIES: Final = table_of(pb.DuelPantheonCity, "divinities", DIVINITY_IDS)
_CITY_MYTHOLOGIES: Final = table_of(pb.DuelPantheonCity, "mythology_tokens", MYTHOLOGY_IDS)
_CITY_OFFERINGS: Final = table_of(pb.DuelPantheonCity, "offering_tokens", OFFERING_IDS)
_ASTARTE_COINS: Final = Field(pb.DuelPantheonCity, "astarte_coins")
_SEEN_DIVINITIES: Final = Field(pb.DuelSecrets, "seen_divinities")


@final
class PantheonView(ExpansionView):
    def write_table(self, out: BytesWriter, state: DuelState) -> None:
        pantheon = pantheon_of(state)
        start = _PANTHEON.open(out)
        for space in range(SPACES):
            _write_space(out, state, pantheon, space)
        _write_city(out, state, pantheon, 0)
        _write_city(out, state, pantheon, 1)
        sizes = deck_sizes(pantheon)
        for mythology in range(MYTHOLOGIES):
            out.write(_DECKS[mythology][sizes[mythology]])
        write_members(out, _ENKI_TOKENS, pantheon.enki_tokens)
        if pantheon.snake != NONE:
            out.write(_SNAKES[pantheon.snake])
        if pantheon.minerva != NONE:
            out.write(_MINERVAS[pantheon.minerva + CAPITAL])
        close(out, start)

    def write_secrets(self, out: BytesWriter, state: DuelState, seat: SeatIndex) -> None:
        write_sightings(out, _SEEN_DIVINITIES, seen_divinities(pantheon_of(state), seat), DIVINITY_IDS)

    def write_face_down_slot(self, out: BytesWriter, state: DuelState, slot: Slot) -> None:
        token = token_on(state, slot)
        if token != NONE:
            out.write(_SLOT_TOKENS[token])

    def space_of(self, state: DuelState, frame: Frame, move: Move) -> int:
        return pantheon_of(state).spaces.index(moves.first_of(move)) + 1 if _is_from_space(frame, move) else 0

    def zone_of(self, state: DuelState, frame: Frame, move: Move) -> int:
        if moves.verb_of(move) is moves.UNBUILD:
            return OWN_CITY if has(state.cities[frame.seat].built, moves.first_of(move)) else OPPOSING_CITY
        return IN_PANTHEON if _is_from_space(frame, move) else NO_ZONE


def _is_from_space(frame: Frame, move: Move) -> bool:
    return frame.kind == kinds.TURN and moves.verb_of(move) is moves.ACTIVATE


def _write_space(out: BytesWriter, state: DuelState, pantheon: PantheonState, space: Space) -> None:
    mythology = mythology_in(pantheon, space)
    if mythology == NONE:
        return
    start = _SPACES.open(out)
    _SPACE.number(out, space + 1)
    out.write(_SPACE_BACKS[mythology])
    divinity = divinity_in(state, space)
    if divinity != NONE:
        out.write(_SPACE_DIVINITIES[divinity])
        write_price(out, _SPACE_PRICES, activation_price(state, 0, space, 0))
        write_price(out, _SPACE_PRICES, activation_price(state, 1, space, 0))
    close(out, start)


def _write_city(out: BytesWriter, state: DuelState, pantheon: PantheonState, seat: SeatIndex) -> None:
    start = _CITIES.open(out)
    out.write(_CITY_SEATS[seat])
    write_members(out, _CITY_DIVINITIES, pantheon.activated[seat])
    write_items(out, _CITY_MYTHOLOGIES, pantheon.mythology_tokens[seat])
    write_members(out, _CITY_OFFERINGS, pantheon.offerings[seat])
    _ASTARTE_COINS.number(out, state.cities[seat].reserve)
    close(out, start)
