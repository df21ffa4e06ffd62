"""Italy's cards in the base game."""

from typing import Final

from turnkeeper.games.quartermaster.components.cards import BUILD_ARMY, BUILD_NAVY, LAND_BATTLE, SEA_BATTLE
from turnkeeper.games.quartermaster.components.countries import (
    ALLIED_COUNTRIES,
    AXIS_COUNTRIES,
    GERMANY,
    ITALY,
    SOVIET_UNION,
    UNITED_KINGDOM,
)
from turnkeeper.games.quartermaster.components.spaces import LAND
from turnkeeper.games.quartermaster.model.specs import INSTEAD_OF_PLAYING, CardSpec, Deck
from turnkeeper.games.quartermaster.rules.card_types import Event, Response, ScoringStatus, Status, Warfare
from turnkeeper.games.quartermaster.rules.steps.actions import Battle, Build, EliminateArmy, Recruit
from turnkeeper.games.quartermaster.rules.steps.amounts import Armies, If, Navies, Pieces
from turnkeeper.games.quartermaster.rules.steps.answers import FewerDiscards, SaveForTheTurn
from turnkeeper.games.quartermaster.rules.steps.choices import InAnyOrder
from turnkeeper.games.quartermaster.rules.steps.costs import DiscardFromDeck
from turnkeeper.games.quartermaster.rules.steps.effects import LosesRandomResponse, Score
from turnkeeper.games.quartermaster.rules.steps.regions import HERE, Outside
from turnkeeper.games.quartermaster.rules.steps.triggers import ARMY, NAVY, AboutToLose, HasLost, WarfareTargets

_CARDS: Final[list[CardSpec]] = [
    ScoringStatus("italy.anti_communist_sentiment", Armies(ITALY, "russia, ukraine")),
    ScoringStatus("italy.balkan_resources", Armies(ITALY, "balkans")),
    ScoringStatus("italy.impero_italiano", Armies(AXIS_COUNTRIES, "north_africa, africa, middle_east")),
    ScoringStatus("italy.mare_nostrum", Navies(ITALY)),
    Status("italy.bravado", trigger=INSTEAD_OF_PLAYING, cost=DiscardFromDeck(2), effect=Battle(LAND)),
    Event(
        "italy.afrika_korps", Recruit(ARMY, "north_africa", by=GERMANY), Recruit(NAVY, "mediterranean_sea", by=GERMANY)
    ),
    Event("italy.division_azul", LosesRandomResponse(SOVIET_UNION)),
    Event(
        "italy.german_aid_in_greece", EliminateArmy(ALLIED_COUNTRIES, "balkans"), Recruit(ARMY, "balkans", by=GERMANY)
    ),
    Event("italy.italian_east_africa", Build(ARMY, "north_africa"), Build(NAVY, "bay_of_bengal")),
    Event("italy.italy_attacks_communists", InAnyOrder(Build(ARMY, "ukraine"), Build(ARMY, "russia"))),
    Event("italy.plunder", Score(Pieces(ITALY, Outside("italy")))),
    Warfare(
        "italy.decima_flottiglia_mas",
        target=UNITED_KINGDOM,
        discards=If(Navies(ALLIED_COUNTRIES, "mediterranean_sea"), 1, otherwise=2),
        points=1,
    ),
    Warfare(
        "italy.regia_marina_closes_shipping_lanes", target=UNITED_KINGDOM, discards=Navies(ITALY), points=Navies(ITALY)
    ),
    Response(
        "italy.german_reinforcements_counterattack",
        trigger=HasLost(ITALY, ARMY, in_supply=True),
        effect=Recruit(ARMY, HERE, by=GERMANY),
    ),
    Response("italy.monte_cassino", trigger=AboutToLose(AXIS_COUNTRIES, ARMY, "italy"), effect=SaveForTheTurn()),
    Response(
        "italy.romanian_reinforcements", trigger=HasLost(GERMANY, ARMY, in_supply=True), effect=Recruit(ARMY, HERE)
    ),
    Response("italy.skilled_pilots", trigger=WarfareTargets(ITALY), effect=FewerDiscards(5)),
]

DECK: Final[Deck] = Deck(ITALY, copies={BUILD_ARMY: 4, BUILD_NAVY: 3, LAND_BATTLE: 4, SEA_BATTLE: 2}, cards=_CARDS)
