import gc
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.play import VARIANTS, decisions
from tests.support.replies import reply_bytes
from turnkeeper.api.wire.cache import NO_KEY, Cache
from turnkeeper.engine.languages import LANGUAGES


def test_no_two_lists_of_facts_share_a_key():
    cache = Cache(position=range(-9, 10), seat=2, language=3)
    keys = [cache.key(*facts) for facts in product(range(-9, 10), range(2), range(3))]
    assert sorted(keys) == list(range(19 * 2 * 3))


@pytest.mark.parametrize("facts", [(10, 0), (-10, 0), (0, 2), (0, -1), (0, 0, 1)])
def test_facts_outside_their_ranges_are_never_kept(facts):
    cache = Cache(position=range(-9, 10), language=2)
    assert cache.key(*facts) == NO_KEY
    assert (cache.keep(NO_KEY, b"text"), cache.get(NO_KEY)) == (b"text", None)


def test_facts_that_do_not_fit_in_a_key_are_refused_at_once():
    with pytest.raises(ValueError, match="spaces, cards"):
        Cache(spaces=1 << 53, cards=1024)


def test_a_full_cache_starts_again_and_gives_no_wrong_value():
    cache = Cache(16, number=1 << 40)
    numbers = [index << 20 for index in range(1, 100)]
    for number in numbers:
        cache.keep(cache.key(number), number)
    kept = {number: cache.get(cache.key(number)) for number in numbers if cache.get(cache.key(number))}
    assert 0 < len(kept) <= 16
    assert all(number == value for number, value in kept.items())


@given(st.sets(st.integers(0, 9000) | st.integers(0, 2**62 - 1), max_size=20), st.integers(0, 9000))
def test_a_value_is_found_by_its_own_key_alone(numbers, other):
    cache = Cache(number=1 << 62)
    kept = {number: cache.keep(cache.key(number), str(number)) for number in numbers}
    assert {number: cache.get(cache.key(number)) for number in (*numbers, other)} == {other: None} | kept


def replies():
    """Variants and languages take turns, so that each meets what the others left in the caches."""
    for seed, setup in product(range(2), VARIANTS.values()):
        for match, _, _ in decisions(setup, f"cache {seed}"):
            if setup.game.id == "duel" or match.number() % 4 == seed:
                yield from (reply_bytes(match, language=language) for language in LANGUAGES)


def test_cached_replies_are_those_that_are_built_afresh():
    cached = list(replies())
    caches = [each for each in gc.get_objects() if isinstance(each, Cache)]
    assert len(caches) > 10
    capacities = [cache.reset(0) for cache in caches]
    try:
        for index, (fresh, kept) in enumerate(zip(replies(), cached, strict=True)):
            assert fresh == kept, f"reply {index}"
    finally:
        for cache, capacity in zip(caches, capacities, strict=True):
            cache.reset(capacity)
