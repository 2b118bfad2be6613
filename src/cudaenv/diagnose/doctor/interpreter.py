"""Finds the Python to examine, and asks it about itself."""

import json
import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec
from packaging.utils import canonicalize_name

from cudaenv.base import paths, processes
from cudaenv.base.errors import InputError
from cudaenv.environment.prefix import ACTIVE_MARKER

_HINT = "Give --python an environment's folder or its interpreter, such as .venv/bin/python."


class Torch(msgspec.Struct, frozen=True):
    """`code` is torch's own list of targets, such as sm_90 and compute_120."""

    version: str
    cuda: str | None
    code: tuple[str, ...] = ()


class Installed(msgspec.Struct, frozen=True):
    name: str
    version: str
    binaries: tuple[str, ...]


class Survey(msgspec.Struct, frozen=True):
    """`variables` are as the interpreter has them once started, which activates an environment of cudaenv's."""

    version: str
    prefix: str
    variables: dict[str, str]
    packages: tuple[Installed, ...]
    torch: Torch | None = None

    def by_name(self) -> dict[str, Installed]:
        """Of two copies, the one that is first on sys.path."""
        return {canonicalize_name(package.name): package for package in reversed(self.packages)}


class Loaded(msgspec.Struct):
    """`errors` is by a binary's path, or `torch`. `loading` is what was being loaded when Python crashed."""

    torch: Torch | None = None
    libstdcxx: str | None = None
    errors: dict[str, str] = {}
    loading: str | None = None


def find_python(given: str | None) -> Path:
    """Links are not followed: a venv's interpreter is one."""
    if given is not None:
        path = Path(given).expanduser()
        if found := _python_in(path) if path.is_dir() else shutil.which(path if os.sep in str(path) else given):
            return Path(found).absolute()
        raise InputError(f"There is no Python at {given}.", _HINT)
    on_path = shutil.which("python") or shutil.which("python3")
    active = [Path(os.environ[name]) for name in (ACTIVE_MARKER, "VIRTUAL_ENV", "CONDA_PREFIX") if os.environ.get(name)]
    if not (on_path and any(Path(on_path).is_relative_to(prefix) for prefix in active)):
        on_path = next(filter(None, map(_python_in, active)), on_path)
    if not on_path:
        raise InputError("No environment is active, and there is no python on PATH.", _HINT)
    return Path(on_path).absolute()


def _python_in(prefix: Path) -> str | None:
    return shutil.which("python", path=os.pathsep.join(str(prefix / folder) for folder in ("bin", "Scripts", "")))


def survey(python: Path) -> Survey:
    results, finished = _examine(python, "survey")
    if "version" not in results:
        said = finished.output.strip().rpartition("\n")[2][:300] or f"it ended with status {finished.status}"
        raise InputError(f"{python} can't be examined, so it is broken, too old or no Python: {said}", _HINT)
    return msgspec.convert(results, Survey)


def load(python: Path, binaries: Sequence[str], *, with_torch: bool) -> Loaded:
    """Imports torch, then loads each binary."""
    results, finished = _examine(python, "load", {"binaries": list(binaries), "with_torch": with_torch})
    loaded = msgspec.convert(results, Loaded)
    if loaded.loading:
        loaded.errors[loaded.loading] = f"{finished.output[-4000:]}\nPython crashed with status {finished.status}"
    return loaded


def _examine(python: Path, mode: str, job: object = None) -> tuple[dict[str, Any], processes.Finished]:
    env = dict(os.environ, PYTHONDONTWRITEBYTECODE="1")
    if any((folder / mark).exists() for folder in python.parents[:2] for mark in ("pyvenv.cfg", "conda-meta")):
        # As activation would, so that the environment's own nvcc and gcc count.
        folders = env.get("PATH", os.defpath).split(os.pathsep)
        env["PATH"] = os.pathsep.join(folders if str(python.parent) in folders else [str(python.parent), *folders])
    with tempfile.TemporaryDirectory() as name:
        results, job_file = Path(name, "results"), Path(name, "job")
        results.touch()
        job_file.write_text(json.dumps(job), encoding="utf-8")
        finished = processes.run([python, paths.PAYLOAD / "examine.py", mode, results, job_file], env)
        lines = results.read_text(encoding="utf-8").splitlines()
    return {key: value for line in lines for key, value in json.loads(line).items()}, finished
