"""At launch: last time's camera, and photos dropped on the window. OpenCV is loaded only when either is there."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QDropEvent

from dealer_assistant.records.settings import recall
from dealer_assistant.ui.camera.settings import Camera
from dealer_assistant.ui.window import Window


def start(window: Window) -> None:
    window.setAcceptDrops(True)
    window.installEventFilter(window.service(_Drops))
    if recall(Camera).source:
        from dealer_assistant.ui.camera.lookout import Lookout

        window.service(Lookout)


class _Drops(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent) or not isinstance(watched, Window):
            return False
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        event.setAccepted(bool(files))
        if files and event.type() == QEvent.Type.Drop:
            from dealer_assistant.ui.camera.lookout import Lookout

            watched.service(Lookout).read_photo(Path(files[0]))
        return True
