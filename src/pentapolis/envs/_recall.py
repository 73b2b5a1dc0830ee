"""What each seat has read so far, which is its information state in OpenSpiel."""

import json
import zlib
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from librt.random import Random

from pentapolis.core.game import Game
from pentapolis.core.state import SPECTATOR, State
from pentapolis.envs._encoding import Encoder

_HIDDEN_CODES = 2**16


@dataclass
class Recall:
    state: State
    entries: list[str | tuple[str, ...]] = field(default_factory=list)
    """For each action, its text, or if that differs: each seat's text, then a spectator's."""

    def apply(self, action: int) -> None:
        state = self.state
        entry: str | tuple[str, ...] = state.action_text(action)
        if state.game.about.has_secrets and state.legal().has(action):
            viewers = (*range(state.game.players), SPECTATOR)
            texts = tuple(state.text_for(action, viewer) for viewer in viewers)
            entry = texts if len(set(texts)) > 1 else texts[0]
        state.apply(action)
        self.entries.append(entry)

    def texts(self, viewer: int) -> list[str]:
        # An empty text is one that only other viewers have.
        seen = (entry if isinstance(entry, str) else entry[viewer] for entry in self.entries)
        return [text for text in seen if text]

    def imagine(self, seat: int, rng: Random) -> "Recall":
        """Rivals remember the public past, and then what they hold in the imagined world."""
        state = self.state.imagine(seat, rng)
        seats = range(state.game.players)

        def forgotten(texts: tuple[str, ...]) -> tuple[str, ...]:
            public = texts[SPECTATOR]
            return (*(texts[seat] if other == seat else public for other in seats), public)

        past = [entry if isinstance(entry, str) else forgotten(entry) for entry in self.entries]
        views = ("" if other == seat else json.dumps(state.view(other)) for other in seats)
        return Recall(state, [*past, (*views, "")])

    def copy(self) -> "Recall":
        return Recall(self.state.copy(), self.entries[:])

    def __deepcopy__(self, memo: object) -> "Recall":
        return self.copy()


class Observer:
    """OpenSpiel's observer protocol. A spectator has strings only.

    With perfect recall, the tensor goes on with one number for each action so far, then zeros:
    (action + 1) / num_actions if the seat saw it, and a negative hash of its text if not.
    """

    def __init__(self, game: Game, perfect_recall: bool, seated: bool) -> None:
        self._perfect_recall = perfect_recall
        self._seated = seated
        self._encoder = Encoder(game)
        self._codes = {text: (n + 1) / game.num_actions for n, text in enumerate(game.action_texts)}
        size = self._encoder.size
        tensor = np.zeros(size + (game.longest_game() if perfect_recall else 0), np.float32)
        self.tensor = tensor if seated else None
        self.dict = {"observation": tensor[:size]} if seated else {}
        if seated and perfect_recall:
            self.dict["history"] = tensor[size:]

    def set_from(self, state: Any, player: int) -> None:
        recall: Recall = state.recall
        seat = recall.state.game.viewer(player)
        if "observation" in self.dict:
            self.dict["observation"][:] = self._encoder.observation(recall.state, seat)
        if "history" in self.dict:
            history = self.dict["history"]
            codes = [self._codes.get(text) or _hashed(text) for text in recall.texts(seat)]
            del codes[len(history) :]
            history[: len(codes)] = codes
            history[len(codes) :] = 0

    def string_from(self, state: Any, player: int) -> str:
        recall: Recall = state.recall
        seat = player if self._seated else None
        if self._perfect_recall:
            heading = f"seat {seat}" if self._seated else "spectator"
            return "\n".join((heading, *recall.texts(recall.state.game.viewer(seat))))
        return json.dumps(recall.state.view(seat))


def _hashed(text: str) -> float:
    return -(zlib.crc32(text.encode()) % _HIDDEN_CODES + 1) / _HIDDEN_CODES
