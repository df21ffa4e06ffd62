"""What the statistics need to know of one finished match."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from turnkeeper.v1 import duel_pb2 as duel
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client.text import printable


class Kind(NamedTuple):
    """One way in which a side takes a component. `listed` is the field of the game's catalog that has its name."""

    id: str
    title: str
    listed: str


_CARD_PLAYED = Kind("card_played", "Cards played or used", "cards")
# For each kind of event, the field that has the component.
_DUEL_KINDS = {
    duel.DUEL_EVENT_KIND_WONDER_DRAFTED: ("wonder", Kind("wonder_drafted", "Wonders drafted", "wonders")),
    duel.DUEL_EVENT_KIND_WONDER_BUILT: ("wonder", Kind("wonder_built", "Wonders built", "wonders")),
    duel.DUEL_EVENT_KIND_PROGRESS_GAINED: ("progress_token", Kind("token", "Progress tokens", "progress_tokens")),
    duel.DUEL_EVENT_KIND_CARD_BUILT: ("card", Kind("card_built", "Cards built", "cards")),
    duel.DUEL_EVENT_KIND_CONSPIRACY_TRIGGERED: (
        "conspiracy",
        Kind("conspiracy", "Conspiracies triggered", "conspiracies"),
    ),
    duel.DUEL_EVENT_KIND_DIVINITY_ACTIVATED: ("divinity", Kind("divinity", "Divinities activated", "divinities")),
}
KINDS = [*(kind for _, kind in _DUEL_KINDS.values()), _CARD_PLAYED]


@dataclass(frozen=True, slots=True)
class Facts:
    deal: tuple[str, ...]  # The seed and the salts.
    winner: str  # A team; empty after a draw.
    ending: str
    scores: dict[str, int]  # By team.
    actions: int
    players: set[tuple[str, str]]  # Each with their team.
    taken: set[tuple[Kind, str, str]]  # Each component with the team that took it.


def facts_of(
    record: pb.MatchRecord, setup: pb.Setup, verdict: pb.VerifyMatchResponse, catalog: pb.GetCatalogResponse
) -> Facts:
    """`setup` has every seat, and `verdict` has the spectator's events."""
    seat_teams = {seat.id: seat.team for seat in setup.seats}
    actor_teams = {country.id: country.team for country in catalog.quartermaster.countries} or seat_teams
    outcome = verdict.outcome
    return Facts(
        deal=(record.seed, *record.salts),
        winner=seat_teams[outcome.winners[0]] if outcome.winners else "",
        ending=outcome.reason,
        scores={score.team: score.total for score in outcome.scores},
        actions=verdict.legal_actions,
        players={(name, seat.team) for seat in setup.seats if (name := _player(record, seat))},
        taken={(kind, component, actor_teams[actor]) for kind, component, actor in _taken(verdict)},
    )


def _player(record: pb.MatchRecord, seat: pb.Seat) -> str:
    """In one form, so that spaces or the way an accent was typed do not make two entrants of one."""
    return printable(" ".join(unicodedata.normalize("NFC", record.tags.get(f"player.{seat.id}", "")).split()))


def _taken(verdict: pb.VerifyMatchResponse) -> Iterator[tuple[Kind, str, str]]:
    """Each component that was taken in the open, with the seat or country that took it."""
    for step in verdict.steps:
        for event in step.updates[0].events:
            if event.HasField("quartermaster"):
                war = event.quartermaster
                if (how := war.WhichOneof("kind")) in ("card_played", "card_used"):
                    yield _CARD_PLAYED, getattr(war, how).card, war.country
            elif found := _DUEL_KINDS.get(event.duel.kind):
                yield found[1], getattr(event.duel, found[0]), event.duel.seat
