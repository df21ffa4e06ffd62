"""The wonders."""

from typing import Final

from turnkeeper.games.duel.components.basics import (
    AGORA,
    BROWN,
    CLAY,
    GLASS,
    GOODS,
    GREY,
    PANTHEON,
    PAPYRUS,
    RAW_MATERIALS,
    STONE,
    WOOD,
    Wonder,
)
from turnkeeper.games.duel.model import frames

WONDERS: Final[list[Wonder]] = [
    Wonder("pyramids", 3 * STONE + PAPYRUS, points=9),
    Wonder("colossus", 3 * CLAY + GLASS, points=3, shields=2),
    Wonder("great_lighthouse", WOOD + STONE + 2 * PAPYRUS, points=4, one_of=RAW_MATERIALS),
    Wonder("temple_of_artemis", WOOD + STONE + GLASS + PAPYRUS, coins=12, play_again=True),
    Wonder("mausoleum", 2 * CLAY + 2 * GLASS + PAPYRUS, points=2, effects=((frames.BUILD_DISCARDED, 0),)),
    Wonder("great_library", 3 * WOOD + GLASS + PAPYRUS, points=4, effects=((frames.PROGRESS_BOX, 3),)),
    Wonder("piraeus", 2 * WOOD + CLAY + STONE, points=2, play_again=True, one_of=GOODS),
    Wonder("hanging_gardens", 2 * WOOD + GLASS + PAPYRUS, points=3, coins=6, play_again=True),
    Wonder(
        "statue_of_zeus",
        WOOD + CLAY + STONE + 2 * PAPYRUS,
        points=3,
        shields=1,
        effects=((frames.DESTROY_CARD, BROWN),),
    ),
    Wonder("sphinx", CLAY + STONE + 2 * GLASS, points=6, play_again=True),
    Wonder("appian_way", 2 * CLAY + 2 * STONE + PAPYRUS, points=3, coins=3, play_again=True, opponent_loses=3),
    Wonder("circus_maximus", WOOD + 2 * STONE + GLASS, points=3, shields=1, effects=((frames.DESTROY_CARD, GREY),)),
    Wonder(
        "curia_julia",
        WOOD + CLAY + STONE + GLASS + PAPYRUS,
        coins=6,
        play_again=True,
        effects=((frames.TRIGGER_UNPREPARED, 0),),
        on_draft=((frames.KEEP_CONSPIRACY, 0),),
        expansion=AGORA,
    ),
    Wonder(
        "knossos",
        WOOD + CLAY + STONE + 2 * GLASS,
        points=3,
        effects=((frames.PLACE_INFLUENCE, 0), (frames.MOVE_INFLUENCE, 0)),
        on_draft=((frames.PLACE_INFLUENCE, 0),),
        expansion=AGORA,
    ),
    Wonder("sanctuary", 2 * STONE + GLASS + PAPYRUS, play_again=True, expansion=PANTHEON),
    Wonder(
        "divine_theater",
        2 * WOOD + GLASS + 2 * PAPYRUS,
        points=2,
        effects=((frames.THEATER_DECK, 0),),
        expansion=PANTHEON,
    ),
]
WONDER_IDS: Final[list[str]] = [wonder.id for wonder in WONDERS]
