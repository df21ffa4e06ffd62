from tests.stored.matches import check_game
from tests.support.play import FAIR_SEED, VARIANTS
from tests.support.replies import step_of
from tests.support.third_language import copy_with_a_third_language
from turnkeeper.games.registry import GAME_IDS
from turnkeeper.matches.match import create_match


def stored_matches_play_on_and_a_match_can_end_in_the_new_language():
    for game_id in GAME_IDS:
        check_game(game_id)
    match = create_match(VARIANTS["duel-2"], FAIR_SEED, [])
    match.act("", ["draw"])
    english, new = (step_of(match, language=language).updates[0].events[0].text for language in ("en", "eo"))
    assert new == f"{english}~"


def test_a_third_language_changes_no_stored_match(tmp_path):
    copy_with_a_third_language(tmp_path).call(stored_matches_play_on_and_a_match_can_end_in_the_new_language)
