"""The wonders."""

from typing import Final, final

from mypy_extensions import i64

from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.effects import Effect, Effects
from turnkeeper.games.duel.components.numbers import AGORA, BASE, PANTHEON, Expansions
from turnkeeper.games.duel.components.symbols import (
    BROWN,
    CLAY,
    GLASS,
    GOODS,
    GREY,
    PAPYRUS,
    RAW_MATERIALS,
    STONE,
    WOOD,
)
from turnkeeper.games.duel.components.tallies import Tally


@final
class WonderSpec:
    def __init__(
        self,
        wonder_id: str,
        cost: Tally,
        *,
        points: int = 0,
        shields: int = 0,
        coins: int = 0,
        opponent_loses: int = 0,
        one_of: Tally = 0,
        play_again: bool = False,
        effects: Effects = (),
        on_draft: Effects = (),
        expansion: Expansions = BASE,
    ) -> None:
        self.id: Final = wonder_id
        self.cost: Final = cost
        self.points: Final[i64] = points
        self.shields: Final = shields
        self.coins: Final = coins
        self.opponent_loses: Final = opponent_loses
        self.one_of: Final = one_of
        self.play_again: Final = play_again
        self.effects: Final = effects
        self.on_draft: Final = on_draft
        self.expansion: Final = expansion


WONDERS: Final[list[WonderSpec]] = [
    WonderSpec("pyramids", 3 * STONE + PAPYRUS, points=9),
    WonderSpec("colossus", 3 * CLAY + GLASS, points=3, shields=2),
    WonderSpec("great_lighthouse", WOOD + STONE + 2 * PAPYRUS, points=4, one_of=RAW_MATERIALS),
    WonderSpec("temple_of_artemis", WOOD + STONE + GLASS + PAPYRUS, coins=12, play_again=True),
    WonderSpec("mausoleum", 2 * CLAY + 2 * GLASS + PAPYRUS, points=2, effects=(Effect(kinds.BUILD_DISCARDED),)),
    WonderSpec("great_library", 3 * WOOD + GLASS + PAPYRUS, points=4, effects=(Effect(kinds.PROGRESS_BOX, tokens=3),)),
    WonderSpec("piraeus", 2 * WOOD + CLAY + STONE, points=2, play_again=True, one_of=GOODS),
    WonderSpec("hanging_gardens", 2 * WOOD + GLASS + PAPYRUS, points=3, coins=6, play_again=True),
    WonderSpec(
        "statue_of_zeus",
        WOOD + CLAY + STONE + 2 * PAPYRUS,
        points=3,
        shields=1,
        effects=(Effect(kinds.DESTROY_CARD, colour=BROWN),),
    ),
    WonderSpec("sphinx", CLAY + STONE + 2 * GLASS, points=6, play_again=True),
    WonderSpec("appian_way", 2 * CLAY + 2 * STONE + PAPYRUS, points=3, coins=3, play_again=True, opponent_loses=3),
    WonderSpec(
        "circus_maximus",
        WOOD + 2 * STONE + GLASS,
        points=3,
        shields=1,
        effects=(Effect(kinds.DESTROY_CARD, colour=GREY),),
    ),
    WonderSpec(
        "curia_julia",
        WOOD + CLAY + STONE + GLASS + PAPYRUS,
        coins=6,
        play_again=True,
        effects=(Effect(kinds.TRIGGER_UNPREPARED),),
        on_draft=(Effect(kinds.KEEP_CONSPIRACY),),
        expansion=AGORA,
    ),
    WonderSpec(
        "knossos",
        WOOD + CLAY + STONE + 2 * GLASS,
        points=3,
        effects=(Effect(kinds.PLACE_INFLUENCE), Effect(kinds.MOVE_INFLUENCE)),
        on_draft=(Effect(kinds.PLACE_INFLUENCE),),
        expansion=AGORA,
    ),
    WonderSpec("sanctuary", 2 * STONE + GLASS + PAPYRUS, play_again=True, expansion=PANTHEON),
    WonderSpec(
        "divine_theater",
        2 * WOOD + GLASS + 2 * PAPYRUS,
        points=2,
        effects=(Effect(kinds.THEATER_DECK),),
        expansion=PANTHEON,
    ),
]
WONDER_IDS: Final[list[str]] = [wonder.id for wonder in WONDERS]
