"""Where: the sets of spaces that cards speak of. A string lists spaces by id, as in "china, szechuan"."""

from typing import Final, final

from turnkeeper.engine.bits import only
from turnkeeper.games.quartermaster.components.countries import TEAM_OF
from turnkeeper.games.quartermaster.components.numbers import Country, Space, Spaces
from turnkeeper.games.quartermaster.components.spaces import EVERYWHERE, spaces_named
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.rules.supply import neighbours


class Region:
    def spaces(self, state: QuartermasterState, owner: Country, here: Space) -> Spaces:
        """The spaces now, with adjacency as the card's owner has it (Q2.4). `here` is what HERE stands for."""
        raise NotImplementedError


def region(where: Region | str) -> Region:
    return Fixed(spaces_named(where)) if isinstance(where, str) else where


@final
class Fixed(Region):
    def __init__(self, mask: Spaces) -> None:
        self.mask: Final = mask

    def spaces(self, state: QuartermasterState, owner: Country, here: Space) -> Spaces:
        return self.mask


@final
class _Here(Region):
    def spaces(self, state: QuartermasterState, owner: Country, here: Space) -> Spaces:
        return only(here) & EVERYWHERE


@final
class _EasternFront(Region):
    def spaces(self, state: QuartermasterState, owner: Country, here: Space) -> Spaces:
        return state.eastern_front


ANYWHERE: Final = Fixed(EVERYWHERE)
PACIFIC: Final = "north_pacific, east_pacific, central_pacific, south_pacific, southeast_pacific"
# The trigger's space, or else the first space that the card acted on. In Economic Warfare, the target's Home space.
HERE: Final = _Here()
EASTERN_FRONT: Final = _EasternFront()  # As Germany's turn began.


@final
class Adjacent(Region):
    def __init__(self, to: Region | str) -> None:
        self.to: Final = region(to)

    def spaces(self, state: QuartermasterState, owner: Country, here: Space) -> Spaces:
        return neighbours(state.board, TEAM_OF[owner], self.to.spaces(state, owner, here))


class Within(Region):
    """At most so many steps away, over land and sea, whoever stands there (Q2.5)."""

    def __init__(self, distance: int, of: Region | str) -> None:
        self.distance: Final = distance
        self.of: Final = region(of)

    def spaces(self, state: QuartermasterState, owner: Country, here: Space) -> Spaces:
        reached = self.of.spaces(state, owner, here)
        for _ in range(self.distance):
            reached |= neighbours(state.board, TEAM_OF[owner], reached)
        return reached


@final
class InOrAdjacent(Within):
    def __init__(self, to: Region | str) -> None:
        super().__init__(1, to)


@final
class Outside(Region):
    def __init__(self, of: Region | str) -> None:
        self.of: Final = region(of)

    def spaces(self, state: QuartermasterState, owner: Country, here: Space) -> Spaces:
        return EVERYWHERE & ~self.of.spaces(state, owner, here)


@final
class HomeOf(Region):
    def __init__(self, country: Country) -> None:
        self.country: Final = country

    def spaces(self, state: QuartermasterState, owner: Country, here: Space) -> Spaces:
        return state.board.home(self.country)


@final
class AirForcesOf(Region):
    def __init__(self, country: Country) -> None:
        self.country: Final = country

    def spaces(self, state: QuartermasterState, owner: Country, here: Space) -> Spaces:
        return state.board.air[self.country]
