"""Putting the record right."""
