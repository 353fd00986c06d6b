"""Handing over an address: to the clipboard, or to a phone's camera."""

import segno
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dealer_assistant.language import tr
from dealer_assistant.ui import drawing, theme
from dealer_assistant.ui.fields import button, label, row, text_field
from dealer_assistant.ui.theme import px

QUIET_ZONE = 4  # Modules of white around a QR code.


class AddressField(QWidget):
    def __init__(self, name: str, caption: str = "") -> None:
        super().__init__()
        self.address = ""
        self._field = text_field(name, placeholder=name)
        self._field.setReadOnly(True)
        self._copy = button(tr("Copy"), self._to_clipboard)
        self._copy.setAccessibleName(tr("Copy: {what}", what=name))
        parts = (label(caption, "muted", wrap=False),) if caption else ()
        self.setLayout(row(*parts, self._field, self._copy))
        self.setFocusProxy(self._copy)

    def show_address(self, address: str, secret: str = "") -> None:
        """The `secret` part of it is copied, but never put on the screen."""
        if address != self.address:
            self._copy.setText(tr("Copy"))
            self._field.setText(address.replace(secret, "•" * 12) if secret else address)
            self._field.setCursorPosition(0)
        self.address = address
        self.setEnabled(bool(address))

    def _to_clipboard(self) -> None:
        QGuiApplication.clipboard().setText(self.address)
        self._copy.setText(tr("Copied"))


class QrCode(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("QR code of the table address"))
        self.setFixedSize(px(220), px(220))
        self._address, self._modules = "", QImage()

    def show_address(self, address: str) -> None:
        if address == self._address:
            return
        self._address = address
        if address:
            rows = list(segno.make(address, micro=False).matrix_iter(border=QUIET_ZONE))
            grey, size = bytes(0 if dark else 255 for modules in rows for dark in modules), len(rows)
            self._modules = QImage(grey, size, size, size, QImage.Format.Format_Grayscale8).copy()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._address:
                painter.fillRect(self.rect(), Qt.GlobalColor.white)
                side = self.width() - self.width() % self._modules.width()  # Whole pixels to a module.
                margin = (self.width() - side) // 2
                painter.drawImage(QRectF(margin, margin, side, side), self._modules)
            else:
                drawing.plate(painter, QRectF(self.rect()), theme.BACKGROUND, px(8))
