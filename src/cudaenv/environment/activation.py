"""The variables of an active environment that are the same on every system."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from cudaenv.environment.prefix import ACTIVE_MARKER, Activation, Prefix

if TYPE_CHECKING:
    from cudaenv.environment.toolkit import ToolkitLayout
    from cudaenv.resolve import Plan

# Settings for some other toolchain, which would leak into this one.
STRAY_VARIABLES = (
    *("CUB_HOME", "THRUST_HOME", "CUDA_ROOT", "CUDA_BIN_PATH", "CUDA_LIB_PATH", "CUDA_NVCC_EXECUTABLE"),
    *("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "GCC_EXEC_PREFIX", "COMPILER_PATH"),
    *("CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS", "CUDAFLAGS", "LDSHARED", "LDCXXSHARED", "CMAKE_ARGS"),
    *("NVCC_FLAGS", "NVCC_CCBIN", "NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "Torch_DIR", "PYTHONHOME"),
    *("CC", "CXX", "CUDAHOSTCXX", "PYTORCH_NVCC", "CUDAToolkit_ROOT", "CUDA_TOOLKIT_ROOT_DIR", "CONDA_BUILD_SYSROOT"),
)


def generated_for_tools(prefix: Prefix) -> Path:
    return prefix.home / prefix.generated.relative_to(prefix.path)


def common_variables(plan: "Plan", prefix: Prefix, toolkit: "ToolkitLayout") -> dict[str, str]:
    from cudaenv.lock.recipe import target_variables

    generated = generated_for_tools(prefix)
    cmake_prefixes = [toolkit.target, generated / "torch-cuda", prefix.site_packages / "torch/share/cmake", prefix.home]
    return {
        ACTIVE_MARKER: str(prefix.home),
        "PYTHONNOUSERSITE": "1",
        "CUDA_HOME": str(generated / "cuda-home" if torch_ignores_launcher(prefix) else toolkit.root),
        "CUDA_PATH": str(toolkit.root),
        "CUDA_INC_PATH": str(toolkit.target),
        "CUDACXX": str(toolkit.program("nvcc")),
        **target_variables(plan.archs),
        "TORCH_EXTENSIONS_DIR": str(generated / "jit"),
        "CMAKE_PREFIX_PATH": os.pathsep.join(map(str, cmake_prefixes)),
        "CMAKE_TOOLCHAIN_FILE": str(generated / "toolchain.cmake"),
    }


def completed(variables: dict[str, str], path: Sequence[str | Path], plan: "Plan") -> Activation:
    """With the plan's own settings, which win."""
    from cudaenv.lock.recipe import recipe_for

    variables = variables | recipe_for(None, plan).variables()
    unset = tuple(name for name in STRAY_VARIABLES if name not in variables)
    return Activation(variables, unset, tuple(dict.fromkeys(map(str, path))))


def torch_ignores_launcher(prefix: Prefix) -> bool:
    """Old releases don't read PYTORCH_NVCC, and always run CUDA_HOME/bin/nvcc."""
    builder = prefix.site_packages / "torch/utils/cpp_extension.py"
    return builder.is_file() and b"PYTORCH_NVCC" not in builder.read_bytes()
