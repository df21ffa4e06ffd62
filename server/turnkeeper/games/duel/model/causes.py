"""Why something happens. A cause is one of the starts below plus a component's number, and fits in a byte."""

from typing import Final

from turnkeeper.games.duel.components.agora import CONSPIRACY_IDS, DECREE_IDS
from turnkeeper.games.duel.components.basics import MILITARY_TOKEN_POSITIONS
from turnkeeper.games.duel.components.cards import CARD_IDS
from turnkeeper.games.duel.components.pantheon import DIVINITY_IDS, TOKEN_IDS
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.wonders import WONDER_IDS

RULES: Final = 0  # No component: a player's own action, or the course of the game.
CARD: Final = 1
WONDER: Final = 112
PROGRESS: Final = 136
MILITARY_TOKEN: Final = 160
CONSPIRACY: Final = 164
DECREE: Final = 180
DIVINITY: Final = 196
PANTHEON_TOKEN: Final = 212

# The type and id of each cause's component.
CAUSES: Final[dict[int, tuple[str, str]]] = {
    start + number: (component_type, component_id)
    for start, component_type, ids in [
        (RULES, "rules", [""]),
        (CARD, "card", CARD_IDS),
        (WONDER, "wonder", WONDER_IDS),
        (PROGRESS, "progress_token", PROGRESS_IDS),
        (MILITARY_TOKEN, "military_token", [str(position) for position in MILITARY_TOKEN_POSITIONS]),
        (CONSPIRACY, "conspiracy", CONSPIRACY_IDS),
        (DECREE, "decree", DECREE_IDS),
        (DIVINITY, "divinity", DIVINITY_IDS),
        (PANTHEON_TOKEN, "pantheon_token", TOKEN_IDS),
    ]
    for number, component_id in enumerate(ids)
}
