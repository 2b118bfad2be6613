"""Checks an answer of the resolver for what no metadata shows."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from cudaenv.base.versions import key, major, matches, sm
from cudaenv.catalog import Catalog
from cudaenv.catalog.agreements import Agreements, Bound
from cudaenv.lock.model import Lock, Source
from cudaenv.lock.sources import UNKNOWN_VERSION
from cudaenv.resolve import Plan


def broken(versions: Mapping[str, str], sources: Sequence[Source], catalog: Catalog) -> list[Bound]:
    """The bounds that an answer breaks. A source whose version is unknown neither sets one nor breaks one."""
    chosen = {**versions, **{source.name: source.version for source in sources}}
    chosen = {name: version for name, version in chosen.items() if version != UNKNOWN_VERSION}
    return [
        bound
        for bound in Agreements(catalog).bounds(chosen)
        if bound.name in chosen and not matches(chosen[bound.name], bound.specifier)
    ]


def warnings(lock: Lock, catalog: Catalog) -> list[str]:
    """What is locked though it is unlikely to work, a sentence each."""
    found = [
        f"{bound.reason}. The lock has {bound.name} {lock.versions()[bound.name]}."
        for bound in broken(lock.versions(), (), catalog)
    ]
    found += [*_of_another_cuda(lock, catalog), *_libraries_twice(lock)]
    if lock.plan.torch and any(package.name == "pytorch" for package in lock.conda):
        found.append("A conda package brings conda's own pytorch, beside the planned torch. Ask for it with --pkg.")
    return found


def beyond_its_cuda(name: str, plan: Plan, catalog: Catalog) -> list[str]:
    """The plan's targets that are of a later generation than any that the CUDA in this package's name knew."""
    if not (named := Agreements(catalog).cuda_in_name(name)) or named.minor is None:
        return []
    oldest = catalog.toolkits[-1:]
    known = [kit for kit in catalog.toolkits if key(kit.version) <= (named.major, named.minor)] or oldest
    newest = max(major(target) for kit in known for target in kit.targets.split())
    return [arch for arch in plan.archs if major(arch) > newest]


def _of_another_cuda(lock: Lock, catalog: Catalog) -> Iterator[str]:
    agreements, plan = Agreements(catalog), lock.plan
    for wheel in lock.wheels:
        if not (named := agreements.cuda_in_name(wheel.name)):
            continue
        if named.strict and named.major != major(plan.cuda):
            other = named.instead(major(plan.cuda))
            advice = f"Ask for {other}, or" if other else "Plan"
            yield f"{wheel.name} is for CUDA {named.major}, not {plan.cuda}. {advice} --cuda {named.major}."
        elif beyond := beyond_its_cuda(wheel.name, plan, catalog):
            yield (
                f"{wheel.name} was compiled with CUDA {named.major}.{named.minor}, which can't make code for "
                f"{', '.join(map(sm, beyond))}, so its kernels are unlikely to run. "
                "Build it from its repository: --pkg 'NAME @ git+https://…'."
            )


def _libraries_twice(lock: Lock) -> Iterator[str]:
    builds = defaultdict(list)
    for wheel in lock.wheels:
        if found := re.fullmatch(r"(nvidia-.+)-cu\d+", wheel.name):
            builds[found[1]].append(wheel.name)
    if twice := [" and ".join(names) for names in builds.values() if len(names) > 1]:
        yield (
            f"These are locked for two versions of CUDA, and may overwrite each other's files: {'; '.join(twice)}. "
            "Choose the CUDA that all packages share, with --cuda."
        )
