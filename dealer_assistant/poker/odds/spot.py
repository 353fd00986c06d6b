"""The question that every method answers: who holds what, and what is left to draw."""

from collections.abc import Sequence
from functools import reduce

import numpy as np
from msgspec import Struct

from dealer_assistant.poker.odds.tables import Array, Table


class Drawer(Struct, frozen=True):
    kept: tuple[int, ...]
    """The table's codes for the cards."""
    draws: int


class Spot(Struct, frozen=True):
    table: Table
    drawers: tuple[Drawer, ...]
    stub: Array
    """The codes of the cards that may be drawn, in order of kind."""
    kinds: Array
    """The kind of each card in `stub`."""


def subsets(count: int, size: int) -> Array:
    """Every choice of `size` numbers below `count`, one to a column, ascending down the column."""
    chosen = np.zeros((0, 1), np.uint8)
    for _ in range(size):
        # Columns stay sorted by their last number, so those that a new last number can follow are a prefix.
        ends = np.searchsorted(chosen[-1], np.arange(count)) if len(chosen) else np.ones(count, int)
        before = np.concatenate([chosen[:, :end] for end in ends], axis=1) if count else chosen[:, :0]
        chosen = np.vstack([before, np.repeat(np.arange(count, dtype=np.uint8), ends)])
    return chosen


def shares(strengths: Sequence[Array]) -> Array:
    """Each hand's shares of the pot, summed along the first axis of its strengths."""
    best = reduce(np.maximum, strengths)
    wins = [strength == best for strength in strengths]
    share = np.float32(1) / sum(wins, np.int8(0))
    return np.array([(share * won).sum(axis=0, dtype=np.float64) for won in wins])
