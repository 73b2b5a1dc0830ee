"""A game's actions, each kind declared once. Their numbers, texts and meanings follow from that."""

from collections.abc import Sequence
from typing import final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr


@final
class Verb:
    """A kind of action: a run of numbers, one for each thing that it can be done to."""

    def __init__(self, action: i64, count: i64, start: i64, stride: i64) -> None:
        self.action = action
        """Its first action, which for a verb with no target is its only one."""
        self.count = count
        self._zero = action - start * stride
        self._stride = stride

    def on(self, target: i64) -> i64:
        """Its action on this target. With two targets, add the second."""
        return self._zero + target * self._stride

    def covers(self, action: i64) -> bool:
        return self.action <= action < self.action + self.count


@mypyc_attr(allow_interpreted_subclasses=True)
class Vocabulary:
    """A game's subclass calls `verb` for each kind of action, chance's too.

    Actions are numbered in that order, which is also the order in which rules must list them.
    """

    def __init__(self) -> None:
        self.texts: list[str] = []
        self.verbs = vec[Verb]()
        """The verb of each action; `targets` and `seconds` hold what it is done to."""
        self.targets = vec[i64]()
        self.seconds = vec[i64]()

    @final
    def verb(
        self,
        text: str,
        targets: Sequence[object] = ("",),
        seconds: Sequence[object] = ("",),
        start: i64 = 0,
    ) -> Verb:
        """Such as `verb("build {} {}", buildings, squares)`. Targets are numbered from `start`."""
        verb = Verb(len(self.texts), i64(len(targets)) * len(seconds), start, len(seconds))
        for target, name in enumerate(targets):
            for second, other in enumerate(seconds):
                self._add(verb, text.format(name, other), start + target, second)
        return verb

    @final
    def verb_on_pairs(self, text: str, pairs: Sequence[tuple[int, int]]) -> Verb:
        """For two numbers of which only some pairs go together. `on` takes the pair's index."""
        verb = Verb(len(self.texts), len(pairs), 0, 1)
        for target, second in pairs:
            self._add(verb, text.format(target, second), target, second)
        return verb

    @final
    def _add(self, verb: Verb, text: str, target: i64, second: i64) -> None:
        self.texts.append(text)
        self.verbs = append(self.verbs, verb)
        self.targets = append(self.targets, target)
        self.seconds = append(self.seconds, second)

    @final
    def read(self, action: i64) -> tuple[Verb, i64, i64]:
        """The action's verb, its target and its second target."""
        return self.verbs[action], self.targets[action], self.seconds[action]
