"""Writes a Decision's moves, prompt, country and causes."""

from typing import Final, final

from librt.strings import BytesWriter

from turnkeeper.api.quartermaster.causes import write_frame_causes, write_step_cause
from turnkeeper.api.quartermaster.vocabulary import AIR_FORCE, WORDINGS, card_id, country_id, piece_in, space_id
from turnkeeper.api.wire.fields import Field, Pieces
from turnkeeper.games.quartermaster.card_ids import BOLSTER, NO_CARD, OWNER_OF, SLOT_OF
from turnkeeper.games.quartermaster.countries import COUNTRY_IDS, NO_COUNTRY
from turnkeeper.games.quartermaster.events import DECK, HAND, PILE, PLACE_IDS, TABLE
from turnkeeper.games.quartermaster.frame import DISCARD_STEP, Frame
from turnkeeper.games.quartermaster.moves import (
    ACCEPT,
    AIR_ATTACK,
    AIR_DEFENSE,
    AIR_SUPERIORITY,
    BUILD,
    CARD_IN,
    COUNTRY_IN,
    DEPLOY,
    DONE,
    ELIMINATE_AIR,
    FROM,
    GIVE_UP,
    LIFT,
    MARSHAL,
    MOVE_IDS,
    NAME,
    PAY,
    PLAY,
    REALLOCATE,
    REPOSITION,
    SPACE_IN,
    USE,
    VERB_IDS,
    VERB_OF,
)
from turnkeeper.games.quartermaster.questions import (
    ACCEPT_OR_NOT,
    CHOOSE_AIR_FORCE,
    CHOOSE_PENALTY,
    CHOOSE_TARGET,
    DISCARD_CARD,
    DISCARD_STATUS,
    GIVE_UP_PIECE,
    NAME_COUNTRY,
    OPENING_DISCARD,
    ORDER_DECK,
    PAY_OR_NOT,
    PLAY_ANOTHER,
    QUESTION_IDS,
    TAKE_FROM_DECK,
    TAKE_FROM_PILE,
)
from turnkeeper.games.quartermaster.rules.opening import HAND_SIZE
from turnkeeper.games.quartermaster.rules.play_step import reallocation_cost
from turnkeeper.games.quartermaster.rules.warfare import discards_of
from turnkeeper.games.quartermaster.spaces import NOWHERE
from turnkeeper.games.quartermaster.state import State
from turnkeeper.games.quartermaster.steps.answers import SaveUnlessAttackerDiscards
from turnkeeper.games.quartermaster.steps.handling import MayBuyBack
from turnkeeper.games.quartermaster.steps.plays import PickFromPile, PlayStatusFromDeck
from turnkeeper.games.quartermaster.steps.step import Step
from turnkeeper.games.quartermaster.view import own_cards, public_cards
from turnkeeper.games.quartermaster.zones import has
from turnkeeper.v1 import quartermaster_pb2 as pb
from turnkeeper.v1 import referee_pb2

_CAUSES: Final = Field(referee_pb2.Decision, "causes")
_MOVES: Final = Pieces(1 << 14)
_PROMPTS: Final = Pieces()

_AIR_VERBS: Final = sum(
    [1 << verb for verb in (AIR_DEFENSE, FROM, REPOSITION, AIR_ATTACK, DEPLOY, MARSHAL, ELIMINATE_AIR, AIR_SUPERIORITY)]
)
_NAMING_THEIR_CARD: Final = sum(
    [
        1 << question
        for question in (
            CHOOSE_TARGET,
            GIVE_UP_PIECE,
            CHOOSE_PENALTY,
            NAME_COUNTRY,
            PLAY_ANOTHER,
            DISCARD_STATUS,
            PAY_OR_NOT,
            ACCEPT_OR_NOT,
        )
    ]
)


@final
class _Context:
    """What a move's number leaves to the question at hand. `space` is where an Air Force stands."""

    def __init__(self, zone: int = HAND, country: int = NO_COUNTRY, space: int = NOWHERE, number: int = 0) -> None:
        self.zone: Final = zone
        self.country: Final = country
        self.space: Final = space
        self.number: Final = number
        self.key: Final = ((number * 8 + zone) * 16 + country) * 64 + space


_PLAIN: Final = _Context()
_IN_ZONE: Final = [_Context(zone) for zone in range(len(PLACE_IDS))]


def write_decision(out: BytesWriter, state: State, seat: int, moves: list[int], language: int) -> None:
    question = state.question
    for move in moves:
        context = _context(state, seat, move)
        key = ((context.key << 13 | move) << 5 | question) * 2 + language
        piece = _MOVES.get(key)
        if piece is None:
            piece = _MOVES.put(key, referee_pb2.Decision(moves=[_move(move, question, context, language)]))
        out.write(piece)
    out.write(_prompt(state, state.deciding_country(seat), language))
    write_step_cause(out, _CAUSES, state, language)
    write_frame_causes(out, _CAUSES, state.stack, language)


def _context(state: State, seat: int, move: int) -> _Context:
    verb = VERB_OF[move]
    if verb >= BUILD or verb == NAME:
        return _PLAIN
    if PLAY <= verb < NAME:
        return _IN_ZONE[_zone_used(state, seat, CARD_IN[move]) if verb == USE else _zone_picked_from(state)]
    frame = state.stack[-1]
    if verb == GIVE_UP:
        return _Context(country=state.asked)
    if verb in (AIR_DEFENSE, REPOSITION):
        return _Context(country=frame.country, space=frame.space)
    if verb >= LIFT:
        return _Context(country=frame.country)
    return _Context(number=_price(state, frame, verb))


def _zone_used(state: State, seat: int, card: int) -> int:
    if state.edition.cards[card].kind == BOLSTER:
        for own in own_cards(state, seat):
            if own.country == OWNER_OF[card] and has(own.hand, SLOT_OF[card]):
                return HAND
    return TABLE


def _zone_picked_from(state: State) -> int:
    question = state.question
    if question == PLAY_ANOTHER:
        step = _step_of(state, state.stack[-1])
        return DECK if isinstance(step, PlayStatusFromDeck) else PILE if isinstance(step, PickFromPile) else HAND
    if question in (TAKE_FROM_DECK, ORDER_DECK):
        return DECK
    return PILE if question == TAKE_FROM_PILE else TABLE if question == DISCARD_STATUS else HAND


def _step_of(state: State, effect: Frame) -> Step:
    return state.edition.cards[effect.card].program[effect.stage]


def _price(state: State, frame: Frame, verb: int) -> int:
    """The cards at stake in a move without arguments; for DONE, the points."""
    if verb == DONE:
        return 1 if frame.kind == DISCARD_STEP and frame.count == 0 and state.edition.total_war else 0
    if verb == REALLOCATE:
        return reallocation_cost(state, frame.country)
    if verb == ACCEPT:
        return frame.count
    if verb != PAY:
        return 0
    if state.question == CHOOSE_PENALTY:
        return discards_of(frame, state.asked)
    step = _step_of(state, frame)
    return step.cards if isinstance(step, MayBuyBack | SaveUnlessAttackerDiscards) else 0


def _move(move: int, question: int, context: _Context, language: int) -> referee_pb2.Move:
    verb, card = VERB_OF[move], CARD_IN[move]
    country = COUNTRY_IN[move] if context.country == NO_COUNTRY else context.country
    space = context.space if verb == AIR_DEFENSE else SPACE_IN[move]
    origin = context.space if verb == REPOSITION else NOWHERE
    piece = ""
    if space != NOWHERE and country != NO_COUNTRY:
        piece = AIR_FORCE if _AIR_VERBS >> verb & 1 or question == CHOOSE_AIR_FORCE else piece_in(space)
    wording, phrase = WORDINGS[language], VERB_IDS[verb]
    if verb == DONE and context.number:
        phrase += "_at_a_loss"
    elif space != NOWHERE and country == NO_COUNTRY:
        phrase += "_nobody"
    elif wording.has("move", f"{phrase}_{QUESTION_IDS[question]}"):
        phrase += f"_{QUESTION_IDS[question]}"
    label = wording.say(
        "move", phrase, country=country, space=space, origin=origin, card=card, piece=piece, number=context.number
    )
    details = pb.QuartermasterMove(
        verb=VERB_IDS[verb],
        card=card_id(card),
        zone="" if card == NO_CARD else PLACE_IDS[context.zone],
        space=space_id(space),
        country=country_id(country),
        piece=piece,
        from_space=space_id(origin),
    )
    return referee_pb2.Move(id=MOVE_IDS[move], label=label, number=move, quartermaster=details)


def _prompt(state: State, country: int, language: int) -> bytes:
    question = state.question
    card = state.stack[-1].card if _NAMING_THEIR_CARD >> question & 1 else NO_CARD
    number = 0
    if question == OPENING_DISCARD:
        number = public_cards(state, country).hand_count - HAND_SIZE
    elif question == DISCARD_CARD:
        number = state.stack[-1].count
    key = (((number * 512 + card + 1) * 8 + country) * 32 + question) * 2 + language
    piece = _PROMPTS.get(key)
    if piece is None:
        prompt = WORDINGS[language].say("prompt", QUESTION_IDS[question], country=country, card=card, number=number)
        piece = _PROMPTS.put(key, referee_pb2.Decision(prompt=prompt, country=COUNTRY_IDS[country]))
    return piece
