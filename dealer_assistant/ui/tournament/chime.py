"""The sound of a new level. The system plays it, so nothing waits for it and Qt's multimedia is not needed."""

import shutil
import sys
from contextlib import suppress

from PySide6.QtCore import QProcess
from PySide6.QtWidgets import QApplication

from dealer_assistant import folders

SOUND = folders.ASSETS / "sounds" / "level.wav"
PLAYERS = ("afplay", "paplay", "pw-play", "aplay")


def chime() -> None:
    if sys.platform == "win32":
        import winsound

        with suppress(RuntimeError):  # There is no sound device.
            winsound.PlaySound(str(SOUND), winsound.SND_FILENAME | winsound.SND_ASYNC)
    elif player := next(filter(None, map(shutil.which, PLAYERS)), None):
        QProcess.startDetached(player, [str(SOUND)])
    else:
        QApplication.beep()
