import random

from pentapolis.kit import heaps

KINDS = range(heaps.MOST_KINDS)


def counts(rng):
    return [rng.choice([0, 0, 1, heaps.most(kind) - 1, heaps.most(kind)]) for kind in KINDS]


def heap(numbers):
    return sum(heaps.of(kind, number) for kind, number in enumerate(numbers))


def test_a_heap_acts_as_a_list_of_counts():
    rng = random.Random(0)
    for _ in range(300):
        mine, other = counts(rng), counts(rng)
        least = list(map(min, mine, other))
        assert [heaps.count(heap(mine), kind) for kind in KINDS] == mine
        assert heaps.total(heap(mine)) == sum(mine) == len(heaps.members(heap(mine)))
        assert heaps.common(heap(mine), heap(other)) == heap(least)
        assert heaps.covers(heap(mine), heap(least))
        assert heaps.sift(heap(mine), heaps.sieve([0, 1])) == heap(mine[:2])


def test_one_too_few_of_any_kind_does_not_cover():
    full = [heaps.most(kind) for kind in KINDS]
    for kind in KINDS:
        assert not heaps.covers(heap(full) - heaps.one(kind), heap(full))
        assert not heaps.covers(heaps.without(heap(full), kind), heaps.one(kind))
        assert not heaps.covers(0, heaps.one(kind))
