"""A recipe is merged once, locked, and part of the cache key."""

import pytest
from msgspec.structs import replace
from support.environments import NO_TORCH, lock_of

from cudaenv.base.errors import InputError
from cudaenv.build.cache import wheel_key
from cudaenv.catalog import Catalog
from cudaenv.catalog.model import Settings
from cudaenv.lock.file import LockFile
from cudaenv.lock.model import CondaPackage, Lock, Source
from cudaenv.lock.recipe import Recipe, recipe_for
from cudaenv.request import Request
from cudaenv.resolve import Problem, resolve
from cudaenv.resolve.plan import PlannedPackage

SOURCE = Source("ours", "1", path=".")
REMEDY = "-static-global-template-stub=false"


def lock_with(recipe=None, conda=(), **asked):
    request = Request(gpu=("a100",), torch="none", cuda="13", **asked)
    return Lock(
        2, request, resolve(Problem(request, Catalog())).plan, conda, (), (SOURCE,), {"ours": recipe or Recipe()}
    )


def test_the_user_s_flags_join_a_remedy_in_activation_and_in_a_build(cudaenv, mirror):
    cudaenv.ok("create", *NO_TORCH, "--cuda", "13", "--pkg", "tiny-source", "--env", "NVCC_PREPEND_FLAGS=-lineinfo")
    assert cudaenv.ok("run", "--", "printenv", "NVCC_PREPEND_FLAGS").stdout.split() == [REMEDY, "-lineinfo"]
    assert lock_of(cudaenv.folder).recipes["tiny-source"].nvcc_flags == (REMEDY, "-lineinfo")


def test_the_user_s_variable_wins_over_a_package_s():
    own = Settings(nvcc_flags=("-DOWN",), env={"A": "package", "B": "package", "CUDAENV_ONLY_TARGETS": ""})
    plan = replace(lock_with(env=("A=user",)).plan, packages=(PlannedPackage("ours", "1", True, own),))
    assert recipe_for("ours", plan) == Recipe((REMEDY, "-DOWN"), env={"A": "user", "B": "package"}, keep_targets=True)


def test_every_field_but_the_cures_names_is_in_the_key():
    values = {tuple: ("x",), dict: {"x": "y"}, int: 20, bool: True}
    keys = {
        field: wheel_key(SOURCE, "code", lock_with(Recipe(**{field: values[type(getattr(Recipe(), field))]})), "")
        for field in Recipe.__struct_fields__
    }
    assert keys["cures"] == wheel_key(SOURCE, "code", lock_with(), "")
    assert len(set(keys.values())) == len(keys)


def test_a_conda_package_is_in_the_key_however_its_spec_is_written():
    def key(sha256):
        eigen = CondaPackage("eigen", "3", "0", 0, "conda-forge", "linux-64", "eigen.conda", sha256)
        return wheel_key(SOURCE, "code", lock_with(Recipe(conda=("conda-forge::eigen>=3",)), (eigen,)), "")

    assert key("one") != key("another")


def test_format_2_comes_back_whole_and_says_how_to_add_a_platform(tmp_path):
    lock = lock_with(Recipe(include=("cfloat",), headers={"thc-1": "0" * 64}, merge=True, cures=("a",)))
    (tmp_path / "lock").write_bytes(LockFile.of([lock]).content)
    file = LockFile.read(tmp_path / "lock")
    assert file.for_platform("linux-64") == lock
    with pytest.raises(InputError) as refusal:
        file.for_platform("win-64")
    assert "--platform linux-64 --platform win-64" in refusal.value.hint
