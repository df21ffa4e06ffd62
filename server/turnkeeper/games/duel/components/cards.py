"""Every card that can lie in the structure."""

from typing import Final, final

from mypy_extensions import i64

from turnkeeper.engine.bits import has, only
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.effects import Effect, Effects
from turnkeeper.games.duel.components.numbers import AGORA, BASE, PANTHEON, Age, Card, Colour, Colours, Expansions
from turnkeeper.games.duel.components.symbols import (
    AGE_BACK,
    BLACK,
    BLUE,
    BROWN,
    CENTER,
    CLAY,
    GLASS,
    GOODS,
    GREEN,
    GREY,
    GUILD_BACK,
    LEFT,
    PAPYRUS,
    PURPLE,
    RAW_MATERIALS,
    RED,
    RIGHT,
    SENATOR_BACK,
    STONE,
    TEMPLE_BACK,
    TREASURY,
    WHITE,
    WONDER,
    WOOD,
    YELLOW,
    chain_set,
    symbol_number,
)
from turnkeeper.games.duel.components.tallies import Tally


@final
class CardSpec:
    """An age card, guild, senator or grand temple. Senators of one kind are `copies` of one card, and have no age."""

    def __init__(
        self,
        card_id: str,
        age: Age,
        colour: Colour,
        cost: Tally = 0,
        *,
        coin_cost: int = 0,
        free_with: str = "",
        chain: str = "",
        produces: Tally = 0,
        one_of: Tally = 0,
        fixes: Tally = 0,
        points: int = 0,
        shields: int = 0,
        symbol: str = "",
        coins: int = 0,
        counts: Colours = 0,
        coins_each: int = 0,
        points_each: int = 0,
        effects: Effects = (),
        copies: int = 1,
        expansion: Expansions = BASE,
        back: int = AGE_BACK,
    ) -> None:
        if (points and colour not in (BLUE, GREEN, YELLOW, PURPLE)) or (points_each and colour != PURPLE):
            raise ValueError(f"{card_id} has points that no line of the score would count")
        self.id: Final = card_id
        self.age: Final = age
        self.colour: Final[i64] = colour
        self.cost: Final = cost
        self.coin_cost: Final[i64] = coin_cost
        # Sets of chain symbols: the one that makes this card free, and the one that it provides.
        self.free_with: Final[i64] = chain_set(free_with)
        self.chain: Final[i64] = chain_set(chain)
        self.produces: Final = produces
        self.one_of: Final = one_of  # RAW_MATERIALS or GOODS: one unit of these for each purchase.
        self.fixes: Final = fixes  # The resources that its owner buys for 1 coin.
        self.points: Final[i64] = points
        self.shields: Final = shields
        self.symbol: Final = symbol_number(symbol)
        self.coins: Final = coins
        # The colours that are counted in the owner's city or, for a guild, in whichever city has more.
        self.counts: Final = counts
        self.coins_each: Final = coins_each
        self.points_each: Final = points_each
        self.effects: Final = effects
        self.copies: Final = copies
        self.expansion: Final = expansion
        self.back: Final = back


def _guild(card_id: str, cost: Tally, counts: Colours, coins_each: int = 0, points_each: int = 1) -> CardSpec:
    return CardSpec(
        card_id, 3, PURPLE, cost, counts=counts, coins_each=coins_each, points_each=points_each, back=GUILD_BACK
    )


def _senator(card_id: str, colour: Colour, copies: int, effect: Effect) -> CardSpec:
    return CardSpec(card_id, 0, colour, effects=(effect,), copies=copies, expansion=AGORA, back=SENATOR_BACK)


def _grand_temple(mythology: str, cost: Tally) -> CardSpec:
    return CardSpec(
        f"{mythology}_grand_temple", 3, PURPLE, cost, free_with=mythology, expansion=PANTHEON, back=TEMPLE_BACK
    )


CARDS: Final[list[CardSpec]] = [
    CardSpec("lumber_yard", 1, BROWN, produces=WOOD),
    CardSpec("stone_pit", 1, BROWN, coin_cost=1, produces=STONE),
    CardSpec("clay_pool", 1, BROWN, produces=CLAY),
    CardSpec("logging_camp", 1, BROWN, coin_cost=1, produces=WOOD),
    CardSpec("quarry", 1, BROWN, produces=STONE),
    CardSpec("clay_pit", 1, BROWN, coin_cost=1, produces=CLAY),
    CardSpec("glassworks", 1, GREY, coin_cost=1, produces=GLASS),
    CardSpec("press", 1, GREY, coin_cost=1, produces=PAPYRUS),
    CardSpec("stable", 1, RED, WOOD, chain="horseshoe", shields=1),
    CardSpec("garrison", 1, RED, CLAY, chain="sword", shields=1),
    CardSpec("palisade", 1, RED, coin_cost=2, chain="tower", shields=1),
    CardSpec("guard_tower", 1, RED, shields=1),
    CardSpec("scriptorium", 1, GREEN, coin_cost=2, chain="book", symbol="quill"),
    CardSpec("workshop", 1, GREEN, PAPYRUS, points=1, symbol="plumb_line"),
    CardSpec("pharmacist", 1, GREEN, coin_cost=2, chain="gear", symbol="mortar"),
    CardSpec("apothecary", 1, GREEN, GLASS, points=1, symbol="wheel"),
    CardSpec("tavern", 1, YELLOW, chain="amphora", coins=4),
    CardSpec("stone_reserve", 1, YELLOW, coin_cost=3, fixes=STONE),
    CardSpec("clay_reserve", 1, YELLOW, coin_cost=3, fixes=CLAY),
    CardSpec("wood_reserve", 1, YELLOW, coin_cost=3, fixes=WOOD),
    CardSpec("theater", 1, BLUE, chain="mask", points=3),
    CardSpec("altar", 1, BLUE, chain="moon", points=3),
    CardSpec("baths", 1, BLUE, STONE, chain="water_drop", points=3),
    CardSpec("sawmill", 2, BROWN, coin_cost=2, produces=2 * WOOD),
    CardSpec("shelf_quarry", 2, BROWN, coin_cost=2, produces=2 * STONE),
    CardSpec("brickyard", 2, BROWN, coin_cost=2, produces=2 * CLAY),
    CardSpec("glass_blower", 2, GREY, produces=GLASS),
    CardSpec("drying_room", 2, GREY, produces=PAPYRUS),
    CardSpec("horse_breeders", 2, RED, WOOD + CLAY, free_with="horseshoe", shields=1),
    CardSpec("barracks", 2, RED, coin_cost=3, free_with="sword", shields=1),
    CardSpec("walls", 2, RED, 2 * STONE, shields=2),
    CardSpec("archery_range", 2, RED, WOOD + STONE + PAPYRUS, chain="target", shields=2),
    CardSpec("parade_ground", 2, RED, 2 * CLAY + GLASS, chain="helmet", shields=2),
    CardSpec("school", 2, GREEN, WOOD + 2 * PAPYRUS, chain="lyre", points=1, symbol="wheel"),
    CardSpec("laboratory", 2, GREEN, WOOD + 2 * GLASS, chain="lamp", points=1, symbol="plumb_line"),
    CardSpec("dispensary", 2, GREEN, 2 * CLAY + STONE, free_with="gear", points=2, symbol="mortar"),
    CardSpec("library", 2, GREEN, WOOD + STONE + GLASS, free_with="book", points=2, symbol="quill"),
    CardSpec("brewery", 2, YELLOW, chain="barrel", coins=6),
    CardSpec("forum", 2, YELLOW, CLAY, coin_cost=3, one_of=GOODS),
    CardSpec("caravansery", 2, YELLOW, GLASS + PAPYRUS, coin_cost=2, one_of=RAW_MATERIALS),
    CardSpec("customs_house", 2, YELLOW, coin_cost=4, fixes=GLASS + PAPYRUS),
    CardSpec("temple", 2, BLUE, WOOD + PAPYRUS, free_with="moon", chain="sun", points=4),
    CardSpec("statue", 2, BLUE, 2 * CLAY, free_with="mask", chain="pillar", points=4),
    CardSpec("courthouse", 2, BLUE, 2 * WOOD + GLASS, points=5),
    CardSpec("aqueduct", 2, BLUE, 3 * STONE, free_with="water_drop", points=5),
    CardSpec("rostrum", 2, BLUE, WOOD + STONE, chain="portico", points=4),
    CardSpec("circus", 3, RED, 2 * CLAY + 2 * STONE, free_with="helmet", shields=2),
    CardSpec("arsenal", 3, RED, 2 * WOOD + 3 * CLAY, shields=3),
    CardSpec("siege_workshop", 3, RED, 3 * WOOD + GLASS, free_with="target", shields=2),
    CardSpec("fortifications", 3, RED, CLAY + 2 * STONE + PAPYRUS, free_with="tower", shields=2),
    CardSpec("pretorium", 3, RED, coin_cost=8, shields=3),
    CardSpec("academy", 3, GREEN, WOOD + STONE + 2 * GLASS, points=3, symbol="sundial"),
    CardSpec("university", 3, GREEN, CLAY + GLASS + PAPYRUS, free_with="lyre", points=2, symbol="armillary_sphere"),
    CardSpec("study", 3, GREEN, 2 * WOOD + GLASS + PAPYRUS, points=3, symbol="sundial"),
    CardSpec("observatory", 3, GREEN, STONE + 2 * PAPYRUS, free_with="lamp", points=2, symbol="armillary_sphere"),
    CardSpec("arena", 3, YELLOW, WOOD + CLAY + STONE, free_with="barrel", points=3, counts=only(WONDER), coins_each=2),
    CardSpec("chamber_of_commerce", 3, YELLOW, 2 * PAPYRUS, points=3, counts=only(GREY), coins_each=3),
    CardSpec("port", 3, YELLOW, WOOD + GLASS + PAPYRUS, points=3, counts=only(BROWN), coins_each=2),
    CardSpec(
        "lighthouse", 3, YELLOW, 2 * CLAY + GLASS, free_with="amphora", points=3, counts=only(YELLOW), coins_each=1
    ),
    CardSpec("armory", 3, YELLOW, 2 * STONE + GLASS, points=3, counts=only(RED), coins_each=1),
    CardSpec("palace", 3, BLUE, WOOD + CLAY + STONE + 2 * GLASS, points=7),
    CardSpec("gardens", 3, BLUE, 2 * WOOD + 2 * CLAY, free_with="pillar", points=6),
    CardSpec("pantheon", 3, BLUE, WOOD + CLAY + 2 * PAPYRUS, free_with="sun", points=6),
    CardSpec("town_hall", 3, BLUE, 2 * WOOD + 3 * STONE, points=7),
    CardSpec("senate", 3, BLUE, 2 * CLAY + STONE + PAPYRUS, free_with="portico", points=5),
    CardSpec("obelisk", 3, BLUE, 2 * STONE + GLASS, points=5),
    _guild("merchants_guild", WOOD + CLAY + GLASS + PAPYRUS, only(YELLOW), coins_each=1),
    _guild("shipowners_guild", CLAY + STONE + GLASS + PAPYRUS, only(BROWN) | only(GREY), coins_each=1),
    _guild("builders_guild", WOOD + CLAY + 2 * STONE + GLASS, only(WONDER), points_each=2),
    _guild("magistrates_guild", 2 * WOOD + CLAY + PAPYRUS, only(BLUE), coins_each=1),
    _guild("scientists_guild", 2 * WOOD + 2 * CLAY, only(GREEN), coins_each=1),
    _guild("moneylenders_guild", 2 * WOOD + 2 * STONE, only(TREASURY)),
    _guild("tacticians_guild", CLAY + 2 * STONE + PAPYRUS, only(RED), coins_each=1),
    _senator("politician_left", WHITE, 2, Effect(kinds.POLITICIAN, section=LEFT)),
    _senator("politician_center", WHITE, 3, Effect(kinds.POLITICIAN, section=CENTER)),
    _senator("politician_right", WHITE, 2, Effect(kinds.POLITICIAN, section=RIGHT)),
    _senator("conspirator", BLACK, 6, Effect(kinds.CONSPIRATOR)),
    _grand_temple("mesopotamian", 3 * WOOD + GLASS + PAPYRUS),
    _grand_temple("phoenician", WOOD + STONE + GLASS + 2 * PAPYRUS),
    _grand_temple("greek", 3 * STONE + GLASS + PAPYRUS),
    _grand_temple("egyptian", 3 * CLAY + GLASS + PAPYRUS),
    _grand_temple("roman", CLAY + STONE + 2 * GLASS + PAPYRUS),
]
CARD_IDS: Final[list[str]] = [card.id for card in CARDS]


def of_colours(cards: bytes, colours: Colours) -> list[Card]:
    """The cards that have one of these colours, each once, by number."""
    return sorted({card for card in cards if has(colours, CARDS[card].colour)})
