"""How an expansion joins in: a `Part` of the state, and an `Expansion` whose hooks the base rules call."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING

from librt.strings import BytesWriter
from mypy_extensions import i64, mypyc_attr

from turnkeeper.engine.packing import Reader
from turnkeeper.games.duel.components.basics import NONE, Card
from turnkeeper.games.duel.model.city import City
from turnkeeper.games.duel.model.frames import Frame

if TYPE_CHECKING:
    from turnkeeper.games.duel.model.state import DuelState, Variant


@mypyc_attr(acyclic=True)
class Part:
    """An expansion's share of the state."""

    @abstractmethod
    def copy(self) -> Part: ...

    @abstractmethod
    def pack(self, out: BytesWriter) -> None: ...

    @abstractmethod
    def unpack(self, reader: Reader) -> None: ...

    @abstractmethod
    def grant(self, cities: list[City]) -> None:
        """Adds this part's lasting effects to the cities' totals, which have just been recounted."""

    def cards(self) -> list[int]:
        """The cards that lie in this part."""
        return []

    def progress_tokens(self) -> list[int]:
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
    def resample(self, sample: DuelState, real: DuelState, viewer: int) -> None:
        """In a twin of the real state, deals anew what its part hides from a viewer, and keeps what it has shown."""

    @abstractmethod
    def write_known(self, out: BytesWriter, state: DuelState, seat: int) -> None:
        """Writes what a seat knows of its part, for the id of a decision."""

    @abstractmethod
    def check(self, state: DuelState) -> None:
        """Raises BadPosition if its part is impossible."""

    @abstractmethod
    def add_turn_moves(self, state: DuelState, turn: Frame, found: list[int]) -> None:
        """Offers further moves in a turn."""

    @abstractmethod
    def play_turn_move(self, state: DuelState, seat: int, move: int) -> None:
        """Plays a move of a turn, if it is one that this expansion offered. END_TURN is on the stack."""

    @abstractmethod
    def explain_turn_move(self, state: DuelState, turn: Frame, words: list[str]) -> str:
        """Why one of this expansion's moves is not offered in a turn; empty if the words name no such move."""

    @abstractmethod
    def card_price(self, state: DuelState, seat: int, card: Card, price: i64) -> i64:
        """The price of a card that no chain makes free, given the price so far."""

    @abstractmethod
    def add_points(self, state: DuelState, seat: int, points: list[int]) -> None:
        """Adds to a seat's points, which are in the order of CATEGORY_IDS."""

    def turn_move_price(self, state: DuelState, seat: int, move: int) -> int:
        """What a move of a turn costs, if it is one that this expansion offered."""
        return 0

    def on_layout(self, state: DuelState, age: int) -> None:
        """An age's structure has been laid out."""

    def on_build(self, state: DuelState, colour: int) -> None:
        """A card of a colour, or a WONDER, has been built and has paid its own coins."""

    def on_card_lost(self, state: DuelState, card: int) -> None:
        """A card is leaving a city."""

    def delays_reveal(self, state: DuelState, slots: int) -> bool:
        """Does one thing that must come before these slots turn face up, if any is left. It may push frames."""
        return False

    def blocks_pawn(self, state: DuelState, seat: int, position: int) -> bool:
        """Stops an advance that is about to enter a position."""
        return False

    def on_pawn_moved(self, state: DuelState, seat: int) -> None:
        """A seat has advanced the pawn one space, and has not yet taken any token where it stands."""

    def political_victor(self, state: DuelState) -> int:
        """The seat that has political supremacy, or NONE."""
        return NONE
