"""Undo and redo from the menu."""

from dealer_assistant.ui.window import Window


def undo(window: Window) -> None:
    window.session.undo()


def redo(window: Window) -> None:
    window.session.redo()
