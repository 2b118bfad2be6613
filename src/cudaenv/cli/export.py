"""`cudaenv export`."""

import re
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from cudaenv.base import progress
from cudaenv.base.errors import InputError
from cudaenv.cli.options import BaseImage, Json, NetworkOptions, grouped
from cudaenv.cli.output import show_json
from cudaenv.lock.model import Lock
from cudaenv.lock.project import Project
from cudaenv.workflow.export import files


class Format(StrEnum):
    CONDA_LOCK = "conda-lock"
    ENVIRONMENT = "environment"
    DOCKERFILE = "dockerfile"
    DEVCONTAINER = "devcontainer"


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
    as_json: Json = False,
) -> None:
    """Write cudaenv.lock in another tool's format.

    Example: cudaenv export dockerfile -o Dockerfile
    """
    project, output = Project.nearest(), None if output in (Path("-"), Path("/dev/stdout")) else output
    lock = project.lock()
    if output:
        files.check_output(output)
    if stale := project.stale_keys(lock.request):
        progress.note(f"cudaenv.lock is stale: {', '.join(stale)} changed. Exporting it as it is.")
    left_to_do: list[str] = []
    if kind in (Format.DOCKERFILE, Format.DEVCONTAINER):
        from cudaenv.workflow.export import docker

        text = docker.dockerfile(lock, project.root, base_image, with_secrets=secrets)
        docker.write_support(lock, project.root, text if kind is Format.DEVCONTAINER else None)
        text = docker.devcontainer(lock, project.root, output) if kind is Format.DEVCONTAINER else text
    elif base_image or secrets:
        raise InputError("--base-image and --secrets are for dockerfile and devcontainer.", "Leave them out.")
    else:
        text, left_to_do = _for_conda(kind, lock, project, access, output)
    if output:
        files.write(output, text)
        progress.step(f"Wrote {output}")
    if as_json:
        show_json({"format": kind, "output": output, "content": text, "left_to_do": left_to_do})
    elif not output:
        sys.stdout.write(text)


def _for_conda(
    kind: Format, lock: Lock, project: Project, access: NetworkOptions, output: Path | None
) -> tuple[str, list[str]]:
    from cudaenv.workflow.export import conda, remainder

    if kind is Format.ENVIRONMENT:
        name = "-".join(re.findall(r"[A-Za-z0-9]+", project.root.name)) or "cudaenv"
        text = conda.environment_yml(lock, access.open(), name)
    else:
        text = conda.conda_lock_yml(lock, access.open())
        if not (output and output.name.endswith(("-lock.yml", "-lock.yaml"))):
            progress.note("micromamba reads it only under a name that ends in -lock.yml, such as conda-lock.yml.")
    commands = remainder.commands(lock)
    progress.note("\n    ".join([remainder.explanation(lock), *commands]))
    return text, commands
