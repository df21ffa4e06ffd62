"""Coins changing hands."""

from turnkeeper.engine.game import SeatIndex
from turnkeeper.games.duel.components.progress import ECONOMY
from turnkeeper.games.duel.model import causes, events
from turnkeeper.games.duel.model.causes import Cause
from turnkeeper.games.duel.model.city import MOST_COINS
from turnkeeper.games.duel.model.price import Price, total, trade_part
from turnkeeper.games.duel.model.state import DuelState


def gain(state: DuelState, seat: SeatIndex, coins: int, cause: Cause) -> None:
    if coins:
        city = state.cities[seat]
        gained = min(coins, MOST_COINS - city.coins)
        if gained:
            city.coins += gained
            state.emit(events.COINS_GAINED, seat, cause, gained)


def lose(state: DuelState, seat: SeatIndex, coins: int, cause: Cause) -> None:
    """Nobody owes what they do not have (D1.3)."""
    city = state.cities[seat]
    lost = min(coins, city.coins)
    if lost:
        city.coins -= lost
        state.emit(events.COINS_LOST, seat, cause, lost)


def pay(state: DuelState, seat: SeatIndex, price: Price, cause: Cause) -> None:
    """Pays a price, using Astarte's coins last (P6.4). An opponent with Economy gets the part for trade (D6.8)."""
    coins = int(total(price))
    if coins:
        city = state.cities[seat]
        from_reserve = max(coins - city.coins, 0)
        city.coins -= coins - from_reserve
        city.reserve -= from_reserve
        state.emit(events.COINS_PAID, seat, cause, coins, from_reserve)
        if state.cities[1 - seat].has(ECONOMY):
            gain(state, 1 - seat, int(trade_part(price)), causes.PROGRESS[ECONOMY])
