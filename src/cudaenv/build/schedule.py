"""Builds and installs a lock's sources, each after those that it needs."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from cudaenv.base import storage
from cudaenv.base.errors import BuildError
from cudaenv.build.supply import Supplier
from cudaenv.environment import downloads
from cudaenv.environment.toolchain import Toolchain
from cudaenv.lock.model import Source


class Installed(NamedTuple):
    """Both go by the source's name. An editable's wheel is gone by now; only its name is of use."""

    wheels: dict[str, Path]
    failures: dict[str, BuildError]


def install_sources(sources: Sequence[Source], supplier: Supplier, toolchain: Toolchain) -> Installed:
    """One that fails stops only those that need it in order to build."""
    done = Installed({}, {})
    for source in sources:
        tools = {canonicalize_name(Requirement(text).name) for text in source.build_requires}
        if lacking := sorted(tools & done.failures.keys()):
            done.failures[source.name] = BuildError(f"{source.name} wasn't built, since its build needs {lacking[0]}.")
            continue
        try:
            with storage.scratch() as scratch:
                wheel = supplier.wheel(source, toolchain, scratch)
                downloads.install_files([wheel], toolchain.prefix)
            done.wheels[source.name] = wheel
        except BuildError as error:
            done.failures[source.name] = error
    return done
