"""What every back end does, and how a command names one."""

import platform
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from cudaenv.base import machine
from cudaenv.base.errors import InputError
from cudaenv.base.versions import reaches
from cudaenv.request import Request

if TYPE_CHECKING:
    from cudaenv.build.verify import Report
    from cudaenv.lock.model import Lock


class Backend(Protocol):
    """`toolkit` is the user's own CUDA toolkit, and `lock_sha256` the hash of the lockfile's bytes."""

    @property
    def location(self) -> str: ...

    def platform(self, offered: Sequence[str]) -> str:
        """The one to install, which need not be among those offered."""

    def check(self, request: Request, toolkit: Path | None) -> None:
        """Refuses, before anything is written, what `sync` could not do."""

    def made_from(self) -> str | None:
        """The hash of the lockfile that the environment was last made from, whatever has happened to it since."""

    def current_request(self, lock_sha256: str, toolkit: Path | None) -> Request | None:
        """The locked request if the environment is whole and matches that lockfile, or else None."""

    def sync(self, lock: "Lock", lock_sha256: str, toolkit: Path | None, rebuild: Collection[str] = ()) -> "Report":
        """The sources named in `rebuild` are compiled anew, whatever any cache holds."""

    def run(self, command: Sequence[str]) -> int:
        """An empty command is an interactive shell."""

    def verify(self) -> "Report": ...

    def build(self, folder: Path, output: Path) -> tuple[Path, "Report"]: ...

    def remove(self) -> None: ...


def refuse_other_platform(*platforms: str) -> None:
    if (own := machine.conda_platform()) not in platforms:
        raise InputError(
            f"The request is for {' and '.join(platforms)}, and this machine is {own}.",
            f"Add --platform {own}; or use `cudaenv lock` here and `cudaenv sync` there; or --backend docker.",
        )


def refuse_old_glibc(needed: str | None) -> None:
    """`needed` is the one that the request named, if it did."""
    name, own = platform.libc_ver() if needed else ("", "")
    if needed and name == "glibc" and not reaches(own, needed):
        raise InputError(
            f"The lock needs glibc {needed}, and this system has {own}.",
            f"Lock again with --glibc {own}, or use an image with a newer one.",
        )
