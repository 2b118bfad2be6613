"""Runs one request for each of its platforms, and keeps their versions alike where it can."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from cudaenv.base import progress
from cudaenv.base.errors import CudaenvError
from cudaenv.catalog import Catalog
from cudaenv.catalog.gpus import find_gpu
from cudaenv.request import Request
from cudaenv.resolve import Plan

ARM = "linux-aarch64"
MAX_LISTED = 8
T = TypeVar("T")


def with_platform_of_boards(request: Request, catalog: Catalog) -> Request:
    if request.platform or not request.gpu:
        return request
    gpus = [find_gpu(name, catalog.architectures) for name in request.gpu]
    if not all(gpu.is_arm_only for gpu in gpus):
        return request
    progress.note(f"Planning for {ARM}, since {gpus[0].name} is part of an Arm board.")
    return request.replace(platform=ARM)


def for_platform(request: Request, name: str, catalog: Catalog) -> Request:
    """Among several platforms, a compiler's version and an Arm board each hold only for those that can have them."""
    if len(set(request.platforms)) == 1 or name not in catalog.platforms.platforms:
        return request.replace(platform=name if request.platform else None)
    other_compiler = "msvc" if catalog.platforms.platforms[name].compiler == "gcc" else "gcc"
    gpus = [gpu for gpu in request.gpu if name == ARM or not find_gpu(gpu, catalog.architectures).is_arm_only]
    fitting = tuple(gpus) if gpus and ARM in request.platforms else request.gpu
    return request.replace(platform=name, gpu=fitting, **{other_compiler: None})


def alike(
    names: Sequence[str], settled: Sequence[str], make: Callable[[str, T | None], T], plan_of: Callable[[T], Plan]
) -> dict[str, T]:
    """`make` takes a platform, and another's result to stay close to. Those in `settled` keep their own pins."""

    def following(lead: T | None, done: dict[str, T]) -> dict[str, T]:
        for name in sorted((name for name in dict.fromkeys(names) if name not in done), key=lambda n: n not in settled):
            try:
                done[name] = make(name, None if name in settled else lead)
            except CudaenvError as error:
                error.message = f"For {name}: {error.message}" if len(names) > 1 else error.message
                raise
            lead = lead or done[name]
        return {name: done[name] for name in names}

    def cores(results: dict[str, T]) -> set[tuple[str | None, str]]:
        return {(plan.torch.version if plan.torch else None, plan.python) for plan in map(plan_of, results.values())}

    results = following(None, {})
    if len(cores(results)) > 1:
        # The first platform's choice didn't suit another, so the others may follow that one.
        first = min(results, key=lambda name: name not in settled)
        odd = next(name for name in results if len(cores({name: results[name], first: results[first]})) > 1)
        with suppress(CudaenvError):
            kept = {name: result for name, result in results.items() if name == odd or name in settled}
            return min(results, following(results[odd], kept), key=lambda each: len(cores(each)))
    return results


def differences(plans: Sequence[Plan], versions: Sequence[Mapping[str, str]]) -> Iterator[str]:
    """`versions` has each platform's packages. One that only some platforms need is no difference."""
    seen: dict[str, dict[str, str]] = defaultdict(dict)
    for plan, packages in zip(plans, versions, strict=True):
        core = {"torch": plan.torch and plan.torch.version, "Python": plan.python, "CUDA": plan.cuda}
        for name, version in (core | {name: version.partition("+")[0] for name, version in packages.items()}).items():
            seen[name] |= {plan.platform: version} if version else {}
    parts = [
        f"{name} is {' and '.join(f'{version} on {platform}' for platform, version in each.items())}"
        for name, each in seen.items()
        if len(set(each.values())) > 1
    ]
    if parts:
        more = f"; and {len(parts) - MAX_LISTED} more" if len(parts) > MAX_LISTED else ""
        yield f"The platforms differ: {'; '.join(parts[:MAX_LISTED])}{more}."
