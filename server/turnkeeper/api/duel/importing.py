"""Reads the base game's part of a DuelPosition."""

from typing import Final

from turnkeeper.api.duel.exporting import CAUSE_NAMES
from turnkeeper.api.duel.facts import back_id
from turnkeeper.api.duel.reading import Stocks, check_one_for_each_seat, find, find_seat, find_set, ids_named, spelled
from turnkeeper.engine.bits import has, mask_of, only
from turnkeeper.engine.errors import BadPosition, quoted
from turnkeeper.engine.game import SeatIndex
from turnkeeper.games.duel.components.board import (
    DRAFT_ORDER,
    LAST_AGE,
    MILITARY_TOKEN_POSITIONS,
    PURPLE_CARDS_DEALT,
    tokens_passed,
)
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.components.kinds import KIND_IDS, KINDS
from turnkeeper.games.duel.components.numbers import NONE, PANTHEON, Age
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.symbols import AGE_BACK
from turnkeeper.games.duel.model.causes import Cause
from turnkeeper.games.duel.model.rows import replaced
from turnkeeper.games.duel.model.state import MOST_FRAMES, DuelState
from turnkeeper.games.duel.positions.checks import check_age, check_removed, check_unplayed, require
from turnkeeper.games.duel.positions.deal_rest import arrange
from turnkeeper.games.duel.rules.opening import decks_to_come
from turnkeeper.games.duel.secrets.undealt import OF_BACK, UNDEALT
from turnkeeper.v1 import duel_pb2 as pb

_CAUSES_BY_NAME: Final = {name: cause for cause, name in CAUSE_NAMES.items()}


def import_base(state: DuelState, position: pb.DuelPosition, stocks: Stocks) -> None:
    """Fills a blank state, marking the places to be dealt. Raises BadPosition."""
    check_age(position.age)
    state.age = position.age
    state.turn = find_seat("turn", position.turn, 0)
    state.extra_turn = position.extra_turn
    _import_track(state, position)
    check_one_for_each_seat("cities", len(position.cities))
    for seat, city in enumerate(position.cities):
        _import_city(state, seat, city, stocks)
    _import_structure(state, position, stocks)
    state.board = stocks.progress.take_set("progress_tokens", position.progress_tokens)
    state.box = stocks.progress.take_set("box", position.box)
    state.drawn = find_set("drawn", position.drawn, PROGRESS_IDS, "progress token")
    state.box_shown = find_set("box_shown", position.box_shown, PROGRESS_IDS, "progress token")
    state.discard = stocks.take_played("discard_pile", position.discard_pile, state.age)
    removed = stocks.cards.take_all("removed", position.removed)
    for index, card in enumerate(removed):
        check_removed(f"removed[{index}]", card, removed[:index], state.variant)
    state.removed = bytes(sorted(removed))
    _import_decks(state, position, stocks)
    state.draft = stocks.wonders.take_set("draft", position.draft)
    state.next_draft = stocks.wonders.take_set("next_draft", position.next_draft)
    stocks.cards.limit(state.variant.purple_cards, PURPLE_CARDS_DEALT, "purple cards")
    stocks.wonders.limit(state.variant.wonders, len(DRAFT_ORDER), "wonders")
    require(len(position.frames) <= MOST_FRAMES, f"frames: at most {MOST_FRAMES} can wait")
    for index, frame in enumerate(position.frames):
        _import_frame(state, f"frames[{index}]", frame)


def _import_track(state: DuelState, position: pb.DuelPosition) -> None:
    state.pawn = position.pawn
    gone = position.military_tokens_gone
    for index, at in enumerate(gone):
        if at not in MILITARY_TOKEN_POSITIONS:
            raise BadPosition(f"military_tokens_gone[{index}]: they start at {MILITARY_TOKEN_POSITIONS}")
    state.military_tokens &= ~(tokens_passed(state.pawn) | mask_of([MILITARY_TOKEN_POSITIONS.index(at) for at in gone]))


def _import_city(state: DuelState, seat: SeatIndex, message: pb.DuelPositionCity, stocks: Stocks) -> None:
    path = f"cities[{seat}]"
    city = state.cities[seat]
    if message.HasField("coins"):
        city.coins = message.coins
    city.cards = stocks.take_played(f"{path}.cards", message.cards, state.age)
    city.unbuilt = stocks.wonders.take_set(f"{path}.wonders", message.wonders)
    for index, built in enumerate(message.built_wonders):
        wonder = stocks.wonders.take(f"{path}.built_wonders[{index}].wonder", built.wonder)
        card = stocks.take_tucked(f"{path}.built_wonders[{index}].card", built.card, state.age)
        city.built |= only(wonder)
        state.tucked = replaced(state.tucked, wonder, card)
    city.progress = stocks.progress.take_set(f"{path}.progress_tokens", message.progress_tokens)
    city.box_seen = find_set(f"{path}.box_seen", message.box_seen, PROGRESS_IDS, "progress token")


def _import_structure(state: DuelState, position: pb.DuelPosition, stocks: Stocks) -> None:
    layout = state.variant.layout(state.age)
    age = max(state.age, 1)
    cards = [NONE] * layout.size
    face_down = 0
    for index, entry in enumerate(position.structure):
        path, slot = f"structure[{index}]", entry.slot
        if slot >= layout.size:
            raise BadPosition(f"{path}.slot: this age has slots 0 to {layout.size - 1}")
        if cards[slot] != NONE:
            missing = "" if slot else "; a missing slot means 0, so give each entry its own"
            raise BadPosition(f"{path}.slot: {slot} is listed twice{missing}")
        card = _unplayed(f"{path}.card", entry.card, age, stocks)
        if spelled(entry.back):
            back = _find_back(state, f"{path}.back", entry.back)
            require(card == UNDEALT or CARDS[card].back == back, f"{path}.back: is not that of the card")
            card = OF_BACK + back if card == UNDEALT else card
        if spelled(entry.token):
            require(state.variant.includes(PANTHEON), f"{path}.token: needs Pantheon")
        if entry.face_down:
            require(has(layout.face_down, slot), f"{path}.face_down: slot {slot} is dealt face up")
            face_down |= only(slot)
        cards[slot] = card
    arrange(state, bytes(cards), face_down)


def _unplayed(path: str, text: str, age: Age, stocks: Stocks) -> int:
    card = stocks.cards.take_or_deal(path, text)
    if card != UNDEALT:
        check_unplayed(path, card, age)
    return card


def _find_back(state: DuelState, path: str, text: str) -> int:
    age = max(state.age, 1)
    variant = state.variant
    others = variant.ageless_cards + (variant.purple_cards if age == LAST_AGE else [])
    backs = sorted({AGE_BACK} | {CARDS[card].back for card in others})
    return backs[find(path, text, [back_id(back, age) for back in backs], "back in this age called")]


def _import_decks(state: DuelState, position: pb.DuelPosition, stocks: Stocks) -> None:
    ages = [age for age, _ in decks_to_come(state)]
    decks: dict[int, list[int]] = {}
    for index, deck in enumerate(position.decks):
        path = f"decks[{index}]"
        require(deck.age, f"{path}.age: is missing")
        require(deck.age in ages, f"{path}.age: {deck.age} is not an age that is yet to be laid out")
        require(deck.age not in decks, f"{path}.age: {deck.age} is listed twice")
        size = state.variant.layout(deck.age).size
        require(len(deck.cards) <= size, f"{path}.cards: that deck has {size} cards")
        age = deck.age
        decks[age] = [_unplayed(f"{path}.cards[{n}]", text, age, stocks) for n, text in enumerate(deck.cards)]
    for age in ages:
        cards = decks.get(age, [])
        missing = state.variant.layout(age).size - len(cards)
        require(not missing or not stocks.exact, f"decks: that of age {age} lacks {missing} cards")
        state.upcoming += bytes(cards + [UNDEALT] * missing)


def _import_frame(state: DuelState, path: str, frame: pb.DuelFrame) -> None:
    kind = find(f"{path}.kind", frame.kind, KIND_IDS, "kind of frame")
    args = KINDS[kind].args
    if frame.argument not in args:
        raise BadPosition(f"{path}.argument: that of {KIND_IDS[kind]} is one of {args}")
    cause = _find_cause(f"{path}.cause", frame.cause)
    state.push(kind, find_seat(f"{path}.seat", frame.seat, state.turn), cause, frame.argument)


def _find_cause(path: str, text: str) -> Cause:
    component_type, _, name = spelled(text).partition(":")
    for meant in [spelled(text), *[f"{component_type}:{component}" for component in ids_named(name)]]:
        if meant in _CAUSES_BY_NAME:
            return _CAUSES_BY_NAME[meant]
    raise BadPosition(f"{path}: {quoted(text)} is not one such as wonder:mausoleum")
