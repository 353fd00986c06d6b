from pathlib import Path

import click

from dealer_assistant.records.book import Book
from dealer_assistant.records.phh_export import write_night


@click.command()
@click.argument("night", type=click.Path(path_type=Path))
def export(night: Path) -> None:
    """Print a night's finished hands as a .phhs file.

    Cards that were never shown are written as ??. The night may be open in the window.
    """
    with Book(night, writable=False) as book:
        for text in write_night(book):
            click.echo(text)
