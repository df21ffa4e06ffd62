"""The Soviet Union's cards in the base game."""

from typing import Final

from turnkeeper.games.quartermaster.components.cards import BUILD_ARMY, BUILD_NAVY, LAND_BATTLE, SEA_BATTLE
from turnkeeper.games.quartermaster.components.countries import AXIS_COUNTRIES, SOVIET_UNION, UNITED_KINGDOM
from turnkeeper.games.quartermaster.components.spaces import LAND
from turnkeeper.games.quartermaster.model.moments import START_OF_TURN
from turnkeeper.games.quartermaster.model.specs import INSTEAD_OF_PLAYING, CardSpec, Deck
from turnkeeper.games.quartermaster.rules.card_types import Event, Response, Status
from turnkeeper.games.quartermaster.rules.steps.actions import Battle, EliminateArmy, Recruit
from turnkeeper.games.quartermaster.rules.steps.answers import EliminateThatPiece, ReturnThatCardToDeck, SaveForTheTurn
from turnkeeper.games.quartermaster.rules.steps.choices import InAnyOrder, OneOf, OneOrTwo, Rebuild
from turnkeeper.games.quartermaster.rules.steps.costs import DiscardFromHand
from turnkeeper.games.quartermaster.rules.steps.plays import PlayBuildArmyFromPile
from turnkeeper.games.quartermaster.rules.steps.regions import HERE, InOrAdjacent
from turnkeeper.games.quartermaster.rules.steps.standing_effects import AlwaysSupplied, NoSupplySpaceFor
from turnkeeper.games.quartermaster.rules.steps.triggers import (
    ARMY,
    AboutToLose,
    At,
    Battles,
    BuildsOrRecruits,
    PlaysInOwnTurn,
)

_CARDS: Final[list[CardSpec]] = [
    Event("soviet_union.general_winter", OneOrTwo(EliminateArmy(AXIS_COUNTRIES, InOrAdjacent("moscow")))),
    Event("soviet_union.german_soviet_treaty", InAnyOrder(Recruit(ARMY, "russia"), Recruit(ARMY, "eastern_europe"))),
    Event("soviet_union.mao_tse_tung", EliminateArmy(AXIS_COUNTRIES, "china, szechuan")),
    Event(
        "soviet_union.titos_partisans",
        EliminateArmy(AXIS_COUNTRIES, "balkans"),
        OneOf(Recruit(ARMY, "balkans"), Recruit(ARMY, "balkans", by=UNITED_KINGDOM)),
    ),
    Event("soviet_union.trans_siberian_railroad", Rebuild(ARMY)),
    Event("soviet_union.vasilevsky", Recruit(ARMY, "vladivostok"), Battle(LAND, "china")),
    Status(
        "soviet_union.frontal_assault",
        trigger=Battles(SOVIET_UNION, LAND),
        cost=DiscardFromHand(2),
        effect=Battle(LAND, InOrAdjacent(HERE)),
    ),
    Status(
        "soviet_union.guards",
        trigger=INSTEAD_OF_PLAYING,
        cost=DiscardFromHand(2, for_guards=True),
        effect=PlayBuildArmyFromPile(),
    ),
    Status("soviet_union.scorched_earth", standing=NoSupplySpaceFor(AXIS_COUNTRIES, "ukraine")),
    Status("soviet_union.shverniks_evacuation_council", standing=AlwaysSupplied(SOVIET_UNION, ARMY)),
    Status(
        "soviet_union.stavka_forms_artillery_corps",
        trigger=Battles(SOVIET_UNION, LAND),
        cost=DiscardFromHand(1),
        effect=Battle(LAND, HERE),
    ),
    Status(
        "soviet_union.women_conscripts",
        trigger=PlaysInOwnTurn(SOVIET_UNION, BUILD_ARMY),
        effect=ReturnThatCardToDeck(shuffle=False),
    ),
    Response(
        "soviet_union.defense_of_the_motherland",
        trigger=At(START_OF_TURN, SOVIET_UNION),
        effect=(Recruit(ARMY, InOrAdjacent("moscow")), EliminateArmy(AXIS_COUNTRIES, "moscow")),
    ),
    Response("soviet_union.leningrad", trigger=AboutToLose(SOVIET_UNION, ARMY, "russia"), effect=SaveForTheTurn()),
    Response("soviet_union.moscow", trigger=AboutToLose(SOVIET_UNION, ARMY, "moscow"), effect=SaveForTheTurn()),
    Response("soviet_union.stalingrad", trigger=AboutToLose(SOVIET_UNION, ARMY, "ukraine"), effect=SaveForTheTurn()),
    Response(
        "soviet_union.rasputitsa",
        trigger=BuildsOrRecruits(AXIS_COUNTRIES, ARMY, InOrAdjacent("moscow")),
        effect=EliminateThatPiece(),
    ),
]

DECK: Final[Deck] = Deck(
    SOVIET_UNION, copies={BUILD_ARMY: 8, BUILD_NAVY: 1, LAND_BATTLE: 6, SEA_BATTLE: 2}, cards=_CARDS
)
