"""The start of the Play step comes after the start of the turn, and before the play."""

import pytest

from tests.games.quartermaster.cards.trial import Trial
from turnkeeper.games.quartermaster.model.moments import START_OF_AIR, START_OF_PLAY, START_OF_TURN

GERMAN = {"pieces": "DE germany+air", "hand": ["westwall"], "laid": ["blitzkrieg"]}
JAPANESE = {"pieces": "JP japan, sea_of_japan; CN szechuan", "hand": ["kamikaze"]}
ITALIAN = {"pieces": "IT italy, mediterranean_sea"}


@pytest.mark.parametrize(
    ("card", "position"),
    [
        ("germany.cloud_cover", GERMAN),
        ("germany.fallschirmjager", GERMAN),
        ("germany.ju_52s_airlift_supplies", GERMAN),
        ("germany.tactical_innovations", GERMAN),
        ("japan.chinese_civil_war", JAPANESE),
        ("japan.imperial_manchukuo_army", JAPANESE),
        ("japan.kantai_kessen", JAPANESE),
        ("japan.marco_polo_bridge_incident", JAPANESE),
        ("japan.thailand", JAPANESE),
        ("japan.yamamoto_aboard_the_yamato", JAPANESE),
        ("italy.italy_completes_carriers", ITALIAN),
    ],
)
def test_a_card_for_the_start_of_the_play_step(card, position):
    table = Trial(card, step=START_OF_TURN, **position)
    assert (table.offered("use"), table.state.step) == ([card], START_OF_PLAY)
    assert not Trial(card, step=START_OF_AIR, **position).usable
