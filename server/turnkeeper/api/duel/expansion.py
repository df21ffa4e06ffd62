"""What an expansion adds to Duel's messages."""

from abc import abstractmethod
from typing import Final, Literal

from librt.strings import BytesWriter

from turnkeeper.api.duel.reading import Stocks
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.texts.wording import Language
from turnkeeper.v1 import duel_pb2 as pb


class ExpansionView:
    """Writes an expansion's parts of a DuelView."""

    @abstractmethod
    def write_table(self, out: BytesWriter, state: DuelState) -> None:
        """Its own field of the DuelView."""

    @abstractmethod
    def write_secrets(self, out: BytesWriter, state: DuelState, seat: int) -> None:
        """Its fields of the DuelSecrets."""

    def write_face_down_slot(self, out: BytesWriter, state: DuelState, slot: int) -> None:
        """Its fields of the DuelSlot of a face-down card."""

    def space_of(self, state: DuelState, move: int) -> int:
        """The `DuelMove.space` that a move of a turn takes a card from, or 0."""
        return 0


class ExpansionCodec:
    """All that an expansion adds to Duel's messages. `field` is its id, and names its part of a DuelPosition."""

    def __init__(self, field: Literal["agora", "pantheon"], view: ExpansionView) -> None:
        self.field: Final = field
        self.view: Final = view

    @abstractmethod
    def add_to_catalog(self, catalog: pb.DuelCatalog, texts: Language) -> None: ...

    @abstractmethod
    def export_part(self, state: DuelState, position: pb.DuelPosition) -> None: ...

    @abstractmethod
    def import_part(self, state: DuelState, position: pb.DuelPosition, stocks: Stocks) -> None:
        """Fills its part of a state whose base part is filled, marking the places to be dealt. Raises BadPosition."""
