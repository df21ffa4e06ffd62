"""Japan's cards in Total War."""

from typing import Final

from turnkeeper.games.quartermaster.components.cards import AIR_POWER, BUILD_NAVY, RESPONSE
from turnkeeper.games.quartermaster.components.countries import (
    ALLIED_COUNTRIES,
    CHINA,
    JAPAN,
    SOVIET_UNION,
    UNITED_STATES,
)
from turnkeeper.games.quartermaster.components.spaces import LAND, SEA
from turnkeeper.games.quartermaster.model.moments import DURING_VICTORY, START_OF_DRAW, START_OF_PLAY, START_OF_VICTORY
from turnkeeper.games.quartermaster.model.specs import CardSpec, Deck
from turnkeeper.games.quartermaster.rules.card_types import Bolster, Response, ScoringStatus, Warfare
from turnkeeper.games.quartermaster.rules.steps.actions import (
    Battle,
    Build,
    Deploy,
    EliminateAirForce,
    EliminateArmy,
    Recruit,
)
from turnkeeper.games.quartermaster.rules.steps.amounts import AirForces, Armies, If, Navies, Sum, Twice
from turnkeeper.games.quartermaster.rules.steps.answers import SaveFromThisBattle
from turnkeeper.games.quartermaster.rules.steps.choices import OneOrTwo
from turnkeeper.games.quartermaster.rules.steps.costs import DiscardOne
from turnkeeper.games.quartermaster.rules.steps.effects import Score
from turnkeeper.games.quartermaster.rules.steps.handling import MayBuyBack
from turnkeeper.games.quartermaster.rules.steps.regions import HERE, PACIFIC, Adjacent, AirForcesOf, InOrAdjacent
from turnkeeper.games.quartermaster.rules.steps.triggers import (
    ARMY,
    NAVY,
    At,
    Battles,
    Builds,
    DeploysOrMarshals,
    GainsAirSuperiority,
    IsBattled,
)

_CHONGQING_BOMBERS: Final = AirForces(JAPAN, InOrAdjacent("szechuan"))
_BLOCKADERS: Final = Sum(Navies(JAPAN, "sea_of_japan"), AirForces(JAPAN, "sea_of_japan"))

_CARDS: Final[list[CardSpec]] = [
    ScoringStatus("japan.absolute_national_defense_sphere", If(Navies(JAPAN), 1, at_least=3)),
    ScoringStatus("japan.hokushin_ron", Armies(JAPAN, "vladivostok, siberia")),
    ScoringStatus("japan.japanese_mandate_for_the_south_seas_islands", Navies(JAPAN, "central_pacific")),
    Warfare(
        "japan.bombing_of_chongqing",
        target=UNITED_STATES,
        discards=Twice(_CHONGQING_BOMBERS),
        points=_CHONGQING_BOMBERS,
    ),
    Warfare("japan.fu_go_balloon_bombs", points=1, then=MayBuyBack(3)),
    Warfare(
        "japan.japanese_fleet_blockades_vladivostok", target=SOVIET_UNION, discards=_BLOCKADERS, points=_BLOCKADERS
    ),
    Response("japan.chinese_civil_war", trigger=At(START_OF_PLAY, JAPAN), effect=EliminateArmy(CHINA)),
    Response("japan.imperial_manchukuo_army", trigger=At(START_OF_PLAY, JAPAN), effect=Recruit(ARMY, "china")),
    Response(
        "japan.japan_arms_indian_nationalists", trigger=Battles(JAPAN, LAND, "india"), effect=Build(ARMY, "india")
    ),
    Response("japan.kantai_kessen", trigger=At(START_OF_PLAY, JAPAN), effect=Battle(SEA)),
    Response(
        "japan.marco_polo_bridge_incident", trigger=At(START_OF_PLAY, JAPAN), effect=Battle(LAND, InOrAdjacent("china"))
    ),
    Response("japan.snlf_paratroopers", trigger=Builds(JAPAN, NAVY), effect=OneOrTwo(Battle(LAND, Adjacent(HERE)))),
    Response(
        "japan.submarines_support_fleet", trigger=Builds(JAPAN, NAVY), effect=OneOrTwo(Battle(SEA, Adjacent(HERE)))
    ),
    Response("japan.thailand", trigger=At(START_OF_PLAY, JAPAN), effect=Recruit(ARMY, "southeast_asia")),
    Bolster(
        "japan.code_of_bushido", trigger=IsBattled(JAPAN, ARMY), cost=DiscardOne(RESPONSE), effect=SaveFromThisBattle()
    ),
    Bolster("japan.imperial_japanese_navy", trigger=Builds(JAPAN, NAVY), cost=DiscardOne(RESPONSE), effect=Build(NAVY)),
    Bolster(
        "japan.island_fortresses",
        trigger=At(START_OF_VICTORY, JAPAN),
        cost=DiscardOne(RESPONSE),
        effect=Recruit(ARMY, "indonesia, new_guinea, iwo_jima, philippines"),
    ),
    Bolster(
        "japan.mitsubishi_j8m",
        trigger=At(START_OF_DRAW, JAPAN),
        effect=EliminateAirForce(ALLIED_COUNTRIES, Adjacent(AirForcesOf(JAPAN))),
    ),
    Bolster(
        "japan.nagumo_commands_the_first_air_fleet",
        trigger=DeploysOrMarshals(JAPAN, SEA),
        cost=DiscardOne(RESPONSE),
        effect=Battle(where=Adjacent(HERE)),
    ),
    Bolster("japan.the_pacific_empire", trigger=At(DURING_VICTORY, JAPAN), effect=Score(Navies(JAPAN, PACIFIC))),
    Bolster(
        "japan.tora_tora_tora",
        trigger=GainsAirSuperiority(JAPAN, where=InOrAdjacent("central_pacific")),
        cost=DiscardOne(RESPONSE),
        effect=Battle(where=HERE),
    ),
    Bolster(
        "japan.yamamoto_aboard_the_yamato",
        trigger=At(START_OF_PLAY, JAPAN),
        cost=DiscardOne(RESPONSE),
        effect=Deploy(SEA),
    ),
]

DECK: Final[Deck] = Deck(JAPAN, copies={BUILD_NAVY: 1, AIR_POWER: 5}, cards=_CARDS)
