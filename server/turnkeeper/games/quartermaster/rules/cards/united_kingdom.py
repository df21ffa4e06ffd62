"""The United Kingdom's cards in the base game."""

from typing import Final

from turnkeeper.games.quartermaster.components.cards import BUILD_ARMY, BUILD_NAVY, LAND_BATTLE, SEA_BATTLE
from turnkeeper.games.quartermaster.components.countries import (
    AXIS_COUNTRIES,
    GERMANY,
    ITALY,
    UNITED_KINGDOM,
    UNITED_STATES,
)
from turnkeeper.games.quartermaster.components.spaces import LAND, SEA
from turnkeeper.games.quartermaster.model.specs import INSTEAD_OF_PLAYING, CardSpec, Deck
from turnkeeper.games.quartermaster.rules.card_types import Event, Response, ScoringStatus, Status, Warfare
from turnkeeper.games.quartermaster.rules.steps.actions import Battle, Build, EliminateArmy, Recruit
from turnkeeper.games.quartermaster.rules.steps.amounts import Pieces
from turnkeeper.games.quartermaster.rules.steps.answers import (
    CancelThatWarfare,
    DiscardThatStatus,
    EliminateThatPiece,
    ReturnThatCardToDeck,
    SaveForTheTurn,
)
from turnkeeper.games.quartermaster.rules.steps.choices import InAnyOrder
from turnkeeper.games.quartermaster.rules.steps.costs import DiscardFromHand
from turnkeeper.games.quartermaster.rules.steps.regions import InOrAdjacent
from turnkeeper.games.quartermaster.rules.steps.standing_effects import MayRecruitInsteadOfBuilding
from turnkeeper.games.quartermaster.rules.steps.triggers import (
    ARMY,
    NAVY,
    PIECE,
    AboutToLose,
    Battles,
    BuildsOrRecruits,
    HasUsedStatus,
    PlaysInOwnTurn,
    PlaysWarfare,
)

_CARDS: Final[list[CardSpec]] = [
    Event(
        "united_kingdom.dutch_east_indies",
        InAnyOrder(Recruit(ARMY, "indonesia"), Recruit(ARMY, "new_guinea")),
        Recruit(NAVY, "south_china_sea"),
    ),
    Event("united_kingdom.general_smuts", Recruit(ARMY, "africa"), Recruit(NAVY, "southern_ocean, bay_of_bengal")),
    Event("united_kingdom.increased_commonwealth_support", Recruit(ARMY, "india, australia, canada")),
    Event("united_kingdom.king_peter", EliminateArmy(AXIS_COUNTRIES, "balkans"), Recruit(ARMY, "balkans")),
    Event("united_kingdom.ledo_and_burma_roads", Build(ARMY, "southeast_asia"), Battle(LAND, "china, szechuan")),
    Event("united_kingdom.singapore_fortified", Recruit(ARMY, "southeast_asia"), Recruit(NAVY, "south_china_sea")),
    Warfare("united_kingdom.bomber_command", one_of=(GERMANY, ITALY), discards=4),
    Warfare(
        "united_kingdom.malta_submarines",
        target=(GERMANY, ITALY),
        discards=2,
        or_give_up="mediterranean_sea",
        submarine=True,
    ),
    Status(
        "united_kingdom.australia_directorate_of_manpower",
        standing=MayRecruitInsteadOfBuilding(UNITED_KINGDOM, "australia"),
        once_per_turn=False,
    ),
    Status(
        "united_kingdom.lord_linlithgow",
        standing=MayRecruitInsteadOfBuilding(UNITED_KINGDOM, "india"),
        once_per_turn=False,
    ),
    Status(
        "united_kingdom.free_france",
        trigger=INSTEAD_OF_PLAYING,
        cost=DiscardFromHand(2),
        effect=Build(ARMY, "western_europe"),
    ),
    ScoringStatus("united_kingdom.mackenzie_king", Pieces(UNITED_KINGDOM, "north_atlantic, canada")),
    Status(
        "united_kingdom.resistance",
        trigger=INSTEAD_OF_PLAYING,
        cost=DiscardFromHand(2),
        effect=Battle(LAND, "western_europe, italy"),
    ),
    Status(
        "united_kingdom.the_royal_navy",
        trigger=Battles(UNITED_KINGDOM, SEA),
        cost=DiscardFromHand(2),
        effect=Battle(SEA),
    ),
    Response("united_kingdom.asw_tactics", trigger=PlaysWarfare(AXIS_COUNTRIES), effect=CancelThatWarfare()),
    Response(
        "united_kingdom.defensive_posture",
        trigger=AboutToLose(UNITED_KINGDOM, ARMY, in_supply=True),
        effect=SaveForTheTurn(),
    ),
    Response(
        "united_kingdom.destroyers",
        trigger=AboutToLose((UNITED_KINGDOM, UNITED_STATES), NAVY, in_supply=True),
        effect=SaveForTheTurn(),
    ),
    Response("united_kingdom.enigma_code_cracked", trigger=HasUsedStatus(GERMANY), effect=DiscardThatStatus()),
    Response(
        "united_kingdom.loyal_to_the_crown",
        trigger=BuildsOrRecruits(AXIS_COUNTRIES, ARMY, "india, australia, canada"),
        effect=EliminateThatPiece(),
    ),
    Response(
        "united_kingdom.raf",
        trigger=AboutToLose(UNITED_KINGDOM, PIECE, InOrAdjacent("united_kingdom")),
        effect=SaveForTheTurn(),
    ),
    Response(
        "united_kingdom.rationing", trigger=PlaysInOwnTurn(UNITED_KINGDOM), effect=ReturnThatCardToDeck(shuffle=True)
    ),
]

DECK: Final[Deck] = Deck(
    UNITED_KINGDOM, copies={BUILD_ARMY: 5, BUILD_NAVY: 5, LAND_BATTLE: 4, SEA_BATTLE: 5}, cards=_CARDS
)
