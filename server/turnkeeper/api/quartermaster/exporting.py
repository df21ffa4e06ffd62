"""A state as a QuartermasterPosition, with nothing hidden and nothing left to be dealt."""

from typing import Final

from turnkeeper.api.quartermaster.vocabulary import card_id, country_id, space_id, space_ids
from turnkeeper.engine.bits import members
from turnkeeper.games.quartermaster.card_ids import CARD_IDS, KIND_IDS, card_of
from turnkeeper.games.quartermaster.countries import ALLIES, AXIS, COUNTRY_IDS, MAJORS
from turnkeeper.games.quartermaster.events import REMOVAL_IDS
from turnkeeper.games.quartermaster.frame import (
    AIR_STEP,
    FLIGHT,
    FRAME_IDS,
    HAND_DISCARD,
    PLACEMENT,
    PLAY_STEP,
    REMOVAL,
    TRIGGER,
    TRIGGER_IDS,
    WINDOW,
    Frame,
)
from turnkeeper.games.quartermaster.moves import VERB_IDS
from turnkeeper.games.quartermaster.spaces import LAND, SEA
from turnkeeper.games.quartermaster.state import State
from turnkeeper.games.quartermaster.view import STEP_IDS, public_cards
from turnkeeper.v1 import quartermaster_pb2 as pb

_TOPIC_IDS: Final = {
    PLAY_STEP: TRIGGER_IDS,
    AIR_STEP: TRIGGER_IDS,
    TRIGGER: TRIGGER_IDS,
    WINDOW: TRIGGER_IDS,
    HAND_DISCARD: [*KIND_IDS, "any"],
    PLACEMENT: VERB_IDS,
    FLIGHT: VERB_IDS,
    REMOVAL: REMOVAL_IDS,
}


def topic_ids(kind: int) -> list[str]:
    """The names of the values that a kind of frame has for its topic."""
    return _TOPIC_IDS.get(kind, [""])


def export_position(state: State) -> pb.QuartermasterPosition:
    scores = state.scores()
    return pb.QuartermasterPosition(
        round=state.round,
        active_country=COUNTRY_IDS[state.active],
        step=STEP_IDS[state.step],
        axis_points=pb.QuartermasterPoints(**scores[AXIS].categories),
        allies_points=pb.QuartermasterPoints(**scores[ALLIES].categories),
        countries=[_holdings(state, country) for country in range(state.edition.country_count)],
        no_air_defense=state.no_air_defense,
        front=space_ids(state.front),
        pending=[_frame(frame) for frame in state.stack],
    )


def _holdings(state: State, country: int) -> pb.QuartermasterHoldings:
    board = state.board
    holdings = pb.QuartermasterHoldings(
        id=COUNTRY_IDS[country],
        armies=space_ids(board.pieces[country] & LAND),
        navies=space_ids(board.pieces[country] & SEA),
        air_forces=space_ids(board.air[country]),
        wiped_out=not board.pieces[country],
        protected=space_ids(board.protected[country]),
        supplied_this_turn=space_ids(board.airlifted[country]),
    )
    if country < MAJORS:
        holdings.MergeFrom(_cards(state, country))
    return holdings


def _cards(state: State, country: int) -> pb.QuartermasterHoldings:
    zones, public = state.zones[country], public_cards(state, country)
    return pb.QuartermasterHoldings(
        hand=_card_ids(country, zones.hand),
        hand_count=None if zones.hand else 0,
        statuses=_card_ids(country, bytes(members(zones.statuses))),
        spent=_card_ids(country, bytes(members(zones.used))),
        face_down=_card_ids(country, zones.face_down),
        deck=_card_ids(country, zones.deck),
        face_up_discards=_card_ids(country, zones.pile_up),
        face_down_discards=_card_ids(country, zones.pile_down),
        known_top=zones.known_top,
        known_bottom=zones.known_bottom,
        shown_top=zones.shown_top,
        shown_in_hand=_card_ids(country, zones.shown),
        known_discards=_card_ids(country, public.in_pile_down()),
        discarded_types=[KIND_IDS[kind] for kind in public.kinds_in_pile_down()],
    )


def _card_ids(country: int, slots: bytes) -> list[str]:
    return [CARD_IDS[card_of(country, slot)] for slot in slots]


def _frame(frame: Frame) -> pb.QuartermasterFrame:
    return pb.QuartermasterFrame(
        kind=FRAME_IDS[frame.kind],
        card=card_id(frame.card),
        country=country_id(frame.country),
        space=space_id(frame.space),
        subject=country_id(frame.subject),
        topic=topic_ids(frame.kind)[frame.topic],
        stage=frame.stage,
        count=frame.count,
        flags=frame.flags,
        marks=frame.marks,
    )
