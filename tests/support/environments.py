"""Looks at what a command left behind."""

import os
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from cudaenv.lock.file import read_lock
from cudaenv.lock.model import Lock
from support.command import PATIENCE_SECONDS

NO_TORCH = ("--gpu", "a100", "--torch", "none")


def lock_of(project: Path) -> Lock:
    return read_lock(project / "cudaenv.lock")


def version_in(prefix: Path, module: str) -> str | None:
    """As the environment's own Python imports it, or None if it can't."""
    command = [prefix / "bin/python", "-B", "-c", f"import {module}; print({module}.__version__)"]
    return subprocess.run(command, capture_output=True, text=True, check=False, cwd="/").stdout.strip() or None


def contents(folder: Path) -> dict[str, bytes]:
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def files_holding(text: str, *folders: Path) -> list[str]:
    return [name for folder in folders for name, content in contents(folder).items() if text.encode() in content]


def cache_folder() -> Path:
    return Path(os.environ["CUDAENV_CACHE_DIR"])


def wait_until(condition: Callable[[], object], process: subprocess.Popen[str] | None = None) -> None:
    """Fails if `process` ends first."""
    deadline = time.monotonic() + PATIENCE_SECONDS / 10
    while not condition():
        assert not process or process.poll() is None, process.communicate()
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
