"""Sets, cells and piles against Python's own sets and counters."""

import random
from collections import Counter

import pytest
from librt.random import Random

from pentapolis.core.actions import Actions
from pentapolis.kit import cells, piles, seats, sets


def samples(most):
    rng = random.Random(most)
    drawn = [set(rng.sample(range(most), rng.randrange(most))) for _ in range(60)]
    return [set(), set(range(most)), {0}, {62}, {most - 1}, *drawn]


@pytest.mark.parametrize("kit", [sets, cells])
def test_set_operations(kit):
    groups = samples(kit.MOST)
    for one, other in zip(groups, reversed(groups), strict=True):
        a, b = kit.gathered(one), kit.gathered(other)
        assert kit.members(kit.either(a, b)) == sorted(one | other)
        assert kit.members(kit.both(a, b)) == sorted(one & other)
        assert kit.members(kit.without(a, b)) == sorted(one - other)
        assert (kit.size(a), kit.meet(a, b)) == (len(one), bool(one & other))
        for member in (0, 62, kit.MOST - 1):
            assert kit.has(a, member) == (member in one)
            assert kit.members(kit.adding(a, member)) == sorted(one | {member})
            assert kit.members(kit.dropping(a, member)) == sorted(one - {member})
    for count in range(kit.MOST + 1):
        assert kit.members(kit.below(count)) == list(range(count))


def test_cells_move_and_are_listed_across_their_two_words():
    for group in samples(cells.MOST):
        for steps in (0, 1, 12, 62):
            back = cells.members(cells.back(cells.gathered(group), steps))
            forward = cells.members(cells.forward(cells.gathered(group), steps))
            assert back == sorted(cell - steps for cell in group if cell >= steps)
            assert forward == sorted(cell + steps for cell in group if cell + steps < cells.MOST)
        out = Actions()
        cells.add_each(out, 100, cells.gathered(group))
        assert out.as_list() == sorted(100 + cell for cell in group)


def test_piles_count_and_cover():
    rng = random.Random(0)
    for _ in range(200):
        have, price = (
            Counter({kind: rng.choice((0, 1, 2, piles.MOST_TO_COVER)) for kind in range(7)})
            for _ in range(2)
        )
        price = price if rng.random() < 0.5 else price & have
        pile, cost = piles.gathered(have.elements()), piles.gathered(price.elements())
        assert [piles.count(pile, kind) for kind in range(7)] == list(have.values())
        assert piles.total(pile) == have.total()
        assert piles.kinds_with(pile, 2) == sum(count >= 2 for count in have.values())
        assert piles.covers(pile, cost) == (price <= have)


def test_a_sample_is_part_of_its_pile_and_varies():
    pile, rng = piles.gathered([0, 0, 2, 6]), Random(0)
    drawn = {tuple(piles.members(piles.sample(pile, 2, rng))) for _ in range(100)}
    assert drawn == {(0, 0), (0, 2), (0, 6), (2, 6)}


def test_seats_go_round_the_table():
    assert [seats.after(2, steps, 3) for steps in range(3)] == [2, 0, 1]
    assert [seats.steps_to(2, other, 3) for other in range(3)] == [1, 2, 0]
    assert [seats.first_from(sets.gathered([0, 2]), start) for start in range(4)] == [0, 2, 2, 0]
    assert seats.first_from(0, 1) == sets.NONE
