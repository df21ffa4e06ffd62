"""Writes a QuartermasterView."""

from functools import lru_cache
from typing import Final

from librt.strings import BytesWriter

from turnkeeper.api.quartermaster.causes import write_frame_causes, write_step_cause
from turnkeeper.api.quartermaster.vocabulary import AIR_FORCE, CardList, country_id, piece_in, space_ids
from turnkeeper.api.wire.cache import Cache
from turnkeeper.api.wire.fields import Field, close, serialized, table_of
from turnkeeper.engine.bits import has, lowest, members, without_lowest
from turnkeeper.engine.game import SeatIndex
from turnkeeper.engine.languages import Language
from turnkeeper.games.quartermaster.components.cards import CARD_COUNT, CARD_IDS, KIND_IDS, card_of
from turnkeeper.games.quartermaster.components.countries import (
    ALLIES,
    AXIS,
    CONTROLLER_OF,
    COUNTRY_COUNT,
    COUNTRY_IDS,
    MAJORS,
    NO_COUNTRY,
    TEAM_IDS,
    is_major,
)
from turnkeeper.games.quartermaster.components.numbers import Card, Country, Space, Spaces
from turnkeeper.games.quartermaster.components.spaces import (
    EVERYWHERE,
    LAND,
    SEA,
    SPACE_COUNT,
    SPACE_IDS,
    STARS,
    STRAITS,
)
from turnkeeper.games.quartermaster.model.board import Board
from turnkeeper.games.quartermaster.model.moments import OVER, STEP_IDS, TurnStep, is_in_turn
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.rules.supply import axis_straits, supplied
from turnkeeper.games.quartermaster.rules.turn import LAST_ROUND, income, is_blocked
from turnkeeper.games.quartermaster.secrets.view import PublicCards, own_cards, own_frames, public_cards, public_frames
from turnkeeper.games.quartermaster.texts.wording import WORDINGS
from turnkeeper.v1 import quartermaster_pb2 as pb

_AXIS_POINTS: Final = Field(pb.QuartermasterView, "axis_points")
_ALLIES_POINTS: Final = Field(pb.QuartermasterView, "allies_points")
_COUNTRIES: Final = Field(pb.QuartermasterView, "countries")
_CAUSES: Final = Field(pb.QuartermasterView, "causes")
_SECRETS: Final = Field(pb.QuartermasterView, "secrets")
_SEAT: Final = Field(pb.QuartermasterCountry, "seat")
_HOME_OCCUPIED: Final = Field(pb.QuartermasterCountry, "home_occupied")
_SUPPLY_POINTS: Final = Field(pb.QuartermasterCountry, "supply_points")
_RESERVE_ARMIES: Final = Field(pb.QuartermasterCountry, "reserve_armies")
_RESERVE_NAVIES: Final = Field(pb.QuartermasterCountry, "reserve_navies")
_RESERVE_AIR_FORCES: Final = Field(pb.QuartermasterCountry, "reserve_air_forces")
_HAND_COUNT: Final = Field(pb.QuartermasterCountry, "hand_count")
_DECK_COUNT: Final = Field(pb.QuartermasterCountry, "deck_count")
_DISCARD_COUNT: Final = Field(pb.QuartermasterCountry, "discard_count")
_FACE_DOWN_COUNT: Final = Field(pb.QuartermasterCountry, "face_down_count")
_DISCARDED_TYPES: Final = Field(pb.QuartermasterCountry, "discarded_types")
_FACE_UP_DISCARDS: Final = CardList(pb.QuartermasterCountry, "face_up_discards")
_SHOWN_IN_HAND: Final = CardList(pb.QuartermasterCountry, "shown_in_hand")
_SHOWN_ON_DECK: Final = CardList(pb.QuartermasterCountry, "shown_on_deck")
_KNOWN_DISCARDS: Final = CardList(pb.QuartermasterCountry, "known_discards")
_OWNERS: Final = [pb.QuartermasterSecrets(country=country).SerializeToString() for country in COUNTRY_IDS]
_HAND: Final = CardList(pb.QuartermasterSecrets, "hand")
_FACE_DOWN: Final = CardList(pb.QuartermasterSecrets, "face_down")
_FACE_DOWN_DISCARDS: Final = CardList(pb.QuartermasterSecrets, "face_down_discards")
_DECK_TOP: Final = CardList(pb.QuartermasterSecrets, "deck_top")
_DECK_BOTTOM: Final = CardList(pb.QuartermasterSecrets, "deck_bottom")

_CLOCKS: Final = Cache[bytes](round=LAST_ROUND + 1, active=MAJORS, step=len(STEP_IDS))
_IDS: Final = table_of(pb.QuartermasterCountry, "id", COUNTRY_IDS)
_HOMES: Final = table_of(pb.QuartermasterCountry, "home", SPACE_IDS)
_STARS: Final = serialized(pb.QuartermasterCountry(supply_spaces=space_ids(STARS)))
_SUPPLY_SPACES: Final = Cache[bytes](spaces=EVERYWHERE + 1)
_STATUSES: Final = Cache[bytes](card=CARD_COUNT, spent=2, silenced=2)
_PIECES: Final = Cache[bytes](country=COUNTRY_COUNT, space=SPACE_COUNT, stands=2, flies=2, in_supply=2, safe=2)
_STRAITS: Final = Cache[bytes](held_by_axis=EVERYWHERE + 1)


def write_public(out: BytesWriter, state: QuartermasterState, language: Language) -> None:
    board = state.board
    countries = state.variant.country_count
    key = _CLOCKS.key(state.round, state.active, state.step)
    out.write(_CLOCKS.get(key) or _CLOCKS.keep(key, _clock(state.round, state.active, state.step)))
    _AXIS_POINTS.signed(out, state.total(AXIS))
    _ALLIES_POINTS.signed(out, state.total(ALLIES))
    for country in range(countries):
        _write_country(out, state, country)
    for country in range(countries):
        _write_pieces(out, board, country)
    held_by_axis = axis_straits(board)
    key = _STRAITS.key(held_by_axis)
    out.write(_STRAITS.get(key) or _STRAITS.keep(key, _straits(held_by_axis)))
    for pair in board.standing.axis_links:
        out.write(_link(pair))
    for country in range(countries):
        if board.protected[country]:
            out.write(_effect("protected", country, board.protected[country], language))
        if board.supplied_this_turn[country]:
            out.write(_effect("supplied", country, board.supplied_this_turn[country], language))
    if state.no_air_defense:
        out.write(_effect("no_air_defense", NO_COUNTRY, 0, language))
    if state.step != OVER:
        write_step_cause(out, _CAUSES, state, language)
        write_frame_causes(out, _CAUSES, public_frames(state), language)


def write_private(out: BytesWriter, state: QuartermasterState, seat: SeatIndex, language: Language) -> None:
    write_frame_causes(out, _CAUSES, own_frames(state, seat), language)
    for own in own_cards(state, seat):
        start = _SECRETS.open(out)
        out.write(_OWNERS[own.country])
        _HAND.write(out, own.country, own.hand)
        _FACE_DOWN.write(out, own.country, own.face_down)
        _FACE_DOWN_DISCARDS.write(out, own.country, own.pile_down)
        _DECK_TOP.write(out, own.country, own.deck_top)
        _DECK_BOTTOM.write(out, own.country, own.deck_bottom)
        close(out, start)


def _clock(round_number: int, active: Country, step: TurnStep) -> bytes:
    active_id = COUNTRY_IDS[active] if is_in_turn(step) else ""
    return serialized(pb.QuartermasterView(round=round_number, active_country=active_id, step=STEP_IDS[step]))


def _write_country(out: BytesWriter, state: QuartermasterState, country: Country) -> None:
    board, setup = state.board, state.setup
    start = _COUNTRIES.open(out)
    out.write(_IDS[country])
    out.write(_HOMES[lowest(board.home(country))])
    _SEAT.text(out, setup.seats[setup.seat_of_role[CONTROLLER_OF[country]]].id)
    supply_spaces: Spaces = board.standing.supply_spaces[country]
    out.write(_STARS if supply_spaces == STARS else _supply_spaces(supply_spaces))
    _HOME_OCCUPIED.flag(out, is_blocked(board, country))
    _SUPPLY_POINTS.number(out, income(board, country))
    _RESERVE_ARMIES.number(out, board.reserve(country, LAND))
    _RESERVE_NAVIES.number(out, board.reserve(country, SEA))
    if state.variant.has_air_forces:
        _RESERVE_AIR_FORCES.number(out, board.air_reserve(country))
    if is_major(country):
        _write_cards(out, country, public_cards(state, country), has(board.standing.silenced, country))
    close(out, start)


def _supply_spaces(spaces: Spaces) -> bytes:
    key = _SUPPLY_SPACES.key(spaces)
    return _SUPPLY_SPACES.get(key) or _SUPPLY_SPACES.keep(
        key, serialized(pb.QuartermasterCountry(supply_spaces=space_ids(spaces)))
    )


def _write_cards(out: BytesWriter, country: Country, cards: PublicCards, silenced: bool) -> None:
    _HAND_COUNT.number(out, cards.hand_count)
    _DECK_COUNT.number(out, cards.deck_count)
    _DISCARD_COUNT.number(out, cards.pile_count)
    _FACE_DOWN_COUNT.number(out, cards.face_down_count)
    statuses = cards.statuses
    while statuses:
        slot = lowest(statuses)
        card, spent = card_of(country, slot), has(cards.spent, slot)
        key = _STATUSES.key(card, spent, silenced)
        out.write(_STATUSES.get(key) or _STATUSES.keep(key, _status(card, spent, silenced)))
        statuses = without_lowest(statuses)
    _FACE_UP_DISCARDS.write(out, country, cards.pile_up)
    _SHOWN_IN_HAND.write(out, country, cards.in_hand)
    _SHOWN_ON_DECK.write(out, country, cards.deck_top)
    for kind in cards.discarded_kinds:
        _DISCARDED_TYPES.text(out, KIND_IDS[kind])
    _KNOWN_DISCARDS.write(out, country, cards.known_discards)


def _status(card: Card, spent: bool, silenced: bool) -> bytes:
    status = pb.QuartermasterStatus(card=CARD_IDS[card], spent=spent, silenced=silenced)
    return serialized(pb.QuartermasterCountry(statuses=[status]))


def _write_pieces(out: BytesWriter, board: Board, country: Country) -> None:
    own, air = board.pieces[country], board.air[country]
    spaces: Spaces = own | air
    if not spaces:
        return
    supplied_pieces, protected = supplied(board, country), own & board.protected[country]
    while spaces:
        space = lowest(spaces)
        stands, flies = has(own, space), has(air, space)
        in_supply, safe = has(supplied_pieces, space), has(protected, space)
        key = _PIECES.key(country, space, stands, flies, in_supply, safe)
        out.write(_PIECES.get(key) or _PIECES.keep(key, _piece(country, space, stands, flies, in_supply, safe)))
        spaces = without_lowest(spaces)


def _piece(country: Country, space: Space, stands: bool, flies: bool, in_supply: bool, safe: bool) -> bytes:
    piece = pb.QuartermasterPiece(
        country=COUNTRY_IDS[country],
        space=SPACE_IDS[space],
        kind=piece_in(space) if stands else AIR_FORCE,
        supplied=in_supply,
        air_force=flies,
        protected=safe,
    )
    return serialized(pb.QuartermasterView(pieces=[piece]))


def _straits(held_by_axis: Spaces) -> bytes:
    view = pb.QuartermasterView()
    for strait in STRAITS:
        view.straits.add(id=strait.id, open_to=TEAM_IDS[AXIS if has(held_by_axis, strait.land) else ALLIES])
    return serialized(view)


@lru_cache(maxsize=64)
def _link(pair: Spaces) -> bytes:
    link = pb.QuartermasterLink(spaces=space_ids(pair), open_to=TEAM_IDS[AXIS])
    return serialized(pb.QuartermasterView(links=[link]))


@lru_cache(maxsize=1024)
def _effect(kind: str, country: Country, spaces: Spaces, language: Language) -> bytes:
    phrase = "supplied_everywhere" if kind == "supplied" and spaces == EVERYWHERE else kind
    text = WORDINGS[language].say("effect", phrase, country=country, spaces=members(spaces))
    effect = pb.QuartermasterEffect(kind=kind, text=text, country=country_id(country), spaces=space_ids(spaces))
    return serialized(pb.QuartermasterView(effects=[effect]))
