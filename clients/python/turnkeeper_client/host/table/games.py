"""The little that a host must know of each game."""

from collections.abc import Sequence

from turnkeeper.v1 import referee_pb2 as pb

_DECLINES = ("pass", "done")
_REACTIONS = ("react", "air_action", "trigger_unprepared")
_PICKS = ("opening_discard", "discard", "discard_any", "draft_wonder")


def declines(moves: Sequence[str]) -> bool:
    return len(moves) == 1 and moves[0] in _DECLINES


def way_to_decline(decision: pb.Decision) -> str:
    """The id of the move that does nothing, or "" if there is none."""
    return next((move.id for move in decision.moves if move.id in _DECLINES), "")


def is_reaction(decision: pb.Decision) -> bool:
    """Whether the question is only which card to use, if any. Standing orders answer no other."""
    return decision.kind in _REACTIONS


def picks_in_any_order(kind: str) -> bool:
    """Whether it makes no difference in which order a seat gives its answers to several such decisions in a row."""
    return kind in _PICKS


def card_of(move: pb.Move) -> str:
    """The one of `Decision.possible_cards` that a move uses, or "" if it needs none."""
    spent = move.quartermaster.uses_card
    return move.quartermaster.card or move.duel.conspiracy or (spent if has_many_uses(spent) else "")


def has_many_uses(card: str) -> bool:
    """Whether an order to use the card would leave open how."""
    return card.endswith(".air_power")


def is_own_turn(update: pb.Update) -> bool:
    """Of a viewer who must decide. Duel asks for no reactions in the other player's turn."""
    view = update.view.quartermaster
    return all(country.seat == update.viewer for country in view.countries if country.id == view.active_country)
