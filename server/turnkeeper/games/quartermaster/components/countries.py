"""The countries and their teams (Q1). The six major countries have decks, and are numbered in turn order."""

from typing import Final, TypeAlias

from turnkeeper.games.quartermaster.components.numbers import Country
from turnkeeper.games.quartermaster.components.spaces import SPACE_BY_ID

GERMANY: Final = 0
UNITED_KINGDOM: Final = 1
JAPAN: Final = 2
SOVIET_UNION: Final = 3
ITALY: Final = 4
UNITED_STATES: Final = 5
FRANCE: Final = 6
CHINA: Final = 7
NO_COUNTRY: Final = 8

MAJORS: Final = 6
COUNTRY_COUNT: Final = 8
COUNTRY_IDS: Final = ["germany", "united_kingdom", "japan", "soviet_union", "italy", "united_states", "france", "china"]
COUNTRY_BY_ID: Final = {name: country for country, name in enumerate(COUNTRY_IDS)}

AXIS: Final = 0
ALLIES: Final = 1
TEAM_IDS: Final = ("axis", "allies")
TEAM_OF: Final = bytes([AXIS, ALLIES, AXIS, ALLIES, AXIS, ALLIES, ALLIES, ALLIES])
AXIS_COUNTRIES: Final = (GERMANY, JAPAN, ITALY)
ALLIED_COUNTRIES: Final = (UNITED_KINGDOM, SOVIET_UNION, UNITED_STATES, FRANCE, CHINA)
MEMBERS: Final = [bytes(AXIS_COUNTRIES), bytes(ALLIED_COUNTRIES)]  # By team.

# Who decides for each country, and the minor country that each major controls (Q14.1).
CONTROLLER_OF: Final = bytes([*range(MAJORS), UNITED_KINGDOM, UNITED_STATES])
MINOR_OF: Final = bytes([NO_COUNTRY, FRANCE, NO_COUNTRY, NO_COUNTRY, NO_COUNTRY, CHINA])

_HOME_IDS: Final = "germany united_kingdom japan moscow italy eastern_united_states western_europe china"
HOMES: Final = bytes([SPACE_BY_ID[name] for name in _HOME_IDS.split()])
ARMIES: Final = bytes([7, 5, 5, 7, 4, 5, 3, 2])
NAVIES: Final = bytes([3, 5, 5, 1, 3, 6, 2, 0])
AIR_FORCES: Final = bytes([2, 2, 2, 1, 1, 3, 1, 1])


Whose: TypeAlias = Country | tuple[Country, ...]  # One country or several, as a card names them.


def listed(countries: Whose) -> bytes:
    return bytes([countries]) if isinstance(countries, int) else bytes(countries)


def is_major(country: Country) -> bool:
    return 0 <= country < MAJORS
