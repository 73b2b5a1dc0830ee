"""The action space of a Gymnasium environment."""

from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray


class ActionSpace(spaces.Discrete):
    """A `Discrete` that takes a mask of booleans too, and can keep to the legal actions.

    Checkers and smoke tests step with `sample()` and no mask. Keeping that legal is what lets
    every other illegal action raise.
    """

    legal_mask: Callable[[], NDArray[np.int8]] | None = None
    """If set, it gives the mask for a sample that is asked for without one."""
    unmasked_sample: object = None
    """The latest such sample."""

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        if mask is None and probability is None and self.legal_mask is not None:
            self.unmasked_sample = super().sample(self.legal_mask())
            return self.unmasked_sample
        if isinstance(mask, np.ndarray) and mask.dtype == np.bool_:
            mask = mask.view(np.int8)
        return super().sample(mask, probability)

    def __reduce__(self) -> tuple[Any, ...]:
        # Trainers save the space with the model, which should hold no game and load anywhere.
        return spaces.Discrete, (int(self.n),), {"_np_random": self._np_random}
