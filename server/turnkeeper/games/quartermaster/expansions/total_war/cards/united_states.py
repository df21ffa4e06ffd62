"""The United States' cards in Total War, which include most of China's."""

from typing import Final

from turnkeeper.games.quartermaster.components.cards import AIR_POWER, ECONOMIC_WARFARE
from turnkeeper.games.quartermaster.components.countries import (
    ALLIED_COUNTRIES,
    AXIS_COUNTRIES,
    CHINA,
    FRANCE,
    JAPAN,
    SOVIET_UNION,
    UNITED_KINGDOM,
    UNITED_STATES,
)
from turnkeeper.games.quartermaster.components.spaces import LAND, SEA
from turnkeeper.games.quartermaster.model.moments import START_OF_AIR, START_OF_DRAW, START_OF_PLAY, START_OF_VICTORY
from turnkeeper.games.quartermaster.model.specs import INSTEAD_OF_PLAYING, CardSpec, Deck
from turnkeeper.games.quartermaster.rules.card_types import Bolster, Event, Status, Warfare
from turnkeeper.games.quartermaster.rules.steps.actions import (
    Battle,
    Build,
    Deploy,
    EliminateArmy,
    GainAirSuperiority,
    Recruit,
    RecruitFromReserve,
)
from turnkeeper.games.quartermaster.rules.steps.amounts import AirForces, Armies, Navies, Sum, Twice
from turnkeeper.games.quartermaster.rules.steps.answers import MoreDiscards
from turnkeeper.games.quartermaster.rules.steps.choices import May, OneOf
from turnkeeper.games.quartermaster.rules.steps.costs import DiscardFromDeck, DiscardOne
from turnkeeper.games.quartermaster.rules.steps.effects import DiscardsFromHand
from turnkeeper.games.quartermaster.rules.steps.plays import RestoresResponse, StoreBolster
from turnkeeper.games.quartermaster.rules.steps.regions import (
    ANYWHERE,
    HERE,
    PACIFIC,
    Adjacent,
    HomeOf,
    InOrAdjacent,
    Within,
)
from turnkeeper.games.quartermaster.rules.steps.standing_effects import (
    AlwaysSupplied,
    MayReallocateFromPile,
    ReallocateForOneCard,
    ShareSupplyLines,
)
from turnkeeper.games.quartermaster.rules.steps.triggers import (
    ARMY,
    NAVY,
    At,
    Battles,
    Builds,
    BuildsOrRecruits,
    DeploysOrMarshals,
    IsBattled,
    PlaysWarfare,
)

_CARDS: Final[list[CardSpec]] = [
    Event("united_states.american_public_sympathizes", Build(ARMY, by=CHINA)),
    Event(
        "united_states.brazilian_expeditionary_force",
        Build(ARMY, "latin_america"),
        Build(NAVY, "south_atlantic, southern_ocean"),
    ),
    Event(
        "united_states.cash_and_carry",
        OneOf(
            *[
                RecruitFromReserve(piece, InOrAdjacent(HomeOf(country)), by=country)
                for country in (UNITED_KINGDOM, SOVIET_UNION, UNITED_STATES)
                for piece in (ARMY, NAVY)
            ]
        ),
    ),
    Event("united_states.hundred_regiments_offensive", Battle(LAND, by=CHINA)),
    Event("united_states.shoot_first_and_argue_afterwards", Build(NAVY, PACIFIC), Battle(SEA, Adjacent(HERE))),
    Warfare(
        "united_states.doolittles_bombers",
        requires=Navies(UNITED_STATES, Within(3, "japan"), in_supply=True),
        target=JAPAN,
        discards=1,
        points=3,
    ),
    Warfare("united_states.oil_embargo", target=AXIS_COUNTRIES, discards=2, or_give_up=ANYWHERE),
    Warfare("united_states.stalemate_in_china", target=JAPAN, discards=Twice(Sum(Armies(CHINA), AirForces(CHINA)))),
    Warfare(
        "united_states.submarines_patrol_japanese_shipping_lanes",
        target=JAPAN,
        discards=Twice(Navies(UNITED_STATES, Within(2, "japan"))),
        submarine=True,
    ),
    Status(
        "united_states.anti_japanese_volunteer_armies",
        trigger=(IsBattled(CHINA, ARMY), BuildsOrRecruits(CHINA, ARMY)),
        once_per_turn=False,
        automatic=True,
        effect=DiscardsFromHand(JAPAN),
    ),
    Status(
        "united_states.artificial_harbors",
        trigger=Builds(UNITED_STATES, NAVY),
        cost=DiscardFromDeck(1),
        effect=Build(ARMY, Adjacent(HERE)),
    ),
    Status("united_states.shaef", standing=ShareSupplyLines((UNITED_STATES, UNITED_KINGDOM, FRANCE))),
    Status(
        "united_states.usmc",
        trigger=Builds(UNITED_STATES, NAVY, InOrAdjacent(PACIFIC)),
        once_per_turn=False,
        cost=DiscardFromDeck(1),
        effect=Battle(LAND, Adjacent(HERE)),
    ),
    Status("united_states.victory_gardens", standing=ReallocateForOneCard(), once_per_turn=False),
    Status("united_states.war_bonds", standing=MayReallocateFromPile()),
    Bolster(
        "united_states.a_great_sleeping_giant",
        trigger=Builds(UNITED_STATES, NAVY, PACIFIC),
        cost=DiscardFromDeck(1),
        effect=OneOf(Build(ARMY, Adjacent(HERE)), Build(NAVY, Adjacent(HERE))),
    ),
    Bolster(
        "united_states.carpet_bombing",
        trigger=Battles(UNITED_STATES),
        cost=DiscardOne(ECONOMIC_WARFARE),
        effect=Battle(where=HERE),
    ),
    Bolster(
        "united_states.eagle_squadrons",
        trigger=At(START_OF_AIR, UNITED_STATES),
        effect=May(UNITED_KINGDOM, Deploy(by=UNITED_KINGDOM)),
    ),
    Bolster(
        "united_states.flying_tigers",
        trigger=At(START_OF_AIR, UNITED_STATES),
        effect=OneOf(Deploy(by=CHINA), GainAirSuperiority(by=CHINA)),
    ),
    Bolster("united_states.navajo_code_talkers", trigger=At(START_OF_PLAY, UNITED_STATES), effect=StoreBolster()),
    Bolster(
        "united_states.our_philosophy_of_government",
        trigger=At(START_OF_DRAW, UNITED_STATES),
        cost=DiscardFromDeck(2),
        effect=RestoresResponse(UNITED_KINGDOM, optional=True),
    ),
    Bolster(
        "united_states.p_51_mustang",
        trigger=PlaysWarfare(UNITED_STATES),
        effect=MoreDiscards(AirForces(UNITED_STATES, Within(2, HERE))),
    ),
    Bolster(
        "united_states.pacific_bases",
        trigger=At(START_OF_VICTORY, UNITED_STATES),
        cost=DiscardFromDeck(1),
        effect=Recruit(ARMY, Adjacent("central_pacific")),
    ),
    Bolster(
        "united_states.pappy_boyington",
        trigger=At(START_OF_VICTORY, UNITED_STATES),
        cost=DiscardFromDeck(1),
        effect=Deploy(where=InOrAdjacent("central_pacific")),
    ),
    Bolster(
        "united_states.rangers",
        trigger=DeploysOrMarshals(UNITED_STATES),
        cost=DiscardFromDeck(1),
        effect=EliminateArmy(AXIS_COUNTRIES, Adjacent(HERE)),
    ),
    Status(
        "united_states.american_volunteer_group_expands_tw",
        standing=AlwaysSupplied(ALLIED_COUNTRIES, ARMY, "szechuan"),
        trigger=INSTEAD_OF_PLAYING,
        effect=Recruit(ARMY, "szechuan", by=CHINA),
        replaces="united_states.american_volunteer_group_expands",
    ),
    Event(
        "united_states.ledo_and_burma_roads_tw",
        OneOf(Recruit(ARMY, "china, szechuan", by=CHINA), EliminateArmy(AXIS_COUNTRIES, "china, szechuan")),
        requires=Armies(ALLIED_COUNTRIES, "southeast_asia"),
        replaces="united_kingdom.ledo_and_burma_roads",
    ),
]

DECK: Final[Deck] = Deck(UNITED_STATES, copies={AIR_POWER: 6}, cards=_CARDS)
