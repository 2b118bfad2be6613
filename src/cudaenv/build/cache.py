"""Built wheels, kept under a key made of everything that decides the binary and nothing else."""

import os
import re
import shutil
import uuid
from pathlib import Path

import msgspec
from msgspec.structs import replace
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from cudaenv.base import conda_spec, progress, storage, yamlfile
from cudaenv.catalog.model import Settings
from cudaenv.lock.model import Lock, Sha256, Source, Word

# Raise it when a change to the builder changes the wheels that it makes.
BUILDER_VERSION = 1
SHARED_CACHE_VARIABLE = "CUDAENV_WHEEL_CACHE"
_ENTRY_FILE = "entry.json"
_TOOLCHAIN = re.compile(r"cuda-|libcu(?!rl)|libnv|g(cc|xx)_impl|binutils_impl|ld_impl|sysroot|lib(gcc|stdcxx)-devel")


class _Entry(msgspec.Struct, omit_defaults=True):
    """`reads` has the hash of each file that the build read and the key doesn't cover, such as ../common/a.h."""

    key: Sha256
    file: Word
    sha256: Sha256
    reads: dict[str, str] = {}

    def fits(self, tree: Path | None) -> bool:
        return not tree or all(
            (tree / name).is_file() and storage.file_digest(tree / name) == sha256
            for name, sha256 in self.reads.items()
        )


def wheel_key(source: Source, content: str, lock: Lock, external_toolkit: str) -> str:
    """`content` identifies the source code; `external_toolkit` a toolkit that the lock doesn't hold."""
    plan, versions, recipe = lock.plan, lock.versions(), lock.recipe(source.name)
    if lock.version == 1:
        conda, requirements, flags = _as_in_format_1(source, lock)
    else:
        conda, requirements, flags = recipe.conda, recipe.requirements, replace(recipe, cures=())
    extra_conda = set(map(conda_spec.name_of, (*lock.wanted.conda, *conda)))
    tools = {canonicalize_name(Requirement(text).name) for text in (*source.build_requires, *requirements)}
    facts = {
        "recipe": BUILDER_VERSION,
        "source": (source.name, content, source.subdirectory),
        "target": (plan.platform, plan.archs, plan.python, plan.compiler),
        "toolchain": [
            package.sha256 for package in lock.conda if _TOOLCHAIN.match(package.name) or package.name in extra_conda
        ],
        "external_toolkit": external_toolkit,
        "torch": [wheel.sha256 for wheel in lock.wheels if wheel.name == "torch"],
        "build_tools": {name: versions.get(name) for name in sorted(tools | {"setuptools"})},
        # An old setup.py may use NumPy's headers without declaring it, and its ABI follows the major.
        "numpy": versions.get("numpy", "").partition(".")[0] if plan.torch else "",
        "flags": flags,
    }
    return storage.digest(msgspec.json.encode(facts, order="deterministic"))


def _as_in_format_1(source: Source, lock: Lock) -> tuple[tuple[str, ...], tuple[str, ...], object]:
    """Such a lock keeps the keys that teams' caches already hold."""
    planned = lock.plan.package(source.name)
    own = planned.settings if planned else Settings()
    flags = [(settings.nvcc_flags, settings.cxx_flags, settings.env) for settings in (lock.plan.settings, own)]
    return own.conda, own.requirements, [*flags, *own.build_options]


def find_local(key: str, tree: Path | None = None) -> Path | None:
    """`tree` is a local project's folder."""
    folder = storage.section("wheels") / key
    try:
        entry = msgspec.json.decode((folder / _ENTRY_FILE).read_bytes(), type=_Entry)
        if entry.key == key and entry.fits(tree) and storage.file_digest(folder / entry.file) == entry.sha256:
            return folder / entry.file
    except (FileNotFoundError, msgspec.DecodeError):
        pass
    return None


def also_read(wheel: Path) -> list[str]:
    """The files beyond its project's own that a cached wheel was built from."""
    return list(msgspec.json.decode((wheel.parent / _ENTRY_FILE).read_bytes(), type=_Entry).reads)


def store(key: str, wheel: Path, reads: dict[str, str] | None = None) -> Path:
    folder = storage.section("wheels") / key
    folder.mkdir(exist_ok=True)
    entry = _Entry(key, wheel.name, storage.file_digest(wheel), reads or {})
    kept = Path(shutil.move(wheel, folder / wheel.name))
    yamlfile.write_atomically(folder / _ENTRY_FILE, msgspec.json.encode(entry))
    return kept


def find(key: str, tree: Path | None = None, *, offline: bool) -> Path | None:
    """From the local cache, or else from the team's. A shared cache that fails only costs a build."""
    if (found := find_local(key, tree)) or not (url := _shared_url(offline)):
        return found
    import fsspec

    try:
        files, root = fsspec.url_to_fs(url)
        if not files.exists(f"{root}/{key}/{_ENTRY_FILE}"):
            return None
        entry = msgspec.json.decode(files.cat_file(f"{root}/{key}/{_ENTRY_FILE}"), type=_Entry)
        if not entry.fits(tree):
            return None
        with storage.scratch() as scratch:
            files.get_file(f"{root}/{key}/{entry.file}", str(scratch / entry.file))
            if entry.key == key and storage.file_digest(scratch / entry.file) == entry.sha256:
                return store(key, scratch / entry.file, entry.reads)
        progress.note(f"Ignoring {entry.file} in the shared cache: it doesn't match its hash.")
    except Exception as error:  # Each fsspec backend has errors of its own.
        progress.note(f"Can't read the shared cache {url}: {error}")
    return None


def share(wheel: Path, *, offline: bool, overwrite: bool) -> None:
    """Copies a verified wheel of the local cache to the team's. `overwrite` mends an entry that was refused."""
    if not (url := _shared_url(offline)) or url.startswith(("http://", "https://")):
        return
    import fsspec

    try:
        files, root = fsspec.url_to_fs(url)
        folder = f"{root}/{wheel.parent.name}"
        entry = wheel.parent / _ENTRY_FILE
        if files.exists(f"{folder}/{_ENTRY_FILE}") and not overwrite:
            return
        files.makedirs(folder, exist_ok=True)
        for file in (wheel, entry):  # The entry goes last, since it says that the wheel is whole.
            partial = f"{folder}/{uuid.uuid4().hex}.partial"
            files.put_file(str(file), partial)
            files.mv(partial, f"{folder}/{file.name}")
    except Exception as error:
        progress.note(f"Can't write to the shared cache {url}: {error}")


def _shared_url(offline: bool) -> str | None:
    url = os.environ.get(SHARED_CACHE_VARIABLE, "").rstrip("/")
    is_remote = "://" in url and not url.startswith("file:")
    return None if offline and is_remote else url or None
