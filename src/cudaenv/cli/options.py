"""Options that several commands share."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cudaenv.backends.choice import BackendName, Choice
from cudaenv.fetch import Network
from cudaenv.request import Request

if TYPE_CHECKING:
    from cudaenv.workflow.requests import Asked

Json = Annotated[bool, typer.Option("--json", help="Write one JSON value to standard output.")]
Rebuild = Annotated[
    list[str] | None, typer.Option(metavar="NAME", help="Compile this package anew, whatever is cached. Repeatable.")
]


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
    platform: Annotated[
        list[str] | None, _text(shown_as="NAME", about="linux-64, linux-aarch64 or win-64. Repeatable.")
    ] = None
    toolkit: Annotated[str | None, _text(shown_as="PATH", about="Use this installed CUDA toolkit.")] = None
    no_binary: Annotated[
        list[str] | None, _text(shown_as="NAME", about="Build this package though it has a wheel.")
    ] = None
    conda: Annotated[list[str] | None, _text(shown_as="PACKAGE", about="A conda-forge package to add.")] = None
    env: Annotated[
        list[str] | None, _text(shown_as="NAME=VALUE", about="A variable for builds and runs. It is locked.")
    ] = None
    glibc: Annotated[str | None, _text(shown_as="VERSION", about="The oldest glibc that it must run on.")] = None
    repo: Annotated[
        str | None, _text(shown_as="PATH", about="A repository: take what it declares, and build its extensions.")
    ] = None
    repo_file: Annotated[
        list[str] | None,
        _text(shown_as="FILE", about="Take this file of the repository, not those that cudaenv picks. Repeatable."),
    ] = None
    without: Annotated[
        list[str] | None,
        _text(shown_as="NAME", about="Leave out this package or folder of the repository. Repeatable."),
    ] = None
    constraint: Annotated[
        list[str] | None, _text(shown_as="REQUIREMENT", about="Bound a package's version, without asking for it.")
    ] = None
    keep_pins: Annotated[
        bool | None,
        typer.Option(
            "--keep-pins/--no-keep-pins", help="Refuse, rather than move a pin of the repository's.", show_default=False
        ),
    ] = None
    wheel_index: Annotated[
        list[str] | None, _text(shown_as="NAME=URL", about="A third party's index of built wheels to trust.")
    ] = None
    merge: Annotated[
        bool | None,
        typer.Option(
            "--merge/--no-merge",
            help="Compile files in merged units. Default: where that is proven.",
            show_default=False,
        ),
    ] = None
    file: Annotated[
        Path | None, _text("--file", "-f", shown_as="FILE", about="The request. Default: cudaenv.yaml.")
    ] = None
    requirements: Annotated[
        list[Path] | None,
        _text("--requirements", "-r", shown_as="FILE", about="A requirements.txt or environment.yml."),
    ] = None

    @property
    def asked(self) -> "Asked":
        from cudaenv.request.file import tidy_request
        from cudaenv.workflow.requests import Asked

        values = {field: value for field in Request.__struct_fields__ if (value := getattr(self, field)) is not None}
        flags = tidy_request(
            {field: value if isinstance(value, list) else [str(value)] for field, value in values.items()}
        )
        return Asked(flags, self.file, tuple(self.requirements or ()))


@dataclass(frozen=True)
class NetworkOptions:
    torch_index: Annotated[
        str | None,
        _text(shown_as="URL", about="A mirror of PyTorch's index, or none to take wheels from PyPI alone."),
    ] = None
    offline: Annotated[bool, typer.Option("--offline", help="Use the cache alone.")] = False

    def open(self) -> Network:
        return Network(torch_index=self.torch_index, offline=self.offline)


BaseImage = Annotated[str | None, _text(shown_as="IMAGE", about="The image to build on. It needs no CUDA.")]


@dataclass(frozen=True)
class BackendOptions:
    prefix: Annotated[
        Path | None,
        typer.Option(metavar="PATH", envvar="CUDAENV_PREFIX", help="The environment. Default: ./.cudaenv."),
    ] = None
    backend: Annotated[
        BackendName,
        typer.Option(
            envvar="CUDAENV_BACKEND",
            case_sensitive=False,
            help="A folder, or an image for Docker, Podman or Apptainer.",
        ),
    ] = BackendName.CONDA
    tag: Annotated[
        str | None, _text(shown_as="NAME", about="The image; for Apptainer, its file. Default: named after the folder.")
    ] = None
    base_image: BaseImage = None
    network: Annotated[
        str | None, _text(shown_as="NAME", about="Docker and Podman: the containers' network, such as host.")
    ] = None

    @property
    def choice(self) -> Choice:
        prefix = str(self.prefix) if self.prefix else None
        return Choice(self.backend, prefix, self.tag, self.base_image, self.network)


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
