"""The United Kingdom's cards in Total War, which include France's."""

from typing import Final

from turnkeeper.games.quartermaster.components.cards import AIR_POWER, BOLSTER, BUILD_NAVY, STATUS
from turnkeeper.games.quartermaster.components.countries import (
    ALLIED_COUNTRIES,
    AXIS_COUNTRIES,
    FRANCE,
    UNITED_KINGDOM,
    UNITED_STATES,
)
from turnkeeper.games.quartermaster.components.spaces import LAND
from turnkeeper.games.quartermaster.model.moments import START_OF_AIR, START_OF_PLAY, START_OF_VICTORY
from turnkeeper.games.quartermaster.model.specs import INSTEAD_OF_PLAYING, CardSpec, Deck
from turnkeeper.games.quartermaster.rules.card_types import Bolster, Event, Response, Status
from turnkeeper.games.quartermaster.rules.steps.actions import (
    Battle,
    Build,
    Deploy,
    EliminateAirForce,
    EliminateArmy,
    Recruit,
)
from turnkeeper.games.quartermaster.rules.steps.answers import CancelThatUse, SaveForTheTurn
from turnkeeper.games.quartermaster.rules.steps.choices import OneOf, OneOrTwo
from turnkeeper.games.quartermaster.rules.steps.costs import DiscardFromHand
from turnkeeper.games.quartermaster.rules.steps.regions import HERE, Adjacent, AirForcesOf
from turnkeeper.games.quartermaster.rules.steps.standing_effects import (
    AlwaysSupplied,
    HomeInExile,
    SilenceStatusesInOwnTurn,
)
from turnkeeper.games.quartermaster.rules.steps.triggers import ARMY, NAVY, PIECE, AboutToLose, Announces, At, Battles

_CARDS: Final[list[CardSpec]] = [
    Event("united_kingdom.armee_de_terre", Build(ARMY, by=FRANCE)),
    Event("united_kingdom.france_combattante", Build(ARMY, by=FRANCE)),
    Event("united_kingdom.la_royale", Build(NAVY, by=FRANCE)),
    Event("united_kingdom.forces_navales_francaises_libres", Build(NAVY, by=FRANCE)),
    Event(
        "united_kingdom.foreign_legion",
        Recruit(ARMY, "africa, madagascar, middle_east, new_guinea, north_africa, southeast_asia", by=FRANCE),
    ),
    Event(
        "united_kingdom.free_forces_of_the_low_countries",
        OneOf(Recruit(ARMY, "western_europe", by=FRANCE), Battle(LAND, "western_europe", by=FRANCE)),
    ),
    Event("united_kingdom.rhin_et_danube", Battle(LAND, by=FRANCE)),
    Event("united_kingdom.polskie_panstwo_podziemne", EliminateArmy(AXIS_COUNTRIES, "eastern_europe")),
    Status("united_kingdom.government_in_exile", standing=HomeInExile(FRANCE, "united_kingdom")),
    Status("united_kingdom.hobarts_funnies", standing=SilenceStatusesInOwnTurn(AXIS_COUNTRIES)),
    Status(
        "united_kingdom.polish_sovereignty",
        standing=AlwaysSupplied(UNITED_KINGDOM, ARMY, "eastern_europe"),
        trigger=INSTEAD_OF_PLAYING,
        effect=Recruit(ARMY, "eastern_europe"),
    ),
    Status(
        "united_kingdom.senegalese_tirailleurs",
        standing=AlwaysSupplied(ALLIED_COUNTRIES, ARMY, "africa"),
        trigger=INSTEAD_OF_PLAYING,
        effect=Recruit(ARMY, "africa", by=FRANCE),
    ),
    Response("united_kingdom.elan", trigger=AboutToLose(FRANCE, ARMY), effect=SaveForTheTurn()),
    Response(
        "united_kingdom.french_patriots_join_allies",
        trigger=Battles(
            (UNITED_KINGDOM, UNITED_STATES, FRANCE), LAND, "north_africa, africa, middle_east, western_europe"
        ),
        effect=Recruit(ARMY, HERE, by=FRANCE),
    ),
    Bolster("united_kingdom.armee_de_lair", trigger=At(START_OF_AIR, UNITED_KINGDOM), effect=Deploy(by=FRANCE)),
    Bolster(
        "united_kingdom.bletchley_park",
        trigger=Announces(AXIS_COUNTRIES, BOLSTER),
        cost=DiscardFromHand(1),
        effect=CancelThatUse(),
    ),
    Bolster(
        "united_kingdom.keep_calm_and_carry_on",
        trigger=Announces(AXIS_COUNTRIES, STATUS),
        cost=DiscardFromHand(1),
        effect=CancelThatUse(),
    ),
    Bolster(
        "united_kingdom.british_colonial_forces",
        trigger=At(START_OF_VICTORY, UNITED_KINGDOM),
        cost=DiscardFromHand(2),
        effect=Recruit(ARMY, "north_africa, middle_east, southeast_asia, indonesia"),
    ),
    Bolster(
        "united_kingdom.warsaw_uprising",
        trigger=At(START_OF_VICTORY, UNITED_KINGDOM),
        cost=DiscardFromHand(2),
        effect=Recruit(ARMY, "eastern_europe"),
    ),
    Bolster(
        "united_kingdom.maginot_line",
        trigger=AboutToLose(FRANCE, ARMY, "western_europe"),
        cost=DiscardFromHand(4),
        effect=SaveForTheTurn(),
    ),
    Bolster(
        "united_kingdom.special_air_service",
        trigger=At(START_OF_PLAY, UNITED_KINGDOM),
        cost=DiscardFromHand(2),
        effect=EliminateAirForce(AXIS_COUNTRIES, Adjacent(AirForcesOf(UNITED_KINGDOM))),
    ),
    Event(
        "united_kingdom.dutch_east_indies_tw",
        Recruit(ARMY, "indonesia", by=FRANCE),
        Recruit(ARMY, "new_guinea", by=FRANCE),
        Recruit(NAVY, "south_china_sea", by=FRANCE),
        replaces="united_kingdom.dutch_east_indies",
    ),
    Status(
        "united_kingdom.free_france_tw", standing=AlwaysSupplied(FRANCE, PIECE), replaces="united_kingdom.free_france"
    ),
    Event(
        "united_kingdom.free_french_allies_tw",
        OneOrTwo(
            Recruit(ARMY, "western_europe", by=FRANCE),
            Recruit(ARMY, "africa", by=FRANCE),
            Recruit(ARMY, "north_africa", by=FRANCE),
        ),
        replaces="united_states.free_french_allies",
    ),
]

DECK: Final[Deck] = Deck(UNITED_KINGDOM, copies={BUILD_NAVY: 1, AIR_POWER: 4}, cards=_CARDS)
