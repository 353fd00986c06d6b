"""Cards as hand files write them: `As`, `X1` for a joker, `K?` with no suit entered, `??` with nothing entered."""

import re
from collections.abc import Iterable
from typing import TypeAlias

from dealer_assistant.errors import Refusal
from dealer_assistant.language import tr

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "cdhs"  # Ascending, for the one time that suits break a tie: the draw for the button.
SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
UNKNOWN: Card = "??"
JOKERS: Cards = ("X1", "X2")
DECK: Cards = tuple(rank + suit for rank in RANKS for suit in SUITS)
KNOWN = frozenset(DECK + JOKERS)

_SPELLINGS = {card.lower(): card for card in (*KNOWN, UNKNOWN, *(rank + "?" for rank in RANKS))}
_PAIRS = re.compile("..?", re.DOTALL)


class NotACard(Refusal):
    def __init__(self, text: str) -> None:
        super().__init__(tr("“{text}” is not a card. Write a rank and a suit, as in As, Td or 7h.", text=text))


def parse_cards(text: str) -> Cards:
    """Cards written back to back, two characters each, in any letter case."""
    try:
        return tuple(map(_SPELLINGS.__getitem__, _PAIRS.findall(text.lower().replace("10", "t"))))
    except KeyError as error:
        raise NotACard(error.args[0]) from None


def pretty(cards: Iterable[Card]) -> str:
    """Cards for people to read: "A♠ 10♥ K Joker"."""
    return " ".join(
        tr("Joker") if card in JOKERS else card[0].replace("T", "10") + SUIT_SIGNS.get(card[1], "") for card in cards
    )
