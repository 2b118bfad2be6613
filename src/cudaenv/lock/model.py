"""cudaenv.lock. It names channels and indexes but holds no address of one, so any mirror can serve it."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from packaging.requirements import Requirement

from cudaenv.base import yamlfile
from cudaenv.base.errors import InputError
from cudaenv.catalog.model import Entry
from cudaenv.request import Request
from cudaenv.resolve.plan import Plan

FORMAT_VERSION = 1
EXTERNAL_TOOLKIT = "external"
_HEADER = "# Written by cudaenv. Commit it, and change it with `cudaenv lock`.\n"

# These end up in paths and on command lines, so none can hold a separator or start like an option.
Word = Annotated[str, msgspec.Meta(pattern=r"^\w[\w.+!-]*\Z", max_length=255)]
Sha256 = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{64}\Z")]
Commit = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{40}\Z")]
Url = Annotated[str, msgspec.Meta(pattern=r"^(https?|ssh|git|file)://[^\n]+\Z")]
InnerPath = Annotated[str, msgspec.Meta(pattern=r"^(?![/\\])(?!(.*[/\\])?\.\.([/\\]|\Z))[^\n:]+\Z")]


class CondaPackage(Entry, frozen=True):
    name: Word
    version: Word
    build: Word
    build_number: int
    channel: Word
    subdir: Word
    file: Word
    sha256: Sha256
    size: int = 0
    md5: str | None = None
    noarch: Literal["python", "generic"] | None = None
    site_packages: InnerPath | None = None
    depends: tuple[str, ...] = ()


class Wheel(Entry, frozen=True):
    name: Word
    version: Word
    index: Literal["pypi", "pytorch"]
    file: Word
    sha256: Sha256


class Source(Entry, frozen=True):
    """A package that is built here, or a wheel that is on no index. One of index, url, git and path is set."""

    name: Word
    version: Word
    index: Literal["pypi"] | None = None
    url: Url | None = None
    git: Url | None = None
    path: str | None = None
    ref: str | None = None
    commit: Commit | None = None
    subdirectory: InnerPath | None = None
    file: Word | None = None
    sha256: Sha256 | None = None
    editable: bool = False
    requires: tuple[str, ...] = ()
    requires_python: str | None = None
    build_requires: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if (
            not (self.git and self.commit)
            and not ((self.index or self.url) and self.file and self.sha256)
            and not self.path
        ):
            raise ValueError(f"{self.name} has no pinned source")
        for text in (*self.requires, *self.build_requires):
            Requirement(text)

    @property
    def is_folder(self) -> bool:
        return bool(self.path and not self.file)

    @property
    def origin(self) -> str:
        if self.git:
            return f"{self.git} at {self.ref} ({str(self.commit)[:12]})"
        return self.path or self.url or f"PyPI's {self.file}"


class Lock(Entry, frozen=True):
    version: int
    request: Request
    plan: Plan
    conda: tuple[CondaPackage, ...]
    wheels: tuple[Wheel, ...]
    sources: tuple[Source, ...] = ()

    def versions(self) -> dict[str, str]:
        """Of the Python packages."""
        return {wheel.name: wheel.version for wheel in self.wheels} | {
            source.name: source.version for source in self.sources
        }


def as_locked(request: Request) -> Request:
    """A request as the lock records it: in one order, and without the path of one machine's toolkit."""
    ordered = {
        field: tuple(sorted(getattr(request, field))) for field in ("pkg", "editable", "no_binary", "conda", "env")
    }
    gpus = tuple(sorted(name.lower() for name in request.gpu))
    return request.replace(**ordered, gpu=gpus, toolkit=request.toolkit and EXTERNAL_TOOLKIT)


def dump_lock(lock: Lock) -> str:
    return _HEADER + yamlfile.dump(lock)


def read_lock(path: Path) -> Lock:
    data = yamlfile.parse(yamlfile.read_bytes(path), path)
    written = data.get("version") if isinstance(data, dict) else None
    if isinstance(written, str) and written.isdecimal() and float(written) > FORMAT_VERSION:
        raise InputError(
            f"{path} has format version {written}, which is newer than this cudaenv reads ({FORMAT_VERSION}).",
            "Upgrade cudaenv.",
        )
    return yamlfile.convert(
        data, Lock, f"{path} is damaged", "Restore it from git, or delete it and run `cudaenv lock`."
    )
