"""Gathers the records that can be counted, by variant, and keeps count of those that cannot."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client.stats import sections
from turnkeeper_client.stats.facts import Facts, Kind, facts_of
from turnkeeper_client.stats.sections import Section, Spread
from turnkeeper_client.text import variant_name


@dataclass
class Variant:
    """The matches of one game with the same expansions and options. Read its tables only once all are added."""

    name: str
    catalog: pb.GetCatalogResponse
    matches: list[Facts] = field(default_factory=list)

    @cached_property
    def results(self) -> list[Section]:
        return sections.results(self.matches)

    @cached_property
    def spreads(self) -> list[Spread]:
        return list(sections.spreads(self.matches))

    @cached_property
    def components(self) -> list[Section]:
        return list(sections.components(self.matches, self._name_of))

    def _name_of(self, kind: Kind, component: str) -> str:
        listed = getattr(getattr(self.catalog, self.catalog.WhichOneof("game") or ""), kind.listed)
        found = next(each for each in listed if each.id == component)
        owners = [each.name for each in self.catalog.quartermaster.countries if each.id == found.country]
        return f"{found.name} ({owners[0]})" if owners else str(found.name)


class Collection:
    def __init__(self, get_catalog: Callable[[pb.Setup], pb.GetCatalogResponse]) -> None:
        self.variants: dict[str, Variant] = {}
        self.left_out: Counter[str] = Counter()
        self._unconfirmed = 0
        self._get_catalog = get_catalog
        self._seen: set[tuple[str, frozenset[tuple[str, str]]]] = set()

    def add(self, record: pb.MatchRecord, setup: pb.Setup, verdict: pb.VerifyMatchResponse) -> None:
        """Takes a valid record, its setup with every seat, and its verdict with the spectator's events."""
        if verdict.outcome.reason in ("", "abort"):
            self.left_out["aborted" if verdict.outcome.reason else "not finished"] += 1
            return
        name = variant_name(setup)
        if name not in self.variants:
            self.variants[name] = Variant(name, self._get_catalog(setup))
        variant = self.variants[name]
        facts = facts_of(record, setup, verdict, variant.catalog)
        identity = verdict.outcome.digest, frozenset(facts.players)
        if identity in self._seen:
            self.left_out["repeated"] += 1
            return
        self._seen.add(identity)
        self._unconfirmed += not verdict.confirmed
        variant.matches.append(facts)

    def notes(self) -> list[str]:
        notes = []
        if self.left_out:
            notes.append(f"Records left out: {', '.join(f'{count} {why}' for why, count in self.left_out.items())}.")
        if self._unconfirmed:
            notes.append(f"Records counted although no digest confirms them: {self._unconfirmed}.")
        return notes
