"""envs/, lockfiles/ and Dockerfiles/ agree. If they don't, run scripts/regenerate_examples.py."""

from pathlib import Path

import pytest

from cudaenv.catalog import Catalog
from cudaenv.lock.file import dump_lock, read_lock
from cudaenv.lock.identity import as_locked
from cudaenv.request.file import read_request
from cudaenv.resolve import Problem, resolve
from cudaenv.workflow.export.docker import dockerfile

ROOT = Path(__file__).parents[2]
NAMES = sorted(file.stem for file in (ROOT / "envs").iterdir())


@pytest.mark.parametrize("folder", ["lockfiles", "Dockerfiles"])
def test_each_folder_has_every_example(folder):
    assert sorted(file.stem for file in (ROOT / folder).iterdir()) == NAMES


@pytest.mark.parametrize("name", NAMES)
def test_an_example_is_what_cudaenv_makes_today(name):
    request, lock_file = read_request(ROOT / f"envs/{name}.yaml"), ROOT / f"lockfiles/{name}.lock"
    lock = read_lock(lock_file)
    assert lock.request == as_locked(request)
    assert lock_file.read_text() == dump_lock(lock) and "://" not in dump_lock(lock)

    plan = resolve(Problem(request, Catalog(), previous=lock.plan)).plan
    assert (plan.summary, plan.archs, plan.settings) == (lock.plan.summary, lock.plan.archs, lock.plan.settings)
    assert {package.name: package.settings for package in plan.packages} == {
        package.name: package.settings for package in lock.plan.packages
    }
    assert (ROOT / f"Dockerfiles/{name}.Dockerfile").read_text() == dockerfile(lock, ROOT / "envs", None)
