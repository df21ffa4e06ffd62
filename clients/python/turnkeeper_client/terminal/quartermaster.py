"""Draws Quartermaster General."""

from collections.abc import Iterable, Iterator

from rich import box
from rich.console import RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from turnkeeper.v1 import quartermaster_pb2 as war
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client.terminal.board import Board, Entry, labelled
from turnkeeper_client.terminal.words import Words

_TEAM_STYLES = {"axis": "red", "allies": "dodger_blue1"}


class QuartermasterBoard(Board):
    def __init__(self, words: Words, catalog: war.QuartermasterCatalog, seats: Iterable[pb.Seat]) -> None:
        super().__init__(words)
        self._catalog = catalog
        self._seats = {seat.id: seat.countries for seat in seats}
        self._spaces = {space.id: space for space in catalog.spaces}
        self._countries = {country.id: country for country in catalog.countries}
        self._cards = {card.id: card for card in catalog.cards}
        self._steps = {term.id: term.name for term in catalog.steps}
        self._terms = {term.id: term.name for term in [*catalog.card_types, *catalog.teams, *catalog.piece_kinds]}

    def draw(self, update: pb.Update, width: int) -> Iterator[RenderableType]:
        view, words = update.view.quartermaster, self.words
        heading = [words("round", round=view.round, rounds=self._catalog.rounds)]
        heading += [self._countries[view.active_country].name] if view.active_country else []
        heading += [self._steps[view.step]]
        heading += [f"{self._terms['axis']} {view.axis_points} : {view.allies_points} {self._terms['allies']}"]
        yield Rule(Text(" · ".join(heading), "bold"))
        table = Table(box=box.HORIZONTALS, show_edge=False, expand=True, pad_edge=False)
        table.add_column(no_wrap=True)
        for count in ("hand", "deck", "reserve", "supply_points"):
            table.add_column(words(count), justify="right", no_wrap=True)
        table.add_column(words("on_board"), ratio=1, overflow="fold")
        for team in self._catalog.teams:
            for country in view.countries:
                if self._countries[country.id].team == team.id:
                    table.add_row(*self._row(view, country))
            table.add_section()
        yield table
        yield Text(words("pieces_key"), "dim")
        yield labelled(self._common(view))

    def secrets(self, position: pb.Position) -> Iterator[tuple[str, Text]]:
        for country in position.quartermaster.countries:
            zones = {
                "hand": country.hand,
                "face_down": country.face_down,
                "deck_in_order": country.deck,
                "face_down_discards": country.face_down_discards,
            }
            for zone, cards in zones.items():
                yield f"{self._countries[country.id].name}: {self.words(zone)}", self._card_names(cards)

    def map(self, update: pb.Update, width: int) -> Iterator[RenderableType]:
        view = update.view.quartermaster
        table = Table("", "", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
        table.columns[1].overflow = "fold"
        table.add_column(self.words("borders"), overflow="fold")
        for space in self._catalog.spaces:
            table.add_row(self._space_name(space), self._occupants(view, space.id), self._neighbours(view, space.id))
        yield table

    def entries(self, update: pb.Update) -> Iterable[Entry]:
        view = update.view.quartermaster
        for card in self._cards:
            yield self._entry(card)
        for space in self._catalog.spaces:
            facts = self.listed(filter(None, [self.words(space.terrain), self._occupants(view, space.id)]))
            borders = f"{self.words('borders')}: {self._neighbours(view, space.id)}"
            yield Entry(space.id, self._space_name(space), f"({facts}) {borders}")

    def subject(self, move: pb.Move) -> Entry | None:
        return self._entry(move.quartermaster.card) if move.quartermaster.card else None

    def is_news(self, event: pb.Event) -> bool:
        return not event.quartermaster.HasField("passed")

    def seat_name(self, seat: str) -> str:
        if seat in _TEAM_STYLES:
            return self._terms[seat]
        return " + ".join(self._countries[country].name for country in self._seats[seat])

    def category_name(self, category: str) -> str:
        return self.words(f"score_{category}")

    def ending_name(self, reason: str) -> str:
        return self.words(f"ending_{reason}")

    def _entry(self, card_id: str) -> Entry:
        card = self._cards[card_id]
        kind = self._terms[card.type]
        description = card.description if kind == card.name else f"({kind}) {card.description}"
        return Entry(card_id, Text(card.name, f"bold {self._country_name(card.country).style}"), description)

    def _country_name(self, country: str) -> Text:
        return Text(self._countries[country].name, _TEAM_STYLES[self._countries[country].team])

    def _space_name(self, space: war.QuartermasterSpace) -> Text:
        return Text(space.name + "*" * space.supply, "bold" if space.terrain == "land" else "bold cyan")

    def _card_names(self, cards: Iterable[str]) -> Text:
        return self.listed(self._cards[card].name for card in cards)

    def _row(self, view: war.QuartermasterView, country: war.QuartermasterCountry) -> list[RenderableType]:
        info = self._countries[country.id]
        counts = ["", ""] if info.controller else [str(country.hand_count), str(country.deck_count)]
        reserve = [country.reserve_armies, country.reserve_navies] + [country.reserve_air_forces] * bool(
            info.air_forces
        )
        points = Text("0!", "bold red") if country.home_occupied else Text(str(country.supply_points))
        name = Text.assemble(">" if country.id == view.active_country else " ", self._country_name(country.id))
        return [name, *counts, "/".join(map(str, reserve)), points, labelled(self._holdings(view, country))]

    def _holdings(self, view: war.QuartermasterView, country: war.QuartermasterCountry) -> Iterator[tuple[str, Text]]:
        words = self.words
        for kind in self._catalog.piece_kinds:
            pieces = [piece for piece in view.pieces if (piece.country, piece.kind) == (country.id, kind.id)]
            yield kind.name, self.listed(self._piece(piece, country) for piece in pieces)
        yield self._terms["status"], self.listed(self._status(status) for status in country.statuses)
        own = next((secrets for secrets in view.secrets if secrets.country == country.id), None)
        if own is None:
            yield words("face_down"), Text(str(country.face_down_count or ""))
            yield words("hand"), self._card_names(country.shown_in_hand)
            yield words("deck_top"), self._card_names(country.shown_on_deck)
        else:
            yield words("face_down"), self._card_names(own.face_down)
            yield words("hand"), self._card_names(own.hand)
            yield words("deck_top"), self._card_names(own.deck_top)
            yield words("deck_bottom"), self._card_names(own.deck_bottom)

    def _piece(self, piece: war.QuartermasterPiece, owner: war.QuartermasterCountry) -> Text:
        notes = [self._terms["air_force"]] if piece.air_force else []
        notes += [self.words("unsupplied")] * (not piece.supplied) + [self.words("protected")] * piece.protected
        name = self._spaces[piece.space].name + "*" * (piece.space in owner.supply_spaces)
        return Text(name + (f" ({self.listed(notes)})" if notes else ""), "" if piece.supplied else "yellow")

    def _status(self, status: war.QuartermasterStatus) -> str:
        name = self._cards[status.card].name
        if status.silenced or status.spent:
            return self.words("silenced" if status.silenced else "spent", card=name)
        return name

    def _common(self, view: war.QuartermasterView) -> Iterator[tuple[str, Text]]:
        names = {strait.id: strait.name for strait in self._catalog.straits}
        for team in self._catalog.teams:
            ways = [names[strait.id] for strait in view.straits if strait.open_to == team.id]
            links = [link.spaces for link in view.links if link.open_to == team.id]
            ways += [" - ".join(self._spaces[space].name for space in link) for link in links]
            yield self.words("open_to", team=team.name), self.listed(ways)
        for effect in view.effects:
            yield self.words("this_turn"), Text(effect.text)

    def _occupants(self, view: war.QuartermasterView, space: str) -> Text:
        return self.listed(self._country_name(piece.country) for piece in view.pieces if piece.space == space)

    def _neighbours(self, view: war.QuartermasterView, space: str) -> Text:
        open_to = {strait.id: strait.open_to for strait in view.straits}
        ways = [(border.spaces, "") for border in self._catalog.borders]
        ways += [(strait.seas, open_to[strait.id]) for strait in self._catalog.straits]
        ways += [(link.spaces, link.open_to) for link in view.links]
        return self.listed(
            self._spaces[other].name + (f" ({self._terms[team]})" if team else "")
            for pair, team in ways
            if space in pair
            for other in pair
            if other != space
        )
