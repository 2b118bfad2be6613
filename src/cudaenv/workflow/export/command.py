"""`cudaenv export`: the lock in another tool's format."""

import re
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from cudaenv.backends.container import layout
from cudaenv.base import progress
from cudaenv.base.errors import InputError
from cudaenv.fetch import Network
from cudaenv.lock.model import Lock
from cudaenv.workflow import projects
from cudaenv.workflow.export import files


class Format(StrEnum):
    CONDA_LOCK = "conda-lock"
    ENVIRONMENT = "environment"
    PIXI = "pixi"
    REQUIREMENTS = "requirements"
    DOCKERFILE = "dockerfile"
    DEVCONTAINER = "devcontainer"
    APPTAINER = "apptainer"


class Exported(NamedTuple):
    """`left_to_do` has the commands that finish what the other tool can't, and `not_carried` says what is lost."""

    text: str
    left_to_do: list[str]
    not_carried: list[str]


def export(
    kind: Format, output: Path | None, network: Network, base_image: str | None, *, secrets: bool, platform: str | None
) -> Exported:
    project = projects.nearest()
    file, root = project.lock(), project.root
    for_docker = kind in (Format.DOCKERFILE, Format.DEVCONTAINER)
    for_image = for_docker or kind is Format.APPTAINER
    if (base_image and not for_image) or (secrets and not for_docker):
        raise InputError(
            "--secrets is for dockerfile and devcontainer, and --base-image for those and apptainer.", "Leave it out."
        )
    default = layout.platform_among(list(file.locks)) if for_image else file.main.plan.platform
    lock = file.for_platform(platform or default)
    if output:
        files.check_output(output)
    if stale := project.stale_keys(lock.request):
        progress.note(f"cudaenv.lock is stale: {', '.join(stale)} changed. Exporting it as it is.")
    if len(file.locks) > 1 and not platform and kind is not Format.PIXI:
        progress.note(f"This is for {default}. --platform names another of the lock's.")
    if for_docker:
        exported = _for_docker(kind, lock, root, output, base_image, secrets)
    elif for_image:
        exported = _for_apptainer(lock, root, base_image)
    elif kind is Format.PIXI:
        exported = _for_pixi([lock] if platform else list(file.locks.values()), root, network, output)
    else:
        exported = _for_installer(kind, lock, root, network, output)
    for sentence in exported.not_carried:
        progress.note(sentence)
    if output:
        files.write(output, exported.text)
        progress.step(f"Wrote {output}")
    return exported


def _for_docker(
    kind: Format, lock: Lock, root: Path, output: Path | None, base_image: str | None, secrets: bool
) -> Exported:
    from cudaenv.workflow.export import docker

    text = docker.dockerfile(lock, root, base_image, with_secrets=secrets)
    docker.write_support(lock, root, text if kind is Format.DEVCONTAINER else None)
    return Exported(docker.devcontainer(lock, root, output) if kind is Format.DEVCONTAINER else text, [], [])


def _for_apptainer(lock: Lock, root: Path, base_image: str | None) -> Exported:
    from cudaenv.workflow.export import apptainer

    copied = apptainer.support_files(lock, root)
    text = apptainer.definition_file(lock, copied, base_image)
    files.write_support(root / apptainer.SUPPORT, copied, layout.ROOT, "what the definition copies")
    return Exported(text, [], apptainer.lacks(lock))


def _for_pixi(locks: list[Lock], root: Path, network: Network, output: Path | None) -> Exported:
    from cudaenv.workflow.export import launcher, pixi

    text = pixi.pixi_toml(locks, network, _name_of(root))
    files.write_support(root / launcher.FOLDER, pixi.support_files(locks), launcher.FOLDER, "the scripts that it runs")
    if output and output.resolve() != root.resolve() / "pixi.toml":
        progress.note(f"pixi finds the scripts only if this file is {root / 'pixi.toml'}.")
    return Exported(text, [f"pixi run {pixi.TASK}"] if any(lock.sources for lock in locks) else [], pixi.lacks(locks))


def _for_installer(kind: Format, lock: Lock, root: Path, network: Network, output: Path | None) -> Exported:
    from cudaenv.workflow.export import conda, launcher, remainder, requirements

    lacks = []
    if kind is Format.REQUIREMENTS:
        text, lacks = requirements.requirements_txt(lock, network), requirements.lacks(lock)
    elif kind is Format.ENVIRONMENT:
        text = conda.environment_yml(lock, network, _name_of(root))
    else:
        text = conda.conda_lock_yml(lock, network)
        if not (output and output.name.endswith(("-lock.yml", "-lock.yaml"))):
            progress.note("micromamba reads it only under a name that ends in -lock.yml, such as conda-lock.yml.")
    if support := remainder.support_files(lock):
        files.write_support(root / launcher.FOLDER, support, launcher.FOLDER, "the recipes and a compiler launcher")
    commands = remainder.commands(lock, has_toolchain=kind is not Format.REQUIREMENTS)
    progress.note("\n    ".join([remainder.explanation(lock), *commands]))
    return Exported(text, commands, [*lacks, *remainder.losses(lock)])


def _name_of(root: Path) -> str:
    return "-".join(re.findall(r"[A-Za-z0-9]+", root.name)) or "cudaenv"
