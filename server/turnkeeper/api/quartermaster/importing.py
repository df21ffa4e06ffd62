"""Reads a QuartermasterPosition into a state. This checks ids and ranges; the game checks that the whole can be."""

from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache
from typing import Any, Final, TypeAlias

from turnkeeper.api.quartermaster.exporting import topic_ids
from turnkeeper.engine.bits import has, only
from turnkeeper.engine.chance import Chance
from turnkeeper.engine.errors import BadPosition, quoted
from turnkeeper.engine.game import Setup, Team
from turnkeeper.engine.names import letters_of, tidy
from turnkeeper.games.quartermaster.components.cards import CARD_IDS, KIND_IDS, NO_CARD, OWNER_OF, SLOT_OF
from turnkeeper.games.quartermaster.components.countries import (
    ALLIES,
    AXIS,
    COUNTRY_IDS,
    GERMANY,
    MAJORS,
    NO_COUNTRY,
    TEAM_IDS,
    is_major,
)
from turnkeeper.games.quartermaster.components.numbers import Country, Slot, Spaces
from turnkeeper.games.quartermaster.components.spaces import EVERYWHERE, LAND, NOWHERE, SEA, SPACE_IDS
from turnkeeper.games.quartermaster.expansions.variants import VARIANTS
from turnkeeper.games.quartermaster.game import blank_state
from turnkeeper.games.quartermaster.model.events import CATEGORY_COUNT, CATEGORY_IDS, LOSSES
from turnkeeper.games.quartermaster.model.expansion import Variant
from turnkeeper.games.quartermaster.model.frames import FRAME_IDS, FRAME_OF_STEP, Frame
from turnkeeper.games.quartermaster.model.moments import OPENING, START_OF_TURN, STEP_IDS
from turnkeeper.games.quartermaster.model.packing import FLAG_LIMIT, frame_from
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.model.zones import Zones, in_order, slots_in
from turnkeeper.games.quartermaster.positions.build import start
from turnkeeper.games.quartermaster.positions.checks import path_of
from turnkeeper.games.quartermaster.positions.deal_rest import NOT_GIVEN, Sizes, deal_the_rest, place_starting_army
from turnkeeper.games.quartermaster.rules.turn import LAST_ROUND
from turnkeeper.games.quartermaster.texts.wording import WORDINGS
from turnkeeper.v1 import quartermaster_pb2 as pb

# The fields that a QuartermasterHoldings sets, by name. Most are unset, and reading an unset list costs as much as any.
_Given: TypeAlias = dict[str, Any]

_CARD_FIELDS: Final = {
    field.name
    for field in pb.QuartermasterHoldings.DESCRIPTOR.fields
    if field.number >= pb.QuartermasterHoldings.HAND_FIELD_NUMBER
}
_MOST_POINTS: Final = 9999
_LONGEST_LIST: Final = max([100, *[len(deck) for variant in VARIANTS for deck in variant.decks]])
_LONGEST_ID: Final = 200
_LARGEST_BYTE: Final = 255
_LARGEST_MASK: Final = (1 << 62) - 1
_SLOT_BY_ID: Final = [
    {card_id: SLOT_OF[card] for card, card_id in enumerate(CARD_IDS) if OWNER_OF[card] == country}
    for country in range(MAJORS)
]


def import_position(setup: Setup, position: pb.QuartermasterPosition, chance: Chance) -> QuartermasterState:
    state = blank_state(setup, chance)
    state.round = _number("quartermaster.round", position.round, 0, LAST_ROUND) or 1
    state.active = _optional("quartermaster.active_country", position.active_country, COUNTRY_IDS[:MAJORS], GERMANY)
    usual_step = START_OF_TURN if position.ListFields() else OPENING
    state.step = _optional("quartermaster.step", position.step, STEP_IDS, usual_step)
    _read_points(state, AXIS, position.axis_points)
    _read_points(state, ALLIES, position.allies_points)
    state.no_air_defense = position.no_air_defense
    state.eastern_front = _spaces("quartermaster.front", position.front, LAND)
    countries = _by_country(state, position.countries)
    for country, given in enumerate(countries):
        _read_pieces(state, country, given)
    for country, given in enumerate(countries):
        if not state.board.pieces[country] and "wiped_out" not in given:
            place_starting_army(state, country)
        if is_major(country):
            _read_cards(state, country, given)
    _limit("quartermaster.pending", len(position.pending))
    state.stack = [_frame(f"quartermaster.pending[{depth}]", frame) for depth, frame in enumerate(position.pending)]
    _require_the_turn(state, position)
    start(state)
    return state


def _require_the_turn(state: QuartermasterState, position: pb.QuartermasterPosition) -> None:
    """Names the field whose default does not fit the step that is pending."""
    if state.stack and state.stack[0].kind in FRAME_OF_STEP.values():
        if not position.step.strip():
            raise BadPosition("quartermaster.step: is missing, and pending is in the middle of a step")
        if not position.active_country.strip() and state.stack[0].country != state.active:
            raise BadPosition("quartermaster.active_country: is missing, and pending is not in Germany's turn")


def _read_points(state: QuartermasterState, team: Team, points: pb.QuartermasterPoints) -> None:
    for category, name in enumerate(CATEGORY_IDS):
        least, most = (-_MOST_POINTS, 0) if category in LOSSES else (0, _MOST_POINTS)
        path = f"quartermaster.{TEAM_IDS[team]}_points.{name}"
        state.points[team * CATEGORY_COUNT + category] = _number(path, getattr(points, name), least, most)


def _by_country(state: QuartermasterState, listed: Sequence[pb.QuartermasterHoldings]) -> list[_Given]:
    """For every country in the game; empty for one that is not listed."""
    found: dict[int, _Given] = {}
    for index, holdings in enumerate(listed):
        path = f"quartermaster.countries[{index}].id"
        country = _one_of(path, holdings.id, COUNTRY_IDS)
        if not state.variant.has_country(country):
            raise BadPosition(f"{path}: {COUNTRY_IDS[country]} is only in Total War, which setup.expansions lacks")
        if country in found:
            raise BadPosition(f"{path}: {COUNTRY_IDS[country]} is listed twice")
        found[country] = {field.name: value for field, value in holdings.ListFields()}
    return [found.get(country, {}) for country in range(state.variant.country_count)]


def _read_pieces(state: QuartermasterState, country: Country, given: _Given) -> None:
    board = state.board
    board.pieces[country] = _spaces_of(country, given, "armies", LAND) | _spaces_of(country, given, "navies", SEA)
    board.air[country] = _spaces_of(country, given, "air_forces")
    board.protected[country] = _spaces_of(country, given, "protected")
    board.supplied_this_turn[country] = _spaces_of(country, given, "supplied_this_turn")
    if "wiped_out" in given and board.pieces[country]:
        raise BadPosition(f"{path_of(country, 'wiped_out')}: is set, but pieces are listed")
    if not is_major(country):
        for field in given:
            if field in _CARD_FIELDS:
                raise BadPosition(f"{path_of(country, field)}: {COUNTRY_IDS[country]} has no cards")


def _read_cards(state: QuartermasterState, country: Country, given: _Given) -> None:
    variant = state.variant
    kinds_path = path_of(country, "discarded_types")
    kind_names = _rows(kinds_path, given.get("discarded_types", []))
    kinds = [_one_of(kinds_path, name, KIND_IDS) for name in kind_names]
    statuses = _slots(variant, country, given, "statuses")
    if len(set(statuses)) < len(statuses):
        raise BadPosition(f"{path_of(country, 'statuses')}: a card is listed twice")
    state.zones[country] = Zones(
        deck=_slots(variant, country, given, "deck"),
        hand=_slots(variant, country, given, "hand"),
        face_down=in_order(_slots(variant, country, given, "face_down")),
        pile_up=in_order(_slots(variant, country, given, "face_up_discards")),
        pile_down=_slots(variant, country, given, "face_down_discards"),
        statuses=slots_in(statuses),
        used=slots_in(_slots(variant, country, given, "spent")),
        known_top=_count(country, given, "known_top"),
        known_bottom=_count(country, given, "known_bottom"),
        shown_top=_count(country, given, "shown_top"),
        shown=in_order(_slots(variant, country, given, "shown_in_hand")),
        known_discards=in_order(_slots(variant, country, given, "known_discards")),
        discarded_kinds=in_order(bytes(kinds)),
    )
    sizes = Sizes(
        hand=_count(country, given, "hand_count", NOT_GIVEN),
        face_down=_count(country, given, "face_down_count", NOT_GIVEN),
        deck=_count(country, given, "deck_count", NOT_GIVEN),
    )
    deal_the_rest(state, country, sizes)


def _count(country: Country, given: _Given, field: str, default: int = 0) -> int:
    return _number(path_of(country, field), given[field], 0, _LONGEST_LIST) if field in given else default


def _slots(variant: Variant, country: Country, given: _Given, field: str) -> bytes:
    if field not in given:
        return b""
    path, exact = path_of(country, field), _SLOT_BY_ID[country]
    names = _rows(path, given[field])
    return bytes([exact[name] if name in exact else _slot_as_typed(variant, path, country, name) for name in names])


def _slot_as_typed(variant: Variant, path: str, country: Country, name: str) -> Slot:
    """A printed name means the card that this variant has, since a substitute shares the name of what it replaces."""
    exact = _SLOT_BY_ID[country]
    printed = [exact[card_id] for card_id in _ids_named(name) if card_id in exact]
    if printed and f"{COUNTRY_IDS[country]}.{name}" not in exact:
        return next((slot for slot in printed if slot in variant.decks[country]), printed[0])
    card = _one_of(path, name if "." in name else f"{COUNTRY_IDS[country]}.{name}", CARD_IDS)
    if OWNER_OF[card] != country:
        raise BadPosition(f"{path}: {CARD_IDS[card]} is a card of another country")
    return SLOT_OF[card]


def _spaces_of(country: Country, given: _Given, field: str, terrain: Spaces = EVERYWHERE) -> Spaces:
    return _spaces(path_of(country, field), given[field], terrain) if field in given else 0


def _spaces(path: str, names: Sequence[str], terrain: Spaces) -> Spaces:
    spaces = 0
    for name in _rows(path, names):
        space = _one_of(path, name, SPACE_IDS)
        if has(spaces, space):
            raise BadPosition(f"{path}: {SPACE_IDS[space]} is listed twice")
        if not has(terrain, space):
            raise BadPosition(f"{path}: {SPACE_IDS[space]} is not a {'land' if terrain == LAND else 'sea'} space")
        spaces |= only(space)
    return spaces


def _frame(path: str, frame: pb.QuartermasterFrame) -> Frame:
    kind = _one_of(f"{path}.kind", frame.kind, FRAME_IDS)
    card = _optional(f"{path}.card", frame.card, CARD_IDS, NO_CARD)
    country = _one_of(f"{path}.country", frame.country, COUNTRY_IDS)
    space = _optional(f"{path}.space", frame.space, SPACE_IDS, NOWHERE)
    details = (
        _optional(f"{path}.subject", frame.subject, COUNTRY_IDS, NO_COUNTRY),
        _one_of(f"{path}.topic", frame.topic, topic_ids(kind)),
        _number(f"{path}.stage", frame.stage, 0, _LARGEST_BYTE),
        _number(f"{path}.count", frame.count, 0, _LARGEST_BYTE),
        _number(f"{path}.flags", frame.flags, 0, FLAG_LIMIT - 1),
        _number(f"{path}.marks", frame.marks, 0, _LARGEST_MASK),
    )
    return frame_from(kind, card, country, space, details)


def _rows(path: str, names: Sequence[str]) -> list[str]:
    """Without blank entries."""
    _limit(path, len(names))
    return [name for name in names[:] if name.strip()]  # A protobuf list is quicker to slice than to walk.


def _limit(path: str, length: int) -> None:
    if length > _LONGEST_LIST:
        raise BadPosition(f"{path}: {length} entries are more than any position has")


def _number(path: str, value: int, least: int, most: int) -> int:
    if not least <= value <= most:
        raise BadPosition(f"{path}: {value} is {f'above {most}' if value > most else f'below {least}'}")
    return value


def _optional(path: str, name: str, ids: list[str], default: int) -> int:
    return _one_of(path, name, ids) if name.strip() else default


def _one_of(path: str, name: str, ids: list[str]) -> int:
    if name in ids:
        return ids.index(name)
    wanted = tidy(name[:_LONGEST_ID]).replace("-", "_")
    for meant in [wanted, *_ids_named(name)]:
        if meant in ids:
            return ids.index(meant)
    if not wanted:
        raise BadPosition(f"{path}: is missing")
    alike = get_close_matches(wanted, ids, n=1)
    hint = f"did you mean {alike[0]}?" if alike else f"use one such as {', '.join([quoted(one) for one in ids[:3]])}"
    raise BadPosition(f"{path}: {quoted(name)} is not known here; {hint}")


def _ids_named(name: str) -> list[str]:
    """Of whatever has this printed name, in any language."""
    return _ids_by_name().get(letters_of(name[:_LONGEST_ID]), [])


@cache
def _ids_by_name() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for wording in WORDINGS:
        for named, name in wording.names():
            found.setdefault(letters_of(name), []).append(named)
    return found
