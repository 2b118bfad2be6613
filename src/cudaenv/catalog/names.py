"""One package's names in conda, on PyPI and in an import, and the usual names of a repository's parts."""

import re
from functools import reduce
from typing import Any, TypeVar

from packaging.utils import canonicalize_name

from cudaenv.base import yamlfile
from cudaenv.catalog.model import Entry
from cudaenv.catalog.store import Catalog

T = TypeVar("T")


class CondaNames(Entry, frozen=True):
    """Its methods take normalised names."""

    pins: dict[str, tuple[str, ...]]
    from_the_plan: tuple[str, ...]
    linked_libraries: tuple[str, ...]
    renamed: dict[str, str]
    on_conda_forge: dict[str, str]
    longer_versions: tuple[str, ...]
    same: frozenset[str]

    def on_pypi(self, name: str) -> str | None:
        return self.renamed.get(name) or (name if name in self.same else None)

    def is_supplied(self, name: str, *, exported: bool) -> bool:
        patterns = self.from_the_plan + (self.linked_libraries if exported else ())
        return bool(re.fullmatch("|".join(patterns), name))


class Names(Entry, frozen=True):
    conda: CondaNames
    placeholders: dict[str, str]
    modules: dict[str, tuple[str, ...]]
    always_there: frozenset[str]

    def gives(self, package: str, module: str) -> bool:
        """Whether a package that is asked for anyway accounts for an import. It is no way to find a package."""
        spelled = canonicalize_name(module).replace("-", "")
        bare = re.sub(r"-(cu(da)?\d+x?|gpu|cpu|python|pytorch)$", "", package)
        spellings = {name.replace("-", "") for name in (package, bare, package.removeprefix("py"))}
        return package in self.modules.get(module, ()) or spelled in spellings


class Layout(Entry, frozen=True):
    side_folders: frozenset[str]
    vendor_folders: frozenset[str]
    list_folders: frozenset[str]
    side_words: frozenset[str]
    not_packages: frozenset[str]
    no_editables: frozenset[str]


def package_names(catalog: Catalog) -> Names:
    return _layered(catalog, "names.yaml", Names)


def usual_layout(catalog: Catalog) -> Layout:
    return _layered(catalog, "repositories.yaml", Layout)


def _layered(catalog: Catalog, name: str, shape: type[T]) -> T:
    files = catalog.files(name)
    return yamlfile.convert(reduce(_added, (yamlfile.load(file, dict) for file in files)), shape, files[-1])


def _added(earlier: Any, later: Any) -> Any:
    """A team's lists and tables add to the shipped ones."""
    if isinstance(earlier, dict) and isinstance(later, dict):
        return earlier | {name: _added(earlier.get(name), value) for name, value in later.items()}
    return earlier + later if isinstance(earlier, list) and isinstance(later, list) else later
