"""Writes Agora's parts of a view."""

from typing import Final, final

from librt.strings import BytesWriter

from turnkeeper.api.duel.expansion import ExpansionView
from turnkeeper.api.duel.secrets import write_sightings
from turnkeeper.api.wire.fields import Field, Pieces, close, table_of
from turnkeeper.engine.events import SPECTATOR
from turnkeeper.games.duel.components.agora import CHAMBERS, CONSPIRACY_IDS, CUBES, DECREE_IDS
from turnkeeper.games.duel.components.basics import NONE, SEAT_IDS
from turnkeeper.games.duel.components.cards import CARD_IDS
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.expansions.agora.state import AgoraState, agora_of
from turnkeeper.games.duel.expansions.agora.view import (
    conspiracy_of,
    decree_dealt_to,
    locked_token,
    removed_cards,
    seen_conspiracies,
)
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

_cubes: Final = Pieces()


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

    def write_secrets(self, out: BytesWriter, state: DuelState, seat: int) -> None:
        agora = agora_of(state)
        for index in range(len(agora.hands[seat])):
            out.write(_OWN_CONSPIRACIES[conspiracy_of(agora, seat, index, seat)])
        write_sightings(out, _SEEN_CONSPIRACIES, seen_conspiracies(agora, seat), CONSPIRACY_IDS)
        for card in removed_cards(state, seat):
            out.write(_REMOVED_CARDS[card])
        locked = locked_token(agora, seat)
        if locked != NONE and agora.locked_from_box:
            out.write(_OWN_LOCKED_TOKENS[locked])


def _write_chamber(out: BytesWriter, agora: AgoraState, chamber: int) -> None:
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


def _cubes_piece(agora: AgoraState, chamber: int) -> bytes:
    first, second = agora.cubes_in(0, chamber), agora.cubes_in(1, chamber)
    key = first << 7 | second << 3 | chamber
    piece = _cubes.get(key)
    if piece is not None:
        return piece
    seat = agora.controller(chamber)
    controller = "" if seat == NONE else SEAT_IDS[seat]
    return _cubes.put(key, pb.DuelChamber(chamber=chamber + 1, cubes=[first, second], controller=controller))


def _write_city(out: BytesWriter, agora: AgoraState, seat: int) -> None:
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
