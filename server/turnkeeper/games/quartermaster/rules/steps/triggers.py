"""When: the moments that cards answer (Q10.13). All of them are judged on public facts, as the window opens."""

from typing import Final, final

from turnkeeper.engine.bits import has
from turnkeeper.games.quartermaster.components.cards import ANY_KIND, ECONOMIC_WARFARE
from turnkeeper.games.quartermaster.components.countries import MAJORS, Whose
from turnkeeper.games.quartermaster.components.numbers import CardKind, Country, Spaces
from turnkeeper.games.quartermaster.components.spaces import EVERYWHERE, LAND, SEA
from turnkeeper.games.quartermaster.model.frames import Trigger
from turnkeeper.games.quartermaster.model.moments import (
    AFTER_AIR_SUPERIORITY,
    AFTER_BATTLE,
    AFTER_BUILD,
    AFTER_FLIGHT,
    AFTER_RECRUIT,
    AFTER_REMOVAL,
    AFTER_USE,
    AFTER_WARFARE,
    BEFORE_REMOVAL,
    ON_ANNOUNCEMENT,
    ON_DEFENCE,
    ON_PLAY,
    Moment,
)
from turnkeeper.games.quartermaster.model.specs import Amount, When
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.rules.steps.amounts import amount
from turnkeeper.games.quartermaster.rules.steps.regions import ANYWHERE, Region, region

# The kinds of piece, as the spaces that they can stand in.
ARMY: Final = LAND
NAVY: Final = SEA
PIECE: Final = EVERYWHERE


@final
class At(When):
    """A point in a country's turn."""

    def __init__(self, moment: Moment, of: Country) -> None:
        super().__init__((moment,), of)


class OnBoard(When):
    """Something in a space. `provided` is a further condition, with HERE for that space."""

    def __init__(
        self,
        whose: Whose,
        terrain: Spaces = EVERYWHERE,
        where: Region | str = ANYWHERE,
        in_supply: bool = False,
        provided: Amount | int = 1,
    ) -> None:
        super().__init__(self.moments_heard(), whose)
        self.terrain: Final = terrain
        self.where: Final = region(where)
        self.in_supply: Final = in_supply
        self.provided: Final = amount(provided)

    def moments_heard(self) -> tuple[Moment, ...]:
        raise NotImplementedError

    def matches(self, state: QuartermasterState, owner: Country, trigger: Trigger) -> bool:
        return (
            has(self.terrain, trigger.space)
            and (trigger.was_supplied or not self.in_supply)
            and has(self.where.spaces(state, owner, trigger.space), trigger.space)
            and self.provided.value(state, owner, trigger.space) > 0
        )


@final
class Builds(OnBoard):
    def moments_heard(self) -> tuple[Moment, ...]:
        return (AFTER_BUILD,)


@final
class BuildsOrRecruits(OnBoard):
    def moments_heard(self) -> tuple[Moment, ...]:
        return (AFTER_BUILD, AFTER_RECRUIT)


@final
class Battles(OnBoard):
    def moments_heard(self) -> tuple[Moment, ...]:
        return (AFTER_BATTLE,)


@final
class IsBattled(OnBoard):
    def moments_heard(self) -> tuple[Moment, ...]:
        return (ON_DEFENCE,)


@final
class AboutToLose(OnBoard):
    def moments_heard(self) -> tuple[Moment, ...]:
        return (ON_DEFENCE, BEFORE_REMOVAL)


@final
class HasLost(OnBoard):
    def moments_heard(self) -> tuple[Moment, ...]:
        return (AFTER_REMOVAL,)


@final
class DeploysOrMarshals(OnBoard):
    def moments_heard(self) -> tuple[Moment, ...]:
        return (AFTER_FLIGHT,)


@final
class GainsAirSuperiority(OnBoard):
    def moments_heard(self) -> tuple[Moment, ...]:
        return (AFTER_AIR_SUPERIORITY,)


@final
class ShootsDown(When):
    """Gains air superiority over an Air Force of the victim's."""

    def __init__(self, who: tuple[Country, ...], victim: Country) -> None:
        super().__init__((AFTER_AIR_SUPERIORITY,), who)
        self.victim: Final = victim

    def matches(self, state: QuartermasterState, owner: Country, trigger: Trigger) -> bool:
        return trigger.opponent == self.victim


class OnCard(When):
    """Something done with a card, which may have to be of one kind, or a submarine card."""

    def __init__(self, moment: Moment, who: Whose, kind: CardKind, submarine: bool = False) -> None:
        super().__init__((moment,), who)
        self.kind: Final = kind
        self.submarine: Final = submarine

    def matches(self, state: QuartermasterState, owner: Country, trigger: Trigger) -> bool:
        card = state.variant.cards[trigger.card]
        return self.kind in (ANY_KIND, card.kind) and (card.submarine or not self.submarine)


@final
class Announces(OnCard):
    def __init__(self, who: tuple[Country, ...], kind: CardKind) -> None:
        super().__init__(ON_ANNOUNCEMENT, who, kind)


@final
class HasUsedStatus(When):
    def __init__(self, who: Country) -> None:
        super().__init__((AFTER_USE,), who)


@final
class PlaysInOwnTurn(OnCard):
    """Plays a basic, Event or Economic Warfare card, and not through Lend Lease."""

    def __init__(self, who: Country, kind: CardKind = ANY_KIND) -> None:
        super().__init__(ON_PLAY, who, kind)

    def matches(self, state: QuartermasterState, owner: Country, trigger: Trigger) -> bool:
        return trigger.country == state.active and super().matches(state, owner, trigger)


@final
class PlaysWarfare(OnCard):
    """Before the card resolves."""

    def __init__(self, who: Whose, submarine: bool = False) -> None:
        super().__init__(ON_PLAY, who, ECONOMIC_WARFARE, submarine)


@final
class HasPlayedWarfare(OnCard):
    """After the card has resolved or been cancelled."""

    def __init__(self, who: Country, submarine: bool = False) -> None:
        super().__init__(AFTER_WARFARE, who, ECONOMIC_WARFARE, submarine)


@final
class WarfareTargets(OnCard):
    def __init__(self, target: Country) -> None:
        super().__init__(ON_PLAY, tuple(range(MAJORS)), ECONOMIC_WARFARE)
        self.target: Final = target

    def matches(self, state: QuartermasterState, owner: Country, trigger: Trigger) -> bool:
        return super().matches(state, owner, trigger) and self.target in state.warfare().targets()
