"""Printing for other programs."""

import sys

import msgspec

_encoder = msgspec.json.Encoder(decimal_format="number")


def print_json(report: object) -> None:
    """One line. Amounts keep their exact decimals."""
    sys.stdout.write(_encoder.encode(report).decode() + "\n")
