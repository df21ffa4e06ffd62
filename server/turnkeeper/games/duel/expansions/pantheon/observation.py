"""What a seat knows of Pantheon, as numbers for a learner."""

from typing import Final

from turnkeeper.engine.features import Features, numbered
from turnkeeper.engine.game import SeatIndex
from turnkeeper.games.duel.components.board import CAPITAL
from turnkeeper.games.duel.components.cards import CARD_IDS
from turnkeeper.games.duel.components.numbers import NONE
from turnkeeper.games.duel.components.pantheon import (
    DIVINITY_IDS,
    OFFERING_IDS,
    SPACES,
    TOKEN_IDS,
    TOKENS_PER_MYTHOLOGY,
)
from turnkeeper.games.duel.components.progress import PROGRESS_IDS
from turnkeeper.games.duel.components.symbols import MYTHOLOGY_IDS
from turnkeeper.games.duel.expansions.pantheon.state import pantheon_of, token_slots
from turnkeeper.games.duel.expansions.pantheon.view import deck_sizes, divinity_in, mythology_in, seen_divinities
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.secrets.observation import SIDES, observe_sightings

_BACKS: Final[list[str]] = [*MYTHOLOGY_IDS, "gate"]
_TRACK: Final[list[str]] = numbered(-CAPITAL, CAPITAL)


def observe_pantheon(state: DuelState, seat: SeatIndex, out: Features) -> None:
    pantheon = pantheon_of(state)
    for space in range(SPACES):
        out.section("space", space + 1)
        out.one_of("back", _BACKS, mythology_in(pantheon, space))
        out.one_of("divinity", DIVINITY_IDS, divinity_in(state, space))
    for side in range(2):
        out.section(SIDES[side])
        out.some_of("divinities", DIVINITY_IDS, pantheon.activated[seat ^ side])
        out.tally("mythology_tokens", MYTHOLOGY_IDS, pantheon.mythology_tokens[seat ^ side], TOKENS_PER_MYTHOLOGY)
        out.some_of("offerings", OFFERING_IDS, pantheon.offerings[seat ^ side])
    for index in range(len(token_slots(state, 1))):
        out.section("token", index)
        out.one_of("kind", TOKEN_IDS, pantheon.tokens[index] if index < len(pantheon.tokens) else NONE)
    out.section("pantheon")
    out.numbers("deck_sizes", MYTHOLOGY_IDS, deck_sizes(pantheon), len(DIVINITY_IDS) // len(MYTHOLOGY_IDS))
    out.some_of("enki_tokens", PROGRESS_IDS, pantheon.enki_tokens)
    out.one_of("snake", CARD_IDS, pantheon.snake)
    out.one_of("minerva", _TRACK, pantheon.minerva + CAPITAL)
    observe_sightings(seen_divinities(pantheon, seat), DIVINITY_IDS, out)
