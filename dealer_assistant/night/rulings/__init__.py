"""Rulings in context: from what happened, to what the house rules say, to the events that carry it out."""
