"""An environment's folder, and the record that says it is ready."""

import os
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import msgspec

from cudaenv.base import paths, yamlfile
from cudaenv.base.errors import InputError
from cudaenv.request import Request

STATE_VERSION = 2
ACTIVE_MARKER = "CUDAENV_ACTIVE"
PYTHON = Path("python.exe" if os.name == "nt" else "bin/python")
SITE_PACKAGES = "Lib/site-packages" if os.name == "nt" else "lib/python*/site-packages"


class Activation(msgspec.Struct, frozen=True):
    """`path` goes in front of PATH."""

    variables: dict[str, str]
    unset: tuple[str, ...]
    path: tuple[str, ...]

    def applied_to(self, environ: dict[str, str]) -> dict[str, str]:
        kept = {name: value for name, value in environ.items() if name not in self.unset}
        return kept | self.variables | {"PATH": os.pathsep.join([*self.path, environ.get("PATH", os.defpath)])}


class _Versioned(msgspec.Struct):
    version: int


class Watch(msgspec.Struct, frozen=True):
    """What a local project was built from: its real folder, and the time of each file that the build read or made.

    `untraced` says that a binary came from a compiler which cudaenv didn't see, so any file may have gone into it.
    """

    folder: str
    files: dict[str, int] = {}
    untraced: bool = False


class Ready(msgspec.Struct, frozen=True):
    """Written last, so an environment without it is never taken as usable.

    `local_sources` and `watched` go by a project's path in the lock. `missing` says why each package failed.
    """

    version: int
    location: str
    home: str
    lock_sha256: str
    request: Request
    toolkit: str | None
    activation: Activation
    local_sources: dict[str, tuple[bool, str]]
    distributions: tuple[str, ...]
    watched: dict[str, Watch] = {}
    missing: dict[str, str] = {}


class Prefix:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        self.meta = self.path / paths.META_DIR
        self.ready_file = self.meta / "ready.json"
        self.generated = self.path / "etc" / "cudaenv"
        self.lock_file = self.generated / paths.LOCK_FILE

    @cached_property
    def home(self) -> Path:
        """The path that tools are given. It is a link if the real one holds a space, a quote or the like."""
        import platformdirs

        from cudaenv.base import storage, windows

        if os.name == "nt":
            return windows.for_tools(self.path)
        alias = platformdirs.user_data_path("cudaenv") / "links" / storage.digest(os.fsencode(self.path))[:16]
        if storage.is_plain(self.path) or not storage.is_plain(alias):
            return self.path
        alias.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            alias.symlink_to(self.path)
        return alias

    @property
    def python(self) -> Path:
        return self.home / PYTHON

    @property
    def site_packages(self) -> Path:
        return next(folder for folder in self.home.glob(SITE_PACKAGES) if not folder.parent.is_symlink())

    def distributions(self) -> tuple[str, ...]:
        """A cheap way to see that someone has installed or removed a package by hand."""
        return tuple(sorted({info.name for info in self.path.glob(f"{SITE_PACKAGES}/*.dist-info")}))

    def ready(self) -> Ready | None:
        """The state of an environment that has every package."""
        state = self.state()
        return state if state and not state.missing else None

    def state(self) -> Ready | None:
        try:
            content = self.ready_file.read_bytes()
            if msgspec.json.decode(content, type=_Versioned).version > STATE_VERSION:
                raise InputError(f"The environment in {self.path} was made by a newer cudaenv.", "Upgrade cudaenv.")
            state = msgspec.json.decode(content, type=Ready)
        except (FileNotFoundError, NotADirectoryError, msgspec.DecodeError):
            return None
        # A conda prefix has its own path written into it, so one that was moved or copied is broken.
        return (
            state
            if state.location == str(self.path) and (Path(state.home).exists() or str(self.home) == state.home)
            else None
        )

    def mark_ready(self, state: Ready) -> None:
        yamlfile.write_atomically(self.ready_file, msgspec.json.encode(state))
