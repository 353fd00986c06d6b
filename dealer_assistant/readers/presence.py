"""Which tags lie on which antenna, given that a resting tag drops out of a scan now and then."""

from collections import defaultdict

from msgspec import Struct

from dealer_assistant.readers.driver import Coverage, Report, Uid

# A tag has left when it has missed this many clean scans in a row and been unseen for this many seconds.
MISSES_BEFORE_REMOVAL = 3
SECONDS_BEFORE_REMOVAL = 1.0

# An antenna that never finishes a scan cleanly must not fill the memory.
MOST_REMEMBERED = 128


class _Sighting(Struct, frozen=True):
    at: float
    misses: int = 0


class Presence:
    def __init__(self) -> None:
        self._antennas: defaultdict[int, dict[Uid, _Sighting]] = defaultdict(dict)

    def on(self, antenna: int) -> tuple[Uid, ...]:
        return tuple(self._antennas[antenna])

    def update(self, report: Report) -> tuple[Uid, ...]:
        """Take a report in, and return the tags that have arrived with it."""
        tags = self._antennas[report.antenna]
        for uid, last in list(tags.items()):
            unseen_for = report.at - last.at
            if report.coverage is Coverage.ARRIVAL:
                if uid not in report.uids or unseen_for > report.repeats_within:
                    del tags[uid]
            elif report.coverage is Coverage.FULL and uid not in report.uids:
                tags[uid] = _Sighting(last.at, last.misses + 1)
                if last.misses + 1 >= MISSES_BEFORE_REMOVAL and unseen_for >= SECONDS_BEFORE_REMOVAL:
                    del tags[uid]
        arrived = tuple(uid for uid in report.uids if uid not in tags)
        tags.update(dict.fromkeys(report.uids, _Sighting(report.at)))
        while len(tags) > MOST_REMEMBERED:
            del tags[min(tags, key=lambda uid: tags[uid].at)]
        return arrived
