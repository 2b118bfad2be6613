"""Cuts a lock into parts, each of which keeps its bytes when only a later one changes."""

import re

from msgspec.structs import replace

from cudaenv.catalog.model import Settings
from cudaenv.lock.model import CondaPackage, Lock
from cudaenv.request import Request

# Not every nvidia-* wheel: nvidia-ml-py and the like come and go with other packages.
_TORCH_PARTS = re.compile(
    r"(torch|triton|pytorch-triton)\Z|nvidia-(cu(blas|da|dnn|fft|file|rand|solver|sparse)|nccl|nvjitlink|nvshmem|nvtx)"
)


def download_layers(lock: Lock) -> dict[str, Lock]:
    """In the order of installing. Each lists what the prefix holds after it; the sources come after all."""
    plan = replace(lock.plan, archs=(), min_driver="", packages=(), settings=Settings())
    torch = tuple(wheel for wheel in lock.wheels if _TORCH_PARTS.match(wheel.name))
    with_torch = Lock(lock.version, Request(), plan, _toolchain(lock), torch)
    return {
        "toolchain": replace(with_torch, plan=replace(plan, torch=None), wheels=()),
        **({"torch": with_torch} if plan.torch else {}),
        "wheels": replace(with_torch, conda=lock.conda, wheels=lock.wheels),
    }


def _toolchain(lock: Lock) -> tuple[CondaPackage, ...]:
    """Leaves out the conda packages that were added for a package's sake, and what only they need."""

    def name_of(spec: str) -> str:
        return re.split(r"[^\w.-]", spec.rpartition("::")[2])[0].lower()

    added = [*lock.request.conda, *(spec for package in lock.plan.packages for spec in package.settings.conda)]
    needs = {package.name: set(map(name_of, package.depends)) for package in lock.conda}

    def reached_from(names: set[str]) -> set[str]:
        while more := {needed for name in names for needed in needs.get(name, ())} - names:
            names = names | more
        return names

    kept = reached_from(needs.keys() - reached_from(set(map(name_of, added))) | {"python"})
    return tuple(package for package in lock.conda if package.name in kept)
