"""An environment on Linux: gcc from conda, launchers that are shell scripts, and links. See system.py."""

import os
import re
import shlex
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from cudaenv.base.payload.launcher.settings import INSIDE
from cudaenv.environment import scripts
from cudaenv.environment.activation import common_variables, completed, generated_for_tools, torch_ignores_launcher
from cudaenv.environment.prefix import Activation, Prefix
from cudaenv.environment.toolkit import ToolkitLayout

if TYPE_CHECKING:
    from cudaenv.resolve import Plan

# For `cudaenv shell`. A .bashrc often sets CUDA_HOME or activates another environment, so ours comes after it.
_BASHRC = "if [ -f ~/.bashrc ]; then . ~/.bashrc; fi\n"
_ENTRY = b"""import os, sys
sys.dont_write_bytecode = "PYTHONDONTWRITEBYTECODE" in os.environ  # -I ignores it, and doctor must change nothing.
import pathlib
here = pathlib.Path(__file__)
sys.path.insert(0, str(here.parent))
from launcher.main import main
main(here.with_suffix(".json"))
"""


def check_machine(plan: "Plan", prefix: Prefix) -> None:
    """The lock brings the compiler, and any path will do."""


def refuse_in_use(prefix: Prefix) -> None:
    """A running program keeps its files, even when they are deleted."""


def is_current(activation: Activation) -> bool:
    return True


def toolkit_of(prefix: Prefix, external: Path | None) -> ToolkitLayout:
    from cudaenv.base import storage

    if external and not storage.is_plain(external):
        link = generated_for_tools(prefix) / "toolkit"
        link.symlink_to(external)
        return ToolkitLayout.at(link)
    return ToolkitLayout.at(external or prefix.home)


def activation(plan: "Plan", prefix: Prefix, toolkit: ToolkitLayout) -> Activation:
    home, generated = prefix.home, generated_for_tools(prefix)
    links = generated / "torch-cuda"
    libraries = [*toolkit.libraries, links / "lib", *(folder / "stubs" for folder in toolkit.libraries)]
    variables = common_variables(plan, prefix, toolkit) | {
        "CC": str(home / "bin/gcc"),
        "CXX": str(generated / "bin/g++"),
        "CUDAHOSTCXX": str(home / "bin/g++"),
        "PYTORCH_NVCC": str(generated / "bin/nvcc"),
        "CMAKE_CUDA_COMPILER_LAUNCHER": str(generated / "bin/launch"),
        # The toolkit's own headers come first. JIT builds ignore CXXFLAGS, so CPATH it is.
        "CPATH": os.pathsep.join(map(str, [*toolkit.includes, links / "include"])),
        "LIBRARY_PATH": os.pathsep.join(map(str, libraries)),
    }
    return completed(variables, [home / "bin", toolkit.root / "bin"], plan)


def launchers(prefix: Prefix, toolkit: ToolkitLayout) -> dict[Path, bytes]:
    folder = generated_for_tools(prefix) / "bin"
    compilers = {"launch": [], "nvcc": [toolkit.program("nvcc")]}
    compilers |= {name: [prefix.home / "bin" / name] for name in ("g++", "gcc")}
    files = {folder / "launch.py": _ENTRY}
    for name, compiler in compilers.items():
        launched = shlex.join(map(str, [prefix.python, "-I", "-S", folder / "launch.py", *compiler]))
        direct = shlex.join(map(str, compiler))
        files[folder / name] = os.fsencode(
            f'#!/bin/sh\n[ -z "${INSIDE}" ] || exec {direct} "$@"\nexec {launched} "$@"\n'
        )
    return files


def furnish(prefix: Prefix, toolkit: ToolkitLayout, activation: Activation) -> None:
    activate, deactivate = scripts.for_sh(activation)
    scripts.write(prefix, ".sh", (activate, deactivate))
    (prefix.generated / "bashrc").write_text(_BASHRC + activate + 'PS1="(cudaenv) $PS1"\n', encoding="utf-8")
    _link_torch_cuda(prefix, toolkit)
    if torch_ignores_launcher(prefix):
        _link_cuda_home(prefix, toolkit)


def _link_torch_cuda(prefix: Prefix, toolkit: ToolkitLayout) -> None:
    """torch's wheels already hold cuBLAS and its kin, which saves 860 MB. The toolkit's own files win."""
    links = prefix.generated / "torch-cuda"
    for kind, own_folders in (("include", toolkit.includes), ("lib", toolkit.libraries)):
        (links / kind).mkdir(parents=True)
        taken = {entry.name for folder in own_folders for entry in folder.iterdir()} | {
            "__init__.py",
            "__pycache__",
        }
        for entry in sorted(prefix.site_packages.glob(f"nvidia/*/{kind}/*")):
            # The wheels have versioned names only, and -lcublas looks for libcublas.so.
            for name in {entry.name, re.sub(r"\.so\.[\d.]+$", ".so", entry.name)} - taken:
                (links / kind / name).symlink_to(entry)
                taken.add(name)


def _link_cuda_home(prefix: Prefix, toolkit: ToolkitLayout) -> None:
    """The toolkit once more, with the launcher as its nvcc."""
    home = prefix.generated / "cuda-home"
    (home / "bin").mkdir(parents=True)
    (home / "bin/nvcc").symlink_to("../../bin/nvcc")
    links = {f"bin/{entry.name}": entry for entry in (toolkit.root / "bin").iterdir() if entry.name != "nvcc"}
    links |= {"nvvm": toolkit.root / "nvvm", "include": toolkit.target / "include"}
    links |= {"lib64": toolkit.libraries[0]} if toolkit.libraries else {}
    for name, original in links.items():
        (home / name).symlink_to(original)


def cmake_settings(prefix: Prefix) -> list[str]:
    if prefix.home == prefix.path:
        return []
    # gcc would report its folders by their real path, which CMake then misreads.
    return [
        *(f"set(CMAKE_{language}_FLAGS_INIT -no-canonical-prefixes)" for language in ("C", "CXX")),
        "set(CMAKE_CUDA_FLAGS_INIT -Xcompiler=-no-canonical-prefixes)",
        *(f"list(APPEND CMAKE_LIBRARY_PATH {folder})" for folder in prefix.home.glob("*/sysroot/usr/lib64")),
    ]


def first_folders(sets: Sequence[Path], prefix: Prefix, env: dict[str, str], scratch: Path) -> list[Path]:
    return [folder / "first" for folder in sets if (folder / "first").is_dir()]


def build_variables(prefix: Prefix, env: dict[str, str], sets: Sequence[Path]) -> dict[str, str]:
    return {
        "CC": str(generated_for_tools(prefix) / "bin/gcc"),
        "CPATH": os.pathsep.join([env["CPATH"], *(str(folder / "last") for folder in sets)]),
    }


def run(command: Sequence[str], env: dict[str, str], prefix: Prefix) -> int:
    words = list(command) or [os.environ.get("SHELL") or "/bin/sh"]
    if not command and Path(words[0]).name == "bash":
        words += ["--rcfile", str(prefix.generated / "bashrc")]
    sys.stderr.flush()
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and the command would inherit that.
    os.execvpe(words[0], words, env)
