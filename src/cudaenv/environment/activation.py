"""The variables of an active environment, and the scripts that make `conda activate` set the same."""

import os
import re
import shlex

from cudaenv.environment.prefix import ACTIVE_MARKER, Activation, Prefix
from cudaenv.environment.toolkit import ToolkitLayout
from cudaenv.lock.recipe import recipe_for, target_variables
from cudaenv.resolve import Plan

# Settings for some other toolchain, which would leak into this one.
STRAY_VARIABLES = (
    *("CUB_HOME", "THRUST_HOME", "CUDA_ROOT", "CUDA_BIN_PATH", "CUDA_LIB_PATH", "CUDA_NVCC_EXECUTABLE"),
    *("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "GCC_EXEC_PREFIX", "COMPILER_PATH"),
    *("CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS", "CUDAFLAGS", "LDSHARED", "LDCXXSHARED", "CMAKE_ARGS"),
    *("NVCC_FLAGS", "NVCC_CCBIN", "NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "Torch_DIR", "PYTHONHOME"),
    *("CC", "CXX", "CUDAHOSTCXX", "PYTORCH_NVCC", "CUDAToolkit_ROOT", "CUDA_TOOLKIT_ROOT_DIR", "CONDA_BUILD_SYSROOT"),
)


def activation_for(plan: Plan, prefix: Prefix, toolkit: ToolkitLayout) -> Activation:
    home = prefix.home
    generated = home / prefix.generated.relative_to(prefix.path)
    links = generated / "torch-cuda"
    cmake_prefixes = [toolkit.target, links, prefix.site_packages / "torch/share/cmake", home]
    variables = {
        ACTIVE_MARKER: str(home),
        "PYTHONNOUSERSITE": "1",
        "CUDA_HOME": str(toolkit.root),
        "CUDA_PATH": str(toolkit.root),
        "CUDA_INC_PATH": str(toolkit.target),
        "CUDACXX": str(toolkit.program("nvcc")),
        **target_variables(plan.archs),
        "TORCH_EXTENSIONS_DIR": str(generated / "jit"),
        "CMAKE_PREFIX_PATH": os.pathsep.join(map(str, cmake_prefixes)),
        "CMAKE_TOOLCHAIN_FILE": str(generated / "toolchain.cmake"),
    }
    if plan.compiler.name == "msvc":
        from cudaenv.environment.msvc import visual_studio_variables

        variables |= visual_studio_variables(plan.compiler.version)
        # torch looks in lib/x64 alone, and conda keeps the libraries in lib.
        for name, folders in (("INCLUDE", toolkit.includes), ("LIB", toolkit.libraries)):
            variables[name] = ";".join([*map(str, folders), variables[name]])
        variables["CMAKE_PREFIX_PATH"] += f"{os.pathsep}{home / 'Library'}"
        # Visual Studio's generator would pick its own toolset, and needs NVIDIA's plug-in.
        variables["CMAKE_GENERATOR"] = "Ninja"
        path = [*map(str, [home, home / "Library/bin", home / "Scripts", toolkit.root / "bin"])]
        path += variables.pop("PATH").split(";")
    else:
        libraries = [*toolkit.libraries, links / "lib", *(folder / "stubs" for folder in toolkit.libraries)]
        variables |= {
            "CC": str(home / "bin/gcc"),
            "CXX": str(generated / "bin/g++"),
            "CUDAHOSTCXX": str(home / "bin/g++"),
            "PYTORCH_NVCC": str(generated / "bin/nvcc"),
            "CMAKE_CUDA_COMPILER_LAUNCHER": str(generated / "bin/launch"),
            # The toolkit's own headers come first. JIT builds ignore CXXFLAGS, so CPATH it is.
            "CPATH": os.pathsep.join(map(str, [*toolkit.includes, links / "include"])),
            "LIBRARY_PATH": os.pathsep.join(map(str, libraries)),
        }
        if torch_ignores_launcher(prefix):
            variables["CUDA_HOME"] = str(generated / "cuda-home")
        path = [str(home / "bin"), str(toolkit.root / "bin")]
    variables |= recipe_for(None, plan).variables()
    unset = tuple(name for name in STRAY_VARIABLES if name not in variables)
    return Activation(variables, unset, tuple(dict.fromkeys(path)))


def torch_ignores_launcher(prefix: Prefix) -> bool:
    """Old releases don't read PYTORCH_NVCC, and always run CUDA_HOME/bin/nvcc."""
    builder = prefix.site_packages / "torch/utils/cpp_extension.py"
    return builder.is_file() and b"PYTORCH_NVCC" not in builder.read_bytes()


def shell_scripts(activation: Activation) -> tuple[str, str]:
    """For activate.d and deactivate.d. The second gives back what the first replaced."""
    extra_path = shlex.quote(":".join(activation.path) + ":")
    activate, deactivate = [], []
    for name in (*activation.variables, *activation.unset):
        saved = f"_CUDAENV_SAVED_{name}"
        change = (
            f"export {name}={shlex.quote(activation.variables[name])}"
            if name in activation.variables
            else f"unset {name}"
        )
        activate.append(f'if [ -n "${{{name}+x}}" ]; then export {saved}="${name}"; fi; {change}')
        deactivate.append(
            f'if [ -n "${{{saved}+x}}" ]; then export {name}="${saved}"; unset {saved}; else unset {name}; fi'
        )
    activate.append(f'export PATH={extra_path}"$PATH"')
    deactivate.append(
        f'case "$PATH" in *{extra_path}*) export PATH="${{PATH%%{extra_path}*}}${{PATH#*{extra_path}}}";; esac'
    )
    return "\n".join(activate) + "\n", "\n".join(deactivate) + "\n"


def batch_scripts(activation: Activation) -> tuple[str, str]:
    values = dict.fromkeys(activation.unset, "") | activation.variables
    extra_path = _for_batch(";".join(activation.path) + ";")
    activate, deactivate = [], []
    for name, value in values.items():
        saved = f"_CUDAENV_SAVED_{name}"
        activate += [f'@set "{saved}=%{name}%"', f'@set "{name}={_for_batch(value)}"']
        deactivate += [f'@set "{name}=%{saved}%"', f'@set "{saved}="']
    activate.append(f'@set "PATH={extra_path}%PATH%"')
    deactivate.append(f'@set "PATH=%PATH:{extra_path}=%"')
    return "\n".join(activate) + "\n", "\n".join(deactivate) + "\n"


def _for_batch(value: str) -> str:
    """For use inside `set "NAME=..."`. Each quote in the value ends or resumes the quoting."""
    parts = value.replace("%", "%%").split('"')
    return '"'.join(re.sub(r"[&|<>^]", r"^\g<0>", part) if number % 2 else part for number, part in enumerate(parts))
