"""The catalog, and the texts that it and the replies are worded from."""

import re
from string import Formatter

import pytest

from tests.support.duel import DUELS
from turnkeeper.api.duel.codec import CODEC
from turnkeeper.games.duel.components.kinds import KINDS
from turnkeeper.games.duel.model.events import EVENT_IDS
from turnkeeper.games.duel.model.moves import VERBS
from turnkeeper.games.duel.texts.wording import WORDINGS
from turnkeeper.v1 import duel_pb2 as pb

LISTS = ("cards", "wonders", "progress_tokens", "military_tokens", "conspiracies", "decrees", "divinities")
LISTS += ("mythology_tokens", "offering_tokens")
JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")


def catalog(variant="duel-agora-pantheon-2", language=0):
    return CODEC.catalog(DUELS[variant], language).duel


def find(components, component_id):
    return next(each for each in components if each.id == component_id)


@pytest.mark.parametrize(
    ("variant", "copies", "slots"),
    [
        ("duel-2", [73, 12, 10, 4, 0, 0, 0, 0, 0], [20, 20, 20]),
        ("duel-agora-2", [86, 14, 12, 4, 16, 16, 0, 0, 0], [25, 25, 23]),
        ("duel-pantheon-2", [71, 14, 13, 4, 0, 0, 16, 10, 3], [20, 20, 20]),
        ("duel-agora-pantheon-2", [84, 16, 15, 4, 16, 16, 16, 10, 3], [25, 25, 23]),
    ],
)
def test_each_variant_lists_its_own_components_in_both_languages(variant, copies, slots):
    for language in (0, 1):
        found = catalog(variant, language)
        assert [sum(each.count for each in getattr(found, name)) for name in LISTS] == copies
        assert [len(layout.slots) for layout in found.layouts] == slots
        for each in [each for name in LISTS for each in getattr(found, name)]:
            assert each.name
            assert each.description
            assert bool(JAPANESE.search(each.name)) == bool(JAPANESE.search(each.description)) == bool(language)


def test_costs_chains_and_effects_are_structured():
    found = catalog()
    lighthouse = find(found.cards, "lighthouse")
    assert (lighthouse.cost, lighthouse.chain_from) == (pb.DuelResources(clay=2, glass=1), "tavern")
    assert list(lighthouse.effects) == [pb.DuelEffect(type="coins_per_own_card", targets=["yellow"], amount=1)]
    assert (
        lighthouse.description
        == "Gain 1 coin for each yellow card that is in your city now. Worth 3 points. Free with Tavern."
    )
    assert find(found.cards, "politician_right").chambers == [5, 6]
    knossos = find(found.wonders, "knossos")
    assert [(each.type, each.optional) for each in [*knossos.on_draft, *knossos.effects]] == [
        ("place_influence", False),
        ("place_influence", False),
        ("move_influence", True),
    ]


def test_the_track_and_the_layouts_have_what_a_drawing_needs():
    found = catalog("duel-2")
    assert found.track[3] == pb.DuelTrackSpace(position=-6, leader="second", points=10, military_token="lose_5_coins")
    assert found.track[18] == pb.DuelTrackSpace(position=9, leader="first", capital=True)
    assert found.layouts[2].slots[9] == pb.DuelLayoutSlot(slot=9, row=4, column=4, covered_by=[11, 12])


def test_both_languages_word_the_same_things_from_the_same_facts():
    def needs(phrase):
        wordings = [phrase] if isinstance(phrase, str) else phrase
        return [{fact for _, fact, _, _ in Formatter().parse(wording) if fact} for wording in wordings]

    names = [{table: list(entries) for table, entries in texts.names.items()} for texts in WORDINGS]
    phrases = [
        {(table, key): needs(phrase) for table, entries in texts.phrases.items() for key, phrase in entries.items()}
        for texts in WORDINGS
    ]
    assert names[0] == names[1]
    assert phrases[0] == phrases[1]


def test_every_decision_verb_event_and_effect_has_a_phrase():
    phrases = WORDINGS[0].phrases
    assert set(phrases["prompt"]) == set(phrases["waiting"]) == {kind.id for kind in KINDS if kind.asks}
    assert set(phrases["move"]) == {verb.id for verb in VERBS}
    assert list(phrases["event"]) == EVENT_IDS
    assert pb.DuelEventKind.keys()[1:] == [f"DUEL_EVENT_KIND_{kind.upper()}" for kind in EVENT_IDS]
    components = [each for variant in DUELS for name in LISTS for each in getattr(catalog(variant), name)]
    assert set(phrases["effect"]) == {effect.type for each in components for effect in [*each.effects, *each.on_draft]}
