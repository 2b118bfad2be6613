"""Where an environment lives. This module has the conda prefix; `container` has the Docker image."""

import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from cudaenv.base import paths, progress
from cudaenv.base.errors import InputError
from cudaenv.environment.prefix import Prefix, Ready
from cudaenv.fetch import Network
from cudaenv.lock.model import Lock, read_lock
from cudaenv.lock.project import Project
from cudaenv.request import Request
from cudaenv.request.model import DEFAULT_PLATFORM

if TYPE_CHECKING:
    from cudaenv.build.verify import Report
    from cudaenv.environment.toolchain import Toolchain

COMMAND_NOT_FOUND = 127
COMMAND_NOT_EXECUTABLE = 126


class Backend(Protocol):
    """`toolkit` is the user's own CUDA toolkit, and `lock_sha256` the hash of the lockfile's bytes."""

    @property
    def location(self) -> str: ...

    def check(self, request: Request, toolkit: Path | None) -> None:
        """Refuses, before anything is written, what `sync` could not do."""

    def current_request(self, lock_sha256: str, toolkit: Path | None) -> Request | None:
        """The locked request if the environment already matches that lockfile, or else None."""

    def sync(self, lock: Lock, lock_sha256: str, toolkit: Path | None) -> "Report": ...

    def run(self, command: Sequence[str]) -> int:
        """An empty command is an interactive shell."""

    def verify(self) -> "Report": ...

    def build(self, folder: Path, output: Path) -> tuple[Path, "Report"]: ...

    def remove(self) -> None: ...


class CondaBackend:
    """Imports wait until they are needed, so that `run`, and a `sync` with nothing to do, start quickly."""

    def __init__(self, project: Project, network: Network, prefix: Path | None) -> None:
        self.project = project
        self.network = network
        self.prefix = Prefix(prefix or project.root / paths.DEFAULT_PREFIX)

    @property
    def location(self) -> str:
        return str(self.prefix.path)

    def _toolkit(self, given: Path | None) -> Path | None:
        """A toolkit that was named once is remembered by the environment."""
        state = self.prefix.ready()
        return given or (Path(state.toolkit) if state and state.toolkit else None)

    def check(self, request: Request, toolkit: Path | None) -> None:
        from cudaenv.backends.installer import refuse_other_platform
        from cudaenv.environment.replacement import refuse_foreign

        refuse_foreign(self.prefix)
        refuse_other_platform(request.platform or DEFAULT_PLATFORM)

    def current_request(self, lock_sha256: str, toolkit: Path | None) -> Request | None:
        state = self.prefix.ready()
        if not state or state.lock_sha256 != lock_sha256 or (toolkit and state.toolkit not in (None, str(toolkit))):
            return None
        if state.distributions != self.prefix.distributions():
            progress.note(
                "Packages were installed or removed by hand; restoring the locked set. `cudaenv add` keeps one."
            )
            return None
        for path, (editable, fingerprint) in state.local_sources.items():
            from cudaenv.fetch.tree import quick_fingerprint

            if quick_fingerprint((self.project.root / Path(path).expanduser()).resolve(), editable) != fingerprint:
                return None
        return state.request

    def sync(self, lock: Lock, lock_sha256: str, toolkit: Path | None) -> "Report":
        from cudaenv.backends.installer import Installer

        return Installer(lock, self.project.root, self.network, self._toolkit(toolkit)).sync(self.prefix, lock_sha256)

    def _ready(self) -> Ready:
        if not (state := self.prefix.ready()) and self.prefix.meta.is_dir():
            from cudaenv.environment.replacement import claimed

            with claimed(self.prefix):  # Waits for an update to end, or undoes one that was killed.
                state = self.prefix.ready()
        if not state:
            step = "cudaenv sync" if self.project.lock_file.exists() else "cudaenv create --gpu NAME --pkg NAME"
            raise InputError(f"There is no finished environment in {self.prefix.path}.", f"Make it with `{step}`.")
        return state

    def _toolchain(self) -> "Toolchain":
        from cudaenv.environment.toolchain import Toolchain

        state = self._ready()
        return Toolchain(read_lock(self.prefix.lock_file), self.prefix, state.activation)

    def run(self, command: Sequence[str]) -> int:
        state = self._ready()
        if self.project.lock_file.exists():
            from hashlib import sha256

            if sha256(self.project.lock_bytes()).hexdigest() != state.lock_sha256:
                progress.note("cudaenv.lock has changed since this environment was made; `cudaenv sync` updates it.")
        env = state.activation.applied_to(dict(os.environ)) | {"CONDA_PREFIX": str(self.prefix.path)}
        words = list(command) or [os.environ.get("COMSPEC") or os.environ.get("SHELL") or "/bin/sh"]
        try:
            if os.name == "nt":
                import shutil
                import subprocess

                return subprocess.call([shutil.which(words[0], path=env["PATH"]) or words[0], *words[1:]], env=env)
            if not command and Path(words[0]).name == "bash":
                words += ["--rcfile", str(self.prefix.generated / "bashrc")]
            sys.stderr.flush()
            signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and the command would inherit that.
            os.execvpe(words[0], words, env)
        except (OSError, ValueError) as error:
            progress.note(f"Can't run {words[0]!r}: {getattr(error, 'strerror', error)}.")
            return COMMAND_NOT_EXECUTABLE if isinstance(error, PermissionError) else COMMAND_NOT_FOUND

    def verify(self) -> "Report":
        from cudaenv.build.verify import verify_environment

        return verify_environment(self._toolchain(), self.project.root)

    def build(self, folder: Path, output: Path) -> tuple[Path, "Report"]:
        from cudaenv.build.project import build_project

        return build_project(folder, output, self._toolchain(), self.network)

    def remove(self) -> None:
        from cudaenv.environment.replacement import remove

        if not self.prefix.meta.is_dir():
            raise InputError(
                f"{self.prefix.path} is not an environment that cudaenv made.",
                "Check --prefix. Nothing was removed.",
            )
        if kept := remove(self.prefix):
            progress.note(f"Left in {self.prefix.path}, since cudaenv didn't make them: {', '.join(kept)}.")
