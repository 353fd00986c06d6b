"""Choices with a key each, in columns."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from dealer_assistant.ui import drawing, theme
from dealer_assistant.ui.theme import px

MOST_IN_ONE_COLUMN = 6


class _Choice(QAbstractButton):
    def __init__(self, key: str, text: str) -> None:
        super().__init__()
        self._key, self._text = key, text
        self.setAccessibleName(f"{text} ({key})")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The keyboard stays with the sheet; the key is on the face.
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(px(42))

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(self.rect())
        with drawing.smooth_painter(self) as painter:
            drawing.plate(painter, box, theme.LINE if self.isDown() else theme.RAISED, px(9))
            cap = QRectF(px(7), box.center().y() - px(15), px(30), px(30))
            drawing.plate(painter, cap, theme.INK, px(6))
            drawing.text(painter, cap, self._key, px(16), theme.GOLD, bold=True)
            words = box.adjusted(cap.right() + px(10), 0, -px(8), 0)
            drawing.text(painter, words, self._text, px(17), align=drawing.LEFT, least=0.6)


class Choices(QWidget):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(px(6))

    def offer(self, choices: Mapping[str, str]) -> None:
        for old in self.findChildren(_Choice):
            self._grid.removeWidget(old)
            old.hide()
            old.deleteLater()
        rows = len(choices) if len(choices) <= MOST_IN_ONE_COLUMN else (len(choices) + 1) // 2
        for place, (key, text) in enumerate(choices.items()):
            button = _Choice(key, text)
            button.clicked.connect(lambda _=False, key=key: self.chosen.emit(key))
            self._grid.addWidget(button, place % rows, place // rows)
            button.show()
        self.setVisible(bool(choices))
