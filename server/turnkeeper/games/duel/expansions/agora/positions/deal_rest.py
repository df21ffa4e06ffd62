"""Deals what a position leaves out of Agora."""

from turnkeeper.engine.bits import only
from turnkeeper.games.duel.expansions.agora.sample import deal_decrees
from turnkeeper.games.duel.expansions.agora.state import Held, agora_of
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.positions.deal_rest import spare_card
from turnkeeper.games.duel.rules.opening import shuffled
from turnkeeper.games.duel.secrets.undealt import UNDEALT, fill


def deal_rest_of_agora(state: DuelState) -> None:
    agora = agora_of(state)
    deal_decrees(state)
    named = [held.conspiracy for hand in agora.hands for held in hand] + list(agora.deck)
    stock = shuffled(state, "conspiracies", [n for n in state.variant.conspiracies if n not in named])
    for seat in range(2):
        hand = list(agora.hands[seat])
        conspiracies = bytes([held.conspiracy for held in hand])
        conspiracies = fill(conspiracies, UNDEALT, stock, f"agora.cities[{seat}]: too few conspiracies are left")
        for index in range(len(hand)):
            held = hand[index]
            card = spare_card(state) if held.tucked == UNDEALT else held.tucked
            hand[index] = Held(conspiracies[index], card, held.triggered)
            agora.hands[seat] = tuple(hand)  # At once, so that the card is no longer spare.
            if not held.triggered:
                agora.memory = agora.memory.after_look(seat, only(conspiracies[index]))
    agora.deck += bytes(stock)
