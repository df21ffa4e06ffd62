"""What the heuristic looks at. Each feature is counted for one seat; what is common to both, for the one that acts."""

from typing import Final

from turnkeeper.engine.weights import Features
from turnkeeper.games.duel.components.agora import CHAMBERS, CONSPIRACY_IDS, DECREE_IDS
from turnkeeper.games.duel.components.board import CAPITAL, LAST_AGE, MOST_WONDERS, SYMBOLS_TO_WIN
from turnkeeper.games.duel.components.cards import CARD_IDS
from turnkeeper.games.duel.components.kinds import KIND_IDS
from turnkeeper.games.duel.components.layouts import MOST_SLOTS
from turnkeeper.games.duel.components.numbers import EXPANSION_IDS
from turnkeeper.games.duel.components.pantheon import DIVINITY_IDS, OFFERING_IDS
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.symbols import CHAIN_IDS, COLOUR_IDS, RESOURCE_IDS, SECTION_IDS, SYMBOL_IDS
from turnkeeper.games.duel.components.wonders import WONDER_IDS

FEATURES: Final = Features()
# A family that depends on who acts next has a feature for each role.
_ROLES: Final = ["waiting", "acting"]
# Where a card lies, for a seat. A covered card falls to the seat if the other would be the first to have to uncover it.
REACHES: Final = ["open.waiting", "open.acting", "near.theirs", "near.ours", "far.theirs", "far.ours"]
MOST_NEEDED: Final = 4  # A supremacy is looked at closely once no more symbols than this are needed.
_NEEDS: Final = [f"needs_{needed}" for needed in range(1, MOST_NEEDED + 1)]


def _crossed(firsts: list[str], seconds: list[str]) -> list[str]:
    return [f"{first}.{second}" for first in firsts for second in seconds]


def _numerals(least: int, most: int) -> list[str]:
    return [str(number) for number in range(least, most + 1)]


# An extra turn changes whom a covered card falls to.
_CONTESTS: Final = _crossed(["fewer_replays", "equal_replays", "more_replays"], ["theirs", "ours"])

EXPANSION: Final = FEATURES.each("with", list(EXPANSION_IDS))
AGE: Final = FEATURES.counts("age", 0, LAST_AGE)
CARDS_LEFT: Final = FEATURES.each("cards_left", _crossed(_numerals(1, LAST_AGE), _numerals(0, MOST_SLOTS)))
ON_BOARD: Final = FEATURES.each("board", PROGRESS_IDS)
IN_DRAFT: Final = FEATURES.each("draft", WONDER_IDS)
PENDING: Final = FEATURES.each("pending", KIND_IDS)
TURN_BEGUN: Final = FEATURES.one("turn.begun")

POINTS: Final = FEATURES.one("points")
AHEAD: Final = FEATURES.one("points_ahead_up_to_4")
FORECAST: Final = FEATURES.each("forecast_up_to", ["3", "10"])
COINS: Final = FEATURES.each("coins_up_to", ["2", "5", "9", "15", "30"])
CARDS_OF: Final = FEATURES.each("cards", list(COLOUR_IDS))
PRODUCES: Final = FEATURES.each("produces_one", list(RESOURCE_IDS))
PRODUCES_TWO: Final = FEATURES.each("produces_two", list(RESOURCE_IDS))
RESERVES: Final = FEATURES.one("reserves_for_what_it_lacks")
ANY_MATERIAL: Final = FEATURES.one("any_material")
ANY_GOOD: Final = FEATURES.one("any_good")
BASKET: Final = FEATURES.one("price_of_a_basket")
RIVAL_BASKET: Final = FEATURES.one("economy_times_rival_basket")
CHAIN: Final = FEATURES.each("chain", list(CHAIN_IDS))
PROGRESS: Final = FEATURES.each("progress", PROGRESS_IDS)

UNBUILT: Final = FEATURES.each("unbuilt", WONDER_IDS)
WONDER_READY: Final = FEATURES.each("wonder_affordable", WONDER_IDS)
WONDERS_LEFT: Final = FEATURES.counts("wonders.left", 0, MOST_WONDERS)
DISCARDED_POINTS: Final = FEATURES.each("discard.best_points", ["out_of_reach", "in_reach"])
WONDER_PRICES: Final = FEATURES.one("wonders.price")
WONDER_SHORTFALL: Final = FEATURES.one("wonders.coins_lacking")
WONDERS_BUILT: Final = FEATURES.one("wonders.built")
WONDER_RACE: Final = FEATURES.each("wonders.last_one_affordable", _ROLES)
WONDER_POINTS: Final = FEATURES.each("wonders.best_affordable_points", _ROLES)
REPLAYS: Final = FEATURES.one("replays.unbuilt")
REPLAYS_READY: Final = FEATURES.each("replays.affordable", _ROLES)
REPLAY_EDGE: Final = FEATURES.one("replays.more_affordable")

LEAD: Final = FEATURES.counts("military.lead", 1, CAPITAL - 1)
MILITARY_TOKENS: Final = FEATURES.one("military.tokens_to_take")
PRESSURE: Final = FEATURES.one("military.lead_with_shields_in_sight")
SPARE_SHIELDS: Final = FEATURES.one("military.shields_beyond_need")
SHIELDS_SHORT: Final = FEATURES.counts("military.short_with_what_falls_to_it", 0, 5)
SHIELDS_SHORT_NOW: Final = FEATURES.each("military.short_after_next_turn", _crossed(_ROLES, _numerals(1, 3)))
SHIELDS_LEFT: Final = FEATURES.counts("military.spare_with_all_of_this_age", 0, 7)
SHIELDS_UNSEEN: Final = FEATURES.each("military.unseen", _crossed(["near_win", "ahead"], REACHES))
SHIELDS_COVERED: Final = FEATURES.each("military.covered_near_win", _CONTESTS)
WINS_BY_REPLAY: Final = FEATURES.each("offer.wins_after_a_replay", _ROLES)
SYMBOLS_COVERED: Final = FEATURES.each("science.covered", _crossed(_NEEDS, _CONTESTS))
LIBRARY_READY: Final = FEATURES.each("science.law_by_library_now", _crossed(_NEEDS, _ROLES))
SYMBOL_HELD: Final = FEATURES.each("science.single", list(SYMBOL_IDS))
SYMBOL_COUNT: Final = FEATURES.counts("science.symbols", 1, SYMBOLS_TO_WIN - 1)
SLACK: Final = FEATURES.each("science.kinds_to_spare", _crossed(_NEEDS, _numerals(-1, 2)))
SYMBOLS_SHORT: Final = FEATURES.counts("science.short_with_what_falls_to_it", 0, 3)
SYMBOLS_COMING: Final = FEATURES.each("science.new", _crossed(_NEEDS, REACHES))
SYMBOLS_UNSEEN: Final = FEATURES.each("science.unseen", _crossed(_NEEDS, REACHES))
SYMBOLS_LATER: Final = FEATURES.each("science.in_later_ages", _NEEDS)
SYMBOL_DISCARDED: Final = FEATURES.each("science.discarded", _crossed(_NEEDS, ["out_of_reach", "in_reach"]))
LAW_BY_PAIR: Final = FEATURES.each("science.law_by_pair", _crossed(_NEEDS, ["later", "falls_to_it", "now"]))
LAW_IN_BOX: Final = FEATURES.each("science.law_by_library", _NEEDS)
SYMBOL_HELPERS: Final = FEATURES.each("science.helpers", _NEEDS)
SYMBOLS: Final = FEATURES.counts("science.symbols_with_victory_possible", 1, SYMBOLS_TO_WIN - 1)
SPARE_SYMBOLS: Final = FEATURES.counts("science.ways_to_spare", 3, SYMBOLS_TO_WIN - 1)
SYMBOLS_IN_SIGHT: Final = FEATURES.counts("science.new_symbols_in_sight", 3, SYMBOLS_TO_WIN - 1)
PAIRS_OPEN: Final = FEATURES.one("science.pairs_open")
LAW_IN_REACH: Final = FEATURES.one("science.law_in_reach")

ACTING: Final = FEATURES.one("turn.acting")
LAST_CARD: Final = FEATURES.one("turn.takes_last_card")
LAST_CARD_SOON: Final = FEATURES.one("turn.takes_last_card_soon")
MUST_UNCOVER: Final = FEATURES.one("turn.must_uncover")
SAFE_TAKES_ODD: Final = FEATURES.one("turn.safe_takes_odd")
CHOOSES_STARTER: Final = FEATURES.one("turn.chooses_starter")
REPLAYS_AND_PARITY: Final = FEATURES.each("turn.replay_edge", _crossed(_numerals(-2, 2), ["even", "odd"]))
OPEN_CARD: Final = FEATURES.each("open", _crossed(_ROLES, CARD_IDS))  # If the seat can afford it.
COMING_CARD: Final = FEATURES.each("falls_to_it", CARD_IDS)
GAIN_AT: Final = FEATURES.each("gain", REACHES)
SHIELDS_AT: Final = FEATURES.each("shields", REACHES)
NEW_SYMBOLS_AT: Final = FEATURES.each("new_symbols", REACHES)
PAIRS_AT: Final = FEATURES.each("pairs", REACHES)
RESOURCES_AT: Final = FEATURES.each("lacking_resources", REACHES)
SENATORS_AT: Final = FEATURES.each("senators", REACHES)
UNSEEN_AT: Final = FEATURES.each("unseen", REACHES)
TOO_DEAR: Final = FEATURES.each("offer.too_dear", _ROLES)
WINS_NEXT: Final = FEATURES.each("offer.wins", _ROLES)
BEST_GAIN: Final = FEATURES.each("offer.best_gain", _ROLES)
SECOND_GAIN: Final = FEATURES.each("offer.second_gain", _ROLES)
NOTHING_AFFORDABLE: Final = FEATURES.each("offer.nothing_affordable", _ROLES)
NEW_SYMBOL: Final = FEATURES.each("offer.new_symbol", _ROLES)
PAIR: Final = FEATURES.each("offer.pair", _ROLES)
SHIELDS: Final = FEATURES.each("offer.shields", _ROLES)
RESOURCE: Final = FEATURES.each("offer.resource", _ROLES)
COMMERCE: Final = FEATURES.each("offer.commerce", _ROLES)
POLITICIAN: Final = FEATURES.each("offer.politician", _ROLES)
CONSPIRATOR: Final = FEATURES.each("offer.conspirator", _ROLES)

CHAMBERS_HELD: Final = FEATURES.counts("senate.chambers", 1, CHAMBERS - 1)
CUBES_TO_WIN: Final = FEATURES.counts("senate.cubes_short_of_victory", 1, 7)
SENATE_WON: Final = FEATURES.one("senate.pending_actions_win")
CUBES_SHORT_NOW: Final = FEATURES.each("senate.short_after_next_turn", _crossed(_ROLES, _numerals(0, 3)))
CHAMBER_LEAD: Final = FEATURES.each("senate.lead", _crossed(_numerals(1, CHAMBERS), ["1", "more"]))
SECTION_SHORT: Final = FEATURES.each("senate.short_in", list(SECTION_IDS))
ACTIONS_PENDING: Final = FEATURES.each("senate.actions_pending", list(SECTION_IDS))
FLIPS_PENDING: Final = FEATURES.one("senate.chambers_that_pending_actions_take")
FLIPS_ON_OFFER: Final = FEATURES.each("senate.chambers_that_a_politician_takes", _ROLES)
SUPPLY_LOW: Final = FEATURES.one("senate.supply_short_of_4")
DECREE_FREE: Final = FEATURES.each("decree_of_nobody", DECREE_IDS)
CUBES: Final = FEATURES.one("senate.cubes")
SAFE_CHAMBERS: Final = FEATURES.one("senate.safe_chambers")
CHAMBER_POINTS_HELD: Final = FEATURES.one("senate.points")
ACTIONS: Final = FEATURES.one("senate.actions")
DECREE: Final = FEATURES.each("decree", DECREE_IDS)
UNPREPARED: Final = FEATURES.each("unprepared", CONSPIRACY_IDS)
PREPARED: Final = FEATURES.each("prepared", CONSPIRACY_IDS)
ALL_UNPREPARED: Final = FEATURES.one("conspiracies.unprepared")
ALL_PREPARED: Final = FEATURES.each("conspiracies.prepared", _ROLES)

OFFERING: Final = FEATURES.each("offering", list(OFFERING_IDS))
MYTHOLOGY_TOKENS: Final = FEATURES.one("mythology_tokens")
DIVINITY_NEAR: Final = FEATURES.each("divinity_nearer", DIVINITY_IDS)
DIVINITY_PRESENT: Final = FEATURES.each("divinity", DIVINITY_IDS)
DIVINITY_READY: Final = FEATURES.each("divinity_affordable", DIVINITY_IDS)
DIVINITY_THREAT: Final = FEATURES.each("divinity_affordable_waiting", DIVINITY_IDS)
DIVINITIES_READY: Final = FEATURES.each("divinities_affordable", _ROLES)
MINERVA_GUARDS: Final = FEATURES.one("minerva_guards")
