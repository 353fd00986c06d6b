"""How the rulebooks are cited. Copies of Robert's Rules differ in their numbering, so it is cited by section."""

from dealer_assistant.language import tr


def cite(*, tda: str = "", roberts: str = "", wsop: str = "", hard_rock: str = "") -> str:
    books = {"TDA 2024": tda, "Robert's Rules": roberts, "WSOP Live Action 2026": wsop, "Hard Rock 2021": hard_rock}
    return "; ".join(f"{book}, {place}" for book, place in books.items() if place)


def no_book() -> str:
    return tr("No rulebook covers this; it follows the nearest rule")
