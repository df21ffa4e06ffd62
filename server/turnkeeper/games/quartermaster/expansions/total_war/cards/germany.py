"""Germany's cards in Total War."""

from typing import Final

from turnkeeper.games.quartermaster.components.cards import AIR_POWER, LAND_BATTLE, STATUS
from turnkeeper.games.quartermaster.components.countries import (
    ALLIED_COUNTRIES,
    AXIS_COUNTRIES,
    GERMANY,
    ITALY,
    SOVIET_UNION,
    UNITED_KINGDOM,
    UNITED_STATES,
)
from turnkeeper.games.quartermaster.components.spaces import LAND, SEA
from turnkeeper.games.quartermaster.model.moments import START_OF_PLAY, START_OF_VICTORY
from turnkeeper.games.quartermaster.model.specs import CardSpec, Deck
from turnkeeper.games.quartermaster.rules.card_types import Bolster, Event, Status, Warfare
from turnkeeper.games.quartermaster.rules.steps.actions import Battle, Build, Recruit
from turnkeeper.games.quartermaster.rules.steps.amounts import AirForces, Armies, If, Twice
from turnkeeper.games.quartermaster.rules.steps.answers import AttackerDiscards, EliminateThatAirForce
from turnkeeper.games.quartermaster.rules.steps.costs import DiscardFromDeck, DiscardFromHand, DiscardStatusFromTable
from turnkeeper.games.quartermaster.rules.steps.effects import DiscardsFromDeck, ForbidAirDefense, SupplyThisTurn
from turnkeeper.games.quartermaster.rules.steps.handling import TakeOneOrTwoFromDeck
from turnkeeper.games.quartermaster.rules.steps.plays import PlayFromHand, PlayStatusFromDeck
from turnkeeper.games.quartermaster.rules.steps.regions import ANYWHERE, HERE, Adjacent, AirForcesOf, Within
from turnkeeper.games.quartermaster.rules.steps.triggers import (
    ARMY,
    NAVY,
    At,
    Builds,
    DeploysOrMarshals,
    HasPlayedWarfare,
    IsBattled,
    ShootsDown,
)

_MAJOR_ALLIES: Final = (UNITED_KINGDOM, SOVIET_UNION, UNITED_STATES)

_CARDS: Final[list[CardSpec]] = [
    Status("germany.landkreuzers", trigger=IsBattled(GERMANY, ARMY), once_per_turn=False, effect=AttackerDiscards(2)),
    Status(
        "germany.westwall",
        trigger=IsBattled(AXIS_COUNTRIES, ARMY, "germany"),
        once_per_turn=False,
        effect=AttackerDiscards(4),
    ),
    Event("germany.ardennes_offensive", Battle(LAND, "western_europe"), Build(ARMY, "western_europe")),
    Event("germany.fall_weiss", Recruit(ARMY, "eastern_europe"), PlayFromHand(), cost=DiscardFromDeck(1)),
    Event("germany.production_initiative", PlayStatusFromDeck()),
    Event("germany.sea_lion", Build(NAVY, "north_sea"), Battle(LAND, "united_kingdom")),
    Event("germany.strategic_planning", TakeOneOrTwoFromDeck(), DiscardFromHand(1)),
    Event(
        "germany.sweden_supports_finland",
        Build(NAVY, "baltic_sea"),
        Recruit(ARMY, "scandinavia"),
        requires=Armies((GERMANY, SOVIET_UNION), "russia"),
    ),
    Event("germany.turkey_joins_axis", Build(NAVY, "black_sea"), Recruit(ARMY, "middle_east")),
    Warfare(
        "germany.arkhangelsk_falls",
        requires=If(Armies(AXIS_COUNTRIES, "scandinavia"), Armies(AXIS_COUNTRIES, "russia")),
        target=SOVIET_UNION,
        discards=5,
        points=1,
    ),
    Warfare("germany.elektroboot_submarines", one_of=_MAJOR_ALLIES, discards=1, points=2, submarine=True),
    Bolster("germany.flakzwilling_40", trigger=ShootsDown(ALLIED_COUNTRIES, ITALY), effect=EliminateThatAirForce()),
    Bolster(
        "germany.admiral_graf_spee",
        trigger=Builds(GERMANY, NAVY),
        cost=DiscardFromDeck(1),
        effect=Battle(SEA, "north_sea, north_atlantic, south_atlantic"),
    ),
    Bolster("germany.cloud_cover", trigger=At(START_OF_PLAY, GERMANY), effect=ForbidAirDefense()),
    Bolster(
        "germany.fallschirmjager",
        trigger=At(START_OF_PLAY, GERMANY),
        cost=DiscardFromDeck(1),
        effect=Battle(LAND, Adjacent(AirForcesOf(GERMANY))),
    ),
    Bolster(
        "germany.g7e_torpedo",
        trigger=HasPlayedWarfare(GERMANY, submarine=True),
        cost=DiscardFromDeck(1),
        effect=Battle(SEA),
    ),
    Bolster(
        "germany.ju_52s_airlift_supplies",
        trigger=At(START_OF_PLAY, GERMANY),
        requires=AirForces(GERMANY),
        effect=SupplyThisTurn(ANYWHERE),
    ),
    Bolster(
        "germany.ju_87",
        trigger=DeploysOrMarshals(GERMANY),
        cost=DiscardFromDeck(1),
        effect=Battle(LAND, Adjacent(HERE)),
    ),
    Bolster(
        "germany.operation_weserubung",
        trigger=At(START_OF_VICTORY, GERMANY),
        cost=DiscardFromDeck(1),
        effect=Recruit(ARMY, "scandinavia"),
    ),
    Bolster(
        "germany.tactical_innovations",
        trigger=At(START_OF_PLAY, GERMANY),
        cost=DiscardStatusFromTable(),
        effect=PlayFromHand(STATUS),
    ),
    Bolster(
        "germany.the_blitz",
        trigger=HasPlayedWarfare(GERMANY),
        effect=DiscardsFromDeck(UNITED_KINGDOM, Twice(AirForces(GERMANY, Within(2, "united_kingdom")))),
    ),
]

DECK: Final[Deck] = Deck(GERMANY, copies={LAND_BATTLE: 1, AIR_POWER: 5}, cards=_CARDS)
