"""The kinds of card (Q8.2), and the form in which each is written down."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, TypeAlias, final

from turnkeeper.games.quartermaster.card_ids import (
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
    SLOT_OF,
    STATUS,
    card_of,
)
from turnkeeper.games.quartermaster.claims import Claim, all_met
from turnkeeper.games.quartermaster.countries import listed
from turnkeeper.games.quartermaster.frame import DURING_VICTORY, Frame
from turnkeeper.games.quartermaster.spaces import LAND, NOWHERE, SEA
from turnkeeper.games.quartermaster.steps.actions import Action, Battle, Build
from turnkeeper.games.quartermaster.steps.amounts import Amount, amount
from turnkeeper.games.quartermaster.steps.choices import BasicAction, OneOf
from turnkeeper.games.quartermaster.steps.effects import Score
from turnkeeper.games.quartermaster.steps.regions import Region, region
from turnkeeper.games.quartermaster.steps.standing_effects import StandingEffect
from turnkeeper.games.quartermaster.steps.step import Step
from turnkeeper.games.quartermaster.steps.triggers import INSTEAD_OF_PLAYING, At, When

if TYPE_CHECKING:
    from turnkeeper.games.quartermaster.state import State

Text: TypeAlias = Step | Action | tuple[Step | Action, ...]


def _steps(text: Text) -> list[Step]:
    parts: tuple[Step | Action, ...] = text if isinstance(text, tuple) else (text,)
    return [OneOf(part) if isinstance(part, Action) else part for part in parts]


class Card:
    """A trigger, a cost and an effect. `requires` is a condition for playing or using the card at all."""

    def __init__(
        self,
        card_id: str,
        kind: int,
        *,
        trigger: When | tuple[When, ...] = (),
        requires: Amount | None = None,
        cost: Text = (),
        effect: Text = (),
        standing: StandingEffect | tuple[StandingEffect, ...] = (),
        once_per_turn: bool = False,
        automatic: bool = False,
        submarine: bool = False,
        replaces: str = "",
    ) -> None:
        self.id: Final = card_id
        self.number: Final = CARD_BY_ID[card_id]
        self.owner: Final = OWNER_OF[self.number]
        self.slot: Final = SLOT_OF[self.number]
        self.kind: Final = kind
        self.triggers: Final[list[When]] = list(trigger) if isinstance(trigger, tuple) else [trigger]
        self.replaces_play: Final = trigger is INSTEAD_OF_PLAYING
        self.requires: Final = requires
        self.cost: Final = _steps(cost)
        self.effect: Final = _steps(effect)
        self.program: Final = self.cost + self.effect
        self.cards_needed: Final = sum([step.cards_needed() for step in self.program])
        self.standing: Final[list[StandingEffect]] = list(standing) if isinstance(standing, tuple) else [standing]
        self.once_per_turn: Final = once_per_turn
        self.automatic: Final = automatic  # Used without asking (Q10.2).
        self.submarine: Final = submarine
        self.replaces: Final = replaces  # The id of the base card that this substitute removes (Q15.1).

    def can_be_played(self, state: State) -> bool:
        """Q8.3."""
        return self.requires is None or self.requires.value(state, self.owner, NOWHERE) > 0

    def fits(self, state: State, trigger: Frame) -> bool:
        """Q10.7, as far as the board shows: the whole cost can be paid, and some part of the effect carried out."""
        if not self.can_be_played(state):
            return False
        for step in self.cost:
            if not step.fits(state, self, trigger):
                return False
        return any(step.fits(state, self, trigger) for step in self.effect)

    def holds(self, state: State) -> bool:
        """Q10.7, as to the owner's hidden cards."""
        return all_met(self.claims(state, 0), state.zones[self.owner])

    def claims(self, state: State, stage: int) -> list[Claim]:
        """The hidden cards that its steps need, from this one on."""
        claims: list[Claim] = []
        for step in self.program[stage:]:
            claim = step.claim(state, self)
            if claim is not None:
                claims.append(claim)
        return claims

    def __repr__(self) -> str:
        return f"<{self.id}>"


@final
class Basic(Card):
    def __init__(self, country: int, kind: int, action: Action) -> None:
        text = BasicAction(action)
        super().__init__(CARD_IDS[card_of(country, kind)], kind, effect=text)
        self.text: Final = text

    def can_be_played(self, state: State) -> bool:
        return self.text.is_possible(state, self.owner, NOWHERE)


def common_cards(country: int) -> list[Card]:
    """The five cards that every deck has copies of."""
    return [
        Basic(country, BUILD_ARMY, Build(LAND)),
        Basic(country, BUILD_NAVY, Build(SEA)),
        Basic(country, LAND_BATTLE, Battle(LAND)),
        Basic(country, SEA_BATTLE, Battle(SEA)),
        Card(CARD_IDS[card_of(country, AIR_POWER)], AIR_POWER),
    ]


@final
class Event(Card):
    def __init__(
        self, card_id: str, *effect: Step | Action, requires: Amount | None = None, cost: Text = (), replaces: str = ""
    ) -> None:
        super().__init__(card_id, EVENT, requires=requires, cost=cost, effect=effect, replaces=replaces)


@final
class Warfare(Card):
    """Economic Warfare (Q8.8) against each `target`, or against one named from `one_of`.

    A country is a target only if the `condition` holds, with HERE for its Home space. It may give up a piece in
    `or_give_up` in place of its discards.
    """

    def __init__(
        self,
        card_id: str,
        *,
        requires: Amount | None = None,
        target: int | tuple[int, ...] = (),
        one_of: tuple[int, ...] = (),
        condition: Amount | int = 1,
        discards: Amount | int = 0,
        or_give_up: Region | str = "",
        points: Amount | int = 0,
        then: Text = (),
        submarine: bool = False,
    ) -> None:
        super().__init__(card_id, ECONOMIC_WARFARE, requires=requires, effect=then, submarine=submarine)
        self.targets: Final = listed(target) + listed(one_of)
        self.names_one: Final = len(one_of) > 0
        self.condition: Final = amount(condition)
        self.discards: Final = amount(discards)
        self.or_give_up: Final = region(or_give_up)
        self.points: Final = amount(points)


class Status(Card):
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
            cost=cost,
            effect=effect,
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
class Response(Card):
    def __init__(self, card_id: str, *, trigger: When | tuple[When, ...], effect: Text) -> None:
        super().__init__(card_id, RESPONSE, trigger=trigger, effect=effect)


@final
class Bolster(Card):
    def __init__(
        self,
        card_id: str,
        *,
        trigger: When | tuple[When, ...],
        requires: Amount | None = None,
        cost: Text = (),
        effect: Text,
    ) -> None:
        super().__init__(card_id, BOLSTER, trigger=trigger, requires=requires, cost=cost, effect=effect)


@final
class Deck:
    """A country's cards. The copies are those of the five common cards, in the order of their kinds."""

    def __init__(
        self, *, base_copies: list[int], total_war_copies: list[int], base: list[Card], total_war: list[Card]
    ) -> None:
        self.base_copies: Final = base_copies
        self.total_war_copies: Final = total_war_copies
        self.base: Final = base
        self.total_war: Final = total_war
