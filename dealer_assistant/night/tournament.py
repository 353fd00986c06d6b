"""A one-table tournament: entries, places and prizes."""

from collections.abc import Mapping
from itertools import groupby

from msgspec.structs import replace

from dealer_assistant.errors import Refusal
from dealer_assistant.language import tr
from dealer_assistant.night.clock import read_clock
from dealer_assistant.night.events import BoughtIn, Tournament
from dealer_assistant.night.game import check_stakes
from dealer_assistant.night.state import Night
from dealer_assistant.poker.chips import CENT, ONE, Chips, show
from dealer_assistant.poker.pots import split

WHOLE = 100


def check_tournament(tournament: Tournament) -> None:
    if not any(level.stakes for level in tournament.levels) or any(level.seconds <= 0 for level in tournament.levels):
        raise Refusal(tr("A tournament needs a level with blinds, and every level needs a length."))
    for level in tournament.levels:
        if level.stakes:
            check_stakes(level.stakes)
    if sum(tournament.payouts) != WHOLE:
        raise Refusal(tr("The payouts must add up to 100%, not {n}%.", n=sum(tournament.payouts)))
    if min(tournament.payouts) <= 0:
        raise Refusal(tr("Leave out the places that win nothing."))
    if list(tournament.payouts) != sorted(tournament.payouts, reverse=True):
        raise Refusal(tr("Give the payouts from first place down: no place gets more than the one above it."))
    if any(offer and offer.chips <= 0 for offer in (tournament.entry, tournament.rebuy, tournament.add_on)):
        raise Refusal(tr("An entry, a rebuy and an add-on must each give some chips."))


def check_payouts_may_change(night: Night, new: Tournament) -> None:
    if night.tournament and night.agreed_prizes and new.payouts != night.tournament.payouts:
        raise Refusal(tr("The prizes have been agreed. Undo that before changing the payouts."))


def buy(night: Night, name: str, now: float, *, cash: bool = False, add_on: bool = False) -> BoughtIn:
    """A first entry, a rebuy or an add-on, if the tournament still offers it."""
    tournament, member = night.tournament, night.members.get(name)
    if tournament is None:
        raise Refusal(tr("This is a cash game."))
    if night.agreed_prizes:
        raise Refusal(tr("The tournament is over."))
    if member is None or not member.buy_ins:
        return BoughtIn(name, tournament.entry.cost, cash, tournament.entry.chips)
    offer = tournament.add_on if add_on else tournament.rebuy
    if offer is None:
        raise Refusal(tr("This tournament has no add-on.") if add_on else tr("This tournament has no rebuys."))
    if read_clock(tournament.levels, night.clock, now).number > tournament.rebuy_levels:
        raise Refusal(tr("Rebuys and add-ons closed after level {n}.", n=tournament.rebuy_levels))
    if add_on and member.add_ons:
        raise Refusal(tr("{name} has had the add-on.", name=name))
    if add_on and name not in still_in(night):
        raise Refusal(tr("{name} is out, and needs a rebuy before an add-on.", name=name))
    return BoughtIn(name, offer.cost, cash, offer.chips, add_on)


def knock_out(night: Night, starting_stacks: Mapping[str, Chips] | None = None) -> Night:
    """Bring the places up to date. Of those who go out together, the larger starting stack places higher."""
    if night.tournament is None or night.in_hand or night.agreed_prizes:
        return night
    out = {
        name
        for name, member in night.members.items()
        if member.buy_ins and (member.seat is None or (member.chips <= 0 and not member.carried))
    }
    earlier = [tuple(name for name in group if name in out) for group in night.knocked_out]
    stacks = starting_stacks or {}
    fresh = sorted(out.difference(*earlier), key=lambda name: (stacks.get(name, 0), name))
    groups = [tuple(group) for _, group in groupby(fresh, key=lambda name: stacks.get(name, 0))]
    return replace(night, knocked_out=tuple(filter(None, earlier + groups)))


def still_in(night: Night) -> list[str]:
    out = {name for group in night.knocked_out for name in group}
    return [name for name, member in night.members.items() if member.buy_ins and name not in out]


def is_over(night: Night) -> bool:
    return bool(night.agreed_prizes) or (bool(night.knocked_out) and len(still_in(night)) <= 1)


def places(night: Night) -> dict[str, int]:
    """The places decided so far. Those who tie share the higher one, as do those who agreed on the prizes."""
    left = still_in(night)
    result = dict.fromkeys(left if is_over(night) else (), 1)
    ahead = len(left)
    for group in reversed(night.knocked_out):
        result |= dict.fromkeys(group, ahead + 1)
        ahead += len(group)
    return result


def pool(night: Night) -> Chips:
    return sum(member.bought for member in night.members.values())


def prize_unit(night: Night) -> Chips:
    return CENT if pool(night) % ONE else ONE


def ladder(night: Night) -> list[Chips]:
    """The prize for each place, in whole units. What is left over, and any place that nobody fills, goes to first."""
    entries, unit = sum(bool(member.buy_ins) for member in night.members.values()), prize_unit(night)
    lower = night.tournament.payouts[1:entries] if night.tournament else ()
    prizes = [pool(night) * percent // WHOLE // unit * unit for percent in lower]
    return [pool(night) - sum(prizes), *prizes]


def prizes(night: Night) -> dict[str, Chips]:
    """What each placed player has won."""
    rungs, placed = ladder(night), places(night)
    result: dict[str, Chips] = {}
    for place in set(placed.values()):
        names = [name for name in placed if placed[name] == place]
        total = sum(rungs[place - 1 : place - 1 + len(names)])
        result |= dict(zip(names, split(total, len(names), prize_unit(night)), strict=True))
    return result | night.agreed_prizes


def undecided(night: Night) -> Chips:
    """What is still being played for."""
    return pool(night) - sum(prizes(night).values()) if night.tournament else 0


def agree(night: Night, agreed: Mapping[str, Chips]) -> Night:
    if night.in_hand or night.tournament is None or is_over(night):
        raise Refusal(tr("Prizes are agreed between the hands of a tournament."))
    if set(agreed) != set(still_in(night)) or sum(agreed.values()) != undecided(night) or min(agreed.values()) < 0:
        raise Refusal(tr("The players still in must share exactly {amount}.", amount=show(undecided(night))))
    return replace(night, agreed_prizes=dict(agreed))
