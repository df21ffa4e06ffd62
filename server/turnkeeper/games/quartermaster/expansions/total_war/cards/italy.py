"""Italy's cards in Total War."""

from typing import Final

from turnkeeper.games.quartermaster.components.cards import AIR_POWER, BUILD_NAVY, LAND_BATTLE
from turnkeeper.games.quartermaster.components.countries import (
    ALLIED_COUNTRIES,
    GERMANY,
    ITALY,
    JAPAN,
    SOVIET_UNION,
    UNITED_KINGDOM,
    UNITED_STATES,
)
from turnkeeper.games.quartermaster.components.spaces import SEA
from turnkeeper.games.quartermaster.model.moments import (
    DURING_VICTORY,
    START_OF_DRAW,
    START_OF_PLAY,
    START_OF_TURN,
    START_OF_VICTORY,
)
from turnkeeper.games.quartermaster.model.specs import CardSpec, Deck
from turnkeeper.games.quartermaster.rules.card_types import Bolster, Event, Response, ScoringStatus, Status, Warfare
from turnkeeper.games.quartermaster.rules.steps.actions import Build, Deploy, EliminateArmy, Marshal, Recruit
from turnkeeper.games.quartermaster.rules.steps.amounts import Armies, Navies
from turnkeeper.games.quartermaster.rules.steps.answers import (
    EliminateThatPiece,
    MoreDiscards,
    NoDiscards,
    SaveFromThisBattle,
)
from turnkeeper.games.quartermaster.rules.steps.choices import OneOf
from turnkeeper.games.quartermaster.rules.steps.costs import DiscardFromHand, GiveUpAirForce
from turnkeeper.games.quartermaster.rules.steps.effects import RecoversRandomCard, Score
from turnkeeper.games.quartermaster.rules.steps.handling import DiscardsUpTo, MayRecoverAsMany
from turnkeeper.games.quartermaster.rules.steps.regions import HERE, Adjacent, InOrAdjacent, Within
from turnkeeper.games.quartermaster.rules.steps.standing_effects import AdjacentForAxis, AxisHoldsStraitAt
from turnkeeper.games.quartermaster.rules.steps.triggers import (
    ARMY,
    NAVY,
    At,
    Builds,
    IsBattled,
    PlaysWarfare,
    WarfareTargets,
)

_CARDS: Final[list[CardSpec]] = [
    ScoringStatus("italy.irredentismo_italiano", Armies(ITALY, "western_europe")),
    Status("italy.spanish_troops_seize_gibraltar", standing=AxisHoldsStraitAt(where="north_africa")),
    Status(
        "italy.turkey_opens_the_straits",
        standing=(AdjacentForAxis(where="middle_east, balkans"), AdjacentForAxis(where="black_sea, mediterranean_sea")),
    ),
    Event(
        "italy.giuliani_cappellini_and_torelli",
        RecoversRandomCard(GERMANY),
        RecoversRandomCard(ITALY),
        RecoversRandomCard(JAPAN),
        Score(1),
    ),
    Event(
        "italy.operation_herkules", Recruit(NAVY, "mediterranean_sea"), Recruit(NAVY, "mediterranean_sea", by=GERMANY)
    ),
    Event("italy.reza_shah_supports_axis", EliminateArmy(ALLIED_COUNTRIES, "middle_east")),
    Event("italy.spain", Build(ARMY, "western_europe, north_africa"), Build(NAVY, "mediterranean_sea, north_sea")),
    Event("italy.wafdist_uprising", EliminateArmy(ALLIED_COUNTRIES, "north_africa")),
    Warfare("italy.operation_lobster", target=UNITED_KINGDOM, discards=2),
    Warfare(
        "italy.operation_pike",
        target=SOVIET_UNION,
        condition=Armies(UNITED_KINGDOM, Within(2, "ukraine")),
        discards=2,
        points=1,
    ),
    Response("italy.alpini", trigger=IsBattled(ITALY, ARMY, InOrAdjacent("italy")), effect=SaveFromThisBattle()),
    Response(
        "italy.operation_unthinkable",
        trigger=Builds(SOVIET_UNION, ARMY, provided=Armies((UNITED_KINGDOM, UNITED_STATES), Adjacent(HERE))),
        effect=EliminateThatPiece(),
    ),
    Bolster("italy.betasom", trigger=PlaysWarfare(GERMANY, submarine=True), effect=MoreDiscards(3)),
    Bolster("italy.golden_square_coup", trigger=At(START_OF_VICTORY, ITALY), effect=Recruit(ARMY, "middle_east")),
    Bolster(
        "italy.italy_completes_carriers",
        trigger=At(START_OF_PLAY, ITALY),
        cost=DiscardFromHand(1),
        effect=OneOf(Deploy(SEA), Marshal(SEA)),
    ),
    Bolster(
        "italy.pact_of_steel",
        # "At any time" means these moments (Q10.12).
        trigger=(At(START_OF_DRAW, GERMANY), At(START_OF_TURN, ITALY), At(START_OF_DRAW, ITALY), WarfareTargets(ITALY)),
        effect=(DiscardsUpTo(GERMANY, 5), MayRecoverAsMany()),
    ),
    Bolster("italy.regia_aeronautica", trigger=WarfareTargets(ITALY), cost=GiveUpAirForce(), effect=NoDiscards()),
    Bolster("italy.somaliland", trigger=At(START_OF_VICTORY, ITALY), effect=Recruit(ARMY, "africa")),
    Bolster("italy.supermarina", trigger=At(DURING_VICTORY, ITALY), effect=Score(Navies(ITALY))),
]

DECK: Final[Deck] = Deck(ITALY, copies={BUILD_NAVY: 1, LAND_BATTLE: 1, AIR_POWER: 3}, cards=_CARDS)
