"""The loop through the real command, its lock and its environment, with projects that only act out a compile."""

from support.command import Cudaenv
from support.environments import NO_TORCH, lock_of, version_in
from support.packages import builds, conda_package, project_files, sdist, write_files

NO_GLM = "ops.cu:1:10: fatal error: glm/glm.hpp: No such file or directory"
NEEDS_GLM = f"""
import pathlib, sys
if not pathlib.Path(sys.prefix, "include/glm/glm.hpp").exists():
    sys.exit({NO_GLM!r})
"""
NO_FLT_MAX = 'ops.cu(9): error: identifier "FLT_MAX" is undefined'
NEEDS_CFLOAT = f"""
import os, pathlib, sys
if "cfloat" not in pathlib.Path(os.environ["CUDAENV_RECIPE"]).read_text():
    sys.exit({NO_FLT_MAX!r})
"""


def test_a_cure_is_locked_and_a_colleague_builds_at_the_first_try(cudaenv, mirror, tmp_path):
    mirror.add(sdist("old", "1.0", build=NEEDS_GLM), conda_package("glm", "1.0", files={"include/glm/glm.hpp": ""}))
    assert "Curing old with needs-glm: it needs glm." in cudaenv.ok("create", *NO_TORCH, "--pkg", "old").stderr
    assert lock_of(cudaenv.folder).recipe("old").cures == ("needs-glm",)
    assert builds() == ["old", "old"]

    files = {name: (cudaenv.folder / name).read_bytes() for name in ("cudaenv.yaml", "cudaenv.lock")}
    colleague = Cudaenv(write_files(tmp_path / "colleague", files))
    colleague.ok("sync", "--locked", env={"CUDAENV_CACHE_DIR": tmp_path / "empty"})
    assert builds() == ["old"] * 3

    cudaenv.ok("add", "tiny-wheel")
    assert lock_of(cudaenv.folder).recipe("old").cures == ("needs-glm",)
    assert builds() == ["old"] * 3


def test_no_cure_and_sync_change_no_lock_and_name_the_cure(cudaenv, mirror):
    write_files(cudaenv.folder / "old", project_files("old", "1.0", build=NEEDS_CFLOAT))
    offer = "tries to cure old with missing-cfloat"
    assert offer in cudaenv.fails(4, "create", *NO_TORCH, "-e", "./old", "--no-cure").stderr
    before = (cudaenv.folder / "cudaenv.lock").read_bytes()
    assert offer in cudaenv.fails(4, "sync").stderr
    assert (cudaenv.folder / "cudaenv.lock").read_bytes() == before
    assert builds() == ["old", "old"]

    assert cudaenv.ok("create", "--json").json["verification"]
    assert lock_of(cudaenv.folder).recipe("old").include == ("cfloat",)


def test_the_lock_keeps_no_cure_of_a_package_that_still_fails(cudaenv, mirror):
    mirror.add(sdist("old", "1.0", build=NEEDS_CFLOAT), sdist("hopeless", "1.0", build=f"exit({NO_FLT_MAX!r})"))
    failed = cudaenv.fails(4, "create", *NO_TORCH, "--pkg", "old", "--pkg", "hopeless")
    assert "hopeless still fails after missing-cfloat" in failed.stderr
    recipes = lock_of(cudaenv.folder).recipes
    assert (recipes["old"].cures, recipes["hopeless"].cures) == (("missing-cfloat",), ())
    assert version_in(cudaenv.folder / ".cudaenv", "old") == "1.0"


def test_add_cures_too_and_a_failed_add_changes_nothing(cudaenv, mirror):
    mirror.add(sdist("old", "1.0", build=NEEDS_CFLOAT), sdist("hopeless", "1.0", build=f"exit({NO_FLT_MAX!r})"))
    cudaenv.ok("create", *NO_TORCH)
    cudaenv.ok("add", "old")
    before = (cudaenv.folder / "cudaenv.lock").read_bytes()
    cudaenv.fails(4, "add", "hopeless")
    assert (cudaenv.folder / "cudaenv.lock").read_bytes() == before
    assert "up to date" in cudaenv.ok("sync").output


def test_a_teams_cure_that_the_database_names_works_at_the_first_try(cudaenv, mirror, tmp_path):
    data = {
        "cures.yaml": "- {id: ours, include: [cfloat]}",
        "packages/old.yaml": "{name: old, needs_torch: false, has_kernels: false, cures: [ours], source: us, "
        "confidence: measured}",
    }
    mirror.add(sdist("old", "1.0", build=NEEDS_CFLOAT))
    cudaenv.ok("create", *NO_TORCH, "--pkg", "old", env={"CUDAENV_DATA": write_files(tmp_path / "data", data)})
    assert builds() == ["old"]
