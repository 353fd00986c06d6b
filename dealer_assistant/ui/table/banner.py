"""The next instruction, readable from across the table."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from dealer_assistant.language import tr
from dealer_assistant.night.prompts import Prompt
from dealer_assistant.ui import drawing, theme
from dealer_assistant.ui.theme import px


class Banner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Next instruction"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._shown = Prompt("", ""), ""

    def show_prompt(self, prompt: Prompt, keyed: str = "") -> None:
        if (prompt, keyed) != self._shown:
            self._shown = prompt, keyed
            self.setAccessibleDescription(f"{prompt.chore} {prompt.turn}")
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(600), px(112))

    def paintEvent(self, event: QPaintEvent) -> None:
        prompt, keyed = self._shown
        with drawing.smooth_painter(self) as painter:
            drawing.plate(painter, QRectF(self.rect()), theme.PANEL, px(12))
            box = QRectF(self.rect()).adjusted(px(20), px(6), -px(20), -px(6))
            turn = box.adjusted(0, px(46), 0, 0) if prompt.chore else QRectF(box)
            if prompt.chore:
                self._paint_chore(painter, QRectF(box.left(), box.top(), box.width(), px(48)), prompt.chore)
            if keyed:
                width = min(drawing.text_width(keyed, px(38), True) + px(36), box.width() * 0.4)
                echo = QRectF(turn.right() - width, turn.center().y() - px(25), width, px(50))
                drawing.plate(painter, echo, theme.GOLD, px(9))
                drawing.text(
                    painter, echo.adjusted(px(8), 0, -px(8), 0), keyed, px(38), theme.INK, bold=True, least=0.4
                )
                turn.setRight(echo.left() - px(16))
            size = px(40 if prompt.chore else 50)
            drawing.text(painter, turn, prompt.turn, size, bold=True, align=drawing.LEFT, least=0.35)

    @staticmethod
    def _paint_chore(painter: QPainter, box: QRectF, chore: str) -> None:
        """No word of it may be cut off, so a long one wraps."""
        flags = int(drawing.LEFT | Qt.TextFlag.TextWordWrap)
        for size in (32, 28, 24, 20, 18, 16, 13, 10):
            font = drawing.font(px(size), True)
            if QFontMetricsF(font).boundingRect(box, flags, chore).height() <= box.height():
                break
        painter.setFont(font)
        painter.setPen(QColor(theme.GOLD))
        painter.drawText(box, flags, chore)
