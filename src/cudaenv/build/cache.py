"""Built wheels, kept under a key made of everything that decides the binary and nothing else."""

import os
import re
import shutil
import uuid
from pathlib import Path

import msgspec
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from cudaenv.base import progress, storage, yamlfile
from cudaenv.catalog.model import Settings
from cudaenv.lock.model import Lock, Sha256, Source, Word

# Raise it when a change to the builder changes the wheels that it makes.
RECIPE = 1
SHARED_CACHE_VARIABLE = "CUDAENV_WHEEL_CACHE"
_ENTRY_FILE = "entry.json"
_TOOLCHAIN = re.compile(r"cuda-|libcu(?!rl)|libnv|g(cc|xx)_impl|binutils_impl|ld_impl|sysroot|lib(gcc|stdcxx)-devel")


class _Entry(msgspec.Struct):
    key: Sha256
    file: Word
    sha256: Sha256


def settings_of(source: Source, lock: Lock) -> Settings:
    planned = lock.plan.package(source.name)
    return planned.settings if planned else Settings()


def wheel_key(source: Source, content: str, lock: Lock, external_toolkit: str) -> str:
    """`content` identifies the source code; `external_toolkit` a toolkit that the lock doesn't hold."""
    plan, versions, own = lock.plan, lock.versions(), settings_of(source, lock)
    extra_conda = {re.split(r"[^\w.-]", spec)[0] for spec in (*lock.request.conda, *own.conda)}
    tools = {canonicalize_name(Requirement(text).name) for text in (*source.build_requires, *own.requirements)}
    facts = {
        "recipe": RECIPE,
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
        "flags": [(settings.nvcc_flags, settings.cxx_flags, settings.env) for settings in (plan.settings, own)]
        + list(own.build_options),
    }
    return storage.digest(msgspec.json.encode(facts, order="deterministic"))


def find_local(key: str) -> Path | None:
    folder = storage.section("wheels") / key
    try:
        entry = msgspec.json.decode((folder / _ENTRY_FILE).read_bytes(), type=_Entry)
        if entry.key == key and storage.file_digest(folder / entry.file) == entry.sha256:
            return folder / entry.file
    except (FileNotFoundError, msgspec.DecodeError):
        pass
    return None


def store(key: str, wheel: Path) -> Path:
    folder = storage.section("wheels") / key
    folder.mkdir(exist_ok=True)
    entry = _Entry(key, wheel.name, storage.file_digest(wheel))
    kept = Path(shutil.move(wheel, folder / wheel.name))
    yamlfile.write_atomically(folder / _ENTRY_FILE, msgspec.json.encode(entry))
    return kept


def find(key: str, *, offline: bool) -> Path | None:
    """From the local cache, or else from the team's. A shared cache that fails only costs a build."""
    if (found := find_local(key)) or not (url := _shared_url(offline)):
        return found
    import fsspec

    try:
        files, root = fsspec.url_to_fs(url)
        if not files.exists(f"{root}/{key}/{_ENTRY_FILE}"):
            return None
        entry = msgspec.json.decode(files.cat_file(f"{root}/{key}/{_ENTRY_FILE}"), type=_Entry)
        with storage.scratch() as scratch:
            files.get_file(f"{root}/{key}/{entry.file}", str(scratch / entry.file))
            if entry.key == key and storage.file_digest(scratch / entry.file) == entry.sha256:
                return store(key, scratch / entry.file)
        progress.note(f"Ignoring {entry.file} in the shared cache: it doesn't match its hash.")
    except Exception as error:  # Each fsspec backend has errors of its own.
        progress.note(f"Can't read the shared cache {url}: {error}")
    return None


def share(wheel: Path, *, offline: bool, replace: bool) -> None:
    """Copies a verified wheel of the local cache to the team's. `replace` mends an entry that was refused."""
    if not (url := _shared_url(offline)) or url.startswith(("http://", "https://")):
        return
    import fsspec

    try:
        files, root = fsspec.url_to_fs(url)
        folder = f"{root}/{wheel.parent.name}"
        entry = wheel.parent / _ENTRY_FILE
        if files.exists(f"{folder}/{_ENTRY_FILE}") and not replace:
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
