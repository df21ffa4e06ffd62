"""How a match ended, as messages."""

import tomllib
from importlib.resources import files
from typing import Final

from librt.strings import BytesWriter

from turnkeeper.api.wire.fields import Field, close
from turnkeeper.engine.game import Setup
from turnkeeper.engine.languages import LANGUAGES, Language
from turnkeeper.engine.outcome import Outcome
from turnkeeper.matches.forfeits import Forfeit
from turnkeeper.matches.match import Match
from turnkeeper.v1 import common_pb2
from turnkeeper.v1 import referee_pb2 as pb

_WINNERS: Final = Field(pb.Outcome, "winners")
_REASON: Final = Field(pb.Outcome, "reason")
_SCORES: Final = Field(pb.Outcome, "scores")
_DIGEST: Final = Field(pb.Outcome, "digest")
_PRACTICE: Final = Field(pb.Outcome, "practice")
_TEAM: Final = Field(pb.Score, "team")
_TOTAL: Final = Field(pb.Score, "total")
_CATEGORIES: Final = Field(pb.Score, "categories")
_CATEGORY_ID: Final = Field(pb.ScoreCategory, "id")
_POINTS: Final = Field(pb.ScoreCategory, "points")

_FORFEIT_TEXTS: Final = tomllib.loads(files("turnkeeper.api").joinpath("forfeits.toml").read_text(encoding="utf-8"))


def outcome_bytes(match: Match, outcome: Outcome) -> bytes:
    """A serialized Outcome."""
    out = BytesWriter()
    for seat in match.setup.seats:
        if seat.team == outcome.team:
            _WINNERS.text(out, seat.id)
    _REASON.text(out, outcome.reason)
    for team, score in zip(match.setup.game.teams, match.state.scores(), strict=True):
        start = _SCORES.open(out)
        _TEAM.text(out, team)
        _TOTAL.number(out, score.total)
        for name, points in score.categories.items():
            category = _CATEGORIES.open(out)
            _CATEGORY_ID.text(out, name)
            _POINTS.number(out, points)
            close(out, category)
        close(out, start)
    _DIGEST.text(out, match.digest())
    _PRACTICE.flag(out, match.deal.practice)
    return out.getvalue()


def forfeit_message(setup: Setup, forfeit: Forfeit) -> pb.Forfeit:
    seat = setup.seats[forfeit.party].id if forfeit.is_by_a_seat() else ""
    team = setup.game.teams[forfeit.party] if forfeit.reason == "award" else ""
    return pb.Forfeit(reason=forfeit.reason, seat=seat, team=team)


def forfeit_event(setup: Setup, forfeit: Forfeit, language: Language) -> pb.Event:
    message = forfeit_message(setup, forfeit)
    text = _FORFEIT_TEXTS[LANGUAGES[language]][forfeit.reason].format(seat=message.seat, team=message.team)
    return pb.Event(text=text, cause=common_pb2.Cause(kind="rule", id=forfeit.reason, text=text), forfeit=message)
