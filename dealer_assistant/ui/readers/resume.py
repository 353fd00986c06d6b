"""At launch: the readers of last time. With none, nothing of theirs is loaded."""

from msgspec import Raw, Struct

from dealer_assistant.records.settings import recall
from dealer_assistant.ui.window import Window


class Hardware(Struct, frozen=True):
    """Just enough of `readers.hardware.Hardware` to tell whether there is any."""

    readers: tuple[Raw, ...] = ()
    wedge: bool = False


def start(window: Window) -> None:
    if recall(Hardware) != Hardware():
        from dealer_assistant.ui.readers.rack import Rack

        window.service(Rack)
