"""Every card that can lie in the structure."""

from typing import Final

from turnkeeper.games.duel.components.basics import (
    AGORA,
    BLACK,
    BLUE,
    BROWN,
    CLAY,
    GLASS,
    GOODS,
    GREEN,
    GREY,
    GUILD_BACK,
    PANTHEON,
    PAPYRUS,
    PURPLE,
    RAW_MATERIALS,
    RED,
    SENATOR_BACK,
    STONE,
    TEMPLE_BACK,
    TREASURY,
    WHITE,
    WONDER,
    WOOD,
    YELLOW,
    Card,
)
from turnkeeper.games.duel.model import frames


def _guild(card_id: str, cost: int, counts: int, coins_each: int = 0, points_each: int = 1) -> Card:
    return Card(
        card_id, 3, PURPLE, cost, counts=counts, coins_each=coins_each, points_each=points_each, back=GUILD_BACK
    )


def _senator(card_id: str, colour: int, copies: int, kind: int, section: int) -> Card:
    return Card(card_id, 0, colour, effects=((kind, section),), copies=copies, expansion=AGORA, back=SENATOR_BACK)


def _grand_temple(mythology: str, cost: int) -> Card:
    return Card(f"{mythology}_grand_temple", 3, PURPLE, cost, free_with=mythology, expansion=PANTHEON, back=TEMPLE_BACK)


CARDS: Final[list[Card]] = [
    Card("lumber_yard", 1, BROWN, produces=WOOD),
    Card("stone_pit", 1, BROWN, coin_cost=1, produces=STONE),
    Card("clay_pool", 1, BROWN, produces=CLAY),
    Card("logging_camp", 1, BROWN, coin_cost=1, produces=WOOD),
    Card("quarry", 1, BROWN, produces=STONE),
    Card("clay_pit", 1, BROWN, coin_cost=1, produces=CLAY),
    Card("glassworks", 1, GREY, coin_cost=1, produces=GLASS),
    Card("press", 1, GREY, coin_cost=1, produces=PAPYRUS),
    Card("stable", 1, RED, WOOD, chain="horseshoe", shields=1),
    Card("garrison", 1, RED, CLAY, chain="sword", shields=1),
    Card("palisade", 1, RED, coin_cost=2, chain="tower", shields=1),
    Card("guard_tower", 1, RED, shields=1),
    Card("scriptorium", 1, GREEN, coin_cost=2, chain="book", symbol="quill"),
    Card("workshop", 1, GREEN, PAPYRUS, points=1, symbol="plumb_line"),
    Card("pharmacist", 1, GREEN, coin_cost=2, chain="gear", symbol="mortar"),
    Card("apothecary", 1, GREEN, GLASS, points=1, symbol="wheel"),
    Card("tavern", 1, YELLOW, chain="amphora", coins=4),
    Card("stone_reserve", 1, YELLOW, coin_cost=3, fixes=STONE),
    Card("clay_reserve", 1, YELLOW, coin_cost=3, fixes=CLAY),
    Card("wood_reserve", 1, YELLOW, coin_cost=3, fixes=WOOD),
    Card("theater", 1, BLUE, chain="mask", points=3),
    Card("altar", 1, BLUE, chain="moon", points=3),
    Card("baths", 1, BLUE, STONE, chain="water_drop", points=3),
    Card("sawmill", 2, BROWN, coin_cost=2, produces=2 * WOOD),
    Card("shelf_quarry", 2, BROWN, coin_cost=2, produces=2 * STONE),
    Card("brickyard", 2, BROWN, coin_cost=2, produces=2 * CLAY),
    Card("glass_blower", 2, GREY, produces=GLASS),
    Card("drying_room", 2, GREY, produces=PAPYRUS),
    Card("horse_breeders", 2, RED, WOOD + CLAY, free_with="horseshoe", shields=1),
    Card("barracks", 2, RED, coin_cost=3, free_with="sword", shields=1),
    Card("walls", 2, RED, 2 * STONE, shields=2),
    Card("archery_range", 2, RED, WOOD + STONE + PAPYRUS, chain="target", shields=2),
    Card("parade_ground", 2, RED, 2 * CLAY + GLASS, chain="helmet", shields=2),
    Card("school", 2, GREEN, WOOD + 2 * PAPYRUS, chain="lyre", points=1, symbol="wheel"),
    Card("laboratory", 2, GREEN, WOOD + 2 * GLASS, chain="lamp", points=1, symbol="plumb_line"),
    Card("dispensary", 2, GREEN, 2 * CLAY + STONE, free_with="gear", points=2, symbol="mortar"),
    Card("library", 2, GREEN, WOOD + STONE + GLASS, free_with="book", points=2, symbol="quill"),
    Card("brewery", 2, YELLOW, chain="barrel", coins=6),
    Card("forum", 2, YELLOW, CLAY, coin_cost=3, one_of=GOODS),
    Card("caravansery", 2, YELLOW, GLASS + PAPYRUS, coin_cost=2, one_of=RAW_MATERIALS),
    Card("customs_house", 2, YELLOW, coin_cost=4, fixes=GLASS + PAPYRUS),
    Card("temple", 2, BLUE, WOOD + PAPYRUS, free_with="moon", chain="sun", points=4),
    Card("statue", 2, BLUE, 2 * CLAY, free_with="mask", chain="pillar", points=4),
    Card("courthouse", 2, BLUE, 2 * WOOD + GLASS, points=5),
    Card("aqueduct", 2, BLUE, 3 * STONE, free_with="water_drop", points=5),
    Card("rostrum", 2, BLUE, WOOD + STONE, chain="portico", points=4),
    Card("circus", 3, RED, 2 * CLAY + 2 * STONE, free_with="helmet", shields=2),
    Card("arsenal", 3, RED, 2 * WOOD + 3 * CLAY, shields=3),
    Card("siege_workshop", 3, RED, 3 * WOOD + GLASS, free_with="target", shields=2),
    Card("fortifications", 3, RED, CLAY + 2 * STONE + PAPYRUS, free_with="tower", shields=2),
    Card("pretorium", 3, RED, coin_cost=8, shields=3),
    Card("academy", 3, GREEN, WOOD + STONE + 2 * GLASS, points=3, symbol="sundial"),
    Card("university", 3, GREEN, CLAY + GLASS + PAPYRUS, free_with="lyre", points=2, symbol="armillary_sphere"),
    Card("study", 3, GREEN, 2 * WOOD + GLASS + PAPYRUS, points=3, symbol="sundial"),
    Card("observatory", 3, GREEN, STONE + 2 * PAPYRUS, free_with="lamp", points=2, symbol="armillary_sphere"),
    Card("arena", 3, YELLOW, WOOD + CLAY + STONE, free_with="barrel", points=3, counts=1 << WONDER, coins_each=2),
    Card("chamber_of_commerce", 3, YELLOW, 2 * PAPYRUS, points=3, counts=1 << GREY, coins_each=3),
    Card("port", 3, YELLOW, WOOD + GLASS + PAPYRUS, points=3, counts=1 << BROWN, coins_each=2),
    Card("lighthouse", 3, YELLOW, 2 * CLAY + GLASS, free_with="amphora", points=3, counts=1 << YELLOW, coins_each=1),
    Card("armory", 3, YELLOW, 2 * STONE + GLASS, points=3, counts=1 << RED, coins_each=1),
    Card("palace", 3, BLUE, WOOD + CLAY + STONE + 2 * GLASS, points=7),
    Card("gardens", 3, BLUE, 2 * WOOD + 2 * CLAY, free_with="pillar", points=6),
    Card("pantheon", 3, BLUE, WOOD + CLAY + 2 * PAPYRUS, free_with="sun", points=6),
    Card("town_hall", 3, BLUE, 2 * WOOD + 3 * STONE, points=7),
    Card("senate", 3, BLUE, 2 * CLAY + STONE + PAPYRUS, free_with="portico", points=5),
    Card("obelisk", 3, BLUE, 2 * STONE + GLASS, points=5),
    _guild("merchants_guild", WOOD + CLAY + GLASS + PAPYRUS, 1 << YELLOW, coins_each=1),
    _guild("shipowners_guild", CLAY + STONE + GLASS + PAPYRUS, 1 << BROWN | 1 << GREY, coins_each=1),
    _guild("builders_guild", WOOD + CLAY + 2 * STONE + GLASS, 1 << WONDER, points_each=2),
    _guild("magistrates_guild", 2 * WOOD + CLAY + PAPYRUS, 1 << BLUE, coins_each=1),
    _guild("scientists_guild", 2 * WOOD + 2 * CLAY, 1 << GREEN, coins_each=1),
    _guild("moneylenders_guild", 2 * WOOD + 2 * STONE, 1 << TREASURY),
    _guild("tacticians_guild", CLAY + 2 * STONE + PAPYRUS, 1 << RED, coins_each=1),
    _senator("politician_left", WHITE, 2, frames.POLITICIAN, 0),
    _senator("politician_center", WHITE, 3, frames.POLITICIAN, 1),
    _senator("politician_right", WHITE, 2, frames.POLITICIAN, 2),
    _senator("conspirator", BLACK, 6, frames.CONSPIRATOR, 0),
    _grand_temple("mesopotamian", 3 * WOOD + GLASS + PAPYRUS),
    _grand_temple("phoenician", WOOD + STONE + GLASS + 2 * PAPYRUS),
    _grand_temple("greek", 3 * STONE + GLASS + PAPYRUS),
    _grand_temple("egyptian", 3 * CLAY + GLASS + PAPYRUS),
    _grand_temple("roman", CLAY + STONE + 2 * GLASS + PAPYRUS),
]
CARD_IDS: Final[list[str]] = [card.id for card in CARDS]


def of_colours(cards: bytes, colours: int) -> list[int]:
    """The cards whose colour is in a mask, each once, by number."""
    return sorted({card for card in cards if colours >> CARDS[card].colour & 1})
