import random

import pytest
from tests.games.rebuild.positions import (
    BLUE,
    CAMP,
    FACTORY,
    GREEN,
    MARKET,
    PARK,
    RED,
    TOWER,
    YELLOW,
    leader,
    position,
    stock,
    turn,
)

from pentapolis import IllegalAction
from pentapolis.games.rebuild import board
from pentapolis.testing import legal_texts, play, same_position

SWAP = ("add food from Red to Blue", "add water from Blue to Red", "send")


def market(players=3, token=RED):
    held = {PARK: "food food", TOWER: "water water", FACTORY: "material", MARKET: "technology"}
    return position("barter", [PARK, TOWER, FACTORY, MARKET][:players], held, token=token)


def test_rb12_agreed_goods_move_at_once():
    state = market()
    play(state, "propose", *SWAP)
    assert state.player == BLUE and legal_texts(state) == ["accept", "decline", "counter"]
    assert stock(state, PARK) == "food food"
    play(state, "accept")
    assert stock(state, PARK) == stock(state, TOWER) == "food water"


def test_rb12_one_proposal_each_but_any_number_of_answers():
    state = market()
    play(state, "propose", *SWAP, "decline")
    assert turn(state) == ("barter", BLUE) and stock(state, PARK) == "food food"
    play(state, "propose", "add water from Blue to Red", "send", "decline")
    play(state, "propose", "add material from Green to Red", "send", "decline")
    assert state.round == 2


def test_rb13_the_parties_to_a_four_way_deal_answer_in_turn_order():
    state = market(4, token=GREEN)
    play(state, "pass", "pass", "propose", "add food from Red to Blue")
    play(state, "add water from Blue to Green", "add material from Green to Yellow")
    play(state, "add technology from Yellow to Red", "send")
    for seat in (GREEN, YELLOW, BLUE):
        assert state.player == seat and stock(state, PARK) == "food food"
        play(state, "accept")
    assert [stock(state, zone) for zone in (PARK, TOWER, FACTORY, MARKET)] == [
        "food technology",
        "food water",
        "water",
        "material",
    ]


def test_rb13_one_refusal_calls_it_all_off():
    state = market()
    play(state, "propose", "add material from Green to Red", *SWAP, "accept", "decline")
    assert (stock(state, PARK), stock(state, TOWER)) == ("food food", "water water")
    assert turn(state) == ("barter", BLUE)


def test_rb13_a_gift_of_all_that_one_holds():
    state = market()
    play(state, "propose", *["add food from Red to Green"] * 2, "send", "accept")
    assert (stock(state, PARK), stock(state, FACTORY)) == ("", "food food material")


def test_rb13_holdings_count_from_before_the_deal():
    state = market()
    play(state, "propose", "add material from Green to Red", "add food from Red to Blue")
    play(state, "add food from Red to Green")
    assert legal_texts(state, "add") == [
        "add water from Blue to Red",
        "add water from Blue to Green",
    ]


def test_rb13_structures_survivors_and_threats_are_not_for_barter():
    state = position("barter", [PARK, TOWER], {PARK: "structure threat"}, [3, 3])
    play(state, "propose")
    assert legal_texts(state) == ["pass", "pledge Blue"]


def test_rb13_a_deal_has_at_most_eight_transfers():
    state = position("barter", [PARK, TOWER], {PARK: "food " * 9})
    play(state, "propose", *["add food from Red to Blue"] * 8)
    assert legal_texts(state) == ["pass", "send", "pledge Blue"]


def test_rb13_a_counter_may_bring_in_another_player_and_all_others_answer_afresh():
    state = market()
    play(state, "propose", *SWAP, "counter", "add food from Red to Blue")
    play(state, "add water from Blue to Green", "add material from Green to Red", "send")
    assert state.view(0)["offer"]["awaited"] == [RED, GREEN]
    play(state, "accept", "counter", "add water from Blue to Green", "send")
    assert state.view(0)["offer"]["awaited"] == [RED, BLUE]
    play(state, "accept", "accept")
    assert stock(state, FACTORY) == "water material" and turn(state) == ("barter", BLUE)


def test_rb13_a_counter_must_change_the_deal_in_whatever_order_it_is_drafted():
    state = market()
    play(state, "propose", *SWAP, "counter", SWAP[1], SWAP[0])
    with pytest.raises(IllegalAction):
        play(state, "send")


def test_rb13_at_most_three_counters():
    state = market()
    gift = ("add food from Red to Blue", "send")
    play(state, "propose", *SWAP, "counter", *gift, "counter", *SWAP, "counter", *gift)
    assert legal_texts(state) == ["accept", "decline"]


def test_rb13_a_draft_can_always_be_given_up():
    state = position("barter", [PARK, TOWER], {PARK: "food " * 8})
    all_of_it = ["add food from Red to Blue"] * 8
    play(state, "propose", *all_of_it, "pledge Blue", "send", "counter", *all_of_it, "pledge Red")
    assert legal_texts(state) == ["decline"]
    play(state, "decline", "propose", "pledge Red", "pass")
    assert state.round == 2 and state.view(0)["draft"] is None


def test_rb8_nobody_in_the_camp_is_party_to_a_deal():
    state = position("barter", [PARK, CAMP, TOWER], {PARK: "food"})
    play(state, "propose")
    assert legal_texts(state) == ["pass", "pledge Green", "add food from Red to Green"]
    play(state, "pass")
    assert turn(state) == ("barter", GREEN)


def test_rb14_a_pledge_joins_all_the_parties():
    state = market(4)
    play(state, "propose", "pledge Green", *SWAP, "accept", "accept")
    allies = [leader(state, seat)["allies"] for seat in range(4)]
    assert allies == [[BLUE, GREEN], [RED, GREEN], [RED, BLUE], []]


def test_rb14_a_deal_may_be_only_a_pledge_and_renouncing_it_leaves_the_proposal():
    state = market()
    play(state, "propose", "pledge Blue", "send", "accept")
    assert legal_texts(state) == ["pass", "propose", "renounce Red"]
    before = state.copy()
    play(state, "renounce Red")
    assert state.player == BLUE and legal_texts(state) == ["pass", "propose"]
    assert leader(state, RED)["allies"] == [] and leader(state, RED)["betrayed_by"] == [BLUE]
    assert leader(before, RED)["allies"] == [BLUE] and leader(before, RED)["betrayed_by"] == []


def test_a_declined_offer_is_remembered_in_the_view():
    state = market()
    play(state, "propose", *SWAP, "decline")
    swap = {"transfers": [[RED, BLUE, "food"], [BLUE, RED, "water"]], "pledge": []}
    assert leader(state, RED)["declined_offers"] == [swap]
    assert leader(state, RED)["refused_in"] == [0, 1, 0]
    assert same_position(state.game.restore(state.view(None)), state)


def test_a_packed_deal_behaves_as_a_sorted_list():
    rng = random.Random(0)
    for _ in range(300):
        codes = rng.choices([0, 1, 5, 30, 62, 63], k=rng.randint(1, 8))
        deal = board.with_pledgers(0, 0b1011)
        for code in codes:
            deal = board.with_transfer(deal, code)
        assert [board.transfer_at(deal, at) for at in range(board.size_of(deal))] == sorted(codes)
        at = rng.randrange(len(codes))
        shorter = board.without_transfer_at(deal, at)
        assert board.beyond(deal, shorter) == board.with_transfer(0, sorted(codes)[at])
        assert board.beyond(shorter, deal) == 0 and board.pledgers_of(shorter) == 0b1011
