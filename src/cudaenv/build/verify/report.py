"""What verification found."""

from typing import Literal

import msgspec


class Check(msgspec.Struct, frozen=True):
    """`archs` is the GPU code found in the package's binaries; `ran` says that its own kernel was right."""

    name: str
    version: str
    status: Literal["ok", "unchecked", "failed"]
    detail: str
    archs: tuple[str, ...] = ()
    ran: bool = False


class Report(msgspec.Struct, frozen=True):
    """`gpu` is the one that kernels ran on, if any. `built` names the packages that this command compiled."""

    checks: tuple[Check, ...]
    gpu: str | None = None
    built: tuple[str, ...] = ()
