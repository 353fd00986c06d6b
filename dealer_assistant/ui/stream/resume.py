"""After a crash or a restart in mid-night, the stream comes back at the same addresses."""

from dealer_assistant.overlay.settings import Stream
from dealer_assistant.records.settings import recall
from dealer_assistant.ui.session import Session
from dealer_assistant.ui.window import Window


def night_file(session: Session) -> str:
    return str(session.book.journal.path.resolve()) if session.is_open else ""


def start(window: Window) -> None:
    session = window.session
    if session.is_open and not session.night.closed and recall(Stream).night == night_file(session):
        from dealer_assistant.ui.stream.streamer import Streamer

        window.service(Streamer).start()
