"""Coins changing hands."""

from turnkeeper.games.duel.components.progress import ECONOMY
from turnkeeper.games.duel.model import causes, events
from turnkeeper.games.duel.model.city import MOST_COINS, City
from turnkeeper.games.duel.model.state import DuelState
from turnkeeper.games.duel.rules.prices import total, trade_part


def gain(state: DuelState, seat: int, coins: int, cause: int) -> None:
    if coins:
        city = state.cities[seat]
        gained = min(coins, MOST_COINS - city.coins)
        if gained:
            city.coins += gained
            state.emit(events.COINS_GAINED, seat, cause, gained)


def lose(state: DuelState, seat: int, coins: int, cause: int) -> None:
    """Nobody owes what they do not have (D1.3)."""
    city = state.cities[seat]
    lost = min(coins, city.coins)
    if lost:
        city.coins -= lost
        state.emit(events.COINS_LOST, seat, cause, lost)


def pay(state: DuelState, seat: int, price: int, cause: int) -> None:
    """Pays an affordable price (D6.8, P6.4)."""
    coins = int(total(price))
    if coins:
        city = state.cities[seat]
        from_reserve = max(coins - city.coins, 0)
        city.coins -= coins - from_reserve
        city.reserve -= from_reserve
        state.emit(events.COINS_PAID, seat, cause, coins, from_reserve)
        if state.cities[1 - seat].has(ECONOMY):
            gain(state, 1 - seat, int(trade_part(price)), causes.PROGRESS + ECONOMY)


def too_dear(name: str, price: int, city: City) -> str:
    """The reason for refusing a purchase; empty if it is affordable."""
    coins = int(total(price))
    if coins <= city.funds():
        return ""
    return f"{name} costs {coins} coin{'' if coins == 1 else 's'}; you have {city.funds()}"
