"""Entering the cards of a showdown, and the verdict on them."""
