"""The catalog of the base game, with the expansions' cards, wonders and tokens among its own."""

from typing import Final

from turnkeeper.api.duel.descriptions import component, effect, resource_ids, steps, symbol_id, target
from turnkeeper.api.duel.facts import back_id, ids_in, resource_counts
from turnkeeper.engine.bits import has, lowest, members, only
from turnkeeper.games.duel.components.agora import ALL_CHAMBERS, SECTION_CHAMBERS, SENATOR_PRICE
from turnkeeper.games.duel.components.board import (
    CAPITAL,
    COINS_PER_POINT,
    MILITARY_POINTS,
    MILITARY_TOKEN_POSITIONS,
    SYMBOLS_TO_WIN,
    MilitaryTokenSpec,
    tokens_passed,
)
from turnkeeper.games.duel.components.cards import CARDS, CardSpec
from turnkeeper.games.duel.components.layouts import Layout
from turnkeeper.games.duel.components.numbers import NONE, SEAT_IDS, Age, Progress
from turnkeeper.games.duel.components.pantheon import SANCTUARY, SANCTUARY_DISCOUNT
from turnkeeper.games.duel.components.progress import (
    ENGINEERING_PRICE,
    MATHEMATICS_POINTS,
    MYSTICISM_POINTS,
    POLIORCETICS_COINS,
    PROGRESS_TOKENS,
    STRATEGY_SHIELDS,
    UNITS_WAIVED,
    URBANISM_COINS,
)
from turnkeeper.games.duel.components.symbols import (
    BLUE,
    CHAIN_IDS,
    COLOUR_IDS,
    PURPLE,
    SENATOR_BACK,
    TEMPLE_BACK,
    TREASURY,
    WONDER,
)
from turnkeeper.games.duel.components.wonders import WONDERS, WonderSpec
from turnkeeper.games.duel.model.expansion import Variant
from turnkeeper.games.duel.texts.wording import Facts, Wording
from turnkeeper.v1 import duel_pb2 as pb

_TERM_KINDS: Final = ("seat", "resource", "colour", "science", "back", "score", "ending", "mythology", "section")
_TOKEN_ABILITIES: Final = {
    "architecture": effect("resource_discount", UNITS_WAIVED, target(WONDER)),
    "economy": effect("receive_opponent_trade_coins"),
    "masonry": effect("resource_discount", UNITS_WAIVED, target(BLUE)),
    "mathematics": effect("points_per_progress_token", MATHEMATICS_POINTS),
    "strategy": effect("extra_shield_on_red", STRATEGY_SHIELDS),
    "theology": effect("wonders_play_again"),
    "urbanism": effect("coins_on_chain", URBANISM_COINS),
    "corruption": effect("senators_free"),
    "organized_crime": effect("keep_both_conspiracies"),
    "mysticism": effect("points_per_mythology_or_offering_token", MYSTICISM_POINTS),
    "poliorcetics": effect("opponent_loses_coin_per_space", POLIORCETICS_COINS),
    "engineering": effect("chain_cards_for_one_coin", ENGINEERING_PRICE),
}


def base_catalog(variant: Variant, wording: Wording) -> pb.DuelCatalog:
    cards = [CARDS[number] for number in sorted(set(variant.cards))]
    wonders = [WONDERS[number] for number in variant.wonders]
    return pb.DuelCatalog(
        cards=[component(wording, "card", card.id, card.expansion, _card_facts(card, cards)) for card in cards],
        wonders=[component(wording, "wonder", each.id, each.expansion, _wonder_facts(each)) for each in wonders],
        progress_tokens=[_progress_token(wording, number) for number in variant.progress_tokens],
        military_tokens=[_military_token(wording, variant.military_tokens[n]) for n in members(tokens_passed(CAPITAL))],
        layouts=[_layout(index + 1, layout) for index, layout in enumerate(variant.layouts)],
        track=[_track_space(variant, position) for position in range(-CAPITAL, CAPITAL + 1)],
        terms=[
            pb.DuelTerm(kind=kind, id=term, name=name)
            for kind in _TERM_KINDS
            for term, name in wording.names[kind].items()
        ],
        science_to_win=SYMBOLS_TO_WIN,
    )


def _card_facts(card: CardSpec, cards: list[CardSpec]) -> Facts:
    facts: Facts = {
        "count": card.copies,
        "age": card.age,
        "colour": COLOUR_IDS[card.colour],
        "back": back_id(card.back, card.age),
        "cost_coins": card.coin_cost,
        "cost": resource_counts(card.cost),
        "chain_from": next((other.id for other in cards if other.chain & card.free_with), ""),
        "chain_to": next((other.id for other in cards if other.free_with & card.chain), ""),
        "chain_symbol": "".join(ids_in(card.chain, CHAIN_IDS)),
        "produces": resource_counts(card.produces),
        "produces_one_of": resource_ids(card.one_of),
        "fixed_price": resource_ids(card.fixes),
        "points": card.points,
        "shields": card.shields,
        "science": symbol_id(card.symbol),
        "coins": card.coins,
        "effects": ([_counting_effect(card)] if card.counts else []) + steps(card.effects),
    }
    if card.back == SENATOR_BACK:
        section = card.effects[0].section
        facts["chambers"] = [n + 1 for n in members(ALL_CHAMBERS if section == NONE else SECTION_CHAMBERS[section])]
        facts["effects"].append(effect("senator_price", SENATOR_PRICE))
    elif card.back == TEMPLE_BACK:
        facts["mythology"] = CHAIN_IDS[lowest(card.free_with)]
        facts["effects"].append(effect("grand_temple"))
    return facts


def _counting_effect(card: CardSpec) -> pb.DuelEffect:
    guild = card.colour == PURPLE
    if card.counts == only(TREASURY):
        return effect("guild_coins", COINS_PER_POINT)
    amount = card.points_each if guild else card.coins_each
    if card.counts == only(WONDER):
        return effect("guild_wonders" if guild else "coins_per_own_wonder", amount, target(WONDER))
    return effect("guild_cards" if guild else "coins_per_own_card", amount, ids_in(card.counts, COLOUR_IDS))


def _wonder_facts(wonder: WonderSpec) -> Facts:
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


def _progress_token(wording: Wording, number: Progress) -> pb.DuelComponent:
    token = PROGRESS_TOKENS[number]
    effects = [_TOKEN_ABILITIES[token.id]] if token.id in _TOKEN_ABILITIES else []
    facts = {"points": token.points, "coins": token.coins, "science": symbol_id(token.symbol), "effects": effects}
    return component(wording, "progress_token", token.id, token.expansion, facts)


def _military_token(wording: Wording, token: MilitaryTokenSpec) -> pb.DuelComponent:
    effects = [effect("opponent_loses_coins", token.opponent_loses)] if token.opponent_loses else steps(token.effects)
    return component(wording, "military_token", token.id, token.expansion, {"count": len(SEAT_IDS), "effects": effects})


def _layout(age: Age, layout: Layout) -> pb.DuelLayout:
    slots = [
        pb.DuelLayoutSlot(
            slot=slot,
            row=layout.rows[slot],
            column=layout.columns[slot],
            face_up=not has(layout.face_down, slot),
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
        space.military_token = variant.military_tokens[MILITARY_TOKEN_POSITIONS.index(position)].id
    return space
