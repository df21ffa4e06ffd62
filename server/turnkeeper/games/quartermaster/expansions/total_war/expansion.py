"""What Total War changes."""

from typing import Final, final

from turnkeeper.games.quartermaster.components.countries import COUNTRY_COUNT
from turnkeeper.games.quartermaster.expansions.total_war.cards import (
    germany,
    italy,
    japan,
    soviet_union,
    united_kingdom,
    united_states,
)
from turnkeeper.games.quartermaster.model.expansion import Expansion, Variant


@final
class TotalWar(Expansion):
    def configure(self, variant: Variant) -> None:
        variant.country_count = COUNTRY_COUNT  # France and China join in (Q14).
        variant.opening_hand = 12
        variant.reallocation_cost = 3
        variant.no_discard_penalty = 1
        variant.has_air_forces = True


TOTAL_WAR: Final = TotalWar(
    "total_war", [germany.DECK, united_kingdom.DECK, japan.DECK, soviet_union.DECK, italy.DECK, united_states.DECK]
)
