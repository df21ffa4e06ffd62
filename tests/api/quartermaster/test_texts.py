import re
import tomllib
from collections import Counter
from importlib.resources import files

import pytest

from tests.support.play import SETUPS, decisions
from tests.support.replies import step_of
from turnkeeper.engine.languages import LANGUAGES
from turnkeeper.games.quartermaster.components.cards import CARD_IDS, KIND_IDS, is_common
from turnkeeper.games.quartermaster.components.countries import COUNTRY_IDS, MAJORS
from turnkeeper.games.quartermaster.components.spaces import SPACE_IDS, STRAITS
from turnkeeper.games.quartermaster.expansions.variants import CARDS
from turnkeeper.games.quartermaster.model.events import CATEGORY_IDS, REMOVAL_IDS
from turnkeeper.games.quartermaster.model.moments import MOMENT_IDS, STEP_IDS
from turnkeeper.games.quartermaster.model.moves import VERB_IDS
from turnkeeper.games.quartermaster.model.questions import QUESTION_IDS
from turnkeeper.games.quartermaster.texts.wording import Wording

JAPANESE = re.compile("[ぁ-んァ-ン一-龥]")
UNFILLED = re.compile(r"^\W*$|^ |  | $| [.?:]|「」|[{}]")


def read(path):
    return tomllib.loads(files("turnkeeper.games.quartermaster.texts").joinpath(path).read_text(encoding="utf-8"))


TABLES = read("names.toml") | read("phrases.toml")
CARD_TEXTS = {
    f"{country}.{name}": texts
    for country in COUNTRY_IDS[:MAJORS]
    for name, texts in read(f"cards/{country}.toml").items()
}


def test_every_text_is_in_every_language():
    for name, table in (TABLES | CARD_TEXTS).items():
        for key, text in table.items():
            assert tuple(text) == LANGUAGES, (name, key)
            assert not JAPANESE.search(text["en"]), (name, key)
            assert name == "word" or key == "name" or JAPANESE.search(text["ja"]), (name, key)


@pytest.mark.parametrize(
    ("table", "ids"),
    [
        ("space", SPACE_IDS),
        ("strait", [strait.id for strait in STRAITS]),
        ("country", COUNTRY_IDS),
        ("nationality", COUNTRY_IDS),
        ("card_type", KIND_IDS),
        ("card_type_description", KIND_IDS),
        ("step", STEP_IDS),
        ("prompt", QUESTION_IDS),
        ("trigger", MOMENT_IDS),
        ("removal", REMOVAL_IDS),
        ("score", CATEGORY_IDS),
    ],
)
def test_a_table_has_just_the_ids_that_the_game_has(table, ids):
    assert sorted(TABLES[table]) == sorted(ids)


def test_every_special_card_has_texts_and_every_verb_a_label():
    assert sorted(CARD_TEXTS) == sorted(name for card, name in enumerate(CARD_IDS) if not is_common(card))
    assert set(VERB_IDS) <= set(TABLES["move"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_phrase_has_only_blanks_that_can_be_filled(language):
    facts = {"country": 0, "other": 1, "space": 2, "origin": 3, "spaces": [4], "card": 5, "number": 6}
    words = {"card_type": "event", "piece": "army", "step": "play", "label": "Pass"}
    for name, table in read("phrases.toml").items():
        for key in table if name != "word" else []:
            assert not UNFILLED.search(Wording(language).say(name, key, **facts, **words)), (name, key)


def test_both_descriptions_of_a_card_agree_with_its_rules_on_the_limit_per_turn():
    for card in CARDS:
        if card.id in CARD_TEXTS:
            text = CARD_TEXTS[card.id]["description"]
            assert text["en"].startswith("Once per turn") == text["ja"].startswith("各手番に1回"), card
            assert card.once_per_turn or not text["en"].startswith("Once per turn"), card
            assert card.replaces_play == ("In place of playing" in text["en"]) == ("プレイする代わり" in text["ja"])


def test_both_descriptions_of_a_card_give_the_same_figures():
    for card, texts in CARD_TEXTS.items():
        english, japanese = (set(re.findall("[3-9]", texts["description"][language])) for language in LANGUAGES)
        assert english == japanese, card


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["quartermaster-public-2", "quartermaster-total_war-public-2"])
def test_whole_games_leave_no_blank_unfilled_and_no_two_moves_alike(name, language):
    kinds = Counter()
    for seed in range(3):
        for match, seat, _ in decisions(SETUPS[name], f"{language} {seed}"):
            update = step_of(match, match.setup.seats[seat].id, language=language).updates[0]
            labels = [move.label for move in update.decision.moves]
            assert len(set(labels)) == len(labels), labels
            causes = [*update.decision.causes, *[event.cause for event in update.events]]
            assert all(cause.kind in ("step", "card", "trigger", "rule") and cause.id for cause in causes)
            told = [*causes, *update.events, *update.view.quartermaster.effects]
            for text in [update.decision.prompt, *labels, *[each.text for each in told]]:
                assert not UNFILLED.search(text), text
            kinds.update(event.quartermaster.WhichOneof("kind") for event in update.events)
    assert None not in kinds
    assert len(kinds) > 10
