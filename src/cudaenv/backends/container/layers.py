"""Cuts a lock into parts, each of which keeps its bytes when only a later one changes."""

from msgspec.structs import replace

from cudaenv.backends.container import layout
from cudaenv.base.conda_spec import name_of
from cudaenv.catalog.model import Settings
from cudaenv.catalog.torch_parts import comes_with_torch
from cudaenv.lock.model import CondaPackage, Lock
from cudaenv.request import Request


def download_layers(lock: Lock) -> dict[str, Lock]:
    """In the order of installing. Each lists what the prefix holds after it; the sources come after all."""
    plan = replace(lock.plan, archs=(), min_driver="", packages=(), settings=Settings())
    torch = tuple(wheel for wheel in lock.wheels if comes_with_torch(wheel.name))
    with_torch = Lock(lock.version, Request(), plan, _toolchain(lock), torch)
    # The wheels' layer installs the system libraries, so it has to know of the sources that will load some.
    loaders = tuple(source for source in lock.sources if source.name in layout.defaults().loaded_by_name)
    return {
        "toolchain": replace(with_torch, plan=replace(plan, torch=None), wheels=()),
        **({"torch": with_torch} if plan.torch else {}),
        "wheels": replace(with_torch, conda=lock.conda, wheels=lock.wheels, sources=loaders),
    }


def _toolchain(lock: Lock) -> tuple[CondaPackage, ...]:
    """Leaves out the conda packages that were added for a package's sake, and what only they need."""
    added = lock.added_conda()
    needs = {package.name: set(map(name_of, package.depends)) for package in lock.conda}

    def reached_from(names: set[str]) -> set[str]:
        while more := {needed for name in names for needed in needs.get(name, ())} - names:
            names = names | more
        return names

    kept = reached_from(needs.keys() - reached_from(set(map(name_of, added))) | {"python"})
    return tuple(package for package in lock.conda if package.name in kept)
