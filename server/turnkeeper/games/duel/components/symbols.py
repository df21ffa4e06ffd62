"""The signs that are printed on components: resources, colours, science symbols, chains and backs."""

from typing import Final

from turnkeeper.engine.bits import Mask, only
from turnkeeper.games.duel.components.numbers import NONE, Colours
from turnkeeper.games.duel.components.tallies import Tally, one

RESOURCE_IDS: Final[tuple[str, ...]] = ("wood", "clay", "stone", "glass", "papyrus")
WOOD: Final[Tally] = one(0)
CLAY: Final[Tally] = one(1)
STONE: Final[Tally] = one(2)
GLASS: Final[Tally] = one(3)
PAPYRUS: Final[Tally] = one(4)
RAW_MATERIALS: Final[Tally] = WOOD + CLAY + STONE
GOODS: Final[Tally] = GLASS + PAPYRUS

COLOUR_IDS: Final[tuple[str, ...]] = ("brown", "grey", "blue", "green", "yellow", "red", "purple", "white", "black")
BROWN: Final = 0
GREY: Final = 1
BLUE: Final = 2
GREEN: Final = 3
YELLOW: Final = 4
RED: Final = 5
PURPLE: Final = 6
WHITE: Final = 7
BLACK: Final = 8
# Two more things that are counted as if they were colours: built wonders, and sets of three coins.
WONDER: Final = 9
TREASURY: Final = 10
SENATORS: Final[Colours] = only(WHITE) | only(BLACK)
STEALABLE_COLOURS: Final[Colours] = only(BROWN) | only(GREY)
SWAPPABLE_COLOURS: Final[Colours] = only(BLUE) | only(GREEN)

SYMBOL_IDS: Final[tuple[str, ...]] = ("armillary_sphere", "scales", "sundial", "mortar", "plumb_line", "quill", "wheel")
MYTHOLOGY_IDS: Final[tuple[str, ...]] = ("mesopotamian", "phoenician", "greek", "egyptian", "roman")
# A mythology token makes its grand temple free, so each mythology is a chain symbol too (P5.2).
CHAIN_IDS: Final[tuple[str, ...]] = (
    *MYTHOLOGY_IDS,
    *("horseshoe", "sword", "tower", "book", "gear", "amphora", "mask", "moon", "water_drop"),
    *("target", "helmet", "lyre", "lamp", "barrel", "sun", "pillar", "portico"),
)

# The back of a face-down card, which everyone can see (D18.2).
BACK_IDS: Final[tuple[str, ...]] = ("age", "guild", "senator", "grand_temple")
AGE_BACK: Final = 0
GUILD_BACK: Final = 1
SENATOR_BACK: Final = 2
TEMPLE_BACK: Final = 3

# The sections of the Senate, one of which is printed on each politician.
SECTION_IDS: Final[tuple[str, ...]] = ("left", "center", "right")
LEFT: Final = 0
CENTER: Final = 1
RIGHT: Final = 2


def symbol_number(symbol: str) -> int:
    """NONE for no symbol."""
    return SYMBOL_IDS.index(symbol) if symbol else NONE


def chain_set(symbol: str) -> Mask:
    """The set of this one chain symbol; empty for no symbol."""
    return only(CHAIN_IDS.index(symbol)) if symbol else 0
