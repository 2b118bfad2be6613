"""Keeps objects until this process ends, so that another try at a package compiles only what its new recipe touches.

The tries' folders differ, so paths are compared with those folders' names taken out.
"""

import atexit
import json
import os
import re
import shutil
import threading
import time
import uuid
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from cudaenv.base import storage
from cudaenv.base.payload.launcher import reads
from cudaenv.build.jobs import text
from cudaenv.build.jobs.command import Compile
from cudaenv.lock.recipe import Recipe

_DEFINE_FLAG = re.compile(r"-D(\w+)")
_SEARCH_PATHS = ("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH")
NVCC_VARIABLES = ("NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS")


class Places:
    """The folders of one try. `pinned` hold what the lock pins, and `header_sets` the recipe's headers."""

    def __init__(self, tree: Path, scratch: Path, pinned: Sequence[Path], header_sets: Sequence[Path] = ()) -> None:
        self.tree = tree
        self.scratch = scratch
        self.header_sets = header_sets
        names = [(str(folder), f"\0{number}\0") for number, folder in enumerate((tree, scratch, *pinned))]
        self._names = sorted(names, key=lambda pair: -len(pair[0]))
        outside = (f"{folder}/" for folder in (*pinned, *header_sets, "/usr/include", "/usr/lib", "/usr/local"))
        self._outside = tuple(folder for folder in outside if not f"{tree}/".startswith(folder))

    def without(self, text: str) -> str:
        for folder, name in self._names:
            text = text.replace(folder, name)
        return text

    def within(self, text: str) -> str:
        for folder, name in self._names:
            text = text.replace(name, folder)
        return text

    def is_own(self, path: str) -> bool:
        """Whether it is the project's file, and not the toolchain's or a library's."""
        return not path.startswith(self._outside)


class _Additions(NamedTuple):
    """What a recipe adds that matters only to a file which reads, names or looks for it.

    `macros` pairs each name with the text that defines it. `standard` are forced headers of the standard library.
    """

    headers: frozenset[tuple[str, str]]
    macros: frozenset[tuple[str, str]]
    standard: frozenset[str]
    libraries: tuple[str, ...]


class _Kept(NamedTuple):
    object: Path
    digests: dict[str, str]
    additions: _Additions


_kept: dict[str, _Kept] = {}
_folders: list[Path] = []
_guard = threading.Lock()


def _folder() -> Path:
    with _guard:
        if not (_folders and _folders[-1].is_dir()):
            stack = ExitStack()
            _folders.append(stack.enter_context(storage.scratch()))
            atexit.register(stack.close)
        return _folders[-1]


def _split(recipe: Recipe, sets: Sequence[Path], *, is_cuda: bool) -> tuple[Recipe, _Additions]:
    """Into what reaches every file of that language, and the rest."""
    headers = {
        (side, str(file.relative_to(folder / side))): file
        for folder in sets
        for side in ("first", "last")
        for file in (folder / side).rglob("*")
        if file.is_file()
    }
    flags = recipe.nvcc_flags if is_cuda else recipe.cxx_flags
    macros = {(found[1], flag) for flag in flags if (found := _DEFINE_FLAG.match(flag))}
    forced = []
    for name in (name for name in recipe.include if not name.isalpha()):
        file = headers.get(("first", name)) or headers.get(("last", name))
        code = text.code_of(file) if file else "unknown"
        if re.search(r"^\s*(?:#\s*include|[^#\s])", code, re.MULTILINE):
            forced.append(name)
        else:
            macros |= {(macro, code) for macro, _ in text.macros(code)}
    others = tuple(flag for flag in flags if not _DEFINE_FLAG.match(flag))
    general = replace(recipe, nvcc_flags=others, cxx_flags=(), include=tuple(forced), headers={}, cures=())
    general = replace(general, requirements=(), conda=(), include_folders=(), merge=False, apart=())
    libraries = (*recipe.conda, *recipe.requirements, *recipe.include_folders)
    standard = frozenset(filter(str.isalpha, recipe.include))
    return general, _Additions(frozenset(headers), frozenset(macros), standard, libraries)


class Objects:
    """`toolchain` names the package, the compilers and the GPU targets."""

    def __init__(self, places: Places, recipe: Recipe, toolchain: str) -> None:
        self.places = places
        self.recipe = recipe
        self.toolchain = toolchain
        self._parts = {is_cuda: _split(recipe, places.header_sets, is_cuda=is_cuda) for is_cuda in (False, True)}
        self._pinned_digests: dict[str, str] = {}
        self._mentions: dict[tuple[str, frozenset[str]], bool] = {}

    def _key(self, job: Compile, env: Mapping[str, str]) -> str:
        sets = tuple(map(str, self.places.header_sets))
        searched = [part for name in _SEARCH_PATHS for part in env.get(name, "").split(os.pathsep)]
        # A setup.py may have added to the recipe's.
        for_nvcc = [word for name in NVCC_VARIABLES if job.is_cuda for word in env.get(name, "").split()]
        variables = [word for word in searched + for_nvcc if not word.startswith(sets)]
        variables = [word for word in variables if word not in self.recipe.nvcc_flags]
        variables = [word for word in variables if word.rpartition("/include/")[2] not in self.recipe.include_folders]
        # The folder matters to relative paths alone, and ninja's is a temporary one.
        facts = (self.toolchain, self._parts[job.is_cuda][0], job.flags, str(job.source), variables)
        return self.places.without(repr(facts))

    def _digest(self, path: str) -> str:
        if path in self._pinned_digests:
            return self._pinned_digests[path]
        if self.places.is_own(path):
            return storage.digest(os.fsencode(self.places.without(os.fsdecode(Path(path).read_bytes()))))
        return self._pinned_digests.setdefault(path, storage.file_digest(Path(path)))

    def keep(self, job: Compile, env: Mapping[str, str], started_ns: int) -> None:
        with suppress(OSError):  # It is then compiled again.
            rule = os.fsdecode(job.rule.read_bytes()) if job.rule else ""
            read = [os.path.join(job.cwd, name) for name in reads.prerequisites(rule)]  # noqa: PTH118
            digests = {self.places.without(path): self._digest(path) for path in read}
            if read and not any(started_ns < _time_of(path) <= time.time_ns() for path in self._own(read)):
                copy = shutil.copyfile(job.object, _folder() / uuid.uuid4().hex)
                if replaced := _kept.get(key := self._key(job, env)):
                    replaced.object.unlink(missing_ok=True)
                _kept[key] = _Kept(copy, digests, self._parts[job.is_cuda][1])

    def restore(self, job: Compile, env: Mapping[str, str]) -> bool:
        """Leaves all that the compiler would: the object, its make rule, and the trace of what it read."""
        if not (kept := _kept.get(self._key(job, env))):
            return False
        digests = {self.places.within(name): digest for name, digest in kept.digests.items()}
        try:
            if any(self._digest(path) != digest for path, digest in digests.items()):
                return False
            if self._is_touched(list(digests), kept.additions, self._parts[job.is_cuda][1]):
                return False
            shutil.copyfile(kept.object, job.object)
        except OSError:
            return False
        if job.rule:
            names = (re.sub(r"[ #]", r"\\\g<0>", path).replace("$", "$$") for path in digests)
            job.rule.write_bytes(os.fsencode(f"{job.targets[-1] if job.targets else job.object}: {' '.join(names)}\n"))
        if trace := env.get(reads.TRACE):
            lines = "".join(json.dumps(["compiler", path, _time_of(path)]) + "\n" for path in self._own(digests))
            with Path(trace).open("ab", buffering=0) as file:
                file.write(lines.encode())
        return True

    def _own(self, paths: Iterable[str]) -> list[str]:
        return list(filter(self.places.is_own, paths))

    def _is_touched(self, read: list[str], then: _Additions, now: _Additions) -> bool:
        if then == now:
            return False
        found_elsewhere = tuple(f"/{name}" for _, name in then.headers ^ now.headers)
        macros = frozenset(name for name, _ in then.macros ^ now.macros)
        return (
            any(path.endswith(found_elsewhere) for path in read)
            or not then.standard <= now.standard
            or not now.standard <= {path.rpartition("/")[2] for path in read}
            or any(b"__has_include" in Path(path).read_bytes() for path in self._own(read))
            or any(self._names_any(path, macros) for path in read if macros)
        )

    def _names_any(self, path: str, macros: frozenset[str]) -> bool:
        if (path, macros) not in self._mentions:
            content = Path(path).read_bytes()
            is_near = any(name.encode() in content for name in macros)
            self._mentions[path, macros] = is_near and bool(macros & text.words(text.code_of(Path(path))))
        return self._mentions[path, macros]


def _time_of(path: str) -> int:
    return Path(path).stat().st_mtime_ns
