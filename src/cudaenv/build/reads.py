"""What a build of a local project really read, from the launcher's trace."""

import json
import os
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from cudaenv.base import storage, windows
from cudaenv.base.payload.launcher.reads import UNKNOWN_TIME
from cudaenv.environment.toolchain import Toolchain
from cudaenv.fetch.tree import source_files, time_of

_NEVER_INPUT = (".git", "__pycache__")


class Reads(NamedTuple):
    """`times` has each file's time when it was read, by its path from the project's folder."""

    times: dict[str, int]
    saw_compiler: bool = True

    def beyond_digest(self, tree: Path) -> dict[str, str]:
        """The hashes of those that the project's own digest doesn't cover."""
        covered = set(map(str, source_files(tree)))
        return {
            name: storage.file_digest(tree / name) if time_of(tree / name) == moment else ""
            for name, moment in self.times.items()
            if name not in covered
        }


def read_trace(trace: Path, tree: Path, toolchain: Toolchain) -> Reads:
    """Leaves out what the lock already pins, and what the build itself made."""
    lines = [json.loads(line) for line in trace.read_bytes().splitlines()] if trace.exists() else []
    pinned = [toolchain.prefix.path, toolchain.prefix.home, toolchain.toolkit.root, storage.root()]
    pinned.append(windows.for_tools(storage.section("tmp")))
    machine = [sys.prefix, sys.base_prefix, Path(__file__).parents[1], "/proc", "/sys", "/dev", "/etc"]
    elsewhere = (*(f"{folder}{os.sep}" for folder in (*pinned, *machine)), str(Path(tempfile.gettempdir(), "cudaenv-")))
    inside = f"{tree}{os.sep}"
    # The environment is usually inside the project, and a copy of the project may be inside the cache.
    elsewhere = tuple(start for start in elsewhere if not inside.startswith(start))
    made = {name for kind, name, _ in lines if kind == "output"}
    times: dict[str, int] = {}
    for _, name, moment in lines:
        if name in made or name.startswith(elsewhere) or not (path := Path(name)).is_file():
            continue
        if not any(part in _NEVER_INPUT or part.endswith(".egg-info") for part in path.parts):
            relative = _from(tree, path)
            times[relative] = moment if times.get(relative, moment) == moment else UNKNOWN_TIME
    return Reads(times, any(kind == "compiler" for kind, _, _ in lines))


def _from(tree: Path, path: Path) -> str:
    """Relative, so that a copy of the project beside other headers is judged by its own."""
    if path.is_relative_to(tree):
        return str(path.relative_to(tree))
    is_neighbour = path.parts[:2] == tree.parts[:2]
    return os.path.relpath(path, tree) if is_neighbour else str(path)
