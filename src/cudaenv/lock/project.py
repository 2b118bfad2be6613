"""A folder with a cudaenv.yaml and a cudaenv.lock."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from cudaenv.base import paths, yamlfile
from cudaenv.base.errors import InputError
from cudaenv.lock.identity import as_locked, lock_digest
from cudaenv.request import Request
from cudaenv.request.file import read_request, render_request

if TYPE_CHECKING:
    from cudaenv.lock.file import LockFile
    from cudaenv.lock.model import Lock


class Project:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.request_file = root / paths.REQUEST_FILE
        self.lock_file = root / paths.LOCK_FILE

    @classmethod
    def nearest(cls) -> "Project":
        """The current folder's, or that of the closest folder above it."""
        here = Path.cwd()
        candidates = (cls(folder) for folder in (here, *here.parents))
        return next(
            (found for found in candidates if found.lock_file.exists() or found.request_file.exists()),
            cls(here),
        )

    def request(self) -> Request | None:
        return read_request(self.request_file) if self.request_file.exists() else None

    def lock(self) -> "LockFile":
        from cudaenv.lock.file import LockFile

        self._require_lock()
        return LockFile.read(self.lock_file)

    def lock_sha256(self) -> str:
        """Quick, since it parses nothing."""
        self._require_lock()
        return lock_digest(yamlfile.read_bytes(self.lock_file))

    def _require_lock(self) -> None:
        if not self.lock_file.exists():
            step = "`cudaenv create`" if self.request_file.exists() else "`cudaenv create --gpu NAME --pkg NAME`"
            raise InputError(f"There is no {paths.LOCK_FILE} in {self.root}.", f"Make one with {step}.")

    def stale_keys(self, locked: Request) -> list[str]:
        """The keys of cudaenv.yaml that have changed since `locked` was locked."""
        if not (request := self.request()):
            return []
        current = as_locked(
            request if request.gpu else request.replace(gpu=locked.gpu, driver=request.driver or locked.driver)
        )
        return [field for field in Request.__struct_fields__ if getattr(current, field) != getattr(locked, field)]

    def changed_sources(self, lock: "Lock") -> list[str]:
        """The local projects whose requirements, or archives whose bytes, differ from the lock's."""
        if not any(source.path for source in lock.sources):
            return []
        from cudaenv.lock.sources import changed_sources

        return changed_sources(lock, self.root)

    def toolkit(self, request: Request | None) -> Path | None:
        return paths.local(self.root, request.toolkit) if request and request.toolkit else None

    def save(self, request: Request | None, lock_content: bytes) -> None:
        if request and request != self.request():
            yamlfile.write_atomically(self.request_file, render_request(request, self.request_file))
        if not self.lock_file.exists() or self.lock_sha256() != lock_digest(lock_content):
            yamlfile.write_atomically(self.lock_file, lock_content)


def rebased(request: Request, written_in: Path, used_in: Path) -> Request:
    """The same request with its relative paths, which start at `written_in`, starting at `used_in`."""
    if written_in.resolve() == used_in.resolve():
        return request

    def moved(path: str) -> str:
        if Path(path).expanduser().is_absolute():
            return path
        relative = Path(os.path.relpath((written_in / path).resolve(), used_in.resolve())).as_posix()
        return relative if relative.startswith(".") else f"./{relative}"

    texts = {
        wish.text: moved(wish.path).join(wish.text.rsplit(wish.path, 1)) if wish.path else wish.text
        for wish in request.wishes()
    }
    return request.replace(
        pkg=tuple(texts[text] for text in request.pkg),
        editable=tuple(texts[text] for text in request.editable),
        toolkit=request.toolkit and moved(request.toolkit),
        repo=request.repo and moved(request.repo),
    )
