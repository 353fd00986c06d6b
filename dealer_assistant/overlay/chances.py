"""Which odds to ask for. It works only from views, so odds can tell an audience nothing that it may not see."""

from msgspec import Struct
from msgspec.structs import replace

from dealer_assistant.errors import Refusal
from dealer_assistant.language import tr
from dealer_assistant.night.state import Night
from dealer_assistant.night.view import Audience, SeatView, View
from dealer_assistant.poker.cards import UNKNOWN, Card, Cards
from dealer_assistant.poker.hand import Hand
from dealer_assistant.poker.rules import Rules


class Question(Struct, frozen=True):
    seats: tuple[int, ...]
    kept: tuple[Cards, ...]
    dead: Cards
    rules: Rules
    last_draw: bool
    reshuffled: bool


class Chances(Struct, frozen=True):
    shares: dict[int, float] = {}  # By seat.
    note: str = ""


class Tracker:
    """Remembers the cards that one audience has seen in a hand: those that have gone since are dead."""

    def __init__(self) -> None:
        self._deal: float | None = None
        self._seen: dict[str, set[Card]] = {}
        self._full: dict[tuple[str, int], set[Card]] = {}  # Each player's hand after so many draws.

    def watch(self, night: Night, view: View) -> View:
        """The same view, less the hands that cannot be what their players hold in it."""
        hand, deal = night.hand, night.deal
        if hand is None or deal is None:
            return view
        if deal.at != self._deal:
            self._deal, self._seen, self._full = deal.at, {}, {}
        drawn = {player.name: player.drawn for player in hand.players if not player.shown}
        size = hand.rules.hand_size
        return replace(view, seats=tuple(self._watch_seat(seat, drawn.get(seat.name), size) for seat in view.seats))

    def _watch_seat(self, seat: SeatView, drawn: tuple[int, ...] | None, size: int) -> SeatView:
        if drawn is None:
            return seat
        cards = set(seat.cards) - {UNKNOWN}
        seen = self._seen[seat.name] = self._seen.get(seat.name, set()) | cards
        discards_unseen = drawn and len(cards & self._full.get((seat.name, len(drawn) - 1), set())) > size - drawn[-1]
        of_next_hand = len(seen) > size + sum(drawn)  # The table can be ahead of the dealer's keys.
        if discards_unseen or of_next_hand:
            return replace(seat, cards=(UNKNOWN,) * len(seat.cards), hand_name="")
        if len(cards) == size:
            self._full[seat.name, len(drawn)] = cards
        return seat

    def question(self, hand: Hand | None, view: View, audience: Audience) -> Question | None:
        """Nothing until every live hand's discards are known."""
        if hand is None or hand.finished or not hand.street or len(hand.live) < 2:
            return None
        seats, size = {seat.name: seat for seat in view.seats}, hand.rules.hand_size
        kept = {}
        for player in (hand.players[index] for index in hand.live):
            seat = seats[player.name]
            kept[seat.seat] = tuple(sorted(card for card in seat.cards if card != UNKNOWN))
            declared = len(player.drawn) == hand.street
            if not (audience.sees(player.name) and declared and len(kept[seat.seat]) >= size - player.drawn[-1]):
                return None
        last_draw = hand.street == hand.rules.draws
        if not last_draw and all(len(cards) == size for cards in kept.values()):
            return None
        seen = set(view.dead).union(*(cards for name, cards in self._seen.items() if audience.sees(name)))
        dead = () if hand.piles.reshuffled else tuple(sorted(seen.difference(*kept.values())))
        return Question(tuple(kept), tuple(kept.values()), dead, hand.rules, last_draw, hand.piles.reshuffled)


def answer(question: Question) -> Chances:
    """Slow: call it off the server's thread."""
    from dealer_assistant.poker.odds import equities

    rules = question.rules
    try:
        odds = equities(question.kept, rules.hands, dead=question.dead, jokers=rules.jokers, error=0.005, seed=0)
    except Refusal:  # The readers' cards do not make a possible table.
        return Chances()
    notes = [tr("Chance to win: exact") if odds.exact else tr("Chance to win: to within half a point")]
    if not question.last_draw:
        notes.append(tr("If this were the last draw"))
    if question.reshuffled and any(len(cards) < rules.hand_size for cards in question.kept):
        notes.append(tr("If every other card were shuffled back in"))
    return Chances(dict(zip(question.seats, odds.equity, strict=True)), " · ".join(notes))
