"""Choosing the game, and its house rules."""
