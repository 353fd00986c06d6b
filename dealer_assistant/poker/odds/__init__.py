"""Each hand's share of the pot with one draw to come. Importing this loads numpy."""

from dealer_assistant.poker.odds.equity import Odds, equities

__all__ = ["Odds", "equities"]
