"""From sightings over time to what lies at one place."""

from collections.abc import Collection, Hashable
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

Thing = TypeVar("Thing", bound=Hashable)

# A place that is never looked at in full must not fill the memory.
MOST_REMEMBERED = 128


class Patience(Struct, frozen=True):
    """A thing has arrived after so many sightings in a row, and left after so many misses that span so long."""

    sightings: int
    misses: int
    seconds: float


class Stay(Struct, frozen=True):
    since: float
    seen: float
    sightings: int = 0
    misses: int = 0


class Settler(Generic[Thing]):
    """It reads no clock: only a look can remove anything, so silence never does."""

    def __init__(self, patience: Patience) -> None:
        self._patience = patience
        self._stays: dict[Thing, Stay] = {}

    @property
    def settled(self) -> dict[Thing, Stay]:
        return {thing: stay for thing, stay in self._stays.items() if stay.sightings >= self._patience.sightings}

    def see(self, things: Collection[Thing], at: float, *, certain: bool = False) -> tuple[Thing, ...]:
        """Note sightings, and return what has settled with them. Those that are `certain` need no second one."""
        needed, arrived = self._patience.sightings, []
        for thing in dict.fromkeys(things):
            stay = self._stays.get(thing, Stay(at, at))
            self._stays[thing] = Stay(stay.since, at, stay.sightings + (needed if certain else 1))
            if stay.sightings < needed <= self._stays[thing].sightings:
                arrived.append(thing)
        while len(self._stays) > MOST_REMEMBERED:
            self.forget(min(self._stays, key=lambda thing: self._stays[thing].seen))
        return tuple(arrived)

    def miss_all_but(self, things: Collection[Thing], at: float) -> None:
        """For a look that took in the whole place and found nothing else."""
        patience = self._patience
        for thing, stay in list(self._stays.items()):
            if thing not in things:
                self._stays[thing] = replace(stay, misses=stay.misses + 1)
                gone = stay.misses + 1 >= patience.misses and at - stay.seen >= patience.seconds
                if gone or stay.sightings < patience.sightings:
                    self.forget(thing)

    def forget(self, thing: Thing) -> None:
        del self._stays[thing]
