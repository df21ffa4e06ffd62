"""Agora's part of the catalog."""

from typing import Final

from turnkeeper.api.duel.descriptions import component, effect, resource_ids, steps, target
from turnkeeper.engine.bits import members
from turnkeeper.games.duel.components.agora import (
    BONUS_BLUE_CARDS,
    CHAMBER_POINTS,
    CONSPIRACIES,
    DECREE_SHIELDS,
    DECREES,
    DISCARD_BONUS_COINS,
    SECTION_CHAMBERS,
    TRADE_DISCOUNT,
    DecreeSpec,
)
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.components.symbols import GOODS, RAW_MATERIALS, SECTION_IDS
from turnkeeper.games.duel.model.expansion import Variant
from turnkeeper.games.duel.texts.wording import Wording
from turnkeeper.v1 import duel_pb2 as pb

_DECREE_ABILITIES: Final = {
    "shield": effect("shield_while_controlled", DECREE_SHIELDS),
    "brown_trade_discount": effect("trade_discount", TRADE_DISCOUNT, resource_ids(RAW_MATERIALS)),
    "grey_trade_discount": effect("trade_discount", TRADE_DISCOUNT, resource_ids(GOODS)),
    "senate_actions_bonus": effect("extra_blue_for_senate_actions", BONUS_BLUE_CARDS),
    "discard_bonus": effect("extra_discard_coins", DISCARD_BONUS_COINS),
    "opponent_chains": effect("use_opponent_chains"),
    "conspirator_replay": effect("play_again_after_conspirator"),
}


def add_agora_catalog(catalog: pb.DuelCatalog, variant: Variant, wording: Wording) -> None:
    for conspiracy in [CONSPIRACIES[number] for number in variant.conspiracies]:
        effects = steps(conspiracy.effects)
        catalog.conspiracies.append(
            component(wording, "conspiracy", conspiracy.id, conspiracy.expansion, {"effects": effects})
        )
    for decree in [DECREES[number] for number in variant.decrees]:
        catalog.decrees.append(
            component(wording, "decree", decree.id, decree.expansion, {"effects": [_effect(decree)]})
        )
    for section, chambers in zip(SECTION_IDS, SECTION_CHAMBERS, strict=True):
        for chamber in members(chambers):
            catalog.chambers.add(chamber=chamber + 1, section=section, points=CHAMBER_POINTS[chamber])


def _effect(decree: DecreeSpec) -> pb.DuelEffect:
    if decree.income_from != NONE:
        return effect("coins_when_anyone_builds", 0, target(decree.income_from))
    if decree.discount_on != NONE:
        return effect("ignore_cost_symbol", 0, target(decree.discount_on))
    return _DECREE_ABILITIES[decree.id]
