"""Ratings and results."""

import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest
from openskill.models import PlackettLuce
from tests.table.people import Device, friends, move, page_of, to_move
from tests.table.sitting import GAMES, HOST, SHORT_GAME, Sitting, record_until, whole_game

import pentapolis
from pentapolis._native import MODE
from pentapolis.bots.play import play_game
from pentapolis.core.registry import game_class
from pentapolis.table.club import ratings
from pentapolis.table.entry import Entry, Seat
from pentapolis.table.rated import bot_ratings


def results(device):
    return device.do("GET", "/me")["results"]


def expected(*skills, ranks):
    model = PlackettLuce()
    teams = model.rate([[model.rating(*skill)] for skill in skills], ranks=ranks)
    return [round(1500 + 30 * (rating.mu - 25)) for (rating,) in teams]


def test_the_finishing_order_has_tie_breaks_shared_places_and_resignations():
    seats = (*[Seat("A", "a")] * 4, Seat("E", "e", "normal", resigned=True))
    outcome = {"winners": [1], "scores": [9, 9, 4, 4, 20], "reason": "end"}
    assert ratings.places(Entry("id", "game", 1, {}, seats, outcome=outcome)) == [2, 1, 3, 3, 5]


@pytest.mark.slow
def test_a_whole_game_rates_everyone_by_their_place(server):
    devices, tables = friends(server, "Ada", "Ben", "Cy")
    while (seat := tables[0].look()["player"]) is not None:
        move(tables[seat])
    outcome = tables[0].look()["outcome"]
    merits = [(seat in outcome["winners"], score) for seat, score in enumerate(outcome["scores"])]
    ranks = [1 + sum(other > merit for other in merits) for merit in merits]
    assert len(set(ranks)) > 1
    got = [results(device)[0] for device in devices]
    assert [result["place"] for result in got] == ranks
    assert [result["rating"] for result in got] == expected((), (), (), ranks=ranks)
    assert got[1]["rivals"] == ["Ada", "Cy"] and got[1]["has_replay"]
    assert tables[1].do("GET", "/result")["result"] == got[1]


def test_one_person_is_rated_against_a_bots_fixed_rating(server):
    changes = {}
    for level, fixed in (("easy", 1000), ("normal", 1500)):  # Easy wins 1 in 19: 500 points
        device, mu = Device(server), 25 + (fixed - 1500) / 30
        device.start(rivals=[{"bot": level}]).do("POST", "/resign", "me")
        (rating,) = device.do("GET", "/me")["ratings"]
        assert rating["course"] == [1500, expected((), (mu, 1), ranks=[2, 1])[0]]
        assert rating["game"] == SHORT_GAME and rating["bots"][level] == fixed
        changes[level] = results(device)[0]["change"]
    assert changes["easy"] < changes["normal"] < 0


@pytest.mark.slow
@pytest.mark.skipif(MODE == "interpreted", reason="it would take minutes")
@pytest.mark.parametrize("game_id", GAMES)
def test_easys_rating_foretells_its_results_against_normal(game_id):
    easy, normal, hard = bot_ratings(game_id).values()
    assert easy < normal == 1500 < hard
    game, games = pentapolis.load(game_id, 2), 100
    won = sum(
        play_game(game, ["easy", "normal"][:: -1 if seed % 2 else 1], seed)
        .state.outcome()
        .share(seed % 2)
        for seed in range(10_000, 10_000 + games)
    )
    foretold = 1 / (1 + 10 ** ((normal - easy) / 400))
    assert abs(won / games - foretold) < 3 * (foretold * (1 - foretold) / games) ** 0.5 + 0.02


def test_a_game_with_no_measured_ladder_still_has_rated_bots():
    assert bot_ratings("no-longer-installed") == {"easy": 1200, "normal": 1500, "hard": 1900}


def test_games_that_end_together_are_rated_one_after_the_other(server):
    device = Device(server)
    tables = [device.start() for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda table: table.do("POST", "/resign", "me"), tables))
    history = results(device)
    assert history[0]["rating"] == 1500 + sum(result["change"] for result in history)
    assert len({result["rating"] for result in history}) == 4


def take_help(table, reason):
    if reason == "hint":
        table.do("POST", "/hint", "me", step=table.look("me")["step"])
    elif reason == "undo":
        table.do("POST", "/undo", "me", step=move(table)["step"])
    else:
        table.do("PUT", f"/seats/{table.look('me')['view']['seat']}/bot", "me", bot="easy")


def outcome_for(table):
    (result,) = results(table.server)
    return result["unrated"], result["rating"]


@pytest.mark.parametrize("reason", ["hint", "undo", "stand-in"])
def test_help_makes_a_game_unrated_for_all_and_they_are_told(server, reason):
    devices, tables = friends(server, "Ada", "Ben")
    helped, other = tables if to_move(tables) is tables[0] else tables[::-1]
    take_help(helped, reason)
    update = helped.first_update()
    assert update["room"]["unrated"] == reason and update["chat"]
    other.do("POST", "/resign", "me")
    assert outcome_for(helped) == outcome_for(other) == (reason, None)
    assert [device.do("GET", "/me")["ratings"] for device in devices] == [[], []]


@pytest.mark.parametrize("reason", ["hint", "undo"])
def test_help_is_no_way_out_of_a_loss(server, reason):
    _, tables = friends(server, "Ada", "Ben")
    take_help(helped := to_move(tables), reason)
    for table in tables:
        with page_of(table) as page:
            assert page.next()["room"]["loss_counts"] == (table is helped)
    helped.do("POST", "/resign", "me")
    loss = "", expected((), (), ranks=[2, 1])[0]
    assert [outcome_for(t) for t in tables] == [
        loss if t is helped else (reason, None) for t in tables
    ]


def test_a_host_cannot_escape_by_giving_a_rivals_seat_to_a_bot(server):
    _, (host, guest) = friends(server, "Ada", "Ben")
    host.do("PUT", "/seats/1/bot", HOST, bot="easy")
    host.do("POST", "/resign", "me")
    assert outcome_for(host) == ("", expected((), (), ranks=[2, 1])[0])
    assert outcome_for(guest) == ("stand-in", None)


@pytest.mark.parametrize("game", GAMES)
def test_a_host_who_exports_the_secrets_gains_nothing_by_winning(server, game):
    _, (host, guest) = friends(server, "Ada", "Ben", game=game)
    host.do("POST", "/export", HOST)
    guest.do("POST", "/resign", "me")
    reason = "export" if game_class(game).about.has_secrets else ""
    assert outcome_for(host)[0] == outcome_for(guest)[0] == reason


def test_no_loss_counts_once_both_have_taken_help_or_alone_against_bots(server):
    _, tables = friends(server, "Ada", "Ben")
    take_help(first := to_move(tables), "hint")
    take_help(next(table for table in tables if table is not first), "stand-in")
    alone = Device(server).start()
    alone.await_turn("me")
    take_help(alone, "hint")
    for table in (first, alone):
        table.do("POST", "/resign", "me")
        assert outcome_for(table) == ("hint", None)


def test_undo_within_a_turn_against_bots_stays_rated(server):
    table = Device(server).start()
    table.await_turn("me")
    table.do("POST", "/undo", "me", step=move(table)["step"])
    assert table.first_update()["room"]["unrated"] == ""


def test_imports_variants_shared_devices_and_unknown_bots_are_unrated(server):
    content = pentapolis.load(SHORT_GAME).content.as_json()
    content["numbers"][-1]["value"] += 1
    tables = {
        "imported": Sitting.of(server, record_until(whole_game(SHORT_GAME), 40)),
        "variant": Sitting(server, server.create_variant(SHORT_GAME, content)),
        "shared": Sitting.at(server),
        "bot": Sitting.at(server, ["Ada", {"bot": "random"}]),
        "unknown": Sitting.at(server, ["Ada", {}]),
    }
    tables["unknown"].do("POST", "/seats", name="A script")
    for reason, table in tables.items():
        device = Device(server)
        device.keep(table.id, [table.tokens[0]]).do("POST", "/resign", "me")
        assert results(device)[0]["unrated"] == reason
    rematch = tables["variant"].do("POST", "/rematch", 0)
    assert (
        Sitting(server, tables["variant"].made | rematch).first_update()["room"]["unrated"]
        == "variant"
    )


def test_games_from_before_ratings_and_practice_are_unrated():
    entry = Entry("id", "game", 1, {}, ())
    stored = entry.as_json()
    del stored["unrated"]
    assert ratings.why_unrated(Entry.from_json(stored)) == "earlier"
    assert ratings.why_unrated(replace(entry, practice=True)) == "practice"


def test_every_reason_has_words():
    words = Path(pentapolis.__file__).parent / "table/words/en/pages.ftl"
    worded = re.findall(r"\[([\w-]+)\] Unrated: ", words.read_text(encoding="utf-8"))
    reasons = re.split(r",\s| and ", ratings.__doc__.split("words: ")[1].strip(".\n"))
    assert sorted(worded) == sorted(reasons)


def test_a_merged_profile_keeps_its_results_but_does_not_replace_a_rating(server):
    laptop, phone = Device(server), Device(server)
    laptop.start().do("POST", "/resign", "me")
    phone.start(rivals=[{"bot": "easy"}]).do("POST", "/resign", "me")
    before = laptop.do("GET", "/me")["ratings"]
    phone.pair_with(laptop)
    assert phone.do("GET", "/me")["ratings"] == before
    assert [result["unrated"] for result in results(phone)] == ["merged", ""]
