"""Germany's cards in the base game."""

from typing import Final

from turnkeeper.games.quartermaster.components.cards import BUILD_ARMY, BUILD_NAVY, LAND_BATTLE, SEA_BATTLE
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
from turnkeeper.games.quartermaster.model.moments import START_OF_TURN
from turnkeeper.games.quartermaster.model.specs import INSTEAD_OF_PLAYING, CardSpec, Deck
from turnkeeper.games.quartermaster.rules.card_types import Event, ScoringStatus, Status, Warfare
from turnkeeper.games.quartermaster.rules.steps.actions import Battle, Build, EliminateArmy, Recruit
from turnkeeper.games.quartermaster.rules.steps.amounts import Armies, If, Navies, Pieces, Twice
from turnkeeper.games.quartermaster.rules.steps.answers import AttackerDiscards, FewerDiscards, MoreDiscards
from turnkeeper.games.quartermaster.rules.steps.choices import OneOf, OneOrTwo, Rebuild, UpTo
from turnkeeper.games.quartermaster.rules.steps.costs import DiscardFromDeck
from turnkeeper.games.quartermaster.rules.steps.effects import Score
from turnkeeper.games.quartermaster.rules.steps.handling import LookAtTop, ReorderTop
from turnkeeper.games.quartermaster.rules.steps.regions import EASTERN_FRONT, HERE, Adjacent, InOrAdjacent, Outside
from turnkeeper.games.quartermaster.rules.steps.triggers import (
    ARMY,
    NAVY,
    At,
    Battles,
    Builds,
    IsBattled,
    PlaysWarfare,
    WarfareTargets,
)

_MAJOR_ALLIES: Final = (UNITED_KINGDOM, SOVIET_UNION, UNITED_STATES)
_NORTH_SEA_ARMIES: Final = Armies(GERMANY, Adjacent("north_sea"))
_ARCTIC_PIECES: Final = Pieces(GERMANY, InOrAdjacent("scandinavia"))

_CARDS: Final[list[CardSpec]] = [
    # Germany may decline to score, since a use exposes the card to Enigma Code Cracked.
    ScoringStatus("germany.abundant_resources", Armies(GERMANY, "ukraine, russia, kazakhstan"), automatic=False),
    ScoringStatus("germany.swedish_iron_ore", Pieces(GERMANY, "baltic_sea, scandinavia"), automatic=False),
    Status(
        "germany.atlantic_wall", trigger=IsBattled(AXIS_COUNTRIES, ARMY, "western_europe"), effect=AttackerDiscards(3)
    ),
    Status(
        "germany.bias_for_action",
        trigger=Builds(GERMANY, ARMY),
        cost=DiscardFromDeck(1),
        effect=Battle(LAND, Adjacent(HERE)),
    ),
    Status("germany.blitzkrieg", trigger=Battles(GERMANY, LAND), cost=DiscardFromDeck(1), effect=Build(ARMY, HERE)),
    Status("germany.conscription", trigger=INSTEAD_OF_PLAYING, cost=DiscardFromDeck(2), effect=Build(ARMY)),
    Status(
        "germany.dive_bombers",
        trigger=Battles(GERMANY, LAND),
        cost=DiscardFromDeck(1),
        effect=Battle(LAND, InOrAdjacent(HERE)),
    ),
    Status("germany.jet_fighters", trigger=WarfareTargets(GERMANY), once_per_turn=False, effect=FewerDiscards(3)),
    Status("germany.superior_planning", trigger=At(START_OF_TURN, GERMANY), effect=(LookAtTop(4), ReorderTop(4))),
    Status(
        "germany.synthetic_fuel",
        trigger=Builds(GERMANY, ARMY),
        cost=DiscardFromDeck(2),
        effect=Build(ARMY, Adjacent(HERE)),
    ),
    Status(
        "germany.volkssturm",
        trigger=At(START_OF_TURN, GERMANY),
        cost=DiscardFromDeck(1),
        effect=Recruit(ARMY, "germany"),
    ),
    Status(
        "germany.wolf_packs",
        trigger=PlaysWarfare(GERMANY, submarine=True),
        once_per_turn=False,
        effect=MoreDiscards(If(Armies(GERMANY, "scandinavia"), 3, otherwise=2)),
    ),
    Event("germany.broad_front", UpTo(3, Battle(LAND, EASTERN_FRONT))),
    Event("germany.forced_conscription", OneOrTwo(Recruit(ARMY, InOrAdjacent("germany")))),
    Event("germany.guns_and_butter", OneOf(Build(ARMY), Build(NAVY), Battle(LAND), Battle(SEA))),
    Event(
        "germany.military_dictatorships_in_the_balkans",
        Recruit(ARMY, "balkans", by=ITALY),
        EliminateArmy(ALLIED_COUNTRIES, "ukraine"),
    ),
    Event("germany.plunder", Score(Pieces(GERMANY, Outside("germany")))),
    Event("germany.the_autobahn", Rebuild(ARMY)),
    Warfare(
        "germany.submarines_enforce_blockade",
        target=UNITED_KINGDOM,
        discards=Twice(_NORTH_SEA_ARMIES),
        points=_NORTH_SEA_ARMIES,
        submarine=True,
    ),
    Warfare(
        "germany.submarines_lead_the_battle_of_the_atlantic",
        target=UNITED_KINGDOM,
        discards=Twice(Navies(GERMANY)),
        points=Navies(GERMANY),
        submarine=True,
    ),
    Warfare("germany.submarines_of_the_monsoon_group", one_of=_MAJOR_ALLIES, discards=2, points=2, submarine=True),
    Warfare(
        "germany.submarines_prey_on_unprotected_shipping",
        target=UNITED_KINGDOM,
        discards=If(Navies(ALLIED_COUNTRIES, "north_sea"), 2, otherwise=5),
        points=1,
        submarine=True,
    ),
    Warfare(
        "germany.submarines_raid_murmansk_convoy",
        target=SOVIET_UNION,
        discards=Twice(_ARCTIC_PIECES),
        points=_ARCTIC_PIECES,
        submarine=True,
    ),
    Warfare(
        "germany.v_weapons",
        target=UNITED_KINGDOM,
        condition=Armies(GERMANY, "western_europe"),
        discards=1,
        points=If(Armies(GERMANY, "western_europe"), 3),
    ),
]

DECK: Final[Deck] = Deck(GERMANY, copies={BUILD_ARMY: 6, BUILD_NAVY: 2, LAND_BATTLE: 7, SEA_BATTLE: 2}, cards=_CARDS)
