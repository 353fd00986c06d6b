"""Seats and the bank: players, counts, settling up and results."""
