"""What each method of RefereeService does, from a parsed request to the bytes of its response."""

import secrets
from functools import cache
from typing import Final, final

from librt.strings import BytesWriter

from turnkeeper.api import positions, records, setups, turns
from turnkeeper.api.codecs import codec_of
from turnkeeper.api.guide import guide
from turnkeeper.api.refusals import error_message
from turnkeeper.api.wire.fields import Field, close
from turnkeeper.api.wire.sizes import MOST_REPLY_BYTES, REPLY_BYTES, reply_size
from turnkeeper.engine.errors import ReplyFull, TooLarge, UnknownKey
from turnkeeper.engine.languages import read_language
from turnkeeper.engine.setups import find_viewer, make_setup
from turnkeeper.games.registry import find_game
from turnkeeper.matches.match import Match, create_match
from turnkeeper.matches.sealing import KeyRing
from turnkeeper.service.calls import Call
from turnkeeper.service.keys.watched import Watched
from turnkeeper.service.telemetry.recorder import Recorder
from turnkeeper.service.threads import allow_thread_switch
from turnkeeper.v1 import referee_pb2 as pb

MOST_BATCH_ITEMS: Final = 1024
_RESULTS: Final = Field(pb.BatchApplyResponse, "results")
_ERROR: Final = Field(pb.ApplyResult, "error")
_LEFT_OUT: Final = pb.BatchApplyResponse(
    results=[pb.ApplyResult(error=error_message(ReplyFull("the reply is full; send this item again")))]
).SerializeToString()


@final
class Referee:
    def __init__(self, ring: Watched[KeyRing], recorder: Recorder) -> None:
        self._ring: Final = ring
        self._recorder: Final = recorder

    def list_games(self, request: pb.ListGamesRequest, call: Call) -> bytes:
        return _games()

    def get_catalog(self, request: pb.GetCatalogRequest, call: Call) -> bytes:
        setup = setups.read_setup(request.setup)
        call.game = setup.game.id
        return _catalog(setup.game.id, setup.expansions, read_language(request.language))

    def check_setup(self, request: pb.CheckSetupRequest, call: Call) -> bytes:
        checked = setups.check_setup(request)
        call.game = checked.setup.game
        return checked.SerializeToString(deterministic=True)

    def create_match(self, request: pb.CreateMatchRequest, call: Call) -> bytes:
        setup = setups.read_setup(request.setup)
        seed, salts = request.seed or random_seed(), request.salts[:]
        step = self._begin(create_match(setup, seed, salts), "deal", request.audience, call)
        return step + pb.CreateMatchResponse(record=records.begin_record(setup, seed, salts)).SerializeToString(
            deterministic=True
        )

    def apply(self, request: pb.ApplyRequest, call: Call) -> bytes:
        out = BytesWriter()
        match = self.open(request.state, call)
        before = match.number()
        turns.apply(out, self._ring.current, call.tenant, match, request)
        self._count_moves(match, before, call)
        return out.getvalue()

    def batch_apply(self, request: pb.BatchApplyRequest, call: Call) -> bytes:
        if len(request.requests) > MOST_BATCH_ITEMS:
            raise TooLarge(f"the batch has {len(request.requests)} requests; the limit is {MOST_BATCH_ITEMS}")
        asked = min(request.max_reply_bytes or REPLY_BYTES, MOST_REPLY_BYTES, max(call.reply_room, REPLY_BYTES))
        refusal_size = reply_size(pb.BatchApplyResponse, _LEFT_OUT, call.wants_json)
        left = len(request.requests)
        room = asked - left * refusal_size  # After every item has at least its refusal.
        out, result = BytesWriter(), BytesWriter()
        games: set[str] = set()
        for item in request.requests:
            allow_thread_switch()
            result.truncate(0)
            start = _RESULTS.open(result)
            match: Match | None = None
            before = 0
            try:
                match = self.open(item.state, call)
                before = match.number()
                turns.apply(result, self._ring.current, call.tenant, match, item)
            except Exception as error:
                match = None
                result.truncate(start)
                _ERROR.data(result, error_message(self._recorder.item_failed(call, error)).SerializeToString())
            close(result, start)
            piece = result.getvalue()
            room -= reply_size(pb.BatchApplyResponse, piece, call.wants_json) - refusal_size
            if room < 0 and len(out) > 0:
                out.write(_LEFT_OUT * left)
                self._recorder.counters.count(("refusals", ReplyFull.reason), left)
                break
            out.write(piece)
            left -= 1
            if match is not None:
                games.add(call.game)
                self._count_moves(match, before, call)
        if len(games) > 1:
            call.game = "mixed"
        return out.getvalue()

    def observe(self, request: pb.ObserveRequest, call: Call) -> bytes:
        match = self.open(request.state, call)
        return turns.step_reply(self._ring.current, call.tenant, match, request.audience)

    def export_position(self, request: pb.ExportPositionRequest, call: Call) -> bytes:
        position = positions.export_position(self.open(request.state, call))
        return pb.ExportPositionResponse(position=position).SerializeToString(deterministic=True)

    def import_position(self, request: pb.ImportPositionRequest, call: Call) -> bytes:
        return self._begin(positions.import_position(request.position), "import", request.audience, call)

    def sample_positions(self, request: pb.SamplePositionsRequest, call: Call) -> bytes:
        match = self.open(request.state, call)
        viewer = find_viewer(match.setup, request.seat)
        samples = positions.sample_positions(match, viewer, request.count or 1, request.seed or random_seed())
        return pb.SamplePositionsResponse(positions=samples).SerializeToString(deterministic=True)

    def verify_match(self, request: pb.VerifyMatchRequest, call: Call) -> bytes:
        call.game = find_game(request.record.setup.game).id
        return records.verify(request, call.wants_json)

    def open(self, state: bytes, call: Call) -> Match:
        try:
            match = self._ring.current.open(state, call.tenant)
        except UnknownKey:
            # Another worker may have read a rotated ring a moment before this one.
            self._ring.refresh()
            match = self._ring.current.open(state, call.tenant)
        call.game = match.setup.game.id
        return match

    def _count_moves(self, match: Match, before: int, call: Call) -> None:
        self._recorder.counters.moved(call.game, match.number() - before)
        outcome = match.outcome()
        if outcome is not None:
            self._recorder.counters.count(("finished", call.game, outcome.reason))

    def _begin(self, match: Match, origin: str, audience: pb.Audience, call: Call) -> bytes:
        call.game = match.setup.game.id
        reply = turns.step_reply(self._ring.current, call.tenant, match, audience)
        self._recorder.counters.count(("started", call.game, origin))
        return reply


def random_seed() -> str:
    return secrets.token_hex(32)


@cache
def _games() -> bytes:
    return setups.list_games().SerializeToString()


@cache
def _catalog(game_id: str, expansions: tuple[str, ...], language: int) -> bytes:
    game = find_game(game_id)
    setup = make_setup(game, expansions)
    catalog = codec_of(game).catalog(setup, language)
    catalog.guide.CopyFrom(guide(setup, language))
    return catalog.SerializeToString(deterministic=True)
