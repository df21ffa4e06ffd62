"""SuggestMove."""

from turnkeeper.bots.advice import check_iterations, find_among, find_bot, most_iterations, needs_no_thought
from turnkeeper.bots.wording import sentence
from turnkeeper.bots.worlds import blindfold
from turnkeeper.engine.errors import TooLarge
from turnkeeper.engine.game import State
from turnkeeper.engine.languages import Language, read_language
from turnkeeper.engine.reasons import Reason
from turnkeeper.engine.setups import find_seat
from turnkeeper.matches.deal import check_seed
from turnkeeper.matches.match import practice_match
from turnkeeper.matches.packing import pack
from turnkeeper.service.calls import Call
from turnkeeper.service.processes.bot_pool import BotPool
from turnkeeper.service.processes.bot_process import RatedMove, SearchJob, rated_moves
from turnkeeper.service.referee import Referee, random_seed
from turnkeeper.v1 import referee_pb2 as pb

MOST_MILLISECONDS = 5000
# Ends a budget of iterations on a machine too slow for it.
_MOST_SECONDS = 60.0


class Suggester:
    def __init__(self, referee: Referee, bot_pool: BotPool) -> None:
        self._referee = referee
        self._bot_pool = bot_pool

    def suggest_move(self, request: pb.SuggestMoveRequest, call: Call) -> bytes:
        match = self._referee.open(request.state, call)
        state, seat, bot = match.state, find_seat(match.setup, request.seat), find_bot(request.bot)
        language = read_language(request.language)
        check_seed(request.seed)
        check_iterations(match.setup, request.iterations)
        if request.milliseconds > MOST_MILLISECONDS:
            raise TooLarge(f"{request.milliseconds} milliseconds were asked for; the limit is {MOST_MILLISECONDS}")
        match.require_going_on()
        match.require_decision(seat)
        seed = request.seed or random_seed()
        among = find_among(state, seat, request.among)
        if needs_no_thought(state, seat, bot, among):
            rated = rated_moves(state, seat, bot, seed, among)
        else:
            sample = practice_match(blindfold(state, seat, seed), [0] * len(match.setup.seats), 0)
            iterations = request.iterations or (most_iterations(match.setup) if request.milliseconds else 0)
            seconds = request.milliseconds / 1000 or _MOST_SECONDS
            rated = self._bot_pool.ask(
                SearchJob(pack(sample), seat, bot, seed, iterations, seconds, call.deadline, among), call
            )
        candidates = [_candidate(state, each, language) for each in rated]
        return pb.SuggestMoveResponse(move=candidates[0].move, candidates=candidates).SerializeToString()


def _candidate(state: State, rated: RatedMove, language: Language) -> pb.Candidate:
    move, value, visits, plain_reasons = rated
    game, reasons = state.setup.game, [Reason(*fields) for fields in plain_reasons]
    messages = [
        pb.MoveReason(
            id=reason.id,
            subject=reason.subject,
            amount=reason.amount,
            conditional=reason.conditional,
            text=sentence(game, [reason], language),
        )
        for reason in reasons
    ]
    why = sentence(game, reasons, language)
    return pb.Candidate(move=state.move_id(move), value=value, visits=visits, reasons=messages, why=why)
