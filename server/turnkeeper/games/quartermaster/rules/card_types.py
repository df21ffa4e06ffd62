"""The types of card (Q8.2), each with what its cards can say."""

from typing import Final, TypeAlias, final

from turnkeeper.games.quartermaster.components.cards import (
    AIR_POWER,
    BOLSTER,
    BUILD_ARMY,
    BUILD_NAVY,
    CARD_BY_ID,
    CARD_IDS,
    ECONOMIC_WARFARE,
    EVENT,
    LAND_BATTLE,
    OWNER_OF,
    RESPONSE,
    SEA_BATTLE,
    STATUS,
    card_of,
)
from turnkeeper.games.quartermaster.components.countries import Whose, listed
from turnkeeper.games.quartermaster.components.numbers import CardKind, Country
from turnkeeper.games.quartermaster.components.spaces import LAND, NOWHERE, SEA
from turnkeeper.games.quartermaster.model.moments import DURING_VICTORY
from turnkeeper.games.quartermaster.model.specs import Amount, CardSpec, StandingEffect, Step, When
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.rules.steps.actions import Action, Battle, Build
from turnkeeper.games.quartermaster.rules.steps.amounts import amount
from turnkeeper.games.quartermaster.rules.steps.choices import BasicAction, OneOf
from turnkeeper.games.quartermaster.rules.steps.effects import Score
from turnkeeper.games.quartermaster.rules.steps.regions import Region, region
from turnkeeper.games.quartermaster.rules.steps.triggers import At

Text: TypeAlias = Step | Action | tuple[Step | Action, ...]


def _steps(text: Text) -> list[Step]:
    parts: tuple[Step | Action, ...] = text if isinstance(text, tuple) else (text,)
    return [OneOf(part) if isinstance(part, Action) else part for part in parts]


@final
class Basic(CardSpec):
    def __init__(self, country: Country, kind: CardKind, action: Action) -> None:
        text = BasicAction(action)
        super().__init__(CARD_IDS[card_of(country, kind)], kind, effect=[text])
        self.text: Final = text

    def can_be_played(self, state: QuartermasterState) -> bool:
        return self.text.is_possible(state, self.owner, NOWHERE)


def common_cards(country: Country) -> list[CardSpec]:
    """The five cards that every deck has copies of."""
    return [
        Basic(country, BUILD_ARMY, Build(LAND)),
        Basic(country, BUILD_NAVY, Build(SEA)),
        Basic(country, LAND_BATTLE, Battle(LAND)),
        Basic(country, SEA_BATTLE, Battle(SEA)),
        CardSpec(CARD_IDS[card_of(country, AIR_POWER)], AIR_POWER),
    ]


@final
class Event(CardSpec):
    def __init__(
        self, card_id: str, *effect: Step | Action, requires: Amount | None = None, cost: Text = (), replaces: str = ""
    ) -> None:
        super().__init__(card_id, EVENT, requires=requires, cost=_steps(cost), effect=_steps(effect), replaces=replaces)


@final
class Warfare(CardSpec):
    """Economic Warfare (Q8.8) against each `target`, or against one named from `one_of`.

    A country is a target only if the `condition` holds, with HERE for its Home space. It may give up a piece in
    `or_give_up` in place of its discards.
    """

    def __init__(
        self,
        card_id: str,
        *,
        requires: Amount | None = None,
        target: Whose = (),
        one_of: tuple[Country, ...] = (),
        condition: Amount | int = 1,
        discards: Amount | int = 0,
        or_give_up: Region | str = "",
        points: Amount | int = 0,
        then: Text = (),
        submarine: bool = False,
    ) -> None:
        super().__init__(card_id, ECONOMIC_WARFARE, requires=requires, effect=_steps(then), submarine=submarine)
        self.targets: Final = listed(target) + listed(one_of)
        self.names_one: Final = len(one_of) > 0
        self.condition: Final = amount(condition)
        self.discards: Final = amount(discards)
        self.or_give_up: Final = region(or_give_up)
        self.points: Final = amount(points)


class Status(CardSpec):
    """It works once per turn unless it says otherwise."""

    def __init__(
        self,
        card_id: str,
        *,
        standing: StandingEffect | tuple[StandingEffect, ...] = (),
        trigger: When | tuple[When, ...] = (),
        once_per_turn: bool = True,
        automatic: bool = False,
        cost: Text = (),
        effect: Text = (),
        replaces: str = "",
    ) -> None:
        super().__init__(
            card_id,
            STATUS,
            trigger=trigger,
            cost=_steps(cost),
            effect=_steps(effect),
            standing=standing,
            once_per_turn=once_per_turn,
            automatic=automatic,
            replaces=replaces,
        )


@final
class ScoringStatus(Status):
    """It scores during its owner's Victory step."""

    def __init__(self, card_id: str, points: Amount, automatic: bool = True) -> None:
        trigger = At(DURING_VICTORY, OWNER_OF[CARD_BY_ID[card_id]])
        super().__init__(card_id, trigger=trigger, automatic=automatic, effect=Score(points))


@final
class Response(CardSpec):
    def __init__(self, card_id: str, *, trigger: When | tuple[When, ...], effect: Text) -> None:
        super().__init__(card_id, RESPONSE, trigger=trigger, effect=_steps(effect))


@final
class Bolster(CardSpec):
    def __init__(
        self,
        card_id: str,
        *,
        trigger: When | tuple[When, ...],
        requires: Amount | None = None,
        cost: Text = (),
        effect: Text,
    ) -> None:
        super().__init__(card_id, BOLSTER, trigger=trigger, requires=requires, cost=_steps(cost), effect=_steps(effect))
