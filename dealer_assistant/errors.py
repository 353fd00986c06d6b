"""The root of every error that is the user's to read."""


class Refusal(Exception):
    """Something was not done and nothing changed. The message names the cause and says what would work.

    A message never holds a card that was not shown.
    """
