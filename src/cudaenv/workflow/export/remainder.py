"""What other tools leave undone: they set none of the variables, and can't build in the step that installs torch."""

import shlex
import subprocess
from pathlib import Path

from cudaenv.catalog import Catalog
from cudaenv.lock.model import Lock, Source
from cudaenv.lock.recipe import Recipe, recipe_for, target_variables
from cudaenv.workflow.export import launcher
from cudaenv.workflow.export.addresses import pip_arguments

# pip's cache knows nothing of torch's version or of the GPU, and would hand back some other build.
_PIP = ("python", "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--no-cache-dir")


def is_windows(lock: Lock) -> bool:
    return lock.plan.compiler.name == "msvc"


def explanation(lock: Lock) -> str:
    unbuilt = ", ".join(source.name for source in lock.sources)
    where = "an x64 Native Tools prompt" if is_windows(lock) else "a POSIX shell"
    return (
        f"This file sets no variables{f', and does not install {unbuilt}' if unbuilt else ''}. "
        f"To finish, activate the environment in {where}, go to the project's folder, and run:"
    )


def losses(lock: Lock) -> list[str]:
    """What a build by pip does without, a sentence each."""
    built = [source.name for source in lock.sources if not source.is_wheel]
    said = ["pip checks no sdist's hash and verifies no binary, as `cudaenv sync` does."] if built else []
    if lock.published:
        said.append(f"The lock has a publisher's wheel of {', '.join(lock.published)}; pip builds it from source.")
    if merged := [name for name in built if lock.recipe(name).merge]:
        said.append(f"pip compiles the files of {', '.join(merged)} one by one, which is slower.")
    if stand_ins := [name for name in built if lock.recipe(name).nvtx_stand_in]:
        said.append(f"A CMake build of {', '.join(stand_ins)} gets no stand-in for NVTX, and may fail.")
    if built and is_windows(lock):
        said.append("On Windows, pip's builds keep the GPU targets and the C++ standard that a project hard-codes.")
        recipes = {name: lock.recipe(name) for name in built}
        if cured := [name for name, one in recipes.items() if one.headers or one.include or one.include_folders]:
            said.append(f"They also lack the headers that {', '.join(cured)} needs, so use `cudaenv sync` there.")
    return said


def support_files(lock: Lock) -> dict[str, bytes | Path]:
    """What the commands read, by its path in the project."""
    files = launcher.launcher_files(lock) if launcher.serves(lock) else {}
    return {f"{launcher.folder_for(lock)}/{name}": content for name, content in files.items()}


def commands(lock: Lock, *, has_toolchain: bool = True) -> list[str]:
    return [*activation(lock, has_toolchain=has_toolchain), *builds(lock)]


def _variables(lock: Lock) -> dict[str, str]:
    return target_variables(lock.plan.archs) | _of_recipe(recipe_for(None, lock.plan), lock)


def _of_recipe(recipe: Recipe, lock: Lock) -> dict[str, str]:
    """cl reads more options from CL. On Linux the launcher adds them."""
    flags = {"CL": subprocess.list2cmdline(recipe.cxx_flags)} if recipe.cxx_flags and is_windows(lock) else {}
    return flags | recipe.variables()


def _assigned(variables: dict[str, str]) -> list[str]:
    return [f"{name}={shlex.quote(value)}" for name, value in sorted(variables.items())]


def _set(variables: dict[str, str]) -> list[str]:
    return [f'set "{name}={value}"' for name, value in variables.items()]


def activation(lock: Lock, *, has_toolchain: bool = True) -> list[str]:
    """Without `has_toolchain`, the compilers are the machine's own, and so is the toolkit."""
    plan, has_toolkit = lock.plan, has_toolchain and not lock.request.toolkit
    if is_windows(lock):
        home = "%CONDA_PREFIX%\\Library" if has_toolkit else "%CUDA_PATH%"
        return _set({"CUDA_HOME": home, "DISTUTILS_USE_SDK": "1"} | _variables(lock))
    split = has_toolkit and any(package.name == "cuda-nvcc-impl" for package in lock.conda)
    target = f"/targets/{Catalog().platforms.platforms[plan.platform].cuda_target}" if split else ""
    home = "$CONDA_PREFIX" if has_toolkit else f"${{CUDA_HOME:-/usr/local/cuda-{plan.cuda}}}"
    gcc, gxx = ("$CONDA_PREFIX/bin/gcc", "$CONDA_PREFIX/bin/g++") if has_toolchain else ("${CC:-gcc}", "${CXX:-g++}")
    lines = [
        f'export CUDA_HOME="{home}"',
        f'export CUDA_INC_PATH="$CUDA_HOME{target}" CUDACXX="$CUDA_HOME/bin/nvcc"',
        f'export CC="{gcc}" CXX="{gxx}" CUDAHOSTCXX="{gxx}"',
        'export CPATH="$CUDA_INC_PATH/include:$CUDA_INC_PATH/include/cccl"',
        'export LIBRARY_PATH="$CUDA_INC_PATH/lib:$CUDA_INC_PATH/lib/stubs"',
        f"export {' '.join(_assigned(_variables(lock)))}",
    ]
    if has_toolchain and any(wheel.name.startswith("nvidia-") for wheel in lock.wheels):
        # torch's headers need cuBLAS's and its kin's, which are in its own wheels.
        headers = f'"$CONDA_PREFIX"/lib/python{plan.python}/site-packages/nvidia/*/include'
        lines.append(f'for folder in {headers}; do CPATH="$CPATH:$folder"; done')
    if has_toolchain and plan.torch:
        # Otherwise torch loads the system's, which may be older than the extensions need.
        lines.append('export LD_PRELOAD="$CONDA_PREFIX/lib/libstdc++.so.6"')
    return lines


def builds(lock: Lock) -> list[str]:
    lines = [launcher.preparation(lock)] if launcher.serves(lock) else []
    return lines + [line for source in lock.sources for line in _build(source, lock)]


def _build(source: Source, lock: Lock) -> list[str]:
    recipe, shared = lock.recipe(source.name), _variables(lock)
    own = dict(sorted(_of_recipe(recipe, lock).items() - shared.items()))
    options = [f"--config-settings=--build-option={option}" for option in recipe.build_options]
    words = [*_PIP, *options, *pip_arguments(source)]
    if is_windows(lock):
        return [*_set(own), subprocess.list2cmdline(words), *_set({name: shared.get(name, "") for name in own})]
    launched = [] if source.is_wheel else launcher.assignments(lock, source.name)
    quoted = [f"~/{shlex.quote(word[2:])}" if word.startswith("~/") else shlex.quote(word) for word in words]
    return [" ".join([*launched, *_assigned(own), *quoted])]


def header(lock: Lock, about: str, steps: list[str], lacks: list[str] | None = None) -> list[str]:
    """The lines of an export's opening comment."""
    lines = [f"It is for {lock.plan.platform}: {lock.plan.summary}. {about}", *(lacks or ()), *losses(lock), ""]
    return [*lines, explanation(lock), *(f"    {step}" for step in steps), ""]
