"""Writes a Decision's moves, prompt, country and causes."""

from typing import Any, Final, cast, final

from librt.strings import BytesWriter

from turnkeeper.api.quartermaster.causes import write_frame_causes, write_step_cause
from turnkeeper.api.quartermaster.vocabulary import AIR_FORCE, CardList, card_id, country_id, piece_in, space_id
from turnkeeper.api.wire.cache import Cache
from turnkeeper.api.wire.fields import Field, close, serialized
from turnkeeper.engine.bits import has, mask_of, members, only
from turnkeeper.engine.game import Move, SeatIndex
from turnkeeper.engine.languages import LANGUAGES, Language
from turnkeeper.games.quartermaster.components.cards import CARD_COUNT, NO_CARD, STATUS, card_of
from turnkeeper.games.quartermaster.components.countries import COUNTRY_IDS, MAJORS, NO_COUNTRY
from turnkeeper.games.quartermaster.components.numbers import Card, Country, Slots, Space
from turnkeeper.games.quartermaster.components.spaces import NOWHERE, SPACE_IDS
from turnkeeper.games.quartermaster.expansions.variants import CARDS
from turnkeeper.games.quartermaster.model.board import Board
from turnkeeper.games.quartermaster.model.events import HAND, ZONE_IDS, Zone
from turnkeeper.games.quartermaster.model.frames import Frame, HandDiscard
from turnkeeper.games.quartermaster.model.moves import (
    A_CARD,
    A_SPACE,
    AIR_ATTACK,
    AIR_DEFENSE,
    AIR_SUPERIORITY,
    CARD_IN,
    COUNTRY_IN,
    DEPLOY,
    DISCARD,
    DONE,
    ELIMINATE_AIR,
    FORM_OF,
    FROM,
    GIVE_UP,
    MARSHAL,
    MOVE_COUNT,
    MOVE_IDS,
    NOTHING,
    PLAY,
    REPOSITION,
    SPACE_IN,
    USE,
    VERB_IDS,
    VERB_OF,
    slot_in,
)
from turnkeeper.games.quartermaster.model.questions import (
    ACCEPT_OR_NOT,
    CHOOSE_AIR_FORCE,
    CHOOSE_PENALTY,
    CHOOSE_TARGET,
    DISCARD_CARD,
    DISCARD_STATUS,
    GIVE_UP_PIECE,
    NAME_COUNTRY,
    OPENING_DISCARD,
    PAY_OR_NOT,
    PLAY_ANOTHER,
    PLAY_CARD,
    QUESTION_IDS,
    Question,
)
from turnkeeper.games.quartermaster.model.state import Handler, QuartermasterState
from turnkeeper.games.quartermaster.rules import opening
from turnkeeper.games.quartermaster.rules.playing import why_unplayable
from turnkeeper.games.quartermaster.rules.reactions import zone_used_from
from turnkeeper.games.quartermaster.rules.resolution import deciding_country, handler_of
from turnkeeper.games.quartermaster.rules.targets import Targets, changes_nothing, targets_of
from turnkeeper.games.quartermaster.texts.wording import WORDINGS
from turnkeeper.v1 import quartermaster_pb2 as pb
from turnkeeper.v1 import referee_pb2

_CAUSES: Final = Field(referee_pb2.Decision, "causes")
_LISTED_MOVES: Final = Field(referee_pb2.Decision, "moves")
_TIMING_IS_SECRET: Final = Field(referee_pb2.Decision, "timing_is_secret")
_POSSIBLE_CARDS: Final = CardList(referee_pb2.Decision, "possible_cards")
_DETAILS: Final = Field(referee_pb2.Move, "quartermaster")
_TARGET_CAN_FOLLOW: Final = Field(pb.QuartermasterMove, "target_can_follow")
_CHANGES_NOTHING: Final = serialized(pb.QuartermasterMove(changes_nothing=True))


@final
class _ListedMove:
    """One of a Decision's moves, both whole and in the two parts to which more details can be added."""

    def __init__(self, move: Move, label: str, details: pb.QuartermasterMove) -> None:
        listed = referee_pb2.Move(id=MOVE_IDS[move], label=label, number=move)
        self.label: Final = label
        self.without_details: Final = serialized(listed)
        self.details: Final = serialized(details)
        listed.quartermaster.CopyFrom(details)
        self.whole: Final = serialized(referee_pb2.Decision(moves=[listed]))

    def write_with(self, out: BytesWriter, more_details: bytes) -> None:
        start = _LISTED_MOVES.open(out)
        out.write(self.without_details)
        _DETAILS.begin(out, len(self.details) + len(more_details))
        out.write(self.details)
        out.write(more_details)
        close(out, start)


_TARGETS: Final = Cache[bytes](is_idle=2, language=len(LANGUAGES), move=MOVE_COUNT)
_UNPLAYABLE: Final = Cache[bytes](card=CARD_COUNT, language=len(LANGUAGES))
_NUMBERS: Final = 256  # Of cards or points, in a label or a prompt.
_MOVES: Final = Cache[_ListedMove](
    1 << 14,
    behind=range(NO_CARD, CARD_COUNT),
    stake=_NUMBERS,
    air_force=NOWHERE + 1,
    owner=NO_COUNTRY + 1,
    zone=len(ZONE_IDS),
    question=len(QUESTION_IDS),
    language=len(LANGUAGES),
    move=MOVE_COUNT,
)
_PROMPTS: Final = Cache[bytes](
    number=_NUMBERS,
    card=range(NO_CARD, CARD_COUNT),
    question=len(QUESTION_IDS),
    country=MAJORS,
    language=len(LANGUAGES),
)

_AIR_VERBS: Final = mask_of(
    [AIR_DEFENSE, FROM, REPOSITION, AIR_ATTACK, DEPLOY, MARSHAL, ELIMINATE_AIR, AIR_SUPERIORITY]
)
_NAMING_THEIR_CARD: Final = mask_of(
    [
        CHOOSE_TARGET,
        GIVE_UP_PIECE,
        CHOOSE_PENALTY,
        NAME_COUNTRY,
        PLAY_ANOTHER,
        DISCARD_STATUS,
        PAY_OR_NOT,
        ACCEPT_OR_NOT,
    ]
)


def write_decision(
    out: BytesWriter, state: QuartermasterState, seat: SeatIndex, moves: list[Move], language: Language
) -> None:
    country = deciding_country(state, seat)
    if state.stack:
        _write_answers(out, state, state.stack[-1], moves, language)
    else:
        due = opening.discards_due(state, country)
        for move in moves:
            out.write(_kept_move(move, state.question, language, stake=due).whole)
    out.write(_prompt_bytes(state, country, language))
    write_step_cause(out, _CAUSES, state, language)
    write_frame_causes(out, _CAUSES, state.stack, language)


def _write_answers(
    out: BytesWriter, state: QuartermasterState, frame: Frame, moves: list[Move], language: Language
) -> None:
    handler = handler_of(state, frame)
    playable_slots: Slots = 0  # The moves that play a card come before those that discard one.
    for move in moves:
        verb, listed = VERB_OF[move], _answer(state, handler, frame, move, language)
        if verb == PLAY:
            playable_slots |= only(slot_in(move))
        targets = targets_of(state, frame, move) if verb in (PLAY, USE) else None
        if targets is not None:
            listed.write_with(out, _targets_bytes(state.board, targets, language))
        elif verb == DISCARD and state.question == PLAY_CARD and not has(playable_slots, slot_in(move)):
            key = _UNPLAYABLE.key(CARD_IN[move], language)
            listed.write_with(out, _UNPLAYABLE.get(key) or _UNPLAYABLE.keep(key, _unplayable(CARD_IN[move], language)))
        elif changes_nothing(state.board, move):
            listed.write_with(out, _CHANGES_NOTHING)
        else:
            out.write(listed.whole)
    _write_possible_cards(out, state.asked, handler.possible_cards(state, frame))


def _answer(
    state: QuartermasterState, handler: Handler[Any], frame: Frame, move: Move, language: Language
) -> _ListedMove:
    """Adds to a move what its number leaves to the question at hand."""
    verb = VERB_OF[move]
    form = FORM_OF[verb]
    zone, owner, air_force, stake = HAND, NO_COUNTRY, NOWHERE, 0
    if form == A_CARD:
        zone = zone_used_from(state, CARD_IN[move]) if verb == USE else handler.zone_picked_from(frame)
        stake = handler.stake(state, frame, move) if verb == DISCARD else 0
    elif verb in (AIR_DEFENSE, REPOSITION):
        owner, air_force = frame.country, frame.space
    elif form == A_SPACE:
        owner = state.asked if verb == GIVE_UP else frame.country
    elif form == NOTHING:
        stake = handler.stake(state, frame, move)
    return _kept_move(
        move, state.question, language, zone, owner, air_force, stake, handler.card_behind(state, frame, move)
    )


def _kept_move(
    move: Move,
    question: Question,
    language: Language,
    zone: Zone = HAND,
    owner: Country = NO_COUNTRY,
    air_force: Space = NOWHERE,
    stake: int = 0,
    behind: Card = NO_CARD,
) -> _ListedMove:
    key = _MOVES.key(behind, stake, air_force, owner, zone, question, language, move)
    return _MOVES.get(key) or _MOVES.keep(key, _move(move, question, language, zone, owner, air_force, stake, behind))


def _move(
    move: Move,
    question: Question,
    language: Language,
    zone: Zone,
    owner: Country,
    air_force: Space,
    stake: int,
    behind: Card,
) -> _ListedMove:
    verb, card = VERB_OF[move], CARD_IN[move]
    country = COUNTRY_IN[move] if owner == NO_COUNTRY else owner
    space = air_force if verb == AIR_DEFENSE else SPACE_IN[move]
    origin = air_force if verb == REPOSITION else NOWHERE
    piece = ""
    if space != NOWHERE and country != NO_COUNTRY:
        piece = AIR_FORCE if has(_AIR_VERBS, verb) or question == CHOOSE_AIR_FORCE else piece_in(space)
    wording, phrase = WORDINGS[language], VERB_IDS[verb]
    if verb == DONE and stake:
        phrase += "_at_a_loss"
    elif space != NOWHERE and country == NO_COUNTRY:
        phrase += "_nobody"
    elif wording.has("move", f"{phrase}_{QUESTION_IDS[question]}"):
        phrase += f"_{QUESTION_IDS[question]}"
    label = wording.say(
        "move", phrase, country=country, space=space, origin=origin, card=card, piece=piece, number=stake
    )
    if behind != NO_CARD and CARDS[behind].kind == STATUS:
        label = wording.say("move", "with_status", label=label, card=behind)
    details = pb.QuartermasterMove(
        verb=VERB_IDS[verb],
        card=card_id(card),
        zone="" if card == NO_CARD else ZONE_IDS[zone],
        space=space_id(space),
        country=country_id(country),
        piece=piece,
        from_space=space_id(origin),
        uses_card=card_id(behind),
        picks_left=stake if verb == DISCARD else 0,
    )
    return _ListedMove(move, label, details)


def _targets_bytes(board: Board, targets: Targets, language: Language) -> bytes:
    out = BytesWriter()
    for target in targets.moves:
        is_idle = changes_nothing(board, target)
        key = _TARGETS.key(is_idle, language, target)
        out.write(_TARGETS.get(key) or _TARGETS.keep(key, _target(target, is_idle, language)))
    _TARGET_CAN_FOLLOW.flag(out, targets.can_follow)
    return out.getvalue()


def _target(move: Move, is_idle: bool, language: Language) -> bytes:
    target = pb.QuartermasterTarget(
        move=MOVE_IDS[move],
        space=SPACE_IDS[SPACE_IN[move]],
        country=country_id(COUNTRY_IN[move]),
        changes_nothing=is_idle,
        verb=VERB_IDS[VERB_OF[move]],
        label=_kept_move(move, CHOOSE_TARGET, language).label,
    )
    return serialized(pb.QuartermasterMove(targets=[target]))


def _unplayable(card: Card, language: Language) -> bytes:
    return serialized(
        pb.QuartermasterMove(why_not_played=WORDINGS[language].text("unplayable", why_unplayable(CARDS[card])))
    )


def _write_possible_cards(out: BytesWriter, country: Country, possible: Slots | None) -> None:
    if possible is not None:
        _TIMING_IS_SECRET.flag(out, True)
        for slot in members(possible):
            _POSSIBLE_CARDS.add(out, card_of(country, slot))


def _prompt_bytes(state: QuartermasterState, country: Country, language: Language) -> bytes:
    question = state.question
    card = state.stack[-1].card if has(_NAMING_THEIR_CARD, question) else NO_CARD
    number = 0
    if question == OPENING_DISCARD:
        number = opening.discards_due(state, country)
    elif question == DISCARD_CARD:
        number = cast(HandDiscard, state.stack[-1]).remaining
    key = _PROMPTS.key(number, card, question, country, language)
    return _PROMPTS.get(key) or _PROMPTS.keep(key, _prompt(number, card, question, country, language))


def _prompt(number: int, card: Card, question: Question, country: Country, language: Language) -> bytes:
    prompt = WORDINGS[language].say("prompt", QUESTION_IDS[question], country=country, card=card, number=number)
    return serialized(referee_pb2.Decision(prompt=prompt, country=COUNTRY_IDS[country]))
