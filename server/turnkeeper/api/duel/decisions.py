"""Writes a decision: its moves, prompt and causes."""

from typing import Final, final

from librt.strings import BytesWriter

from turnkeeper.api.duel.expansion import ExpansionView
from turnkeeper.api.duel.facts import TEXTS, cause_message, frame_facts, move_facts, price_facts, wording_facts
from turnkeeper.api.wire.fields import Field, Pieces, close, spread, table_of
from turnkeeper.games.duel.components.basics import NONE, SENATOR_BACK
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.components.layouts import MOST_SLOTS
from turnkeeper.games.duel.model import frames, moves
from turnkeeper.games.duel.model.frames import KIND_IDS, Frame
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.prices import discard_value
from turnkeeper.games.duel.rules.turn import move_price
from turnkeeper.games.duel.secrets.view import card_in
from turnkeeper.games.duel.texts.wording import Facts
from turnkeeper.v1 import duel_pb2 as pb
from turnkeeper.v1 import referee_pb2

_MOVES: Final = Field(referee_pb2.Decision, "moves")
_ID: Final = Field(referee_pb2.Move, "id")
_LABEL: Final = Field(referee_pb2.Move, "label")
_NUMBER: Final = Field(referee_pb2.Move, "number")
_DETAILS: Final = Field(referee_pb2.Move, "duel")
_SLOTS: Final = table_of(pb.DuelMove, "slot", range(MOST_SLOTS))

# Where the things lie that each kind of decision chooses among, if they all lie in one zone.
_ZONES: Final = {
    frames.DRAFT_WONDER: "draft",
    frames.PROGRESS_BOARD: "board",
    frames.PROGRESS_BOX: "box",
    frames.PROGRESS_ENKI: "enki",
    frames.BUILD_REMOVED: "removed",
    frames.TRIGGER_UNPREPARED: "own_city",
    **dict.fromkeys((frames.BUILD_DISCARDED, frames.WONDER_FROM_DISCARD), "discard_pile"),
    **dict.fromkeys(
        (frames.KEEP_CONSPIRACY, frames.PLACE_DIVINITY, frames.GATE_DIVINITY, frames.THEATER_DIVINITY), "deck"
    ),
    **dict.fromkeys(
        (
            *(frames.DESTROY_CARD, frames.STEAL_CARD, frames.STEAL_WONDER),
            *(frames.SWAP_CARDS, frames.DESTROY_WONDER, frames.PLACE_SNAKE),
        ),
        "opposing_city",
    ),
}
# The zones that differ from move to move.
_OWN_ZONES: Final = ("", "own_city", "opposing_city", "board", "box", "pantheon")
_OWN_CITY: Final = 1
_OPPOSING_CITY: Final = 2
_BOARD: Final = 3
_BOX: Final = 4
_PANTHEON: Final = 5

_TARGET: Final = "\0"  # Stands for the card in a label that is yet to be cut in two.
_FACE_DOWN: Final = len(CARDS)


@final
class _Stencil:
    """A move on a card of the structure, less that card. There are too many pairs of the two to keep them whole."""

    def __init__(self, label: str, details: pb.DuelMove) -> None:
        before, _, after = label.partition(_TARGET)
        self.before: Final = before.encode()
        self.after: Final = after.encode()
        self.details: Final = details.SerializeToString()


@final
class _Target:
    """A card that a slot shows, or NONE."""

    def __init__(self, card: int, language: int) -> None:
        self.senator: Final = card != NONE and CARDS[card].back == SENATOR_BACK
        # Empty where the name alone would not say which card is meant.
        self.name: Final = (
            b"" if card == NONE or self.senator else TEXTS[language].name("card", CARDS[card].id).encode()
        )
        self.details: Final = b"" if card == NONE else pb.DuelMove(card=CARDS[card].id).SerializeToString()


_TARGETS: Final = [[_Target(card, language) for card in (*range(_FACE_DOWN), NONE)] for language in range(len(TEXTS))]
_stencils: Final[dict[int, _Stencil]] = {}
_names_with_slots: Final[dict[int, bytes]] = {}
_moves: Final = Pieces()
_prompts: Final = Pieces()
_causes: Final = Pieces()


def write_decision(
    out: BytesWriter, state: DuelState, legal: list[int], expansions: list[ExpansionView], language: int
) -> None:
    frame = state.stack[-1]
    targets = _TARGETS[language]
    stencil: _Stencil | None = None
    stencil_of = -1
    for move in legal:
        verb = moves.verb_of(move)
        if not verb.on_slot:
            out.write(_whole_move(state, frame, move, expansions, language))
            continue
        slot = moves.second_of(move)
        card = card_in(state, slot)
        target = targets[_FACE_DOWN if card == NONE else card]
        name = target.name if len(target.name) else _name_with_slot(card, slot, language)
        # Only what a build costs, and whether it recruits, depends on the card.
        if stencil is None or move - slot != stencil_of or verb is moves.BUILD:
            stencil_of = move - slot
            stencil = _stencil(state, frame, move, target.senator and verb is moves.BUILD, language)
        start = _MOVES.open(out)
        _ID.text(out, state.move_id(move))
        _LABEL.begin(out, len(stencil.before) + len(name) + len(stencil.after))
        out.write(stencil.before)
        out.write(name)
        out.write(stencil.after)
        _NUMBER.number(out, move)
        _DETAILS.begin(out, len(stencil.details) + len(target.details) + len(_SLOTS[slot]))
        out.write(stencil.details)
        out.write(target.details)
        out.write(_SLOTS[slot])
        close(out, start)
    out.write(_prompt(frame, language))
    chain = state.causes()
    while chain:
        out.write(_cause(chain.pop(), state.variant.expansion_bits, language))


def _name_with_slot(card: int, slot: int, language: int) -> bytes:
    key = card << 6 | slot << 1 | language
    name = _names_with_slots.get(key)
    if name is None:
        facts: Facts = {"slot": slot} if card == NONE else {"slot": slot, "card": CARDS[card].id}
        name = _names_with_slots[key] = TEXTS[language].say("slot", "card", facts).encode()
    return name


def _stencil(state: DuelState, frame: Frame, move: int, recruits: bool, language: int) -> _Stencil:
    verb = moves.verb_of(move)
    in_turn = frame.kind == frames.TURN
    sold = in_turn and verb is moves.DISCARD
    amount = discard_value(state.cities[frame.seat]) if sold else move_price(state, frame.seat, move)
    key = amount << 19 | (move - moves.second_of(move)) << 3 | int(in_turn) << 2 | int(recruits) << 1 | language
    key = spread(key)
    stencil = _stencils.get(key)
    if stencil is None:
        facts = move_facts(move)
        if sold:
            facts["gain"] = amount
        elif in_turn and verb is not moves.PREPARE:
            facts["price"] = price_facts(amount)
        words = wording_facts(facts) | {"target": _TARGET} | ({"senator": True} if recruits else {})
        label = TEXTS[language].say("move", verb.id, words)
        stencil = _stencils[key] = _Stencil(label, pb.DuelMove(verb=verb.word, zone="structure", **facts))
    return stencil


def _whole_move(state: DuelState, frame: Frame, move: int, expansions: list[ExpansionView], language: int) -> bytes:
    space = price = 0
    if frame.kind == frames.TURN:
        for expansion in expansions:
            space += expansion.space_of(state, move)
        price = move_price(state, frame.seat, move)
    zone = _PANTHEON if space else _own_zone(state, frame, move)
    key = price << 29 | space << 26 | zone << 23 | frame.kind << 17 | move << 1 | language
    piece = _moves.get(key)
    if piece is not None:
        return piece
    verb = moves.verb_of(move)
    facts = move_facts(move)
    if move != moves.PASS:
        facts["zone"] = _ZONES.get(frame.kind, _OWN_ZONES[zone])
    if space:
        facts |= {"space": space, "price": price_facts(price)}
    words = wording_facts(facts) | ({"in_senate": True} if frame.kind == frames.SENATE_ACTION else {})
    label = TEXTS[language].say("move", verb.id, words)
    details = pb.DuelMove(verb=verb.word, **facts)
    message = referee_pb2.Move(id=state.move_id(move), label=label, number=move, duel=details)
    return _moves.put(key, referee_pb2.Decision(moves=[message]))


def _own_zone(state: DuelState, frame: Frame, move: int) -> int:
    verb = moves.verb_of(move)
    chosen = 1 << moves.first_of(move) if verb is moves.LOCK or verb is moves.UNBUILD else 0
    if verb is moves.LOCK:
        return (
            _BOARD
            if state.board & chosen
            else _OPPOSING_CITY
            if state.cities[1 - frame.seat].progress & chosen
            else _BOX
        )
    if verb is moves.UNBUILD:
        return _OWN_CITY if state.cities[frame.seat].built & chosen else _OPPOSING_CITY
    return _OWN_CITY if verb is moves.TRIGGER else 0


def _prompt(frame: Frame, language: int) -> bytes:
    key = frame.kind << 9 | frame.arg << 1 | language
    piece = _prompts.get(key)
    if piece is not None:
        return piece
    prompt = TEXTS[language].say("prompt", KIND_IDS[frame.kind], frame_facts(frame))
    return _prompts.put(key, referee_pb2.Decision(prompt=prompt))


def _cause(cause: int, expansion_bits: int, language: int) -> bytes:
    key = expansion_bits << 9 | cause << 1 | language
    piece = _causes.get(key)
    if piece is not None:
        return piece
    return _causes.put(key, referee_pb2.Decision(causes=[cause_message(cause, expansion_bits, language)]))
