"""Writes Agora's part of a DuelPosition."""

from turnkeeper.api.duel.exporting import memory_message
from turnkeeper.engine.bits import has
from turnkeeper.games.duel.components.agora import CONSPIRACY_IDS, DECREE_IDS
from turnkeeper.games.duel.components.cards import CARD_IDS
from turnkeeper.games.duel.components.numbers import NONE, SEAT_IDS
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.expansions.agora.state import agora_of
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.v1 import duel_pb2 as pb


def export_agora(state: DuelState, position: pb.DuelPosition) -> None:
    agora = agora_of(state)
    part = position.agora
    for chamber, now_in in enumerate(agora.decree_chambers):
        part.chambers.add(
            chamber=chamber + 1,
            cubes=[agora.cubes_in(0, chamber), agora.cubes_in(1, chamber)],
            decree=DECREE_IDS[agora.decrees[chamber]],
            revealed=not has(agora.face_down, chamber),
            decree_moved_to=0 if now_in == chamber else now_in + 1,
        )
    for seat, hand in enumerate(agora.hands):
        city = part.cities.add(recall=memory_message(agora.memory, seat, CONSPIRACY_IDS))
        for held in hand:
            card = "" if held.tucked == NONE else CARD_IDS[held.tucked]
            conspiracy = CONSPIRACY_IDS[held.conspiracy]
            city.conspiracies.add(conspiracy=conspiracy, prepared=bool(card), card=card, triggered=held.triggered)
    part.deck.extend([CONSPIRACY_IDS[conspiracy] for conspiracy in agora.deck])
    if agora.locked != NONE:
        part.locked_token = PROGRESS_IDS[agora.locked]
        part.locked_by = SEAT_IDS[agora.locked_by]
        part.locked_from_box = agora.locked_from_box
    if agora.removed_seen_by != NONE:
        part.removed_seen_by = SEAT_IDS[agora.removed_seen_by]
        part.removed_seen_to = agora.removed_seen_to
