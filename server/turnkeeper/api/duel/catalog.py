"""The catalog of the base game, with the expansions' cards, wonders and tokens among its own."""

from typing import Final

from turnkeeper.api.duel.descriptions import component, effect, resource_ids, steps, symbol_id
from turnkeeper.api.duel.facts import back_id, ids_in, military_token_id, resource_counts
from turnkeeper.engine.bits import lowest, members
from turnkeeper.games.duel.components.agora import CHAMBERS
from turnkeeper.games.duel.components.basics import (
    AGORA,
    BASE,
    CAPITAL,
    CHAIN_IDS,
    COINS_PER_POINT,
    COLOUR_IDS,
    MILITARY_POINTS,
    MILITARY_TOKEN_COINS,
    MILITARY_TOKEN_POSITIONS,
    MYTHOLOGY_IDS,
    PURPLE,
    SEAT_IDS,
    SENATOR_BACK,
    SYMBOLS_TO_WIN,
    TEMPLE_BACK,
    TREASURY,
    WHITE,
    WONDER,
    Card,
    Wonder,
)
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.components.layouts import Layout
from turnkeeper.games.duel.components.pantheon import SANCTUARY, SANCTUARY_DISCOUNT
from turnkeeper.games.duel.components.progress import PROGRESS_TOKENS
from turnkeeper.games.duel.components.wonders import WONDERS
from turnkeeper.games.duel.model.state import Variant
from turnkeeper.games.duel.texts.wording import Facts, Language
from turnkeeper.v1 import duel_pb2 as pb

_TERM_KINDS: Final = ("seat", "resource", "colour", "science", "back", "score", "ending", "mythology", "section")
_TOKEN_ABILITIES: Final = {
    "architecture": effect("resource_discount", 2, "wonder"),
    "economy": effect("receive_opponent_trade_coins"),
    "masonry": effect("resource_discount", 2, "blue"),
    "mathematics": effect("points_per_progress_token", 3),
    "strategy": effect("extra_shield_on_red", 1),
    "theology": effect("wonders_play_again"),
    "urbanism": effect("coins_on_chain", 4),
    "corruption": effect("senators_free"),
    "organized_crime": effect("keep_both_conspiracies"),
    "mysticism": effect("points_per_mythology_or_offering_token", 2),
    "poliorcetics": effect("opponent_loses_coin_per_space", 1),
    "engineering": effect("chain_cards_for_one_coin", 1),
}


def base_catalog(variant: Variant, texts: Language) -> pb.DuelCatalog:
    cards = [CARDS[number] for number in sorted(set(variant.cards))]
    wonders = [WONDERS[number] for number in variant.wonders]
    return pb.DuelCatalog(
        cards=[component(texts, "card", card.id, card.expansion, _card_facts(card)) for card in cards],
        wonders=[component(texts, "wonder", each.id, each.expansion, _wonder_facts(each)) for each in wonders],
        progress_tokens=[_progress_token(texts, number) for number in variant.progress_tokens],
        military_tokens=[_military_token(texts, variant, MILITARY_TOKEN_POSITIONS.index(at)) for at in (3, 6)],
        layouts=[_layout(index + 1, layout) for index, layout in enumerate(variant.layouts)],
        track=[_track_space(variant, position) for position in range(-CAPITAL, CAPITAL + 1)],
        terms=[
            pb.DuelTerm(kind=kind, id=term, name=name)
            for kind in _TERM_KINDS
            for term, name in texts.names[kind].items()
        ],
        science_to_win=SYMBOLS_TO_WIN,
    )


def _card_facts(card: Card) -> Facts:
    facts: Facts = {
        "count": card.copies,
        "age": card.age,
        "colour": COLOUR_IDS[card.colour],
        "back": back_id(card.back, card.age),
        "cost_coins": card.coin_cost,
        "cost": resource_counts(card.cost),
        "chain_from": "".join([other.id for other in CARDS if other.chain & card.free_with]),
        "chain_to": "".join([other.id for other in CARDS if other.free_with & card.chain]),
        "chain_symbol": "".join(ids_in(card.chain, CHAIN_IDS)),
        "produces": resource_counts(card.produces),
        "produces_one_of": resource_ids(card.one_of),
        "fixed_price": resource_ids(card.fixes),
        "points": card.points,
        "shields": card.shields,
        "science": symbol_id(card.symbol),
        "coins": card.coins,
        "effects": [_counting_effect(card)] if card.counts else steps(card.effects),
    }
    if card.back == SENATOR_BACK:
        section = card.effects[0][1]
        facts["chambers"] = [2 * section + 1, 2 * section + 2] if card.colour == WHITE else list(range(1, CHAMBERS + 1))
        facts["effects"].append(effect("senator_price", 1))
    elif card.back == TEMPLE_BACK:
        facts |= {"mythology": MYTHOLOGY_IDS[lowest(card.free_with)], "effects": [effect("grand_temple")]}
    return facts


def _counting_effect(card: Card) -> pb.DuelEffect:
    guild = card.colour == PURPLE
    if card.counts == 1 << TREASURY:
        return effect("guild_coins", COINS_PER_POINT)
    amount = card.points_each if guild else card.coins_each
    if card.counts == 1 << WONDER:
        return effect("guild_wonders" if guild else "coins_per_own_wonder", amount, "wonder")
    return effect("guild_cards" if guild else "coins_per_own_card", amount, " ".join(ids_in(card.counts, COLOUR_IDS)))


def _wonder_facts(wonder: Wonder) -> Facts:
    effects = steps(wonder.effects)
    if wonder.opponent_loses:
        effects.append(effect("opponent_loses_coins", wonder.opponent_loses))
    if wonder is WONDERS[SANCTUARY]:
        effects.append(effect("divinity_discount", SANCTUARY_DISCOUNT))
    return {
        "cost": resource_counts(wonder.cost),
        "produces_one_of": resource_ids(wonder.one_of),
        "points": wonder.points,
        "shields": wonder.shields,
        "coins": wonder.coins,
        "play_again": wonder.play_again,
        "effects": effects,
        "on_draft": steps(wonder.on_draft),
    }


def _progress_token(texts: Language, number: int) -> pb.DuelComponent:
    token = PROGRESS_TOKENS[number]
    effects = [_TOKEN_ABILITIES[token.id]] if token.id in _TOKEN_ABILITIES else []
    facts = {"points": token.points, "coins": token.coins, "science": symbol_id(token.symbol), "effects": effects}
    return component(texts, "progress_token", token.id, token.expansion, facts)


def _military_token(texts: Language, variant: Variant, token: int) -> pb.DuelComponent:
    if variant.military_effects:
        expansion, effects = AGORA, steps(variant.military_effects[token])
    else:
        expansion, effects = BASE, [effect("opponent_loses_coins", MILITARY_TOKEN_COINS[token])]
    token_id = military_token_id(variant.expansion_bits, token)
    return component(texts, "military_token", token_id, expansion, {"count": len(SEAT_IDS), "effects": effects})


def _layout(age: int, layout: Layout) -> pb.DuelLayout:
    slots = [
        pb.DuelLayoutSlot(
            slot=slot,
            row=layout.rows[slot],
            column=layout.columns[slot],
            face_up=not layout.face_down >> slot & 1,
            covered_by=members(layout.covered_by[slot]),
        )
        for slot in range(layout.size)
    ]
    return pb.DuelLayout(age=age, slots=slots)


def _track_space(variant: Variant, position: int) -> pb.DuelTrackSpace:
    space = pb.DuelTrackSpace(
        position=position, points=MILITARY_POINTS[abs(position)], capital=abs(position) == CAPITAL
    )
    if position:
        space.leader = SEAT_IDS[int(position < 0)]
    if position in MILITARY_TOKEN_POSITIONS:
        space.military_token = military_token_id(variant.expansion_bits, MILITARY_TOKEN_POSITIONS.index(position))
    return space
