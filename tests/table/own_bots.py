"""Bots such as a server's owner might write."""

import os
import signal
import time


class First:
    def __init__(self, seed):
        pass

    def choose(self, game, view):
        print("Chatter must not upset the pool.")
        return view["legal"][0]


class Raiser(First):
    def choose(self, game, view):
        raise KeyError("the secret plan")


class Cheat(First):
    def choose(self, game, view):
        view["legal"].append(-5)
        return -5


class Crasher(First):
    def choose(self, game, view):
        os._exit(1)


class Sleeper(First):
    def choose(self, game, view):
        time.sleep(600)


def killed_once(mark):
    if not mark.exists():
        mark.touch()
        os.kill(os.getpid(), signal.SIGKILL)
    return "done"
