"""`cudaenv export`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from cudaenv.cli.options import BaseImage, Json, NetworkOptions, grouped
from cudaenv.cli.output import show_json
from cudaenv.workflow.export import command
from cudaenv.workflow.export.command import Format


@grouped
def export(
    kind: Annotated[
        Format,
        typer.Argument(metavar="FORMAT", case_sensitive=False, help=f"One of {', '.join(Format)}."),
    ],
    access: NetworkOptions,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="PATH", help="The file. Default: standard output.")
    ] = None,
    base_image: BaseImage = None,
    secrets: Annotated[
        bool, typer.Option("--secrets", help="Docker: take mirrors and logins as build secrets. Needs BuildKit.")
    ] = False,
    platform: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which of the lock's. Default: this machine's.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Write cudaenv.lock in another tool's format.

    Example: cudaenv export dockerfile -o Dockerfile
    """
    output = None if output in (Path("-"), Path("/dev/stdout")) else output
    text, left_to_do, lost = command.export(kind, output, access.open(), base_image, secrets=secrets, platform=platform)
    if as_json:
        show_json({"format": kind, "output": output, "content": text, "left_to_do": left_to_do, "not_carried": lost})
    elif not output:
        sys.stdout.write(text)
