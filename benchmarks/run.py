"""Measures cudaenv beside its alternatives in one run, and prints each ratio with its target.

python benchmarks/run.py            everything; needs micromamba, a network and 20 GB
python benchmarks/run.py --quick    without the rows that build torchsort
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from larger_database import write_larger_database
from uv import find_uv_bin

from cudaenv.lock.file import read_lock

GPU = "rtx5090"
REPEATS = 21
CUDAENV = str(Path(sys.executable).with_name("cudaenv"))


def measure(command, cwd=None, env=None):
    """Seconds, and the peak memory in MB."""
    started = time.perf_counter()
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(command, cwd=cwd, env=os.environ | (env or {}), stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if status:
            output.seek(0)
            sys.exit(f"{command} failed:\n{output.read().decode()[-3000:]}")
    return seconds, usage.ru_maxrss / 1024


def side_by_side(**commands):
    """Medians of runs that take turns, so that a busy moment hits all alike."""
    rounds = [{name: measure(*command) for name, command in commands.items()} for _ in range(REPEATS)]
    seconds = {name: statistics.median(each[name][0] for each in rounds) for name in commands}
    return seconds, {name: max(each[name][1] for each in rounds) for name in commands}


def row(work, seconds, beside, other, target):
    verdict = "met" if seconds / other <= target else "MISSED"
    print(
        f"| {work} | {seconds:.3f} s | {beside} | {other:.3f} s | {seconds / other:.2f} | {target} | {verdict} |",
        flush=True,
    )


def by_hand(lock, folder):
    """What someone who already knew every version and every trap would type."""
    prefix, plan = folder / "env", lock.plan
    python, target = prefix / "bin/python", prefix / "targets/x86_64-linux"
    named = ("python", "cuda-nvcc-impl", "cuda-cuobjdump", "gcc", "gxx", "sysroot_linux-64", "ninja", "pip")
    conda = [f"{package.name}={package.version}" for package in lock.conda if package.name in named]
    caches = {"MAMBA_ROOT_PREFIX": str(folder / "mamba"), "UV_CACHE_DIR": str(folder / "uv"), "UV_NO_CONFIG": "1"}
    seconds = measure(["micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", *conda], env=caches)[0]
    wheels = [f"{wheel.name}=={wheel.version}" for wheel in lock.wheels]
    seconds += measure([find_uv_bin(), "pip", "install", "--python", python, *wheels], env=caches)[0]
    headers = [
        target / "include",
        target / "include/cccl",
        *prefix.glob("lib/python3.??/site-packages/nvidia/*/include"),
    ]
    build = {
        "PATH": f"{prefix / 'bin'}:{os.environ['PATH']}",
        "CUDA_HOME": str(prefix),
        "CPATH": ":".join(map(str, headers)),
        "TORCH_CUDA_ARCH_LIST": ";".join(plan.archs),
        "FORCE_CUDA": "1",
    }
    install = [
        "pip",
        "install",
        "--no-cache-dir",
        "--no-build-isolation",
        "--no-deps",
        f"torchsort=={plan.packages[0].version}",
    ]
    seconds += measure([python, "-m", *install], env=build)[0]
    return seconds + measure([python, "-c", "import torch, torchsort.isotonic_cuda"], cwd=prefix)[0]


def planning(work):
    measure([find_uv_bin(), "venv", "--python", sys.executable, work / "rigsolve"])
    measure([find_uv_bin(), "pip", "install", "--compile-bytecode", "--python", work / "rigsolve", "rigsolve==1.0.0"])
    rigsolve = [work / "rigsolve/bin/rigsolve", "solve", "--want", "flash-attn", "--allow-source-build"]
    plan = [CUDAENV, "plan", "--gpu", "a100", "--pkg", "flash-attn"]
    larger = write_larger_database(work / "larger", factor=10)
    seconds, memory = side_by_side(
        plan=(plan, work),
        rigsolve=([*rigsolve, "--target", "A100,driver=580.95,python=3.12,linux"], work),
        larger=(plan, work, {"CUDAENV_DATA": str(larger)}),
    )
    row(f"`plan` ({memory['plan']:.0f} MB)", seconds["plan"], "`rigsolve solve`", seconds["rigsolve"], 1)
    row("`plan`, database ten times the size", seconds["larger"], "`plan`", seconds["plan"], 2)


def creating(work):
    first, second, empty = (work / name for name in ("first", "second", "empty"))
    for folder in (first, second, empty):
        folder.mkdir()
    cache = {"CUDAENV_CACHE_DIR": str(work / "cache")}
    request = ["--gpu", GPU, "--pkg", "torchsort"]
    cold, _ = measure([CUDAENV, "create", *request], first, cache)
    warm, _ = measure([CUDAENV, "create", *request], second, cache)
    seconds, _ = side_by_side(
        plan=([CUDAENV, "plan", *request], empty, cache),
        sync=([CUDAENV, "sync"], second, cache),
        run=([CUDAENV, "run", "--", "true"], second, cache),
    )
    lock = read_lock(first / "cudaenv.lock")
    for folder in (first, second, work / "cache"):
        shutil.rmtree(folder)
    row("first `create` of torchsort", cold, "micromamba, uv and pip", by_hand(lock, empty), 1.1)
    row("the same in another folder", warm, "the first", cold, 0.1)
    row("`sync` with nothing to do", seconds["sync"], "`plan`", seconds["plan"], 1)
    row("`run -- true`", seconds["run"], "`plan`", seconds["plan"], 1)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    quick = parser.parse_args().quick
    # Both sides take the default index, whatever this machine's pip is set to.
    os.environ["PIP_CONFIG_FILE"] = os.devnull
    print("| work | time | beside | time | ratio | target | |\n|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        planning(Path(name))
        if not quick:
            creating(Path(name))
