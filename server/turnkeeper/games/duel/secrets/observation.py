"""What a seat knows, as numbers for a learner. Whatever comes in pairs has the seat's own first."""

from typing import Final

from turnkeeper.engine.features import Features
from turnkeeper.games.duel.components.agora import CHAMBERS, CONSPIRACY_IDS, DECREE_IDS
from turnkeeper.games.duel.components.basics import (
    BACK_IDS,
    CAPITAL,
    LAST_AGE,
    MILITARY_TOKEN_POSITIONS,
    NONE,
    RESOURCE_IDS,
    SYMBOL_IDS,
    tally_of,
)
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.components.pantheon import DIVINITIES, MYTHOLOGIES, OFFERING_IDS, SPACES, TOKEN_IDS
from turnkeeper.games.duel.components.progress import PROGRESS_TOKENS
from turnkeeper.games.duel.components.wonders import WONDERS
from turnkeeper.games.duel.expansions.agora import view as agora_view
from turnkeeper.games.duel.expansions.agora.state import AgoraState
from turnkeeper.games.duel.expansions.pantheon import view as pantheon_view
from turnkeeper.games.duel.expansions.pantheon.state import PantheonState, token_slots
from turnkeeper.games.duel.model.frames import KINDS
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.prices import card_price, total, unit_prices
from turnkeeper.games.duel.rules.scoring import points
from turnkeeper.games.duel.secrets import view

_SIDES: Final = ["own", "rival"]


def observe(state: DuelState, seat: int, out: Features) -> None:
    out.section("table")
    out.one_of("seat", 2, seat)
    out.one_of("age", LAST_AGE + 1, state.age)
    out.flag("own_turn", state.turn == seat)
    out.flag("extra_turn", state.extra_turn)
    out.flag("deciding", state.deciders() == 1 << seat)
    out.one_of("decision", len(KINDS), state.stack[-1].kind if state.stack else NONE)
    out.number("decision_argument", state.stack[-1].arg if state.stack else 0)
    out.tally("pending", len(KINDS), bytes([frame.kind for frame in state.stack]))
    out.number("military_lead", -state.pawn if seat else state.pawn)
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
        out.section(_SIDES[side])
        _city(state, seat ^ side, out)
    for part in state.parts:
        if isinstance(part, AgoraState):
            _agora(state, part, seat, out)
        elif isinstance(part, PantheonState):
            _pantheon(state, part, seat, out)


def _slot(state: DuelState, seat: int, slot: int, out: Features) -> None:
    card = view.card_in(state, slot)
    out.section("slot", slot)
    out.one_of("back", len(BACK_IDS), view.back_in(state, slot) if state.structure.present >> slot & 1 else NONE)
    out.one_of("card", len(CARDS), card)
    out.number("accessible", state.structure.accessible >> slot & 1)
    out.number("own_price", 0 if card == NONE else int(total(card_price(state, seat, card))))
    out.number("rival_price", 0 if card == NONE else int(total(card_price(state, 1 - seat, card))))


def _city(state: DuelState, owner: int, out: Features) -> None:
    city = state.cities[owner]
    prices = unit_prices(city, state.cities[1 - owner])
    out.number("coins", city.coins)
    out.number("astarte_coins", city.reserve)
    out.numbers("points", points(state, owner))
    out.numbers("production", [int(tally_of(city.production, index)) for index in range(len(RESOURCE_IDS))])
    out.numbers("trade_prices", [int(tally_of(prices, index)) for index in range(len(RESOURCE_IDS))])
    out.numbers("science", [int(tally_of(city.science, index)) for index in range(len(SYMBOL_IDS))])
    out.tally("cards", len(CARDS), city.cards)
    out.some_of("wonders_built", len(WONDERS), city.built)
    out.some_of("wonders_unbuilt", len(WONDERS), city.unbuilt)
    out.some_of("progress", len(PROGRESS_TOKENS), city.progress)


def _agora(state: DuelState, agora: AgoraState, seat: int, out: Features) -> None:
    for chamber in range(CHAMBERS):
        dealt = [index for index in range(CHAMBERS) if agora.decree_chambers[index] == chamber]
        decrees = [agora_view.decree_dealt_to(agora, index) for index in dealt]
        out.section("chamber", chamber + 1)
        out.numbers("cubes", [agora.cubes_in(seat, chamber), agora.cubes_in(1 - seat, chamber)])
        out.tally("decrees", len(DECREE_IDS), bytes([decree for decree in decrees if decree != NONE]))
        out.number("hidden_decrees", decrees.count(NONE))
    for side in range(2):
        out.section(_SIDES[side])
        _conspiracies(agora, seat ^ side, seat, out)
    out.section("agora")
    out.flag("token_locked", agora.locked != NONE)
    out.one_of("locked_token", len(PROGRESS_TOKENS), agora_view.locked_token(agora, seat))
    out.tally("under_conspiracies", len(CARDS), bytes(agora.cards()))
    out.tally("removed_cards", len(CARDS), bytes(agora_view.removed_cards(state, seat)))
    _sightings(agora_view.seen_conspiracies(agora, seat), len(CONSPIRACY_IDS), out)


def _conspiracies(agora: AgoraState, owner: int, seat: int, out: Features) -> None:
    """Each field has a last entry for those that are face down to the seat."""
    hidden = len(CONSPIRACY_IDS)
    unprepared = prepared = triggered = b""
    for index, held in enumerate(agora.hands[owner]):
        known = bytes([min(hidden, agora_view.conspiracy_of(agora, owner, index, seat))])
        if held.triggered:
            triggered += known
        elif held.tucked != NONE:
            prepared += known
        else:
            unprepared += known
    out.tally("conspiracies_unprepared", hidden + 1, unprepared)
    out.tally("conspiracies_prepared", hidden + 1, prepared)
    out.tally("conspiracies_triggered", hidden + 1, triggered)


def _pantheon(state: DuelState, pantheon: PantheonState, seat: int, out: Features) -> None:
    for space in range(SPACES):
        out.section("space", space + 1)
        out.one_of("back", MYTHOLOGIES + 1, pantheon_view.mythology_in(pantheon, space))
        out.one_of("divinity", len(DIVINITIES), pantheon_view.divinity_in(state, space))
    for side in range(2):
        out.section(_SIDES[side])
        out.some_of("divinities", len(DIVINITIES), pantheon.activated[seat ^ side])
        out.tally("mythology_tokens", MYTHOLOGIES, pantheon.mythology_tokens[seat ^ side])
        out.some_of("offerings", len(OFFERING_IDS), pantheon.offerings[seat ^ side])
    for index in range(len(token_slots(state, 1))):
        out.section("token", index)
        out.one_of("kind", len(TOKEN_IDS), pantheon.tokens[index] if index < len(pantheon.tokens) else NONE)
    out.section("pantheon")
    out.numbers("deck_sizes", pantheon_view.deck_sizes(pantheon))
    out.some_of("enki_tokens", len(PROGRESS_TOKENS), pantheon.enki_tokens)
    out.one_of("snake", len(CARDS), pantheon.snake)
    out.one_of("minerva", 2 * CAPITAL + 1, pantheon.minerva + CAPITAL)
    _sightings(pantheon_view.seen_divinities(pantheon, seat), len(DIVINITIES), out)


def _sightings(sightings: list[view.Sighting], size: int, out: Features) -> None:
    """For each card seen, the nearest place where it may be in its deck, from 1, and outside it; or 0."""
    in_deck, outside = [0] * size, [0] * size
    for seen in sightings:
        for place in reversed(seen.places):
            (in_deck if place.zone == "deck" else outside)[seen.card] = place.index + 1
    out.numbers("seen_in_deck", in_deck)
    out.numbers("seen_outside_deck", outside)
