"""Quartermaster General's part of every reply."""

from typing import Final, cast, final

from librt.strings import BytesWriter

from turnkeeper.api.codec import Codec
from turnkeeper.api.quartermaster import decisions, events, exporting, importing, views
from turnkeeper.api.quartermaster.catalog import catalog
from turnkeeper.engine.chance import Chance
from turnkeeper.engine.events import Event
from turnkeeper.engine.game import Move, SeatIndex, Setup, State
from turnkeeper.engine.languages import Language
from turnkeeper.games.quartermaster.expansions.variants import variant_of
from turnkeeper.games.quartermaster.model.state import QuartermasterState
from turnkeeper.games.quartermaster.texts.wording import WORDINGS
from turnkeeper.v1 import referee_pb2


@final
class QuartermasterCodec(Codec):
    def write_public_view(self, out: BytesWriter, state: State, language: Language) -> None:
        views.write_public(out, cast(QuartermasterState, state), language)

    def write_private_view(self, out: BytesWriter, state: State, seat: SeatIndex, language: Language) -> None:
        views.write_private(out, cast(QuartermasterState, state), seat, language)

    def write_decision(
        self, out: BytesWriter, state: State, seat: SeatIndex, moves: list[Move], language: Language
    ) -> None:
        decisions.write_decision(out, cast(QuartermasterState, state), seat, moves, language)

    def write_event(self, out: BytesWriter, setup: Setup, event: Event, witnessed: bool, language: Language) -> None:
        events.write_event(out, event, witnessed, language)

    def catalog(self, setup: Setup, language: Language) -> referee_pb2.GetCatalogResponse:
        return referee_pb2.GetCatalogResponse(quartermaster=catalog(variant_of(setup), WORDINGS[language]))

    def export_position(self, state: State, position: referee_pb2.Position) -> None:
        position.quartermaster.CopyFrom(exporting.export_position(cast(QuartermasterState, state)))

    def import_position(self, setup: Setup, position: referee_pb2.Position, chance: Chance) -> QuartermasterState:
        return importing.import_position(setup, position.quartermaster, chance)


CODEC: Final = QuartermasterCodec()
