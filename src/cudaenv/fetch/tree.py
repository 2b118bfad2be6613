"""The files of a local project, and fingerprints that tell when they change."""

import fnmatch
import os
import shutil
import subprocess
from pathlib import Path

from cudaenv.base import paths, storage

NATIVE_SUFFIXES = frozenset(
    {".c", ".cc", ".cpp", ".cxx", ".cu", ".cuh", ".h", ".hpp", ".inl", ".pyx", ".pxd", ".cmake"}
)
_BUILD_FILES = frozenset({"setup.py", "setup.cfg", "pyproject.toml", "CMakeLists.txt", "meson.build"})
_OUTPUTS_AT_TOP = frozenset({"build", "dist"})
_NEVER_SOURCE = (
    ".*",
    "__pycache__",
    "*.egg-info",
    "*.cpython-*.so",
    "*.pyd",
    "*.sif",
    paths.REQUEST_FILE,
    paths.LOCK_FILE,
)


def source_files(root: Path) -> list[Path]:
    """Relative paths, less build outputs, environments and what git ignores."""
    ignored = ignored_by_git(root)
    found = []
    for folder, subfolders, files in os.walk(root):
        here = Path(folder).relative_to(root)

        def wanted(name: str, here: Path = here) -> bool:
            return (here / name) not in ignored and not any(fnmatch.fnmatch(name, pattern) for pattern in _NEVER_SOURCE)

        subfolders[:] = [
            name
            for name in subfolders
            if wanted(name) and str(here / name) not in _OUTPUTS_AT_TOP and not is_generated(Path(folder, name))
        ]
        found += [here / name for name in files if wanted(name) and Path(folder, name).is_file()]
    return sorted(found, key=lambda file: file.parts)  # Windows would compare paths without their case.


def is_generated(folder: Path) -> bool:
    markers = ("conda-meta", paths.META_DIR, "pyvenv.cfg", "CMakeCache.txt", storage.TAG)
    return any((folder / marker).exists() for marker in markers)


def ignored_by_git(root: Path) -> set[Path]:
    if not shutil.which("git"):
        return set()
    command = ["git", "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"]
    listing = subprocess.run(command, cwd=root, capture_output=True, check=False).stdout
    ignored = {Path(os.fsdecode(name)) for name in listing.split(b"\0") if name}
    # An enclosing repository may ignore the whole project.
    return set() if ignored & {Path(name) for name in _BUILD_FILES} else ignored


def content_digest(root: Path) -> str:
    return storage.digest(
        "".join(f"{file.as_posix()!r} {storage.file_digest(root / file)}\n" for file in source_files(root))
    )


def quick_fingerprint(root: Path, editable: bool, *, untraced: bool = False) -> str:
    """From sizes and times alone. An editable project's Python files are live, so they don't count.

    What its compiler read is watched apart, so only the files that a build may pick up by pattern count here; but if
    the build was `untraced`, all others do.
    """
    if not root.is_dir():
        return ""

    def counts(file: Path) -> bool:
        is_native = file.suffix != ".py" if untraced else file.suffix in NATIVE_SUFFIXES
        return not editable or is_native or file.name in _BUILD_FILES

    files = list(filter(counts, source_files(root)))
    return storage.digest(
        repr([(str(file), (stat := (root / file).stat()).st_size, stat.st_mtime_ns) for file in files])
    )


def has_cuda_sources(root: Path) -> bool:
    return any(file.suffix == ".cu" for file in source_files(root))


def time_of(file: Path) -> int | None:
    try:
        return file.stat().st_mtime_ns
    except OSError:
        return None
