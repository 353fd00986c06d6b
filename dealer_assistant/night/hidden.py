"""Cards that a reader has seen and the table has not.

They are kept beside the hand, never in it, so that no rule, refusal, story or export can depend on them.
"""

from typing import Literal

from msgspec import Struct

from dealer_assistant.poker.actions import Fact
from dealer_assistant.poker.cards import Card, Cards


class Place(Struct, frozen=True, omit_defaults=True):
    kind: Literal["hand", "muck", "burn"]
    player: int = 0


class Scanned(Fact, frozen=True):
    """Cards were found at a place, in the hand with this number."""

    hand: int
    place: Place
    cards: Cards


class Hidden(Struct, frozen=True, omit_defaults=True):
    places: dict[Card, Place] = {}

    def held(self, player: int) -> Cards:
        return tuple(card for card, place in self.places.items() if place == Place("hand", player))

    @property
    def dead(self) -> Cards:
        return tuple(card for card, place in self.places.items() if place.kind != "hand")

    def after(self, scan: Scanned) -> "Hidden":
        return Hidden(self.places | dict.fromkeys(scan.cards, scan.place))
