"""Writes a QuartermasterView."""

from typing import Final

from librt.strings import BytesWriter

from turnkeeper.api.quartermaster.causes import write_frame_causes, write_step_cause
from turnkeeper.api.quartermaster.vocabulary import AIR_FORCE, WORDINGS, CardList, country_id, piece_in, space_ids
from turnkeeper.api.wire.fields import Field, Pieces, close
from turnkeeper.engine.bits import lowest, members
from turnkeeper.games.quartermaster.board import Board
from turnkeeper.games.quartermaster.card_ids import CARD_IDS, KIND_IDS, card_of
from turnkeeper.games.quartermaster.countries import (
    ALLIES,
    AXIS,
    CONTROLLER_OF,
    COUNTRY_IDS,
    MAJORS,
    NO_COUNTRY,
    TEAM_IDS,
)
from turnkeeper.games.quartermaster.rules.supply import axis_straits, supplied
from turnkeeper.games.quartermaster.rules.turn import OPENING, OVER, income, is_blocked
from turnkeeper.games.quartermaster.spaces import EVERYWHERE, LAND, SEA, SPACE_IDS, STRAITS
from turnkeeper.games.quartermaster.state import State
from turnkeeper.games.quartermaster.view import (
    STEP_IDS,
    PublicCards,
    own_cards,
    own_frames,
    public_cards,
    public_frames,
)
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

_CLOCKS: Final = Pieces()
_HOMES: Final = Pieces()
_SUPPLY_SPACES: Final = Pieces()
_STATUSES: Final = Pieces()
_PIECES: Final = Pieces()
_STRAITS: Final = Pieces()
_LINKS: Final = Pieces()
_EFFECTS: Final = Pieces()

# The facts of a piece.
_STANDS: Final = 1
_FLIES: Final = 2
_SUPPLIED: Final = 4
_PROTECTED: Final = 8

_EFFECT_IDS: Final = ["protected", "supplied", "no_air_defense"]
_PROTECTION: Final = 0
_AIRLIFT: Final = 1
_NO_AIR_DEFENSE: Final = 2


def write_public(out: BytesWriter, state: State, language: int) -> None:
    board = state.board
    countries = state.edition.country_count
    out.write(_clock(state))
    _AXIS_POINTS.signed(out, state.total(AXIS))
    _ALLIES_POINTS.signed(out, state.total(ALLIES))
    for country in range(countries):
        _write_country(out, state, country)
    for country in range(countries):
        _write_pieces(out, board, country)
    out.write(_straits(axis_straits(board)))
    for pair in board.standing.axis_links:
        out.write(_link(pair))
    for country in range(countries):
        if board.protected[country]:
            out.write(_effect(_PROTECTION, country, board.protected[country], language))
        if board.airlifted[country]:
            out.write(_effect(_AIRLIFT, country, board.airlifted[country], language))
    if state.no_air_defense:
        out.write(_effect(_NO_AIR_DEFENSE, NO_COUNTRY, 0, language))
    if state.step != OVER:
        write_step_cause(out, _CAUSES, state, language)
        write_frame_causes(out, _CAUSES, public_frames(state), language)


def write_private(out: BytesWriter, state: State, seat: int, language: int) -> None:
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


def _clock(state: State) -> bytes:
    key = (state.round * 8 + state.active) * 16 + state.step
    piece = _CLOCKS.get(key)
    if piece is None:
        active = COUNTRY_IDS[state.active] if state.step < OPENING else ""
        piece = _CLOCKS.put(
            key, pb.QuartermasterView(round=state.round, active_country=active, step=STEP_IDS[state.step])
        )
    return piece


def _write_country(out: BytesWriter, state: State, country: int) -> None:
    board, setup = state.board, state.setup
    start = _COUNTRIES.open(out)
    out.write(_home(country, lowest(board.home(country))))
    _SEAT.text(out, setup.seats[setup.seat_of_role[CONTROLLER_OF[country]]].id)
    out.write(_supply_spaces(board.standing.supply_spaces[country]))
    _HOME_OCCUPIED.flag(out, is_blocked(board, country))
    _SUPPLY_POINTS.number(out, income(board, country))
    _RESERVE_ARMIES.number(out, board.reserve(country, LAND))
    _RESERVE_NAVIES.number(out, board.reserve(country, SEA))
    if state.edition.total_war:
        _RESERVE_AIR_FORCES.number(out, board.air_reserve(country))
    if country < MAJORS:
        _write_cards(out, country, public_cards(state, country), board.standing.silenced >> country & 1)
    close(out, start)


def _home(country: int, home: int) -> bytes:
    key = home * 8 + country
    piece = _HOMES.get(key)
    if piece is None:
        piece = _HOMES.put(key, pb.QuartermasterCountry(id=COUNTRY_IDS[country], home=SPACE_IDS[home]))
    return piece


def _supply_spaces(spaces: int) -> bytes:
    piece = _SUPPLY_SPACES.get(spaces)
    if piece is None:
        piece = _SUPPLY_SPACES.put(spaces, pb.QuartermasterCountry(supply_spaces=space_ids(spaces)))
    return piece


def _write_cards(out: BytesWriter, country: int, cards: PublicCards, silenced: int) -> None:
    _HAND_COUNT.number(out, cards.hand_count)
    _DECK_COUNT.number(out, cards.deck_count)
    _DISCARD_COUNT.number(out, cards.pile_count)
    _FACE_DOWN_COUNT.number(out, cards.face_down_count)
    statuses = cards.statuses
    while statuses:
        slot = lowest(statuses)
        out.write(_status(card_of(country, slot), cards.spent >> slot & 1, silenced))
        statuses &= statuses - 1
    _FACE_UP_DISCARDS.write(out, country, cards.pile_up)
    _SHOWN_IN_HAND.write(out, country, cards.in_hand)
    _SHOWN_ON_DECK.write(out, country, cards.deck_top)
    for kind in cards.kinds_in_pile_down():
        _DISCARDED_TYPES.text(out, KIND_IDS[kind])
    _KNOWN_DISCARDS.write(out, country, cards.in_pile_down())


def _status(card: int, spent: int, silenced: int) -> bytes:
    key = (card * 2 + spent) * 2 + silenced
    piece = _STATUSES.get(key)
    if piece is None:
        status = pb.QuartermasterStatus(card=CARD_IDS[card], spent=spent == 1, silenced=silenced == 1)
        piece = _STATUSES.put(key, pb.QuartermasterCountry(statuses=[status]))
    return piece


def _write_pieces(out: BytesWriter, board: Board, country: int) -> None:
    own, air = board.pieces[country], board.air[country]
    spaces = own | air
    if not spaces:
        return
    fed, safe = supplied(board, country), own & board.protected[country]
    while spaces:
        bit = spaces & -spaces
        facts = (_STANDS if own & bit else 0) | (_FLIES if air & bit else 0)
        facts |= (_SUPPLIED if fed & bit else 0) | (_PROTECTED if safe & bit else 0)
        out.write(_piece(country, lowest(bit), facts))
        spaces ^= bit


def _piece(country: int, space: int, facts: int) -> bytes:
    key = (space * 8 + country) * 16 + facts
    piece = _PIECES.get(key)
    if piece is None:
        message = pb.QuartermasterPiece(
            country=COUNTRY_IDS[country],
            space=SPACE_IDS[space],
            kind=piece_in(space) if facts & _STANDS else AIR_FORCE,
            supplied=facts & _SUPPLIED != 0,
            air_force=facts & _FLIES != 0,
            protected=facts & _PROTECTED != 0,
        )
        piece = _PIECES.put(key, pb.QuartermasterView(pieces=[message]))
    return piece


def _straits(held_by_axis: int) -> bytes:
    piece = _STRAITS.get(held_by_axis)
    if piece is None:
        view = pb.QuartermasterView()
        for strait in STRAITS:
            view.straits.add(id=strait.id, open_to=TEAM_IDS[AXIS if held_by_axis >> strait.land & 1 else ALLIES])
        piece = _STRAITS.put(held_by_axis, view)
    return piece


def _link(pair: int) -> bytes:
    piece = _LINKS.get(pair)
    if piece is None:
        link = pb.QuartermasterLink(spaces=space_ids(pair), open_to=TEAM_IDS[AXIS])
        piece = _LINKS.put(pair, pb.QuartermasterView(links=[link]))
    return piece


def _effect(kind: int, country: int, spaces: int, language: int) -> bytes:
    key = ((spaces * 16 + country) * 4 + kind) * 2 + language
    piece = _EFFECTS.get(key)
    if piece is None:
        name = _EFFECT_IDS[kind]
        phrase = "supplied_everywhere" if kind == _AIRLIFT and spaces == EVERYWHERE else name
        text = WORDINGS[language].say("effect", phrase, country=country, spaces=members(spaces))
        effect = pb.QuartermasterEffect(kind=name, text=text, country=country_id(country), spaces=space_ids(spaces))
        piece = _EFFECTS.put(key, pb.QuartermasterView(effects=[effect]))
    return piece
