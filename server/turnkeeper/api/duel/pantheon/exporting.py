"""Writes Pantheon's part of a DuelPosition."""

from turnkeeper.api.duel.exporting import memory_message
from turnkeeper.api.duel.facts import ids_in
from turnkeeper.games.duel.components.cards import CARD_IDS
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.components.pantheon import DIVINITY_IDS, OFFERING_IDS, TOKEN_IDS
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.symbols import MYTHOLOGY_IDS
from turnkeeper.games.duel.expansions.pantheon.state import pantheon_of
from turnkeeper.games.duel.expansions.pantheon.view import token_on
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.v1 import duel_pb2 as pb


def export_pantheon(state: DuelState, position: pb.DuelPosition) -> None:
    pantheon = pantheon_of(state)
    part = position.pantheon
    for entry in position.structure:
        token = token_on(state, entry.slot)
        if token != NONE:
            entry.token = TOKEN_IDS[token]
    for space, divinity in enumerate(pantheon.spaces):
        if divinity != NONE:
            part.spaces.add(space=space + 1, divinity=DIVINITY_IDS[divinity])
    for seat in range(2):
        part.cities.add(
            divinities=ids_in(pantheon.activated[seat], DIVINITY_IDS),
            mythology_tokens=[MYTHOLOGY_IDS[mythology] for mythology in pantheon.mythology_tokens[seat]],
            offering_tokens=ids_in(pantheon.offerings[seat], OFFERING_IDS),
            astarte_coins=state.cities[seat].reserve,
            recall=memory_message(pantheon.memory, seat, DIVINITY_IDS),
        )
    part.decks.extend([DIVINITY_IDS[divinity] for divinity in pantheon.decks])
    part.enki_tokens.extend(ids_in(pantheon.enki_tokens, PROGRESS_IDS))
    if pantheon.snake != NONE:
        part.snake = CARD_IDS[pantheon.snake]
    if pantheon.minerva != NONE:
        part.minerva = pantheon.minerva
