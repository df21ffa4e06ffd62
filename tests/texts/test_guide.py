"""The how-to-play follows the setup, is whole in every language, and has tips whose moments come."""

import re

import pytest

from tests.support.play import SETUPS, decisions
from tests.support.replies import step_of
from tests.support.third_language import copy_with_a_third_language
from turnkeeper.api.guide import guide
from turnkeeper.engine.languages import LANGUAGES
from turnkeeper.engine.setups import make_setup
from turnkeeper.games.registry import GAME_IDS, find_game
from turnkeeper.v1.duel_pb2 import DuelEventKind
from turnkeeper_client import setup as setup_message

GAMES = pytest.mark.parametrize("game", [*map(find_game, GAME_IDS)], ids=GAME_IDS)


def whole_guide(game, language="en"):
    return guide(make_setup(game, game.expansions), LANGUAGES.index(language))


def test_the_catalog_has_the_guide_in_the_language_asked_for(client):
    titles = [
        {topic.id: topic.title for topic in client.get_catalog(setup_message(*variant), language).guide.topics}
        for variant, language in ((["duel"], "en"), (["quartermaster", "total_war"], "ja"))
    ]
    assert titles[0]["trading"] == "Costs and trading"
    assert "senate" not in titles[0]
    assert (titles[1]["supply"], titles[1]["air_forces"]) == ("補給", "空軍")


@GAMES
def test_a_setup_gets_the_topics_of_its_own_expansions_and_their_tips(game):
    for expansions in [(), *[(each,) for each in game.expansions], game.expansions]:
        found = guide(make_setup(game, expansions), 0)
        assert found.topics[0].id == "goal"
        assert {topic.expansion for topic in found.topics} == {"", *expansions}
        topics = {topic.id for topic in found.topics}
        assert list(found.tips) == [tip for tip in whole_guide(game).tips if tip.topic in topics]


@GAMES
def test_every_language_says_as_much_and_gives_the_same_large_figures(game):
    def figures(text):
        return set(re.findall(r"\d\d+", text))

    english = whole_guide(game)
    assert len({tip.id for tip in english.tips}) == len(english.tips)
    for language in LANGUAGES[1:]:
        other = whole_guide(game, language)
        for ours, theirs in zip(english.topics, other.topics, strict=True):
            assert theirs.title not in ("", ours.title)
            assert list(map(figures, ours.paragraphs)) == list(map(figures, theirs.paragraphs)), ours.id
        for ours, theirs in zip(english.tips, other.tips, strict=True):
            assert theirs.text not in ("", ours.text)
            assert figures(ours.text) == figures(theirs.text), ours.id


def kind_of(event):
    if event.HasField("duel"):
        return DuelEventKind.Name(event.duel.kind).removeprefix("DUEL_EVENT_KIND_").lower()
    return event.quartermaster.WhichOneof("kind")


def applies(tip, update):
    """As guide.proto defines it."""
    pairs = [
        (tip.decision_kinds, {update.decision.kind}),
        (tip.move_verbs, {move.id.partition(":")[0] for move in update.decision.moves}),
        (tip.event_kinds, set(map(kind_of, update.events))),
    ]
    assert any(wanted for wanted, _ in pairs), tip.id
    return all(not wanted or present.intersection(wanted) for wanted, present in pairs)


@pytest.mark.parametrize("name", ["duel-agora-pantheon-2", "quartermaster-total_war-public-2"])
def test_every_tip_comes_up_in_play(name):
    setup = SETUPS[name]
    waiting = list(guide(setup, 0).tips)
    for seed in range(60):
        for match, seat, _ in decisions(setup, seed):
            kind = match.state.decision_kind(seat)
            if any(kind in (tip.decision_kinds or [kind]) for tip in waiting):  # Writing every update would be slow.
                update = step_of(match, setup.seats[seat].id).updates[0]
                waiting = [tip for tip in waiting if not applies(tip, update)]
            if not waiting:
                return
    pytest.fail(f"these never applied: {[tip.id for tip in waiting]}")


def a_third_language_has_its_own_guide():
    for game in map(find_game, GAME_IDS):
        english, marked = whole_guide(game), whole_guide(game, "eo")
        assert [topic.title for topic in marked.topics] == [f"{topic.title}~" for topic in english.topics]
        assert [tip.text for tip in marked.tips] == [f"{tip.text}~" for tip in english.tips]


def test_a_third_language_needs_only_its_code_and_its_file(tmp_path):
    copy_with_a_third_language(tmp_path).call(a_third_language_has_its_own_guide)
