"""The languages that the games' texts are written in."""

from typing import Final, TypeAlias

from turnkeeper.engine.errors import BadRequest, quoted

Language: TypeAlias = int  # An index into LANGUAGES.

LANGUAGES: Final[tuple[str, ...]] = ("en", "ja")
DEFAULT_LANGUAGE: Final = 0


def read_language(tag: str) -> Language:
    """The language of a tag such as `ja` or `en-GB`. Raises BadRequest."""
    if not tag:
        return DEFAULT_LANGUAGE
    language = tag.strip().lower().replace("_", "-").partition("-")[0] or LANGUAGES[DEFAULT_LANGUAGE]
    if language not in LANGUAGES:
        raise BadRequest(f"there are no texts in {quoted(tag)}; the languages are {', '.join(LANGUAGES)}")
    return LANGUAGES.index(language)
