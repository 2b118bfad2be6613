"""A cache for one measured build: it shares downloads with the user's, and nothing that was compiled."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import get_args

from filelock import FileLock, Timeout

from cudaenv.base import storage
from cudaenv.build.cache import SHARED_CACHE_VARIABLE
from cudaenv.environment.downloads import missing_wheels
from cudaenv.lock.model import Lock

_COMPILED = ("wheels", "ccache")
_WHEEL_DOWNLOADS = ("uv", "fetched")


@contextmanager
def cold_cache(lock: Lock, torch_build: str, folder: Path, *, keep_downloads: bool) -> Iterator[None]:
    """Points this whole process at the new cache in `folder` for good, so it is for a process with one job."""
    with ExitStack() as stack:
        targets = {name: storage.section(name) for name in get_args(storage.Section) if name not in _COMPILED}
        # uv can't forget one version of a package, so a torch that must go again gets a cache of its own.
        if not keep_downloads and any(wheel.name == "torch" for wheel in missing_wheels(lock)):
            borrowed = stack.enter_context(_borrowing(torch_build))
            targets |= {name: borrowed / name for name in _WHEEL_DOWNLOADS}
        folder.mkdir()
        for name, target in targets.items():
            target.mkdir(exist_ok=True)
            (folder / name).symlink_to(target, target_is_directory=True)
        os.environ.update({"CUDAENV_CACHE_DIR": str(folder), SHARED_CACHE_VARIABLE: ""})
        yield


def _downloads_of(torch_build: str) -> Path:
    return storage.section("tmp") / f"matrix-torch-{torch_build.replace('+', '-')}"


@contextmanager
def _borrowing(torch_build: str) -> Iterator[Path]:
    folder = _downloads_of(torch_build)
    with ExitStack() as stack:
        with storage.cache_entry(folder.name, f"torch {torch_build}"):
            folder.mkdir(exist_ok=True)
            stack.enter_context(FileLock(folder / f"{uuid.uuid4().hex}.user"))
        yield folder


def release(torch_build: str) -> None:
    """Deletes a torch that only matrices have downloaded, unless one of them is building with it."""
    folder = _downloads_of(torch_build)
    with storage.cache_entry(folder.name, f"torch {torch_build}"):
        try:
            for user in folder.glob("*.user"):
                with FileLock(user, timeout=0):
                    pass
        except Timeout:
            return
        shutil.rmtree(folder, ignore_errors=True)
