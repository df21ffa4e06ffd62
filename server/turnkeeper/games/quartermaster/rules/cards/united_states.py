"""The United States' cards in the base game."""

from typing import Final

from turnkeeper.games.quartermaster.components.cards import BUILD_ARMY, BUILD_NAVY, LAND_BATTLE, SEA_BATTLE
from turnkeeper.games.quartermaster.components.countries import (
    ALLIED_COUNTRIES,
    AXIS_COUNTRIES,
    GERMANY,
    ITALY,
    JAPAN,
    SOVIET_UNION,
    UNITED_KINGDOM,
    UNITED_STATES,
)
from turnkeeper.games.quartermaster.components.spaces import LAND, SEA
from turnkeeper.games.quartermaster.model.moments import START_OF_DISCARD
from turnkeeper.games.quartermaster.model.specs import INSTEAD_OF_PLAYING, CardSpec, Deck
from turnkeeper.games.quartermaster.rules.card_types import Event, Status, Warfare
from turnkeeper.games.quartermaster.rules.steps.actions import Battle, Build, Recruit
from turnkeeper.games.quartermaster.rules.steps.amounts import Armies, Navies, Pieces
from turnkeeper.games.quartermaster.rules.steps.answers import MoreDiscards, SaveFromThisBattle
from turnkeeper.games.quartermaster.rules.steps.choices import May, Rebuild
from turnkeeper.games.quartermaster.rules.steps.costs import DiscardFromDeck
from turnkeeper.games.quartermaster.rules.steps.effects import LosesRandomResponse
from turnkeeper.games.quartermaster.rules.steps.handling import PutOneOrTwoUnderDeck
from turnkeeper.games.quartermaster.rules.steps.plays import ItMayPlayThenDraw, NameOneOf, PlayFromPile
from turnkeeper.games.quartermaster.rules.steps.regions import HERE, Adjacent, Within
from turnkeeper.games.quartermaster.rules.steps.standing_effects import AlwaysSupplied
from turnkeeper.games.quartermaster.rules.steps.triggers import (
    ARMY,
    NAVY,
    PIECE,
    At,
    Battles,
    Builds,
    IsBattled,
    PlaysWarfare,
)

_CARDS: Final[list[CardSpec]] = [
    Event(
        "united_states.arsenal_of_democracy",
        May(UNITED_KINGDOM, Build(ARMY, by=UNITED_KINGDOM), Build(NAVY, by=UNITED_KINGDOM)),
    ),
    Event("united_states.fleet_deployed_to_pearl_harbor", Recruit(ARMY, "hawaii"), Build(NAVY, Adjacent("hawaii"))),
    Event("united_states.flexible_resources", PlayFromPile()),
    Event(
        "united_states.free_french_allies",
        May(UNITED_KINGDOM, Recruit(ARMY, "western_europe, north_africa, africa", by=UNITED_KINGDOM)),
    ),
    Event("united_states.guadalcanal", Recruit(ARMY, "new_zealand"), Build(NAVY, Adjacent("new_zealand"))),
    Event("united_states.lend_lease", NameOneOf(UNITED_KINGDOM, SOVIET_UNION), ItMayPlayThenDraw()),
    Event(
        "united_states.murmansk_convoy",
        Recruit(ARMY, "russia", by=SOVIET_UNION),
        May(SOVIET_UNION, Build(ARMY, by=SOVIET_UNION)),
    ),
    Event("united_states.operation_magic", LosesRandomResponse(JAPAN)),
    Event("united_states.patton_advances", Build(ARMY, "western_europe"), Battle(LAND, "germany, italy")),
    Event("united_states.theater_shift", Rebuild(PIECE)),
    Warfare(
        "united_states.b_24_liberator", target=ITALY, condition=Armies(UNITED_STATES, Within(2, "italy")), discards=4
    ),
    Warfare(
        "united_states.b_26_marauder",
        one_of=AXIS_COUNTRIES,
        condition=Armies(UNITED_STATES, Within(3, HERE)),
        discards=4,
    ),
    Warfare(
        "united_states.b_29_superfortress",
        target=GERMANY,
        condition=Armies(UNITED_STATES, Within(3, "germany")),
        discards=5,
    ),
    Warfare(
        "united_states.firestorm_bombing",
        one_of=AXIS_COUNTRIES,
        condition=Pieces(UNITED_STATES, Adjacent(HERE)),
        discards=7,
    ),
    Warfare(
        "united_states.sbd_dauntless", target=JAPAN, condition=Navies(UNITED_STATES, Within(2, "japan")), discards=4
    ),
    Status(
        "united_states.aircraft_carriers",
        trigger=Battles(UNITED_STATES, SEA),
        cost=DiscardFromDeck(1),
        effect=Build(NAVY, HERE),
    ),
    Status(
        "united_states.american_volunteer_group_expands",
        standing=AlwaysSupplied(ALLIED_COUNTRIES, ARMY, "szechuan"),
        trigger=INSTEAD_OF_PLAYING,
        cost=DiscardFromDeck(2),
        effect=Recruit(ARMY, "szechuan"),
    ),
    Status(
        "united_states.amphibious_landings",
        trigger=Battles(UNITED_STATES, LAND, provided=Navies(UNITED_STATES, Adjacent(HERE), in_supply=True)),
        cost=DiscardFromDeck(1),
        effect=Build(ARMY, HERE),
    ),
    Status(
        "united_states.flying_fortresses",
        trigger=PlaysWarfare(UNITED_STATES),
        once_per_turn=False,
        effect=MoreDiscards(2),
    ),
    Status(
        "united_states.radar",
        trigger=IsBattled(UNITED_STATES, NAVY, in_supply=True),
        cost=DiscardFromDeck(2),
        effect=SaveFromThisBattle(),
    ),
    Status(
        "united_states.rosie_the_riveter", trigger=At(START_OF_DISCARD, UNITED_STATES), effect=PutOneOrTwoUnderDeck()
    ),
    Status(
        "united_states.superior_shipyards",
        trigger=Builds(UNITED_STATES, NAVY),
        cost=DiscardFromDeck(1),
        effect=Build(NAVY),
    ),
    Status(
        "united_states.wartime_production",
        trigger=Builds(UNITED_STATES, ARMY),
        cost=DiscardFromDeck(1),
        effect=Build(ARMY),
    ),
]

DECK: Final[Deck] = Deck(
    UNITED_STATES, copies={BUILD_ARMY: 5, BUILD_NAVY: 5, LAND_BATTLE: 4, SEA_BATTLE: 4}, cards=_CARDS
)
