"""What a tournament is: the game, the entrants, the format and the clocks."""

import math
import re
from dataclasses import dataclass

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client.bots import BOTS
from turnkeeper_client.host.match import derived_seed

FORMATS = ("round-robin", "swiss")
MOST_ENTRANTS = 256
MOST_MATCHES = 1_000_000
_LONGEST_NAME = 64
_SHORTEST_SAFE_SEED = 32
_BUILT_IN = re.compile(rf"({'|'.join(BOTS)})(?:\s*@\s*(\d{{1,9}}))?", re.IGNORECASE)
_ADDRESS = re.compile(r"\S+:\d{1,5}")
_FUNCTION = re.compile(r"[^\W\d][\w.]*:[^\W\d][\w.]*")


class TournamentError(Exception):
    """The tournament cannot start or go on. The message says why."""


@dataclass(frozen=True)
class Entrant:
    """A built-in `bot` with its iterations (0 for the default), or an outside one.

    An outside bot has an address for each side, or is a Python `function`, which the runner serves.
    """

    name: str
    bot: str = ""
    iterations: int = 0
    addresses: tuple[str, ...] = ()
    function: str = ""

    @property
    def endpoints(self) -> tuple[str, ...]:
        """What an outside bot is asked at, on each side."""
        return (self.function,) * 2 if self.function else self.addresses

    def check(self) -> None:
        if not (0 < len(self.name) <= _LONGEST_NAME and self.name.isprintable()):
            raise TournamentError(f"the name {self.name!r} must be 1 to {_LONGEST_NAME} printable characters")


def parse_entrant(text: str) -> Entrant:
    """From `[NAME=]BOT[@ITERATIONS]`, `[NAME=]MODULE:FUNCTION` or `[NAME=]HOST:PORT[,HOST:PORT]`."""
    name, _, player = (part.strip() for part in text.rpartition("="))
    name = name or player
    if built_in := _BUILT_IN.fullmatch(player):
        return Entrant(name, built_in[1].lower(), int(built_in[2] or 0))
    if _FUNCTION.fullmatch(player):
        return Entrant(name, function=player)
    addresses = [address.strip() for address in player.split(",")]
    if len(addresses) > 2 or not all(_ADDRESS.fullmatch(address) for address in addresses):
        bots = ", ".join(BOTS)
        raise TournamentError(f"{player!r} is neither a built-in bot ({bots}), a HOST:PORT nor a MODULE:FUNCTION")
    return Entrant(name, addresses=(addresses[0], addresses[-1]))


@dataclass(frozen=True)
class Plan:
    """The options of `turnkeeper tournament`, which documents them."""

    game: str
    entrants: tuple[Entrant, ...]
    seed: str
    expansions: tuple[str, ...] = ()
    options: tuple[tuple[str, str], ...] = ()
    format: str = FORMATS[0]
    deals: int = 10
    rounds: int = 1
    move_seconds: float = 5.0
    match_seconds: float = 600.0
    faults: int = 3

    def check(self) -> None:
        count = len(self.entrants)
        if not 2 <= count <= MOST_ENTRANTS:
            raise TournamentError(f"a tournament has 2 to {MOST_ENTRANTS} entrants, not {count}")
        for entrant in self.entrants:
            entrant.check()
        if len({entrant.name.casefold() for entrant in self.entrants}) < count:
            raise TournamentError("two entrants have the same name; name them with NAME=BOT")
        if math.isnan(self.move_seconds + self.match_seconds):
            raise TournamentError("a clock must be a number of seconds")
        if self.match_count() > MOST_MATCHES:
            raise TournamentError(f"that would be {self.match_count()} matches; the limit is {MOST_MATCHES}")

    def match_count(self) -> int:
        count = len(self.entrants)
        pairs = count // 2 if self.format == "swiss" else count * (count - 1) // 2
        return self.rounds * pairs * self.deals * 2

    def bye_points(self) -> float:
        """Sitting out a round is worth as much as winning every match of it."""
        return 2.0 * self.deals

    def setup(self) -> pb.Setup:
        """Each entrant plays a whole team."""
        return pb.Setup(game=self.game, expansions=self.expansions, options=dict(self.options), players=2)

    def may_repeat_deals(self, pair: tuple[int, int]) -> bool:
        """Whether two entrants can play a deal from both sides without any one address meeting it twice."""
        addresses = [address.casefold() for entrant in pair for address in self.entrants[entrant].endpoints]
        return len(set(addresses)) == len(addresses)

    def deal_seed(self, deal: str) -> str:
        """Tells nothing of other deals. It is short, and so marks a practice match, if the plan's seed is."""
        seed = derived_seed(self.seed, deal)
        return seed if len(self.seed) >= _SHORTEST_SAFE_SEED else seed[:16]
