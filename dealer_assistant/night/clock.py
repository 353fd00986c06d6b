"""A tournament's levels and its clock. It counts wall time, so it runs on through a restart or a sleep."""

from msgspec import Struct

from dealer_assistant.night.game import Stakes


class Level(Struct, frozen=True):
    seconds: int
    stakes: Stakes | None = None  # None is a break.


class Clock(Struct, frozen=True, omit_defaults=True):
    played: float = 0.0  # Seconds, up to `since`.
    since: float | None = None  # None while paused.

    def elapsed(self, now: float) -> float:
        return self.played + (0 if self.since is None else max(now - self.since, 0))


class Reading(Struct, frozen=True):
    """What the clock shows."""

    place: int  # In the list of levels and breaks.
    number: int  # Of the level, breaks not counted.
    stakes: Stakes  # On a break, those that come next.
    on_break: bool
    left: float  # Seconds. The last level runs on at 0.
    running: bool
    following: Level | None


def read_clock(levels: tuple[Level, ...], clock: Clock, now: float) -> Reading:
    elapsed, place = clock.elapsed(now), 0
    while place < len(levels) - 1 and elapsed >= levels[place].seconds:
        elapsed -= levels[place].seconds
        place += 1
    level = levels[place]
    return Reading(
        place=place,
        number=sum(level.stakes is not None for level in levels[: place + 1]),
        stakes=next(level.stakes for level in (*levels[place:], *reversed(levels)) if level.stakes),
        on_break=level.stakes is None,
        left=max(level.seconds - elapsed, 0),
        running=clock.since is not None,
        following=levels[place + 1] if place + 1 < len(levels) else None,
    )
