"""Every kind of action. Records store these texts, so they never change."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.rebuild.board import (
    FACES,
    SEAT_NAMES,
    TOKEN_NAMES,
    TRANSFER_CODES,
    Transfer,
    giver_of,
    good_of,
    taker_of,
)
from pentapolis.games.rebuild.components.formulas import Conversion
from pentapolis.games.rebuild.setup import Setup
from pentapolis.kit import piles
from pentapolis.kit.piles import Pile
from pentapolis.kit.sets import NONE
from pentapolis.kit.verbs import Vocabulary


@final
class Verbs(Vocabulary):
    def __init__(self, setup: Setup) -> None:
        super().__init__()
        dice, seats = range(1, len(setup.dice) + 1), SEAT_NAMES[: int(setup.players)]
        self.roll = self.verb("roll {}", range(1, FACES + 1))
        self.stay = self.verb("stay")
        self.keep_dice = self.verb("keep dice")
        self.retreat = self.verb("retreat")
        self.pass_turn = self.verb("pass")
        self.propose = self.verb("propose")
        self.accept = self.verb("accept")
        self.decline = self.verb("decline")
        self.counter = self.verb("counter")
        self.send = self.verb("send")
        self.done = self.verb("done")
        self.go = self.verb("go {}", [zone.name for zone in setup.ruins], start=1)
        self.take_die = self.verb("take die {}", dice)
        self.reroll = self.verb("reroll die {}", dice)
        self.renounce = self.verb("renounce {}", seats)
        self.pledge = self.verb("pledge {}", seats)
        self.add = self.verb("add {}", [_transfer(each) for each in setup.transfers])
        self.defend = self.verb("defend with {}", [_tokens(price) for price in setup.defences])
        self.use = self.verb("use {}", [_conversion(build) for build in setup.builds])
        self.score = self.verb("score {}", [_conversion(scoring) for scoring in setup.scorings])

        self.faces = Actions()
        """A die never changes, so every game shares one list of its faces."""
        for face in range(FACES):
            self.faces.add_chance(self.roll.on(face), 1)
        self._additions = vec[i64]([NONE] * TRANSFER_CODES)
        for target in range(len(setup.transfers)):
            self._additions[setup.transfers[target]] = self.add.on(target)

    def adding(self, transfer: Transfer) -> i64:
        return self._additions[transfer]


def _transfer(transfer: Transfer) -> str:
    giver, taker = SEAT_NAMES[giver_of(transfer)], SEAT_NAMES[taker_of(transfer)]
    return f"{TOKEN_NAMES[good_of(transfer)]} from {giver} to {taker}"


def _tokens(pile: Pile) -> str:
    return " ".join(TOKEN_NAMES[token] for token in piles.members(pile))


def _conversion(conversion: Conversion) -> str:
    paid = f" (pay {_tokens(conversion.paid)})" if conversion.paid else ""
    made = f" (get {_tokens(conversion.made)})" if conversion.made else ""
    return conversion.formula.name + paid + made
