"""The answers that the host gives for a person: by their standing orders, or because there is nothing to choose."""

from collections.abc import Mapping

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper.v1 import table_pb2 as api
from turnkeeper_client.host.refusals import Reason, quoted
from turnkeeper_client.host.table import games
from turnkeeper_client.host.table.model import Seat

_MOST_ORDERS = 256
_MOST_CARD_CHARACTERS = 80


def set_orders(seat: Seat, orders: Mapping[str, int]) -> None:
    for card, order in orders.items():
        if len(card) > _MOST_CARD_CHARACTERS or order not in api.StandingOrder.values():
            raise Reason.BAD_REQUEST.because(f"the order for {quoted(card)} is not one for a card")
        if order == api.STANDING_ORDER_UNSPECIFIED or (
            order == api.STANDING_ORDER_ALWAYS and games.has_many_uses(card)
        ):
            seat.orders.pop(card, None)
        else:
            seat.orders[card] = order == api.STANDING_ORDER_ALWAYS
    if len(seat.orders) > _MOST_ORDERS:
        raise Reason.TOO_LARGE.because(f"a seat can have up to {_MOST_ORDERS} standing orders")


def cover(seat: Seat, decision: pb.Decision) -> bool:
    """Whether the orders would answer for every card that the seat might hold, so that a quick answer tells nothing."""
    return games.is_reaction(decision) and all(card in seat.orders for card in decision.possible_cards)


def answer(seat: Seat, decision: pb.Decision) -> str:
    """The move that is played without asking, or "" if the player has a choice to make."""
    decline = games.way_to_decline(decision)
    if not decline or len(decision.moves) == 1:
        return decline
    if not games.is_reaction(decision):
        return ""
    left = [move for move in decision.moves if move.id != decline and seat.orders.get(games.card_of(move), True)]
    for move in left:
        if games.card_of(move) in seat.orders:
            return move.id
    return "" if left else decline
