"""Settings of the process that keep start-up short and a key press within one frame."""

import gc
import os
import sys


def before_the_window() -> None:
    gc.disable()  # Until `after_loading`: start-up makes many objects and next to no rubbish.
    # Qt draws larger letters, such as the instruction's, from their outlines every time.
    os.environ.setdefault("QT_MAX_CACHED_GLYPH_SIZE", "256")
    # A frame hands the interpreter to other threads many times, and by default each may keep it for 5 ms.
    sys.setswitchinterval(0.0005)


def after_loading() -> None:
    """Qt's and numpy's classes stay for good, and one sweep of them by the garbage collector would miss a frame."""
    gc.collect()
    gc.freeze()
    gc.enable()
