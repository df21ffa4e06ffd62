"""The games that this build referees."""

from collections.abc import Callable
from typing import Final

from turnkeeper.engine.errors import BadSetup, quoted
from turnkeeper.engine.game import Game
from turnkeeper.engine.names import tidy


def _duel() -> Game:
    from turnkeeper.games.duel.game import GAME

    return GAME


def _quartermaster() -> Game:
    from turnkeeper.games.quartermaster.game import GAME

    return GAME


# States store a game's place in this table, so only append.
_LOADERS: Final[dict[str, Callable[[], Game]]] = {"duel": _duel, "quartermaster": _quartermaster}
GAME_IDS: Final = tuple(_LOADERS)


def find_game(name: str) -> Game:
    """The game with this id, loaded on first use. Raises BadSetup."""
    game_id = tidy(name)
    if game_id not in _LOADERS:
        problem = f"there is no game {quoted(name)}" if game_id else "setup.game is missing"
        raise BadSetup(f"{problem}; the games are {', '.join(GAME_IDS)}")
    return _LOADERS[game_id]()
