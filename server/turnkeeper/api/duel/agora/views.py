"""Writes Agora's parts of a view."""

from typing import Final, final

from librt.strings import BytesWriter

from turnkeeper.api.duel.facts import LOCK_ZONES, NO_ZONE, OWN_CITY
from turnkeeper.api.duel.views import ExpansionView, write_sightings
from turnkeeper.api.wire.cache import Cache
from turnkeeper.api.wire.fields import Field, close, serialized, table_of
from turnkeeper.engine.events import SPECTATOR
from turnkeeper.engine.game import Move, SeatIndex
from turnkeeper.games.duel.components.agora import CHAMBERS, CONSPIRACY_IDS, CUBES, DECREE_IDS
from turnkeeper.games.duel.components.cards import CARD_IDS
from turnkeeper.games.duel.components.numbers import NONE, SEAT_IDS, Chamber
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.expansions.agora.conspiracy_effects import lock_source
from turnkeeper.games.duel.expansions.agora.state import AgoraState, agora_of
from turnkeeper.games.duel.expansions.agora.view import (
    conspiracy_of,
    decree_dealt_to,
    locked_token,
    removed_cards,
    seen_conspiracies,
)
from turnkeeper.games.duel.model import moves
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.v1 import duel_pb2 as pb

_AGORA: Final = Field(pb.DuelView, "agora")
_CHAMBERS: Final = Field(pb.DuelAgora, "chambers")
_CITIES: Final = Field(pb.DuelAgora, "cities")
_DECK_SIZE: Final = Field(pb.DuelAgora, "deck_size")
_LOCKED_TOKENS: Final = table_of(pb.DuelAgora, "locked_token", PROGRESS_IDS)
_LOCKED_FROM_BOX: Final = Field(pb.DuelAgora, "locked_from_box")
_DECREES: Final = table_of(pb.DuelChamber, "decrees", DECREE_IDS)
_HIDDEN_DECREES: Final = Field(pb.DuelChamber, "hidden_decrees")
_CITY_SEATS: Final = table_of(pb.DuelAgoraCity, "seat", SEAT_IDS)
_SUPPLY: Final = Field(pb.DuelAgoraCity, "supply")
_CONSPIRACIES: Final = Field(pb.DuelAgoraCity, "conspiracies")
_STATUSES: Final = table_of(pb.DuelConspiracy, "status", ("unprepared", "prepared", "triggered"))
_TRIGGERED: Final = table_of(pb.DuelConspiracy, "conspiracy", CONSPIRACY_IDS)
_TUCKED: Final = table_of(pb.DuelConspiracy, "card", CARD_IDS)
_OWN_CONSPIRACIES: Final = table_of(pb.DuelSecrets, "conspiracies", CONSPIRACY_IDS)
_SEEN_CONSPIRACIES: Final = Field(pb.DuelSecrets, "seen_conspiracies")
_REMOVED_CARDS: Final = table_of(pb.DuelSecrets, "removed_cards", CARD_IDS)
_OWN_LOCKED_TOKENS: Final = table_of(pb.DuelSecrets, "locked_token", PROGRESS_IDS)

_CUBES: Final = Cache[bytes](first=CUBES + 1, second=CUBES + 1, chamber=CHAMBERS)


@final
class AgoraView(ExpansionView):
    def write_table(self, out: BytesWriter, state: DuelState) -> None:
        agora = agora_of(state)
        start = _AGORA.open(out)
        for chamber in range(CHAMBERS):
            _write_chamber(out, agora, chamber)
        _write_city(out, agora, 0)
        _write_city(out, agora, 1)
        _DECK_SIZE.number(out, len(agora.deck))
        locked = locked_token(agora, SPECTATOR)
        if locked != NONE:
            out.write(_LOCKED_TOKENS[locked])
        _LOCKED_FROM_BOX.flag(out, agora.locked_from_box)
        close(out, start)

    def write_secrets(self, out: BytesWriter, state: DuelState, seat: SeatIndex) -> None:
        agora = agora_of(state)
        for index in range(len(agora.hands[seat])):
            out.write(_OWN_CONSPIRACIES[conspiracy_of(agora, seat, index, seat)])
        write_sightings(out, _SEEN_CONSPIRACIES, seen_conspiracies(agora, seat), CONSPIRACY_IDS)
        for card in removed_cards(state, seat):
            out.write(_REMOVED_CARDS[card])
        locked = locked_token(agora, seat)
        if locked != NONE and agora.locked_from_box:
            out.write(_OWN_LOCKED_TOKENS[locked])

    def zone_of(self, state: DuelState, frame: Frame, move: Move) -> int:
        verb = moves.verb_of(move)
        if verb is moves.LOCK:
            return LOCK_ZONES[lock_source(state, frame.seat, moves.first_of(move))]
        return OWN_CITY if verb is moves.TRIGGER else NO_ZONE


def _write_chamber(out: BytesWriter, agora: AgoraState, chamber: Chamber) -> None:
    start = _CHAMBERS.open(out)
    out.write(_cubes_piece(agora, chamber))
    hidden = 0
    chambers = agora.decree_chambers
    for dealt_to in range(CHAMBERS):
        if chambers[dealt_to] == chamber:
            decree = decree_dealt_to(agora, dealt_to)
            if decree == NONE:
                hidden += 1
            else:
                out.write(_DECREES[decree])
    _HIDDEN_DECREES.number(out, hidden)
    close(out, start)


def _cubes_piece(agora: AgoraState, chamber: Chamber) -> bytes:
    first, second = agora.cubes_in(0, chamber), agora.cubes_in(1, chamber)
    key = _CUBES.key(first, second, chamber)
    piece = _CUBES.get(key)
    if piece is not None:
        return piece
    seat = agora.controller(chamber)
    controller = "" if seat == NONE else SEAT_IDS[seat]
    message = pb.DuelChamber(chamber=chamber + 1, cubes=[first, second], controller=controller)
    return _CUBES.keep(key, serialized(message))


def _write_city(out: BytesWriter, agora: AgoraState, seat: SeatIndex) -> None:
    start = _CITIES.open(out)
    out.write(_CITY_SEATS[seat])
    _SUPPLY.number(out, CUBES - agora.cubes_placed(seat))
    hand = agora.hands[seat]
    for index in range(len(hand)):
        entry = _CONSPIRACIES.open(out)
        conspiracy = conspiracy_of(agora, seat, index, SPECTATOR)
        card = hand[index].tucked
        out.write(_STATUSES[2 if conspiracy != NONE else int(card != NONE)])
        if conspiracy != NONE:
            out.write(_TRIGGERED[conspiracy])
        if card != NONE:
            out.write(_TUCKED[card])
        close(out, entry)
    close(out, start)
