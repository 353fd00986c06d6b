"""The hand so far, line by line."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from dealer_assistant.language import tr
from dealer_assistant.poker.story import Line
from dealer_assistant.ui import theme

_COLOURS = {"forced": theme.MUTED, "dealer": theme.GOLD, "result": theme.GREEN, "floor": theme.BLUE}


class HandLog(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("This hand's log"))
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setStyleSheet("QListWidget { background: transparent; border: none; padding: 0; }")
        self._lines: Sequence[Line] = ()

    def show_lines(self, lines: Sequence[Line]) -> None:
        pairs = enumerate(zip(lines, self._lines, strict=False))
        same = next((at for at, (new, old) in pairs if new != old), min(len(lines), len(self._lines)))
        while self.count() > same:
            self.takeItem(same)
        for line in lines[same:]:
            item = QListWidgetItem(line.text)
            item.setForeground(QColor(_COLOURS.get(line.kind, theme.TEXT)))
            self.addItem(item)
        self._lines = lines
        self.scrollToBottom()
