"""Every plan obeys every rule, and every offered fix plans. The rules are restated here from the data."""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from packaging.specifiers import SpecifierSet
from packaging.version import Version

from cudaenv.base.errors import ConflictError
from cudaenv.base.paths import SHIPPED_DATA
from cudaenv.catalog import Catalog
from cudaenv.request import Request
from cudaenv.request.file import tidy_request
from cudaenv.resolve import Problem, resolve

CATALOG = Catalog([SHIPPED_DATA])
PACKAGES = [package for package in CATALOG.packages() if package.origin != "user" and package.versions]


def sometimes(values):
    return st.one_of(st.none(), st.none(), st.sampled_from(list(values)))


@st.composite
def requests(draw):
    platform = draw(st.sampled_from(["linux-64", "linux-64", "linux-64", "linux-aarch64", "win-64"]))
    packages = draw(st.lists(st.sampled_from(PACKAGES), max_size=2, unique_by=lambda package: package.name))
    pins = [draw(sometimes(package.versions)) for package in packages]
    return Request(
        gpu=tuple(draw(st.lists(st.sampled_from(list(CATALOG.architectures)), min_size=1, max_size=2, unique=True))),
        pkg=tuple(package.name + (f"=={pin}" if pin else "") for package, pin in zip(packages, pins, strict=True)),
        torch=draw(sometimes([*(release.series for release in CATALOG.torch_releases), "none"])),
        cuda=draw(sometimes(toolkit.version for toolkit in CATALOG.toolkits)),
        python=draw(sometimes(CATALOG.platforms.pythons)),
        gcc=None if platform == "win-64" else draw(sometimes(CATALOG.platforms.compilers["gcc"])),
        msvc=draw(sometimes(["2019", "19.39", "19.44", "2026"])) if platform == "win-64" else None,
        driver=draw(sometimes(["470.82", "535.104", "570.86", "580.95", "620.70"])),
        platform=platform,
    )


def number(text):
    return Version(text.rstrip("a"))


def has_code_for(archs, cc):
    return any(number(arch).major == number(cc).major and number(arch) <= number(cc) for arch in archs)


def forbids(fact, plan, request, version=None):
    values = {
        "version": [version],
        "arch": request.gpu,
        "cuda": [plan.cuda],
        "torch": [plan.torch and plan.torch.version],
        "torch_cuda": [plan.torch and plan.torch.cuda],
        "gcc": [plan.compiler.name == "gcc" and plan.compiler.version],
        "msvc": [plan.compiler.name == "msvc" and plan.compiler.version],
        "python": [plan.python],
    }
    if fact.remedy or (fact.when.platform and plan.platform not in fact.when.platform):
        return False
    return all(
        any(value and SpecifierSet(getattr(fact.when, part)).contains(value, prereleases=True) for value in options)
        for part, options in values.items()
        if getattr(fact.when, part) is not None
    )


def assert_obeys_the_rules(request, plan):
    toolkit = next(toolkit for toolkit in CATALOG.toolkits if toolkit.version == plan.cuda)
    assert set(plan.archs) <= set(toolkit.targets.split())
    assert all(has_code_for(plan.archs, cc) for cc in request.gpu)
    lowest, highest = toolkit.compilers[plan.compiler.name]
    assert number(lowest) <= number(plan.compiler.version) <= number(highest)
    assert plan.cccl == toolkit.cccl
    assert request.cuda in (None, plan.cuda)
    assert request.python in (None, plan.python)
    assert request.gcc in (None, plan.compiler.version)
    if request.driver:
        driver = number(request.driver).release  # A bare branch stands for any of its releases.
        assert driver >= number(plan.min_driver).release[: len(driver)]
    assert (plan.torch is None) == (request.torch == "none")
    if plan.torch:
        release = next(release for release in CATALOG.torch_releases if plan.torch.version in release.versions)
        build = next(
            build for build in release.builds if build.cuda == plan.torch.cuda and plan.platform in build.platforms
        )
        assert request.torch in (None, release.series)
        assert number(build.cuda).major == number(plan.cuda).major
        assert all(has_code_for(build.archs.split(), cc) for cc in request.gpu)
        assert set(plan.archs) <= set(release.targets.split())
        assert number(release.python[0]) <= number(plan.python) <= number(release.python[1])
        assert plan.compiler.name == "msvc" or number(plan.compiler.version) >= number(release.min_gcc)
    assert not any(forbids(fact, plan, request) for fact in CATALOG.facts)
    for wish, package in zip(request.wishes(), plan.packages, strict=True):
        facts = CATALOG.package(package.name)
        assert SpecifierSet(wish.specifier).contains(package.version, prereleases=True)
        assert plan.torch or not facts.needs_torch
        assert not any(forbids(fact, plan, request, package.version) for fact in facts.facts)


def from_args(args):
    values = {}
    for flag, value in zip(args[::2], args[1::2], strict=True):
        values.setdefault(flag.removeprefix("--"), []).append(value)
    return tidy_request(values)


@settings(max_examples=100, derandomize=True, deadline=None, database=None, phases=[Phase.generate])
@given(requests())
def test_a_request_gets_a_valid_plan_or_fixes_that_do(request):
    try:
        assert_obeys_the_rules(request, resolve(Problem(request, CATALOG)).plan)
    except ConflictError as conflict:
        assert conflict.details["rules"]
        assert conflict.fixes or all(CATALOG.architectures[cc].jetson for cc in request.gpu)
        for fix in map(from_args, conflict.fixes):
            assert_obeys_the_rules(fix, resolve(Problem(fix, CATALOG)).plan)


@pytest.mark.parametrize("cc", [cc for cc, entry in CATALOG.architectures.items() if not entry.jetson])
def test_every_desktop_architecture_has_a_toolchain(cc):
    request = Request(gpu=(cc,), torch="none")
    assert_obeys_the_rules(request, resolve(Problem(request, CATALOG)).plan)
