"""What a seat knows of Agora, as numbers for a learner."""

from typing import Final

from turnkeeper.engine.features import Features
from turnkeeper.engine.game import SeatIndex
from turnkeeper.games.duel.components.agora import CHAMBERS, CONSPIRACY_IDS, CUBES, DECREE_IDS
from turnkeeper.games.duel.components.cards import CARD_IDS
from turnkeeper.games.duel.components.numbers import NONE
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
from turnkeeper.games.duel.secrets.observation import CARD_COPIES, SIDES, observe_sightings

_CONSPIRACIES_OR_HIDDEN: Final[list[str]] = [*CONSPIRACY_IDS, "hidden"]


def observe_agora(state: DuelState, seat: SeatIndex, out: Features) -> None:
    agora = agora_of(state)
    for chamber in range(CHAMBERS):
        dealt = [index for index in range(CHAMBERS) if agora.decree_chambers[index] == chamber]
        decrees = [decree_dealt_to(agora, index) for index in dealt]
        out.section("chamber", chamber + 1)
        out.numbers("cubes", SIDES, [agora.cubes_in(seat, chamber), agora.cubes_in(1 - seat, chamber)], CUBES)
        out.tally("decrees", DECREE_IDS, bytes([decree for decree in decrees if decree != NONE]), 1)
        out.number("hidden_decrees", decrees.count(NONE), CHAMBERS)
    for side in range(2):
        out.section(SIDES[side])
        _conspiracies(agora, seat ^ side, seat, out)
    out.section("agora")
    out.flag("token_locked", agora.locked != NONE)
    out.one_of("locked_token", PROGRESS_IDS, locked_token(agora, seat))
    out.tally("under_conspiracies", CARD_IDS, bytes(agora.cards()), CARD_COPIES)
    out.tally("removed_cards", CARD_IDS, bytes(removed_cards(state, seat)), CARD_COPIES)
    observe_sightings(seen_conspiracies(agora, seat), CONSPIRACY_IDS, out)


def _conspiracies(agora: AgoraState, owner: SeatIndex, seat: SeatIndex, out: Features) -> None:
    """Each field has a last entry for those that are face down to the seat."""
    hidden = len(CONSPIRACY_IDS)
    unprepared = prepared = triggered = b""
    for index, held in enumerate(agora.hands[owner]):
        conspiracy = conspiracy_of(agora, owner, index, seat)
        known = bytes([hidden if conspiracy == NONE else conspiracy])
        if held.triggered:
            triggered += known
        elif held.tucked != NONE:
            prepared += known
        else:
            unprepared += known
    out.tally("conspiracies_unprepared", _CONSPIRACIES_OR_HIDDEN, unprepared, hidden)
    out.tally("conspiracies_prepared", _CONSPIRACIES_OR_HIDDEN, prepared, hidden)
    out.tally("conspiracies_triggered", _CONSPIRACIES_OR_HIDDEN, triggered, hidden)
