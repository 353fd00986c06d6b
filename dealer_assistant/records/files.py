"""Writing a file whole or not at all."""

from pathlib import Path

from dealer_assistant.errors import Refusal
from dealer_assistant.language import tr


def write_text(path: Path, text: str, encoding: str = "utf-8") -> None:
    partial = path.with_name(path.name + ".part")
    try:
        partial.write_bytes(text.encode(encoding))
        partial.replace(path)
    except OSError as error:
        raise Refusal(tr("{file} cannot be saved: {cause}.", file=path, cause=error.strerror)) from None
