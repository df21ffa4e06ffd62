"""Duel's codec: the base game's writers and readers, joined with those of the expansions in play."""

from typing import Final, cast, final

from librt.strings import BytesWriter

from turnkeeper.api.codec import Codec
from turnkeeper.api.duel.agora.importing import AgoraCodec
from turnkeeper.api.duel.catalog import base_catalog
from turnkeeper.api.duel.decisions import write_decision
from turnkeeper.api.duel.events import write_event
from turnkeeper.api.duel.expansion import ExpansionCodec
from turnkeeper.api.duel.facts import TEXTS
from turnkeeper.api.duel.importing import export_base, import_base
from turnkeeper.api.duel.pantheon.importing import PantheonCodec
from turnkeeper.api.duel.reading import Stocks
from turnkeeper.api.duel.secrets import write_secrets
from turnkeeper.api.duel.views import write_table
from turnkeeper.engine.bits import members
from turnkeeper.engine.chance import Chance
from turnkeeper.engine.errors import BadPosition
from turnkeeper.engine.events import Event
from turnkeeper.engine.game import Setup, State
from turnkeeper.games.duel.game import VARIANTS, blank_state
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.positions.build import accept_exact, accept_partial
from turnkeeper.games.duel.positions.checks import require
from turnkeeper.v1 import duel_pb2 as pb
from turnkeeper.v1 import referee_pb2

_ALL: Final[list[ExpansionCodec]] = [AgoraCodec(), PantheonCodec()]  # In the order of EXPANSION_IDS.
# Those in play, by `Setup.expansion_bits`.
_EXPANSIONS: Final = [[_ALL[index] for index in members(bits)] for bits in range(len(VARIANTS))]
_VIEWS: Final = [[expansion.view for expansion in expansions] for expansions in _EXPANSIONS]


@final
class DuelCodec(Codec):
    def write_public_view(self, out: BytesWriter, state: State, language: int) -> None:
        write_table(out, cast(DuelState, state), _VIEWS[state.setup.expansion_bits], language)

    def write_private_view(self, out: BytesWriter, state: State, seat: int, language: int) -> None:
        write_secrets(out, cast(DuelState, state), seat, _VIEWS[state.setup.expansion_bits])

    def write_decision(self, out: BytesWriter, state: State, seat: int, moves: list[int], language: int) -> None:
        write_decision(out, cast(DuelState, state), moves, _VIEWS[state.setup.expansion_bits], language)

    def write_event(self, out: BytesWriter, setup: Setup, event: Event, witnessed: bool, language: int) -> None:
        write_event(out, event, witnessed, setup.expansion_bits, language)

    def catalog(self, setup: Setup, language: int) -> referee_pb2.GetCatalogResponse:
        catalog = base_catalog(VARIANTS[setup.expansion_bits], TEXTS[language])
        for expansion in _EXPANSIONS[setup.expansion_bits]:
            expansion.add_to_catalog(catalog, TEXTS[language])
        return referee_pb2.GetCatalogResponse(duel=catalog)

    def export_position(self, state: State, position: referee_pb2.Position) -> None:
        position.duel.CopyFrom(export_base(cast(DuelState, state)))
        for expansion in _EXPANSIONS[state.setup.expansion_bits]:
            expansion.export_part(cast(DuelState, state), position.duel)

    def import_position(self, setup: Setup, position: referee_pb2.Position, chance: Chance) -> State:
        state = blank_state(setup, chance)
        try:
            _import(state, position.duel)
        except BadPosition as refusal:
            raise BadPosition(f"duel.{refusal}") from None
        return state


def _import(state: DuelState, position: pb.DuelPosition) -> None:
    stocks = Stocks(state.variant, position.exact)
    import_base(state, position, stocks)
    for expansion in _ALL:
        if expansion in _EXPANSIONS[state.setup.expansion_bits]:
            expansion.import_part(state, position, stocks)
        else:
            require(not position.HasField(expansion.field), f"{expansion.field}: is not among the setup's expansions")
    if position.exact:
        accept_exact(state)
    else:
        accept_partial(state)


CODEC: Final = DuelCodec()
