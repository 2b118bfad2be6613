"""Options that several commands share."""

import functools
import inspect
import shlex
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cudaenv.base import progress
from cudaenv.base.errors import InputError
from cudaenv.fetch import Network

if TYPE_CHECKING:
    from cudaenv.backends.prefix import Backend
    from cudaenv.lock.project import Project

Json = Annotated[bool, typer.Option("--json", help="Write one JSON value to standard output.")]


def _complete_gpu(incomplete: str) -> list[str]:
    from cudaenv.catalog import Catalog

    names = (name.lower().replace(" ", "") for entry in Catalog().architectures.values() for name in entry.names)
    return [name for name in names if name.isalnum() and name.startswith(incomplete.lower())]


def _complete_package(incomplete: str) -> list[str]:
    from cudaenv.catalog import Catalog

    return [package.name for package in Catalog().packages() if package.name.startswith(incomplete)]


def _text(*names: str, shown_as: str, about: str, complete: Callable[[str], list[str]] | None = None) -> Any:
    return typer.Option(*names, metavar=shown_as, help=about, autocompletion=complete)


@dataclass(frozen=True)
class RequestOptions:
    gpu: Annotated[
        list[str] | None,
        _text(
            shown_as="GPU",
            about="A name, sm_120 or 12.0. Repeatable. Default: this machine's.",
            complete=_complete_gpu,
        ),
    ] = None
    pkg: Annotated[
        list[str] | None,
        _text(
            shown_as="PACKAGE",
            about="A requirement, a URL or a path. Repeatable.",
            complete=_complete_package,
        ),
    ] = None
    editable: Annotated[
        list[str] | None, _text("--editable", "-e", shown_as="PATH", about="A project to install in place.")
    ] = None
    torch: Annotated[
        str | None, _text(shown_as="VERSION", about="2.7 means 2.7.*; also 2.7.1+cu126, a range, or none.")
    ] = None
    cuda: Annotated[str | None, _text(shown_as="VERSION", about="The CUDA toolkit.")] = None
    python: Annotated[str | None, _text(shown_as="VERSION", about="The environment's Python.")] = None
    gcc: Annotated[str | None, _text(shown_as="VERSION", about="The host compiler on Linux.")] = None
    msvc: Annotated[str | None, _text(shown_as="VERSION", about="The host compiler on Windows: 19.40, or 2022.")] = None
    driver: Annotated[str | None, _text(shown_as="VERSION", about="The NVIDIA driver that it must run on.")] = None
    platform: Annotated[str | None, _text(shown_as="NAME", about="linux-64, linux-aarch64 or win-64.")] = None
    toolkit: Annotated[str | None, _text(shown_as="PATH", about="Use this installed CUDA toolkit.")] = None
    no_binary: Annotated[
        list[str] | None, _text(shown_as="NAME", about="Build this package though it has a wheel.")
    ] = None
    conda: Annotated[list[str] | None, _text(shown_as="PACKAGE", about="A conda-forge package to add.")] = None
    env: Annotated[
        list[str] | None, _text(shown_as="NAME=VALUE", about="A variable for builds and runs. It is locked.")
    ] = None
    file: Annotated[
        Path | None, _text("--file", "-f", shown_as="FILE", about="The request. Default: cudaenv.yaml.")
    ] = None
    requirements: Annotated[
        list[Path] | None,
        _text("--requirements", "-r", shown_as="FILE", about="A requirements.txt or environment.yml."),
    ] = None


@dataclass(frozen=True)
class NetworkOptions:
    torch_index: Annotated[
        str | None,
        _text(shown_as="URL", about="A mirror of PyTorch's index, or none for PyPI's builds alone."),
    ] = None
    offline: Annotated[bool, typer.Option("--offline", help="Use the cache alone.")] = False

    def open(self, logins: dict[str, str] | None = None) -> Network:
        return Network(torch_index=self.torch_index, offline=self.offline, logins=logins)


BaseImage = Annotated[str | None, _text(shown_as="IMAGE", about="Docker: the image to build on. It needs no CUDA.")]


class BackendName(StrEnum):
    CONDA = "conda"
    DOCKER = "docker"


@dataclass(frozen=True)
class BackendOptions:
    prefix: Annotated[
        Path | None,
        typer.Option(metavar="PATH", envvar="CUDAENV_PREFIX", help="The environment. Default: ./.cudaenv."),
    ] = None
    backend: Annotated[
        BackendName,
        typer.Option(envvar="CUDAENV_BACKEND", case_sensitive=False, help="A folder, or a Docker image."),
    ] = BackendName.CONDA
    tag: Annotated[str | None, _text(shown_as="NAME", about="Docker: the image. Default: named after the folder.")] = (
        None
    )
    base_image: BaseImage = None
    network: Annotated[str | None, _text(shown_as="NAME", about="Docker: the containers' network, such as host.")] = (
        None
    )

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
        return CondaBackend(project, network, self.prefix)

    def as_flags(self) -> str:
        """What a later command needs in order to find the same environment."""
        docker = {"--backend": self.backend, "--tag": self.tag, "--network": self.network}
        flags = docker if self.backend is BackendName.DOCKER else {"--prefix": self.prefix}
        return "".join(f" {flag} {shlex.quote(str(value))}" for flag, value in flags.items() if value)


def grouped(command: Callable[..., int | None]) -> Callable[..., int | None]:
    """Shows typer the fields of each dataclass parameter as options, and hands the command the dataclass."""
    parameters = inspect.signature(command).parameters
    groups = {
        name: parameter.annotation for name, parameter in parameters.items() if is_dataclass(parameter.annotation)
    }
    fields = {name: inspect.signature(group).parameters for name, group in groups.items()}  # type: ignore[arg-type]
    flat = [
        field
        for name, parameter in parameters.items()
        for field in (fields[name].values() if name in groups else [parameter])
    ]

    @functools.wraps(command)
    def call(**values: Any) -> int | None:
        for name, group in groups.items():
            values[name] = group(**{field: values.pop(field) for field in fields[name]})  # type: ignore[operator]
        return command(**values)

    call.__signature__ = inspect.Signature([field.replace(kind=field.KEYWORD_ONLY) for field in flat])  # type: ignore[attr-defined]
    call.__annotations__ = {field.name: field.annotation for field in flat}
    return call
