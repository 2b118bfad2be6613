"""The tutorial, really run: a repository with old pins and two nested extensions, built from one command."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from support.environments import contents, lock_of

pytestmark = pytest.mark.real

ORIGINAL = Path(__file__).parents[1] / "projects/old_repo"
TUTORIAL = Path(__file__).parents[2] / "docs/tutorial.md"


def test_one_command_makes_an_old_repository_run(cudaenv):
    shutil.copytree(ORIGINAL, cudaenv.folder, dirs_exist_ok=True)
    commands = map(shlex.split, re.findall(r"^\$ cudaenv (.+)", TUTORIAL.read_text(), re.MULTILINE))
    results = {args[0]: cudaenv.ok(*args, env={"CUDAENV_TORCH_INDEX": "none"}) for args in commands}
    print(results["create"].stderr, results["create"].stdout, results["run"].output, sep="\n")

    lock = lock_of(cudaenv.folder)
    assert {moved.name for moved in lock.relaxed} == {"python", "torch", "cuda"}
    assert "1.12.1" in results["create"].output
    assert lock.versions()["tqdm"] == "4.64.1"
    assert {(source.name, source.editable) for source in lock.sources} == {("old-scale", True), ("old-shift", True)}
    assert "[1.0, 3.0, 5.0, 7.0]" in results["run"].stdout
    for binary in ("scale/old_scale/_C.*.so", "shift/old_shift.*.so"):
        file = next(cudaenv.folder.glob(f"extensions/{binary}"))
        assert "sm_120" in cudaenv.ok("run", "--", "cuobjdump", "--list-elf", file).stdout

    cudaenv.ok("remove")
    assert contents(ORIGINAL).items() <= contents(cudaenv.folder).items()
