import base64
import json
import re
from dataclasses import replace

import pytest
from tests.lab.bench import alone, bazaar, lineup

import pentapolis
from pentapolis.core.match import Match
from pentapolis.core.record import Record
from pentapolis.core.registry import _built_in, load_stored
from pentapolis.lab.keys import PICKED, SEAT, SOURCE, STYLE
from pentapolis.lab.measuring import careless
from pentapolis.lab.measuring.notes import Notes
from pentapolis.lab.measuring.study import Study
from pentapolis.lab.measuring.sums import Figures, Sums
from pentapolis.lab.measuring.survey import Survey
from pentapolis.lab.measuring.watch import stages_of
from pentapolis.lab.report.cards import card_claims
from pentapolis.lab.report.report import Report


def report_on(game, games=450):
    return Report(Study(lineup(game), games, alone()))


def named(report, *kinds):
    return [(f.claim.kind, f.claim.subject) for f in report.findings if f.claim.kind in kinds]


def figure(report, kind, *of):
    figures = report.as_json()["figures"]
    return next(each for each in figures if (each["figure"], each["of"]) == (kind, list(of)))


CARD_KINDS = "strong card", "weak card", "unwanted card", "unseen card", "unreachable card"


@pytest.fixture(scope="module")
def fair():
    return report_on(bazaar())


@pytest.fixture(scope="module")
def planted():
    return report_on(bazaar(Rug=9, Kite=0, Owl=8, Sun=20, Snow=0), 500)


def test_a_fair_game_has_no_finding_about_a_seat_or_card(fair):
    assert named(fair, "seat advantage", "seat disadvantage", *CARD_KINDS) == []


def report_with_seats(first_wins, games):
    """A fair game's report, had its seats won so."""
    study = Study(lineup(), 20, alone())
    totals = Sums(study.figures._totals).only(lambda key: key.kind is not SEAT)
    for game in range(games):
        totals.add(game, {SEAT(0): (game < first_wins, 1), SEAT(1): (game >= first_wins, 1)})
    study.figures = Figures(totals, games)
    return Report(study)


@pytest.mark.parametrize("first_wins", [1062, 1030, 965])
def test_seats_are_not_called_fair_until_the_games_that_it_asks_for_settle_it(first_wins):
    report = report_with_seats(first_wins, 2000)
    [doubt] = [each for each in report.unsettled if each.subject == "seats"]
    assert "not settled" in str(doubt) and f"{doubt.games_needed:,} games" in str(doubt)
    assert "Seats look fair" not in " ".join(report.healthy)
    later = report_with_seats(first_wins * doubt.games_needed // 2000, doubt.games_needed)
    is_fair = "Seats look fair" in " ".join(later.healthy)
    assert is_fair == (abs(first_wins - 1000) < 40) != bool(named(later, "seat advantage"))


def test_nothing_is_called_healthy_from_a_few_games():
    report = report_on(bazaar(), 20)
    assert report.healthy == ["All 20 games came to a proper end."]
    assert {"seats", "luck", "leader"} <= {doubt.subject for doubt in report.unsettled}
    assert str(report.unsettled[0]) in report.page()


def test_no_round_is_shown_as_two_stages(fair):
    assert stages_of(3) == {1: 25, 2: 75}
    assert stages_of(20) == {5: 25, 10: 50, 15: 75, 18: 90}
    labels = re.findall('<th scope="row">(After [^<]*)', fair.page())
    assert labels == ["After round 1 of 3", "After round 2 of 3"]


def test_a_card_that_only_winners_take_is_not_said_to_win(fair):
    takers = []
    for number in range(200):
        match = lineup().play(number)
        crown = match.state.parse_action("wares Crown")
        seats = [step.player for step in match.history if step.action == crown]
        takers += [match.state.outcome().share(seat) for seat in seats]
    assert sum(takers) / len(takers) > 0.5 + 0.15
    low, high = figure(fair, "effect", "forced", "wares", "Crown")["interval"]
    assert low < 0 < high < 0.15


def test_the_way_of_playing_that_wins_is_shown(planted):
    assert figure(planted, "style", "source", "charms")["interval"][0] > 0.5
    assert STYLE("source", "omens") not in planted.evidence.figures  # they are the same for all
    assert re.search('id="strategies".*Charms.*id="cards"', planted.page(), flags=re.S)


def test_planted_cards_are_named_and_no_others(planted):
    assert sorted(named(planted, *CARD_KINDS)) == [
        ("strong card", "Owl"),
        ("strong card", "Rug"),
        ("strong card", "Sun"),
        ("weak card", "Kite"),
        ("weak card", "Snow"),
    ]
    headlines = [finding.claim.headline for finding in planted.findings]
    assert {"Rug is overpowered", "Owl is overpowered", "Kite looks useless"} <= set(headlines)


def test_a_dealt_card_is_credited_with_the_points_that_it_adds(planted):
    low, high = figure(planted, "gain", "dealt", "charms", "Owl")["interval"]
    assert low < 8 - 2 < high < low + 3


@pytest.mark.parametrize("players", [2, 4])
def test_a_planted_first_seat_advantage_comes_first(players):
    top = report_on(bazaar(players, head_start=4), 200).findings[0]
    assert (top.claim.kind, top.claim.subject, top.level) == (
        "seat advantage",
        "first player",
        "major",
    )
    assert top.record.outcome["winners"] == [0]


def test_stalled_games_and_runaway_leaders_are_found():
    report = report_on(bazaar(rounds=20, head_start=20), 80)
    assert report.findings[0].claim.headline == "Most games never finish"
    assert named(report, "runaway leader")


def test_a_source_that_swamps_the_others_is_found(fair):
    report = report_on(bazaar(rounds=1, Sun=50, Rain=50, Wind=50, Snow=50), 40)
    assert named(report, "dominant source") == [("dominant source", "omens")]
    assert not named(fair, "dominant source")


def test_random_bots_do_not_make_a_game_look_lucky():
    assert not named(Report(Study(lineup(bots=["random"]), 400, alone(), subjects=())), "luck")


def test_each_level_of_carelessness_falls_on_each_bot(monkeypatch):
    bots = []
    monkeypatch.setattr(careless, "_Careless", lambda bot, *_: bots.append(bot) or bot)
    for number in range(0, 36, 3):
        careless.play_careless(lineup(bots=["greedy", "random"]), number, Notes())
    assert len({type(bot) for bot in bots}) == 2


def test_a_seldom_picked_card_is_named_from_few_games():
    rates = {"Dud": 4, "Dull": 15, "A": 40, "B": 40, "C": 40}
    totals = Sums()
    for game in range(100):
        totals.add(game, {PICKED("d", card): (game < rate, 1) for card, rate in rates.items()})
    claims = card_claims(Figures(totals, 100))
    assert [claim.subject for claim in claims if claim.importance and claim.p < 1e-4] == ["Dud"]


@pytest.mark.parametrize(
    ("points", "verdict"), [(12, "Worth taking"), (0, "Crown is better left alone")]
)
def test_a_card_that_is_only_ever_offered_alone_is_taken_and_left(monkeypatch, points, verdict):
    monkeypatch.setattr("tests.lab.bazaar.game.WELL_AHEAD", 0)
    game = bazaar(Crown=points)
    crown, card_of = game.parse_action("wares Crown"), game.card_of
    monkeypatch.setattr(
        game, "card_of", lambda at, act: ("hats", "Crown") if act == crown else card_of(at, act)
    )
    report = report_on(game, 200)
    low, high = figure(report, "gain", "alone", "hats", "Crown")["interval"]
    assert (low > 6) if points else (high < -2)  # any other ware gives 3
    assert next(card.verdict for card in report.cards if card.name == "Crown") == verdict


def test_a_card_that_nobody_can_ever_take_is_named(monkeypatch):
    monkeypatch.setattr("tests.lab.bazaar.game.WELL_AHEAD", 99)
    report = report_on(bazaar(), 200)
    assert named(report, *CARD_KINDS) == [("unseen card", "Crown")]
    assert "Crown never comes up" in report.page()


def test_a_card_that_comes_up_but_that_nobody_can_afford_is_named(tmp_path):
    stock = pentapolis.load("empirebuilder").folder() / "content" / "underlings.csv"
    table = stock.read_text(encoding="utf-8") + "Dud Man,II,8,0,pay 6 gold: gain 1 wood\n"
    (tmp_path / "underlings.csv").write_text(table, encoding="utf-8")
    game = pentapolis.load("empirebuilder", content=tmp_path / "underlings.csv")
    report = Report(Study(lineup(game), 40, alone(), experiments=False))
    assert ("unreachable card", "Dud Man") in named(report, *CARD_KINDS)


def test_every_card_has_a_verdict_with_its_text_and_its_cell(planted):
    cards = {card.name: card for card in planted.cards}
    assert len(cards) == 6 + 4 + 4
    rug, vase = cards["Rug"], cards["Vase"]
    assert (rug.table, rug.cell, rug.text) == ("wares", "A2", "points 9; trophy no")
    assert (rug.verdict, vase.cell, vase.is_finding) == ("Rug is overpowered", "A4", False)
    assert "more wins in 100" in rug.evidence and "3.0 (" in cards["Rain"].evidence


def test_a_card_that_is_mostly_offered_beside_a_broken_one_is_not_blamed(monkeypatch):
    game = bazaar(Rug=30)
    offers = {game.actions[action][1]: action for action in game.by_step["offer"]}
    with_rug = [offers["Rug", "Lamp"]] * 6
    without = [action for pair, action in offers.items() if "Rug" not in pair]
    monkeypatch.setitem(game.by_step, "offer", with_rug + without)
    assert named(report_on(game, 400), *CARD_KINDS) == [("strong card", "Rug")]
    monkeypatch.setattr("pentapolis.lab.measuring.giants.GIANT", 9)
    assert ("weak card", "Lamp") in named(report_on(game, 400), *CARD_KINDS)


def test_two_strong_cards_are_the_pair_that_dominates_and_a_fair_game_has_none(planted, fair):
    assert planted.pairs[0].cards == ("Owl", "Rug") and "Owl and Rug" in planted.page()
    assert fair.pairs == []


def test_player_counts_stand_side_by_side_with_their_minutes(monkeypatch):
    kind = type(bazaar())
    monkeypatch.setattr(kind, "about", replace(kind.about, minutes=30))
    study = Study(lineup(bazaar(rounds=6, head_start=15)), 20, alone())  # not for 4 players
    report = Report(study, survey=Survey(study, alone()))
    # The original's 9 decisions for three players take its stated 30 minutes.
    counts = [(each["players"], each["minutes"]) for each in report.as_json()["by_players"]]
    assert counts == [(2, 40), (3, 60)]
    assert re.search("2 players.*3 players", report.page())


def test_an_action_that_no_bot_takes_is_found(fair):
    assert named(fair, "unused action") == [("unused action", "loiter")]


def test_the_sources_add_up_to_the_scores():
    study = Study(lineup(), 30, alone())
    sources = [study.figures[name].value for name in study.figures if name.kind is SOURCE]
    scores = [row[f"score_{seat}"] for row in study.rows for seat in (0, 1)]
    assert sum(sources) == pytest.approx(sum(scores) / 60)


def test_the_page_and_the_json_give_the_same_findings_with_records_that_replay(planted):
    page, data = planted.page(), planted.as_json()
    assert re.findall("<h3>(.*)</h3>", page) == [each["headline"] for each in data["findings"]]
    links = re.findall('href="data:application/json;base64,([^"]*)" download="([^"]*)"', page)
    for (encoded, name), finding in zip(links, data["findings"], strict=True):
        record = Record.parse(base64.b64decode(encoded))
        assert Match.from_record(record).state.outcome()
        assert name == finding["record"]
        assert json.dumps(record.as_json()) == json.dumps(data["records"][name])
        if finding["kind"] == "strong card":
            assert any(action.endswith(finding["subject"]) for action in record.actions)
    assert "Bots are not people" in page and "<b>greedy</b>" in page
    assert "your changes to wares, charms and omens" in page


def test_card_names_stay_text():
    content = bazaar(Rug=12).content.as_json()
    content["wares"][0]["name"] = "<script>alert(1)</script> {0} {{7*7}} 🏠川"
    page = report_on(load_stored("bazaar", 2, None, content, None), 200).page()
    assert "<script" not in page
    assert "&lt;script&gt;alert(1)&lt;/script&gt; {0} {{7*7}} 🏠川 is overpowered" in page


@pytest.mark.slow
@pytest.mark.parametrize("game_id", sorted(_built_in()))
def test_each_game_gets_a_whole_page_that_loads_nothing(game_id, monkeypatch):
    monkeypatch.setattr("pentapolis.lab.measuring.study.LEAST_GAMES", 1)  # quick, even interpreted
    page = report_on(pentapolis.load(game_id), 3).page()
    for section in ("seats", "length", "scores", "luck", "cards", "board", "actions"):
        assert f'<section id="{section}">' in page
    assert not re.search(r'(src|href)="(?!#|data:)|url\((?!#)|@import', page)
