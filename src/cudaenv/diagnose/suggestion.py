"""Asks the resolver for versions that fit what a log shows."""

from cudaenv.base.errors import ConflictError, InputError
from cudaenv.catalog import Catalog
from cudaenv.diagnose.clues import Clues
from cudaenv.diagnose.symptoms import Pins
from cudaenv.request import Request, parse_wish
from cudaenv.resolve import Problem, resolve
from cudaenv.resolve.plan import Torch

# Stands in for a GPU that the log doesn't name: every torch in the database has code for it.
ANY_GPU = ("sm_80",)


def create_args(needed: Pins, clues: Clues) -> list[str]:
    """The arguments of a `cudaenv create` that plans. Empty unless the log shows the GPU."""
    if not clues.gpu:
        return []
    pins = {key: (value,) if key == "pkg" else value for key, value in needed.items()}
    shown = clues.request.replace(**pins)
    packages = (clues.catalog.package(parse_wish(text).name) for text in shown.pkg)
    if any(package and not package.needs_torch for package in packages):
        shown = shown.replace(torch=shown.torch or "none")
    for request in _loosened(shown, needed):
        args = _planning_args(request, clues.catalog)
        if args and all(value in args for value in needed.values()):
            return args
    return []


def fitting_torch(needed: Pins, clues: Clues) -> Torch | None:
    """A CUDA build of torch that has these pins and suits the log's machine: the log's own release, if one does."""
    shown = clues.request.replace(gpu=clues.request.gpu or ANY_GPU, pkg=(), **needed)
    for request in _loosened(shown, needed):
        try:
            return resolve(Problem(request, clues.catalog)).plan.torch
        except (ConflictError, InputError):
            continue
    return None


def _loosened(shown: Request, needed: Pins) -> list[Request]:
    """The log's versions may be older than any that the database has."""
    without_torch = shown.replace(torch=needed.get("torch"))
    return list(dict.fromkeys([shown, shown.replace(python=None), without_torch, without_torch.replace(python=None)]))


def _planning_args(request: Request, catalog: Catalog) -> list[str]:
    try:
        resolve(Problem(request, catalog))
    except ConflictError as conflict:
        return list(conflict.fixes[0]) if conflict.fixes else []
    except InputError:
        return []
    return request.to_args()
