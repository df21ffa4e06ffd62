"""Why one of Pantheon's moves is not offered."""

from turnkeeper.engine.bits import lowest
from turnkeeper.games.duel.components import kinds
from turnkeeper.games.duel.components.pantheon import DIVINITY_IDS, OFFERING_IDS, OPENING_AGE
from turnkeeper.games.duel.expansions.pantheon.activation import activation_price
from turnkeeper.games.duel.expansions.pantheon.state import pantheon_of
from turnkeeper.games.duel.model import moves
from turnkeeper.games.duel.model.frames import Frame
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.explain import too_dear


def explain_pantheon(state: DuelState, frame: Frame, words: list[str]) -> str:
    if frame.kind != kinds.TURN or words[0] != moves.ACTIVATE.word or len(words) < 2 or words[1] not in DIVINITY_IDS:
        return ""
    if state.age < OPENING_AGE:
        return "the Pantheon opens in age II"
    pantheon = pantheon_of(state)
    divinity = DIVINITY_IDS.index(words[1])
    if divinity not in pantheon.spaces:
        return f"{words[1]} is not in the Pantheon"
    named = ":".join(words[2:])
    if named not in moves.ACTIVATE.seconds:
        return f"offerings are written in rising order, as in {'+'.join(OFFERING_IDS)}"
    spent = moves.ACTIVATE.seconds.index(named)
    lacking = spent & ~pantheon.offerings[frame.seat]
    if lacking:
        return f"you do not have {OFFERING_IDS[lowest(lacking)]}"
    price = activation_price(state, frame.seat, pantheon.spaces.index(divinity), spent)
    return too_dear(words[1], price, state.cities[frame.seat])
