"""What the heuristic looks at. Most families have a feature for each country, and count for its team."""

from typing import Final

from turnkeeper.engine.weights import Features
from turnkeeper.games.quartermaster.components.cards import BASIC_CARDS, CARD_IDS, COMMON_CARDS, KIND_IDS
from turnkeeper.games.quartermaster.components.countries import COUNTRY_IDS, MAJORS
from turnkeeper.games.quartermaster.components.spaces import SPACE_IDS

FEATURES: Final = Features()
_MAJOR_IDS: Final = COUNTRY_IDS[:MAJORS]


def _by_country(countries: list[str], kinds: list[str]) -> list[str]:
    return [f"{country}.{kind}" for country in countries for kind in kinds]


# For the Axis.
LEAD: Final = FEATURES.one("lead.after_this_round")
LEAD_NEAR_WIN: Final = FEATURES.one("lead.beyond_22")
INCOME: Final = FEATURES.one("lead.per_round")
FORECAST: Final = FEATURES.one("lead.forecast_up_to_12")
TOTAL_WAR: Final = FEATURES.one("total_war")
PLAYED_LAST: Final = FEATURES.each("played_last", _MAJOR_IDS)

# The map.
PIECES: Final = FEATURES.one("pieces")
ARMIES: Final = FEATURES.each("armies", COUNTRY_IDS)
NAVIES: Final = FEATURES.each("navies", COUNTRY_IDS)
UNSUPPLIED: Final = FEATURES.one("pieces.unsupplied")
PIECE_IN: Final = FEATURES.each("piece", _by_country(COUNTRY_IDS, SPACE_IDS))
SOURCES: Final = FEATURES.counts("sources", 0, 2)
BLOCKED: Final = FEATURES.each("blocked", COUNTRY_IDS)
AIR_FORCES: Final = FEATURES.one("air_forces")
AIR_COVER: Final = FEATURES.one("air_forces.at_the_front")
AIR_COVER_OF_STARS: Final = FEATURES.one("air_forces.at_the_front_on_a_star")
# These go by whether the country holds the card that it would take.
_READY: Final = ["without_card", "with_card"]
FREE_STAR: Final = FEATURES.each("reach.free_star", _READY)
MORE_FREE_STARS: Final = FEATURES.one("reach.more_free_stars")
FREE_STAR_IN_TWO: Final = FEATURES.one("reach.free_star_in_two")
FREE_STAR_IN_THREE: Final = FEATURES.one("reach.free_star_in_three")
ENEMY_STAR: Final = FEATURES.each("reach.enemy_star", _READY)
ENEMY_STAR_IN_TWO: Final = FEATURES.one("reach.enemy_star_in_two")
ENEMY_HOME: Final = FEATURES.each("reach.enemy_home", _READY)
EMPTY_ENEMY_HOME: Final = FEATURES.each("reach.empty_enemy_home", _READY)
ENEMY_ARMY: Final = FEATURES.each("reach.enemy_army", _READY)
ENEMY_NAVY: Final = FEATURES.each("reach.enemy_navy", _READY)
EMPTY_OWN_HOME: Final = FEATURES.each("reach.empty_own_home", _READY)
COMBO_AT_THE_FRONT: Final = FEATURES.each("reach.enemy_army_times_table_cards", _MAJOR_IDS)
NO_ARMY_LEFT: Final = FEATURES.one("reserve.no_army")

# The cards.
STATUSES: Final = FEATURES.each("statuses", _MAJOR_IDS)
FACE_DOWN: Final = FEATURES.each("face_down", _MAJOR_IDS)
ON_TABLE: Final = FEATURES.each("table", CARD_IDS)
KIND_IN_HAND: Final = FEATURES.each("hand.kind", KIND_IDS)
IN_HAND: Final = FEATURES.each("hand", CARD_IDS)
FIRST_COPY: Final = FEATURES.each("hand.first", [KIND_IDS[kind] for kind in COMMON_CARDS])
THIRD_COPY: Final = FEATURES.each("hand.third_or_later", [KIND_IDS[kind] for kind in COMMON_CARDS])
SCORE_IN_HAND: Final = FEATURES.one("hand.points_on_offer")
TO_DRAW: Final = FEATURES.one("hand.to_draw")
CARDS_LEFT: Final = FEATURES.each("cards_left", _MAJOR_IDS)
CARDS_SHORT: Final = FEATURES.one("cards_left.short_of_one_a_round")
CARDS_TIGHT: Final = FEATURES.one("cards_left.short_of_two_a_round")
DECK_THIN: Final = FEATURES.each("deck.short_of_8", _MAJOR_IDS)
BASICS_LEFT: Final = FEATURES.each("basics_left_up_to_3", [KIND_IDS[kind] for kind in BASIC_CARDS])
