"""The main job, from a request to the bytes of its step."""

from typing import Final

from librt.strings import BytesWriter

from turnkeeper.api.audience import read_audience
from turnkeeper.api.records import play_action
from turnkeeper.api.steps import write_step
from turnkeeper.api.wire.fields import Field
from turnkeeper.matches.match import Match
from turnkeeper.matches.sealing import KeyRing
from turnkeeper.v1 import referee_pb2 as pb

# Every response that has a step, and ApplyResult, has it as this field.
_STEP: Final = Field(pb.ApplyResponse, "step")


def step_reply(ring: KeyRing, tenant: bytes, match: Match, audience: pb.Audience) -> bytes:
    """A serialized response with its `step` set to the match as it stands."""
    out = BytesWriter()
    _write_reply(out, ring, tenant, match, audience)
    return out.getvalue()


def apply(out: BytesWriter, ring: KeyRing, tenant: bytes, match: Match, request: pb.ApplyRequest) -> None:
    """Plays the request's action on its match, and writes an ApplyResponse."""
    play_action(match, request.action)
    _write_reply(out, ring, tenant, match, request.audience)


def _write_reply(out: BytesWriter, ring: KeyRing, tenant: bytes, match: Match, audience: pb.Audience) -> None:
    write_step(out, _STEP, match, ring.seal(match, tenant), read_audience(match.setup, audience))
