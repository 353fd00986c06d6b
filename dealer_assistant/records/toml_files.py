"""Reading TOML with exact decimals, and errors that name the file."""

from decimal import Decimal
from pathlib import Path
from typing import Any

import tomli

from dealer_assistant.errors import Refusal
from dealer_assistant.language import tr


class UnreadableFile(Refusal):
    pass


def read_toml(path: Path, most_bytes: int) -> dict[str, Any]:
    try:
        if path.stat().st_size > most_bytes:
            raise UnreadableFile(tr("{file} is larger than {n} MB.", file=path, n=most_bytes // 2**20))
        return tomli.loads(path.read_text(encoding="utf-8-sig"), parse_float=Decimal)
    except OSError as error:
        raise UnreadableFile(tr("{file} cannot be read: {cause}.", file=path, cause=error.strerror)) from None
    except UnicodeDecodeError:
        raise UnreadableFile(tr("{file} is not UTF-8 text. Save it again as UTF-8.", file=path)) from None
    except (ValueError, ArithmeticError, RecursionError) as error:
        raise UnreadableFile(tr("{file} is not valid TOML: {cause}.", file=path, cause=error)) from None
