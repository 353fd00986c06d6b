import re
import sys

import click
import platformdirs

from dealer_assistant import folders
from dealer_assistant.errors import Refusal
from dealer_assistant.records.files import write_text

ENTRY = "dealer-assistant.desktop"


@click.command()
def shortcut() -> None:
    """Add Dealer Assistant to a Linux desktop's menu."""
    if sys.platform in ("win32", "darwin"):
        raise Refusal("Desktop entries are for Linux. Here, make a shortcut to the dealer-assistant command.")
    # The Desktop Entry Specification escapes twice: within the quotes, and then the whole value.
    python = re.sub(r'(["`$\\])', r"\\\1", sys.executable).replace("\\", "\\\\").replace("%", "%%")
    text = (folders.ASSETS / ENTRY).read_text(encoding="utf-8")
    text = text.replace("Exec=dealer-assistant", f'Exec="{python}" -m dealer_assistant')
    path = platformdirs.user_data_path("applications", ensure_exists=True) / ENTRY
    write_text(path, text.replace("Icon=dealer-assistant", f"Icon={folders.ASSETS / 'icon.svg'}"))
    click.echo(f"Wrote {path}")
