"""What a lock pins. It names channels and indexes but holds no address of one, so any mirror can serve it."""

from typing import Annotated, Literal

import msgspec
from packaging.requirements import Requirement

from cudaenv.catalog.model import Entry
from cudaenv.lock.recipe import Recipe, recipe_for
from cudaenv.request import Declared, Request
from cudaenv.resolve.plan import Plan

FORMAT_VERSION = 2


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
    def is_wheel(self) -> bool:
        """Whether it is ready to install, with nothing to build."""
        return bool(self.file and self.file.endswith(".whl"))

    @property
    def origin(self) -> str:
        if self.git:
            return f"{self.git} at {self.ref} ({str(self.commit)[:12]})"
        return self.path or self.url or f"PyPI's {self.file}"


class Relaxed(Entry, frozen=True):
    """A declared pin that had to move. `rule` names the cause for programs, and `reason` for people."""

    name: str
    was: str
    now: str
    origin: str = msgspec.field(name="from")
    rule: str = ""
    reason: str = ""


class Published(Entry, frozen=True):
    """A wheel that stands in for a source's build. `publisher` is a name; the database or a setting has its address."""

    publisher: Word
    version: Word
    file: Word
    sha256: Sha256


class Lock(Entry, frozen=True):
    """One platform's part of a lockfile. `request` and `declared` are those of the whole file."""

    version: int
    request: Request
    plan: Plan
    conda: tuple[CondaPackage, ...]
    wheels: tuple[Wheel, ...]
    sources: tuple[Source, ...] = ()
    recipes: dict[str, Recipe] = {}
    published: dict[str, Published] = {}
    relaxed: tuple[Relaxed, ...] = ()
    declared: Declared | None = None

    @property
    def wanted(self) -> Request:
        """The request, together with what its repository declares."""
        return self.declared.request.updated_with(self.request) if self.declared else self.request

    @property
    def python(self) -> str:
        """The interpreter's full version."""
        return next((package.version for package in self.conda if package.name == "python"), self.plan.python)

    def recipe(self, name: str) -> Recipe:
        """Format 1 holds none, nor does any lock for a project outside it; theirs follow from the locked plan."""
        return self.recipes[name] if name in self.recipes else recipe_for(name, self.plan)

    def added_conda(self) -> list[str]:
        """The conda specs that are there for a package's sake, and not for the toolchain's."""
        names = [*(package.name for package in self.plan.packages), *self.recipes]
        return [*self.wanted.conda, *(spec for name in names for spec in self.recipe(name).conda)]

    def versions(self) -> dict[str, str]:
        """Of the Python packages."""
        return {wheel.name: wheel.version for wheel in self.wheels} | {
            source.name: source.version for source in self.sources
        }
