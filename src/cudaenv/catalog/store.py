"""Loads the database from its layers, each file only when it is needed."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import msgspec

from cudaenv.base import paths, yamlfile
from cudaenv.base.errors import InputError
from cudaenv.base.versions import key, series
from cudaenv.catalog.model import (
    Architecture,
    Fact,
    Package,
    Platform,
    Platforms,
    Record,
    Toolkit,
    TorchRelease,
    TorchTable,
)

T = TypeVar("T")


class Catalog:
    """An entry of a later layer replaces the one with the same key; GPU names, facts and records add up."""

    def __init__(self, layers: Sequence[Path] | None = None) -> None:
        self.layers = list(layers or paths.data_layers())
        for layer in self.layers:
            if not layer.is_dir():
                raise InputError(f"The data folder {layer} doesn't exist.", "Correct or unset CUDAENV_DATA.")
        self._packages: dict[str, Package | None] = {}
        self._records: dict[str, list[Record]] = {}

    def files(self, name: str) -> list[Path]:
        """Of each layer that has it, the shipped one first."""
        return [layer / name for layer in self.layers if (layer / name).is_file()]

    def entries(self, name: str, shape: type[list[T]]) -> list[T]:
        return [entry for file in self.files(name) for entry in yamlfile.load(file, shape)]

    def _names(self, folder: str) -> list[str]:
        return sorted({file.stem for layer in self.layers for file in (layer / folder).glob("*.yaml")})

    @cached_property
    def platforms(self) -> Platforms:
        return yamlfile.load(self.files("platforms.yaml")[-1], Platforms)

    def platform(self, name: str, glibc: str | None) -> Platform:
        """With the glibc that a request or a plan names, in place of the default."""
        platform = self.platforms.platforms[name]
        return msgspec.structs.replace(platform, glibc=series(glibc)) if glibc and platform.glibc else platform

    @cached_property
    def architectures(self) -> dict[str, Architecture]:
        merged: dict[str, Architecture] = {}
        for entry in self.entries("gpus.yaml", list[Architecture]):
            if earlier := merged.get(entry.cc):
                names = tuple(dict.fromkeys(earlier.names + entry.names))
                boards, arm_boards = earlier.boards | entry.boards, earlier.arm_boards + entry.arm_boards
                entry = msgspec.structs.replace(earlier, names=names, boards=boards, arm_boards=arm_boards)
            merged[entry.cc] = entry
        return merged

    @cached_property
    def toolkits(self) -> list[Toolkit]:
        return _newest_first(self.entries("toolkits.yaml", list[Toolkit]), lambda entry: entry.version)

    @cached_property
    def _torch_tables(self) -> list[TorchTable]:
        return [yamlfile.load(file, TorchTable) for file in self.files("torch.yaml")]

    @cached_property
    def torch_releases(self) -> list[TorchRelease]:
        releases = [release for table in self._torch_tables for release in table.releases]
        return _newest_first(releases, lambda entry: entry.series)

    @property
    def torch_index(self) -> str:
        return [table.index for table in self._torch_tables if table.index][-1]

    @cached_property
    def facts(self) -> list[Fact]:
        return list({fact.id: fact for fact in self.entries("rules.yaml", list[Fact])}.values())

    def package(self, name: str) -> Package | None:
        """`name` is normalised as PEP 503 says."""
        if name not in self._packages:
            merged: dict[str, object] = {}
            facts: dict[str, Fact] = {}
            package = None
            for file in self.files(f"packages/{name}.yaml"):
                merged |= yamlfile.convert(yamlfile.parse(yamlfile.read_bytes(file), file), dict, file)
                package = yamlfile.convert(merged, Package, file)
                facts |= {fact.id: fact for fact in package.facts}
            self._packages[name] = package and msgspec.structs.replace(package, facts=tuple(facts.values()))
        return self._packages[name]

    def packages(self) -> list[Package]:
        return [package for name in self._names("packages") if (package := self.package(name))]

    def records(self, name: str) -> list[Record]:
        if name not in self._records:
            self._records[name] = self.entries(f"records/{name}.yaml", list[Record])
        return self._records[name]

    def all_records(self) -> list[Record]:
        return [record for name in self._names("records") for record in self.records(name)]

    def kernel_check(self, name: str) -> Path | None:
        """A script that runs the package's own kernel and compares it with a CPU reference."""
        found = self.files(f"checks/{name.replace('-', '_')}_check.py")
        return found[-1] if found else None


def _newest_first(entries: list[T], version_of: Callable[[T], str]) -> list[T]:
    latest = {version_of(entry): entry for entry in entries}
    return [latest[version] for version in sorted(latest, key=key, reverse=True)]
