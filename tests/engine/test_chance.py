from collections import Counter
from hashlib import shake_256

from turnkeeper.engine.chance import Chance, ScriptedChance, chance_from


def shuffled(chance, draw, size, what="deck"):
    items = list(range(size))
    chance.shuffle(draw, what, items)
    return items


def test_keys_and_shuffles_are_frozen():
    chance = chance_from("seed", ["salt"])
    assert chance.key.hex() == "9c6c58291ba10582384d3b436cb0fad4"
    assert shuffled(chance, 0, 10) == [3, 5, 8, 2, 7, 0, 1, 6, 9, 4]
    assert shuffled(chance, 7, 10) == [6, 3, 1, 7, 2, 9, 8, 4, 5, 0]


def test_the_shuffle_is_the_one_that_the_docs_describe():
    key, items = bytes(range(16)), list(range(60))
    words = shake_256(key + (3).to_bytes(4, "little")).digest(240)
    for index, size in enumerate(range(60, 1, -1)):
        pick = int.from_bytes(words[4 * index : 4 * index + 4], "little") % size
        items[pick], items[size - 1] = items[size - 1], items[pick]
    assert shuffled(Chance(key), 3, 60) == items


def test_every_order_is_about_as_likely():
    counts = Counter(tuple(shuffled(chance_from("even"), draw, 4)) for draw in range(24_000))
    chi_squared = sum((count - 1000) ** 2 / 1000 for count in counts.values())
    assert len(counts) == 24
    assert chi_squared < 50  # The 99.9th percentile for 23 degrees of freedom.


def test_moving_text_between_seed_and_salts_changes_the_deal():
    parts = [("ab", ["c"]), ("a", ["bc"]), ("abc", []), ("abc", [""]), ("a", ["b", "c"]), ("a", ["c", "b"])]
    assert len({chance_from(seed, salts).key for seed, salts in parts}) == len(parts)


def test_a_script_decides_how_one_shuffle_begins():
    chance = ScriptedChance()
    chance.script("deck", [4, 2])
    assert shuffled(chance, 0, 6, "other") == shuffled(Chance(chance.key), 0, 6)
    scripted = shuffled(chance, 0, 6)
    assert (scripted[:2], sorted(scripted)) == ([4, 2], list(range(6)))
    assert shuffled(chance, 0, 6) == shuffled(Chance(chance.key), 0, 6)


def test_a_pick_favours_no_item_and_follows_from_the_key_and_the_items():
    picks = [chance_from(str(seed)).pick([7, 8, 9]) for seed in range(3000)]
    assert all(900 < picks.count(item) < 1100 for item in (7, 8, 9))
    assert picks[:50] == [chance_from(str(seed)).pick([7, 8, 9]) for seed in range(50)]
