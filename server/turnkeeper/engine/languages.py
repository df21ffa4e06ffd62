"""The languages that the games' texts are written in."""

from typing import Final, TypeAlias

Language: TypeAlias = int  # An index into LANGUAGES.

LANGUAGES: Final[tuple[str, ...]] = ("en", "ja")
DEFAULT_LANGUAGE: Final = 0
