"""Measures cudaenv beside its alternatives in one run, and prints each ratio with its target.

With no ROW, all are run, which needs micromamba, a network, 20 GB and three hours on two cores.
Times under a second are medians of runs that take turns. Each build is timed once, so its ratio can move by a tenth.
"""

import argparse
import os
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import median
from urllib.parse import quote

from kernels import compared, kernels
from larger_database import write_larger_database
from measuring import HEADING, measure, row, side_by_side
from uv import find_uv_bin

from cudaenv.lock.file import read_lock

TOOLCHAIN = ("--gpu", "h100", "--torch", "2.11")
NO_TORCH = ("--gpu", "h100", "--torch", "none", "--cuda", "13.0")
CUDAENV = str(Path(sys.executable).with_name("cudaenv"))
PROJECTS = Path(__file__).parents[1] / "tests/projects"
FROM_PYG = ("torch-scatter", "torch-cluster")
BY_HAND = "micromamba, uv and pip"


def fresh(work):
    return Path(tempfile.mkdtemp(dir=work))


def cache_in(work):
    return {"CUDAENV_CACHE_DIR": str(work / "cache")}


def binaries_of(source, prefix):
    site = next(prefix.glob("lib/python3.??/site-packages"))
    listed = next(site.glob(f"{source.name.replace('-', '_')}-*.dist-info/RECORD")).read_text().splitlines()
    return [site / name for line in listed if (name := line.partition(",")[0]).endswith(".so")]


def toolchain_by_hand(lock, prefix, work):
    named = ("python", "cuda-nvcc-impl", "cuda-cuobjdump", "gcc", "gxx", "sysroot_linux-64", "ninja", "pip")
    conda = [f"{package.name}={package.version}" for package in lock.conda if package.name in named]
    caches = {"MAMBA_ROOT_PREFIX": str(work / "mamba"), "UV_CACHE_DIR": str(work / "uv"), "UV_NO_CONFIG": "1"}
    cost = measure(["micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", *conda], env=caches)
    wheels = [f"{wheel.name}=={wheel.version}" for wheel in lock.wheels]
    return cost + measure([find_uv_bin(), "pip", "install", "--python", prefix / "bin/python", *wheels], env=caches)


def by_hand(lock, prefix, work, wish):
    """What someone who already knew every version and every trap would type."""
    cost, (source,) = toolchain_by_hand(lock, prefix, work), lock.sources
    python, target = prefix / "bin/python", prefix / "targets/x86_64-linux"
    headers = [
        target / "include",
        target / "include/cccl",
        *prefix.glob("lib/python3.??/site-packages/nvidia/*/include"),
    ]
    build = {
        "PATH": f"{prefix / 'bin'}:{os.environ['PATH']}",
        "CUDA_HOME": str(prefix),
        "CPATH": ":".join(map(str, headers)),
        "TORCH_CUDA_ARCH_LIST": ";".join(lock.plan.archs),
        "FORCE_CUDA": "1",
        "NVCC_PREPEND_FLAGS": " ".join(lock.recipe(source.name).nvcc_flags),
        "MAX_JOBS": os.environ.get("MAX_JOBS") or str(len(os.sched_getaffinity(0))),
    }
    wanted = shutil.copytree(wish, prefix / "source") if source.is_folder else f"{source.name}=={source.version}"
    install = ["install", "--no-cache-dir", "--no-build-isolation", "--no-deps", "--no-binary", ":all:", wanted]
    cost += measure([python, "-m", "pip", *install], env=build, whole_tree=True)
    return cost + measure([python, "-c", f"import torch, {source.name.replace('-', '_')}"], cwd=prefix)


def building(wish, target, work, *flags):
    """Both sides have downloaded the toolchain, and compiled nothing."""
    warming, ours, theirs = (fresh(work) for _ in range(3))
    measure([CUDAENV, "create", *TOOLCHAIN], warming, cache_in(work))
    toolchain_by_hand(read_lock(warming / "cudaenv.lock"), warming / "env", work)
    shutil.rmtree(work / "cache/wheels", ignore_errors=True)
    name = Path(wish).name
    create = [CUDAENV, "create", *TOOLCHAIN, "--pkg", wish, *(["--no-binary", wish] if wish == name else []), *flags]
    cost = measure(create, ours, cache_in(work), whole_tree=True)
    lock = read_lock(ours / "cudaenv.lock")
    other = by_hand(lock, theirs / "env", work, wish)
    prefixes = (ours / ".cudaenv", theirs / "env")
    found = [kernels(prefixes[0] / "bin/cuobjdump", binaries_of(lock.sources[0], prefix)) for prefix in prefixes]
    details = f"{cost.cpu_seconds / other.cpu_seconds:.2f} of the CPU time; {cost.memory:.0f} MB; {compared(*found)}"
    row(f"{' '.join([name, *flags])} ({details})", cost.seconds, BY_HAND, other.seconds, target)
    if name in FROM_PYG:
        row(f"{name}, published", published(name, work), BY_HAND, other.seconds, 0.1)
    for folder in (warming, ours, theirs):
        shutil.rmtree(folder)


def published(name, work):
    """The wheel that was just built stands in for PyG's, in a local folder and under PyG's name for it."""
    site, project = fresh(work), fresh(work)
    (built,) = work.glob("cache/wheels/*/*.whl")
    module, version, tags = built.name.split("-", 2)
    file = f"{module}-{version}+pt211cu130-{tags}"
    (site / "pyg").mkdir()
    shutil.move(built, site / "pyg" / file)
    (site / "pyg/torch-2.11.0+cu130.html").write_text(f'<a href="{quote(file)}">{file}</a>')
    shutil.rmtree(work / "cache/wheels")
    variables = cache_in(work) | {"CUDAENV_PUBLISHERS": site.as_uri()}
    cost = measure([CUDAENV, "create", *TOOLCHAIN, "--pkg", name], project, variables)
    if not read_lock(project / "cudaenv.lock").published or any(work.glob("cache/wheels/*/*.whl")):
        sys.exit(f"{name} was built, and its published wheel was not taken.")
    shutil.rmtree(project)
    return cost.seconds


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
    """Both sides start from empty caches."""
    work = fresh(work)
    first, second, empty = (fresh(work) for _ in range(3))
    cache, request = cache_in(work), [*TOOLCHAIN, "--pkg", "torchsort"]
    cold, warm = (measure([CUDAENV, "create", *request], folder, cache).seconds for folder in (first, second))
    seconds, _ = side_by_side(
        plan=([CUDAENV, "plan", *request], empty, cache),
        sync=([CUDAENV, "sync"], second, cache),
        run=([CUDAENV, "run", "--", "true"], second, cache),
    )
    lock = read_lock(first / "cudaenv.lock")
    for folder in (first, second, work / "cache"):
        shutil.rmtree(folder)
    other = by_hand(lock, empty / "env", work, "torchsort").seconds
    row("first `create` of torchsort, with downloads", cold, BY_HAND, other, 0.75)
    row("the same in another folder", warm, "the first", cold, 0.1)
    row("`sync` with nothing to do", seconds["sync"], "`plan`", seconds["plan"], 1)
    row("`run -- true`", seconds["run"], "`plan`", seconds["plan"], 1)
    shutil.rmtree(work)


def editing(work, earlier):
    """A project of two files, of which one changes. Without `earlier`, the other side is its first build."""
    commands = {"now": CUDAENV} | ({"earlier": earlier} if earlier else {})
    folders, first, edits = {side: fresh(work) for side in commands}, {}, {side: [] for side in commands}
    for side, command in commands.items():
        shutil.copytree(PROJECTS / "nanobind_ext", folders[side] / "ours")
        measure([command, "create", *NO_TORCH], folders[side], cache_in(work))
        first[side] = measure([command, "add", "-e", "./ours"], folders[side], cache_in(work)).seconds
    for turn in range(3):
        for side, command in commands.items():
            with (folders[side] / "ours/square.cu").open("a") as file:
                file.write(f"int {side}_{turn};\n")
            edits[side].append(measure([command, "sync"], folders[side], cache_in(work)).seconds)
    against_earlier("`sync` after one edit", edits, first)


def repeating(work, earlier):
    """The same project in a new folder, whose wheel is in the cache."""
    commands = {"now": CUDAENV} | ({"earlier": earlier} if earlier else {})
    times = {side: [] for side in commands}
    for _ in range(4):
        for side, command in commands.items():
            shutil.copytree(PROJECTS / "nanobind_ext", (folder := fresh(work)) / "ours")
            times[side].append(
                measure([command, "create", *NO_TORCH, "--pkg", "./ours"], folder, cache_in(work)).seconds
            )
            shutil.rmtree(folder)
    against_earlier("the same build again", {side: each[1:] for side, each in times.items()}, {"now": times["now"][0]})


def against_earlier(work, times, first):
    earlier = times.get("earlier")
    beside = ("the earlier cudaenv", median(earlier)) if earlier else ("its first build", first["now"])
    row(work, median(times["now"]), *beside, 1)


if __name__ == "__main__":
    rows = {
        "plan": planning,
        "create": creating,
        "edit": lambda work: editing(work, args.earlier),
        "again": lambda work: repeating(work, args.earlier),
        "torchsort": partial(building, "torchsort", 0.75),
        "torch-scatter": partial(building, "torch-scatter", 0.6),
        "torch-cluster": partial(building, "torch-cluster", 0.6),
        "mmcv": partial(building, "mmcv", 0.35),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(rows)}, or a project's folder to merge")
    parser.add_argument("--earlier", metavar="COMMAND", help="another cudaenv, for the rows `edit` and `again`")
    args = parser.parse_args()
    if unknown := [name for name in args.rows if name not in rows and not Path(name).is_dir()]:
        parser.error(f"{unknown[0]} is neither a row nor a folder")
    # Both sides take the default index, whatever this machine's pip is set to.
    os.environ["PIP_CONFIG_FILE"] = os.devnull
    print(HEADING)
    with tempfile.TemporaryDirectory() as name:
        # A publisher's wheel would stand in for the build that is to be timed.
        os.environ["CUDAENV_PUBLISHERS"] = Path(name).as_uri()
        for chosen in args.rows or rows:
            if chosen in rows:
                rows[chosen](Path(name))
            else:
                building(str(Path(chosen).resolve()), 0.35, Path(name), "--merge")
