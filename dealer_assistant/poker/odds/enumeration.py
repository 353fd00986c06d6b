"""Exact odds by trying every deal, for when there are few."""

from math import comb, prod

import numpy as np

from dealer_assistant.poker.odds.spot import Spot, shares, subsets
from dealer_assistant.poker.odds.tables import Array

MOST_DEALS = 1_000_000


def is_small(spot: Spot) -> bool:
    return prod(comb(len(spot.stub), drawer.draws) for drawer in spot.drawers) <= MOST_DEALS


def enumerate_deals(spot: Spot) -> Array:
    bits = 1 << np.arange(len(spot.stub), dtype=np.int64)  # On Windows, NumPy 1 counts in 32 bits by default.
    dealt = np.zeros(1, np.int64)
    strengths: list[Array] = []
    for drawer in spot.drawers:
        draws = subsets(len(spot.stub), drawer.draws)
        taken = bits[draws].sum(axis=0)
        made = np.atleast_1d(spot.table.strengths([*drawer.kept, *spot.stub[draws]]))
        deal, draw = np.nonzero((dealt[:, None] & taken) == 0)
        dealt = dealt[deal] | taken[draw]
        strengths = [*(earlier[deal] for earlier in strengths), made[draw]]
    totals = shares(strengths)
    return np.asarray(totals / totals.sum())
