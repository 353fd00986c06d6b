"""Painted text that wraps, for sentences of which no word may be lost."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from dealer_assistant.ui import drawing, theme

_WRAPPED = int(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap)


def height_of(words: str, width: float, size: float, bold: bool = False) -> float:
    metrics = QFontMetricsF(drawing.font(round(size), bold))
    return metrics.boundingRect(QRectF(0, 0, width, 0), _WRAPPED, words).height()


def paragraph(
    painter: QPainter, box: QRectF, words: str, size: float, colour: str = theme.TEXT, *, bold: bool = False
) -> float:
    """It shrinks until it fits the box. Gives the height that it took."""
    while (height := height_of(words, box.width(), size, bold)) > box.height() and size > 1:
        size -= 1
    painter.setFont(drawing.font(round(size), bold))
    painter.setPen(QColor(colour))
    painter.drawText(box, _WRAPPED, words)
    return height
