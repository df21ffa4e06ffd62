"""Writes the card lists, the map and the how-to-play pages from the games' catalogs."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from turnkeeper.api.codecs import codec_of
from turnkeeper.api.guide import guide
from turnkeeper.engine.languages import LANGUAGES, read_language
from turnkeeper.engine.setups import make_setup
from turnkeeper.games.registry import GAME_IDS, find_game
from turnkeeper.v1 import duel_pb2, quartermaster_pb2, referee_pb2

FOLDER = Path(__file__).parent
_GENERATED = "<!-- Written by `make docs` from the catalog. Change the game's texts, not this page. -->"
_AGES = ("I", "II", "III")


def _catalog(game: str, *expansions: str, language: str = "en") -> referee_pb2.GetCatalogResponse:
    rules = find_game(game)
    return codec_of(rules).catalog(make_setup(rules, expansions), read_language(language))


def _page(title: str, *blocks: str) -> str:
    return "\n\n".join([f"# {title}", _GENERATED, *blocks]) + "\n"


def _table(heading: str, rows: Iterable[dict[str, object]]) -> str:
    """A section with a table, less the columns that are empty in every row."""
    listed = list(rows)
    columns = [column for column in listed[0] if any(row[column] for row in listed)]
    lines = [columns, *[[str(row[column] or "") for column in columns] for row in listed]]
    head, *body = ["| " + " | ".join(cells) + " |" for cells in lines]
    return "\n".join([f"## {heading}", "", head, "|---" * len(columns) + "|", *body])


def _duel_components(language: str) -> dict[str, list[duel_pb2.DuelComponent]]:
    """Every component, by its heading. It takes two catalogs, since each expansion replaces something."""
    catalogs = [_catalog("duel", *mix, language=language).duel for mix in ((), ("agora", "pantheon"))]

    def merged(field: str) -> list[duel_pb2.DuelComponent]:
        return list({each.id: each for catalog in catalogs for each in getattr(catalog, field)}.values())

    cards = merged("cards")
    backs = {f"Age {age}": f"age_{number}" for number, age in enumerate(_AGES, 1)}
    backs |= {"Guilds": "guild", "Senators": "senator", "Grand temples": "grand_temple"}
    fields = ("wonders", "progress_tokens", "military_tokens", "conspiracies", "decrees", "divinities")
    return {heading: [card for card in cards if card.back == back] for heading, back in backs.items()} | {
        field.replace("_", " ").capitalize(): merged(field)
        for field in (*fields, "mythology_tokens", "offering_tokens")
    }


def _duel_row(component: duel_pb2.DuelComponent, japanese: duel_pb2.DuelComponent) -> dict[str, object]:
    cost = [f"{units} {resource.name}" for resource, units in component.cost.ListFields()]
    if component.cost_coins:
        cost.insert(0, f"{component.cost_coins} coin{'s' * (component.cost_coins > 1)}")
    return {
        "Name": component.name,
        "Japanese": japanese.name,
        "Id": f"`{component.id}`",
        "Expansion": component.expansion.capitalize(),
        "Copies": component.count if component.count > 1 else "",
        "Colour": component.colour,
        "Mythology": component.mythology.capitalize(),
        "Cost": ", ".join(cost),
        "What it does": component.description,
    }


def _drawing(layout: duel_pb2.DuelLayout) -> str:
    left = min(slot.column for slot in layout.slots)
    rows: dict[int, str] = {}
    for slot in layout.slots:
        card = f"[{slot.slot:2}]" if slot.face_up else f"({slot.slot:2})"
        rows[slot.row] = rows.get(slot.row, "").ljust(3 * (slot.column - left)) + card
    return "\n".join([f"Age {_AGES[layout.age - 1]}", *rows.values()])


def duel_cards() -> str:
    english, japanese = _duel_components("en"), _duel_components("ja")
    layouts = [
        f"{title}:\n\n```text\n" + "\n\n".join(map(_drawing, _catalog("duel", *mix).duel.layouts)) + "\n```"
        for title, mix in (("Without Agora", ()), ("With Agora", ("agora",)))
    ]
    return _page(
        "7 Wonders Duel: the card list",
        "[The rules](duel.md) and [Pantheon](pantheon.md) explain the terms. A card or a wonder with no cost is free.",
        *[_table(heading, map(_duel_row, listed, japanese[heading])) for heading, listed in english.items()],
        "## Layouts",
        "The numbers are the slots. Square brackets mark a card that is dealt face up, and round ones a face-down card."
        "\nEach card covers the cards that it touches in the row above.",
        *layouts,
    )


def quartermaster_cards() -> str:
    base, total_war, japanese_base, japanese = (
        _catalog("quartermaster", *mix, language=language).quartermaster
        for language in ("en", "ja")
        for mix in ((), ("total_war",))
    )
    editions = {"Base game": base, "Total War": total_war}
    copies = {name: {card.id: card.copies for card in each.cards} for name, each in editions.items()}
    japanese_names = {card.id: card.name for card in (*japanese_base.cards, *japanese.cards)}
    spaces = {space.id: space.name for space in total_war.spaces}
    types = {term.id: term for term in total_war.card_types}
    cards = list({card.id: card for card in (*base.cards, *total_war.cards)}.values())
    cards.sort(key=lambda card: (list(types).index(card.type), card.name))

    def country_row(country: quartermaster_pb2.QuartermasterCountryInfo) -> dict[str, object]:
        pieces = {"Armies": country.armies, "Navies": country.navies, "Air Forces": country.air_forces}
        decks = {
            f"Deck: {name}": sum(card.copies for card in each.cards if card.country == country.id)
            for name, each in editions.items()
        }
        return {
            "Country": country.name,
            "Team": country.team.capitalize(),
            "Home": spaces[country.home],
            **pieces,
        } | decks

    def card_row(card: quartermaster_pb2.QuartermasterCard) -> dict[str, object]:
        return {
            "Name": card.name,
            "Japanese": japanese_names[card.id],
            "Id": f"`{card.id.partition('.')[2]}`",
            "Type": types[card.type].name,
            **{name: counts.get(card.id) for name, counts in copies.items()},
            "What it does": "" if card.description == types[card.type].description else card.description,
        }

    return _page(
        "Quartermaster General: the card list",
        "[The rules](quartermaster.md) explain the terms, and [the rulings](quartermaster-rulings.md#axis-cards) settle"
        "\ndoubts about single cards. Air Forces, France and China are only in Total War. Each deck's table gives the"
        "\nnumber of copies with and without that expansion. A card's full id is its country's id, a dot and the id"
        "\nshown, such as `germany.blitzkrieg`.",
        _table("Countries", map(country_row, total_war.countries)),
        _table("Types of card", [{"Type": term.name, "What it does": term.description} for term in types.values()]),
        *[
            _table(country.name, [card_row(card) for card in cards if card.country == country.id])
            for country in base.countries
        ],
    )


def quartermaster_map() -> str:
    catalog = _catalog("quartermaster").quartermaster
    names = {space.id: space.name for space in catalog.spaces}
    japanese = {space.id: space.name for space in _catalog("quartermaster", language="ja").quartermaster.spaces}

    def listed(spaces: Sequence[str]) -> str:
        return ", ".join(sorted(names[space] for space in spaces))

    def space_row(space: quartermaster_pb2.QuartermasterSpace) -> dict[str, object]:
        near = [other for border in catalog.borders if space.id in border.spaces for other in border.spaces]
        return {
            "Space": space.name,
            "Japanese": japanese[space.id],
            "Id": f"`{space.id}`",
            "Kind": "Supply space" if space.supply else space.terrain,
            "Borders": listed([other for other in near if other != space.id]),
        }

    straits: list[dict[str, object]] = [
        {"Strait": strait.name, "Joins": listed(strait.seas), "Controlled from": names[strait.land]}
        for strait in catalog.straits
    ]
    return _page(
        "Quartermaster General: the map",
        "Spaces that share a border are always adjacent. The two seas of a strait are adjacent for one team at a time,"
        "\nas Q2.3 of [the rules](quartermaster.md#q2-the-map) explains. Every Supply space is land.",
        _table("Spaces", map(space_row, sorted(catalog.spaces, key=lambda space: space.name))),
        _table("Straits", straits),
    )


def how_to_play(game_id: str, language: str) -> str:
    """The guide with every expansion. Nothing but the titles of the game and its expansions is added, in English."""
    game = find_game(game_id)
    blocks, expansion = [], ""
    for topic in guide(make_setup(game, game.expansions), read_language(language)).topics:
        if topic.expansion != expansion:
            expansion = topic.expansion
            blocks.append(f"## {expansion.replace('_', ' ').title()}")
        blocks += [f"{'###' if expansion else '##'} {topic.title}", *topic.paragraphs]
    return _page(game.name, *blocks)


PAGES: dict[Path, Callable[[], str]] = {
    FOLDER / "duel-cards.md": duel_cards,
    FOLDER / "quartermaster-cards.md": quartermaster_cards,
    FOLDER / "quartermaster-map.md": quartermaster_map,
    **{
        FOLDER.parent / "how-to-play" / f"{game}.{language}.md": partial(how_to_play, game, language)
        for game in GAME_IDS
        for language in LANGUAGES
    },
}

if __name__ == "__main__":
    for path, write in PAGES.items():
        path.write_text(write(), encoding="utf-8")
