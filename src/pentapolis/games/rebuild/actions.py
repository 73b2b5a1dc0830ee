"""Every kind of action. Records store these texts, so they never change."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from pentapolis.core.actions import Actions
from pentapolis.games.rebuild.board import (
    FACES,
    RESOURCES,
    SEAT_NAMES,
    THREAT,
    TRANSFER_CODES,
    Transfer,
    giver_of,
    good_of,
    taker_of,
)
from pentapolis.games.rebuild.components.formulas import Conversion
from pentapolis.games.rebuild.setup import Setup
from pentapolis.kit import heaps
from pentapolis.kit.heaps import Heap
from pentapolis.kit.sets import NONE
from pentapolis.kit.verbs import Vocabulary

_OPTIONS: Final = ("1", "2", "3")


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
        self.add = self.verb("add {}", [_transfer(setup, each) for each in setup.transfers])
        self.defend = self.verb("defend {}", [_defence(setup, each) for each in setup.defences])
        self.use = self.verb("use {}", [_conversion(setup, each) for each in setup.builds])
        self.score = self.verb("score {}", [_conversion(setup, each) for each in setup.scorings])
        ways = ["", *[f" (get {token.name})" for token in setup.tokens[:RESOURCES]]]
        self.power = self.verb("power {}{}", _OPTIONS if setup.powers_may_ask else (), ways)

        self.faces = Actions()
        """A die never changes, so every game shares one list of its faces."""
        for face in range(FACES):
            self.faces.add_chance(self.roll.on(face), 1)
        self._additions = vec[i64]([NONE] * TRANSFER_CODES)
        for target in range(len(setup.transfers)):
            self._additions[setup.transfers[target]] = self.add.on(target)

    def adding(self, transfer: Transfer) -> i64:
        return self._additions[transfer]

    def power_with(self, option: i64, resource: i64) -> i64:
        """`resource` is NONE where the option leaves none to choose."""
        return self.power.on(option) + resource + 1

    def option_of(self, action: i64) -> tuple[i64, i64]:
        return self.targets[action], self.seconds[action] - 1


def _transfer(setup: Setup, transfer: Transfer) -> str:
    giver, taker = SEAT_NAMES[giver_of(transfer)], SEAT_NAMES[taker_of(transfer)]
    return f"{setup.tokens[good_of(transfer)].name} from {giver} to {taker}"


def _tokens(setup: Setup, heap: Heap) -> str:
    return " ".join(setup.tokens[kind].name for kind in heaps.members(heap))


def _defence(setup: Setup, defence: Heap) -> str:
    threat = setup.threats_in(defence)
    against = "" if threat == heaps.one(THREAT) else f"against {_tokens(setup, threat)} "
    return f"{against}with {_tokens(setup, defence - threat)}"


def _conversion(setup: Setup, conversion: Conversion) -> str:
    paid = f" (pay {_tokens(setup, conversion.paid)})" if conversion.paid else ""
    made = f" (get {_tokens(setup, conversion.made)})" if conversion.made else ""
    return conversion.formula.name + paid + made
