"""Every failure that cudaenv reports, with its exit status."""

from collections.abc import Sequence
from typing import ClassVar


class CudaenvError(Exception):
    """A failure with a cause (`message`), a next step (`hint`) and extra keys for `--json` (`details`)."""

    kind: ClassVar[str]
    status: ClassVar[int]

    def __init__(self, message: str, hint: str = "", **details: object) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.details = details


class InputError(CudaenvError):
    kind = "input"
    status = 2


class ConflictError(CudaenvError):
    """No set of versions fits. Each fix is the arguments of a whole request that does."""

    kind = "conflict"
    status = 3

    def __init__(self, message: str, hint: str = "", fixes: Sequence[Sequence[str]] = (), **details: object) -> None:
        super().__init__(message, hint, fixes=[{"args": list(args)} for args in fixes], **details)
        self.fixes = fixes


class BuildError(CudaenvError):
    """A build, or a check of its result, failed."""

    kind = "build"
    status = 4


class ExternalError(CudaenvError):
    """The network, the disk or the Docker engine failed."""

    kind = "external"
    status = 5
