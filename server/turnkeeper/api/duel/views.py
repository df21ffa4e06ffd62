"""Writes a DuelView: the table, which everyone sees, and the secrets of one seat."""

from abc import abstractmethod
from typing import Final

from librt.strings import BytesWriter
from librt.vecs import vec

from turnkeeper.api.duel.facts import NO_ZONE, back_id, frame_cache, frame_facts
from turnkeeper.api.duel.writers import write_items, write_members, write_price
from turnkeeper.api.wire.fields import Field, close, serialized, table_of
from turnkeeper.engine.bits import has, lowest, members, without_lowest
from turnkeeper.engine.game import Move, SeatIndex
from turnkeeper.engine.languages import Language
from turnkeeper.games.duel.components.board import ALL_MILITARY_TOKENS, LAST_AGE, MILITARY_TOKEN_POSITIONS
from turnkeeper.games.duel.components.cards import CARD_IDS, CARDS
from turnkeeper.games.duel.components.kinds import KIND_IDS
from turnkeeper.games.duel.components.layouts import MOST_SLOTS
from turnkeeper.games.duel.components.numbers import NONE, SEAT_IDS, Card, Slot, Wonder, Wonders
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.symbols import BACK_IDS, RESOURCE_IDS, SYMBOL_IDS
from turnkeeper.games.duel.components.tallies import Tally, count_in
from turnkeeper.games.duel.components.wonders import WONDER_IDS, WONDERS
from turnkeeper.games.duel.model.city import City
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.results import CATEGORY_IDS
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.prices import card_price, discard_value, unit_prices, wonder_price
from turnkeeper.games.duel.rules.scoring import points
from turnkeeper.games.duel.secrets.view import Sighting, back_in, box_tokens, card_in, drawn_tokens
from turnkeeper.games.duel.texts.wording import WORDINGS
from turnkeeper.v1 import duel_pb2 as pb

_AGE: Final = Field(pb.DuelView, "age")
_TURNS: Final = table_of(pb.DuelView, "turn", SEAT_IDS)
_EXTRA_TURN: Final = Field(pb.DuelView, "extra_turn")
_DRAFT: Final = Field(pb.DuelView, "draft")
_STRUCTURE: Final = Field(pb.DuelView, "structure")
_CITIES: Final = Field(pb.DuelView, "cities")
_BOARD_TOKENS: Final = table_of(pb.DuelView, "progress_tokens", PROGRESS_IDS)
_DISCARDS: Final = table_of(pb.DuelView, "discard_pile", CARD_IDS)
_PAWN: Final = Field(pb.DuelView, "pawn")
_MILITARY_TOKENS: Final = [
    pb.DuelView(military_tokens=[MILITARY_TOKEN_POSITIONS[token] for token in members(mask)]).SerializeToString()
    for mask in range(ALL_MILITARY_TOKENS + 1)
]

# By slot, then by whether it is accessible.
_SLOTS: Final = vec[bytes](
    [
        pb.DuelSlot(slot=slot, accessible=accessible).SerializeToString()
        for slot in range(MOST_SLOTS)
        for accessible in (False, True)
    ]
)
_SLOT_CARDS: Final = table_of(pb.DuelSlot, "card", CARD_IDS)
# By age, then by back.
_SLOT_BACKS: Final = table_of(
    pb.DuelSlot, "back", [back_id(back, age) for age in range(1, LAST_AGE + 1) for back in range(len(BACK_IDS))]
)
_SLOT_PRICES: Final = Field(pb.DuelSlot, "prices")
_WONDER_IDS: Final = table_of(pb.DuelWonder, "wonder", WONDER_IDS)
_WONDER_BUILT: Final = Field(pb.DuelWonder, "built")
_WONDER_CARDS: Final = table_of(pb.DuelWonder, "card", CARD_IDS)
_WONDER_PRICES: Final = Field(pb.DuelWonder, "prices")

_CITY_SEATS: Final = table_of(pb.DuelCity, "seat", SEAT_IDS)
_CITY_COINS: Final = Field(pb.DuelCity, "coins")
_CITY_CARDS: Final = vec[bytes](
    [
        pb.DuelCity(cards=[card.id], flexible_cards=[card.id] if card.one_of else []).SerializeToString()
        for card in CARDS
    ]
)
_CITY_WONDERS: Final = Field(pb.DuelCity, "wonders")
_CITY_FLEXIBLE_WONDERS: Final = table_of(pb.DuelCity, "flexible_wonders", WONDER_IDS)
_CITY_TOKENS: Final = table_of(pb.DuelCity, "progress_tokens", PROGRESS_IDS)
_CITY_SYMBOLS: Final = table_of(pb.DuelCity, "science", SYMBOL_IDS)
_CITY_PRODUCTION: Final = Field(pb.DuelCity, "production")
_CITY_TRADE_PRICES: Final = Field(pb.DuelCity, "trade_prices")
_RESOURCES: Final = [Field(pb.DuelResources, resource) for resource in RESOURCE_IDS]
_CITY_DISCARD_VALUE: Final = Field(pb.DuelCity, "discard_value")
_CITY_SCORE: Final = Field(pb.DuelCity, "score")
_SCORE_TOTAL: Final = Field(pb.DuelScore, "total")
_SCORE_CATEGORIES: Final = [Field(pb.DuelScore, category) for category in CATEGORY_IDS]

_SECRETS: Final = Field(pb.DuelView, "secrets")
_BOX_TOKENS: Final = table_of(pb.DuelSecrets, "box_tokens", PROGRESS_IDS)
_DRAWN_TOKENS: Final = table_of(pb.DuelSecrets, "drawn_tokens", PROGRESS_IDS)
_SIGHTING_ID: Final = Field(pb.DuelSighting, "id")
_SIGHTING_PLACES: Final = Field(pb.DuelSighting, "places")
_PLACE_ZONE: Final = Field(pb.DuelPlace, "zone")
_PLACE_INDEX: Final = Field(pb.DuelPlace, "index")

_PENDINGS: Final = frame_cache()


class ExpansionView:
    """Writes an expansion's parts of a DuelView."""

    @abstractmethod
    def write_table(self, out: BytesWriter, state: DuelState) -> None:
        """Its own field of the DuelView."""

    @abstractmethod
    def write_secrets(self, out: BytesWriter, state: DuelState, seat: SeatIndex) -> None:
        """Its fields of the DuelSecrets."""

    def write_face_down_slot(self, out: BytesWriter, state: DuelState, slot: Slot) -> None:
        """Its fields of the DuelSlot of a face-down card."""

    def space_of(self, state: DuelState, frame: Frame, move: Move) -> int:
        """The `DuelMove.space` that a move takes a card from, or 0."""
        return 0

    def zone_of(self, state: DuelState, frame: Frame, move: Move) -> int:
        """The zone of one of its moves, unless the kind of decision says it."""
        return NO_ZONE


def write_table(out: BytesWriter, state: DuelState, expansions: list[ExpansionView], language: Language) -> None:
    _AGE.number(out, max(state.age, 1))
    out.write(_TURNS[state.turn])
    _EXTRA_TURN.flag(out, state.extra_turn)
    if state.stack:
        out.write(_pending(state.stack[-1], language))
    _write_open_wonders(out, _DRAFT, state, state.draft)
    _write_structure(out, state, expansions)
    _write_city(out, state, 0)
    _write_city(out, state, 1)
    write_members(out, _BOARD_TOKENS, state.board)
    write_items(out, _DISCARDS, state.discard)
    _PAWN.signed(out, state.pawn)
    out.write(_MILITARY_TOKENS[state.military_tokens])
    for expansion in expansions:
        expansion.write_table(out, state)


def write_secrets(out: BytesWriter, state: DuelState, seat: SeatIndex, expansions: list[ExpansionView]) -> None:
    start = _SECRETS.open(out)
    write_members(out, _BOX_TOKENS, box_tokens(state, seat))
    write_members(out, _DRAWN_TOKENS, drawn_tokens(state, seat))
    for expansion in expansions:
        expansion.write_secrets(out, state, seat)
    close(out, start)


def write_sightings(out: BytesWriter, field: Field, sightings: list[Sighting], ids: list[str]) -> None:
    for sighting in sightings:
        start = field.open(out)
        _SIGHTING_ID.text(out, ids[sighting.card])
        for place in sighting.places:
            entry = _SIGHTING_PLACES.open(out)
            _PLACE_ZONE.text(out, place.zone)
            _PLACE_INDEX.number(out, place.index)
            close(out, entry)
        close(out, start)


def _pending(frame: Frame, language: Language) -> bytes:
    key = _PENDINGS.key(frame.kind, frame.arg, frame.seat, language)
    piece = _PENDINGS.get(key)
    if piece is not None:
        return piece
    facts = frame_facts(frame)
    kind = KIND_IDS[frame.kind]
    text = WORDINGS[language].say("waiting", kind, facts)
    pending = pb.DuelPending(seat=facts["seat"], kind=kind, text=text, actions_left=facts.get("actions_left"))
    return _PENDINGS.keep(key, serialized(pb.DuelView(pending=pending)))


def _write_structure(out: BytesWriter, state: DuelState, expansions: list[ExpansionView]) -> None:
    accessible = state.structure.accessible
    backs = (max(state.age, 1) - 1) * len(BACK_IDS)
    slots = state.structure.present
    while slots:
        slot = lowest(slots)
        slots = without_lowest(slots)
        start = _STRUCTURE.open(out)
        out.write(_SLOTS[2 * slot + int(has(accessible, slot))])
        card = card_in(state, slot)
        if card == NONE:
            out.write(_SLOT_BACKS[backs + back_in(state, slot)])
            for expansion in expansions:
                expansion.write_face_down_slot(out, state, slot)
        else:
            out.write(_SLOT_CARDS[card])
            write_price(out, _SLOT_PRICES, card_price(state, 0, card))
            write_price(out, _SLOT_PRICES, card_price(state, 1, card))
        close(out, start)


def _write_open_wonders(out: BytesWriter, field: Field, state: DuelState, wonders: Wonders) -> None:
    while wonders:
        _write_open_wonder(out, field, state, lowest(wonders))
        wonders = without_lowest(wonders)


def _write_open_wonder(out: BytesWriter, field: Field, state: DuelState, wonder: Wonder) -> None:
    start = field.open(out)
    out.write(_WONDER_IDS[wonder])
    write_price(out, _WONDER_PRICES, wonder_price(state, 0, wonder))
    write_price(out, _WONDER_PRICES, wonder_price(state, 1, wonder))
    close(out, start)


def _write_city(out: BytesWriter, state: DuelState, seat: SeatIndex) -> None:
    city = state.cities[seat]
    start = _CITIES.open(out)
    out.write(_CITY_SEATS[seat])
    _CITY_COINS.number(out, city.coins)
    write_items(out, _CITY_CARDS, city.cards)
    _write_city_wonders(out, state, city)
    write_members(out, _CITY_TOKENS, city.progress)
    for symbol in range(len(_CITY_SYMBOLS)):
        if count_in(city.science, symbol):
            out.write(_CITY_SYMBOLS[symbol])
    _write_resources(out, _CITY_PRODUCTION, city.production)
    _write_resources(out, _CITY_TRADE_PRICES, unit_prices(city, state.cities[1 - seat]))
    _CITY_DISCARD_VALUE.number(out, discard_value(city))
    _write_score(out, points(state, seat))
    close(out, start)


def _write_city_wonders(out: BytesWriter, state: DuelState, city: City) -> None:
    wonders = city.built | city.unbuilt
    while wonders:
        wonder = lowest(wonders)
        wonders = without_lowest(wonders)
        if has(city.built, wonder):
            _write_built_wonder(out, wonder, state.tucked[wonder])
        else:
            _write_open_wonder(out, _CITY_WONDERS, state, wonder)


def _write_built_wonder(out: BytesWriter, wonder: Wonder, card: Card) -> None:
    start = _CITY_WONDERS.open(out)
    out.write(_WONDER_IDS[wonder])
    _WONDER_BUILT.flag(out, True)
    out.write(_WONDER_CARDS[card])
    close(out, start)
    if WONDERS[wonder].one_of:
        out.write(_CITY_FLEXIBLE_WONDERS[wonder])


def _write_resources(out: BytesWriter, field: Field, tally: Tally) -> None:
    start = field.open(out)
    for index, resource in enumerate(_RESOURCES):
        resource.number(out, count_in(tally, index))
    close(out, start)


def _write_score(out: BytesWriter, by_category: list[int]) -> None:
    start = _CITY_SCORE.open(out)
    total = 0
    for category in range(len(by_category)):
        if by_category[category]:
            total += by_category[category]
            _SCORE_CATEGORIES[category].number(out, by_category[category])
    _SCORE_TOTAL.number(out, total)
    close(out, start)
