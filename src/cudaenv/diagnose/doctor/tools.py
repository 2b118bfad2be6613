"""Finds the nvcc and the host compilers that a build would use, and the others in reach."""

import os
import re
import shlex
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cudaenv.base import processes
from cudaenv.diagnose.doctor.shell import on_windows
from cudaenv.environment import msvc
from cudaenv.environment.prefix import SITE_PACKAGES
from cudaenv.environment.toolkit import EXE, ToolkitLayout, release_in

Variables = Mapping[str, str]
HOME_VARIABLES = ("CUDA_HOME", "CUDA_PATH")
USUAL_HOME = Path("/usr/local/cuda")
WINDOWS_HOMES = Path("C:/Program Files/NVIDIA GPU Computing Toolkit/CUDA")


class Nvcc(NamedTuple):
    """`path` may be a wrapper. `settings` come from its dry run, and `users` says what would pick it."""

    path: Path
    version: str
    settings: dict[str, str]
    users: tuple[str, ...] = ()

    @property
    def real_folder(self) -> Path:
        return Path(self.settings.get("_HERE_") or self.path.resolve().parent)

    @property
    def root(self) -> Path:
        return self.real_folder.parent

    @property
    def includes(self) -> list[Path]:
        named = re.findall(r'"(?:-I)?([^"-][^"]*)"', self.settings.get("INCLUDES", ""))
        return [*(Path(os.path.normpath(folder)) for folder in named), *ToolkitLayout.at(self.root).includes]


class Compiler(NamedTuple):
    """`version` is as the rules take it: 12 for gcc 12.2."""

    command: tuple[str, ...]
    name: str
    version: str

    @property
    def label(self) -> str:
        return f"{self.name} {self.version} ({' '.join(self.command)})"


def _installed_homes() -> list[Path]:
    """Where NVIDIA's installers put toolkits."""
    return sorted(WINDOWS_HOMES.glob("v*.*") if on_windows() else USUAL_HOME.parent.glob(f"{USUAL_HOME.name}*"))


def with_visual_studio(env: Variables) -> Variables:
    """Outside a developer prompt, setuptools sets up the newest MSVC by itself."""
    if not on_windows() or shutil.which("cl", path=env.get("PATH")) or not (added := msvc.newest_variables()):
        return env
    return {**env, **added, "PATH": f"{added['PATH']};{env.get('PATH', '')}"}


def cuda_home(env: Variables) -> Path | None:
    """As torch's extension builder finds it."""
    if given := next(filter(None, map(env.get, HOME_VARIABLES)), None):
        return Path(given)
    if on_path := shutil.which("nvcc", path=env.get("PATH")):
        return Path(on_path).parent.parent
    if on_windows():
        return next(iter(_installed_homes()), None)  # The first by name, which is not the newest.
    return USUAL_HOME if USUAL_HOME.exists() else None


def find_nvccs(env: Variables, prefix: Path) -> list[Nvcc]:
    """One for each toolkit, those in use first."""
    home, name = cuda_home(env), f"nvcc{EXE}"
    for_cmake = shutil.which(env.get("CUDACXX") or "nvcc", path=env.get("PATH"))
    others = [Path(folder, name) for folder in env.get("PATH", "").split(os.pathsep) if folder]
    others += [*prefix.glob(f"{SITE_PACKAGES}/nvidia/*/bin/{name}")]
    others += [folder / "bin" / name for folder in _installed_homes()]
    places = [(home and home / "bin" / name, ("torch",)), (for_cmake and Path(for_cmake), ("CMake",))]
    found: dict[Path, Nvcc] = {}
    asked: dict[Path, Nvcc | None] = {}
    for path, users in [*places, *((path, ()) for path in others)]:
        if not path or not shutil.which(path):
            continue
        if path.resolve() not in asked:
            asked[path.resolve()] = _ask_nvcc(path, env)
        if nvcc := asked[path.resolve()]:
            first = found.setdefault(nvcc.real_folder.resolve(), nvcc)
            found[nvcc.real_folder.resolve()] = first._replace(users=first.users + users)
    return list(found.values())


def _ask_nvcc(path: Path, env: Variables) -> Nvcc | None:
    if not (version := release_in(processes.run([path, "--version"], env).output)):
        return None
    steps = processes.run([path, "--dryrun", "-E", "-x", "cu", os.devnull], env).output
    return Nvcc(path, version, dict(re.findall(r"^#\$ (\w+)=(.*?)\s*$", steps, re.MULTILINE)))


def nvcc_host(nvcc: Nvcc | None, env: Variables) -> tuple[str, str]:
    """The command that nvcc compiles host code with, and the PATH that it looks on. torch passes CC as -ccbin."""
    flags = " ".join(env.get(f"NVCC_{end}_FLAGS", "") for end in ("PREPEND", "APPEND"))
    named = re.findall(r"(?:-ccbin|--compiler-bindir)[= ]+(\S+)", flags)
    default = "cl" if on_windows() else "gcc"
    command = named[-1] if named else env.get("CC") or env.get("NVCC_CCBIN") or default
    # nvcc puts its own folder first, where people link an older gcc and Debian keeps a wrapper.
    path = (nvcc and nvcc.settings.get("PATH")) or env.get("PATH", os.defpath)
    return (str(Path(command, default)) if os.sep in command and Path(command).is_dir() else command), path


def identify(command: str, path: str | None, env: Variables) -> Compiler | None:
    """None if it can't be run. A command may have several words, as `ccache gcc` does."""
    try:
        first, *rest = [command] if shutil.which(command, path=path) else shlex.split(command)
    except ValueError:
        return None
    if not (program := shutil.which(first, path=path)):
        return None
    status, output = processes.run([program, *rest, "--version"], env)
    for name, pattern in (("msvc", r"Microsoft.* (19\.\d+)\.\d+"), ("clang", r"clang version (\d+)")):
        if found := re.search(pattern, output):
            return Compiler((program, *rest), name, found[1])
    found = re.search(r"\) (\d+)\.\d", output) or re.search(r"\b(\d+)\.\d+", output)
    return Compiler((program, *rest), "gcc", found[1]) if found and not status else None
