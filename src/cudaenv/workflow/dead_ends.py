"""What to say of a failure that has no honest cure, and which toolchain would avoid it."""

import shlex
from collections.abc import Sequence
from contextlib import suppress

from cudaenv.base.errors import BuildError, CudaenvError
from cudaenv.catalog import Catalog
from cudaenv.catalog.cures import Incurable, all_incurable
from cudaenv.lock.cures import affects
from cudaenv.lock.model import Lock
from cudaenv.request import Request
from cudaenv.resolve import Plan, Problem, resolve
from cudaenv.resolve.search import Search


def dead_ends(error: BuildError, lock: Lock) -> list[str]:
    """Lines to add to the error; none if its logs show nothing that is known to be incurable."""
    known = all_incurable(Catalog())
    found = [
        (name, known[seen])
        for name, details in error.failed.items()
        for seen in details.get("breakages", ())
        if seen in known and affects(known[seen], lock.plan)
    ]
    lines = [f"No cure for {name}: {each.change}. {each.reason} {each.advice}".strip() for name, each in found]
    if avoidable := [each for _, each in found if not each.advice]:
        gpus = " and ".join(lock.wanted.gpu)
        if plan := _newest_without(avoidable, lock):
            lines.append(f"The newest toolchain without that change that drives {gpus} is {plan.summary}. Try:")
            lines.append(_command(lock.request, plan))
        else:
            lines.append(f"No toolchain that cudaenv knows both builds this source and drives {gpus}.")
    return lines


def _newest_without(breakages: Sequence[Incurable], lock: Lock) -> Plan | None:
    """The resolver's choice for the newest torch that has one. Left alone, it would prefer PyPI's older builds."""
    if not all(each.instead for each in breakages):
        return None
    catalog = Catalog()

    def bounds(part: str, *more: str) -> str | None:
        given = [bound for each in breakages for name, bound in each.instead.items() if name == part]
        return ",".join([*given, *more]) or None

    free = lock.request.replace(gpu=lock.wanted.gpu, platform=lock.plan.platform, toolkit=None)
    free = free.replace(**{part: bounds(part) for part in ("cuda", "gcc", "python")})
    torches = [bounds("torch", f"=={release.series}.*") for release in catalog.torch_releases]
    for torch in torches if lock.plan.torch else ["none"]:
        with suppress(CudaenvError):
            problem = Problem(free.replace(torch=torch), catalog)
            # Explaining a conflict is slow, and most releases have one.
            if next(iter(Search(problem).solutions()), None):
                return resolve(problem).plan
    return None


def _command(asked: Request, plan: Plan) -> str:
    """With the packages, since a failed `add` saves none."""
    torch = f"{plan.torch.version}+{plan.torch.tag}" if plan.torch else "none"
    request = Request(gpu=asked.gpu, pkg=asked.pkg, editable=asked.editable, repo=asked.repo, torch=torch)
    request = request.replace(cuda=plan.cuda, python=plan.python, **{plan.compiler.name: plan.compiler.version})
    return shlex.join(["cudaenv", "create", *request.to_args()])
