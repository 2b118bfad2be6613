"""The back end that a command names."""

import shlex
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from cudaenv.base import progress
from cudaenv.base.errors import InputError
from cudaenv.fetch import Network

if TYPE_CHECKING:
    from cudaenv.backends.interface import Backend
    from cudaenv.lock.project import Project


class BackendName(StrEnum):
    CONDA = "conda"
    DOCKER = "docker"
    PODMAN = "podman"
    APPTAINER = "apptainer"


class Choice(msgspec.Struct, frozen=True):
    backend: BackendName = BackendName.CONDA
    prefix: str | None = None
    tag: str | None = None
    base_image: str | None = None
    network: str | None = None

    def __post_init__(self) -> None:
        """Apptainer's tag is a file, and a later command may look for it from another folder."""
        if self.backend is BackendName.APPTAINER and self.tag:
            msgspec.structs.force_setattr(self, "tag", str(Path(self.tag).expanduser().absolute()))

    def open(self, project: "Project", network: Network) -> "Backend":
        if self.prefix and self.backend is not BackendName.CONDA:
            progress.note("An image has no use for --prefix; --tag names it.")
        if self.backend is BackendName.APPTAINER:
            from cudaenv.backends.container.apptainer_backend import ApptainerBackend

            if self.network not in (None, "host"):
                raise InputError("Apptainer's containers use this machine's network.", "Leave out --network.")
            return ApptainerBackend(project, network, self.tag, self.base_image)
        if self.backend is not BackendName.CONDA:
            from cudaenv.backends.container.docker_backend import DockerBackend

            return DockerBackend(self.backend, project, network, self.tag, self.base_image, self.network)
        from cudaenv.backends.prefix import CondaBackend

        for flag, value in {"--tag": self.tag, "--base-image": self.base_image, "--network": self.network}.items():
            if value is not None:
                raise InputError(
                    f"{flag} is for images.", "Add --backend docker, podman or apptainer, or leave it out."
                )
        return CondaBackend(project, network, Path(self.prefix) if self.prefix else None)

    def as_flags(self) -> str:
        """What a later command needs in order to find the same environment."""
        image = {"--backend": self.backend, "--tag": self.tag, "--network": self.network}
        flags = {"--prefix": self.prefix} if self.backend is BackendName.CONDA else image
        return "".join(f" {flag} {shlex.quote(str(value))}" for flag, value in flags.items() if value)
