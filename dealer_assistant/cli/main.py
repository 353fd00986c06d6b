"""The `dealer-assistant` command. A subcommand's module is imported only when it runs, to keep start-up short."""

import io
import sys
from importlib import import_module

import click

from dealer_assistant import __version__
from dealer_assistant.errors import Refusal

COMMANDS = ("play", "replay", "export", "ledger", "judge", "odds", "recognize", "listen", "simulate", "shortcut")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"dealer_assistant.cli.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            click.echo(f"Error: {refusal}", err=True)
            ctx.exit(2)


@click.group(cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="Dealer Assistant")
@click.pass_context
def main(ctx: click.Context) -> None:
    """An assistant for the dealer of a live game of draw poker.

    With no command it opens the window: on the last unfinished night if there is one, else on the set-up screen.
    """
    # Hand files and JSON are UTF-8, also when Windows redirects them to a file.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    if ctx.invoked_subcommand is None:
        ctx.invoke(import_module("dealer_assistant.cli.play").play)
