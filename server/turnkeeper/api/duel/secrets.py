"""Writes what only one seat knows."""

from typing import Final

from librt.strings import BytesWriter

from turnkeeper.api.duel.expansion import ExpansionView
from turnkeeper.api.duel.pieces import write_members
from turnkeeper.api.wire.fields import Field, close, table_of
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.secrets.view import Sighting, box_tokens, drawn_tokens
from turnkeeper.v1 import duel_pb2 as pb

_SECRETS: Final = Field(pb.DuelView, "secrets")
_BOX_TOKENS: Final = table_of(pb.DuelSecrets, "box_tokens", PROGRESS_IDS)
_DRAWN_TOKENS: Final = table_of(pb.DuelSecrets, "drawn_tokens", PROGRESS_IDS)
_SIGHTING_ID: Final = Field(pb.DuelSighting, "id")
_SIGHTING_PLACES: Final = Field(pb.DuelSighting, "places")
_PLACE_ZONE: Final = Field(pb.DuelPlace, "zone")
_PLACE_INDEX: Final = Field(pb.DuelPlace, "index")


def write_secrets(out: BytesWriter, state: DuelState, seat: int, expansions: list[ExpansionView]) -> None:
    start = _SECRETS.open(out)
    write_members(out, _BOX_TOKENS, box_tokens(state, seat))
    write_members(out, _DRAWN_TOKENS, drawn_tokens(state, seat))
    for expansion in expansions:
        expansion.write_secrets(out, state, seat)
    close(out, start)


def write_sightings(out: BytesWriter, field: Field, sightings: list[Sighting], ids: list[str]) -> None:
    for sighting in sightings:
        start = field.open(out)
        _SIGHTING_ID.text(out, ids[sighting.card])
        for place in sighting.places:
            entry = _SIGHTING_PLACES.open(out)
            _PLACE_ZONE.text(out, place.zone)
            _PLACE_INDEX.number(out, place.index)
            close(out, entry)
        close(out, start)
