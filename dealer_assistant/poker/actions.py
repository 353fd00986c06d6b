"""What can happen in a hand. Players are counted from 0, clockwise from the left of the button.

The class names and fields are the journal's format: add to them, but never rename one.
"""

from typing import TypeAlias

from msgspec import Struct

from dealer_assistant.poker.cards import Cards
from dealer_assistant.poker.chips import Chips


class Fact(Struct, frozen=True, tag=True, omit_defaults=True):
    """Something that happened. Undo, resume and replay are all one fold over facts."""


class Dealt(Fact, frozen=True):
    player: int
    cards: Cards


class Folded(Fact, frozen=True):
    player: int


class Called(Fact, frozen=True):
    """Checked, if there was nothing to call."""

    player: int


class Raised(Fact, frozen=True):
    """Bet or raised, to a total for the round."""

    player: int
    to: Chips


class Discarded(Fact, frozen=True):
    """Stood pat, if there are no cards."""

    player: int
    cards: Cards = ()


class Shown(Fact, frozen=True):
    """With no cards: the ones already known."""

    player: int
    cards: Cards = ()


class Mucked(Fact, frozen=True):
    player: int


class Named(Fact, frozen=True):
    """The dealer read the hands and named the winners of the newest undecided pot."""

    winners: tuple[int, ...]


class Ended(Fact, frozen=True):
    """The dealer stopped the hand where it was and gave it to these players; to several, if it was chopped."""

    winners: tuple[int, ...]


class Voided(Fact, frozen=True):
    """Everybody took their chips back."""


class Killed(Fact, frozen=True):
    """A hand was declared dead, in turn or not."""

    player: int


class StackSet(Fact, frozen=True):
    """The chips behind were counted."""

    player: int
    to: Chips


class PotSet(Fact, frozen=True):
    """The pot was counted, bets in front included."""

    to: Chips


Action: TypeAlias = (
    Dealt | Folded | Called | Raised | Discarded | Shown | Mucked | Named | Ended | Voided | Killed | StackSet | PotSet
)
