"""The caches' declared ranges cover ordinary play, and a further language needs only its texts."""

from tests.support.duel import DUELS, update
from tests.support.play import decisions
from tests.support.replies import reply_bytes
from tests.support.source_copy import SourceCopy
from tests.support.third_language import copy_with_a_third_language
from turnkeeper.api.wire.cache import NO_KEY, Cache


def every_fact_is_in_range():
    keys, make_key = [], Cache.key
    Cache.key = lambda cache, *facts: keys.append(make_key(cache, *facts)) or keys[-1]
    for setup in DUELS.values():
        for seed in range(8):
            for match, _, move_id in decisions(setup, seed):
                reply_bytes(match, language="ja" if seed % 2 else "en")
                assert keys
                assert NO_KEY not in keys, move_id
                keys.clear()


def test_ordinary_play_never_gives_a_fact_outside_its_range(tmp_path):
    SourceCopy(tmp_path).call(every_fact_is_in_range)  # Interpreted, so that `Cache.key` can be watched.


def texts_of(sent):
    told = [text for event in sent.events for text in (event.text, event.cause.text)]
    asked = [sent.decision.prompt, *[move.label for move in sent.decision.moves]]
    return [sent.view.duel.pending.text, *told, *asked, *[cause.text for cause in sent.decision.causes]]


def each_language_has_its_own_texts():
    for match, seat, _ in decisions(DUELS["duel-agora-pantheon-2"], "languages"):
        viewer = match.setup.seats[seat].id
        english, japanese, marked = [texts_of(update(match, viewer, code)) for code in ("en", "ja", "eo")]
        assert [text.replace("~", "") for text in marked] == english
        assert all(text.endswith("~") for text in marked)
        assert not any("~" in text for text in english + japanese)


def test_a_third_language_needs_only_its_code_and_its_files(tmp_path):
    copy_with_a_third_language(tmp_path).call(each_language_has_its_own_texts)
