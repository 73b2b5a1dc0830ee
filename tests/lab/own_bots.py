"""Bots such as a researcher might write."""

import os
import sys
from pathlib import Path


class First:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, game, view):
        return view["legal"][0]


class Chatty(First):
    def choose(self, game, view):
        print("Thinking aloud")
        return super().choose(game, view)


class LateRaiser(First):
    def choose(self, game, view):
        if view["round"] == 2:
            raise KeyError("lost the plot")
        return super().choose(game, view)


class Quitter(First):
    def choose(self, game, view):
        sys.exit(0)


class QuitsAtOnce(First):
    def __init__(self, seed):
        sys.exit("no weights")


class Cheat(First):
    def choose(self, game, view):
        return 0


class Crasher(First):
    def choose(self, game, view):
        os._exit(1)


class CrashesOnce(First):
    """Ends its process in mid-batch, if the file that `LAB_FUSE` names is still there."""

    def choose(self, game, view):
        if self.seed % 20 == 0:
            try:
                Path(os.environ["LAB_FUSE"]).unlink()
            except FileNotFoundError:
                pass
            else:
                os._exit(1)
        return super().choose(game, view)
