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


class Choice(msgspec.Struct, frozen=True):
    backend: BackendName = BackendName.CONDA
    prefix: str | None = None
    tag: str | None = None
    base_image: str | None = None
    network: str | None = None

    def open(self, project: "Project", network: Network) -> "Backend":
        if self.backend is BackendName.DOCKER:
            from cudaenv.backends.container.backend import DockerBackend

            if self.prefix:
                progress.note("An image has no use for --prefix; --tag names it.")
            return DockerBackend(project, network, self.tag, self.base_image, self.network)
        from cudaenv.backends.prefix import CondaBackend

        for flag, value in {"--tag": self.tag, "--base-image": self.base_image, "--network": self.network}.items():
            if value is not None:
                raise InputError(f"{flag} is for images.", "Add --backend docker, or leave it out.")
        return CondaBackend(project, network, Path(self.prefix) if self.prefix else None)

    def as_flags(self) -> str:
        """What a later command needs in order to find the same environment."""
        docker = {"--backend": self.backend, "--tag": self.tag, "--network": self.network}
        flags = docker if self.backend is BackendName.DOCKER else {"--prefix": self.prefix}
        return "".join(f" {flag} {shlex.quote(str(value))}" for flag, value in flags.items() if value)
