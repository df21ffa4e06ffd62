"""Pantheon's part of the catalog."""

from typing import Final

from turnkeeper.api.duel.descriptions import component, effect, steps, symbol_id
from turnkeeper.games.duel.components.numbers import PANTHEON
from turnkeeper.games.duel.components.pantheon import (
    DIVINITIES,
    NO_MYTHOLOGY,
    OFFERING_DISCOUNTS,
    OFFERING_IDS,
    SPACE_PRICES,
    SPACES,
    TOKENS_PER_MYTHOLOGY,
    DivinitySpec,
)
from turnkeeper.games.duel.components.symbols import MYTHOLOGY_IDS
from turnkeeper.games.duel.model.expansion import Variant
from turnkeeper.games.duel.texts.wording import Facts, Wording
from turnkeeper.v1 import duel_pb2 as pb

_MYTHOLOGY_COLOURS: Final = ("green", "yellow", "blue", "grey", "red")


def add_pantheon_catalog(catalog: pb.DuelCatalog, variant: Variant, wording: Wording) -> None:
    for each in [DIVINITIES[number] for number in variant.divinities]:
        catalog.divinities.append(component(wording, "divinity", each.id, each.expansion, _divinity_facts(each)))
    for mythology, colour in zip(MYTHOLOGY_IDS, _MYTHOLOGY_COLOURS, strict=True):
        facts: Facts = {"count": TOKENS_PER_MYTHOLOGY, "mythology": mythology, "colour": colour}
        facts["effects"] = [effect("place_divinity")]
        catalog.mythology_tokens.append(component(wording, "mythology_token", mythology, PANTHEON, facts))
    for offering, discount in zip(OFFERING_IDS, OFFERING_DISCOUNTS, strict=True):
        catalog.offering_tokens.append(component(wording, "offering_token", offering, PANTHEON, {"discount": discount}))
    for space in range(SPACES):
        catalog.spaces.add(space=space + 1, prices=[prices[space] for prices in SPACE_PRICES])


def _divinity_facts(divinity: DivinitySpec) -> Facts:
    return {
        "mythology": "" if divinity.mythology == NO_MYTHOLOGY else MYTHOLOGY_IDS[divinity.mythology],
        "points": divinity.points,
        "shields": divinity.shields,
        "coins": divinity.coins,
        "science": symbol_id(divinity.symbol),
        "effects": ([effect("protected_coins", divinity.reserve)] if divinity.reserve else [])
        + steps(divinity.effects),
    }
