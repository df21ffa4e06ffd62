"""Frames: the half-finished business on the stack, as immutable data. No frame holds anything secret."""

from __future__ import annotations

from typing import Final, TypeAlias, final

from mypy_extensions import mypyc_attr

from turnkeeper.engine.bits import Mask
from turnkeeper.engine.game import Team
from turnkeeper.games.quartermaster.components.cards import ANY_KIND, NO_CARD
from turnkeeper.games.quartermaster.components.countries import AXIS, MAJORS, NO_COUNTRY
from turnkeeper.games.quartermaster.components.numbers import Card, CardKind, Country, Space, Spaces
from turnkeeper.games.quartermaster.components.spaces import NOWHERE
from turnkeeper.games.quartermaster.model.events import Reason
from turnkeeper.games.quartermaster.model.moments import (
    START_OF_AIR,
    START_OF_DISCARD,
    START_OF_DRAW,
    START_OF_PLAY,
    START_OF_SUPPLY,
    START_OF_VICTORY,
    Moment,
)
from turnkeeper.games.quartermaster.model.moves import Verb

FrameKind: TypeAlias = int  # An index into FRAME_IDS.
Listeners: TypeAlias = int  # A set of places in the list of the cards that listen to a trigger.

PLAY_STEP: Final = 0
AIR_STEP: Final = 1
SUPPLY_STEP: Final = 2
VICTORY_STEP: Final = 3
DISCARD_STEP: Final = 4
DRAW_STEP: Final = 5
REALLOCATION: Final = 6
TRIGGER: Final = 7
WINDOW: Final = 8
ANNOUNCEMENT: Final = 9
EFFECT: Final = 10
WARFARE: Final = 11
HAND_DISCARD: Final = 12
PLACEMENT: Final = 13
REMOVAL: Final = 14
SUPPLY_LOSS: Final = 15
FLIGHT: Final = 16
STRANDING: Final = 17
AIR_ATTACK_CHANCE: Final = 18
FRAME_IDS: Final = """
    play_step air_step supply_step victory_step discard_step draw_step reallocation trigger window announcement effect
    warfare hand_discard placement removal supply_loss flight stranding air_attack
""".split()

# The frame that does the work of each step.
FRAME_OF_STEP: Final = {
    START_OF_PLAY: PLAY_STEP,
    START_OF_AIR: AIR_STEP,
    START_OF_SUPPLY: SUPPLY_STEP,
    START_OF_VICTORY: VICTORY_STEP,
    START_OF_DISCARD: DISCARD_STEP,
    START_OF_DRAW: DRAW_STEP,
}

_KEEP: Final = -1


@mypyc_attr(acyclic=True)
class Frame:
    """What all frames have: the `card` that caused them, if any, and the `country` and `space` that they concern.

    The kinds that need no more are plain frames: SUPPLY_STEP, VICTORY_STEP, DRAW_STEP, STRANDING and AIR_ATTACK_CHANCE.
    """

    def __init__(self, kind: FrameKind, card: Card, country: Country, space: Space = NOWHERE) -> None:
        self.kind: Final = kind
        self.card: Final = card
        self.country: Final = country
        self.space: Final = space

    def __repr__(self) -> str:
        return f"<{FRAME_IDS[self.kind]}: card {self.card}, country {self.country}, space {self.space}>"


@final
@mypyc_attr(acyclic=True)
class Trigger(Frame):
    """Something that cards can react to. On the stack, it opens its window when all above it is finished.

    `country` is the one whose turn, card, piece or Air Force it is about; after a battle it is the attacker.
    """

    def __init__(
        self,
        moment: Moment,
        card: Card,
        country: Country,
        space: Space = NOWHERE,
        opponent: Country = NO_COUNTRY,
        origin: Space = 0,
        was_supplied: bool = False,
    ) -> None:
        super().__init__(TRIGGER, card, country, space)
        self.moment: Final = moment
        self.opponent: Final = opponent  # The attacker in a defence, and the victim after an attack.
        self.origin: Final = origin  # Where the Air Force stands that gained air superiority.
        self.was_supplied: Final = was_supplied  # Of a piece that is battled or removed.


@mypyc_attr(acyclic=True)
class Window(Frame):
    """A trigger's open window, in which the teams take turns to react."""

    def __init__(
        self,
        trigger: Trigger,
        listeners: Listeners,
        leader: Team = AXIS,
        declined: int = 0,
        piece_gone: bool = False,
        kind: FrameKind = WINDOW,
    ) -> None:
        super().__init__(kind, trigger.card, trigger.country, trigger.space)
        self.trigger: Final = trigger
        self.listeners: Final = listeners  # Those that may still answer.
        self.leader: Final = leader  # The team with the first opportunity since the last reaction.
        self.declined: Final = declined  # How many countries have let it pass since then, the leader's three first.
        self.piece_gone: Final = piece_gone  # The piece that was just placed has left the board.

    def led_by(self, team: Team, listeners: Listeners) -> Window:
        """The window with nobody having declined yet."""
        return Window(self.trigger, listeners, team, 0, self.piece_gone)

    def declined_by(self, countries: int) -> Window:
        return Window(self.trigger, self.listeners, self.leader, countries, self.piece_gone)

    def without_piece(self) -> Window:
        return Window(self.trigger, self.listeners, self.leader, self.declined, True)


@final
@mypyc_attr(acyclic=True)
class PlayStep(Window):
    """Only the active country has cards for the start of this step, so that window and the step are one decision."""

    def __init__(self, trigger: Trigger, listeners: Listeners, may_reallocate: bool = True) -> None:
        super().__init__(trigger, listeners, kind=PLAY_STEP)
        self.may_reallocate: Final = may_reallocate


@final
@mypyc_attr(acyclic=True)
class AirStep(Window):
    """Like the Play step, it is also the window at its own start, which closes with the first action."""

    def __init__(self, trigger: Trigger, listeners: Listeners, acted: bool = False, minor_acted: bool = False) -> None:
        super().__init__(trigger, listeners, kind=AIR_STEP)
        self.acted: Final = acted
        self.minor_acted: Final = minor_acted  # France or China has had its extra marshal (Q14.5).

    def has_action_left(self, flier: Country) -> bool:
        return not (self.acted if flier == self.country else self.minor_acted)


@final
@mypyc_attr(acyclic=True)
class DiscardStep(Frame):
    def __init__(self, country: Country, has_discarded: bool = False) -> None:
        super().__init__(DISCARD_STEP, NO_CARD, country)
        self.has_discarded: Final = has_discarded


# The stages of a Reallocation.
CHOOSING_SOURCE: Final = 0
SEARCHING_DECK: Final = 1
SEARCHING_PILE: Final = 2


@final
@mypyc_attr(acyclic=True)
class Reallocation(Frame):
    """The country has paid to Reallocate Resources. `card` is the Status card that opens its discard pile, if any."""

    def __init__(self, card: Card, country: Country, stage: int) -> None:
        super().__init__(REALLOCATION, card, country)
        self.stage: Final = stage


@final
@mypyc_attr(acyclic=True)
class Announcement(Frame):
    """A card that has been announced. Unless it is cancelled, it becomes an Effect with the same fields."""

    def __init__(self, card: Card, owner: Country, space: Space, subject: Country, cancelled: bool = False) -> None:
        super().__init__(ANNOUNCEMENT, card, owner, space)
        self.subject: Final = subject
        self.cancelled: Final = cancelled


@final
@mypyc_attr(acyclic=True)
class Effect(Frame):
    """A card that is being carried out. `space` is that of its trigger, or else the first that it acted on."""

    def __init__(
        self,
        card: Card,
        owner: Country,
        space: Space = NOWHERE,
        subject: Country = NO_COUNTRY,
        step: int = 0,
        progress: int = 0,
        spent_actions: Mask = 0,
        rebuilding: bool = False,
        unmoved: Spaces = 0,
    ) -> None:
        super().__init__(EFFECT, card, owner, space)
        self.subject: Final = subject  # The country of its trigger, or the one that it named.
        self.step: Final = step  # Its place in the card's program. The fields below belong to that step.
        self.progress: Final = progress  # How far the step has come, from 0. Usually the number of picks made.
        self.spent_actions: Final = spent_actions  # The places of the actions that cannot be picked again.
        self.rebuilding: Final = rebuilding
        self.unmoved: Final = unmoved  # While rebuilding, the pieces that may still be moved.

    def advanced(self, subject: Country = _KEEP, progress: int = 0) -> Effect:
        """The frame at the start of its next step."""
        return Effect(
            self.card, self.country, self.space, self.subject if subject == _KEEP else subject, self.step + 1, progress
        )

    def at(self, progress: int, space: Space = _KEEP, spent_actions: Mask = 0) -> Effect:
        """The frame at a later point of the same step."""
        return Effect(
            self.card,
            self.country,
            self.space if space == _KEEP else space,
            self.subject,
            self.step,
            progress,
            spent_actions,
        )

    def rebuilding_at(self, progress: int, space: Space, unmoved: Spaces) -> Effect:
        return Effect(self.card, self.country, space, self.subject, self.step, progress, 0, True, unmoved)


# The stages of EconomicWarfare.
AIMING: Final = 0
SCORING: Final = 1
STRIKING: Final = 2

THREAT_BITS: Final = 8
MOST_THREAT: Final = 255
THREAT_OF_NO_DISCARDS: Final = 128


@final
@mypyc_attr(acyclic=True)
class EconomicWarfare(Frame):
    """An Economic Warfare card that its owner has played.

    `threats` has a byte for each major country. It is 0 if the country is no target, and otherwise its discards plus
    THREAT_OF_NO_DISCARDS. The discards may go below 0, so that increases and reductions add up the same in any order.
    """

    def __init__(
        self,
        card: Card,
        owner: Country,
        stage: int = AIMING,
        points: int = 0,
        threats: int = 0,
        cancelled: bool = False,
    ) -> None:
        super().__init__(WARFARE, card, owner)
        self.stage: Final = stage
        self.points: Final = points
        self.threats: Final = threats
        self.cancelled: Final = cancelled

    def targets(self) -> list[Country]:
        """In turn order. A cancelled card targets nobody."""
        return [country for country in range(MAJORS) if self.threat_to(country) and not self.cancelled]

    def threat_to(self, country: Country) -> int:
        return self.threats >> THREAT_BITS * country & MOST_THREAT

    def discards_of(self, country: Country) -> int:
        return max(0, self.threat_to(country) - THREAT_OF_NO_DISCARDS)

    def threatening(self, country: Country, threat: int) -> EconomicWarfare:
        threats = self.threats + ((threat - self.threat_to(country)) << THREAT_BITS * country)
        return EconomicWarfare(self.card, self.country, self.stage, self.points, threats, self.cancelled)

    def at(self, stage: int, points: int, cancelled: bool = False) -> EconomicWarfare:
        return EconomicWarfare(self.card, self.country, stage, points, self.threats, cancelled)


@final
@mypyc_attr(acyclic=True)
class HandDiscard(Frame):
    """The country must discard more cards from its hand, or as many as it has (Q9.3, Q9.4)."""

    def __init__(
        self, card: Card, country: Country, remaining: int, card_kind: CardKind = ANY_KIND, for_guards: bool = False
    ) -> None:
        super().__init__(HAND_DISCARD, card, country)
        self.remaining: Final = remaining
        self.card_kind: Final = card_kind
        self.for_guards: Final = for_guards  # The discards must leave a Build Army card in the pile.


@final
@mypyc_attr(acyclic=True)
class Placement(Frame):
    """The country is to build or recruit in the space. If its reserve is empty, the chooser picks a piece to lift."""

    def __init__(self, verb: Verb, card: Card, country: Country, space: Space, chooser: Country) -> None:
        super().__init__(PLACEMENT, card, country, space)
        self.verb: Final = verb
        self.chooser: Final = chooser


@final
@mypyc_attr(acyclic=True)
class Removal(Frame):
    """The country's piece in the space will be removed, unless it is saved first."""

    def __init__(
        self,
        reason: Reason,
        card: Card,
        country: Country,
        space: Space,
        attacker: Country = NO_COUNTRY,
        saved: bool = False,
    ) -> None:
        super().__init__(REMOVAL, card, country, space)
        self.reason: Final = reason
        self.attacker: Final = attacker
        self.saved: Final = saved  # From this battle only.

    def with_saved(self, saved: bool) -> Removal:
        return Removal(self.reason, self.card, self.country, self.space, self.attacker, saved)


@final
@mypyc_attr(acyclic=True)
class SupplyLoss(Frame):
    """Unsupplied pieces. Those that are not saved go together with any in a SupplyLoss right beneath."""

    def __init__(self, country: Country, pieces: Spaces) -> None:
        super().__init__(SUPPLY_LOSS, NO_CARD, country)
        self.pieces: Final = pieces


@final
@mypyc_attr(acyclic=True)
class Flight(Frame):
    """An Air Force of the country is to deploy, marshal or gain air superiority. The chooser picks which one."""

    def __init__(
        self, verb: Verb, card: Card, country: Country, space: Space, victim: Country, chooser: Country
    ) -> None:
        super().__init__(FLIGHT, card, country, space)
        self.verb: Final = verb
        self.victim: Final = victim
        self.chooser: Final = chooser
