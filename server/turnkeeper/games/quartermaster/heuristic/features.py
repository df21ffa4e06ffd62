"""What the heuristic looks at. Most families have a feature for each country, and count for its team."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from turnkeeper.engine.weights import Features, Sheet
from turnkeeper.games.quartermaster.components.cards import BASIC_CARDS, CARD_IDS, COMMON_CARDS, KIND_IDS
from turnkeeper.games.quartermaster.components.countries import COUNTRY_IDS, MAJORS
from turnkeeper.games.quartermaster.components.spaces import SPACE_IDS

FEATURES: Final = Features()
FEATURES.end_network_inputs()  # A network made no stronger a player here, so the weighted sum is all.
_MAJOR_IDS: Final = COUNTRY_IDS[:MAJORS]
_WAITS: Final = [f"in_{turns}_turns" for turns in range(MAJORS)]  # Until the country plays again.
# Where the nearest copy of the basic card that it would take is.
_SUPPLY: Final = ["none_left", "in_deck", "in_hand"]
NONE_LEFT: Final = 0
IN_DECK: Final = 1
AT_HAND: Final = 2
_NO_YES: Final = ["no", "yes"]


def _pairs(firsts: list[str], seconds: list[str]) -> list[str]:
    return [f"{first}.{second}" for first in firsts for second in seconds]


# For the Axis.
LEAD: Final = FEATURES.one("lead.after_this_round")
LEAD_NEAR_WIN: Final = FEATURES.one("lead.beyond_22")
LEAD_SOON_NEAR_WIN: Final = FEATURES.one("lead.in_three_rounds_beyond_22")
LEAD_THAT_ENDS: Final = FEATURES.each("lead.would_end_the_match_after", _MAJOR_IDS)
INCOME: Final = FEATURES.one("lead.per_round")
FORECAST: Final = FEATURES.one("lead.forecast_up_to_12")
CLOSE_FORECAST: Final = FEATURES.one("lead.forecast_up_to_4")
WIDE_FORECAST: Final = FEATURES.one("lead.forecast_up_to_40")
PLAYED_LAST: Final = FEATURES.each("played_last", _MAJOR_IDS)

# What is left of the active country's turn.
AIR_STEP_DUE: Final = FEATURES.each("due.air_step.with_air_power", _NO_YES)
DISCARD_DUE: Final = FEATURES.one("due.discard")

# The map.
PIECES: Final = FEATURES.one("pieces")
ARMIES: Final = FEATURES.each("armies", COUNTRY_IDS)
NAVIES: Final = FEATURES.each("navies", COUNTRY_IDS)
PIECE_IN: Final = FEATURES.each("piece", _pairs(COUNTRY_IDS, SPACE_IDS))
SOURCES: Final = FEATURES.counts("sources", 0, 2)
BLOCKED: Final = FEATURES.each("blocked", COUNTRY_IDS)
NO_ARMY_LEFT: Final = FEATURES.each("reserve.no_army", _MAJOR_IDS)
AIR_FORCES: Final = FEATURES.each("air_forces", COUNTRY_IDS)
AIR_COVER: Final = FEATURES.one("air_forces.at_the_front")
AIR_COVER_OF_STARS: Final = FEATURES.one("air_forces.at_the_front_on_a_star")
AIR_COVER_OF_HOME: Final = FEATURES.one("air_forces.at_the_front_at_home")
AIR_FACING_AIR: Final = FEATURES.each("air_forces.facing_another.with_air_power", _NO_YES)

# What a country can reach, by whether it has the basic card for it.
FREE_STAR: Final = FEATURES.each("reach.free_star", _pairs(_MAJOR_IDS, _SUPPLY))
MORE_FREE_STARS: Final = FEATURES.one("reach.more_free_stars")
FREE_STAR_IN_TWO: Final = FEATURES.each("reach.free_star_in_two", _SUPPLY)
FREE_STAR_IN_THREE: Final = FEATURES.each("reach.free_star_in_three", _SUPPLY)
ENEMY_STAR: Final = FEATURES.each("reach.enemy_star", _pairs(_MAJOR_IDS, _SUPPLY))
ENEMY_STAR_IN_TWO: Final = FEATURES.one("reach.enemy_star_in_two")
ENEMY_HOME: Final = FEATURES.each("reach.enemy_home", _SUPPLY)
EMPTY_ENEMY_HOME: Final = FEATURES.each("reach.empty_enemy_home", _SUPPLY)
ENEMY_ARMY: Final = FEATURES.each("reach.enemy_army", _pairs(_MAJOR_IDS, _SUPPLY))
ENEMY_NAVY: Final = FEATURES.each("reach.enemy_navy", _pairs(_MAJOR_IDS, _SUPPLY))
EMPTY_OWN_HOME: Final = FEATURES.each("reach.empty_own_home", _SUPPLY)
BATTLES_AT_THE_FRONT: Final = FEATURES.each("reach.enemy_army_times_battles_left", _MAJOR_IDS)
COMBO_AT_THE_FRONT: Final = FEATURES.each("reach.enemy_army_times_table_cards", _MAJOR_IDS)

# The most that one battle could cost a country, by whether it has the basic card to build the piece again.
ARMY_AT_RISK: Final = FEATURES.each("risk.army", _SUPPLY)
NAVY_AT_RISK: Final = FEATURES.each("risk.navy", _SUPPLY)
HOME_AT_RISK: Final = FEATURES.each("risk.home", _SUPPLY)
BUILDS_AT_THE_FRONT: Final = FEATURES.each("risk.army_times_builds_left", _MAJOR_IDS)
HOME_NOT_HELD: Final = FEATURES.each("risk.stars_of_a_country_without_home.occupied", _NO_YES)
UNSUPPLIED: Final = FEATURES.each("unsupplied.pieces.can_be_joined", _NO_YES)
UNSUPPLIED_STARS: Final = FEATURES.each("unsupplied.stars.can_be_joined", _NO_YES)

# The best that a country's cards could do in its next turn, and what reallocating would add to that.
PLAN_ITEMS: Final = """
    strike strike.stars strike.pieces_cut_off strike.harm_not_rebuilt strike.guarded_harm seize.harm seize_star
    strike.enemy_home seize.enemy_home gain.enemy_home strike.own_home gain.own_home gain.star gain.scoring_space
    further_steps further_steps_times_prize
""".split()
PLAN: Final = FEATURES.each("next", _pairs(PLAN_ITEMS, _WAITS))
PLAN_BY_REALLOCATING: Final = FEATURES.each("reallocating", _pairs(PLAN_ITEMS, _WAITS))
STRIKE_BY: Final = FEATURES.each("next.strike.harm", _MAJOR_IDS)
GAIN: Final = FEATURES.each("next.gain", _MAJOR_IDS)
FURTHER_STEPS: Final = FEATURES.each("next.further_steps", _MAJOR_IDS)
POINTS_FROM_PLAY: Final = FEATURES.each("next.points.this_round", _NO_YES)

# The cards.
STATUSES: Final = FEATURES.each("statuses", _MAJOR_IDS)
FACE_DOWN: Final = FEATURES.each("face_down", _MAJOR_IDS)
CARD_INCOME: Final = FEATURES.one("statuses.income")
FUEL: Final = FEATURES.each("table.basics_left_to_set_off", _MAJOR_IDS)
KIND_IN_HAND: Final = FEATURES.each("hand.kind", _pairs(_MAJOR_IDS, KIND_IDS))
FIRST_COPY: Final = FEATURES.each("hand.first", _pairs(_MAJOR_IDS, KIND_IDS[: len(COMMON_CARDS)]))
THIRD_COPY: Final = FEATURES.each("hand.third_or_later", KIND_IDS[: len(COMMON_CARDS)])
LIVE_IN_HAND: Final = FEATURES.each("hand.live", KIND_IDS)
SCORE_IN_HAND: Final = FEATURES.one("hand.points_on_offer")
POINTS_IN_HAND: Final = FEATURES.one("hand.points_at_once")
WARFARE_IN_HAND: Final = FEATURES.each("hand.warfare_discards", _MAJOR_IDS)
TO_DRAW: Final = FEATURES.each("hand.to_draw", _MAJOR_IDS)
CARDS_LEFT: Final = FEATURES.each("cards_left", _MAJOR_IDS)
CARDS_SHORT: Final = FEATURES.one("cards_left.short_of_one_a_round")
CARDS_TIGHT: Final = FEATURES.each("cards_left.short_of_two_a_round", _MAJOR_IDS)
DECK_THIN: Final = FEATURES.each("deck.short_of_8", _MAJOR_IDS)
DECK_EMPTY: Final = FEATURES.each("deck.empty", _MAJOR_IDS)
STATUSES_IN_DECK: Final = FEATURES.each("deck.statuses", _MAJOR_IDS)
WARFARE_IN_DECK: Final = FEATURES.each("deck.economic_warfare", _MAJOR_IDS)
BASICS_LEFT: Final = FEATURES.each("basics_left_up_to_3", _pairs(_MAJOR_IDS, KIND_IDS[: len(BASIC_CARDS)]))
NO_BASICS_LEFT: Final = FEATURES.each("no_basics_left", _pairs(_MAJOR_IDS, KIND_IDS[: len(BASIC_CARDS)]))

# Total War plays so differently that it has its own copy of all the above.
_PER_VARIANT: Final = FEATURES.each("total_war", FEATURES.names.copy())

# Each card is too rare to be learned for each variant. A card is live if it would do something as things stand.
ON_TABLE: Final = FEATURES.each("table", CARD_IDS)
LIVE_CARD_ON_TABLE: Final = FEATURES.each("live_on_table", CARD_IDS)
IN_HAND: Final = FEATURES.each("hand", CARD_IDS)
LIVE_CARD_IN_HAND: Final = FEATURES.each("live_in_hand", CARD_IDS)


@final
@mypyc_attr(acyclic=True)
class VariantSheet:
    """Adds a variant's own copy of a feature. Those that the variants share go straight to `shared`."""

    def __init__(self, sheet: Sheet, is_total_war: bool) -> None:
        self.shared: Final = sheet
        self._offset: Final[i64] = _PER_VARIANT if is_total_war else 0

    def add(self, feature: i64, amount: i64 = 1) -> None:
        if amount:
            self.shared.add(self._offset + feature, amount)

    def add_each(self, family: i64, members: i64) -> None:
        self.shared.add_each(self._offset + family, int(members))
