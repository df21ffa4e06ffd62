"""The sum of the standing effects on the table. Worked out from the Status cards, so never stored."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from turnkeeper.engine.bits import only
from turnkeeper.games.quartermaster.components.countries import COUNTRY_COUNT, HOMES
from turnkeeper.games.quartermaster.components.numbers import Card, Country, Space, Spaces
from turnkeeper.games.quartermaster.components.spaces import STARS

_STARS: Final = vec[i64]([STARS] * COUNTRY_COUNT)
_HOMES: Final = vec[i64]([only(home) for home in HOMES])
NO_SPACES: Final = vec[i64]([0] * COUNTRY_COUNT)  # An empty set for each country, to be copied.


@final
class Standing:
    """Starts as the general rules, is amended by each card in force, and is then left alone and shared."""

    def __init__(self) -> None:
        # Sets of spaces, by country.
        self.supply_spaces: Final = _STARS[:]
        self.supplied: Final = NO_SPACES[:]  # Where its pieces always count as supplied.
        self.home: Final = _HOMES[:]
        self.refuge: Final = NO_SPACES[:]  # Its Home space while an enemy holds the usual one.
        self.recruits_instead: Final = NO_SPACES[:]  # Where it may recruit in place of building an Army.
        # Sets of spaces.
        self.unshared = 0  # Supply spaces of one country alone, which score in full (Q11.1).
        self.seized_straits = 0  # The land spaces of straits that are the Axis's whoever stands there.
        self.axis_links: Final[list[Spaces]] = []  # Pairs that are adjacent for the Axis.
        # Sets of countries.
        self.partners = 0  # They share their supply lines.
        self.silenced = 0  # Their Status cards have no text.
        # The Status cards that change a choice of their owner's, by the country that they serve.
        self.recruits_through: Final[dict[tuple[Country, Space], Card]] = {}  # And by a space of `recruits_instead`.
        self.reallocates_for_one: Final[dict[Country, Card]] = {}
        self.reallocates_from_pile: Final[dict[Country, Card]] = {}
        self.scores_discards: Final[dict[Country, Card]] = {}


GENERAL_RULES: Final = Standing()
