"""The shipped data is well formed, and its parts agree with each other."""

import ast
import re

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from cudaenv.base import yamlfile
from cudaenv.base.errors import InputError
from cudaenv.base.paths import SHIPPED_DATA
from cudaenv.base.versions import key, major, series
from cudaenv.catalog import Catalog
from cudaenv.catalog.gpus import find_gpu
from cudaenv.catalog.model import Architecture, Fact, Package, Toolkit, TorchTable
from cudaenv.request import Request
from cudaenv.resolve import Identity, Problem, resolve
from cudaenv.resolve.rules import GENERAL_RULES

CATALOG = Catalog([SHIPPED_DATA])
# Read file by file: the catalog would let a repeated key replace the first.
PACKAGES = {file.stem: yamlfile.load(file, Package) for file in sorted(SHIPPED_DATA.glob("packages/*.yaml"))}
FACTS = [*yamlfile.load(SHIPPED_DATA / "rules.yaml", list[Fact]), *(f for p in PACKAGES.values() for f in p.facts)]
FROM_PYPI = [name for name, package in PACKAGES.items() if package.origin != "user"]
FROM_USER = [name for name, package in PACKAGES.items() if package.origin == "user"]
URL = "git+https://example.invalid/owner/repo"


def repeats(values):
    return sorted({value for value in values if values.count(value) > 1})


def plan_for(pkg, gpus=("a100",), **problem):
    return resolve(Problem(Request(gpu=gpus, pkg=(pkg,)), CATALOG, **problem)).plan


def test_keys_are_unique():
    assert not repeats([fact.id for fact in FACTS] + [rule.id for rule in GENERAL_RULES])
    assert not repeats([entry.cc for entry in yamlfile.load(SHIPPED_DATA / "gpus.yaml", list[Architecture])])
    assert not repeats([entry.version for entry in yamlfile.load(SHIPPED_DATA / "toolkits.yaml", list[Toolkit])])
    assert not repeats([entry.series for entry in yamlfile.load(SHIPPED_DATA / "torch.yaml", TorchTable).releases])


def test_facts_fit_into_a_sentence_and_name_their_source():
    for fact in FACTS:
        assert fact.source, fact.id
        assert not re.search(r"^(The|A|An|It|On|For)\b|\.$", fact.reason), fact.id
        assert set(fact.when.platform or ()) <= set(CATALOG.platforms.platforms), fact.id


def test_every_gpu_name_finds_its_own_architecture():
    for cc, entry in CATALOG.architectures.items():
        assert set(entry.boards) <= set(entry.names)
        assert {find_gpu(name, CATALOG.architectures).target for name in entry.names} <= {cc}
        assert any(cc in toolkit.targets.split() for toolkit in CATALOG.toolkits)


def test_every_torch_build_has_a_toolkit_and_code_that_its_builder_knows():
    toolkits = {toolkit.version: toolkit for toolkit in CATALOG.toolkits}
    for release in CATALOG.torch_releases:
        assert {series(version) for version in release.versions} == {release.series}
        for build in release.builds:
            assert set(build.archs.split()) <= set(release.targets.split()) & set(toolkits[build.cuda].targets.split())
        pairs = [(platform, build) for build in release.builds for platform in build.platforms.split()]
        assert not repeats([(platform, build.cuda) for platform, build in pairs])
        assert not repeats([platform for platform, build in pairs if build.pypi])


def test_toolkits_of_one_major_share_a_driver_floor():
    floors = {(major(toolkit.version), toolkit.min_driver) for toolkit in CATALOG.toolkits}
    assert not repeats([cuda for cuda, _ in floors])
    assert all(key(toolkit.own_driver) >= key(toolkit.min_driver) for toolkit in CATALOG.toolkits)


@pytest.mark.parametrize("name", PACKAGES)
def test_package_file(name):
    package = PACKAGES[name]
    assert package.name == name == canonicalize_name(name)
    assert list(package.versions) == sorted(set(package.versions), key=Version, reverse=True)
    assert all(fact.id.startswith(f"{name}-") for fact in package.facts)
    for settings in (package.settings, *(fact.remedy for fact in package.facts if fact.remedy)):
        assert all(Requirement(text).url is None for text in settings.requirements)
        # They are joined with spaces into one variable.
        assert not any(" " in flag for flag in settings.nvcc_flags)


@pytest.mark.parametrize("name", FROM_PYPI)
def test_every_listed_version_plans(name):
    assert PACKAGES[name].versions
    for version in PACKAGES[name].versions:
        assert plan_for(f"{name}=={version}").package(name).version == version


@pytest.mark.parametrize("name", FROM_USER)
def test_a_name_that_pypi_cannot_supply_needs_a_url(name):
    with pytest.raises(InputError, match=re.escape(PACKAGES[name].note or "a note that says why")):
        plan_for(name)
    assert plan_for(f"{name} @ {URL}").package(name).known


def test_a_setup_file_that_would_ask_the_gpu_is_given_the_planned_targets():
    wish = f"tiny-cuda-nn @ {URL}#subdirectory=bindings/torch"
    plan = plan_for(wish, ("rtx5090", "a100"), identities={wish: Identity("tinycudann", None)})
    assert plan.package("tinycudann").settings.env["TCNN_CUDA_ARCHITECTURES"] == "80;120"


@pytest.mark.parametrize("file", sorted(SHIPPED_DATA.glob("checks/*.py")), ids=lambda file: file.stem)
def test_kernel_check_belongs_to_a_package_and_parses_on_the_oldest_python(file):
    assert file in [CATALOG.kernel_check(name) for name in PACKAGES]
    text = file.read_text(encoding="utf-8")
    ast.parse(text, feature_version=min(map(key, CATALOG.platforms.pythons)))
    assert "cuda" in text
    assert "assert" in text
