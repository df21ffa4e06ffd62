"""A state as a QuartermasterPosition, with nothing hidden and nothing left to be dealt."""

from typing import Final

from turnkeeper.api.quartermaster.vocabulary import card_id, country_id, space_id, space_ids
from turnkeeper.engine.bits import members
from turnkeeper.games.quartermaster.components.cards import CARD_IDS, KIND_IDS, card_of
from turnkeeper.games.quartermaster.components.countries import ALLIES, AXIS, COUNTRY_IDS, is_major
from turnkeeper.games.quartermaster.components.numbers import Country
from turnkeeper.games.quartermaster.components.spaces import LAND, SEA
from turnkeeper.games.quartermaster.model.events import REMOVAL_IDS
from turnkeeper.games.quartermaster.model.frames import (
    AIR_STEP,
    FLIGHT,
    FRAME_IDS,
    HAND_DISCARD,
    PLACEMENT,
    PLAY_STEP,
    REMOVAL,
    TRIGGER,
    WINDOW,
    Frame,
    FrameKind,
)
from turnkeeper.games.quartermaster.model.moments import MOMENT_IDS, STEP_IDS
from turnkeeper.games.quartermaster.model.moves import VERB_IDS
from turnkeeper.games.quartermaster.model.packing import details_of
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.secrets.view import public_cards
from turnkeeper.v1 import quartermaster_pb2 as pb

_TOPIC_IDS: Final = {
    PLAY_STEP: MOMENT_IDS,
    AIR_STEP: MOMENT_IDS,
    TRIGGER: MOMENT_IDS,
    WINDOW: MOMENT_IDS,
    HAND_DISCARD: [*KIND_IDS, "any"],
    PLACEMENT: VERB_IDS,
    FLIGHT: VERB_IDS,
    REMOVAL: REMOVAL_IDS,
}


def topic_ids(kind: FrameKind) -> list[str]:
    """The names of the values that a kind of frame has for its topic."""
    return _TOPIC_IDS.get(kind, [""])


def export_position(state: QuartermasterState) -> pb.QuartermasterPosition:
    return pb.QuartermasterPosition(
        round=state.round,
        active_country=COUNTRY_IDS[state.active],
        step=STEP_IDS[state.step],
        axis_points=pb.QuartermasterPoints(**state.points_by_category(AXIS)),
        allies_points=pb.QuartermasterPoints(**state.points_by_category(ALLIES)),
        countries=[_holdings(state, country) for country in range(state.variant.country_count)],
        no_air_defense=state.no_air_defense,
        front=space_ids(state.eastern_front),
        pending=[_frame(frame) for frame in state.stack],
    )


def _holdings(state: QuartermasterState, country: Country) -> pb.QuartermasterHoldings:
    board = state.board
    holdings = pb.QuartermasterHoldings(
        id=COUNTRY_IDS[country],
        armies=space_ids(board.pieces[country] & LAND),
        navies=space_ids(board.pieces[country] & SEA),
        air_forces=space_ids(board.air[country]),
        wiped_out=not board.pieces[country],
        protected=space_ids(board.protected[country]),
        supplied_this_turn=space_ids(board.supplied_this_turn[country]),
    )
    if is_major(country):
        holdings.MergeFrom(_cards(state, country))
    return holdings


def _cards(state: QuartermasterState, country: Country) -> pb.QuartermasterHoldings:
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
        known_discards=_card_ids(country, public.known_discards),
        discarded_types=[KIND_IDS[kind] for kind in public.discarded_kinds],
    )


def _card_ids(country: Country, slots: bytes) -> list[str]:
    return [CARD_IDS[card_of(country, slot)] for slot in slots]


def _frame(frame: Frame) -> pb.QuartermasterFrame:
    subject, topic, stage, count, flags, marks = details_of(frame)
    return pb.QuartermasterFrame(
        kind=FRAME_IDS[frame.kind],
        card=card_id(frame.card),
        country=country_id(frame.country),
        space=space_id(frame.space),
        subject=country_id(subject),
        topic=topic_ids(frame.kind)[topic],
        stage=stage,
        count=count,
        flags=flags,
        marks=marks,
    )
