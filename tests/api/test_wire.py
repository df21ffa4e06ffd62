"""The joined pieces against plain protobuf."""

from collections import Counter

import pytest
from google.protobuf import empty_pb2, unknown_fields
from hypothesis import given
from hypothesis import strategies as st
from librt.strings import BytesWriter

from tests.support.play import VARIANTS, decisions
from tests.support.replies import reply_bytes, step_of
from turnkeeper.api.wire.fields import Field, close
from turnkeeper.v1 import referee_pb2 as pb


@given(st.binary(max_size=300), st.integers(0, 2**32 - 1), st.text(), st.integers(0, 40_000), st.booleans())
def test_fields_parse_as_protobuf_would_have_written_them(state, number, viewer, padding, fair):
    out = BytesWriter()
    Field(pb.Step, "state").data(out, state)
    Field(pb.Step, "number").number(out, number)
    start = Field(pb.Step, "updates").open(out)
    Field(pb.Update, "viewer").text(out, viewer + "x" * padding)
    close(out, start)
    Field(pb.Step, "undo_is_fair").flag(out, fair)
    expected = pb.Step(state=state, number=number, updates=[{"viewer": viewer + "x" * padding}], undo_is_fair=fair)
    assert pb.Step.FromString(out.getvalue()) == expected


@given(st.integers(-(2**31), 2**31 - 1))
def test_an_int32_may_be_negative(total):
    out = BytesWriter()
    Field(pb.Score, "total").number(out, total)
    assert out.getvalue() == pb.Score(total=total).SerializeToString()


def check_fields(data, descriptor):
    """Every field is a known one, and no singular field comes twice."""
    fields = unknown_fields.UnknownFieldSet(empty_pb2.Empty.FromString(data))
    for number, count in Counter(field.field_number for field in fields).items():
        assert count == 1 or descriptor.fields_by_number[number].is_repeated, (descriptor.name, number)
    for field in fields:
        nested = descriptor.fields_by_number[field.field_number].message_type
        if nested is not None:
            check_fields(field.data, nested)


@pytest.mark.parametrize("setup", VARIANTS.values(), ids=VARIANTS)
def test_replies_suit_parsers_that_do_not_merge(setup):
    for match, seat, _ in decisions(setup, "wire"):
        check_fields(reply_bytes(match, setup.seats[seat].id), pb.ApplyResponse.DESCRIPTOR)
    check_fields(reply_bytes(match), pb.ApplyResponse.DESCRIPTOR)


@pytest.mark.parametrize("setup", VARIANTS.values(), ids=VARIANTS)
def test_an_update_is_the_same_alone_and_among_others_and_bots_get_the_same_moves(setup):
    for match, seat, _ in decisions(setup, "audience"):
        seat_id = setup.seats[seat].id
        update = step_of(match, seat_id).updates[0]
        assert step_of(match).updates[seat] == update
        bare = step_of(match, seat_id, moves_only=True).updates[0]
        assert [(m.id, m.number, m.label) for m in bare.decision.moves] == [
            (m.id, m.number, "") for m in update.decision.moves
        ]
        assert not any([bare.HasField("view"), bare.events, bare.decision.prompt])
        assert update.decision.prompt
        assert all(move.label and move.WhichOneof("game") for move in update.decision.moves)
        assert all(event.text and event.cause.id and event.WhichOneof("detail") for event in update.events)
