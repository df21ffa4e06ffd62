"""A position written by hand, played and seen only through the API's messages."""

from google.protobuf import json_format

from tests.support.replies import step_of
from turnkeeper.api.positions import export_position, import_position
from turnkeeper.engine.bits import members
from turnkeeper.engine.setups import find_viewer
from turnkeeper.v1 import referee_pb2 as pb

COUNTRIES = ["germany", "united_kingdom", "japan", "soviet_union", "italy", "united_states"]


def position(*, total_war=False, expansions=(), prompts="public", options=(), players=6, seed="scene", **fields):
    """A keyword that is a country gives its holdings; any other is a field of the QuartermasterPosition."""
    countries = [{"id": name, **fields.pop(name)} for name in [*COUNTRIES, "france", "china"] if name in fields]
    setup = {
        "game": "quartermaster",
        "expansions": ["total_war"] * total_war + list(expansions),
        "options": {"prompts": prompts, **dict(options)},
        "players": players,
    }
    table = {"countries": countries, **fields}
    return json_format.ParseDict({"setup": setup, "seed": seed, "quartermaster": table}, pb.Position())


class Scene:
    """Takes what `position` takes. Unless the players are fewer, each seat is named after its country."""

    def __init__(self, **fields):
        self.match = import_position(position(**fields))
        self._events = []

    @property
    def seat(self):
        """The first seat that has a decision."""
        return self.match.setup.seats[members(self.match.deciders())[0]].id

    def do(self, *moves):
        """Makes each move, first passing until it is offered. `events` covers all of it."""
        self._events = []
        for move in moves:
            while move not in self.moves and "pass" in self.moves:
                self._act("pass")
            self._act(move)
        return self

    def _act(self, move):
        self.match.act(self.seat, [move])
        self._events += self.match.events

    @property
    def decision(self):
        return self.update(self.seat).decision

    @property
    def moves(self):
        return {move.id: move for move in self.decision.moves}

    def update(self, viewer="spectator", language="en"):
        self.match.events = self._events
        return step_of(self.match, viewer, language=language).updates[0]

    def view(self, viewer="spectator"):
        return self.update(viewer).view.quartermaster

    def country(self, name):
        return next(country for country in self.view().countries if country.id == name)

    def secrets(self, name):
        (secrets,) = self.view(name).secrets
        return secrets

    def texts(self, viewer="spectator", language="en"):
        return [event.text for event in self.update(viewer, language).events]

    def facts(self, kind, viewer="spectator"):
        """The typed part of each event of one kind, as JSON with its country and the id of its cause."""
        return [
            {
                "country": event.quartermaster.country,
                "cause": event.cause.id,
                **plain(getattr(event.quartermaster, kind)),
            }
            for event in self.update(viewer).events
            if event.quartermaster.HasField(kind)
        ]

    def who_sees(self, card):
        """The viewers whose update names the card anywhere."""
        viewers = [*self.match.setup.seat_by_id, "spectator"]
        return [viewer for viewer in viewers if card.encode() in self.update(viewer).SerializeToString()]

    def holdings(self, name):
        return next(each for each in export_position(self.match).quartermaster.countries if each.id == name)

    def viewer(self, name):
        return find_viewer(self.match.setup, name)


def plain(message):
    return json_format.MessageToDict(message, preserving_proto_field_name=True)
