"""Why something happens: a permanent number for each component. That of a card is `CARD[card]`."""

from typing import Final, TypeAlias

from turnkeeper.games.duel.components.agora import CONSPIRACY_IDS, DECREE_IDS
from turnkeeper.games.duel.components.board import MILITARY_TOKEN_POSITIONS
from turnkeeper.games.duel.components.cards import CARD_IDS
from turnkeeper.games.duel.components.generations import GENERATIONS, size_in
from turnkeeper.games.duel.components.pantheon import DIVINITY_IDS, TOKEN_IDS
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.wonders import WONDER_IDS

Cause: TypeAlias = int

RULES: Final = 0  # No component: a player's own action, or the course of the game.
CAUSES: Final[dict[Cause, tuple[str, str]]] = {RULES: ("rules", "")}  # The type and the id of each one's component.

# For each list of components: their type, their ids, and the number from which the first generation counts them.
_LISTS: Final[dict[str, tuple[str, list[str], Cause]]] = {
    "cards": ("card", CARD_IDS, 1),
    "wonders": ("wonder", WONDER_IDS, 112),
    "progress_tokens": ("progress_token", PROGRESS_IDS, 136),
    "military_tokens": ("military_token", [str(position) for position in MILITARY_TOKEN_POSITIONS], 160),
    "conspiracies": ("conspiracy", CONSPIRACY_IDS, 164),
    "decrees": ("decree", DECREE_IDS, 180),
    "divinities": ("divinity", DIVINITY_IDS, 196),
    "pantheon_tokens": ("pantheon_token", TOKEN_IDS, 212),
}


def _number_causes() -> dict[str, list[Cause]]:
    numbers: dict[str, list[Cause]] = {name: [] for name in _LISTS}
    for generation in range(GENERATIONS):
        for name, (component_type, ids, start) in _LISTS.items():
            for index in range(len(numbers[name]), size_in(generation, name, ids)):
                cause = max(CAUSES) + 1 if generation else start + index
                CAUSES[cause] = (component_type, ids[index])
                numbers[name].append(cause)
    return numbers


_NUMBERS: Final = _number_causes()
CARD: Final[list[Cause]] = _NUMBERS["cards"]
WONDER: Final[list[Cause]] = _NUMBERS["wonders"]
PROGRESS: Final[list[Cause]] = _NUMBERS["progress_tokens"]
MILITARY_TOKEN: Final[list[Cause]] = _NUMBERS["military_tokens"]
CONSPIRACY: Final[list[Cause]] = _NUMBERS["conspiracies"]
DECREE: Final[list[Cause]] = _NUMBERS["decrees"]
DIVINITY: Final[list[Cause]] = _NUMBERS["divinities"]
PANTHEON_TOKEN: Final[list[Cause]] = _NUMBERS["pantheon_tokens"]
CAUSE_COUNT: Final[int] = max(CAUSES) + 1
