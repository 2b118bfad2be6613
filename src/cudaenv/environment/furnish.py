"""Writes the files that turn installed packages into a working toolchain."""

import os
import re
import shutil
from pathlib import Path

import msgspec

from cudaenv.base import paths, storage
from cudaenv.environment import launchers
from cudaenv.environment.activation import activation_for, batch_scripts, shell_scripts, torch_ignores_launcher
from cudaenv.environment.prefix import Activation, Prefix
from cudaenv.environment.toolkit import ToolkitLayout
from cudaenv.lock.file import dump_lock
from cudaenv.lock.model import Lock
from cudaenv.lock.recipe import recipe_for

# For `cudaenv shell`. A .bashrc often sets CUDA_HOME or activates another environment, so ours comes after it.
_BASHRC = "if [ -f ~/.bashrc ]; then . ~/.bashrc; fi\n"


def _toolkit_of(prefix: Prefix, external: Path | None) -> ToolkitLayout:
    if os.name == "nt":
        return ToolkitLayout.at(external or prefix.home / "Library")
    if external and not storage.is_plain(external):
        link = prefix.home / prefix.generated.relative_to(prefix.path) / "toolkit"
        link.symlink_to(external)
        return ToolkitLayout.at(link)
    return ToolkitLayout.at(external or prefix.home)


def furnish(lock: Lock, prefix: Prefix, external_toolkit: Path | None) -> Activation:
    shutil.rmtree(prefix.generated, ignore_errors=True)
    _write(prefix.lock_file, dump_lock(lock))
    toolkit = _toolkit_of(prefix, external_toolkit)
    activation = activation_for(lock.plan, prefix, toolkit)
    _write(prefix.generated / "toolchain.cmake", _cmake_toolchain(lock, prefix, toolkit))
    _write(prefix.path / ".gitignore", "*\n", keep_existing=True)
    (prefix.path / "conda-meta/history").touch()  # conda takes no folder without it for an environment.

    suffix, scripts = (".bat", batch_scripts(activation)) if os.name == "nt" else (".sh", shell_scripts(activation))
    for folder, script in zip(("activate.d", "deactivate.d"), scripts, strict=True):
        _write(prefix.path / "etc/conda" / folder / f"zz-cudaenv{suffix}", script)

    launchers.install(lock.plan, prefix, toolkit)
    _write(prefix.site_packages / "_cudaenv_startup.json", msgspec.json.encode(activation).decode())
    _write(prefix.site_packages / "000-cudaenv.pth", "import _cudaenv_startup\n")
    if os.name != "nt":
        _write(prefix.generated / "bashrc", _BASHRC + scripts[0] + 'PS1="(cudaenv) $PS1"\n')
        _link_torch_cuda(prefix, toolkit)
        if torch_ignores_launcher(prefix):
            _link_cuda_home(prefix, toolkit)
    return activation


def _write(path: Path, text: str, *, keep_existing: bool = False) -> None:
    if not (keep_existing and path.exists()):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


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


def _cmake_toolchain(lock: Lock, prefix: Prefix, toolkit: ToolkitLayout) -> str:
    def cached(name: str, value: Path) -> str:
        return f'set({name} [==[{value.as_posix()}]==] CACHE PATH "")'

    lines = [
        cached("CUDA_TOOLKIT_ROOT_DIR", toolkit.root),
        # torch's CMake files read the variable, and warn if they find only the environment's.
        'set(TORCH_CUDA_ARCH_LIST "$ENV{TORCH_CUDA_ARCH_LIST}" CACHE STRING "")',
    ]
    if prefix.home != prefix.path:
        # gcc would report its folders by their real path, which CMake then misreads.
        lines += [f"set(CMAKE_{language}_FLAGS_INIT -no-canonical-prefixes)" for language in ("C", "CXX")]
        lines.append("set(CMAKE_CUDA_FLAGS_INIT -Xcompiler=-no-canonical-prefixes)")
        lines += [f"list(APPEND CMAKE_LIBRARY_PATH {folder})" for folder in prefix.home.glob("*/sysroot/usr/lib64")]
    if any(lock.recipe(name).nvtx_stand_in for name in lock.recipes) or recipe_for(None, lock.plan).nvtx_stand_in:
        lines.append((paths.PAYLOAD / "nvtx.cmake").read_text())
    return "\n".join(lines) + "\n"
