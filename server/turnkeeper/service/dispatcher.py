"""The way in for both ports: checks the API key and the size, runs the method, and records the result."""

from collections.abc import Callable
from time import monotonic
from typing import Any, Final, final

from google.protobuf.message import DecodeError, Message

from turnkeeper.engine.errors import BadApiKey, BadRequest, TooLarge
from turnkeeper.matches.sealing import DEFAULT_TENANT
from turnkeeper.service.calls import Call, Headers
from turnkeeper.service.keys.api_keys import ApiKeys
from turnkeeper.service.keys.watched import Watched
from turnkeeper.service.processes.bot_pool import BotPool
from turnkeeper.service.referee import Referee
from turnkeeper.service.suggest import Suggester
from turnkeeper.service.telemetry.recorder import Recorder
from turnkeeper.v1 import referee_pb2 as pb

SERVICE: Final[str] = pb.DESCRIPTOR.services_by_name["RefereeService"].full_name
STREAM_METHOD: Final = "StreamApply"
SMALL_REQUEST: Final = 64 << 10
LARGE_REQUEST: Final = 4 << 20

# The kinds of method. A slow one computes for milliseconds, and a bot's waits for another process.
QUICK: Final = "quick"
SLOW: Final = "slow"
BOT: Final = "bot"


@final
class Method:
    def __init__(
        self,
        request_type: type[Message],
        response_type: type[Message],
        run: Callable[[Any, Call], bytes],
        kind: str = QUICK,
        most_bytes: int = SMALL_REQUEST,
    ) -> None:
        self.request_type: Final = request_type
        self.response_type: Final = response_type
        self.parse: Final = request_type.FromString
        self.run: Final = run
        self.most_bytes: Final = most_bytes
        self.kind: Final = kind


@final
class Dispatcher:
    def __init__(
        self, referee: Referee, api_keys: Watched[ApiKeys] | None, recorder: Recorder, bot_pool: BotPool
    ) -> None:
        suggester = Suggester(referee, bot_pool)
        self._api_keys = api_keys
        self.recorder = recorder
        self.methods = {
            "ListGames": Method(pb.ListGamesRequest, pb.ListGamesResponse, referee.list_games),
            "GetCatalog": Method(pb.GetCatalogRequest, pb.GetCatalogResponse, referee.get_catalog),
            "CheckSetup": Method(pb.CheckSetupRequest, pb.CheckSetupResponse, referee.check_setup),
            "CreateMatch": Method(pb.CreateMatchRequest, pb.CreateMatchResponse, referee.create_match),
            "Apply": Method(pb.ApplyRequest, pb.ApplyResponse, referee.apply),
            "BatchApply": Method(pb.BatchApplyRequest, pb.BatchApplyResponse, referee.batch_apply, SLOW, LARGE_REQUEST),
            "Observe": Method(pb.ObserveRequest, pb.ObserveResponse, referee.observe),
            "ExportPosition": Method(pb.ExportPositionRequest, pb.ExportPositionResponse, referee.export_position),
            "ImportPosition": Method(pb.ImportPositionRequest, pb.ImportPositionResponse, referee.import_position),
            "SamplePositions": Method(
                pb.SamplePositionsRequest, pb.SamplePositionsResponse, referee.sample_positions, SLOW
            ),
            "SuggestMove": Method(pb.SuggestMoveRequest, pb.SuggestMoveResponse, suggester.suggest_move, BOT),
            "VerifyMatch": Method(
                pb.VerifyMatchRequest, pb.VerifyMatchResponse, referee.verify_match, SLOW, LARGE_REQUEST
            ),
        }
        # A stream's messages have the fields of Apply's, by the same numbers.
        self.methods[STREAM_METHOD] = self.methods["Apply"]

    def authenticate(self, call: Call) -> None:
        """Sets the call's tenant; once, unless the keys change meanwhile. Raises BadApiKey."""
        keys = self._api_keys
        if keys is None:
            call.tenant = DEFAULT_TENANT
        elif call.checked_against is not keys.current:
            current = keys.current
            call.tenant = _tenant_of(call.headers, keys)
            call.checked_against = current

    def answer(self, call: Call, payload: bytes) -> bytes:
        """The serialized response to a serialized request. Raises a Refusal, already recorded."""
        started = monotonic()
        method = self.methods[call.method]
        try:
            self.authenticate(call)
            if started >= call.deadline or call.cancelled:
                raise call.interruption()
            if len(payload) > method.most_bytes:
                raise TooLarge(f"the request has {len(payload)} bytes; {call.method} takes up to {method.most_bytes}")
            try:
                request = method.parse(payload)
            except DecodeError:
                raise BadRequest(f"the request is not a valid {method.request_type.__name__}") from None
            reply = method.run(request, call)
        except Exception as error:
            self.recorder.counters.methods[call.method].time(monotonic() - started)
            raise self.recorder.failed(call, error) from None
        self.recorder.succeeded(call, monotonic() - started)
        return reply


def _tenant_of(headers: Headers, keys: Watched[ApiKeys]) -> bytes:
    for name, value in headers:
        if name == "authorization":
            tenant = keys.current.tenant_of(value)
            if tenant is None:
                keys.refresh()  # It may have been issued a moment ago.
                tenant = keys.current.tenant_of(value)
            if tenant is None:
                raise BadApiKey("the API key is not one of this server's; send `authorization: Bearer <key>`")
            return tenant
    raise BadApiKey("this server needs an API key; send `authorization: Bearer <key>`")
