"""What a viewer may know of Agora (D18). The cubes, and how many conspiracies are in what condition, are public."""

from librt.strings import BytesWriter, write_i64_le
from mypy_extensions import u8

from turnkeeper.engine.bits import Mask, has, only
from turnkeeper.engine.events import SPECTATOR, Viewer
from turnkeeper.engine.game import SeatIndex
from turnkeeper.engine.packing import write_block
from turnkeeper.games.duel.components.agora import CHAMBERS
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.components.numbers import NONE, Card, Chamber, Conspiracy, Decree, Progress
from turnkeeper.games.duel.expansions.agora.state import AgoraState, agora_of
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.secrets.view import Place, Sighting, whereabouts


def decree_dealt_to(agora: AgoraState, chamber: Chamber) -> Decree:
    """The decree that started in a chamber, or NONE while it is face down."""
    return NONE if has(agora.face_down, chamber) else agora.decrees[chamber]


def conspiracy_of(agora: AgoraState, owner: SeatIndex, index: int, viewer: Viewer) -> Conspiracy:
    """One conspiracy of a hand, or NONE if it is face down to the viewer."""
    held = agora.hands[owner][index]
    return held.conspiracy if held.triggered or viewer == owner else NONE


def locked_token(agora: AgoraState, viewer: Viewer) -> Progress:
    """The progress token under Obscurantism, or NONE if there is none that the viewer saw."""
    return agora.locked if not agora.locked_from_box or viewer == agora.locked_by else NONE


def removed_cards(state: DuelState, viewer: Viewer) -> list[Card]:
    """The removed cards that Treason showed the viewer."""
    agora = agora_of(state)
    if viewer != agora.removed_seen_by:
        return []
    return [card for card in state.removed if CARDS[card].age <= agora.removed_seen_to]


def seen_conspiracies(agora: AgoraState, viewer: Viewer) -> list[Sighting]:
    """The conspiracies outside its own hand that the viewer has seen."""
    if viewer == SPECTATOR:
        return []
    elsewhere = agora.memory.seen(viewer)
    for held in agora.hands[viewer]:
        elsewhere &= ~only(held.conspiracy)
    if not elsewhere:
        return []
    return [
        Sighting(card, _places(agora, 1 - viewer, among))
        for card, among in whereabouts(agora.memory, viewer, elsewhere)
    ]


def _places(agora: AgoraState, opponent: SeatIndex, cards: Mask) -> list[Place]:
    places = [Place("city", index) for index, held in enumerate(agora.hands[opponent]) if has(cards, held.conspiracy)]
    deck = agora.deck
    for depth in range(len(deck)):
        if has(cards, deck[depth]):
            places.append(Place("deck", depth))
    return places


def write_known_of_agora(out: BytesWriter, state: DuelState, seat: SeatIndex) -> None:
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
            agora.memory.write_place(out, seat, held.conspiracy)
    deck = agora.deck
    for depth in range(len(deck)):
        agora.memory.write_place(out, seat, deck[depth])
