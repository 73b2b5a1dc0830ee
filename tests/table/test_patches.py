import json
import random

import pytest
from markupsafe import Markup
from tests.table.updates import patched

from pentapolis.table.play.patches import patch


def drawn(pieces):
    return Markup("".join(f"<g data-key='{piece}'>{piece * 20}</g>" for piece in pieces))


def as_sent(old, new):
    return json.loads(json.dumps(patch(old, new)))


@pytest.mark.parametrize("seed", range(5))
def test_markup_arrives_whole_however_its_pieces_come_go_and_repeat(seed):
    rng, old = random.Random(seed), list("abcdefghijkl")
    for _ in range(200):
        new = old[:]
        for _ in range(rng.randint(1, 3)):
            at = rng.randint(0, len(new))
            new[at : at + rng.randint(0, 2)] = rng.choices("abcé−🎲", k=rng.randint(0, 2))
        assert patched(str(drawn(old)), as_sent(drawn(old), drawn(new))) == drawn(new)
        old = new


def test_only_what_changed_is_sent():
    old = [f"piece {number}" for number in range(200)]
    new = [*old[:20], "new", *old[20:90], old[150], *old[90:150], *old[151:]]
    assert len(json.dumps(as_sent(drawn(old), drawn(new)))) < len(drawn(old)) / 40
