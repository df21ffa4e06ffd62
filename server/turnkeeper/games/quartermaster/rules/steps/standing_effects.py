"""Standing effects: what a Status card changes for as long as it is on the table (Q10.2)."""

from typing import Final, final

from turnkeeper.engine.bits import members
from turnkeeper.games.quartermaster.components.countries import Whose
from turnkeeper.games.quartermaster.components.numbers import Country, Spaces
from turnkeeper.games.quartermaster.components.spaces import EVERYWHERE
from turnkeeper.games.quartermaster.model.specs import CardSpec, StandingEffect
from turnkeeper.games.quartermaster.model.standing import Standing


@final
class AlwaysSupplied(StandingEffect):
    """Pieces of a kind count as supplied, anywhere unless a space is named (Q6.7a)."""

    def __init__(self, whose: Whose, terrain: Spaces, where: str = "") -> None:
        super().__init__(whose, where)
        self.covered: Final = terrain & (self.spaces or EVERYWHERE)

    def amend(self, standing: Standing, card: CardSpec, active: Country) -> None:
        for country in self.countries:
            standing.supplied[country] |= self.covered


@final
class NoSupplySpaceFor(StandingEffect):
    def amend(self, standing: Standing, card: CardSpec, active: Country) -> None:
        for country in self.countries:
            standing.supply_spaces[country] &= ~self.spaces


@final
class HomeMoves(StandingEffect):
    """The new Home space is a Supply space for that country alone."""

    def amend(self, standing: Standing, card: CardSpec, active: Country) -> None:
        standing.unshared |= self.spaces
        for country in self.countries:
            standing.home[country] = self.spaces
            standing.supply_spaces[country] |= self.spaces


@final
class HomeInExile(StandingEffect):
    """While an enemy Army is in the usual Home space."""

    def amend(self, standing: Standing, card: CardSpec, active: Country) -> None:
        for country in self.countries:
            standing.refuge[country] = self.spaces


@final
class MayRecruitInsteadOfBuilding(StandingEffect):
    def amend(self, standing: Standing, card: CardSpec, active: Country) -> None:
        for country in self.countries:
            standing.recruits_instead[country] |= self.spaces
            for space in members(self.spaces):
                standing.recruits_through[country, space] = card.number


@final
class ShareSupplyLines(StandingEffect):
    def amend(self, standing: Standing, card: CardSpec, active: Country) -> None:
        standing.partners |= self.country_set


@final
class AxisHoldsStraitAt(StandingEffect):
    def amend(self, standing: Standing, card: CardSpec, active: Country) -> None:
        standing.seized_straits |= self.spaces


@final
class AdjacentForAxis(StandingEffect):
    def amend(self, standing: Standing, card: CardSpec, active: Country) -> None:
        standing.axis_links.append(self.spaces)


@final
class SilenceStatusesInOwnTurn(StandingEffect):
    def amend(self, standing: Standing, card: CardSpec, active: Country) -> None:
        if active == card.owner:
            standing.silenced |= self.country_set


@final
class ReallocateForOneCard(StandingEffect):
    def amend(self, standing: Standing, card: CardSpec, active: Country) -> None:
        standing.reallocates_for_one[card.owner] = card.number


@final
class MayReallocateFromPile(StandingEffect):
    def amend(self, standing: Standing, card: CardSpec, active: Country) -> None:
        standing.reallocates_from_pile[card.owner] = card.number


@final
class ScoreDiscardedBuildArmies(StandingEffect):
    def amend(self, standing: Standing, card: CardSpec, active: Country) -> None:
        standing.scores_discards[card.owner] = card.number
