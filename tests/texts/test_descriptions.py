"""Descriptions state the limits of their rules."""

import pytest

from turnkeeper_client import setup

KINDS = ("cards", "wonders", "progress_tokens", "military_tokens", "conspiracies", "decrees", "divinities")


@pytest.fixture(scope="module")
def described(client):
    """For each Duel component, its English and its Japanese description."""
    catalogs = [client.get_catalog(setup("duel", "agora", "pantheon"), language).duel for language in ("en", "ja")]
    return {
        english.id: (english.description, japanese.description)
        for kind in KINDS
        for english, japanese in zip(*[getattr(catalog, kind) for catalog in catalogs], strict=True)
    }


@pytest.mark.parametrize(
    ("component", "english", "japanese"),
    [
        ("politician_left", "one of your cubes from any chamber to an adjacent one", "自分の影響力コマ1個を隣の議席へ"),
        ("politician_center", "up to 2 if you have two or three blue cards", "2～3枚なら2回"),
        ("conspirator", "draw two conspiracies and keep one", "2枚引き、1枚を手元に残す"),
        ("blackmail", "to an adjacent chamber", "隣の議席へ"),
        ("coercion", "of the same colour", "同士"),
        ("insider_influence", "keeps its own decree", "そのまま残る"),
        ("sabotage", "discard the card under it", "下のカードを捨て札にする"),
        ("turn_of_events", "for no coins", "コインは得ない"),
        ("discard_bonus", "discard a card for coins", "捨ててコインを得るとき"),
        ("blue_income", "1, 2 or 3 coins in age I, II or III", "第二世代なら2"),
        ("strategy", "that you build from now on", "以後に自分が建設する"),
        ("theology", "Each wonder that you build", "自分が七不思議を建設する"),
        ("engineering", "grand temple", "大神殿"),
        ("anubis", "in either city", "どちらかの都市"),
        ("astarte", "when your own run out", "手持ちが足りないとき"),
        ("minerva", "by either player", "どちらが進めた場合でも"),
        ("neptune", "from either side", "どちらかの側"),
        ("zeus", "face-down one, for no coins", "裏向きでも"),
    ],
)
def test_a_duel_description_gives_the_limits_of_its_rule(described, component, english, japanese):
    assert english in described[component][0]
    assert japanese in described[component][1]


def test_a_guild_says_that_it_counts_again_at_the_end(client):
    for language, words in (("en", "Count again at the end"), ("ja", "終了時に数え直し")):
        cards = client.get_catalog(setup("duel"), language).duel.cards
        assert words in next(card.description for card in cards if card.id == "merchants_guild")


def test_a_japanese_description_does_not_call_an_opponents_piece_ones_own(client):
    cards = client.get_catalog(setup("quartermaster", "total_war"), "ja").quartermaster.cards
    described = {card.id: card.description for card in cards}
    for card in ("united_kingdom.malta_submarines", "united_states.oil_embargo", "united_states.arsenal_of_democracy"):
        assert "自国" not in described[card]
