"""Every mix of expansions."""

from typing import Final

from turnkeeper.games.duel.components.numbers import AGORA, EXPANSION_IDS, PANTHEON, Expansions
from turnkeeper.games.duel.expansions.agora.expansion import Agora
from turnkeeper.games.duel.expansions.pantheon.expansion import Pantheon
from turnkeeper.games.duel.model.expansion import Expansion, Variant
from turnkeeper.games.duel.rules import effects, flow, opening, science, turn

# Those with rules of their own. One that only adds components needs no entry.
_EXPANSIONS: Final[dict[Expansions, Expansion]] = {AGORA: Agora(), PANTHEON: Pantheon()}
_BASE_STEPS: Final = opening.STEPS | flow.STEPS | turn.STEPS | science.STEPS | effects.STEPS

# By `Setup.expansion_bits`.
VARIANTS: Final[list[Variant]] = [
    Variant(bits, [expansion for bit, expansion in _EXPANSIONS.items() if bits & bit], _BASE_STEPS)
    for bits in range(2 ** len(EXPANSION_IDS))
]
