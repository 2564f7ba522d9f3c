"""Commands that look after the stored data."""

import typer

commands = typer.Typer()
