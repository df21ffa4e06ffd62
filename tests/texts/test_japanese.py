"""Every Japanese text uses the terms of docs/rules/japanese.md."""

import re

import pytest
from google.protobuf.text_format import MessageToString

from tests.support.play import play_through
from tests.support.tools import ROOT
from turnkeeper.v1.referee_pb2 import Audience
from turnkeeper_client import setup

SETUPS = {"duel": setup("duel", "agora", "pantheon"), "quartermaster": setup("quartermaster", "total_war", players=2)}
SEATS = {"duel": ["first", "second"], "quartermaster": ["axis", "allies"]}


def column(heading, index):
    page = (ROOT / "docs/rules/japanese.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| (.*)\|$", page.partition(f"## {heading}\n")[2].partition("\n#")[0])[1:]
    return {word for row in rows for word in row.split("|")[index].replace(",", " ").split()}


HEADINGS = {"duel": "7 Wonders Duel", "quartermaster": "Quartermaster General"}
TERMS = {game: column(heading, 1) for game, heading in HEADINGS.items()}
RETIRED = {game: column(heading, 2) for game, heading in HEADINGS.items()}
# A text that serves both games may use what either of them does, and Duel says 取り除く of cubes and tokens.
TERMS["both"] = TERMS["duel"] | TERMS["quartermaster"]
RETIRED["both"] = (RETIRED["duel"] | RETIRED["quartermaster"]) - TERMS["both"] - {"取り除"}


def retired_in(text, game):
    """The retired words of a text, apart from those that are part of a longer term."""
    found = set()
    for word in RETIRED[game]:
        longer = [term for term in TERMS[game] if word in term]
        if word in re.sub("|".join(longer), "", text):
            found.add(word)
    return found


def test_a_retired_word_is_found_unless_it_is_part_of_a_term():
    assert retired_in("「強制徴兵」で陸軍を建設する", "quartermaster") == {"建設"}
    assert retired_in("元老院議員と陰謀家を建設する", "duel") == set()
    assert retired_in("議員の追加手番で制空権を建設する", "both") == {"議員", "追加手番", "制空権"}


@pytest.mark.parametrize("game", SETUPS)
def test_the_catalog_and_a_whole_match_use_no_retired_word(client, game):
    steps, _ = play_through([client], SETUPS[game], audience=Audience(viewers=SEATS[game], language="ja"))
    text = MessageToString(client.get_catalog(SETUPS[game], "ja"), as_utf8=True)
    for update in [update for step in steps for update in step.updates]:
        text += update.decision.prompt + "".join(move.label for move in update.decision.moves)
        text += "".join(event.text + event.cause.text for event in update.events)
    assert "手番" in text
    assert game != "duel" or "第一世代が始まりました" in text
    assert retired_in(text, game) == set()


def parts(path):
    """A source file's text, by the game that it is for. Its path names that, or a comment heads a part of the file."""
    text = path.read_text(encoding="utf-8")
    for game in SETUPS:
        if game in str(path.relative_to(ROOT)):
            return [(game, text)]
    shared, *rest = re.split(r"(?m)^ *(?:#|//) (7 Wonders Duel|Quartermaster General|Both games)\.?$", text)
    games = {heading: game for game, heading in HEADINGS.items()} | {"Both games": "both"}
    return [("both", shared), *zip(map(games.get, rest[::2]), rest[1::2], strict=True)]


@pytest.mark.parametrize("folder", ["server/turnkeeper", "clients/python/turnkeeper_client", "clients/web/src"])
def test_no_source_file_has_a_retired_word(folder):
    paths = [path for path in (ROOT / folder).rglob("*") if path.suffix in (".py", ".toml", ".ts", ".tsx")]
    texts = [(path.name, game, text) for path in paths for game, text in parts(path) if not text.isascii()]
    assert texts
    assert [(name, found) for name, game, text in texts if (found := retired_in(text, game))] == []


def test_quartermaster_general_names_its_cards_and_steps_by_the_terms(client):
    catalog = client.get_catalog(SETUPS["quartermaster"], "ja").quartermaster
    names = {term.id: term.name for term in [*catalog.card_types, *catalog.steps]}
    assert [names[each] for each in ("build_army", "build_navy", "status", "victory")] == [
        *("陸軍の設立", "海軍の設立", "情勢", "勝利点ステップ")
    ]
    described = {card.id: card.description for card in catalog.cards}
    assert "空軍を配備または動員した後" in described["germany.ju_87"]
    assert "陸軍を招集する" in described["germany.volkssturm"]
    assert "航空優勢を獲得した後" in described["japan.tora_tora_tora"]
    assert "空軍の防御" in described["germany.cloud_cover"]


def test_duel_names_its_ages_and_colours_by_the_terms(client):
    names = {(term.kind, term.id): term.name for term in client.get_catalog(SETUPS["duel"], "ja").duel.terms}
    assert [names["back", f"age_{age}"] for age in (1, 2, 3)] == ["第一世代", "第二世代", "第三世代"]
    assert [names["colour", colour] for colour in ("blue", "green", "yellow", "red", "brown", "grey")] == [
        *("行政施設", "科学施設", "商業施設", "軍事施設", "下級資源", "上級資源")
    ]
