"""What each card is good for, read once from its text. Regions are taken roughly, with no regard to straits."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from turnkeeper.games.quartermaster.components.cards import (
    AIR_POWER,
    ANY_KIND,
    BUILD_ARMY,
    BUILD_NAVY,
    LAND_BATTLE,
    SEA_BATTLE,
    card_of,
)
from turnkeeper.games.quartermaster.components.countries import listed
from turnkeeper.games.quartermaster.components.numbers import Country, Spaces
from turnkeeper.games.quartermaster.components.spaces import EVERYWHERE, LAND, SEA
from turnkeeper.games.quartermaster.expansions.variants import CARDS
from turnkeeper.games.quartermaster.model.moves import BATTLE, BUILD, ELIMINATE, RECRUIT
from turnkeeper.games.quartermaster.model.specs import Amount, CardSpec, Step, When
from turnkeeper.games.quartermaster.rules.card_types import ScoringStatus, Warfare
from turnkeeper.games.quartermaster.rules.steps.actions import Action, Battle, Build, Elimination
from turnkeeper.games.quartermaster.rules.steps.amounts import If, Pieces
from turnkeeper.games.quartermaster.rules.steps.answers import Rescue
from turnkeeper.games.quartermaster.rules.steps.choices import Choice, Rebuild
from turnkeeper.games.quartermaster.rules.steps.effects import Score
from turnkeeper.games.quartermaster.rules.steps.plays import PlayBuildArmyFromPile, PlayFromPile
from turnkeeper.games.quartermaster.rules.steps.regions import HERE, Adjacent, Fixed, Region, Within
from turnkeeper.games.quartermaster.rules.steps.triggers import (
    At,
    Battles,
    Builds,
    DeploysOrMarshals,
    GainsAirSuperiority,
    OnBoard,
)
from turnkeeper.games.quartermaster.rules.supply import borders

NO_SPARK: Final = ANY_KIND


@final
class Deed:
    """A placement or a removal of a piece that a card offers."""

    def __init__(self, action: Action, owner: Country, ends_step: bool = True) -> None:
        where = action.where
        self.verb: Final[i64] = action.verb()
        self.actor: Final[i64] = action.actor(owner)
        self.spaces: Final[i64] = action.terrain & _roughly(where)
        self.is_here: Final = where is HERE or (isinstance(where, Within) and where.of is HERE)
        self.is_beside_here: Final = (isinstance(where, Adjacent) and where.to is HERE) or (
            isinstance(where, Within) and where.of is HERE
        )
        self.ends_step: Final = ends_step  # It is the last of some alternatives.
        self.victims: Final = action.victims if isinstance(action, Elimination) else listed(())
        self.is_strike: Final = action.verb() in (BATTLE, ELIMINATE)


@final
class Uses:
    def __init__(self, card: CardSpec) -> None:
        when = card.triggers[0] if card.triggers else None
        steps = [_alternatives(step) for step in card.effect]
        scores = [step.points for step in card.effect if isinstance(step, Score)]
        self.card: Final = card
        self.number: Final[i64] = card.number
        self.kind: Final[i64] = card.kind
        self.deeds: Final = vec[Deed]([Deed(action, card.owner) for actions, _ in steps for action in actions])
        # The deeds in order, each as often as it can be done.
        self.sequence: Final = vec[Deed](
            [
                Deed(action, card.owner, action is actions[-1])
                for actions, times in steps
                for _ in range(times)
                for action in actions
            ]
        )
        # It needs nothing to happen first, but its owner's turn.
        self.is_at_will: Final = when is None or card.replaces_play or isinstance(when, At)
        # The kind of common card with which its owner can set it off, and where its trigger is heard.
        self.spark: Final[i64] = _spark_of(when) if when is not None and card.owner in when.countries else NO_SPARK
        self.heard_in: Final[i64] = when.terrain & _roughly(when.where) if isinstance(when, OnBoard) else 0
        # The countries whose pieces it can save.
        saves = any([isinstance(step, Rescue) for step in card.effect])
        self.guards: Final = when.countries if when is not None and saves else listed(())
        self.points: Final = scores[0] if scores else None
        self.scores_each_round: Final = isinstance(card, ScoringStatus)
        self.scores_in: Final[i64] = _counted_spaces(scores[0], card.owner) if scores else 0
        self.warfare: Final = card if isinstance(card, Warfare) else None


def _alternatives(step: Step) -> tuple[list[Action], int]:
    """The placements and removals among which a step chooses, and how often."""
    if isinstance(step, Choice):
        return [action for action in step.actions if action.verb() in (BUILD, RECRUIT, BATTLE, ELIMINATE)], step.most
    if isinstance(step, Rebuild):
        return [Build(step.terrain)], 2
    if isinstance(step, PlayFromPile):
        return [Build(), Battle()], 1
    return [Build(LAND)] if isinstance(step, PlayBuildArmyFromPile) else [], 1


def _roughly(region: Region) -> Spaces:
    """Everywhere, if the region depends on the position."""
    if isinstance(region, Fixed):
        return region.mask
    if isinstance(region, Adjacent):
        return int(borders(_roughly(region.to)))
    if isinstance(region, Within):
        reached = _roughly(region.of)
        for _ in range(region.distance):
            reached |= int(borders(reached))
        return reached
    return EVERYWHERE


def _spark_of(when: When) -> int:
    if isinstance(when, Builds):
        return BUILD_NAVY if when.terrain == SEA else BUILD_ARMY
    if isinstance(when, Battles):
        return SEA_BATTLE if when.terrain == SEA else LAND_BATTLE
    return AIR_POWER if isinstance(when, (DeploysOrMarshals, GainsAirSuperiority)) else NO_SPARK


def _counted_spaces(points: Amount, owner: Country) -> Spaces:
    """Where a piece of the owner's would count for the points."""
    counted = points.test if isinstance(points, If) else points
    if isinstance(counted, Pieces) and owner in counted.countries:
        return counted.terrain() & _roughly(counted.where)
    return 0


USES: Final = vec[Uses]([Uses(card) for card in CARDS])  # By card.


def uses_of(country: i64, slot: i64) -> Uses:
    return USES[card_of(country, slot)]
