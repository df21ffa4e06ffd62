"""Turns facts into sentences."""

import tomllib
from functools import cache
from importlib.resources import files
from string import Formatter
from typing import Any, Final, TypeAlias, final

from turnkeeper.engine.languages import LANGUAGES

# Facts are named like the fields of the API's messages, and hold ids, lists of ids, numbers and flags.
Facts: TypeAlias = dict[str, Any]

# The table of names for each fact that holds ids.
_NAME_TABLES: Final = {
    fact: table
    for table, facts in {
        "seat": "seat other_seat",
        "card": "card cards own_card chain_from chain_to",
        "wonder": "wonder wonders",
        "progress_token": "progress_token progress_tokens",
        "conspiracy": "conspiracy conspiracies",
        "decree": "decree",
        "divinity": "divinity divinities top_divinity",
        "mythology": "mythology",
        "mythology_token": "mythology_token",
        "offering_token": "offering_token offering_tokens",
        "resource": "resource resources produces_one_of fixed_price",
        "colour": "colour colours",
        "science": "science",
        "section": "section",
        "ending": "ending",
        "age": "age",
    }.items()
    for fact in facts.split()
}
# The unit of each fact that holds an amount.
_UNITS: Final = {
    **dict.fromkeys(("coins", "cost", "gain", "astarte_coins", "discount"), "coin"),
    "points": "point",
    "shields": "shield",
    "units": "unit",
}


def _load(name: str) -> dict[str, Any]:
    return tomllib.loads(files("turnkeeper.games.duel.texts").joinpath(name).read_text(encoding="utf-8"))


@cache
def _facts_in(wording: str) -> list[str]:
    return [fact for _, fact, _, _ in Formatter().parse(wording) if fact]


@final
class Wording:
    """The names and phrases of one language."""

    def __init__(self, code: str) -> None:
        self.names: Final[dict[str, dict[str, str]]] = _load(f"names.{code}.toml")
        self.phrases: Final[dict[str, dict[str, str | list[str]]]] = _load(f"phrases.{code}.toml")

    def name(self, table: str, item_id: str) -> str:
        return self.names[table][item_id]

    def say(self, table: str, key: str, facts: Facts) -> str:
        """The first wording of a phrase that needs no fact but those given. A flag only chooses a wording."""
        phrase = self.phrases[table][key]
        for wording in [phrase] if isinstance(phrase, str) else phrase:
            needed = _facts_in(wording)
            if all([fact in facts for fact in needed]):
                return wording.format_map({fact: self._spell(fact, facts[fact]) for fact in needed})
        raise LookupError(f"no wording of {table}.{key} fits {sorted(facts)}")

    def join(self, separator: str, parts: list[str]) -> str:
        return self.say("separator", separator, {}).join(parts)

    def _spell(self, fact: str, value: object) -> str:
        if isinstance(value, bool):
            return ""
        if isinstance(value, list):
            return self.join("list", [self._spell(fact, item) for item in value])
        if fact in _UNITS:
            return self.say("unit", _UNITS[fact], {"one": True} if value == 1 else {"number": value})
        return self.name(_NAME_TABLES[fact], str(value)) if fact in _NAME_TABLES else str(value)


WORDINGS: Final[list[Wording]] = [Wording(code) for code in LANGUAGES]
