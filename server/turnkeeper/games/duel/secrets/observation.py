"""What a seat knows, as numbers for a learner. Whatever comes in pairs has the seat's own first."""

from typing import Final

from turnkeeper.engine.bits import has, only
from turnkeeper.engine.features import Features, numbered
from turnkeeper.engine.game import SeatIndex
from turnkeeper.games.duel.components.board import CAPITAL, LAST_AGE, MILITARY_TOKEN_POSITIONS
from turnkeeper.games.duel.components.cards import CARD_IDS, CARDS
from turnkeeper.games.duel.components.kinds import KIND_IDS, KINDS
from turnkeeper.games.duel.components.numbers import NONE, SEAT_IDS, Slot
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.symbols import BACK_IDS, RESOURCE_IDS, SYMBOL_IDS
from turnkeeper.games.duel.components.tallies import count_in
from turnkeeper.games.duel.components.wonders import WONDER_IDS
from turnkeeper.games.duel.model.price import total
from turnkeeper.games.duel.model.results import CATEGORY_IDS
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.military import lead
from turnkeeper.games.duel.rules.prices import card_price, unit_prices
from turnkeeper.games.duel.rules.scoring import points
from turnkeeper.games.duel.secrets import view

SIDES: Final = ["own", "rival"]
CARD_COPIES: Final[list[int]] = [card.copies for card in CARDS]
_AGES: Final[list[str]] = ["draft", *numbered(1, LAST_AGE)]
_MILITARY_TOKENS: Final[list[str]] = [str(position) for position in MILITARY_TOKEN_POSITIONS]
_MOST_ARGUMENT: Final[int] = max([max(kind.args) for kind in KINDS])
# Bounds that a dealt match cannot pass.
_MOST_COINS_OR_POINTS: Final = 255
_MOST_OF_A_RESOURCE: Final = 4  # A city can own every brown card of one resource.
_MOST_PRICE: Final = 63
_MOST_OF_A_SYMBOL: Final = 3  # Two cards, and the snake or a token.
_MOST_PENDING: Final = 16


def observe(state: DuelState, seat: SeatIndex, out: Features) -> None:
    out.section("table")
    out.one_of("seat", SEAT_IDS, seat)
    out.one_of("age", _AGES, state.age)
    out.flag("own_turn", state.turn == seat)
    out.flag("extra_turn", state.extra_turn)
    out.flag("deciding", state.deciders() == only(seat))
    out.one_of("decision", KIND_IDS, state.stack[-1].kind if state.stack else NONE)
    out.number("decision_argument", state.stack[-1].arg if state.stack else 0, _MOST_ARGUMENT)
    out.tally("pending", KIND_IDS, bytes([frame.kind for frame in state.stack[-_MOST_PENDING:]]), _MOST_PENDING)
    out.number("military_lead", lead(state, seat), CAPITAL, -CAPITAL)
    out.some_of("military_tokens", _MILITARY_TOKENS, state.military_tokens)
    out.some_of("draft", WONDER_IDS, state.draft)
    out.some_of("progress", PROGRESS_IDS, state.board)
    out.some_of("progress_drawn", PROGRESS_IDS, view.drawn_tokens(state, seat))
    out.some_of("progress_in_box", PROGRESS_IDS, view.box_tokens(state, seat))
    out.tally("discard_pile", CARD_IDS, state.discard, CARD_COPIES)
    out.tally("under_wonders", CARD_IDS, bytes([card for card in state.tucked if card != NONE]), CARD_COPIES)
    for slot in range(max([layout.size for layout in state.variant.layouts])):
        _slot(state, seat, slot, out)
    for side in range(2):
        out.section(SIDES[side])
        _city(state, seat ^ side, out)
    for expansion in state.variant.expansions:
        expansion.observe(state, seat, out)


def _slot(state: DuelState, seat: SeatIndex, slot: Slot, out: Features) -> None:
    card = view.card_in(state, slot)
    out.section("slot", slot)
    out.one_of("back", BACK_IDS, view.back_in(state, slot) if has(state.structure.present, slot) else NONE)
    out.one_of("card", CARD_IDS, card)
    out.flag("accessible", has(state.structure.accessible, slot))
    out.number("own_price", 0 if card == NONE else int(total(card_price(state, seat, card))), _MOST_PRICE)
    out.number("rival_price", 0 if card == NONE else int(total(card_price(state, 1 - seat, card))), _MOST_PRICE)


def _city(state: DuelState, owner: SeatIndex, out: Features) -> None:
    city = state.cities[owner]
    prices = unit_prices(city, state.cities[1 - owner])
    out.number("coins", city.coins, _MOST_COINS_OR_POINTS)
    out.number("astarte_coins", city.reserve, _MOST_COINS_OR_POINTS)
    out.numbers("points", CATEGORY_IDS, points(state, owner), _MOST_COINS_OR_POINTS)
    out.numbers("production", RESOURCE_IDS, _counts(city.production, len(RESOURCE_IDS)), _MOST_OF_A_RESOURCE)
    out.numbers("trade_prices", RESOURCE_IDS, _counts(prices, len(RESOURCE_IDS)), 2 + _MOST_OF_A_RESOURCE)
    out.numbers("science", SYMBOL_IDS, _counts(city.science, len(SYMBOL_IDS)), _MOST_OF_A_SYMBOL)
    out.tally("cards", CARD_IDS, city.cards, CARD_COPIES)
    out.some_of("wonders_built", WONDER_IDS, city.built)
    out.some_of("wonders_unbuilt", WONDER_IDS, city.unbuilt)
    out.some_of("progress", PROGRESS_IDS, city.progress)


def _counts(tally: int, size: int) -> list[int]:
    return [int(count_in(tally, index)) for index in range(size)]


def observe_sightings(sightings: list[view.Sighting], ids: list[str], out: Features) -> None:
    """For each card seen, the nearest place where it may be in its deck, from 1, and outside it; or 0."""
    in_deck, outside = [0] * len(ids), [0] * len(ids)
    for seen in sightings:
        for place in reversed(seen.places):
            (in_deck if place.zone == "deck" else outside)[seen.card] = place.index + 1
    out.numbers("seen_in_deck", ids, in_deck, len(ids))
    out.numbers("seen_outside_deck", ids, outside, len(ids))
