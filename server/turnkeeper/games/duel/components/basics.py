"""What components are made of. A component's number is its index in its table, and is permanent: only append."""

from typing import Final, final

from mypy_extensions import i64

from turnkeeper.engine.packing import byte_of

# The box that a component comes in, as a bit of `Setup.expansion_bits`.
BASE: Final = 0
AGORA: Final = 1
PANTHEON: Final = 2
EXPANSION_IDS: Final[tuple[str, ...]] = ("agora", "pantheon")

SEAT_IDS: Final[tuple[str, str]] = ("first", "second")
# An empty place where a seat's or a component's number could stand. It fits in a byte.
NONE: Final = 255

# A tally holds several small counts in one integer, four bits each, so `2 * CLAY + STONE` is a cost.
RESOURCE_IDS: Final[tuple[str, ...]] = ("wood", "clay", "stone", "glass", "papyrus")
WOOD: Final = 0x00001
CLAY: Final = 0x00010
STONE: Final = 0x00100
GLASS: Final = 0x01000
PAPYRUS: Final = 0x10000
RAW_MATERIALS: Final[int] = WOOD + CLAY + STONE
GOODS: Final[int] = GLASS + PAPYRUS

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
SENATORS: Final[int] = 1 << WHITE | 1 << BLACK

SYMBOL_IDS: Final[tuple[str, ...]] = ("armillary_sphere", "scales", "sundial", "mortar", "plumb_line", "quill", "wheel")
MYTHOLOGY_IDS: Final[tuple[str, ...]] = ("mesopotamian", "phoenician", "greek", "egyptian", "roman")
# A mythology token is the chain symbol of its grand temple (P5.2), so those come first.
CHAIN_IDS: Final[tuple[str, ...]] = (
    *MYTHOLOGY_IDS,
    *("horseshoe", "sword", "tower", "book", "gear", "amphora", "mask", "moon", "water_drop"),
    *("target", "helmet", "lyre", "lamp", "barrel", "sun", "pillar", "portico"),
)

# What a face-down card shows (D18.2).
BACK_IDS: Final[tuple[str, ...]] = ("age", "guild", "senator", "grand_temple")
AGE_BACK: Final = 0
GUILD_BACK: Final = 1
SENATOR_BACK: Final = 2
TEMPLE_BACK: Final = 3

STARTING_COINS: Final = 7
COINS_PER_POINT: Final = 3
SYMBOLS_TO_WIN: Final = 6
MOST_WONDERS: Final = 7
BOARD_TOKENS: Final = 5
DRAFT_GROUP: Final = 4
DRAFT_ORDER: Final[bytes] = bytes([0, 1, 1, 0, 1, 0, 0, 1])
REMOVED_PER_AGE: Final = 3
PURPLE_CARDS_DEALT: Final = 3
LAST_AGE: Final = 3

# The first player advances towards +CAPITAL. A military token's number is its index here.
CAPITAL: Final = 9
MILITARY_TOKEN_POSITIONS: Final[tuple[int, ...]] = (-6, -3, 3, 6)
MILITARY_TOKEN_COINS: Final[bytes] = bytes([5, 2, 2, 5])
MILITARY_POINTS: Final[bytes] = bytes([0, 2, 2, 5, 5, 5, 10, 10, 10, 0])  # By distance from the middle.

# Effects in the order they resolve, each a frame's kind and argument.
Effects = tuple[tuple[int, int], ...]


def tally_of(tally: i64, index: i64) -> i64:
    """One count of a tally: of a resource, a colour or a symbol."""
    return tally >> 4 * index & 15


def replaced(items: bytes, index: int, item: int) -> bytes:
    return items[:index] + byte_of(item) + items[index + 1 :]


def without(items: bytes, item: int) -> bytes:
    """The items less the first copy of one that is among them."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def mask_of(items: bytes | list[int]) -> int:
    mask = 0
    for item in items:
        mask |= 1 << item
    return mask


def symbol_number(symbol: str) -> int:
    return SYMBOL_IDS.index(symbol) if symbol else NONE


@final
class Card:
    """An age card, guild, senator or grand temple. Senators of one kind are `copies` of one card, and have no age."""

    def __init__(
        self,
        card_id: str,
        age: int,
        colour: int,
        cost: int = 0,
        *,
        coin_cost: int = 0,
        free_with: str = "",
        chain: str = "",
        produces: int = 0,
        one_of: int = 0,
        fixes: int = 0,
        points: int = 0,
        shields: int = 0,
        symbol: str = "",
        coins: int = 0,
        counts: int = 0,
        coins_each: int = 0,
        points_each: int = 0,
        effects: Effects = (),
        copies: int = 1,
        expansion: int = BASE,
        back: int = AGE_BACK,
    ) -> None:
        self.id: Final = card_id
        self.age: Final = age
        self.colour: Final[i64] = colour
        self.cost: Final[i64] = cost
        self.coin_cost: Final[i64] = coin_cost
        # Masks over CHAIN_IDS: the symbol that makes this card free, and the one that it provides.
        self.free_with: Final[i64] = 1 << CHAIN_IDS.index(free_with) if free_with else 0
        self.chain: Final[i64] = 1 << CHAIN_IDS.index(chain) if chain else 0
        self.produces: Final[i64] = produces
        self.one_of: Final[i64] = one_of  # RAW_MATERIALS or GOODS: one unit of these for each purchase.
        self.fixes: Final[i64] = fixes  # The resources that its owner buys for 1 coin.
        self.points: Final[i64] = points
        self.shields: Final = shields
        self.symbol: Final = symbol_number(symbol)
        self.coins: Final = coins
        # A mask of colours, counted in the owner's city or, for a guild, in whichever city has more.
        self.counts: Final = counts
        self.coins_each: Final = coins_each
        self.points_each: Final = points_each
        self.effects: Final = effects
        self.copies: Final = copies
        self.expansion: Final = expansion
        self.back: Final = back


@final
class Wonder:
    def __init__(
        self,
        wonder_id: str,
        cost: int,
        *,
        points: int = 0,
        shields: int = 0,
        coins: int = 0,
        opponent_loses: int = 0,
        one_of: int = 0,
        play_again: bool = False,
        effects: Effects = (),
        on_draft: Effects = (),
        expansion: int = BASE,
    ) -> None:
        self.id: Final = wonder_id
        self.cost: Final[i64] = cost
        self.points: Final[i64] = points
        self.shields: Final = shields
        self.coins: Final = coins
        self.opponent_loses: Final = opponent_loses
        self.one_of: Final[i64] = one_of
        self.play_again: Final = play_again
        self.effects: Final = effects
        self.on_draft: Final = on_draft
        self.expansion: Final = expansion


@final
class ProgressToken:
    def __init__(
        self, token_id: str, *, points: int = 0, coins: int = 0, symbol: str = "", expansion: int = BASE
    ) -> None:
        self.id: Final = token_id
        self.points: Final = points
        self.coins: Final = coins
        self.symbol: Final = symbol_number(symbol)
        self.expansion: Final = expansion
