"""What conda's tools leave undone: they set none of the variables, and can't build in the step that installs torch."""

import shlex
import subprocess

from cudaenv.build.cache import settings_of
from cudaenv.catalog import Catalog
from cudaenv.catalog.model import Settings
from cudaenv.lock.model import Lock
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
    archs = lock.plan.archs
    return {
        "TORCH_CUDA_ARCH_LIST": ";".join(archs),
        "CUDAARCHS": ";".join(f"{arch.replace('.', '')}-real" for arch in archs),
        "FORCE_CUDA": "1",
        "CMAKE_POLICY_VERSION_MINIMUM": "3.5",
    } | _flags(lock.plan.settings, Settings())


def _flags(general: Settings, own: Settings) -> dict[str, str]:
    flags = {
        "NVCC_PREPEND_FLAGS": " ".join((*general.nvcc_flags, *own.nvcc_flags)),
        "CXXFLAGS": shlex.join((*general.cxx_flags, *own.cxx_flags)),
    }
    return {name: value for name, value in flags.items() if value} | own.env | general.env


def _builds(lock: Lock) -> list[tuple[dict[str, str], list[str]]]:
    """For each source, the variables that it alone needs, and its command."""
    shared, builds = _variables(lock).items(), []
    for source in lock.sources:
        own = settings_of(source, lock)
        options = [f"--config-settings=--build-option={option}" for option in own.build_options]
        builds.append(
            (dict(_flags(lock.plan.settings, own).items() - shared), [*_PIP, *options, *pip_arguments(source)])
        )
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
