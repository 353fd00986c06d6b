"""A row of buttons of which one is on. Unlike in Qt's own groups, Tab reaches every one."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from dealer_assistant.ui.fields import button, row


class Switch(QWidget):
    switched = Signal()

    def __init__(self, titles: Iterable[str], place: int = 0) -> None:
        super().__init__()
        self._buttons = [button(title, partial(self.choose, at)) for at, title in enumerate(titles)]
        self.setLayout(row(*self._buttons))
        self.choose(place)

    def choose(self, place: int) -> None:
        self.place = place
        for at, choice in enumerate(self._buttons):
            choice.setCheckable(True)
            choice.setChecked(at == place)
        self.switched.emit()
