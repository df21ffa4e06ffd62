"""The Soviet Union's cards in Total War."""

from typing import Final

from turnkeeper.games.quartermaster.components.cards import AIR_POWER, BUILD_ARMY, LAND_BATTLE
from turnkeeper.games.quartermaster.components.countries import ALLIED_COUNTRIES, AXIS_COUNTRIES, CHINA, SOVIET_UNION
from turnkeeper.games.quartermaster.components.spaces import LAND
from turnkeeper.games.quartermaster.model.moments import START_OF_AIR, START_OF_DRAW, START_OF_PLAY, START_OF_VICTORY
from turnkeeper.games.quartermaster.model.specs import INSTEAD_OF_PLAYING, CardSpec, Deck
from turnkeeper.games.quartermaster.rules.card_types import Bolster, Event, Response, Status
from turnkeeper.games.quartermaster.rules.steps.actions import (
    Battle,
    Build,
    Deploy,
    EliminateArmy,
    GainAirSuperiority,
    Recruit,
)
from turnkeeper.games.quartermaster.rules.steps.amounts import Armies, If
from turnkeeper.games.quartermaster.rules.steps.answers import SaveForTheTurn, SaveUnlessAttackerDiscards
from turnkeeper.games.quartermaster.rules.steps.choices import OneOf
from turnkeeper.games.quartermaster.rules.steps.costs import DiscardFromHand, DiscardOne, GiveUpArmyToBuild
from turnkeeper.games.quartermaster.rules.steps.handling import TakeFromPile
from turnkeeper.games.quartermaster.rules.steps.plays import RestoresResponse
from turnkeeper.games.quartermaster.rules.steps.regions import HERE, Adjacent, InOrAdjacent
from turnkeeper.games.quartermaster.rules.steps.standing_effects import (
    AlwaysSupplied,
    HomeMoves,
    NoSupplySpaceFor,
    ScoreDiscardedBuildArmies,
)
from turnkeeper.games.quartermaster.rules.steps.triggers import (
    ARMY,
    NAVY,
    AboutToLose,
    At,
    Battles,
    Builds,
    DeploysOrMarshals,
    HasLost,
    IsBattled,
)

_CARDS: Final[list[CardSpec]] = [
    Event("soviet_union.battles_of_khalkhin_gol", Recruit(ARMY, "mongolia"), Battle(LAND, "vladivostok, china")),
    Event("soviet_union.kuril_islands_landing_operation", Build(NAVY, "sea_of_japan"), Battle(LAND, "japan")),
    Event("soviet_union.siberian_transfer", Recruit(ARMY, InOrAdjacent("siberia"))),
    Status("soviet_union.attrition", standing=ScoreDiscardedBuildArmies(), once_per_turn=False),
    Status(
        "soviet_union.government_evacuates_to_kuibyshev",
        standing=(HomeMoves(SOVIET_UNION, "siberia"), NoSupplySpaceFor(AXIS_COUNTRIES + ALLIED_COUNTRIES, "moscow")),
    ),
    Status(
        "soviet_union.peoples_liberation_army",
        standing=AlwaysSupplied(CHINA, ARMY),
        trigger=INSTEAD_OF_PLAYING,
        effect=Recruit(ARMY, "szechuan, china, mongolia", by=CHINA),
    ),
    Status(
        "soviet_union.quantity_has_a_quality",
        trigger=Builds(SOVIET_UNION, ARMY),
        cost=DiscardOne(BUILD_ARMY),
        effect=Build(ARMY),
    ),
    Status(
        "soviet_union.tank_desant",
        trigger=Builds(SOVIET_UNION, ARMY),
        once_per_turn=False,
        cost=(DiscardOne(BUILD_ARMY), DiscardOne(LAND_BATTLE)),
        effect=Battle(LAND, Adjacent(HERE)),
    ),
    Response(
        "soviet_union.endless_expanses",
        trigger=AboutToLose(SOVIET_UNION, ARMY, "siberia, kazakhstan"),
        effect=SaveForTheTurn("siberia, kazakhstan"),
    ),
    Response("soviet_union.heavy_tanks", trigger=IsBattled(SOVIET_UNION, ARMY), effect=SaveUnlessAttackerDiscards(4)),
    Response(
        "soviet_union.retreat_and_regroup",
        trigger=HasLost(SOVIET_UNION, ARMY, "moscow, ukraine"),
        effect=(Recruit(ARMY, "siberia"), Recruit(ARMY, "kazakhstan")),
    ),
    Bolster(
        "soviet_union.asian_reserves", trigger=At(START_OF_DRAW, SOVIET_UNION), effect=TakeFromPile(BUILD_ARMY, up_to=2)
    ),
    Bolster(
        "soviet_union.battle_of_moscow",
        trigger=HasLost(SOVIET_UNION, ARMY, provided=If(Armies(SOVIET_UNION), 0, otherwise=1)),
        cost=DiscardOne(BUILD_ARMY),
        effect=EliminateArmy(AXIS_COUNTRIES, InOrAdjacent("moscow")),
    ),
    Bolster(
        "soviet_union.cavalry_corps",
        trigger=At(START_OF_PLAY, SOVIET_UNION),
        cost=(DiscardOne(BUILD_ARMY), GiveUpArmyToBuild()),
        effect=Build(ARMY),
    ),
    Bolster(
        "soviet_union.fortress_rebuilt",
        trigger=At(START_OF_DRAW, SOVIET_UNION),
        cost=DiscardOne(BUILD_ARMY),
        effect=RestoresResponse(SOVIET_UNION),
    ),
    Bolster(
        "soviet_union.operation_zet",
        trigger=At(START_OF_AIR, SOVIET_UNION),
        effect=OneOf(Deploy(by=CHINA), GainAirSuperiority(by=CHINA)),
    ),
    Bolster(
        "soviet_union.paratroops",
        trigger=DeploysOrMarshals(SOVIET_UNION),
        cost=DiscardOne(BUILD_ARMY),
        effect=Build(ARMY, Adjacent(HERE)),
    ),
    Bolster(
        "soviet_union.vitebsk_gate",
        trigger=At(START_OF_VICTORY, SOVIET_UNION),
        cost=(DiscardOne(BUILD_ARMY), DiscardFromHand(2)),
        effect=EliminateArmy(AXIS_COUNTRIES, "moscow, russia"),
    ),
    Bolster(
        "soviet_union.zhukov_drives_west",
        trigger=Battles(SOVIET_UNION, LAND, "russia, eastern_europe, ukraine, balkans"),
        cost=DiscardOne(BUILD_ARMY),
        effect=Build(ARMY, HERE),
    ),
]

DECK: Final[Deck] = Deck(SOVIET_UNION, copies={BUILD_ARMY: 1, LAND_BATTLE: 1, AIR_POWER: 3}, cards=_CARDS)
