"""What abilities can name. `Occasion.here` is the ability's piece, and `detail` the moment's."""

from typing import Final, final

from mypy_extensions import i64

from pentapolis.games.lineage.board import CELL_NAMES, block_of
from pentapolis.games.lineage.position import Land
from pentapolis.games.lineage.rules import abilities, drones, expansions, past, time_travel
from pentapolis.games.lineage.setup import BOOST_NAMES, MOST_BOOST
from pentapolis.kit import cells, piles, sets
from pentapolis.kit.cells import Cells
from pentapolis.kit.effects.parts import Count, Effect, Facts, Good, Moment, Occasion
from pentapolis.kit.sets import NONE

ANYWHERE: Final = 0
THIS: Final = 1
BESIDE: Final = 2


def _near(land: Land, at: Occasion) -> Cells:
    """The piece's cell and the eight round it."""
    return block_of(land.cell_of(at.here))


def _named(name: str, number: i64) -> Facts:
    return {"say": "noun-named", "item": name, "count": number}


@final
class Happening(Moment):
    def __init__(self, key: str, number: i64, where: i64, prices: list[Good] | None = None) -> None:
        super().__init__(key, number, prices, False, True)
        self.where = where
        self.design: i64 = NONE
        """The only one that it is about, if any, which is called `card`."""
        self.card = ""

    def fits(self, land: Land, at: Occasion) -> bool:
        if self.design != NONE and abilities.design_in(land, at) != self.design:
            return False
        if self.where == BESIDE:
            return at.detail != at.here and cells.has(_near(land, at), land.cell_of(at.detail))
        return self.where == ANYWHERE or at.detail == at.here

    def facts(self) -> Facts:
        beside, named = self.where == BESIDE, self.design != NONE
        return {"say": f"moment-{self.key}", "beside": beside, "named": named, "card": self.card}


@final
class Tokens(Good):
    """Of one kind, or of any: the stockpile then gains its scarcest, and loses its commonest."""

    def __init__(self, name: str, kind: i64) -> None:
        super().__init__(name)
        self.kind = kind

    def of(self, land: Land, seat: i64, at: Occasion) -> i64:
        stockpile = land.families[seat].stockpile
        return piles.total(stockpile) if self.kind == NONE else piles.count(stockpile, self.kind)

    def add(self, land: Land, seat: i64, number: i64, at: Occasion) -> i64:
        step: i64 = 1 if number > 0 else -1
        for done in range(step * number):
            kind = _evening_out(land, seat, step) if self.kind == NONE else self.kind
            if step > 0 and abilities.in_supply(land, kind) == 0:
                return done
            land.families[seat].stockpile += step * piles.one(kind)
        return number

    def facts(self, number: i64) -> Facts:
        return super().facts(number) if self.kind == NONE else _named(self.key, number)


def _evening_out(land: Land, seat: i64, step: i64) -> i64:
    stockpile, best = land.families[seat].stockpile, i64(0)
    for kind in range(land.setup.kinds):
        if step * piles.count(stockpile, kind) < step * piles.count(stockpile, best):
            best = kind
    return best


@final
class Boost(Good):
    def __init__(self, boost: i64) -> None:
        super().__init__(BOOST_NAMES[boost])
        self.boost = boost

    def of(self, land: Land, seat: i64, at: Occasion) -> i64:
        """How many can be lost, since a boost may fall below 0."""
        return MOST_BOOST + land.boost(seat, self.boost)

    def add(self, land: Land, seat: i64, number: i64, at: Occasion) -> i64:
        number = min(number, MOST_BOOST - land.boost(seat, self.boost))
        land.set_boost(seat, self.boost, land.boost(seat, self.boost) + number)
        return number


@final
class Copies(Count):
    def __init__(self, name: str, design: i64) -> None:
        super().__init__(name)
        self.design = design

    def of(self, land: Land, seat: i64, at: Occasion) -> i64:
        return land.copies(seat, self.design)

    def facts(self, number: i64) -> Facts:
        return _named(self.key, number)


@final
class Holding(Count):
    def of(self, land: Land, seat: i64, at: Occasion) -> i64:
        family, key = land.families[seat], self.key
        if key == "drone":
            return len(family.drones)
        if key == "adjacent-drone":
            near = len([cell for cell in family.drones if cells.has(_near(land, at), cell)])
            return near - int(seat == at.owner and land.cell_of(at.here) != at.here)
        if key == "trip":
            return sets.size(time_travel.changed(family))
        if key == "resource":
            return past.resources_beside(land, family.village)
        if key == "ruin":
            return cells.size(cells.both(family.ground, land.ruins))
        if key == "guarded-expansion":
            return cells.size(drones.guarded(family))
        if key == "damaged-expansion":
            return len(_damaged(land, family.expansions))
        if key == "adjacent-expansion":
            others = [cell for cell in cells.members(family.expansions) if cell != at.here]
            return cells.size(cells.both(cells.gathered(others), _near(land, at)))
        return cells.size(family.expansions)


def _damaged(land: Land, area: Cells) -> list[int]:
    return [cell for cell in cells.members(area) if land.height(cell) < land.full_height(cell)]


def _kind_on(land: Land, cell: i64) -> i64:
    return piles.kind_at(land.stacks[cell], 0)


@final
class Work(Effect):
    """`repair 2 tokens`, `damage 1 token`: one by one, on the lowest expansion that is near."""

    def __init__(self, key: str, tokens: i64) -> None:
        super().__init__(key, True)
        self.tokens = tokens

    def _targets(self, land: Land, at: Occasion) -> Cells:
        if self.key == "damage":
            return cells.both(drones.exposed(land.families[1 - at.owner]), _near(land, at))
        damaged = _damaged(land, cells.both(land.families[at.owner].expansions, _near(land, at)))
        return cells.gathered([c for c in damaged if abilities.in_supply(land, _kind_on(land, c))])

    def possible(self, land: Land, at: Occasion) -> bool:
        return cells.some(self._targets(land, at))

    def apply(self, land: Land, at: Occasion, times: i64) -> None:
        for _ in range(times * self.tokens):
            if not self.possible(land, at):
                return
            cell = expansions.lowest(land, self._targets(land, at))
            token, place = piles.one(_kind_on(land, cell)), CELL_NAMES[cell]
            if self.key == "damage":
                land.tell("ability", at.owner, "strikes", card=at.card, place=place)
                expansions.plunder(land, at.owner, cell, token, at)
                continue
            land.stacks[cell] += token
            land.tell(
                "ability",
                at.owner,
                "repairs",
                card=at.card,
                place=place,
                points=1,
                source="repaired",
            )

    def facts(self) -> Facts:
        return {"say": f"effect-{self.key}", "tokens": self.tokens}


@final
class Recharge(Effect):
    def possible(self, land: Land, at: Occasion) -> bool:
        return land.families[at.owner].guarded_last_turn

    def apply(self, land: Land, at: Occasion, times: i64) -> None:
        land.families[at.owner].guarded_last_turn = False
        land.tell("ability", at.owner, "recharges", card=at.card)
