"""Ids as people type them."""

import re
import unicodedata
from typing import Final

_SPACES_AROUND_PUNCTUATION: Final = re.compile(r" ?([:@.+]) ?")


def tidy(name: str) -> str:
    """The id that a person meant: `' Build : Lumber Yard'` gives `'build:lumber_yard'`."""
    if name.isascii() and name.islower() and name.isidentifier():
        return name
    words = unicodedata.normalize("NFKC", name).lower().split()
    return _SPACES_AROUND_PUNCTUATION.sub(r"\1", " ".join(words)).replace(" ", "_")


def letters_of(name: str) -> str:
    """A printed name without its case, a leading article, spaces or punctuation."""
    return "".join([letter for letter in tidy(name).removeprefix("the_") if letter.isalnum()])
