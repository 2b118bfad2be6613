"""Whose a Python module is, and how to install one that is missing."""

import re
import sys
from collections.abc import Iterable
from functools import cache

from packaging.utils import canonicalize_name

from cudaenv.base import paths
from cudaenv.catalog import Catalog
from cudaenv.catalog.names import package_names
from cudaenv.catalog.torch_parts import COMPANIONS
from cudaenv.diagnose.clues import Clues, package_of
from cudaenv.diagnose.symptoms import Commands

_COMMENT = re.compile(r"#.*")
_INSTALL = "Activate the environment that has it, or install it."
# Whatever comes before one of these, the module is a project's own.
_AID = re.compile(
    r"(?:util|helper|loader|config|dataset|func|path|loss|layer|model|module|network)(?:e?s|it(?:y|ies)|(?:ura)?tions?)?"
)
_SHORT_NAME = 5  # Up to here, names are alike by chance.
_INSTALLED = re.compile(r"-packages/|\.egg/|/lib/python|/Lib/")


@cache
def _folder_names() -> frozenset[str]:
    files = (file for layer in paths.data_layers() for file in layer.glob("symptoms/folder-names.txt"))
    return frozenset(name for file in files for name in _COMMENT.sub("", file.read_text("utf-8", "replace")).split())


def distribution_of(module: str, catalog: Catalog) -> str | None:
    """The index's name for what gives this module. Never a guess: a stranger may hold the name of a private module."""
    names = package_names(catalog)
    name = canonicalize_name(module)
    is_listed = name in names.conda.same or name in names.conda.renamed.values() or module == "triton"
    return next(iter(names.modules.get(module, ())), name if is_listed else None)


def is_known(module: str) -> bool:
    """Whether the database knows a package that gives it, and projects don't name their own folders so."""
    catalog = Catalog()
    is_published = module == "torch" or package_of(module, catalog) or distribution_of(module, catalog)
    return bool(is_published) and module not in _folder_names()


def is_unknown(module: str) -> bool:
    """Whether it is no package that the database knows, and doesn't look like Python's or the project's either."""
    return not (is_known(module) or distribution_of(module, Catalog())) and is_foreign(module, ())


def _is_mistyped(module: str) -> bool:
    """A known name with one letter too many or too few, and not at an end, where real packages differ."""
    names = package_names(Catalog())
    known = {"torch", *names.modules, *names.conda.same}
    shorter = {module[:place] + module[place + 1 :] for place in range(1, len(module) - 1)}
    longer = {name[:place] + name[place + 1 :] for name in known for place in range(1, len(name) - 1)}
    return len(module) > _SHORT_NAME and bool(shorter & known or module in longer)


def is_installed(file: str) -> bool:
    return bool(_INSTALLED.search(file))


def is_foreign(module: str, files: Iterable[str]) -> bool:
    """Whether it seems to be a package's, and not Python's or the project's. `files` are the log's frames."""
    top, _, inner = module.partition(".")
    words = top.lower().strip("_").split("_")
    # A folder's name that is also a package's means the package only when it stands alone.
    if is_known(top) or (not inner and distribution_of(top, Catalog())):
        return True
    is_plain = {words[0], words[-1]} <= _folder_names() or _AID.fullmatch(words[-1])
    if words[0] == "my" or is_plain or top in sys.stdlib_module_names or _is_mistyped(top):
        return False
    own = [file for file in files if not is_installed(file)]
    if not inner:
        return not any(file.startswith(f"{top}/") for file in own)
    imports_itself = sum(f"/{file}".endswith(f"/{top}.py") for file in own) > 1
    return not imports_itself and not any(f"/{top}/" in f"/{file}" for file in own)


def may_have_moved(module: str, importer: str) -> bool:
    """Whether a package's absent part shows another release, and not a packaging slip or a folder in its way."""
    top, _, inner = module.partition(".")
    if f"/{top}/" in f"/{importer}":
        return False
    return is_known(top) or is_installed(importer) or inner.partition(".")[0] not in _folder_names()


def providing(module: str, clues: Clues) -> Commands | None:
    """The steps that install it, if the database knows its package."""
    if module == "torch" or module == COMPANIONS[0]:
        return Commands(_INSTALL, torch={})
    if (package := package_of(module, clues.catalog)) and package.has_kernels:
        fix = f"{package.name} is a CUDA extension. Build it for your torch, and read the end of the output."
        if package.origin == "tag":
            return Commands(fix, cudaenv={"pkg": package.name})
        if package.origin == "user":
            return Commands(fix, build="again")
        return Commands(fix, pip=("--no-build-isolation", package.name))
    if name := distribution_of(module, clues.catalog):
        name = "triton-windows" if name == "triton" and clues.is_windows else name
        return Commands(_INSTALL, pip=(name,))
    return None
