"""Exact odds for two hands, without visiting each of up to 4 × 10¹² deals.

Comparing every draw of one hand with every draw of the other is a sort. That also counts pairs of draws that share
cards, which inclusion and exclusion takes out: subtract the pairs that share each card, add back those that share
each two cards, and so on.

In a five-card game only a flush makes suits matter. There the draws are grouped by their kinds, a few thousand
groups, and only the suited draws are listed card by card, as corrections to their groups.
"""

from collections.abc import Iterable
from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np
from msgspec import Struct

from dealer_assistant.poker.odds.spot import Drawer, Spot, subsets
from dealer_assistant.poker.odds.tables import Array, BadugiTable, FiveCardTable

# A sort key is the shared cards, then the strength, then the draw's place: 63 bits, as at most four are shared.
_CARD_BITS, _STRENGTH_BITS, _PLACE_BITS = 6, 13, 26


class _Draws(Struct, frozen=True):
    cards: Array
    """A column to a draw, ascending: places in the stub, or kinds."""
    strengths: Array
    weights: Array
    """How many draws each stands for. Negative where it takes back what its group counted."""


def heads_up(spot: Spot) -> Array:
    one, other = spot.drawers
    if sorted(one.kept) == sorted(other.kept):
        return np.array([0.5, 0.5])
    singly = np.ones(len(spot.stub))
    if isinstance(spot.table, BadugiTable):
        lead = _lead(_every_draw(spot, one), _every_draw(spot, other), singly)
    else:
        supply = np.bincount(spot.kinds)
        groups = [_groups(spot, spot.table, drawer) for drawer in spot.drawers]
        suited = [_suited(spot, spot.table, drawer) for drawer in spot.drawers]
        suited_kinds = [_by_kinds(spot, draws) for draws in suited]
        lead = (
            _lead(groups[0], groups[1], supply)
            + _lead(groups[0], suited_kinds[1], supply)
            + _lead(suited_kinds[0], groups[1], supply)
            + _lead(suited[0], suited[1], singly)
        )
    deals = comb(len(spot.stub), one.draws) * comb(len(spot.stub) - one.draws, other.draws)
    return np.array([(deals + sign * round(lead)) / (2 * deals) for sign in (1, -1)])


def _every_draw(spot: Spot, drawer: Drawer) -> _Draws:
    cards = subsets(len(spot.stub), drawer.draws)
    strengths = np.atleast_1d(spot.table.strengths([*drawer.kept, *spot.stub[cards]]))
    return _Draws(cards, strengths, np.ones(len(strengths)))


def _groups(spot: Spot, table: FiveCardTable, drawer: Drawer) -> _Draws:
    """Every draw by its kinds alone, as if no flush could come."""
    kinds = np.array(list(combinations_with_replacement(sorted(set(spot.kinds.tolist())), drawer.draws)), int).T
    weights = _ways(kinds, np.bincount(spot.kinds))
    kinds = kinds[:, weights > 0]
    examples = spot.stub[np.searchsorted(spot.kinds, kinds)]
    return _Draws(kinds, np.atleast_1d(table.unsuited_strengths([*drawer.kept, *examples])), weights[weights > 0])


def _suited(spot: Spot, table: FiveCardTable, drawer: Drawer) -> _Draws:
    """Each draw whose suits change its strength, twice: as it is, and taken back as its group has it."""
    in_suits = [np.flatnonzero(spot.stub & suit) for suit in table.SUIT_BITS]
    cards = np.hstack([places[subsets(len(places), drawer.draws)] for places in in_suits])
    # A draw of wild cards alone is in every suit.
    cards = cards[:, np.unique((1 << cards).sum(axis=0), return_index=True)[1]]
    hand = [*drawer.kept, *spot.stub[cards]]
    real, unsuited = np.atleast_1d(table.strengths(hand), table.unsuited_strengths(hand))
    changed = real != unsuited
    strengths = np.concatenate([real[changed], unsuited[changed]])
    return _Draws(np.tile(cards[:, changed], 2), strengths, np.repeat([1.0, -1.0], changed.sum()))


def _by_kinds(spot: Spot, draws: _Draws) -> _Draws:
    """The same draws with their suits forgotten, and merged where that leaves them alike."""
    kinds = spot.kinds[draws.cards]
    _, first, merged = np.unique(_keys(kinds, draws.strengths), return_index=True, return_inverse=True)
    return _Draws(kinds[:, first], draws.strengths[first], np.bincount(merged, draws.weights))


def _ways(kinds: Array, supply: Array) -> Array:
    """In how many ways each column of kinds can be drawn."""
    ways = np.ones(kinds.shape[1])
    for depth, kind in enumerate(kinds):
        gone = (kinds[:depth] == kind).sum(axis=0)
        ways = ways * (supply[kind] - gone) / (gone + 1)
    return ways


def _lead(one: _Draws, other: _Draws, supply: Array) -> float:
    """Over all pairs of draws that share no card, how many more `one` wins than loses."""
    if len(one.weights) > len(other.weights):
        return -_lead(other, one, supply)
    sizes = range(min(len(one.cards), len(other.cards)) + 1)
    return float(sum((-1) ** size * _lead_when_sharing(size, one, other, supply) for size in sizes))


def _lead_when_sharing(size: int, one: _Draws, other: _Draws, supply: Array) -> float:
    """The lead over the pairs of draws that both hold some `size` cards, summed over every such set of cards."""
    keys, weights = _by_shared_cards(one, size)
    rival_keys, rival_weights = _by_shared_cards(other, size)
    shared = keys >> _STRENGTH_BITS
    running = np.concatenate([[0], rival_weights.cumsum()])
    first, tied, stronger, end = (
        running[rival_keys.searchsorted(bound)]
        for bound in (shared << _STRENGTH_BITS, keys, keys + 1, (shared + 1) << _STRENGTH_BITS)
    )
    # Draws that hold the same kinds hold the very same cards only once in as many ways as those kinds can be drawn.
    kinds = (shared >> _CARD_BITS * np.arange(size)[:, None]) % (1 << _CARD_BITS)
    return float((weights * ((tied - first) - (end - stronger)) / _ways(kinds, supply)).sum())


def _by_shared_cards(draws: _Draws, size: int) -> tuple[Array, Array]:
    """A sorted key and a weight for each choice of `size` cards from each draw."""
    places = np.arange(len(draws.weights))
    parts = combinations(draws.cards, size)
    keys = np.concatenate([_keys(part, draws.strengths) << _PLACE_BITS | places for part in parts])
    keys.sort()
    return keys >> _PLACE_BITS, draws.weights[keys & (1 << _PLACE_BITS) - 1]


def _keys(cards: Iterable[Array], strengths: Array) -> Array:
    keys = strengths.astype(np.int64)
    for depth, row in enumerate(cards):
        keys |= row.astype(np.int64) << _STRENGTH_BITS + _CARD_BITS * depth
    return keys
