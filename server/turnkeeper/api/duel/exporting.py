"""Writes the base game's part of a DuelPosition."""

from collections.abc import Sequence
from typing import Final

from turnkeeper.api.duel.facts import ids_in
from turnkeeper.engine.bits import has, members
from turnkeeper.engine.game import SeatIndex
from turnkeeper.games.duel.components.board import MILITARY_TOKEN_POSITIONS
from turnkeeper.games.duel.components.cards import CARD_IDS
from turnkeeper.games.duel.components.kinds import KIND_IDS
from turnkeeper.games.duel.components.numbers import SEAT_IDS
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.wonders import WONDER_IDS
from turnkeeper.games.duel.model import causes
from turnkeeper.games.duel.model.causes import CAUSES
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.opening import decks_to_come
from turnkeeper.games.duel.secrets.memory import Memory
from turnkeeper.v1 import duel_pb2 as pb

CAUSE_NAMES: Final = {cause: "" if cause == causes.RULES else ":".join(names) for cause, names in CAUSES.items()}


def export_base(state: DuelState) -> pb.DuelPosition:
    structure = state.structure
    position = pb.DuelPosition(
        exact=True,
        age=state.age,
        turn=SEAT_IDS[state.turn],
        extra_turn=state.extra_turn,
        pawn=state.pawn,
        military_tokens_gone=[at for n, at in enumerate(MILITARY_TOKEN_POSITIONS) if not has(state.military_tokens, n)],
        progress_tokens=ids_in(state.board, PROGRESS_IDS),
        box=ids_in(state.box, PROGRESS_IDS),
        discard_pile=_card_ids(state.discard),
        removed=_card_ids(state.removed),
        draft=ids_in(state.draft, WONDER_IDS),
        next_draft=ids_in(state.next_draft, WONDER_IDS),
        drawn=ids_in(state.drawn, PROGRESS_IDS),
        box_shown=ids_in(state.box_shown, PROGRESS_IDS),
    )
    for city in state.cities:
        built = [
            pb.DuelPositionWonder(wonder=WONDER_IDS[n], card=CARD_IDS[state.tucked[n]]) for n in members(city.built)
        ]
        position.cities.add(
            coins=city.coins,
            cards=_card_ids(city.cards),
            wonders=ids_in(city.unbuilt, WONDER_IDS),
            built_wonders=built,
            progress_tokens=ids_in(city.progress, PROGRESS_IDS),
            box_seen=ids_in(city.box_seen, PROGRESS_IDS),
        )
    for slot in members(structure.present):
        face_down = has(structure.face_down, slot)
        position.structure.add(slot=slot, card=CARD_IDS[structure.cards[slot]], face_down=face_down)
    for age, deck in decks_to_come(state):
        position.decks.add(age=age, cards=_card_ids(deck))
    for frame in state.stack:
        kind, seat = KIND_IDS[frame.kind], SEAT_IDS[frame.seat]
        position.frames.add(kind=kind, seat=seat, cause=CAUSE_NAMES[frame.cause], argument=frame.arg)
    return position


def memory_message(memory: Memory, seat: SeatIndex, ids: Sequence[str]) -> pb.DuelRecall:
    groups = [pb.DuelMixedGroup(cards=ids_in(group, ids)) for group in memory.groups(seat)]
    return pb.DuelRecall(seen=ids_in(memory.seen(seat), ids), mixed=groups)


def _card_ids(cards: bytes) -> list[str]:
    return [CARD_IDS[card] for card in cards]
