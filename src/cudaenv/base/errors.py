"""Every failure that cudaenv reports, with its exit status."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar


class CudaenvError(Exception):
    """A failure with a cause (`message`), a next step (`hint`) and extra keys for `--json` (`details`)."""

    kind: ClassVar[str]
    status: ClassVar[int]

    def __init__(self, message: str, hint: str = "", **details: object) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.details: dict[str, Any] = details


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

    @property
    def causes(self) -> list[str]:
        """What its log was diagnosed with, the root cause first."""
        return [finding["cause"] for finding in self.details.get("findings", ())]

    @property
    def failed(self) -> dict[str, dict[str, Any]]:
        """The message, hint and details of each package that failed, by its name."""
        return {entry["name"]: entry for entry in self.details.get("failed", ())}

    @classmethod
    def of_all(cls, errors: Mapping[str, "BuildError"], closing: str = "") -> "BuildError":
        """One error for each package, by its name. The first one's details stay at the top."""
        first, *others = errors.values()
        failed = [
            {"name": name, "message": each.message, "hint": each.hint, **each.details} for name, each in errors.items()
        ]
        parts = [first.hint, *(f"\nerror: {each.message}\n{each.hint}" for each in others), closing]
        return cls(first.message, "\n".join(filter(None, parts)), **first.details | {"failed": failed})


class ExternalError(CudaenvError):
    """The network, the disk or the Docker engine failed."""

    kind = "external"
    status = 5
