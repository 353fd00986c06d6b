"""A desktop assistant for the dealer of a live home game of draw poker."""

__version__ = "1.0.0"
