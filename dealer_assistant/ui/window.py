"""The main window: the set-up screen or the table, the menus, and the sheets that open over them."""

from functools import partial
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QAction, QCloseEvent, QIcon, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedLayout, QWidget

from dealer_assistant import folders
from dealer_assistant.errors import Refusal
from dealer_assistant.language import tr
from dealer_assistant.night import tournament
from dealer_assistant.records.nights import Wish
from dealer_assistant.ui import features, theme
from dealer_assistant.ui.features import Feature
from dealer_assistant.ui.fields import label, literal, row
from dealer_assistant.ui.session import Session
from dealer_assistant.ui.sheet import Sheet, Sheets
from dealer_assistant.ui.table.keypad import Choice
from dealer_assistant.ui.table.screen import TableScreen

Service = TypeVar("Service", bound=QObject)


class _Corner(QWidget):
    """The menu bar does not by itself make room for a corner that has grown."""

    def __init__(self) -> None:
        super().__init__()
        self.row = row()
        self.row.setSpacing(theme.px(16))
        self.row.setContentsMargins(0, 0, theme.px(12), 0)
        self.setLayout(self.row)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() == QEvent.Type.LayoutRequest and (bar := self.parentWidget()):
            QApplication.sendEvent(bar, QResizeEvent(bar.size(), bar.size()))
        return handled


class Window(QMainWindow):
    closing = Signal()  # Before the night's file is closed: stop threads here.

    def __init__(self, session: Session, wish: Wish | None = None) -> None:
        super().__init__()
        self.session = session
        self._wish = wish or Wish()
        self.setWindowTitle("Dealer Assistant")
        self.setWindowIcon(QIcon(str(folders.ASSETS / "icon.svg")))
        self.setMinimumSize(960, 560)
        self._services: dict[type[QObject], QObject] = {}
        self._setup: QWidget | None = None

        stage = QWidget()
        self._screens = QStackedLayout(stage)
        self.table = TableScreen(session, self._menu_keys)
        self._screens.addWidget(self.table)
        self.setCentralWidget(stage)
        self.sheets = Sheets(stage)
        self.sheets.emptied.connect(self._focus_screen)
        self.table.seat_opened.connect(self._open_seat)

        self._corner = _Corner()
        self.indicators = self._corner.row  # Beside the menus: a word for each thing that runs or needs attention.
        self.menuBar().setCornerWidget(self._corner)
        self.menuBar().setNativeMenuBar(False)  # A Mac's own menu bar has no room for the indicators.
        self._actions = {
            self._add_action(menu, feature): feature
            for title, entries in features.MENUS.items()
            for menu in [self.menuBar().addMenu(tr(title))]
            for feature in entries
        }
        session.opened.connect(self._show_screen)
        session.noticed.connect(self._pass_on_problem)
        self._show_screen()

    def start_companions(self) -> None:
        for entry in features.COMPANIONS:
            self.run(entry)

    def service(self, kind: type[Service]) -> Service:
        """The window's one object of this kind, which is made with the window as its argument on first use."""
        if kind not in self._services:
            self._services[kind] = kind(self)
        service = self._services[kind]
        assert isinstance(service, kind)
        return service

    def run(self, entry: str) -> None:
        try:
            features.load(entry)(self)
        except Refusal as refusal:
            self.session.say(str(refusal), problem=True)

    def tell(self, title: str, text: str) -> None:
        """For what the dealer has to read before going on."""
        sheet = Sheet(title)
        sheet.body.addWidget(label(text))
        self.sheets.open(sheet)

    def _add_action(self, menu: QWidget, feature: Feature) -> QAction:
        action = QAction(literal(tr(feature.title)), self)
        action.setShortcut(feature.key)
        action.setAutoRepeat(False)
        action.triggered.connect(partial(self._trigger, feature))
        menu.addAction(action)
        return action

    def _trigger(self, feature: Feature) -> None:
        """Function keys work anywhere. Anything else takes the place of the open sheets."""
        if not (feature.key.startswith("F") and feature.key != "F1"):
            self.sheets.close_all()
        self.run(feature.entry)

    def _menu_keys(self) -> list[Choice]:
        """Between hands, what a host is likeliest to want next."""
        night = self.session.night
        if night.hand and not night.hand.finished:
            return []
        keys = ("T", "U") if tournament.is_over(night) else ("T",) if night.tournament else ("B", "G")
        wanted = (feature for entries in features.MENUS.values() for feature in entries if feature.key in keys)
        return [Choice(feature.key, tr(feature.title), partial(self._trigger, feature)) for feature in wanted]

    def _open_seat(self, seat: int) -> None:
        from dealer_assistant.ui.bank.players import open_players

        open_players(self, seat)

    def _show_screen(self) -> None:
        self.sheets.close_all()
        if self._setup:
            self._screens.removeWidget(self._setup)
            self._setup.deleteLater()
            self._setup = None
        if not self.session.is_open:
            from dealer_assistant.ui.setup.screen import SetupScreen

            self._setup = SetupScreen(self, self._wish)
            self._screens.addWidget(self._setup)
        self._wish = Wish()
        self._screens.setCurrentWidget(self._setup or self.table)
        for action, feature in self._actions.items():
            action.setEnabled(self.session.is_open or not feature.needs_night)
        self._focus_screen()

    def _focus_screen(self) -> None:
        (self._setup or self.table).setFocus()

    def _pass_on_problem(self, text: str, problem: bool) -> None:
        """The table's notice cannot be seen from a sheet or from the set-up screen."""
        if problem and self.sheets.top:
            self.sheets.top.complain(text)
        elif problem and self._setup:
            self.tell(tr("That did not work"), text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        theme.fit(self.size())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.sheets.close_all()
        self.closing.emit()
        self.session.close()
