"""Shapes that are drawn once and then copied. Most of the table looks the same after a key as before it."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from dealer_assistant.ui import drawing

Extent = tuple[float, float, float, float]  # Left, top, width and height, around the painter's origin.

KEPT = 96  # A little more than nine seats and the middle show at once.
_ORIGIN = QPointF()


def stamp(
    painter: QPainter, extent: Extent, draw: Callable[..., None], *values: Hashable, at: QPointF = _ORIGIN
) -> None:
    """As `draw(painter, *values)` with its origin `at`. It must stay within `extent` and depend on nothing else."""
    ratio, to_widget = painter.device().devicePixelRatioF(), painter.transform()
    image = _drawn(extent, to_widget.m11() * ratio, drawing.suit_colours(), draw, values)
    corner = to_widget.map(at + QPointF(*extent[:2])) * ratio
    painter.resetTransform()
    size = image.size().toSizeF() / ratio
    painter.drawImage(QRectF(QPointF(round(corner.x()), round(corner.y())) / ratio, size), image)  # Pixel for pixel.
    painter.setTransform(to_widget)


@lru_cache(maxsize=KEPT)
def _drawn(
    extent: Extent, scale: float, _look: Hashable, draw: Callable[..., None], values: tuple[Hashable, ...]
) -> QImage:
    left, top, width, height = extent
    image = QImage(math.ceil(width * scale), math.ceil(height * scale), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        painter.translate(-left, -top)
        draw(painter, *values)
    return image
