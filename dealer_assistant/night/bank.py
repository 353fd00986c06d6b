"""Buy-ins, cash-outs and counts. A gap between the books and the felt stays in view until somebody bears it."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from dealer_assistant.errors import Refusal
from dealer_assistant.language import tr
from dealer_assistant.night.events import BoughtIn, CashedOut, Counted, GapBorne, Transferred
from dealer_assistant.night.game import Denomination
from dealer_assistant.night.state import Balanced, Night
from dealer_assistant.poker.chips import CENT, LIMIT, ONE, Chips, show
from dealer_assistant.poker.pots import split


def gap(night: Night) -> Chips:
    """Chips that the books expect and the counts do not find; negative if there are too many."""
    return night.issued - night.carried - sum(member.chips for member in night.members.values())


def cash_box(night: Night) -> Chips:
    return sum(member.cash for member in night.members.values())


def free_chips(night: Night, name: str) -> Chips:
    """What a player could take off the table now: nothing that a live hand can still bet."""
    chips = night.member(name).chips
    if night.hand and night.in_hand:
        for entrant, player in zip(night.hand.setup.entrants, night.hand.players, strict=True):
            if player.name == name:
                return chips - entrant.stack + (0 if player.live else player.stack)
    return chips


def cash_out(night: Night, name: str, amount: Chips, *, cash: bool = False) -> CashedOut:
    """Checked here and not on replay: money that has changed hands stays a fact when an earlier hand is corrected."""
    if night.tournament:
        raise Refusal(tr("Tournament chips cannot be cashed out."))
    _check_free(night, name, amount)
    if cash and amount > cash_box(night):
        raise Refusal(tr("The cash box holds only {amount}. Credit the tab instead.", amount=show(cash_box(night))))
    return CashedOut(name, amount, cash)


def transfer(night: Night, payer: str, payee: str, amount: Chips, reason: str = "") -> Transferred:
    if payer == payee:
        raise Refusal(tr("A transfer needs two different players."))
    _check_free(night, payer, amount)
    return Transferred(payer, payee, amount, reason)


def _check_free(night: Night, name: str, amount: Chips) -> None:
    free = max(free_chips(night, name), 0)
    if amount <= 0:
        raise Refusal(tr("The amount must be above 0."))
    if amount > free:
        raise Refusal(tr("{name} has only {amount} that is not in play.", name=name, amount=show(free)))


def share_gap(night: Night, names: Sequence[str], now: float) -> GapBorne:
    """The gap in equal parts. In a tournament it is no money, and is written off with no names."""
    missing, sign = abs(gap(night)), 1 if gap(night) > 0 else -1
    if night.tournament:
        return GapBorne(now, {})
    if not names:
        raise Refusal(tr("Choose who bears the gap."))
    parts = split(missing, len(names), CENT)
    return GapBorne(now, {name: sign * part for name, part in zip(names, parts, strict=True)})


def buy_in(night: Night, event: BoughtIn) -> Night:
    member = night.member(event.name)
    chips = event.amount if event.chips is None else event.chips
    if chips <= 0 or event.amount < 0:
        raise Refusal(tr("The amount must be above 0."))
    if (event.chips is None) != (night.tournament is None):
        raise Refusal(tr("A tournament sells chips only as entries, rebuys and add-ons."))
    if night.issued + chips >= LIMIT * ONE:
        raise Refusal(tr("The chips on the table must stay below 1,000,000,000,000."))
    return replace(night, issued=night.issued + chips).with_member(
        event.name,
        chips=member.chips + chips,
        bought=member.bought + event.amount,
        cash=member.cash + event.amount * event.cash,
        last_buy_in=event.amount,
        buy_ins=member.buy_ins + (not event.add_on),
        add_ons=member.add_ons + event.add_on,
    )


def pay_out(night: Night, event: CashedOut) -> Night:
    member, amount = night.member(event.name), event.amount
    return replace(night, issued=night.issued - amount).with_member(
        event.name,
        chips=member.chips - amount,
        cashed_out=member.cashed_out + amount,
        cash=member.cash - amount * event.cash,
    )


def move(night: Night, event: Transferred) -> Night:
    for name, change in ((event.payer, -event.amount), (event.payee, event.amount)):
        night = night.with_member(name, chips=night.member(name).chips + change)
    return night


def count(night: Night, event: Counted) -> Night:
    if night.in_hand:
        raise Refusal(tr("Count between hands, or set one stack in this hand."))
    for name, chips in event.stacks.items():
        if chips < 0:
            raise Refusal(tr("A stack cannot be below 0."))
        night = night.with_member(name, chips=chips)
    everybody = {member.name for member in night.seated.values()} <= set(event.stacks)
    return replace(night, balanced=Balanced(night.number, event.at)) if everybody and not gap(night) else night


def bear(night: Night, event: GapBorne) -> Night:
    missing = gap(night)
    if sum(event.shares.values()) != (0 if night.tournament else missing):
        raise Refusal(tr("The shares must add up to the gap, {amount}.", amount=show(missing)))
    for name, share in event.shares.items():
        night = night.with_member(name, borne=night.member(name).borne + share)
    return replace(night, issued=night.issued - missing, balanced=Balanced(night.number, event.at))


def in_chips(amount: Chips, denominations: Iterable[Denomination]) -> list[tuple[Denomination, int]]:
    """An amount as piles of the table's chips, largest first; none if they cannot make it that way."""
    piles = []
    for denomination in sorted(denominations, key=lambda denomination: -denomination.value):
        number, amount = divmod(amount, denomination.value)
        piles += [(denomination, number)] if number else []
    return [] if amount else piles
