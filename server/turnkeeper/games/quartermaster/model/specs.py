"""The form in which a card is written down. `rules.steps` has the vocabulary that fills it in.

Lists that play reads all the time are vecs, from which compiled code takes an item with no call and no type check.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, final

from librt.vecs import vec

from turnkeeper.engine.bits import mask_of
from turnkeeper.games.quartermaster.components.cards import CARD_BY_ID, OWNER_OF, SLOT_OF
from turnkeeper.games.quartermaster.components.countries import Whose, listed
from turnkeeper.games.quartermaster.components.numbers import CardKind, Country, Slots, Space
from turnkeeper.games.quartermaster.components.spaces import NOWHERE, spaces_named
from turnkeeper.games.quartermaster.model.events import Zone
from turnkeeper.games.quartermaster.model.frames import Effect, Trigger, Window
from turnkeeper.games.quartermaster.model.moments import Moment
from turnkeeper.games.quartermaster.model.standing import Standing
from turnkeeper.games.quartermaster.model.state import Handler, QuartermasterState
from turnkeeper.games.quartermaster.model.zones import Zones, slots_in


@final
class Claim:
    """That a country has one of some hidden cards in one of some zones, as it must to use a card."""

    def __init__(self, slots: Slots, zones: list[Zone]) -> None:
        self.slots: Final = slots
        self.zones: Final = zones

    def is_met(self, zones: Zones) -> bool:
        found = 0
        for zone in self.zones:
            found |= slots_in(zones.at(zone))
        return found & self.slots != 0


def all_met(claims: list[Claim], zones: Zones) -> bool:
    return all(claim.is_met(zones) for claim in claims)


class Amount:
    """A number that a card counts on the board. A condition is an amount, and holds unless it is 0."""

    def value(self, state: QuartermasterState, owner: Country, here: Space) -> int:
        raise NotImplementedError


class When:
    """Any trigger of these `moments` whose country is one of `countries`. Subclasses narrow that in `matches`."""

    def __init__(self, moments: tuple[Moment, ...], countries: Whose) -> None:
        self.moments: Final = moments
        self.countries: Final = listed(countries)

    def matches(self, state: QuartermasterState, owner: Country, trigger: Trigger) -> bool:
        return True


INSTEAD_OF_PLAYING: Final = When((), ())


class StandingEffect:
    """What a Status card changes, for some countries and spaces, for as long as it is on the table (Q10.2)."""

    def __init__(self, whose: Whose = (), where: str = "") -> None:
        self.countries: Final = listed(whose)
        self.country_set: Final = mask_of(self.countries)
        self.spaces: Final = spaces_named(where)

    def amend(self, standing: Standing, card: CardSpec, active: Country) -> None:
        raise NotImplementedError


class Step(Handler[Effect]):
    """One part of a card's cost or text. It handles the card's Effect, and needs only `do` if it asks nothing."""

    def lays_bolster(self) -> bool:
        """Whether it can put a Bolster face down on the table."""
        return False

    def cards_needed(self) -> int:
        """How many cards it needs in its owner's hand."""
        return 0

    def fits(self, state: QuartermasterState, card: CardSpec, window: Window) -> bool:
        """Whether it could be paid or carried out now in the window, by public facts (Q10.7, Q10.14)."""
        return True

    def claim(self, state: QuartermasterState, card: CardSpec) -> Claim | None:
        """The owner's hidden card that `fits` took for granted, if any."""
        return None

    def run(self, state: QuartermasterState, frame: Effect) -> None:
        state.push(frame.advanced())
        self.do(state, frame)

    def do(self, state: QuartermasterState, frame: Effect) -> None:
        raise NotImplementedError


class CardSpec:
    """A trigger, a cost and an effect. `requires` is a condition for playing or using the card at all."""

    def __init__(
        self,
        card_id: str,
        kind: CardKind,
        *,
        trigger: When | tuple[When, ...] = (),
        requires: Amount | None = None,
        cost: Sequence[Step] = (),
        effect: Sequence[Step] = (),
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
        self.cost: Final = vec[Step](cost)
        self.effect: Final = vec[Step](effect)
        self.program: Final = vec[Step](list(cost) + list(effect))
        self.cards_needed: Final = sum([step.cards_needed() for step in self.program])
        self.standing: Final = vec[StandingEffect](list(standing) if isinstance(standing, tuple) else [standing])
        self.once_per_turn: Final = once_per_turn
        self.automatic: Final = automatic  # Used without asking (Q10.2).
        self.submarine: Final = submarine
        self.replaces: Final = replaces  # The id of the base card that this substitute removes (Q15.1).

    def can_be_played(self, state: QuartermasterState) -> bool:
        """Whether what the card requires is so. A card that would do nothing can still be played (Q8.3)."""
        return self.requires is None or self.requires.value(state, self.owner, NOWHERE) > 0

    def fits(self, state: QuartermasterState, window: Window) -> bool:
        """Whether, by public facts, the whole cost can be paid and some part of the effect carried out (Q10.7)."""
        if not self.can_be_played(state):
            return False
        for step in self.cost:
            if not step.fits(state, self, window):
                return False
        return any(step.fits(state, self, window) for step in self.effect)

    def has_hidden_cards(self, state: QuartermasterState) -> bool:
        """Whether the owner really has the hidden cards that `fits` took for granted."""
        return all_met(self.claims(state, 0), state.zones[self.owner])

    def claims(self, state: QuartermasterState, first_step: int) -> list[Claim]:
        """The hidden cards that its steps need, from this one on."""
        claims: list[Claim] = []
        for place in range(first_step, len(self.program)):
            claim = self.program[place].claim(state, self)
            if claim is not None:
                claims.append(claim)
        return claims

    def __repr__(self) -> str:
        return f"<{self.id}>"


@final
class Deck:
    """What the base game, or an expansion, puts in a country's deck. `copies` counts the common cards by their kind."""

    def __init__(self, country: Country, *, copies: dict[CardKind, int], cards: list[CardSpec]) -> None:
        self.country: Final = country
        self.copies: Final = copies
        self.cards: Final = cards
