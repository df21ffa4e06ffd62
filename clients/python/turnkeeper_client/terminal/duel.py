"""Draws 7 Wonders Duel."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rich import box
from rich.console import Console, RenderableType
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from turnkeeper.v1 import duel_pb2 as duel
from turnkeeper.v1 import referee_pb2 as pb
from turnkeeper_client.terminal.board import Board, Entry, labelled
from turnkeeper_client.terminal.words import Words

_STYLES = {
    "brown": "orange3",
    "grey": "grey62",
    "red": "red",
    "green": "green",
    "yellow": "yellow",
    "blue": "dodger_blue1",
    "purple": "medium_purple1",
    "white": "default",
    "black": "deep_pink3",
}
_WIDEST_CARD = 20
_MEASURE = Console()  # Wrapping text needs one, and prints nothing on it.
Rows = Iterator[tuple[str, Text]]


class DuelBoard(Board):
    def __init__(self, words: Words, catalog: duel.DuelCatalog) -> None:
        super().__init__(words)
        self._catalog = catalog
        self._terms = {(term.kind, term.id): term.name for term in catalog.terms}
        self._kinds = {
            kind: {component.id: component for component in components}
            for kind, components in {
                "conspiracy": catalog.conspiracies,
                "divinity": catalog.divinities,
                "wonder": catalog.wonders,
                "progress_token": catalog.progress_tokens,
                "card": catalog.cards,
                "decree": catalog.decrees,
                "token": [*catalog.mythology_tokens, *catalog.offering_tokens, *catalog.military_tokens],
            }.items()
        }

    def draw(self, update: pb.Update, width: int) -> Iterator[RenderableType]:
        view, words = update.view.duel, self.words
        side = next((index for index, city in enumerate(view.cities) if city.seat == update.viewer), 0)
        heading = [words("draft") if view.draft else self._terms["back", f"age_{view.age}"]]
        if not view.draft and not update.HasField("outcome"):
            heading.append(words("turn_of", seat=self.seat_name(view.turn)))
        if view.extra_turn:
            heading.append(words("extra_turn"))
        yield Rule(Text(" · ".join(heading), "bold"))
        # The structure comes last, so that it stays on the screen with the moves.
        yield self._cities(view, update.viewer)
        yield ""
        if view.HasField("agora"):
            yield self._senate(view)
            yield ""
        yield labelled(self._common(view, side))
        if view.structure:
            yield ""
            yield from self._structure(view, side, width)
            city = view.cities[side]
            yield Text(words("structure_key", seat=self.seat_name(city.seat), coins=self._coins(view, side)), "dim")

    def secrets(self, position: pb.Position) -> Iterator[tuple[str, Text]]:
        words, table = self.words, position.duel
        agora, pantheon = table.agora, table.pantheon
        hidden = [slot for slot in table.structure if slot.face_down]
        yield words("face_down_cards"), self.listed(self._name("card", it.card) + f"@{it.slot}" for it in hidden)
        yield words("next_draft"), self._names("wonder", table.next_draft)
        for deck in table.decks:
            yield self._terms["back", f"age_{deck.age}"], self._names("card", deck.cards)
        yield words("in_box"), self._names("card", table.removed)
        yield words("progress"), self._names("progress_token", table.box)
        for seat, city in zip(position.setup.seats, agora.cities, strict=False):
            held = [it.conspiracy for it in city.conspiracies if not it.triggered]
            yield f"{self.seat_name(seat.id)}: {words('conspiracies')}", self._names("conspiracy", held)
        yield words("conspiracy_deck"), self._names("conspiracy", agora.deck)
        decrees = [it for it in agora.chambers if not it.revealed]
        places = [f"#{it.decree_moved_to or it.chamber} {self._name('decree', it.decree)}" for it in decrees]
        yield words("decrees"), self.listed(places)
        yield words("locked"), self._names("progress_token", filter(None, [agora.locked_token]))
        spaces = [f"{it.space}: {self._name('divinity', it.divinity)}" for it in pantheon.spaces]
        yield words("pantheon"), self.listed(spaces)
        yield words("mythology_decks"), self._names("divinity", pantheon.decks)
        yield words("on_enki"), self._names("progress_token", pantheon.enki_tokens)

    def entries(self, update: pb.Update) -> Iterable[Entry]:
        return [self._entry(kind, item) for kind, items in self._kinds.items() for item in items]

    def subject(self, move: pb.Move) -> Entry | None:
        if move.duel.HasField("slot") and move.duel.card:
            entry = self._entry("card", move.duel.card)
            place = f"@{move.duel.slot}"
            return entry._replace(id=place, name=Text.assemble(entry.name, (place, "dim")))
        for kind in ("conspiracy", "divinity", "wonder", "progress_token", "card"):
            if item := getattr(move.duel, kind):
                return self._entry(kind, item)
        return None

    def option(self, move: pb.Move) -> str:
        facts = move.duel
        if facts.HasField("slot"):
            match facts.verb:
                case "build":
                    return self.words("move_build", price=self._price(facts.price))
                case "discard":
                    return self.words("move_discard", gain=facts.gain)
                case "wonder":
                    return f"{self._name('wonder', facts.wonder)} {self._price(facts.price)}"
                case "prepare":
                    return self.words("move_prepare", conspiracy=self._name("conspiracy", facts.conspiracy))
        return move.label

    def seat_name(self, seat: str) -> str:
        return self._terms["seat", seat]

    def category_name(self, category: str) -> str:
        return self._terms["score", category]

    def ending_name(self, reason: str) -> str:
        return self._terms["ending", reason]

    def _name(self, kind: str, item: str) -> Text:
        if not item:
            return Text("?")
        component = self._kinds[kind][item]
        return Text(component.name, _STYLES.get(component.colour, ""))

    def _names(self, kind: str, items: Iterable[str]) -> Text:
        return self.listed(self._name(kind, item) for item in items)

    def _entry(self, kind: str, item: str) -> Entry:
        component = self._kinds[kind][item]
        cost = [f"${component.cost_coins}"] * bool(component.cost_coins) + self._resources(component.cost)
        facts = [self._terms["colour", component.colour]] if component.colour else []
        facts += [" ".join(cost)] if cost else []
        name = Text.assemble(self._name(kind, item), style="bold")
        return Entry(item, name, (f"({self.listed(facts)}) " if facts else "") + component.description)

    def _resources(self, amounts: duel.DuelResources) -> list[str]:
        return [
            self._terms["resource", field.name] + (f"×{amount}" if amount > 1 else "")
            for field, amount in amounts.ListFields()
        ]

    def _price(self, price: duel.DuelPrice) -> str:
        return self.words("chain") if price.chain else f"${price.coins}"

    def _structure(self, view: duel.DuelView, side: int, width: int) -> Iterator[Text]:
        places = self._catalog.layouts[view.age - 1].slots
        left = min(place.column for place in places)
        halves = max(place.column for place in places) - left + 2
        half = max(2, min(width // halves, _WIDEST_CARD // 2))
        margin = max(0, width - half * halves) // 2
        for _, row in groupby(view.structure, lambda slot: places[slot.slot].row):
            cards = [(slot, self._card(slot, side, 2 * half - 1 - 2 * slot.accessible)) for slot in row]
            for index in range(max(len(lines) for _, lines in cards)):
                line = Text(no_wrap=True)
                for slot, lines in cards:
                    text = lines[index] if index < len(lines) else Text(" " * lines[0].cell_len)
                    line.pad_right(margin + (places[slot.slot].column - left) * half - line.cell_len)
                    line.append(Text.assemble("[", text, "]", style="bold") if slot.accessible else text)
                yield line

    def _card(self, slot: duel.DuelSlot, side: int, width: int) -> list[Text]:
        """Its name and then its facts, on as many lines of exactly that width as they need."""
        if slot.card:
            card = self._kinds["card"][slot.card]
            name, facts = self._name("card", slot.card), [self._price(slot.prices[side]), *self._gist(card)]
            facts += [f"@{slot.slot}"] if card.count > 1 else []
        else:
            name = Text(self._terms["back", slot.back], "dim")
            facts = [f"@{slot.slot}", *([self._token(slot.token)] if slot.token else [])]
        lines = [Text(line, name.style) for text in (name.plain, " ".join(facts)) for line in _wrapped(text, width)]
        for line in lines:
            line.align("center", width, " " if slot.card else "░")
        return lines

    def _gist(self, card: duel.DuelComponent) -> list[str]:
        """The few words that fit on a card."""
        gist = self._resources(card.produces)
        gist += [self.words("short_shields", n=card.shields)] if card.shields else []
        gist += [self.words("short_points", n=card.points)] if card.points else []
        gist += [self._terms["science", card.science]] if card.science else []
        gist += [f"+${card.coins}"] if card.coins else []
        gist += ["".join(f"#{chamber}" for chamber in card.chambers)] if card.colour == "white" else []
        return gist or [self._terms["colour", card.colour]] * (card.count == 1)

    def _token(self, token: str) -> str:
        return self._terms.get(("mythology", token)) or self._kinds["token"][token].name

    def _coins(self, view: duel.DuelView, side: int) -> str:
        on_astarte = view.pantheon.cities[side].astarte_coins if view.HasField("pantheon") else 0
        return f"${view.cities[side].coins}" + (f" + ${on_astarte}" if on_astarte else "")

    def _senate(self, view: duel.DuelView) -> Table:
        table = Table(self.words("senate"), box=box.SIMPLE_HEAD, show_edge=False, expand=True, pad_edge=False)
        table.columns[0].style, table.columns[0].no_wrap = "dim", True
        for info in self._catalog.chambers:
            points = self.words("short_points", n=info.points)
            table.add_column(f"#{info.chamber} ({points})", justify="center", ratio=1, overflow="fold")
        chambers = view.agora.chambers
        for side, city in enumerate(view.cities):
            cubes = [
                f"[{it.cubes[side]}]" if it.controller == city.seat else str(it.cubes[side] or "·") for it in chambers
            ]
            table.add_row(self.seat_name(city.seat), *cubes)
        decrees = [self._names("decree", [*it.decrees, *[""] * it.hidden_decrees]) for it in chambers]
        table.add_row(self.words("decrees"), *decrees)
        return table

    def _common(self, view: duel.DuelView, side: int) -> Rows:
        words, secrets = self.words, view.secrets
        yield words("military"), self._track(view)
        yield words("progress"), self._names("progress_token", view.progress_tokens)
        yield words("discard_pile"), self._names("card", view.discard_pile)
        if view.agora.locked_token or view.agora.locked_from_box:
            yield words("locked"), self._name("progress_token", view.agora.locked_token or secrets.locked_token)
        yield words("pantheon"), self.listed(self._space(space, side) for space in view.pantheon.spaces)
        yield words("on_enki"), self._names("progress_token", view.pantheon.enki_tokens)
        if view.pantheon.snake:
            yield words("snake"), self._name("card", view.pantheon.snake)
        seen = [self._sighting("conspiracy", each) for each in secrets.seen_conspiracies]
        yield words("seen"), self.listed(seen + [self._sighting("divinity", each) for each in secrets.seen_divinities])
        boxed = [self._name("card", card) for card in secrets.removed_cards]
        yield words("in_box"), self.listed(boxed + [self._name("progress_token", each) for each in secrets.box_tokens])

    def _track(self, view: duel.DuelView) -> Text:
        marks = dict.fromkeys(view.military_tokens, Text("t", "yellow")) | {0: Text("|")}
        key = [self.words("track_key")]
        if view.pantheon.HasField("minerva"):
            marks[view.pantheon.minerva] = Text("M", "bold cyan")
            key.append(self.words("minerva"))
        marks[view.pawn] = Text("X", "bold red")
        spaces = Text(" ").join(marks.get(space.position, Text("·")) for space in self._catalog.track)
        first, second = (self.seat_name(city.seat) for city in view.cities)
        return Text.assemble(first, " ", spaces, " ", second, (f"  {self.listed(key)}", "dim"))

    def _space(self, space: duel.DuelPantheonSpace, side: int) -> str:
        if not space.divinity:
            return f"{space.space}: ({self._terms['mythology', space.mythology]})"
        price = f" {self._price(space.prices[side])}" if space.prices else ""
        return f"{space.space}: {self._name('divinity', space.divinity)}{price}"

    def _sighting(self, kind: str, sighting: duel.DuelSighting) -> str:
        places = [self.words(f"place_{it.zone}", n=it.index + (it.zone != "pantheon")) for it in sighting.places]
        return f"{self._name(kind, sighting.id)} ({' / '.join(places)})"

    def _cities(self, view: duel.DuelView, viewer: str) -> Table:
        table = Table("", box=box.SIMPLE_HEAD, show_edge=False, expand=True, pad_edge=False)
        table.columns[0].style, table.columns[0].no_wrap = "dim", True
        for city in view.cities:
            name = self.seat_name(city.seat)
            table.add_column(self.words("you", seat=name) if city.seat == viewer else name, ratio=1, overflow="fold")
        for (label, one), (_, other) in zip(self._city(view, 0, viewer), self._city(view, 1, viewer), strict=True):
            if one or other:
                table.add_row(label, one, other)
        return table

    def _city(self, view: duel.DuelView, side: int, viewer: str) -> Rows:
        words, city = self.words, view.cities[side]
        yield (
            words("coins"),
            Text.assemble((self._coins(view, side), "bold"), f"   {words('points')} {city.score.total}"),
        )
        flexible = [self._kinds["card"][card] for card in city.flexible_cards]
        flexible += [self._kinds["wonder"][wonder] for wonder in city.flexible_wonders]
        choices = ["/".join(self._terms["resource", each] for each in it.produces_one_of) for it in flexible]
        yield words("makes"), self.listed(self._resources(city.production) + choices)
        prices = [f"{self._terms['resource', field.name]} {price}" for field, price in city.trade_prices.ListFields()]
        yield words("buys"), Text(" ".join(prices))
        symbols = self.listed(self._terms["science", symbol] for symbol in city.science)
        yield words("science"), symbols and Text(f"{len(city.science)}/{self._catalog.science_to_win}: {symbols}")
        for colour in _STYLES:
            if ("colour", colour) in self._terms:
                cards = [card for card in city.cards if self._kinds["card"][card].colour == colour]
                yield self._terms["colour", colour].capitalize(), self._names("card", cards)
        yield words("wonders_built"), self._names("wonder", [it.wonder for it in city.wonders if it.built])
        unbuilt = [it for it in city.wonders if not it.built]
        priced = [f"{self._name('wonder', it.wonder)} {self._price(it.prices[side])}" for it in unbuilt]
        yield words("wonders_unbuilt"), self.listed(priced)
        yield words("progress"), self._names("progress_token", city.progress_tokens)
        if view.HasField("agora"):
            held = view.agora.cities[side].conspiracies
            known = view.secrets.conspiracies if city.seat == viewer else [it.conspiracy for it in held]
            named = [
                f"{self._name('conspiracy', each)} ({words(it.status)})" for each, it in zip(known, held, strict=True)
            ]
            yield words("conspiracies"), self.listed(named)
            yield words("cubes_left"), Text(str(view.agora.cities[side].supply))
        if view.HasField("pantheon"):
            owned = view.pantheon.cities[side]
            yield words("divinities"), self._names("divinity", owned.divinities)
            yield words("tokens"), self.listed(map(self._token, [*owned.mythology_tokens, *owned.offering_tokens]))


def _wrapped(text: str, width: int) -> list[str]:
    return [line.plain.strip() for line in Text(text).wrap(_MEASURE, width, overflow="fold")]
