"""How long the bank's sheets take to open on a long night.

Nine players play 300 and then 3,000 hands into a real journal; in each, all call and a random hand is given the pot.
Each sheet is opened in an offscreen window of 1280 by 720 and painted once. The figure is the best of three. Settling
is timed by itself, on 12 players and the cash box with no two dues that cancel.
"""

import os
import random
import tempfile
import timeit
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication

from dealer_assistant.night.dealing import next_deal
from dealer_assistant.night.ledger import settle
from dealer_assistant.night.opening import Opening, Starter
from dealer_assistant.poker.actions import Called, Ended
from dealer_assistant.poker.chips import ONE
from dealer_assistant.records.nights import start_night
from dealer_assistant.ui.bank import chart, count, money, players
from dealer_assistant.ui.session import Session
from dealer_assistant.ui.window import Window

SHEETS = {
    "Players and bank": players.open_players,
    "Correct a buy-in": partial(money.correct, member=None),
    "Count": count.open_count,
    "Chart": chart.open_chart,
}


def long_night(path, hands):
    rng = random.Random(0)
    book = start_night(path, Opening(starters={seat: Starter(f"P{seat}", 5000 * ONE) for seat in range(1, 10)}))
    for _ in range(hands):
        book.record(*(Called((2 + turn) % 9) for turn in range(9)), Ended((rng.randrange(9),)))
        book.record(next_deal(book.night, 0))
    return book


def best_of_three(action):
    return f"{min(timeit.repeat(action, number=1, repeat=3)) * 1000:.0f} ms"


def open_and_paint(window, open_sheet):
    open_sheet(window)
    window.sheets.top.grab()
    window.sheets.close_all()


def measure():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication.instance() or QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        for hands in (300, 3000):
            session = Session()
            session.open(long_night(Path(folder) / f"{hands}.db", hands))
            window = Window(session)
            window.resize(1280, 720)
            window.show()
            app.processEvents()
            for title, open_sheet in SHEETS.items():
                yield f"{title}, after {hands:,} hands", best_of_three(partial(open_and_paint, window, open_sheet)), ""
            window.close()
    dues = {str(due): due for due in range(1, 13)} | {"": -78}
    yield "Fewest payments for 13 parties", best_of_three(partial(settle, dues)), ""


if __name__ == "__main__":
    for line in measure():
        print(*line, sep="\t")
