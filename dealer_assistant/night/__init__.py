"""A night of many hands, as pure code."""
