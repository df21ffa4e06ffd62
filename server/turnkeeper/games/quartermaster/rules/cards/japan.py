"""Japan's cards in the base game."""

from typing import Final

from turnkeeper.games.quartermaster.components.cards import BUILD_ARMY, BUILD_NAVY, LAND_BATTLE, SEA_BATTLE
from turnkeeper.games.quartermaster.components.countries import ALLIED_COUNTRIES, JAPAN, UNITED_KINGDOM, UNITED_STATES
from turnkeeper.games.quartermaster.components.spaces import LAND, SEA
from turnkeeper.games.quartermaster.model.moments import START_OF_AIR, START_OF_PLAY, START_OF_SUPPLY, START_OF_TURN
from turnkeeper.games.quartermaster.model.specs import CardSpec, Deck
from turnkeeper.games.quartermaster.rules.card_types import Response, ScoringStatus, Warfare
from turnkeeper.games.quartermaster.rules.steps.actions import Battle, Build, Recruit
from turnkeeper.games.quartermaster.rules.steps.amounts import Armies, If, Navies, Pieces, Twice
from turnkeeper.games.quartermaster.rules.steps.answers import EliminateThatPiece, SaveForTheTurn
from turnkeeper.games.quartermaster.rules.steps.choices import OneOrTwo
from turnkeeper.games.quartermaster.rules.steps.effects import SupplyThisTurn
from turnkeeper.games.quartermaster.rules.steps.regions import HERE, Adjacent, InOrAdjacent
from turnkeeper.games.quartermaster.rules.steps.triggers import ARMY, NAVY, AboutToLose, At, Battles, Builds

_INDIAN_OCEAN_NAVIES: Final = Navies(JAPAN, InOrAdjacent("bay_of_bengal"))
_EAST_PACIFIC_NAVIES: Final = Navies(JAPAN, InOrAdjacent("east_pacific"))

_CARDS: Final[list[CardSpec]] = [
    ScoringStatus("japan.forward_bases", If(Armies(JAPAN, "hawaii, pacific_northwest, new_zealand"), 2)),
    ScoringStatus(
        "japan.greater_east_asia_co_prosperity_sphere", Armies(JAPAN, "southeast_asia, indonesia, new_guinea")
    ),
    ScoringStatus("japan.imperial_designs", If(Armies(JAPAN, "iwo_jima, philippines"), 1)),
    ScoringStatus("japan.unimpeded_merchant_shipping", If(Armies(ALLIED_COUNTRIES, "hawaii"), 0, otherwise=1)),
    Warfare(
        "japan.indian_ocean_patrols",
        target=UNITED_KINGDOM,
        discards=Twice(_INDIAN_OCEAN_NAVIES),
        points=Twice(_INDIAN_OCEAN_NAVIES),
    ),
    Warfare(
        "japan.submarines_support_pacific_islands",
        target=UNITED_STATES,
        discards=Twice(_EAST_PACIFIC_NAVIES),
        points=Twice(_EAST_PACIFIC_NAVIES),
        submarine=True,
    ),
    Response("japan.banzai_charge", trigger=Battles(JAPAN, LAND), effect=Battle(LAND, InOrAdjacent(HERE))),
    Response("japan.battleship_repair", trigger=AboutToLose(JAPAN, NAVY, in_supply=True), effect=SaveForTheTurn()),
    Response(
        "japan.china_offensive",
        trigger=Battles(JAPAN, LAND, InOrAdjacent("china")),
        effect=(Build(ARMY, HERE), Battle(LAND, InOrAdjacent("china"))),
    ),
    Response("japan.destroyer_transport", trigger=Battles(JAPAN, SEA), effect=OneOrTwo(Build(ARMY, Adjacent(HERE)))),
    Response(
        "japan.fall_of_singapore",
        trigger=Battles(JAPAN, LAND, "southeast_asia"),
        effect=(Battle(SEA, "south_china_sea"), Recruit(ARMY, "southeast_asia")),
    ),
    Response(
        "japan.kamikaze",
        trigger=Builds(ALLIED_COUNTRIES, NAVY, provided=Pieces(JAPAN, Adjacent(HERE))),
        effect=EliminateThatPiece(),
    ),
    Response(
        "japan.kwantung_army",
        trigger=AboutToLose(JAPAN, ARMY, "china, szechuan, mongolia, vladivostok", in_supply=True),
        effect=SaveForTheTurn(),
    ),
    Response(
        "japan.mobile_force", trigger=At(START_OF_TURN, JAPAN), effect=Recruit(NAVY, InOrAdjacent("north_pacific"))
    ),
    Response(
        "japan.special_naval_landing_forces", trigger=Builds(JAPAN, NAVY), effect=OneOrTwo(Build(ARMY, Adjacent(HERE)))
    ),
    Response("japan.surprise_attack", trigger=Battles(JAPAN, SEA), effect=(Battle(SEA), Battle(LAND))),
    Response(
        "japan.truk",
        # "At any time" means these moments (Q10.12).
        trigger=(
            At(START_OF_TURN, JAPAN),
            At(START_OF_PLAY, JAPAN),
            At(START_OF_AIR, JAPAN),
            At(START_OF_SUPPLY, JAPAN),
        ),
        effect=SupplyThisTurn(InOrAdjacent("central_pacific")),
    ),
]

DECK: Final[Deck] = Deck(JAPAN, copies={BUILD_ARMY: 4, BUILD_NAVY: 6, LAND_BATTLE: 3, SEA_BATTLE: 4}, cards=_CARDS)
