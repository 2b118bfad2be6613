"""What conda's tools leave undone: they set none of the variables, and can't build in the step that installs torch."""

import shlex
import subprocess

from cudaenv.catalog import Catalog
from cudaenv.lock.model import Lock
from cudaenv.lock.recipe import Recipe, recipe_for, target_variables
from cudaenv.workflow.export.addresses import pip_arguments

# pip's cache knows nothing of torch's version or of the GPU, and would hand back some other build.
_PIP = ("python", "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--no-cache-dir")


def explanation(lock: Lock) -> str:
    unbuilt = ", ".join(source.name for source in lock.sources)
    where = "an x64 Native Tools prompt" if lock.plan.compiler.name == "msvc" else "a POSIX shell"
    return (
        f"This file sets no variables{f', and does not install {unbuilt}' if unbuilt else ''}. "
        f"To finish, activate the environment in {where}, go to the project's folder, and run:"
    )


def commands(lock: Lock) -> list[str]:
    return _for_windows(lock) if lock.plan.compiler.name == "msvc" else _for_linux(lock)


def _variables(lock: Lock) -> dict[str, str]:
    return target_variables(lock.plan.archs) | _of_recipe(recipe_for(None, lock.plan))


def _of_recipe(recipe: Recipe) -> dict[str, str]:
    return ({"CXXFLAGS": shlex.join(recipe.cxx_flags)} if recipe.cxx_flags else {}) | recipe.variables()


def _builds(lock: Lock) -> list[tuple[dict[str, str], list[str]]]:
    """For each source, the variables that it alone needs, and its command."""
    shared, builds = _variables(lock).items(), []
    for source in lock.sources:
        recipe = lock.recipe(source.name)
        options = [f"--config-settings=--build-option={option}" for option in recipe.build_options]
        builds.append((dict(_of_recipe(recipe).items() - shared), [*_PIP, *options, *pip_arguments(source)]))
    return builds


def _for_linux(lock: Lock) -> list[str]:
    def assigned(variables: dict[str, str]) -> list[str]:
        return [f"{name}={shlex.quote(value)}" for name, value in sorted(variables.items())]

    plan = lock.plan
    split = any(package.name == "cuda-nvcc-impl" for package in lock.conda)
    target = f"/targets/{Catalog().platforms.platforms[plan.platform].cuda_target}" if split else ""
    home = f"/usr/local/cuda-{plan.cuda}" if lock.request.toolkit else "$CONDA_PREFIX"
    lines = [
        f'export CUDA_HOME="{home}"',
        f'export CUDA_INC_PATH="$CUDA_HOME{target}" CUDACXX="$CUDA_HOME/bin/nvcc"',
        'export CC="$CONDA_PREFIX/bin/gcc" CXX="$CONDA_PREFIX/bin/g++" CUDAHOSTCXX="$CONDA_PREFIX/bin/g++"',
        'export CPATH="$CUDA_INC_PATH/include:$CUDA_INC_PATH/include/cccl"',
        'export LIBRARY_PATH="$CUDA_INC_PATH/lib:$CUDA_INC_PATH/lib/stubs"',
        f"export {' '.join(assigned(_variables(lock)))}",
    ]
    if any(wheel.name.startswith("nvidia-") for wheel in lock.wheels):
        # torch's headers need cuBLAS's and its kin's, which are in its own wheels.
        headers = f'"$CONDA_PREFIX"/lib/python{plan.python}/site-packages/nvidia/*/include'
        lines.append(f'for folder in {headers}; do CPATH="$CPATH:$folder"; done')
    if plan.torch:
        # Otherwise torch loads the system's, which may be older than the extensions need.
        lines.append('export LD_PRELOAD="$CONDA_PREFIX/lib/libstdc++.so.6"')
    for own, words in _builds(lock):
        quoted = [f"~/{shlex.quote(word[2:])}" if word.startswith("~/") else shlex.quote(word) for word in words]
        lines.append(" ".join([*assigned(own), *quoted]))
    return lines


def _for_windows(lock: Lock) -> list[str]:
    shared = {"CUDA_HOME": "%CONDA_PREFIX%\\Library", "DISTUTILS_USE_SDK": "1"} | _variables(lock)
    lines = [f'set "{name}={value}"' for name, value in shared.items()]
    for own, words in _builds(lock):
        lines += [f'set "{name}={value}"' for name, value in sorted(own.items())]
        lines.append(subprocess.list2cmdline(words))
        lines += [f'set "{name}={shared.get(name, "")}"' for name in sorted(own)]
    return lines
