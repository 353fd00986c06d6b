"""Sampled odds. Shuffling is the dear part, so each shuffled stub is dealt once from every cut.

Each cut is a fair deal. The cuts of one shuffle are not independent, so the error is measured between shuffles.
"""

from itertools import islice

import numpy as np

from dealer_assistant.poker.odds.spot import Spot, shares
from dealer_assistant.poker.odds.tables import Array

SHUFFLES_AT_ONCE = 800  # Few enough for the arrays to stay in the processor's cache.
Z_95 = 1.96


def sample(spot: Spot, error: float, seed: int | None) -> tuple[Array, float]:
    """The equities, and the widest of their 95% half-widths, which is at most `error`."""
    random = np.random.default_rng(seed)
    shuffles = 0
    sums = squares = np.zeros(len(spot.drawers))
    while True:
        equity = _deal_every_cut(spot, random)
        shuffles += SHUFFLES_AT_ONCE
        sums = sums + equity.sum(axis=1)
        squares = squares + (equity**2).sum(axis=1)
        variance = max((squares - sums**2 / shuffles).max(), 0) / (shuffles - 1)
        # An outcome that has not turned up yet adds no variance, but may still be as likely as 3 in `shuffles`.
        reached = max(Z_95 * (variance / shuffles) ** 0.5, 3 / shuffles)
        if reached <= error:
            return sums / sums.sum(), float(reached)


def _deal_every_cut(spot: Spot, random: np.random.Generator) -> Array:
    """Each hand's equity in each of a batch of shuffles."""
    cuts = len(spot.stub)
    shuffled = random.permuted(np.tile(spot.stub.astype(np.int64), (SHUFFLES_AT_ONCE, 1)), axis=1)
    once = np.ascontiguousarray(shuffled.T, np.int32)
    twice = np.concatenate([once, once])
    cards = (twice[depth : depth + cuts] for depth in range(cuts))
    strengths = [spot.table.strengths([*drawer.kept, *islice(cards, drawer.draws)]) for drawer in spot.drawers]
    return shares(strengths) / cuts
