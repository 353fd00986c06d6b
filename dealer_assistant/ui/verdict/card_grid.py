"""The whole deck, to click or touch."""

from collections.abc import Collection

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from dealer_assistant.language import tr
from dealer_assistant.poker.cards import JOKERS, RANKS, SUITS, Card
from dealer_assistant.ui import drawing, theme
from dealer_assistant.ui.theme import px


class CardGrid(QWidget):
    clicked = Signal(str)

    def __init__(self, jokers: int) -> None:
        super().__init__()
        self.setAccessibleName(tr("The deck"))
        self.setAccessibleDescription(tr("Typing a card does the same as clicking it."))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._cells = {
            rank + suit: (across, down)
            for down, suit in enumerate(reversed(SUITS))
            for across, rank in enumerate(reversed(RANKS))
        } | {joker: (len(RANKS), down) for down, joker in enumerate(JOKERS[:jokers])}
        self._columns = len(RANKS) + bool(jokers)
        self._held: Collection[Card] = ()
        self._taken: Collection[Card] = ()

    def mark(self, held: Collection[Card], taken: Collection[Card]) -> None:
        """The cards of the hand being entered, and those of all hands."""
        self._held, self._taken = held, taken
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(560), px(560 / self._columns / drawing.CARD_SHAPE * len(SUITS)))

    def box(self, card: Card) -> QRectF:
        width, height = self.width() / self._columns, self.height() / len(SUITS)
        across, down = self._cells[card]
        return QRectF(across * width, down * height, width, height)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if card := next((card for card in self._cells if self.box(card).contains(event.position())), None):
            self.clicked.emit(card)

    def paintEvent(self, event: QPaintEvent) -> None:
        with drawing.smooth_painter(self) as painter:
            for card in self._cells:
                held = card in self._held
                inset = px(6 if card in self._taken else 2)
                painter.setOpacity(0.25 if card in self._taken and not held else 1)
                drawing.card(
                    painter, self.box(card).adjusted(inset, inset, -inset, -inset), card, edge=theme.GOLD * held
                )
