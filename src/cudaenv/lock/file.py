"""cudaenv.lock on disk, in either format. Reading one never rewrites it."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec.structs import asdict

from cudaenv.base import machine, yamlfile
from cudaenv.base.errors import InputError
from cudaenv.catalog.model import Entry
from cudaenv.lock.identity import lock_digest
from cudaenv.lock.model import FORMAT_VERSION, CondaPackage, Lock, Published, Relaxed, Source, Wheel
from cudaenv.lock.recipe import Recipe
from cudaenv.request import Declared, Request
from cudaenv.resolve.plan import Plan

_HEADER = "# Written by cudaenv. Commit it, and change it with `cudaenv lock`.\n"
_REPAIR = "Restore it from git, or delete it and run `cudaenv lock`."
T = TypeVar("T", bound=Entry)


class _Format1(Entry, frozen=True):
    version: int
    request: Request
    plan: Plan
    conda: tuple[CondaPackage, ...]
    wheels: tuple[Wheel, ...]
    sources: tuple[Source, ...] = ()


class _Platform(Entry, frozen=True, kw_only=True):
    plan: Plan
    relaxed: tuple[Relaxed, ...] = ()
    conda: tuple[CondaPackage, ...]
    wheels: tuple[Wheel, ...]
    sources: tuple[Source, ...] = ()
    published: dict[str, Published] = {}
    recipes: dict[str, Recipe] = {}


class _Format2(Entry, frozen=True, kw_only=True):
    version: int
    request: Request
    declared: Declared | None = None
    platforms: dict[str, _Platform]

    def __post_init__(self) -> None:
        if not self.platforms or any(name != part.plan.platform for name, part in self.platforms.items()):
            raise ValueError("`platforms` must hold each plan under its platform's name")


class LockFile(NamedTuple):
    """`content` is the file's bytes, and `locks` has one lock for each platform."""

    content: bytes
    locks: dict[str, Lock]

    @classmethod
    def of(cls, locks: Sequence[Lock]) -> "LockFile":
        return cls(dump_lock(*locks).encode(), {lock.plan.platform: lock for lock in locks})

    @classmethod
    def read(cls, path: Path) -> "LockFile":
        content = yamlfile.read_bytes(path)
        return cls(content, {lock.plan.platform: lock for lock in _parse(content, path)})

    @property
    def sha256(self) -> str:
        return lock_digest(self.content)

    @property
    def request(self) -> Request:
        return self.main.request

    @property
    def main(self) -> Lock:
        """This machine's if there is one, or else the first."""
        return self.locks.get(machine.conda_platform()) or next(iter(self.locks.values()))

    def for_platform(self, name: str) -> Lock:
        if name not in self.locks:
            raise lacks_platform(name, list(self.locks))
        return self.locks[name]


def lacks_platform(name: str, present: Sequence[str]) -> InputError:
    flags = " ".join(f"--platform {platform}" for platform in (*present, name))
    return InputError(f"The lock is for {' and '.join(present)}, not for {name}.", f"Add it: `cudaenv lock {flags}`.")


def read_lock(path: Path) -> Lock:
    return LockFile.read(path).main


def dump_lock(*locks: Lock) -> str:
    """In the format that they were made in."""
    first = locks[0]
    if first.version == 1:
        return _HEADER + yamlfile.dump(_part(first, _Format1))
    platforms = {lock.plan.platform: _part(lock, _Platform) for lock in locks}
    whole = _Format2(version=first.version, request=first.request, declared=first.declared, platforms=platforms)
    return _HEADER + yamlfile.dump(whole)


def _part(lock: Lock, shape: type[T]) -> T:
    return shape(**{field: getattr(lock, field) for field in shape.__struct_fields__})


def _parse(content: bytes, path: Path) -> list[Lock]:
    data = yamlfile.parse(content, path)
    written = data.get("version") if isinstance(data, dict) else None
    if isinstance(written, str) and written.isdecimal() and float(written) > FORMAT_VERSION:
        raise InputError(
            f"{path} has format version {written}, which is newer than this cudaenv reads ({FORMAT_VERSION}).",
            "Upgrade cudaenv.",
        )
    if written == "1":
        return [Lock(**asdict(yamlfile.convert(data, _Format1, f"{path} is damaged", _REPAIR)))]
    whole = yamlfile.convert(data, _Format2, f"{path} is damaged", _REPAIR)
    return [
        Lock(whole.version, whole.request, declared=whole.declared, **asdict(part)) for part in whole.platforms.values()
    ]
