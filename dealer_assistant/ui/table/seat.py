"""Painting one player: their cards, plate, pucks and note. The origin is the middle of the plate."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dealer_assistant.language import tr
from dealer_assistant.night.view import SeatView
from dealer_assistant.poker.cards import UNKNOWN
from dealer_assistant.poker.chips import show
from dealer_assistant.ui import drawing, theme

PLATE = QRectF(-90, -28, 180, 56)
EXTENT = QRectF(-112, -84, 224, 140)


def paint_seat(painter: QPainter, seat: SeatView, *, picked: bool, button: bool) -> None:
    _cards(painter, seat)
    _plate(painter, seat, picked)
    _note(painter, seat)
    if button:
        paint_button(painter, PLATE.topRight() + QPointF(1, 2))
    if seat.position:
        words = {"small": tr("SB"), "big": tr("BB"), "straddle": tr("STR")}[seat.position]
        fill = theme.BLUE if seat.position == "small" else "#ffa95e"
        drawing.disc(painter, PLATE.topLeft() + QPointF(-1, 2), 28, words, fill)


def paint_button(painter: QPainter, centre: QPointF) -> None:
    drawing.disc(painter, centre, 34, tr("D"), "#ffffff")


def _cards(painter: QPainter, seat: SeatView) -> None:
    face_up = any(card != UNKNOWN for card in seat.cards)
    width, height, step, top = (32, 48, 33, -78) if face_up else (28, 39, 20, -52)
    left = -(width + step * (len(seat.cards) - 1)) / 2
    for place, card in enumerate(seat.cards):
        drawing.card(painter, QRectF(left + place * step, top, width, height), card)


def _plate(painter: QPainter, seat: SeatView, picked: bool) -> None:
    out, lit = seat.state in ("folded", "out") and not seat.won, seat.to_act and not picked
    if lit or picked or seat.won:
        drawing.plate(painter, PLATE.adjusted(-6, -6, 6, 6), "#55f4c552" if lit else "#555fd39a", 17)
    fill = theme.GOLD if lit else theme.GREEN if picked else "#12181e" if out else theme.RAISED
    drawing.plate(painter, PLATE, fill, 12, theme.GREEN if seat.won else "" if lit or picked else theme.LINE)
    bright = lit or picked
    colour = theme.INK if bright else "#7e8b97" if out else theme.TEXT
    number = drawing.around(QPointF(PLATE.left() + 22, 2), 26, 26)
    drawing.plate(painter, number, theme.INK, 7)
    drawing.text(painter, number, str(seat.seat), 16, theme.GOLD if bright else theme.MUTED, bold=True)
    words = PLATE.adjusted(41, 3, -12, -3)
    if seat.stack is None:
        drawing.text(painter, words, seat.name, 21, colour, bold=True, least=0.6)
        return
    drawing.text(painter, words.adjusted(0, 0, 0, -24), seat.name, 19, colour, bold=True, least=0.65)
    stack = show(seat.stack) + (f" ({show(seat.pending, signed=True)})" if seat.pending else "")
    drawing.text(painter, words.adjusted(0, 25, 0, 0), stack, 19, colour if bright or out else theme.GOLD, least=0.4)


def _tags(seat: SeatView) -> list[tuple[str, str, str]]:
    """Words, fill and ink. A hand's name needs the whole row."""
    if seat.hand_name:
        return [
            (f"✓ {seat.hand_name}", theme.GREEN, theme.INK) if seat.won else (seat.hand_name, theme.INK, theme.TEXT)
        ]
    drawn = " · ".join(str(count) if count else tr("pat") for count in seat.drawn)
    tags, rebought = [], seat.stack and seat.note == tr("All-in")
    if seat.won:
        tags.append((tr("Wins {amount}", amount=show(seat.won)), theme.GREEN, theme.INK))
    elif seat.state == "all-in":
        tags.append((seat.note, theme.RED, theme.INK))
    elif seat.note and not (seat.to_act and drawn) and not rebought:
        tags.append((seat.note, theme.INK, theme.MUTED if seat.state in ("folded", "out") else theme.TEXT))
    if drawn and seat.state != "folded" and not seat.won:
        tags.append((tr("Pat") if seat.drawn == (0,) else tr("Drew {n}", n=drawn), theme.BLUE, theme.INK))
    return tags


def _note(painter: QPainter, seat: SeatView) -> None:
    tags = _tags(seat)
    widths = [drawing.text_width(words, 14, True) + 16 for words, _, _ in tags]
    squeeze = min(1, (EXTENT.width() - 8) / (sum(widths) or 1))
    left = -(squeeze * sum(widths) + 4 * (len(tags) - 1)) / 2
    for (words, fill, colour), width in zip(tags, widths, strict=True):
        box = QRectF(left, PLATE.bottom() + 3, width * squeeze, 22)
        drawing.plate(painter, box, fill, 11)
        drawing.text(painter, box.adjusted(6, 0, -6, 0), words, 14, colour, bold=True, least=0.6)
        left = box.right() + 4
