"""A refusal or a piece of news, in the middle of the felt, where it is seen from across the table."""

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel

from dealer_assistant.ui import drawing, theme
from dealer_assistant.ui.table.felt import CENTREPIECE, MIDDLE, Felt

# In the felt's units. It stands clear of the bets and grows upward, so a short one leaves the pot in view.
ROOM = QRectF(MIDDLE.x() - 220, CENTREPIECE.top() - 14, 440, 158)
SIZE, MARGIN, UNDER_THE_POT = 23, 10, 80


class Notice(QLabel):
    def __init__(self, felt: Felt) -> None:
        super().__init__(felt)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._felt, self._problem = felt, False
        felt.installEventFilter(self)
        self.hide()

    def say(self, text: str, problem: bool = False) -> None:
        self._problem = problem
        self.setText(text)
        self.setVisible(bool(text))
        self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._felt.to_widget().mapRect(ROOM).toRect())
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        width = ROOM.width() - 2 * MARGIN
        height = drawing.wrapped_height(self.text(), width, SIZE, True) + 2 * MARGIN
        height = height if height <= UNDER_THE_POT else ROOM.height()  # Half a figure would be worse than none.
        box = QRectF(0, ROOM.height() - height, ROOM.width(), height)
        fill, edge = ("#7a1f1a", theme.RED) if self._problem else (theme.PANEL, theme.BLUE)
        with drawing.smooth_painter(self) as painter:
            painter.scale(self.width() / ROOM.width(), self.height() / ROOM.height())
            drawing.plate(painter, box.adjusted(1, 1, -1, -1), fill, 10, edge, 2)
            words = box.adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
            drawing.paragraph(painter, words, self.text(), SIZE, bold=True, align=drawing.CENTRE)
