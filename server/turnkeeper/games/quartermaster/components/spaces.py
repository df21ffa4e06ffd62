"""The map: its spaces, borders, Supply stars and straits (Q2)."""

from typing import Final, final

from librt.vecs import vec

from turnkeeper.engine.bits import has, mask_of
from turnkeeper.games.quartermaster.components.numbers import Space, Spaces

_LAND: Final = True
_SEA: Final = False

# Id, terrain, and the neighbours that come later in the alphabet.
_SPACES: Final[list[tuple[str, bool, str]]] = [
    ("africa", _LAND, "bay_of_bengal indian_ocean north_africa south_atlantic southern_ocean"),
    ("australia", _LAND, "indian_ocean south_china_sea south_pacific"),
    ("balkans", _LAND, "black_sea eastern_europe germany italy mediterranean_sea ukraine"),
    ("baltic_sea", _SEA, "eastern_europe germany russia scandinavia western_europe"),
    ("bay_of_bengal", _SEA, "india indian_ocean indonesia madagascar middle_east north_africa southeast_asia"),
    ("black_sea", _SEA, "middle_east ukraine"),
    ("canada", _LAND, "eastern_united_states north_atlantic pacific_northwest"),
    ("caspian_sea", _SEA, "kazakhstan middle_east ukraine"),
    (
        "central_pacific",
        _SEA,
        "east_pacific hawaii iwo_jima new_guinea north_pacific philippines sea_of_japan south_china_sea south_pacific",
    ),
    ("china", _LAND, "mongolia sea_of_japan southeast_asia szechuan vladivostok"),
    (
        "east_pacific",
        _SEA,
        "hawaii latin_america new_zealand north_pacific pacific_northwest south_pacific "
        "southeast_pacific western_united_states",
    ),
    ("eastern_europe", _LAND, "germany russia ukraine"),
    ("eastern_united_states", _LAND, "latin_america north_atlantic western_united_states"),
    ("germany", _LAND, "italy western_europe"),
    ("hawaii", _LAND, "north_pacific"),
    ("iceland", _LAND, "north_atlantic north_sea"),
    ("india", _LAND, "middle_east southeast_asia szechuan"),
    ("indian_ocean", _SEA, "indonesia madagascar south_china_sea south_pacific southern_ocean"),
    ("indonesia", _LAND, "south_china_sea"),
    ("italy", _LAND, "mediterranean_sea western_europe"),
    ("iwo_jima", _LAND, "north_pacific sea_of_japan"),
    ("japan", _LAND, "sea_of_japan"),
    ("kazakhstan", _LAND, "middle_east mongolia moscow siberia szechuan ukraine"),
    ("latin_america", _LAND, "north_atlantic south_atlantic southeast_pacific southern_ocean western_united_states"),
    ("madagascar", _LAND, ""),
    ("mediterranean_sea", _SEA, "middle_east north_africa western_europe"),
    ("middle_east", _LAND, "north_africa szechuan ukraine"),
    ("mongolia", _LAND, "siberia szechuan vladivostok"),
    ("moscow", _LAND, "russia siberia ukraine"),
    ("new_guinea", _LAND, "south_china_sea south_pacific"),
    ("new_zealand", _LAND, "south_pacific"),
    ("north_africa", _LAND, "north_sea"),
    ("north_atlantic", _SEA, "north_sea south_atlantic"),
    ("north_pacific", _SEA, "pacific_northwest sea_of_japan vladivostok"),
    ("north_sea", _SEA, "scandinavia south_atlantic united_kingdom western_europe"),
    ("pacific_northwest", _LAND, "western_united_states"),
    ("philippines", _LAND, "sea_of_japan south_china_sea"),
    ("russia", _LAND, "scandinavia siberia ukraine"),
    ("scandinavia", _LAND, ""),
    ("sea_of_japan", _SEA, "south_china_sea vladivostok"),
    ("siberia", _LAND, "vladivostok"),
    ("south_atlantic", _SEA, "southern_ocean"),
    ("south_china_sea", _SEA, "south_pacific southeast_asia"),
    ("south_pacific", _SEA, ""),
    ("southeast_asia", _LAND, "szechuan"),
    ("southeast_pacific", _SEA, "southern_ocean"),
    ("southern_ocean", _SEA, ""),
    ("szechuan", _LAND, ""),
    ("ukraine", _LAND, ""),
    ("united_kingdom", _LAND, ""),
    ("vladivostok", _LAND, ""),
    ("western_europe", _LAND, ""),
    ("western_united_states", _LAND, ""),
]

SPACE_COUNT: Final = 53
NOWHERE: Final = 53
SPACE_IDS: Final = [row[0] for row in _SPACES]
SPACE_BY_ID: Final = {name: space for space, name in enumerate(SPACE_IDS)}


def spaces_named(names: str) -> Spaces:
    """The spaces whose ids are listed, separated by commas or blanks."""
    return mask_of([SPACE_BY_ID[name] for name in names.replace(",", " ").split()])


def _borders() -> list[Spaces]:
    later = [spaces_named(row[2]) for row in _SPACES]
    return [
        later[space] | mask_of([earlier for earlier in range(space) if has(later[earlier], space)])
        for space in range(SPACE_COUNT)
    ]


EVERYWHERE: Final = (1 << SPACE_COUNT) - 1
LAND: Final = mask_of([space for space, row in enumerate(_SPACES) if row[1]])
SEA: Final = EVERYWHERE & ~LAND
BORDERS: Final = _borders()  # Each space's fixed neighbours; straits add to them.
STARS: Final = spaces_named(
    "australia china eastern_united_states germany india italy japan moscow ukraine "
    "united_kingdom western_europe western_united_states"
)


def terrain_of(space: Space) -> Spaces:
    return LAND if has(LAND, space) else SEA


@final
class Strait:
    """Joins two seas for the Axis while its Army holds the land space, and otherwise for the Allies (Q2.3)."""

    def __init__(self, strait_id: str, land: str, one_sea: str, other_sea: str) -> None:
        self.id: Final = strait_id
        self.land: Final = SPACE_BY_ID[land]
        self.seas: Final = spaces_named(f"{one_sea} {other_sea}")


STRAITS: Final = vec[Strait](
    [
        Strait("panama", "latin_america", "north_atlantic", "southeast_pacific"),
        Strait("danish_straits", "scandinavia", "north_sea", "baltic_sea"),
        Strait("gibraltar", "north_africa", "north_sea", "mediterranean_sea"),
        Strait("suez", "middle_east", "mediterranean_sea", "bay_of_bengal"),
        Strait("malacca", "southeast_asia", "bay_of_bengal", "south_china_sea"),
    ]
)
