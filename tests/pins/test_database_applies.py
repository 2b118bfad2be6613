"""The database holds for every package in a lock, whoever asked for it and whichever release the index chose."""

import pytest
from support.packages import project_files, sdist, wheel, write_files

from cudaenv.base.errors import ConflictError, InputError

FACTS = """\
name: kern
versions: ['3.0', '2.0']
settings: {env: {KERN_FORCE_BUILD: '1'}}
source: a test
confidence: measured
facts:
- {id: kern-ampere, when: {arch: '<8'}, reason: kern needs Ampere, source: a test, confidence: measured}
- {id: kern-old, when: {version: '<2', arch: '>=10'}, reason: old kern ends at Hopper, source: a, confidence: measured}
- {id: kern-new, when: {version: '>=3', torch: '<2.6'}, reason: kern 3 needs 2.6, source: a, confidence: measured}
- {id: kern-tools, when: {version: '<=3'}, reason: it is old, remedy: {requirements: [setuptools<70]}, source: a,
   confidence: measured}
"""


@pytest.fixture(autouse=True)
def kern(mirror, lock, tmp_path, monkeypatch):
    monkeypatch.setenv("CUDAENV_DATA", str(write_files(tmp_path / "data", {"packages/kern.yaml": FACTS})))
    mirror.add(*(sdist("kern", version) for version in ("1.0", "1.5", "2.0", "3.0")), wheel("kern", "3.0"))
    mirror.add(wheel("models", "1.0", requires=["kern"]))
    write_files(tmp_path / "mine", project_files("mine", "1.0", requires=["kern"]))


@pytest.mark.parametrize(("needer", "named"), [("./mine", "mine"), ("models", "another package")])
def test_a_dependency_is_refused_as_the_package_itself_is(lock, needer, named):
    with pytest.raises(ConflictError, match=f"kern needs Ampere .{named} needs kern"):
        lock("t4", pkg=[needer])


@pytest.mark.parametrize("asked", ["./mine", "models", "kern<2"])
def test_settings_and_remedies_reach_whatever_is_built(lock, asked):
    made = lock(pkg=[asked])
    assert made.recipes["kern"].env == {"KERN_FORCE_BUILD": "1"}
    assert made.versions()["setuptools"] == "69.0.0"


def test_a_dependency_takes_the_release_that_fits(lock):
    assert lock(pkg=["models"], torch="2.5").versions()["kern"] == "2.0"


def test_facts_are_checked_again_once_the_index_has_chosen(lock):
    with pytest.raises(ConflictError, match="old kern ends at Hopper"):
        lock("rtx5090", pkg=["kern<2"])


def test_a_dependency_never_brings_a_strangers_project(lock, mirror):
    mirror.add(wheel("splats", "1.0", requires=["simple-knn"]), wheel("simple-knn", "1.0"))
    with pytest.raises(InputError, match="simple-knn can't come from PyPI"):
        lock(pkg=["splats"])


def test_markers_see_the_chosen_python(lock):
    made = lock(torch="2.1", pkg=['tiny-wheel; python_version < "3.12"', 'kern; python_version < "3.12"'])
    assert made.plan.python == "3.11"
    assert made.versions().items() >= {"tiny-wheel": "1.0", "kern": "2.0"}.items()


def test_markers_see_the_full_version(lock):
    wishes = ['tiny-wheel; python_full_version >= "3.12.1"', './mine; python_full_version < "3.12.1"']
    wishes[1] = "mine @ " + wishes[1].replace(";", " ;")
    made = lock(torch="2.8", python="3.12", pkg=wishes)
    assert "tiny-wheel" in made.versions()
    assert "mine" not in made.versions()
