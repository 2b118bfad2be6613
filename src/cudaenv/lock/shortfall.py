"""Why a valid plan can't be locked."""

from collections.abc import Callable, Mapping

from cudaenv.resolve import Found, Plan


class ShortfallError(Exception):
    """`rules_out` says which plans would fail the same way, so that they needn't be tried."""

    def __init__(
        self, reason: str, rules_out: Callable[[Plan], bool], *, of_packages: bool = False, of_python: bool = False
    ) -> None:
        super().__init__(reason)
        self.rules_out = rules_out
        self.of_packages = of_packages
        self.of_python = of_python


class BetterSetError(ShortfallError):
    """Another Python has a wheel, or the packages want another torch. If no such set locks, this one will do."""


class UnplannedError(Exception):
    """The packages bring in some that the database knows, so the plan must be made again with those."""

    def __init__(self, found: Mapping[str, Found]) -> None:
        super().__init__(", ".join(found))
        self.found = found
