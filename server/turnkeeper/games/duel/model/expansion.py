"""How an expansion joins in: a `Part` of the state, and an `Expansion` whose hooks the base rules call.

A `Variant` is one mix of expansions, with the components that are in play.
"""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Final, final

from librt.strings import BytesWriter
from mypy_extensions import mypyc_attr

from turnkeeper.engine.events import Viewer
from turnkeeper.engine.features import Features
from turnkeeper.engine.game import Move, SeatIndex
from turnkeeper.engine.packing import Reader
from turnkeeper.games.duel.components.agora import CONSPIRACIES, DECREES
from turnkeeper.games.duel.components.board import BASE_MILITARY_TOKENS, LAST_AGE, PURPLE_CARDS_DEALT
from turnkeeper.games.duel.components.cards import CARDS, CardSpec
from turnkeeper.games.duel.components.generations import RELEASED
from turnkeeper.games.duel.components.kinds import KINDS
from turnkeeper.games.duel.components.layouts import BASE_LAYOUTS, Layout
from turnkeeper.games.duel.components.numbers import (
    NONE,
    PANTHEON,
    Age,
    Card,
    Colour,
    Conspiracy,
    Decree,
    Divinity,
    Expansions,
    Progress,
    Slots,
    Wonder,
)
from turnkeeper.games.duel.components.pantheon import DIVINITIES, TOKEN_IDS
from turnkeeper.games.duel.components.progress import PROGRESS_TOKENS
from turnkeeper.games.duel.components.symbols import AGE_BACK, GUILD_BACK
from turnkeeper.games.duel.components.wonders import WONDERS
from turnkeeper.games.duel.model.city import City
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.price import FREE, Price
from turnkeeper.games.duel.model.results import BASE_CATEGORIES, CATEGORY_IDS
from turnkeeper.games.duel.model.steps import Step

if TYPE_CHECKING:
    from turnkeeper.games.duel.model.state import DuelState


@mypyc_attr(acyclic=True)
class Part:
    """An expansion's share of the state."""

    @abstractmethod
    def copy(self) -> Part: ...

    @abstractmethod
    def pack(self, out: BytesWriter, wide: bool) -> None: ...

    @abstractmethod
    def unpack(self, reader: Reader, wide: bool) -> None: ...

    @abstractmethod
    def grant(self, cities: list[City]) -> None:
        """Adds this part's lasting effects to the cities' totals, which have just been recounted."""

    def cards(self) -> list[Card]:
        """The cards that lie in this part."""
        return []

    def progress_tokens(self) -> list[Progress]:
        """The progress tokens that lie in this part."""
        return []


class Expansion:
    """The hooks: every place where the base rules let an expansion have a say. An expansion keeps no state itself."""

    @abstractmethod
    def configure(self, variant: Variant) -> None:
        """Adds its steps, and changes the components and layouts in play."""

    @abstractmethod
    def new_part(self) -> Part:
        """This expansion's state before the deal."""

    @abstractmethod
    def deal(self, state: DuelState) -> None:
        """Shuffles this expansion's own components into its part."""

    @abstractmethod
    def deal_left_out(self, state: DuelState) -> None:
        """Deals those of its components that a position leaves out. The structure's cards are dealt afterwards."""

    @abstractmethod
    def resample(self, sample: DuelState, real: DuelState, viewer: Viewer) -> None:
        """In a twin of the real state, deals anew what its part hides from a viewer, and keeps what it has shown."""

    @abstractmethod
    def write_known(self, out: BytesWriter, state: DuelState, seat: SeatIndex) -> None:
        """Writes what a seat knows of its part, for the id of a decision."""

    @abstractmethod
    def check(self, state: DuelState, added_frames: int) -> None:
        """Raises BadPosition if its part is impossible. See `bad_frame` for `added_frames`."""

    def add_turn_moves(self, state: DuelState, turn: Frame, found: list[Move]) -> None:
        """Offers further moves in a turn."""

    def play_turn_move(self, state: DuelState, seat: SeatIndex, move: Move) -> None:
        """Plays a move of a turn, if it is one that this expansion offered. END_TURN is on the stack."""

    def explain(self, state: DuelState, frame: Frame, words: list[str]) -> str:
        """Why one of this expansion's moves is not offered; empty if the words of the id name no such move."""
        return ""

    @abstractmethod
    def observe(self, state: DuelState, seat: SeatIndex, out: Features) -> None:
        """Appends what a seat knows of its part, as numbers for a learner."""

    def card_price(self, state: DuelState, seat: SeatIndex, card: CardSpec, price: Price) -> Price:
        """The price of a card that no chain makes free, given the price so far."""
        return price

    def add_points(self, state: DuelState, seat: SeatIndex, points: list[int]) -> None:
        """Adds to a seat's points, which are in the order of CATEGORY_IDS."""

    def turn_move_price(self, state: DuelState, seat: SeatIndex, move: Move) -> Price:
        """What a move of a turn costs, if it is one that this expansion offered."""
        return FREE

    def on_layout(self, state: DuelState, age: Age) -> None:
        """An age's structure has been laid out."""

    def on_build(self, state: DuelState, colour: Colour) -> None:
        """A card of a colour, or a WONDER, has been built and has paid its own coins."""

    def on_card_lost(self, state: DuelState, card: Card) -> None:
        """A card is leaving a city."""

    def delays_reveal(self, state: DuelState, slots: Slots) -> bool:
        """Does one thing that must come before these slots turn face up, if any is left. It may push frames."""
        return False

    def blocks_pawn(self, state: DuelState, seat: SeatIndex, position: int) -> bool:
        """Stops an advance that is about to enter a position."""
        return False

    def on_pawn_moved(self, state: DuelState, seat: SeatIndex) -> None:
        """A seat has advanced the pawn one space, and has not yet taken any token where it stands."""

    def political_victor(self, state: DuelState) -> SeatIndex:
        """The seat that has political supremacy, or NONE."""
        return NONE


@final
class Variant:
    """The components in play with one mix of expansions. Those with rules of their own adjust it in `configure`."""

    def __init__(self, expansion_bits: Expansions, expansions: list[Expansion], steps: dict[int, Step]) -> None:
        self.expansion_bits: Final = expansion_bits
        self.expansions: Final = expansions
        self.wonders: Final[list[Wonder]] = self._in_play([each.expansion for each in WONDERS])
        self.progress_tokens: Final[list[Progress]] = self._in_play([each.expansion for each in PROGRESS_TOKENS])
        self.conspiracies: Final[list[Conspiracy]] = self._in_play([each.expansion for each in CONSPIRACIES])
        self.decrees: Final[list[Decree]] = self._in_play([each.expansion for each in DECREES])
        self.divinities: Final[list[Divinity]] = self._in_play([each.expansion for each in DIVINITIES])
        self.age_cards: Final = [
            [card for card in self.cards_with_back(AGE_BACK) if CARDS[card].age == age]
            for age in range(1, LAST_AGE + 1)
        ]
        self.purple_cards = self.cards_with_back(GUILD_BACK)  # Three of them join age III.
        self.ageless_cards: list[Card] = []  # Each age gets its share of them.
        self.ageless_per_age = [0] * LAST_AGE
        self.layouts = BASE_LAYOUTS
        self.military_tokens = BASE_MILITARY_TOKENS
        self.categories: Final = [CATEGORY_IDS.index(category) for category in BASE_CATEGORIES]
        self.lays_out_before_draft = False  # With Agora or Pantheon, players see age I as they draft (D2.9).
        self.takes_covered_cards = False  # Whether any effect can.
        self.removed_cards_built = 0  # How many of the cards removed at setup can come into play after all.
        self.steps: Final = [Step()] * len(KINDS)  # By kind of frame.
        self.add_steps(steps)
        for expansion in expansions:
            expansion.configure(self)
        # Every copy of every card, even of those that a deal leaves out. The order is part of how positions are dealt.
        self.cards: Final = [n for cards in self.age_cards for n in cards] + self.ageless_cards + self.purple_cards
        self.spare_ageless_cards: Final[int] = len(self.ageless_cards) - sum(self.ageless_per_age)
        self.packs_wide: Final[bool] = self._outgrows_first_generation()

    def add_steps(self, steps: dict[int, Step]) -> None:
        for kind, step in steps.items():
            self.steps[kind] = step

    def includes(self, needed: Expansions) -> bool:
        return needed & ~self.expansion_bits == 0

    def layout(self, age: Age) -> Layout:
        """The layout on the table in an age; that of age I during the draft."""
        return self.layouts[age - 1 if age else 0]

    def ageless_in(self, age: Age) -> int:
        return self.ageless_per_age[age - 1]

    def removed_from(self, age: Age) -> int:
        """How many of an age's cards are removed at setup: those for which its layout has no room."""
        others = self.ageless_in(age) + (PURPLE_CARDS_DEALT if age == LAST_AGE else 0)
        return len(self.age_cards[age - 1]) + others - self.layout(age).size

    def cards_with_back(self, back: int) -> list[Card]:
        """Every copy of every card in play that has this back."""
        cards = self._in_play([card.expansion for card in CARDS])
        return [card for card in cards if CARDS[card].back == back for _ in range(CARDS[card].copies)]

    def _in_play(self, needs: list[Expansions]) -> list[int]:
        return [number for number, needed in enumerate(needs) if self.includes(needed)]

    def _outgrows_first_generation(self) -> bool:
        in_play = {
            "frames": self._in_play([kind.expansion for kind in KINDS]),
            "wonders": self.wonders,
            "progress_tokens": self.progress_tokens,
            "conspiracies": self.conspiracies,
            "decrees": self.decrees,
            "divinities": self.divinities,
            "pantheon_tokens": self._in_play([PANTHEON] * len(TOKEN_IDS)),
        }
        return any([max(numbers, default=0) >= RELEASED[0][name] for name, numbers in in_play.items()])
