"""An environment on Windows: MSVC from Visual Studio, launchers that are programs, and no links. See system.py."""

import io
import os
import re
import shutil
import signal
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from cudaenv.base import progress
from cudaenv.base.errors import InputError
from cudaenv.base.payload.launcher.windows import PROGRAMS, exit_status
from cudaenv.base.windows import LONGEST_PREFIX, for_tools, program_of
from cudaenv.environment import msvc, scripts
from cudaenv.environment.activation import common_variables, completed, generated_for_tools, torch_ignores_launcher
from cudaenv.environment.prefix import Activation, Prefix
from cudaenv.environment.toolkit import ToolkitLayout

if TYPE_CHECKING:
    from cudaenv.resolve import Plan

_ENTRY = """import pathlib, sys
folder = pathlib.Path({folder!a})
sys.path.insert(0, str(folder))
from launcher.windows import main
main(folder / "launch.json", *{command!a})
"""
# cl and link take options from these, as gcc does from CFLAGS.
_STRAY_VARIABLES = ("CL", "_CL_", "LINK", "_LINK_")
_SHELLS = ("cmd.exe", "powershell.exe", "pwsh.exe")
_INCLUDE_NEXT = re.compile(rb"""#[ \t]*include_next[ \t]*[<"]([^>"]+)[>"]""")


def check_machine(plan: "Plan", prefix: Prefix) -> None:
    msvc.visual_studio_variables(plan)
    home, hint = str(for_tools(prefix.path)), r"Name another folder, such as --prefix C:\envs\mine."
    if len(home) > LONGEST_PREFIX and plan.torch:
        raise InputError(
            f"{prefix.path} is over {LONGEST_PREFIX} characters long, so MSVC couldn't open torch's headers in it.",
            f"{hint} Nothing was changed.",
        )
    if not home.isascii():
        progress.note(f"nvcc may fail on the letters outside ASCII in {home}, which has no short name. {hint}")


def refuse_in_use(prefix: Prefix) -> None:
    if not prefix.meta.is_dir():
        return
    import psutil

    programs = {pid: program_of(pid) for pid in psutil.pids()}
    users = [f"{file.name} (process {pid})" for pid, file in programs.items() if file and prefix.path in file.parents]
    if users:
        raise InputError(
            f"{prefix.path} is in use by {', '.join(users)}, and Windows can't replace a running program's files.",
            "End those programs, such as a notebook's kernel or an editor's language server, and try again. "
            "Nothing was changed.",
        )


def is_current(activation: Activation) -> bool:
    return Path(activation.variables.get("VCTOOLSINSTALLDIR", ""), msvc.COMPILER).is_file()


def toolkit_of(prefix: Prefix, external: Path | None) -> ToolkitLayout:
    return ToolkitLayout.at(for_tools(external) if external else prefix.home / "Library")


def _launcher_variables(prefix: Prefix) -> dict[str, str]:
    folder = generated_for_tools(prefix) / "bin"
    return {
        # Or CMake would take a gcc that is on PATH.
        "CC": "cl",
        "CXX": "cl",
        # torch writes this into a ninja command as it stands.
        "PYTORCH_NVCC": subprocess.list2cmdline([folder / PROGRAMS / "nvcc.exe"]),
        "CMAKE_CUDA_COMPILER_LAUNCHER": (folder / "launch.exe").as_posix(),
    }


def activation(plan: "Plan", prefix: Prefix, toolkit: ToolkitLayout) -> Activation:
    home = prefix.home
    variables = common_variables(plan, prefix, toolkit) | msvc.visual_studio_variables(plan)
    # torch looks in lib/x64 alone, and conda keeps the libraries in lib.
    for name, folders in (("INCLUDE", toolkit.includes), ("LIB", toolkit.libraries)):
        variables[name] = ";".join([*map(str, folders), variables[name]])
    variables["CMAKE_PREFIX_PATH"] += f";{home / 'Library'}"
    # Visual Studio's generator would pick its own toolset, and needs NVIDIA's plug-in.
    variables["CMAKE_GENERATOR"] = "Ninja"
    # torch runs a bare `cl`, and setuptools the first on PATH. From CUDA 13 on, the DLLs are in bin/x64.
    path = [generated_for_tools(prefix) / "bin" / PROGRAMS, home, toolkit.root / "bin", toolkit.root / "bin/x64"]
    path += [home / "Library/bin", home / "Scripts", *map(Path, variables.pop("PATH").split(";"))]
    whole = completed(variables | _launcher_variables(prefix), path, plan)
    # Names have no case here, and os.environ gives them in capitals.
    variables = {name.upper(): value for name, value in whole.variables.items()}
    unset = tuple(name.upper() for name in (*whole.unset, *_STRAY_VARIABLES) if name.upper() not in variables)
    return Activation(variables, unset, whole.path)


def program(python: str | Path, code: str) -> bytes:
    """An .exe that runs that code, made as pip makes a package's commands. Nothing starts a .bat as `cl`."""
    import zipfile
    from importlib.resources import files

    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        zipped.writestr(zipfile.ZipInfo("__main__.py"), code)
    return files("distlib").joinpath("t64.exe").read_bytes() + f'#!"{python}" -I -S\n'.encode() + archive.getvalue()


def launchers(prefix: Prefix, toolkit: ToolkitLayout) -> dict[Path, bytes]:
    folder, nvcc = generated_for_tools(prefix) / "bin", [str(toolkit.program("nvcc"))]
    # For a build on first use, torch takes the link.exe that is beside `cl`.
    commands = {folder / PROGRAMS / name: [name] for name in ("cl.exe", "link.exe")}
    commands |= {folder / PROGRAMS / "nvcc.exe": nvcc, folder / "launch.exe": []}
    commands |= {folder.parent / "cuda-home/bin/nvcc.exe": nvcc} if torch_ignores_launcher(prefix) else {}
    files = {
        path: program(prefix.python, _ENTRY.format(folder=str(folder), command=command))
        for path, command in commands.items()
    }
    # The variables that nvcc wants from these are already set.
    return files | {folder / "VC/Auxiliary/Build" / name: b"" for name in ("vcvars64.bat", "vcvarsall.bat")}


def furnish(prefix: Prefix, toolkit: ToolkitLayout, activation: Activation) -> None:
    scripts.write(prefix, ".bat", scripts.for_cmd(activation))
    # Without the mark, Windows PowerShell reads a script in the system's code page.
    scripts.write(prefix, ".ps1", scripts.for_powershell(activation), encoding="utf-8-sig")
    if torch_ignores_launcher(prefix):
        shutil.copytree(toolkit.target / "include", prefix.generated / "cuda-home/include")


def cmake_settings(prefix: Prefix) -> list[str]:
    return []


def first_folders(sets: Sequence[Path], prefix: Prefix, env: dict[str, str], scratch: Path) -> list[Path]:
    """MSVC has no #include_next, so it gets copies that name the wrapped header by its whole path."""
    torch = prefix.site_packages / "torch/include"
    behind = [torch, torch / "torch/csrc/api/include", *map(Path, filter(None, env["INCLUDE"].split(";")))]
    behind += [folder / "last" for folder in sets]
    copies: list[Path] = []

    def whole_path(directive: re.Match[bytes]) -> bytes:
        candidates = (folder / directive[1].decode() for folder in (*copies[1:], *behind))
        header = next((file for file in candidates if file.is_file()), None)
        return f'#include "{header.as_posix()}"'.encode() if header else b"#error no other " + directive[1]

    for folder in (folder / "first" for folder in reversed(sets) if (folder / "first").is_dir()):
        copies.insert(0, shutil.copytree(folder, scratch / "headers" / folder.parent.name, dirs_exist_ok=True))
        for file in filter(Path.is_file, copies[0].rglob("*")):
            file.write_bytes(_INCLUDE_NEXT.sub(whole_path, file.read_bytes()))
    return copies


def build_variables(prefix: Prefix, env: dict[str, str], sets: Sequence[Path]) -> dict[str, str]:
    # An environment that an earlier cudaenv made has no launcher in its activation.
    path = dict.fromkeys([str(generated_for_tools(prefix) / "bin" / PROGRAMS), *env["PATH"].split(";")])
    return {
        **_launcher_variables(prefix),
        **{name: str(for_tools(Path(env[name]))) for name in ("TEMP", "TMP") if name in env},
        "PATH": ";".join(path),
        "INCLUDE": ";".join([env["INCLUDE"], *(str(for_tools(folder / "last")) for folder in sets)]),
        # torch writes its ninja file in Python's default encoding, and ninja reads UTF-8.
        "PYTHONUTF8": "1",
        # English, where that language pack is installed: ninja and `cudaenv diagnose` read cl's messages.
        "VSLANG": "1033",
    }


def _calling_shell() -> str:
    import psutil

    with suppress(psutil.Error, OSError):
        for parent in psutil.Process().parents():
            if (file := program_of(parent.pid)) and file.name.lower() in _SHELLS:
                return str(file)
    return os.environ.get("COMSPEC", "cmd.exe")


def run(command: Sequence[str], env: dict[str, str], prefix: Prefix) -> int:
    first, *rest = command or [_calling_shell()]
    # Ctrl-C reaches every program in the console, and it is for the command to decide what it means.
    signal.signal(signal.SIGINT, lambda *_: None)
    return exit_status(subprocess.call([shutil.which(first, path=env["PATH"]) or first, *rest], env=env))
