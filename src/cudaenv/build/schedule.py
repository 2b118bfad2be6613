"""Builds and installs a lock's sources, each after those that it needs and beside the others."""

import os
import threading
from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import partial
from graphlib import TopologicalSorter
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from cudaenv.base import processes, storage
from cudaenv.base.errors import BuildError
from cudaenv.base.threads import in_background
from cudaenv.build.jobs.pool import shared_pool
from cudaenv.build.supply import Supplier
from cudaenv.environment import downloads
from cudaenv.environment.toolchain import Toolchain
from cudaenv.lock.model import Source

# For builds to clear their folders away. One that waits for a download is not waited for.
_PARTING_SECONDS = 2
_installing = threading.Lock()
_fetching: dict[Source, Future[None]] = {}


class Installed(NamedTuple):
    """Both go by the source's name. An editable's wheel is gone by now; only its name is of use."""

    wheels: dict[str, Path]
    failures: dict[str, BuildError]


def _names(requirements: Sequence[str]) -> set[str]:
    return {canonicalize_name(Requirement(text).name) for text in requirements}


def waits_for(sources: Sequence[Source]) -> dict[str, set[str]]:
    """A setup.py may import what it only requires to run. In a cycle, the lock's order decides."""
    graph: dict[str, set[str]] = {}
    for source in sources:
        needs = _names((*source.build_requires, *source.requires))
        # On Windows no launcher asks the pool, so each build takes the whole machine.
        graph[source.name] = {name for name in graph if name in needs or os.name == "nt"}
    return graph


def install_sources(sources: Sequence[Source], supplier: Supplier, toolchain: Toolchain) -> Installed:
    """One that fails stops only those that need it in order to build."""
    if not sources:
        return Installed({}, {})
    by_name = {source.name: source for source in sources}
    wheels: dict[str, Path] = {}
    failures: dict[str, BuildError] = {}
    order = TopologicalSorter(graph := waits_for(sources))
    order.prepare()
    running: dict[Future[Path], str] = {}
    with shared_pool() as pool:
        prefetch([source for source in sources if graph[source.name]], supplier)
        try:
            while order.is_active():
                for name in order.get_ready():
                    work = partial(_install, by_name[name], supplier, toolchain, set(failures))
                    running[in_background(work)] = name
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    order.done(name := running.pop(future))
                    try:
                        wheels[name] = future.result()
                    except BuildError as error:
                        failures[name] = error
        except BaseException:
            pool.stop()
            processes.kill_all()
            wait(running, _PARTING_SECONDS)
            raise
    return Installed(
        {name: wheels[name] for name in by_name if name in wheels},
        {name: failures[name] for name in by_name if name in failures},
    )


def prefetch(sources: Sequence[Source], supplier: Supplier) -> None:
    """Starts their downloads. A failure is met again, and reported, at that source's turn."""
    for source in sources:
        if not source.path and source not in _fetching:
            _fetching[source] = in_background(partial(_fetch, source, supplier))


def _fetch(source: Source, supplier: Supplier) -> None:
    if not supplier.ready_made(source):
        supplier.download(source)


def _install(source: Source, supplier: Supplier, toolchain: Toolchain, failed: set[str]) -> Path:
    if fetching := _fetching.pop(source, None):
        wait([fetching])
    if lacking := sorted(_names(source.build_requires) & failed):
        raise BuildError(f"{source.name} wasn't built, since its build needs {lacking[0]}.")
    with storage.scratch() as scratch:
        wheel = supplier.wheel(source, toolchain, scratch)
        with _installing:
            downloads.install_files([wheel], toolchain.prefix)
    return wheel
