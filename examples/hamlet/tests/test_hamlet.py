import pentapolis
from pentapolis.testing import conformance, play

test_conformance = conformance("hamlet")


def test_a_mill_beside_a_farm_scores_two_more():
    state = pentapolis.load("hamlet").new_state()
    play(state, "draw Farm", "draw Mill", "build Farm A1", "draw Well", "build Mill B1")
    assert state.view(None)["points"] == [1, 4]
