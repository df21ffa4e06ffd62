"""What a game's `api` package provides."""

from abc import abstractmethod

from librt.strings import BytesWriter

from turnkeeper.engine.chance import Chance
from turnkeeper.engine.events import Event
from turnkeeper.engine.game import Move, SeatIndex, Setup, State
from turnkeeper.engine.languages import Language
from turnkeeper.v1 import referee_pb2


class Codec:
    """Writes one game's parts of a reply. The `write_` methods add fields to a message that is already open."""

    @abstractmethod
    def write_public_view(self, out: BytesWriter, state: State, language: Language) -> None:
        """The fields of the game's view message that everyone sees. Written once for all viewers."""

    @abstractmethod
    def write_private_view(self, out: BytesWriter, state: State, seat: SeatIndex, language: Language) -> None:
        """The further fields of the game's view message that this seat sees."""

    @abstractmethod
    def write_decision(
        self, out: BytesWriter, state: State, seat: SeatIndex, moves: list[Move], language: Language
    ) -> None:
        """A Decision's `moves` (id, number, label and details) and its `prompt`, `country` and `causes`."""

    @abstractmethod
    def write_event(self, out: BytesWriter, setup: Setup, event: Event, witnessed: bool, language: Language) -> None:
        """One of an Update's `events`, with its text and cause; with the secret if `witnessed`."""

    @abstractmethod
    def catalog(self, setup: Setup, language: Language) -> referee_pb2.GetCatalogResponse:
        """The response with the game's catalog set."""

    @abstractmethod
    def export_position(self, state: State, position: referee_pb2.Position) -> None:
        """Sets the game's part of the position."""

    @abstractmethod
    def import_position(self, setup: Setup, position: referee_pb2.Position, chance: Chance) -> State:
        """The state that the game's part describes, with what it leaves out dealt from `chance`. Raises BadPosition."""
