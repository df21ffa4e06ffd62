"""What the heuristic looks at. Each feature is counted for one seat."""

from typing import Final

from turnkeeper.engine.weights import Features
from turnkeeper.games.duel.components.agora import CHAMBERS, CONSPIRACY_IDS, DECREE_IDS
from turnkeeper.games.duel.components.board import CAPITAL, SYMBOLS_TO_WIN
from turnkeeper.games.duel.components.pantheon import DIVINITY_IDS, OFFERING_IDS
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.symbols import CHAIN_IDS, COLOUR_IDS, RESOURCE_IDS
from turnkeeper.games.duel.components.wonders import WONDER_IDS

FEATURES: Final = Features()
# A family that depends on who acts next has a feature for each role.
_ROLES: Final = ["waiting", "acting"]

POINTS: Final = FEATURES.one("points")
AHEAD: Final = FEATURES.one("points_ahead_up_to_4")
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
COVERED_GAIN: Final = FEATURES.one("offer.covered_gain")

CHAMBERS_HELD: Final = FEATURES.counts("senate.chambers", 1, CHAMBERS - 1)
CUBES_TO_WIN: Final = FEATURES.counts("senate.cubes_short_of_victory", 1, 7)
SENATE_THREAT: Final = FEATURES.each("senate.victory_in_reach", _ROLES)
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
DIVINITY_READY: Final = FEATURES.each("divinity_affordable", DIVINITY_IDS)
DIVINITIES_READY: Final = FEATURES.each("divinities_affordable", _ROLES)
MINERVA_GUARDS: Final = FEATURES.one("minerva_guards")
