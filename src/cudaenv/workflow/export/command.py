"""`cudaenv export`: the lock in another tool's format."""

import re
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from cudaenv.base import progress
from cudaenv.base.errors import InputError
from cudaenv.fetch import Network
from cudaenv.lock.model import Lock
from cudaenv.lock.project import Project
from cudaenv.workflow import projects
from cudaenv.workflow.export import files


class Format(StrEnum):
    CONDA_LOCK = "conda-lock"
    ENVIRONMENT = "environment"
    DOCKERFILE = "dockerfile"
    DEVCONTAINER = "devcontainer"


class Exported(NamedTuple):
    """`left_to_do` has the commands that finish what the other tool can't."""

    text: str
    left_to_do: list[str]


def export(
    kind: Format, output: Path | None, network: Network, base_image: str | None, *, secrets: bool, platform: str | None
) -> Exported:
    project = projects.nearest()
    lock = project.lock().for_platform(platform) if platform else project.lock().main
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
        text, left_to_do = _for_conda(kind, lock, project, network, output)
    if output:
        files.write(output, text)
        progress.step(f"Wrote {output}")
    return Exported(text, left_to_do)


def _for_conda(
    kind: Format, lock: Lock, project: Project, network: Network, output: Path | None
) -> tuple[str, list[str]]:
    from cudaenv.workflow.export import conda, remainder

    if kind is Format.ENVIRONMENT:
        name = "-".join(re.findall(r"[A-Za-z0-9]+", project.root.name)) or "cudaenv"
        text = conda.environment_yml(lock, network, name)
    else:
        text = conda.conda_lock_yml(lock, network)
        if not (output and output.name.endswith(("-lock.yml", "-lock.yaml"))):
            progress.note("micromamba reads it only under a name that ends in -lock.yml, such as conda-lock.yml.")
    commands = remainder.commands(lock)
    progress.note("\n    ".join([remainder.explanation(lock), *commands]))
    return text, commands
