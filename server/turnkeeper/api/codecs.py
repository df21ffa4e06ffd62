"""Each game's codec. A `Game` cannot name its own, because the rules know nothing of protobuf."""

from collections.abc import Callable
from typing import Final

from turnkeeper.api.codec import Codec
from turnkeeper.engine.game import Game


def _duel() -> Codec:
    from turnkeeper.api.duel.codec import CODEC

    return CODEC


def _quartermaster() -> Codec:
    from turnkeeper.api.quartermaster.codec import CODEC

    return CODEC


_LOADERS: Final[dict[str, Callable[[], Codec]]] = {"duel": _duel, "quartermaster": _quartermaster}
_loaded: Final[dict[str, Codec]] = {}


def codec_of(game: Game) -> Codec:
    """Loaded on first use."""
    codec = _loaded.get(game.id)
    if codec is None:
        codec = _loaded[game.id] = _LOADERS[game.id]()
    return codec
