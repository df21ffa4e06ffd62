"""What a viewer may know of Agora (D18). The cubes, and how many conspiracies are in what condition, are public."""

from librt.strings import BytesWriter, write_i64_le
from mypy_extensions import u8

from turnkeeper.engine.events import SPECTATOR
from turnkeeper.engine.packing import write_block
from turnkeeper.games.duel.components.agora import CHAMBERS
from turnkeeper.games.duel.components.basics import NONE
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.expansions.agora.state import AgoraState, agora_of
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.secrets.view import Place, Sighting, whereabouts


def decree_dealt_to(agora: AgoraState, chamber: int) -> int:
    """The decree that started in a chamber, or NONE while it is face down."""
    return NONE if agora.face_down >> chamber & 1 else agora.decrees[chamber]


def conspiracy_of(agora: AgoraState, owner: int, index: int, viewer: int) -> int:
    """One conspiracy of a hand, or NONE if it is face down to the viewer."""
    held = agora.hands[owner][index]
    return held.conspiracy if held.triggered or viewer == owner else NONE


def locked_token(agora: AgoraState, viewer: int) -> int:
    """The progress token under Obscurantism, or NONE if there is none that the viewer saw."""
    return agora.locked if not agora.locked_from_box or viewer == agora.locked_by else NONE


def removed_cards(state: DuelState, viewer: int) -> list[int]:
    """The removed cards that Treason showed the viewer."""
    agora = agora_of(state)
    if viewer != agora.removed_seen_by:
        return []
    return [card for card in state.removed if CARDS[card].age <= agora.removed_seen_to]


def seen_conspiracies(agora: AgoraState, viewer: int) -> list[Sighting]:
    """The conspiracies outside its own hand that the viewer has seen."""
    if viewer == SPECTATOR:
        return []
    elsewhere = agora.recall.seen(viewer)
    for held in agora.hands[viewer]:
        elsewhere &= ~(1 << held.conspiracy)
    if not elsewhere:
        return []
    return [
        Sighting(card, _places(agora, 1 - viewer, among))
        for card, among in whereabouts(agora.recall, viewer, elsewhere)
    ]


def _places(agora: AgoraState, opponent: int, cards: int) -> list[Place]:
    places = [Place("city", index) for index, held in enumerate(agora.hands[opponent]) if cards >> held.conspiracy & 1]
    deck = agora.deck
    for depth in range(len(deck)):
        if cards >> deck[depth] & 1:
            places.append(Place("deck", depth))
    return places


def write_known_of_agora(out: BytesWriter, state: DuelState, seat: int) -> None:
    agora = agora_of(state)
    write_i64_le(out, agora.cubes)
    out.write(agora.decree_chambers)
    for chamber in range(CHAMBERS):
        out.append(u8(decree_dealt_to(agora, chamber)))
    out.append(u8(locked_token(agora, seat)))
    out.append(u8(agora.locked_from_box))
    if seat == agora.removed_seen_by:
        write_block(out, bytes(removed_cards(state, seat)))
    for owner in range(2):
        hand = agora.hands[owner]
        out.append(u8(len(hand)))
        for index in range(len(hand)):
            held = hand[index]
            out.append(u8(conspiracy_of(agora, owner, index, seat)))
            out.append(u8(held.tucked))
            out.append(u8(held.triggered))
            agora.recall.write_place(out, seat, held.conspiracy)
    deck = agora.deck
    for depth in range(len(deck)):
        agora.recall.write_place(out, seat, deck[depth])
