"""What a seat knows of Pantheon, as numbers for a learner."""

from turnkeeper.engine.features import Features
from turnkeeper.engine.game import SeatIndex
from turnkeeper.games.duel.components.board import CAPITAL
from turnkeeper.games.duel.components.cards import CARDS
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.components.pantheon import DIVINITIES, MYTHOLOGIES, OFFERING_IDS, SPACES, TOKEN_IDS
from turnkeeper.games.duel.components.progress import PROGRESS_TOKENS
from turnkeeper.games.duel.expansions.pantheon.state import pantheon_of, token_slots
from turnkeeper.games.duel.expansions.pantheon.view import deck_sizes, divinity_in, mythology_in, seen_divinities
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.secrets.observation import SIDES, observe_sightings


def observe_pantheon(state: DuelState, seat: SeatIndex, out: Features) -> None:
    pantheon = pantheon_of(state)
    for space in range(SPACES):
        out.section("space", space + 1)
        out.one_of("back", MYTHOLOGIES + 1, mythology_in(pantheon, space))
        out.one_of("divinity", len(DIVINITIES), divinity_in(state, space))
    for side in range(2):
        out.section(SIDES[side])
        out.some_of("divinities", len(DIVINITIES), pantheon.activated[seat ^ side])
        out.tally("mythology_tokens", MYTHOLOGIES, pantheon.mythology_tokens[seat ^ side])
        out.some_of("offerings", len(OFFERING_IDS), pantheon.offerings[seat ^ side])
    for index in range(len(token_slots(state, 1))):
        out.section("token", index)
        out.one_of("kind", len(TOKEN_IDS), pantheon.tokens[index] if index < len(pantheon.tokens) else NONE)
    out.section("pantheon")
    out.numbers("deck_sizes", deck_sizes(pantheon))
    out.some_of("enki_tokens", len(PROGRESS_TOKENS), pantheon.enki_tokens)
    out.one_of("snake", len(CARDS), pantheon.snake)
    out.one_of("minerva", 2 * CAPITAL + 1, pantheon.minerva + CAPITAL)
    observe_sightings(seen_divinities(pantheon, seat), len(DIVINITIES), out)
