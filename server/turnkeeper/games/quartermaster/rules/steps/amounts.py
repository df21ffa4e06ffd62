"""How many: the numbers that cards count on the board."""

from typing import Final, final

from turnkeeper.engine.bits import count
from turnkeeper.games.quartermaster.components.countries import Whose, listed
from turnkeeper.games.quartermaster.components.numbers import Country, Space, Spaces
from turnkeeper.games.quartermaster.components.spaces import EVERYWHERE, LAND, SEA
from turnkeeper.games.quartermaster.model.specs import Amount
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.rules.steps.regions import ANYWHERE, Region, region
from turnkeeper.games.quartermaster.rules.supply import supplied


def amount(number: Amount | int) -> Amount:
    return _Constant(number) if isinstance(number, int) else number


@final
class _Constant(Amount):
    def __init__(self, number: int) -> None:
        self.number: Final = number

    def value(self, state: QuartermasterState, owner: Country, here: Space) -> int:
        return self.number


class Pieces(Amount):
    """The Armies and Navies that the countries have in a region, supplied or not unless it says so (Q3.4)."""

    def __init__(self, whose: Whose, where: Region | str = ANYWHERE, in_supply: bool = False) -> None:
        self.countries: Final = listed(whose)
        self.where: Final = region(where)
        self.in_supply: Final = in_supply

    def terrain(self) -> Spaces:
        return EVERYWHERE

    def value(self, state: QuartermasterState, owner: Country, here: Space) -> int:
        spaces = self.terrain() & self.where.spaces(state, owner, here)
        total = 0
        for country in self.countries:
            pieces = spaces & state.board.pieces[country]
            total += count(pieces & supplied(state.board, country) if pieces and self.in_supply else pieces)
        return total


@final
class Armies(Pieces):
    def terrain(self) -> Spaces:
        return LAND


@final
class Navies(Pieces):
    def terrain(self) -> Spaces:
        return SEA


@final
class AirForces(Amount):
    def __init__(self, whose: Country, where: Region | str = ANYWHERE) -> None:
        self.country: Final = whose
        self.where: Final = region(where)

    def value(self, state: QuartermasterState, owner: Country, here: Space) -> int:
        return count(state.board.air[self.country] & self.where.spaces(state, owner, here))


@final
class Sum(Amount):
    def __init__(self, one: Amount, other: Amount) -> None:
        self.one: Final = one
        self.other: Final = other

    def value(self, state: QuartermasterState, owner: Country, here: Space) -> int:
        return self.one.value(state, owner, here) + self.other.value(state, owner, here)


@final
class Twice(Amount):
    def __init__(self, number: Amount) -> None:
        self.number: Final = number

    def value(self, state: QuartermasterState, owner: Country, here: Space) -> int:
        return 2 * self.number.value(state, owner, here)


@final
class If(Amount):
    def __init__(self, test: Amount, then: Amount | int, otherwise: int = 0, at_least: int = 1) -> None:
        self.test: Final = test
        self.then: Final = amount(then)
        self.otherwise: Final = otherwise
        self.at_least: Final = at_least

    def value(self, state: QuartermasterState, owner: Country, here: Space) -> int:
        met = self.test.value(state, owner, here) >= self.at_least
        return self.then.value(state, owner, here) if met else self.otherwise
