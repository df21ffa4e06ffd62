"""What each method of TableService does. The methods block, know nothing of the network, and raise Refused."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.bots import BOTS, LEVELS, STRONGEST
from turnkeeper_client.host.limits import Rate
from turnkeeper_client.host.live.feed import Feed, Receiver
from turnkeeper_client.host.live.open_table import DEFAULT_LANGUAGE
from turnkeeper_client.host.live.parts import Parts
from turnkeeper_client.host.live.reviews import Order, Reviews
from turnkeeper_client.host.live.snapshot import Snapshot
from turnkeeper_client.host.live.tables import Tables
from turnkeeper_client.host.match import RESIGN, Match, is_only
from turnkeeper_client.host.refusals import Reason
from turnkeeper_client.host.table import chat, lobby, model, moves, orders, pace, proposals, stand_ins, tokens, views
from turnkeeper_client.host.table.model import Draft, Table
from turnkeeper_client.review.history import History

_MOST_LISTED = 100
_HINT_MILLISECONDS = 700
_NO_TOKEN = b"no token"  # Unlike the empty token of a seat that no person has.


@dataclass(frozen=True, slots=True)
class Caller:
    """`address` is what limits are counted by."""

    address: str
    secret: str = field(default="", repr=False)

    @property
    def token(self) -> bytes:
        return tokens.hashed(self.secret) if self.secret else _NO_TOKEN


class TableService:
    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.tables = Tables(parts)
        self.reviews = Reviews(parts)
        limits, clock = parts.limits, parts.clock
        self._patience = limits.abandoned_seconds
        self._new_tables = Rate(limits.tables_per_hour, 3600, "new tables an hour", clock)
        self._new_feeds = Rate(limits.feeds_per_minute, 60, "new feeds a minute", clock)
        self._replays = Rate(limits.replays_per_minute, 60, "replays and take-backs a minute", clock)
        self._hints = Rate(limits.hints_per_minute, 60, "hints a minute", clock)
        self._chat = Rate(limits.chat_per_minute, 60, "lines of chat a minute", clock)

    # The lobby.

    def create_table(self, request: api.CreateTableRequest, caller: Caller) -> api.CreateTableResponse:
        self._new_tables.take(caller.address)
        secret = tokens.new_secret()
        table_id = self._create(
            lobby.new_table(self.parts.referee, request, self._origin(caller), tokens.hashed(secret))
        )
        return api.CreateTableResponse(table_id=table_id, invite=tokens.invitation(table_id, secret))

    def get_invitation(self, request: api.GetInvitationRequest, caller: Caller) -> api.GetInvitationResponse:
        table_id, invite = tokens.read_invitation(request.invite)
        table = self._table(table_id)
        seats, moves_seats = lobby.invited_seats(table, invite, self.parts.clock())
        response = api.GetInvitationResponse(seats=[seat.id for seat in seats], moves_seats=moves_seats)
        views.write_table(response.table, table, _NO_TOKEN, self._patience)
        return response

    def join_table(self, request: api.JoinTableRequest, caller: Caller) -> api.JoinTableResponse:
        (table_id, invite), token = tokens.read_invitation(request.invite), tokens.chosen_token(request.token)
        self.tables[table_id].change(lambda draft: lobby.join(draft, request, invite, tokens.hashed(token)))
        return api.JoinTableResponse(token=token, table_id=table_id)

    def leave_table(self, request: api.LeaveTableRequest, caller: Caller) -> api.LeaveTableResponse:
        self.tables[request.table_id].change(lambda draft: lobby.leave(draft, caller.token))
        return api.LeaveTableResponse()

    def move_seats(self, request: api.MoveSeatsRequest, caller: Caller) -> api.MoveSeatsResponse:
        secret = tokens.new_secret()
        offer = partial(lobby.offer_transfer, token=caller.token, invite=tokens.hashed(secret))
        expires_at = self.tables[request.table_id].change(offer)
        return api.MoveSeatsResponse(invite=tokens.invitation(request.table_id, secret), expires_at=expires_at)

    def rematch(self, request: api.RematchRequest, caller: Caller) -> api.RematchResponse:
        self._new_tables.take(caller.address)
        last = self.tables[request.table_id].change(lambda draft: lobby.offer_rematch(draft, caller.token))
        table_id = self._create(lobby.rematch_of(self.parts.referee, last, self._origin(caller)))
        return api.RematchResponse(table_id=table_id, invite=tokens.invitation(table_id, caller.secret))

    # Looking at tables.

    def get_table(self, request: api.GetTableRequest, caller: Caller) -> api.GetTableResponse:
        def look(latest: Snapshot) -> api.GetTableResponse:
            table, response = latest.table, api.GetTableResponse(now=self.parts.clock())
            asked = [seat.id for seat in tokens.held_seats(table, caller.token) if seat.must_decide]
            viewer = tokens.viewer_of(table, caller.token, request.viewer or next(iter(asked), ""))
            views.write_table(response.table, table, caller.token, self._patience)
            if latest.match and not table.is_lobby:
                update = views.shown_match(table, latest.match, viewer).update(viewer, _language(request.language))
                views.write_update(response.update, update, decision=viewer in asked, events=False)
            return response

        return self.tables[request.table_id].read(look)

    def list_tables(self, request: api.ListTablesRequest, caller: Caller) -> api.ListTablesResponse:
        if len(request.tables) > _MOST_LISTED:
            raise Reason.TOO_LARGE.because(f"{len(request.tables)} tables were asked for; the limit is {_MOST_LISTED}")
        bodies = self.parts.store.bodies([key.table_id for key in request.tables if tokens.is_table_id(key.table_id)])
        response = api.ListTablesResponse(now=self.parts.clock())
        for key in request.tables:
            if body := bodies.get(key.table_id):
                token = Caller(caller.address, key.token).token
                views.write_table(response.tables.add(), model.decode(body), token, self._patience)
        return response

    def watch_table(self, request: api.WatchTableRequest, caller: Caller, receiver: Receiver) -> Callable[[], None]:
        """Gives `receiver` the first message before it returns. Call the result to end the feed."""

        def open_feed(table: Table) -> Feed:
            viewer = tokens.viewer_of(table, caller.token, request.viewer)
            language = _language(request.language)
            if table.is_lobby:  # The table will be played in its feeds' language, so the referee must know it.
                self.parts.referee.get_catalog(table.start().record.setup, language)
            return Feed(viewer, caller.token, language, request.cursor, receiver)

        self._new_feeds.take(caller.address)
        table = self.tables[request.table_id]
        return partial(table.unwatch, table.watch(open_feed))

    def get_record(self, request: api.GetRecordRequest, caller: Caller) -> api.GetRecordResponse:
        table = self.tables[request.table_id]
        return table.read(lambda latest: views.record_for(latest.table, latest.match, caller.token))

    # Playing.

    def play_move(self, request: api.PlayMoveRequest, caller: Caller) -> api.PlayMoveResponse:
        def play(draft: Draft) -> None:
            if is_only(request.moves, RESIGN):
                proposals.propose(draft, tokens.own_seat(draft.table, token, request.seat), api.PROPOSAL_KIND_RESIGN)
            else:
                moves.play_for_player(draft, token, request)

        token = caller.token
        self._once(request.table_id, token, request.request_id, play)
        return api.PlayMoveResponse()

    def extend_window(self, request: api.ExtendWindowRequest, caller: Caller) -> api.ExtendWindowResponse:
        self.tables[request.table_id].change(
            lambda draft: pace.extend(draft, tokens.own_seat(draft.table, caller.token, request.seat), request.release)
        )
        return api.ExtendWindowResponse()

    def set_orders(self, request: api.SetOrdersRequest, caller: Caller) -> api.SetOrdersResponse:
        self.tables[request.table_id].change(
            lambda draft: orders.set_orders(tokens.own_seat(draft.table, caller.token, request.seat), request.orders)
        )
        return api.SetOrdersResponse()

    def set_bot(self, request: api.SetBotRequest, caller: Caller) -> api.SetBotResponse:
        self.tables[request.table_id].change(
            lambda draft: stand_ins.set_bot(draft, caller.token, request.seat, request.bot, self._patience)
        )
        return api.SetBotResponse()

    def propose(self, request: api.ProposeRequest, caller: Caller) -> api.ProposeResponse:
        def propose(draft: Draft) -> None:
            proposals.propose(draft, tokens.own_seat(draft.table, caller.token, request.seat), request.kind)

        if request.kind == api.PROPOSAL_KIND_TAKE_BACK:
            self._replays.take(caller.address)
        self._once(request.table_id, caller.token, request.request_id, propose)
        return api.ProposeResponse()

    def answer_proposal(self, request: api.AnswerProposalRequest, caller: Caller) -> api.AnswerProposalResponse:
        def answer(draft: Draft) -> None:
            proposals.answer(draft, tokens.own_seats(draft.table, caller.token), request.proposal_id, request.agree)

        self.tables[request.table_id].change(answer)
        return api.AnswerProposalResponse()

    def get_hint(self, request: api.GetHintRequest, caller: Caller) -> api.GetHintResponse:
        def look(latest: Snapshot) -> tuple[Match, str, str]:
            seat = tokens.own_seat(latest.table, caller.token, request.seat)
            if not latest.table.is_casual:
                raise Reason.NOT_ALLOWED.because("there are no hints between people on different devices")
            if not seat.must_decide or latest.match is None:
                raise Reason.NOT_YOUR_TURN.because("you have no decision to answer now")
            return latest.match, seat.id, latest.match.update(seat.id).decision.decision_id

        match, seat_id, decision_id = self.tables[request.table_id].read(look)
        self._hints.take(caller.address)
        advice = match.suggest(
            seat_id, STRONGEST, milliseconds=_HINT_MILLISECONDS, language=_language(request.language)
        )
        return api.GetHintResponse(advice=advice, decision_id=decision_id)

    def send_chat(self, request: api.SendChatRequest, caller: Caller) -> api.SendChatResponse:
        def say(draft: Draft) -> None:
            seat_id = request.seat or tokens.own_seats(draft.table, caller.token)[0].id
            chat.say(draft, tokens.own_seat(draft.table, caller.token, seat_id), request.text)

        self._chat.take(caller.address)
        self._once(request.table_id, caller.token, request.request_id, say)
        return api.SendChatResponse()

    # What the referee can tell anyone.

    def get_games(self, request: api.GetGamesRequest, caller: Caller) -> api.GetGamesResponse:
        games = self.parts.referee.list_games()
        bots = sorted(BOTS, key=lambda bot: bot == STRONGEST)
        return api.GetGamesResponse(games=games, bots=bots, levels=LEVELS, window_seconds=pace.WINDOW_SECONDS)

    def describe_setup(self, request: api.DescribeSetupRequest, caller: Caller) -> api.DescribeSetupResponse:
        setup = self.parts.referee.check_setup(request.setup)
        return api.DescribeSetupResponse(setup=setup, catalog=self.parts.referee.get_catalog(setup, request.language))

    def replay_record(self, request: api.ReplayRecordRequest, caller: Caller) -> api.ReplayRecordResponse:
        self._replays.take(caller.address)
        asked = request.replay
        audience = asked.audience if asked.HasField("audience") else None
        last_step = asked.last_step if asked.HasField("last_step") else None
        verdict = self.parts.referee.verify_match(asked.record, audience, asked.first_step, last_step)
        return api.ReplayRecordResponse(replay=verdict)

    def review_match(self, request: api.ReviewMatchRequest, caller: Caller) -> Order:
        """Starts nothing: give the result to `reviews.watch`."""

        def look(latest: Snapshot) -> History:
            return History.of_match(views.open_match(latest.table, latest.match, caller.token))

        self._replays.take(caller.address)
        if request.HasField("record"):
            history = History.of_record(self.parts.referee, request.record)
        elif request.table_id:
            history = self.tables[request.table_id].read(look)
        else:
            raise Reason.BAD_REQUEST.because("a review needs a table's id or a record")
        language = _language(request.language)
        self.parts.referee.get_catalog(history.start.record.setup, language)  # It refuses what is no language.
        return Order(history, language)

    def _origin(self, caller: Caller) -> lobby.Origin:
        return lobby.Origin(
            tokens.hashed(caller.address)[:4].hex(), self.parts.clock(), self.parts.limits.lobby_seconds
        )

    def _create(self, draft: Draft) -> str:
        self.tables[draft.table.id].create(draft)
        return draft.table.id

    def _table(self, table_id: str) -> Table:
        return self.tables[table_id].read(lambda latest: latest.table)

    def _once(self, table_id: str, token: bytes, request_id: str, edit: Callable[[Draft], None]) -> None:
        def edit_unless_repeated(draft: Draft) -> None:
            if not tokens.is_repeated(draft.table, token, request_id):
                edit(draft)

        self.tables[table_id].change(edit_unless_repeated)


def _language(asked: str) -> str:
    """A step is kept for each spelling, so there must be few. The referee refuses what is no language."""
    language = asked.strip().lower() or DEFAULT_LANGUAGE
    if not (language.isascii() and language.isalpha()):
        raise Reason.BAD_REQUEST.because('a language is a code such as "en" or "ja"')
    return language
