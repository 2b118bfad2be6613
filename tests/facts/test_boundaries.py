"""Every fact bites on a set that the general rules allow, and leaves some other set alone."""

import re
from itertools import product

import pytest

from cudaenv.base.errors import ConflictError
from cudaenv.base.paths import SHIPPED_DATA
from cudaenv.base.versions import matches
from cudaenv.catalog import Catalog
from cudaenv.catalog.model import Settings
from cudaenv.request import Request
from cudaenv.resolve import Identity, Problem, resolve
from cudaenv.resolve.rules import applies
from cudaenv.resolve.search import Search

CATALOG = Catalog([SHIPPED_DATA])
FACTS = [(None, fact) for fact in CATALOG.facts] + [(p, fact) for p in CATALOG.packages() for fact in p.facts]
ALL_IDS = frozenset(fact.id for _, fact in FACTS)
GPUS = ["8.0", *CATALOG.architectures]


def problem(request, package, version, active=None):
    """From a URL, so that any version can be tried, with no fact but the active one."""
    wish = package and f"{package.name} @ git+https://example.invalid/owner/repo"
    return Problem(
        request.replace(pkg=(wish,) if wish else ()),
        CATALOG,
        identities={wish: Identity(package.name, version)} if wish else {},
        waived=ALL_IDS - {active},
    )


def versions_to_try(package, fact):
    return [*package.versions, *re.findall(r"\d[\w.]*", fact.when.version or ""), None] if package else [None]


def witness(package, fact):
    """A wholly pinned request for which the fact's condition holds."""
    when = fact.when
    version = next(v for v in versions_to_try(package, fact) if not when.version or (v and matches(v, when.version)))
    msvc = when.msvc and next(v for v in CATALOG.platforms.compilers["msvc"] if matches(v, when.msvc))
    platforms = when.platform or (["win-64"] if msvc else ["linux-64", "linux-aarch64"])
    pins = Request(torch=when.torch, cuda=when.cuda, gcc=when.gcc, msvc=msvc, python=when.python)
    for platform, gpu in product(platforms, [cc for cc in GPUS if matches(cc, when.arch or "")]):
        request = pins.replace(platform=platform, gpu=(gpu,))
        free = problem(request, package, version)
        for solution in Search(free).solutions():
            if applies(when, free, solution.candidate, version):
                torch, toolkit, compiler, python = solution.candidate
                pinned = {"torch": f"=={torch.label.split()[1]}", "cuda": toolkit.version, "python": python}
                return request.replace(**pinned, **{free.platform.compiler: compiler}), version
    pytest.fail("The general rules already forbid all that this fact covers, so it can go.")


def settings(given):
    plan = resolve(given).plan
    return sum((package.settings for package in plan.packages), plan.settings)


def has(found: Settings, remedy: Settings):
    lists = ("nvcc_flags", "cxx_flags", "requirements", "conda", "env")
    return found.nvtx_stand_in >= remedy.nvtx_stand_in and all(
        set(getattr(found, field)) >= set(getattr(remedy, field)) for field in lists
    )


@pytest.mark.parametrize(("package", "fact"), FACTS, ids=[fact.id for _, fact in FACTS])
def test_fact_has_two_sides(package, fact):
    request, version = witness(package, fact)
    bitten = problem(request, package, version, fact.id)
    if fact.remedy == Settings():
        assert f"Take care: {fact.reason}." in resolve(bitten).notes
    elif fact.remedy:
        assert has(settings(bitten), fact.remedy)
        assert not has(settings(problem(request, package, version)), fact.remedy)
    else:
        assert next(Search(bitten).solutions(), None) is None

    for gpu, other in product(["8.0", "7.0"], ["999", *versions_to_try(package, fact)]):
        spared = problem(Request(gpu=(gpu,)), package, other, fact.id)
        if any(not applies(fact.when, spared, found.candidate, other) for found in Search(spared).solutions()):
            return
    pytest.fail("This fact holds everywhere, so it belongs in the package's settings.")


@pytest.mark.parametrize(
    ("pkg", "gpu", "torch", "version"),
    [
        ("xformers", "a100", "2.6", "0.0.29.post3"),
        ("xformers", "v100", "2.7", "0.0.30"),
        ("xformers", "rtx5090", "2.9.1", "0.0.33.post2"),
        ("mamba-ssm", "h100", "2.8", "2.3.1"),
    ],
)
def test_a_pinned_torch_gets_the_release_made_for_it(pkg, gpu, torch, version):
    plan = resolve(Problem(Request(gpu=(gpu,), pkg=(pkg,), torch=torch), CATALOG)).plan
    assert plan.package(pkg).version == version


def test_a_conflict_quotes_the_reason():
    with pytest.raises(ConflictError, match="gsplat 1 uses labeled_partition"):
        resolve(Problem(Request(gpu=("gtx1080",), pkg=("gsplat",)), CATALOG))
