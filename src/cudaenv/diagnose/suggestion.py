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


def build_args(needed: Pins, clues: Clues, *, keep_versions: bool) -> list[str]:
    """The arguments of a `cudaenv create` that builds what failed: by name if the log tells where it is from."""
    if clues.gpu:
        args = create_args(needed, clues, keep_versions=keep_versions)
        if not args:
            return []
    else:
        args = clues.request.replace(torch=None, python=None, driver=None).replace(**_as_request(needed)).to_args()
    if "--pkg" in args:
        return args
    return [*args, "--pkg", clues.requirement] if clues.requirement else [*args, "--repo", "."]


def create_args(needed: Pins, clues: Clues, *, keep_versions: bool = True) -> list[str]:
    """The arguments of a `cudaenv create` that plans. Empty unless the log shows the GPU."""
    if not clues.gpu:
        return []
    shown = clues.request if keep_versions else clues.request.replace(torch=None, python=None)
    shown = shown.replace(**_as_request(needed))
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
    shown = clues.request.replace(gpu=clues.request.gpu or ANY_GPU, pkg=()).replace(**_as_request(needed))
    # Another release must suit the toolkit that stays.
    toolkits = clues.values("cuda") if "torch" in needed else []
    requests = [*(shown.replace(cuda=cuda) for cuda in toolkits), shown]
    for request in [loose for each in requests for loose in _loosened(each, needed)]:
        try:
            return resolve(Problem(request, clues.catalog)).plan.torch
        except (ConflictError, InputError):
            continue
    return None


def _as_request(needed: Pins) -> dict[str, str | tuple[str]]:
    return {key: (value,) if key == "pkg" else value for key, value in needed.items()}


def _loosened(shown: Request, needed: Pins) -> list[Request]:
    """The log's versions may be older than any that the database has."""
    torches, pythons = (shown.torch, needed.get("torch")), (shown.python, needed.get("python"))
    return list(dict.fromkeys(shown.replace(torch=torch, python=python) for torch in torches for python in pythons))


def _planning_args(request: Request, catalog: Catalog) -> list[str]:
    try:
        resolve(Problem(request, catalog))
    except ConflictError as conflict:
        return list(conflict.fixes[0]) if conflict.fixes else []
    except InputError:
        return []
    return request.to_args()
