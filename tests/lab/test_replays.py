"""The games in which the lab hands out cards. In Bazaar a card is worth exactly its points."""

from dataclasses import replace
from statistics import variance

import pytest
from tests.lab.bench import alone, bazaar, lineup

from pentapolis.bots.play import BotFailure
from pentapolis.core.match import Match
from pentapolis.lab.keys import EFFECT, GAIN
from pentapolis.lab.measuring.focus import Focus
from pentapolis.lab.measuring.judging import Forecast
from pentapolis.lab.measuring.notes import Notes
from pentapolis.lab.measuring.replays import Replayer
from pentapolis.lab.measuring.study import Study
from pentapolis.lab.measuring.sums import Figures, Sums
from pentapolis.lab.report.strength import echoes

RUG, OWL = ("wares", "Rug"), ("charms", "Owl")


def focus_on(card, moments=2, **changes):
    return replace(Focus(0.5, {card: 1}, {card: moments}), **changes)


def tried(lineup, focus, games):
    replayer, sums = Replayer(lineup, focus), Sums()
    for number in range(games):
        notes = Notes()
        replayer.play(number, notes)
        sums.add(number, notes.measures)
    return Figures(sums, games)


def test_a_replay_has_the_same_dice_with_the_card_and_without_it():
    game = bazaar(Owl=8)
    replayer = Replayer(lineup(game), focus_on(OWL, moments=1))
    for number in range(10):
        notes = Notes()
        replayer.play(number, notes)
        without, with_it = ([game.action_texts[a] for a in line] for line in notes.games.values())
        assert with_it[1] == "charms Owl" != without[1]
        rolls = [[text for text in line if text.startswith("dice")] for line in (with_it, without)]
        assert rolls[0] == rolls[1] and len(rolls[0]) == 6


@pytest.mark.parametrize("forecast", [Forecast(), Forecast((1, -2, 0.1, 0, 3), (5, -9, 1, 2, 9))])
@pytest.mark.parametrize("bot", ["greedy", "search:2"])
def test_a_cards_worth_is_measured_truly_however_wrong_the_forecast(forecast, bot):
    bots = lineup(bazaar(Rug=7, rounds=2), [bot])
    gain = tried(bots, focus_on(RUG, forecast=forecast), 400)[GAIN("forced", *RUG)]
    assert gain.value == pytest.approx(7 - 3, abs=2.5 * gain.error) and gain.error < 0.6


def test_judging_the_dice_takes_some_of_their_luck_out():
    replayer, notes = Replayer(lineup(bots=["tests.lab.own_bots:First"]), Focus(0.5)), Notes()
    for number in range(200):
        replayer.play(number, notes)
    blind = [each._replace(signs=(*each.signs[:-1], 0)) for each in notes.samples]
    seeing, not_seeing = (
        variance(won for won, _ in map(Forecast.fitted(samples).surprise, samples))
        for samples in (notes.samples, blind)
    )
    assert seeing < 0.85 * not_seeing


def test_games_go_to_the_cards_in_doubt():
    study = Study(lineup(), 100, alone(), subjects=["Rug"])
    rug, lamp = (study.figures.weight(EFFECT("forced", "wares", card)) for card in ("Rug", "Lamp"))
    assert rug > 2 * lamp


def test_doubt_is_greatest_about_a_card_near_the_line():
    sums, effects = Sums(), {"Plain": 0, "Dull": 0, "Even": 0, "Near": 0.04, "Sure": 0.3}
    for game in range(900):
        noise = 0.3 * (-1) ** game
        for kind in (EFFECT, GAIN):
            sums.add(game, {kind("dealt", "d", c): (e + noise, 1) for c, e in effects.items()})
    focus = Focus(0.5, {("d", card): 0.25 for card in effects}).after(Figures(sums, 900))
    assert [round(doubt, 2) for doubt in focus.doubts.values()] == [0, 0, 0, 0.5, 0]


@pytest.mark.parametrize(("bot", "cause"), [("LateRaiser", "lost the plot"), ("Cheat", "legal")])
def test_a_bot_that_fails_in_a_replay_leaves_a_record(bot, cause):
    with pytest.raises(BotFailure, match=cause) as failure:
        tried(lineup(bots=[f"tests.lab.own_bots:{bot}"]), focus_on(OWL), 1)
    assert Match.from_record(failure.value.record).state.player == 0


def test_a_finding_is_said_to_hold_or_to_change_with_the_bots():
    study = Study(lineup(bazaar(Owl=9)), 400, alone())
    verdicts = {echo.claim.subject: echo.verdict for echo in echoes(study, "random", alone())}
    assert (verdicts["Owl"], verdicts["loiter"]) == ("holds", "changes")
