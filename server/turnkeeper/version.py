"""Which build this is."""

from typing import Final

from turnkeeper.engine import game

VERSION: Final = "0.2.0"
KIND: Final = "interpreted" if game.__file__.endswith(".py") else "compiled"
