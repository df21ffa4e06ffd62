"""Names, descriptions and sentences in one language."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, Final, final

from turnkeeper.engine.languages import LANGUAGES
from turnkeeper.games.quartermaster.components.cards import CARD_IDS, KIND_IDS, NO_CARD, SLOT_OF, is_common
from turnkeeper.games.quartermaster.components.countries import COUNTRY_IDS, MAJORS, NO_COUNTRY
from turnkeeper.games.quartermaster.components.numbers import Card, Country, Space
from turnkeeper.games.quartermaster.components.spaces import NOWHERE, SPACE_IDS

_FOLDER: Final = files("turnkeeper.games.quartermaster.texts")


@cache
def _tables() -> dict[str, dict[str, Any]]:
    """Every text, by table, key and language. Each special card has a table of its own, under its id."""
    tables = _read("names.toml") | _read("phrases.toml")
    for country in COUNTRY_IDS[:MAJORS]:
        for name, texts in _read(f"cards/{country}.toml").items():
            tables[f"{country}.{name}"] = texts
    return tables


def _read(path: str) -> dict[str, Any]:
    return tomllib.loads(_FOLDER.joinpath(path).read_text(encoding="utf-8"))


@final
class Wording:
    """Slow, so keep what it says.

    >>> Wording("en").say("event", "shuffled", country=1)
    'The United Kingdom shuffles its deck'
    """

    def __init__(self, language: str) -> None:
        self.language: Final = language
        self._definite: Final = set(self.text("word", "definite").split())

    def has(self, table: str, key: str) -> bool:
        return key in _tables()[table]

    def text(self, table: str, key: str) -> str:
        text: str = _tables()[table][key][self.language]
        return text

    def card_name(self, card: Card) -> str:
        if is_common(card):
            return self.text("card_type", KIND_IDS[SLOT_OF[card]])
        return self.text(CARD_IDS[card], "name")

    def card_description(self, card: Card) -> str:
        if is_common(card):
            return self.text("card_type_description", KIND_IDS[SLOT_OF[card]])
        return self.text(CARD_IDS[card], "description")

    def names(self) -> list[tuple[str, str]]:
        """The id and the printed name of each card, card type, country, space and step."""
        things = [
            (key, self.text(table, key))
            for table in ("card_type", "country", "space", "step")
            for key in _tables()[table]
        ]
        return things + [(card_id, self.card_name(card)) for card, card_id in enumerate(CARD_IDS)]

    def say(
        self,
        table: str,
        key: str,
        *,
        country: Country = NO_COUNTRY,
        other: Country = NO_COUNTRY,
        space: Space = NOWHERE,
        origin: Space = NOWHERE,
        spaces: list[Space] | None = None,
        card: Card = NO_CARD,
        card_type: str = "",
        piece: str = "",
        step: str = "",
        number: int = 0,
        label: str = "",
    ) -> str:
        """A phrase with its blanks filled. A blank for something that is not given stays empty."""
        text = self.text(table, key).format(
            country=self._country(country),
            nationality=self._nationality(country),
            other=self._country(other),
            other_nationality=self._nationality(other),
            space=self._space(space),
            origin=self._space(origin),
            spaces=self.text("word", "list_separator").join([self._space(each) for each in spaces or []]),
            card="" if card == NO_CARD else self.card_name(card),
            type=card_type and self.text("card_type", card_type),
            piece=piece and self.text("piece", piece),
            a_piece=piece and self.text("word", piece),
            step=step and self.text("step", step),
            n=number,
            label=label,
            cards=self.text("word", "one_card" if number == 1 else "cards").format(n=number),
        )
        return text[:1].upper() + text[1:]

    def _country(self, country: Country) -> str:
        return "" if country == NO_COUNTRY else self.in_sentence("country", COUNTRY_IDS[country])

    def _nationality(self, country: Country) -> str:
        return "" if country == NO_COUNTRY else self.text("nationality", COUNTRY_IDS[country])

    def _space(self, space: Space) -> str:
        return "" if space == NOWHERE else self.in_sentence("space", SPACE_IDS[space])

    def in_sentence(self, table: str, key: str) -> str:
        return (self.text("word", "article") if key in self._definite else "") + self.text(table, key)


WORDINGS: Final = [Wording(language) for language in LANGUAGES]
