"""What a seat knows, as numbers for a learner. Whatever comes in pairs has the seat's own first."""

from typing import Final

from turnkeeper.engine.bits import has, only
from turnkeeper.engine.features import Features
from turnkeeper.engine.game import SeatIndex
from turnkeeper.games.duel.components.board import LAST_AGE, MILITARY_TOKEN_POSITIONS
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.components.kinds import KINDS
from turnkeeper.games.duel.components.numbers import NONE, Slot
from turnkeeper.games.duel.components.progress import PROGRESS_TOKENS
from turnkeeper.games.duel.components.symbols import BACK_IDS, RESOURCE_IDS, SYMBOL_IDS
from turnkeeper.games.duel.components.tallies import count_in
from turnkeeper.games.duel.components.wonders import WONDERS
from turnkeeper.games.duel.model.price import total
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.military import lead
from turnkeeper.games.duel.rules.prices import card_price, unit_prices
from turnkeeper.games.duel.rules.scoring import points
from turnkeeper.games.duel.secrets import view

SIDES: Final = ["own", "rival"]


def observe(state: DuelState, seat: SeatIndex, out: Features) -> None:
    out.section("table")
    out.one_of("seat", 2, seat)
    out.one_of("age", LAST_AGE + 1, state.age)
    out.flag("own_turn", state.turn == seat)
    out.flag("extra_turn", state.extra_turn)
    out.flag("deciding", state.deciders() == only(seat))
    out.one_of("decision", len(KINDS), state.stack[-1].kind if state.stack else NONE)
    out.number("decision_argument", state.stack[-1].arg if state.stack else 0)
    out.tally("pending", len(KINDS), bytes([frame.kind for frame in state.stack]))
    out.number("military_lead", lead(state, seat))
    out.some_of("military_tokens", len(MILITARY_TOKEN_POSITIONS), state.military_tokens)
    out.some_of("draft", len(WONDERS), state.draft)
    out.some_of("progress", len(PROGRESS_TOKENS), state.board)
    out.some_of("progress_drawn", len(PROGRESS_TOKENS), view.drawn_tokens(state, seat))
    out.some_of("progress_in_box", len(PROGRESS_TOKENS), view.box_tokens(state, seat))
    out.tally("discard_pile", len(CARDS), state.discard)
    out.tally("under_wonders", len(CARDS), bytes([card for card in state.tucked if card != NONE]))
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
    out.one_of("back", len(BACK_IDS), view.back_in(state, slot) if has(state.structure.present, slot) else NONE)
    out.one_of("card", len(CARDS), card)
    out.number("accessible", int(has(state.structure.accessible, slot)))
    out.number("own_price", 0 if card == NONE else int(total(card_price(state, seat, card))))
    out.number("rival_price", 0 if card == NONE else int(total(card_price(state, 1 - seat, card))))


def _city(state: DuelState, owner: SeatIndex, out: Features) -> None:
    city = state.cities[owner]
    prices = unit_prices(city, state.cities[1 - owner])
    out.number("coins", city.coins)
    out.number("astarte_coins", city.reserve)
    out.numbers("points", points(state, owner))
    out.numbers("production", [int(count_in(city.production, index)) for index in range(len(RESOURCE_IDS))])
    out.numbers("trade_prices", [int(count_in(prices, index)) for index in range(len(RESOURCE_IDS))])
    out.numbers("science", [int(count_in(city.science, index)) for index in range(len(SYMBOL_IDS))])
    out.tally("cards", len(CARDS), city.cards)
    out.some_of("wonders_built", len(WONDERS), city.built)
    out.some_of("wonders_unbuilt", len(WONDERS), city.unbuilt)
    out.some_of("progress", len(PROGRESS_TOKENS), city.progress)


def observe_sightings(sightings: list[view.Sighting], size: int, out: Features) -> None:
    """For each card seen, the nearest place where it may be in its deck, from 1, and outside it; or 0."""
    in_deck, outside = [0] * size, [0] * size
    for seen in sightings:
        for place in reversed(seen.places):
            (in_deck if place.zone == "deck" else outside)[seen.card] = place.index + 1
    out.numbers("seen_in_deck", in_deck)
    out.numbers("seen_outside_deck", outside)
