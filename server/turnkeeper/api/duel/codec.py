"""Duel's codec: the base game's writers and readers, joined with those of the expansions in play."""

from collections.abc import Callable
from typing import Final, Literal, cast, final

from librt.strings import BytesWriter

from turnkeeper.api.codec import Codec
from turnkeeper.api.duel.agora.catalog import add_agora_catalog
from turnkeeper.api.duel.agora.exporting import export_agora
from turnkeeper.api.duel.agora.importing import import_agora
from turnkeeper.api.duel.agora.views import AgoraView
from turnkeeper.api.duel.catalog import base_catalog
from turnkeeper.api.duel.decisions import write_decision
from turnkeeper.api.duel.events import write_event
from turnkeeper.api.duel.exporting import export_base
from turnkeeper.api.duel.importing import import_base
from turnkeeper.api.duel.pantheon.catalog import add_pantheon_catalog
from turnkeeper.api.duel.pantheon.exporting import export_pantheon
from turnkeeper.api.duel.pantheon.importing import import_pantheon
from turnkeeper.api.duel.pantheon.views import PantheonView
from turnkeeper.api.duel.reading import Stocks
from turnkeeper.api.duel.views import ExpansionView, write_secrets, write_table
from turnkeeper.engine.chance import Chance
from turnkeeper.engine.errors import BadPosition
from turnkeeper.engine.events import Event
from turnkeeper.engine.game import Move, SeatIndex, Setup, State
from turnkeeper.engine.languages import Language
from turnkeeper.games.duel.components.board import LAST_AGE
from turnkeeper.games.duel.components.numbers import AGORA, PANTHEON, Age, Expansions
from turnkeeper.games.duel.expansions.variants import VARIANTS
from turnkeeper.games.duel.game import blank_state
from turnkeeper.games.duel.model.expansion import Variant
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.positions.build import accept_exact, accept_partial
from turnkeeper.games.duel.positions.checks import missing_age, require
from turnkeeper.games.duel.texts.wording import WORDINGS, Wording
from turnkeeper.v1 import duel_pb2 as pb
from turnkeeper.v1 import referee_pb2


@final
class _ExpansionCodec:
    """All that an expansion adds to Duel's messages. `field` is its id, and names its part of a DuelPosition."""

    def __init__(
        self,
        field: Literal["agora", "pantheon"],
        view: ExpansionView,
        add_to_catalog: Callable[[pb.DuelCatalog, Variant, Wording], None],
        export_part: Callable[[DuelState, pb.DuelPosition], None],
        import_part: Callable[[DuelState, pb.DuelPosition, Stocks], None],
    ) -> None:
        self.field: Final = field
        self.view: Final = view
        self.add_to_catalog: Final = add_to_catalog
        self.export_part: Final = export_part
        self.import_part: Final = import_part


_ALL: Final[dict[Expansions, _ExpansionCodec]] = {
    AGORA: _ExpansionCodec("agora", AgoraView(), add_agora_catalog, export_agora, import_agora),
    PANTHEON: _ExpansionCodec("pantheon", PantheonView(), add_pantheon_catalog, export_pantheon, import_pantheon),
}
# Those in play, by `Setup.expansion_bits`.
_EXPANSIONS: Final = [[each for bit, each in _ALL.items() if variant.includes(bit)] for variant in VARIANTS]
_VIEWS: Final = [[expansion.view for expansion in expansions] for expansions in _EXPANSIONS]


@final
class DuelCodec(Codec):
    def write_public_view(self, out: BytesWriter, state: State, language: Language) -> None:
        write_table(out, cast(DuelState, state), _VIEWS[state.setup.expansion_bits], language)

    def write_private_view(self, out: BytesWriter, state: State, seat: SeatIndex, language: Language) -> None:
        write_secrets(out, cast(DuelState, state), seat, _VIEWS[state.setup.expansion_bits])

    def write_decision(
        self, out: BytesWriter, state: State, seat: SeatIndex, moves: list[Move], language: Language
    ) -> None:
        write_decision(out, cast(DuelState, state), moves, _VIEWS[state.setup.expansion_bits], language)

    def write_event(self, out: BytesWriter, setup: Setup, event: Event, witnessed: bool, language: Language) -> None:
        write_event(out, event, witnessed, setup.expansion_bits, language)

    def catalog(self, setup: Setup, language: Language) -> referee_pb2.GetCatalogResponse:
        variant = VARIANTS[setup.expansion_bits]
        catalog = base_catalog(variant, WORDINGS[language])
        for expansion in _EXPANSIONS[setup.expansion_bits]:
            expansion.add_to_catalog(catalog, variant, WORDINGS[language])
        return referee_pb2.GetCatalogResponse(duel=catalog)

    def export_position(self, state: State, position: referee_pb2.Position) -> None:
        position.duel.CopyFrom(export_base(cast(DuelState, state)))
        for expansion in _EXPANSIONS[state.setup.expansion_bits]:
            expansion.export_part(cast(DuelState, state), position.duel)

    def import_position(self, setup: Setup, position: referee_pb2.Position, chance: Chance) -> State:
        try:
            return _import(blank_state(setup, chance), position.duel)
        except BadPosition as refusal:
            age = 0 if position.duel.age else _age_that_fits(setup, position.duel, chance)
            cause = missing_age(f"the rest of the position fits age {age}") if age else refusal
            raise BadPosition(f"duel.{cause}") from None


def _import(state: DuelState, position: pb.DuelPosition) -> DuelState:
    stocks = Stocks(state.variant, position.exact)
    import_base(state, position, stocks)
    for bit, expansion in _ALL.items():
        if state.variant.includes(bit):
            expansion.import_part(state, position, stocks)
        else:
            require(not position.HasField(expansion.field), f"{expansion.field}: is not among the setup's expansions")
    if position.exact:
        accept_exact(state)
    else:
        accept_partial(state)
    return state


def _age_that_fits(setup: Setup, position: pb.DuelPosition, chance: Chance) -> Age:
    """The first age in which a position would be possible, or 0."""
    attempt = pb.DuelPosition()
    attempt.CopyFrom(position)
    for age in range(1, LAST_AGE + 1):
        attempt.age = age
        try:
            _import(blank_state(setup, chance), attempt)
        except BadPosition:
            continue
        return age
    return 0


CODEC: Final = DuelCodec()
