"""SIGKILL at random points of `create`, `sync` and an update. CUDAENV_TEST_KILLS sets how many in all."""

import os
import random
import shutil
import signal
from pathlib import Path

import pytest
from support.command import Cudaenv
from support.environments import NO_TORCH, cache_folder, lock_of, version_in
from support.mirror import Mirror
from support.packages import conda_package, sdist, wheel

from cudaenv.environment.prefix import Prefix
from cudaenv.lock.file import read_lock

KILLS = int(os.environ.get("CUDAENV_TEST_KILLS", "9"))
COMMANDS = {
    "create": ("create", *NO_TORCH, "--pkg", "tiny-source"),
    "sync": ("sync", "--locked"),
    "update": ("create", "--pkg", "tiny-source==2.0", "--conda", "extra"),
}


def killed_at(step: int, delay: float) -> dict[str, str | Path]:
    return {"PYTHONPATH": Path(__file__).parent / "killer", "CUDAENV_TEST_KILL_AT": f"{step} {delay}"}


def assert_whole(prefix: Prefix) -> None:
    lock = read_lock(prefix.lock_file)
    for name in ("tiny-source", "tiny-wheel"):
        assert version_in(prefix.path, name.replace("-", "_")) == lock.versions()[name]
    assert len(list(prefix.path.glob("conda-meta/*.json"))) == len(lock.conda)
    assert (prefix.path / "bin/nvcc").exists()
    assert (prefix.path / "opt/extra").exists() == bool(lock.request.conda)


@pytest.mark.parametrize("name", COMMANDS)
def test_the_next_run_finishes(cudaenv: Cudaenv, mirror: Mirror, locked: Path, tmp_path: Path, name: str) -> None:
    command, prefix, expected = COMMANDS[name], Prefix(locked / ".cudaenv"), "2.0" if name == "update" else "1.0"
    if name == "create":
        shutil.rmtree(locked)
        locked.mkdir()
    if name == "update":
        cudaenv.ok("sync")
        mirror.add(sdist("tiny-source", "2.0", requires=["tiny-wheel>=2"]), wheel("tiny-wheel", "2.0"))
        mirror.add(conda_package("extra", "1.0", files={"opt/extra": ""}))
    cache_folder().mkdir(exist_ok=True)
    saved = {
        folder: shutil.copytree(folder, tmp_path / f"saved-{folder.name}", symlinks=True)
        for folder in (locked, cache_folder())
    }
    steps = int(cudaenv.ok(*command, env=killed_at(0, 0)).stdout.rpartition("steps: ")[2])

    chance = random.Random(name)
    points = chance.sample(
        list(range(1, steps + 1)) * (KILLS // steps + 1), len(range(list(COMMANDS).index(name), KILLS, 3))
    )
    for step in points:
        print(f"step {step} of {steps}")
        for folder, copy in saved.items():
            shutil.rmtree(folder)
            shutil.copytree(copy, folder, symlinks=True)
        assert cudaenv(*command, env=killed_at(step, chance.uniform(0, 0.4))).status == -signal.SIGKILL

        if prefix.ready():
            assert_whole(prefix)
        if theirs := prefix.meta.exists() and prefix.path / "notes.txt":
            theirs.write_text("saved after the kill")
        if name == "update" and not prefix.ready():
            cudaenv.ok("run", "--", "python", "-c", "import tiny_source")
            assert_whole(prefix)

        cudaenv.ok(*command)
        assert prefix.ready()
        assert_whole(prefix)
        assert version_in(prefix.path, "tiny_source") == lock_of(locked).versions()["tiny-source"] == expected
        assert not theirs or theirs.exists()
