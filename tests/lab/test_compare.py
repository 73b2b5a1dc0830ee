import re
from dataclasses import replace
from itertools import count

import pytest
from tests.lab.bench import alone, bazaar, lineup

from pentapolis.core.registry import load_stored
from pentapolis.lab.compare import Comparison
from pentapolis.lab.keys import EFFECT, PICKED, ROUNDS, SEAT, SOURCE
from pentapolis.lab.pitch import pitch_page
from pentapolis.lab.report.claims import Claim
from pentapolis.lab.report.findings import Findings, confirmed, find


def names(differences):
    return [each.key for each in differences]


def test_it_says_what_changed_and_what_did_not():
    result = Comparison(lineup(), lineup(bazaar(head_start=3)), 300, alone())
    assert result.edits == ["numbers: head start, value 0 becomes 3"]
    seat = next(each for each in result.changed if each.key == SEAT(0))
    assert seat.change.interval[0] > 0.1
    assert {ROUNDS(), SOURCE("dice")} <= set(names(result.unchanged))
    # Paired seeds are more precise than two batches of their own would be.
    assert seat.change.error < 0.7 * (seat.before.error**2 + seat.after.error**2) ** 0.5


def fates(before, after, games=400):
    result = Comparison(lineup(before), lineup(after), games, alone())
    return result, {(each.claim.kind, each.claim.subject): each.verdict for each in result.fates}


def test_findings_are_fixed_new_or_still_there_and_the_page_says_so():
    result, found = fates(bazaar(head_start=4), bazaar(Rug=12))
    assert found["seat advantage", "first player"] == "fixed"
    assert found["strong card", "Rug"] == "new"
    assert found["unused action", "loiter"] == "remains"
    page = pitch_page(result, "<i>Old</i>", "New")
    assert re.search(r">Fixed</span>\s*<h3>The first player has an advantage", page)
    assert "wares: Rug, points 3 becomes 12" in page and "<i>" not in page


def test_renaming_a_broken_card_does_not_fix_it_but_removing_it_does():
    broken = bazaar(Rug=12)
    content = broken.content.as_json()
    content["wares"][0]["name"] = "Carpet"
    _, found = fates(broken, load_stored("bazaar", 2, None, content, None), 100)
    assert found["strong card", "Carpet"] == "remains" and set(found.values()) == {"remains"}
    del content["wares"][0]
    _, found = fates(broken, load_stored("bazaar", 2, None, content, None), 100)
    assert found["strong card", "Rug"] == "fixed"


@pytest.mark.parametrize(("unlucky", "verdict"), [(0, "perhaps new"), (1, "perhaps fixed")])
def test_a_finding_whose_figure_has_not_moved_is_neither_new_nor_fixed(
    monkeypatch, unlucky, verdict
):
    calls = count()

    def missing_all_once(*arguments):
        found = find(*arguments)
        return found._replace(claims=[]) if next(calls) == unlucky else found

    monkeypatch.setattr("pentapolis.lab.compare.find", missing_all_once)
    _, found = fates(bazaar(head_start=6), bazaar(head_start=6), 60)
    assert found["seat advantage", "first player"] == verdict


def test_a_card_that_goes_from_unwanted_to_weak_is_one_finding_that_remains(monkeypatch):
    kinds = iter([["unwanted card"], ["weak card", "weak card"]])
    claim = Claim("", "Kite", "", "", PICKED("wares", "Kite"), 0, 1, "cards")

    def found(*arguments):
        return Findings([replace(claim, kind=kind) for kind in next(kinds)], 0)

    monkeypatch.setattr("pentapolis.lab.compare.find", found)
    result, _ = fates(bazaar(), bazaar(), 20)
    assert [fate.verdict for fate in result.fates] == ["remains"]


def test_an_unwanted_card_that_turns_out_strong_is_still_unwanted(monkeypatch):
    unwanted = Claim("unwanted card", "Kite", "", "", PICKED("wares", "Kite"), 0, 1, "cards")
    strong = replace(unwanted, kind="strong card", figure=EFFECT("forced", "wares", "Kite"))
    claims = iter([[unwanted], [unwanted, strong]])
    monkeypatch.setattr("pentapolis.lab.compare.find", lambda *_: confirmed(next(claims), 0.05))
    assert fates(bazaar(), bazaar(), 20)[1]["unwanted card", "Kite"] == "remains"


def test_the_games_that_an_open_question_asks_for_settle_it():
    versions = lineup(), lineup(bazaar(head_start=1))
    few = Comparison(*versions, 30, alone())
    [more] = [games for each, games in few.open if each.key == SEAT(0)]
    assert SEAT(0) in names(Comparison(*versions, 30 + more, alone()).changed)


def test_a_version_on_the_same_seeds_does_not_differ_from_itself():
    result = Comparison(lineup(), lineup(), 100, alone())
    assert not result.changed
    assert {each.change.value for each in result.unchanged} == {0}


@pytest.mark.slow
def test_on_different_seeds_at_most_one_run_in_twenty_raises_a_false_alarm():
    runs = [(lineup(seed=2 * at), lineup(seed=2 * at + 1)) for at in range(40)]
    assert sum(bool(Comparison(*run, 30, alone()).changed) for run in runs) <= 2
