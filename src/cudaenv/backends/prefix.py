"""An environment as a conda prefix."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from cudaenv.backends.interface import refuse_other_platform
from cudaenv.base import machine, paths, progress
from cudaenv.base.errors import BuildError, InputError
from cudaenv.environment import inventory
from cudaenv.environment.prefix import PYTHON, Prefix, Ready
from cudaenv.environment.system import system
from cudaenv.fetch import Network
from cudaenv.lock.project import Project
from cudaenv.request import Request

if TYPE_CHECKING:
    from cudaenv.build.verify import Report
    from cudaenv.environment.toolchain import Toolchain
    from cudaenv.lock.model import Lock

COMMAND_NOT_FOUND = 127
COMMAND_NOT_EXECUTABLE = 126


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
        state = self.prefix.state()
        return given or (Path(state.toolkit) if state and state.toolkit else None)

    def platform(self, offered: Sequence[str]) -> str:
        return machine.conda_platform()

    def check(self, request: Request, toolkit: Path | None) -> None:
        from cudaenv.environment.replacement import refuse_foreign

        refuse_foreign(self.prefix)
        refuse_other_platform(*request.platforms)

    def made_from(self) -> str | None:
        state = self._settled_state()
        return state.lock_sha256 if state else None

    def current_request(self, lock_sha256: str, toolkit: Path | None) -> Request | None:
        state = self.prefix.ready()
        if not state or state.lock_sha256 != lock_sha256 or (toolkit and state.toolkit not in (None, str(toolkit))):
            return None
        if not system.is_current(state.activation):
            return None
        if state.distributions != self.prefix.distributions():
            progress.note(
                "Packages were installed or removed by hand; restoring the locked set. `cudaenv add` keeps one."
            )
            return None
        if state.local_sources:
            from cudaenv.backends.freshness import stale_paths

            if stale_paths(state, self.project.root, self.prefix):
                return None
        return None if inventory.quick_damage(self.prefix) else state.request

    def sync(self, lock: "Lock", lock_sha256: str, toolkit: Path | None, rebuild: Collection[str] = ()) -> "Report":
        from cudaenv.backends.installer import Installer

        installer = Installer(lock, self.project.root, self.network, self._toolkit(toolkit), rebuild)
        return installer.sync(self.prefix, lock_sha256)

    def _settled_state(self) -> Ready | None:
        if not (state := self.prefix.state()) and self.prefix.meta.is_dir():
            from cudaenv.environment.replacement import claimed

            with claimed(self.prefix):  # Waits for an update to end, or undoes one that was killed.
                state = self.prefix.state()
        return state

    def _usable_state(self) -> Ready:
        if not (state := self._settled_state()):
            step = "cudaenv sync" if self.project.lock_file.exists() else "cudaenv create --gpu NAME --pkg NAME"
            raise InputError(f"There is no finished environment in {self.prefix.path}.", f"Make it with `{step}`.")
        return state

    def _toolchain(self, state: Ready) -> "Toolchain":
        from cudaenv.environment.toolchain import Toolchain
        from cudaenv.lock.file import read_lock

        if not self.prefix.lock_file.exists():
            raise _damaged(self.prefix.lock_file)
        return Toolchain(read_lock(self.prefix.lock_file), self.prefix, state.activation)

    def _require_programs(self) -> None:
        """With one gone, a command would find the system's program of that name."""
        if not (self.prefix.path / PYTHON).exists():
            raise _damaged(self.prefix.path / PYTHON)
        programs = PYTHON.parent
        for damage in inventory.quick_damage(self.prefix, within=str(programs)):
            if gone := [file for file in damage.missing if Path(file).parent == programs]:
                raise _damaged(self.prefix.path / gone[0])

    def _warn_of_differences(self, state: Ready) -> None:
        if self.project.lock_file.exists() and self.project.lock_sha256() != state.lock_sha256:
            progress.note("cudaenv.lock has changed since this environment was made; `cudaenv sync` updates it.")
        if state.missing:
            progress.note(
                f"The environment is not ready: it lacks {', '.join(state.missing)}. `cudaenv sync` tries again."
            )
        for path, watch in state.watched.items():
            if self.project.lock_file.exists() and watch.folder != str(paths.local(self.project.root, path)):
                progress.note(
                    f"The environment's {path} is the one in {watch.folder}; `cudaenv sync` takes this folder's."
                )

    def run(self, command: Sequence[str]) -> int:
        state = self._usable_state()
        self._require_programs()
        self._warn_of_differences(state)
        env = state.activation.applied_to(dict(os.environ)) | {"CONDA_PREFIX": str(self.prefix.path)}
        try:
            return system.run(command, env, self.prefix)
        except (OSError, ValueError) as error:
            progress.note(
                f"Can't run {repr(command[0]) if command else 'the shell'}: {getattr(error, 'strerror', error)}."
            )
            return COMMAND_NOT_EXECUTABLE if isinstance(error, PermissionError) else COMMAND_NOT_FOUND

    def verify(self) -> "Report":
        from cudaenv.build.verify import verify_environment

        state = self._usable_state()
        report = verify_environment(self._toolchain(state), self.project.root)
        if state.missing:
            reasons = " ".join(state.missing.values())
            raise BuildError(f"The last sync didn't finish. {reasons}", "`cudaenv sync` tries again.")
        return report

    def build(self, folder: Path, output: Path) -> tuple[Path, "Report"]:
        from cudaenv.build.project import build_project

        state = self._usable_state()
        self._require_programs()
        return build_project(folder, output, self._toolchain(state), self.network)

    def remove(self) -> None:
        from cudaenv.environment.replacement import remove

        if not self.prefix.meta.is_dir():
            raise InputError(
                f"{self.prefix.path} is not an environment that cudaenv made.",
                "Check --prefix. Nothing was removed.",
            )
        system.refuse_in_use(self.prefix)
        if kept := remove(self.prefix):
            progress.note(f"Left in {self.prefix.path}, since cudaenv didn't make them: {', '.join(kept)}.")


def _damaged(file: Path) -> BuildError:
    return BuildError(f"The environment is damaged: {file} is missing.", "`cudaenv sync` repairs it.")
