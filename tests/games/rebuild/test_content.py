import pytest
from tests.games.rebuild.positions import (
    CAMP,
    PARK,
    edited,
    position,
    roll,
)

from pentapolis.core.content.problems import ContentError
from pentapolis.testing import play
from pentapolis.testing.playthrough import playthrough
from pentapolis.testing.suite import CHECKS


@pytest.mark.parametrize(
    ("table", "old", "new", "message"),
    [
        ("recipes", "food + water,", "food + watr,", "row 3, column cost.*Did you mean 'water'"),
        ("recipes", "food + water,", "food,", "row 3, column product.*might never end"),
        ("recipes", "food + water,", "food + threat,", "neither spent nor made"),
        ("recipes", "3 resources", "5 resources", "at most 4 resources"),
        ("recipes", ",resource", ",2 resources", "at most 1 resource"),
        ("recipes", "Recruit", "Recruit (new)", "row 3, column name.*Brackets"),
        ("exchanges", "4 survivors", "5 food + 4 water", "at most 8 in all"),
        ("supplies", "survivor,9", "survivor,3", "never has 4 survivors"),
        ("supplies", "threat,9\n", "", "no row for threat"),
        ("numbers", "starting survivors,1", "starting survivors,5", "too few for 2 players"),
        ("numbers", "transfers per deal,8", "transfers per deal,9", "from 1 to 8"),
        ("dice", "6,6,6,blank", "6,6,7,blank", "row 37, column zone.*no zone 7"),
        ("dice", "6,6,6,blank\n", "", "Die 6 has no face 6"),
        ("dice", "6,6,6,blank", "6,5,6,blank", "already has a face 5"),
        ("zones", "gain food", "gian food", "Did you mean 'gain'"),
        ("zones", "4-6 survivor", "1-6 survivor", "A roll of 1 has two results"),
        ("zones", "Water Tower", "base camp", "name of the camp"),
    ],
)
def test_content_that_could_not_be_played_is_refused(tmp_path, table, old, new, message):
    with pytest.raises(ContentError, match=message) as refusal:
        edited(tmp_path, **{table: (old, new)})
    assert len(refusal.value.problems) == 1


def test_edited_content_is_what_is_played(tmp_path):
    game = edited(
        tmp_path,
        zones=("gain food", "gain 2 food + survivor"),
        exchanges=("Community,4 survivors,1", "Feast,2 food + 2 survivors,3"),
    )
    state = position("roll", [PARK, CAMP], game=game)
    roll(state)
    play(state, "score Feast")
    assert state.outcome().scores == (3, 0)


def dice(count, zones):
    symbols = ("food", "water", "material", "technology", "threat", "blank")
    faces = ((die, face) for die in range(1, count + 1) for face in range(1, 7))
    rows = (f"{d},{f},{(d * f) % zones + 1},{symbols[(d + f) % 6]}\n" for d, f in faces)
    return "die,face,zone,symbol\n" + "".join(rows)


BIG = {
    "zones": ("Water Tower,", "<Mine> & {co},factory,Dig,none\nFort,tower,Drill,reroll\nWell,"),
    "dice": dice(8, 8),
    "recipes": ("Recruit,", "Prefab,4 resources,structure + resource\nRecruit,"),
    "exchanges": ("Community,", "Feast,2 resources + 3 survivors,2\nCommunity,"),
    "supplies": (",9", ",40"),
    "numbers": (
        "name,value\npoints to win,9\nstarting survivors,9\nsurvivors per threat,4\n"
        "goods per threat,3\nscarcity gap,1\ntransfers per deal,8\ncounters per proposal,9\n"
        "round limit,12\n"
    ),
}
SMALL = {
    "zones": "name,picture,power name,power\nA,park,Find,search\nB,park,Hope,roll 1-6 structure\n",
    "dice": dice(1, 2),
    "supplies": ("food,9\nwater,9", "food,1\nwater,1"),
    "numbers": ("proposal,3\nround limit,60", "proposal,0\nround limit,12"),
}


@pytest.mark.slow
@pytest.mark.parametrize("bot", ["random", "greedy"])
@pytest.mark.parametrize("tables", [BIG, SMALL], ids=["big", "small"])
def test_very_different_content_still_conforms(tmp_path, tables, bot):
    run = playthrough(edited(tmp_path, 3, **tables), bot, 0)
    for check in CHECKS:
        if "process" not in check.__name__:
            check(run)
