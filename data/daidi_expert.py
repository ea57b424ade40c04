"""Reading the Dai Di expert's weights, which training/train.py makes."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.daidi.players.expert import Expert

WEIGHTS = Path(__file__).with_suffix(".npz")


def load_expert(path: Path = WEIGHTS) -> Expert:
    # Imported here so that commands with no expert in them start without numpy.
    import numpy as np

    from engine.daidi.players.expert import Expert

    with np.load(path) as weights:
        return Expert(weights)
