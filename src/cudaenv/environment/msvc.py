"""Finds the installed Visual Studio whose compiler the plan allows."""

import os
import subprocess
from collections.abc import Iterable
from pathlib import Path

from cudaenv.base.errors import InputError
from cudaenv.base.versions import key

_KEPT = ("INCLUDE", "LIB", "LIBPATH", "VCTOOLSINSTALLDIR", "VSCMD_ARG_TGT_ARCH", "WINDOWSSDKDIR")
_OF_A_PROMPT = (*_KEPT, "VSCMD_", "__VSCMD_", "VCTOOLS", "VCINSTALLDIR", "VSINSTALLDIR", "EXTERNAL_INCLUDE")


def choose_toolset(installations: Iterable[Path], planned: str) -> tuple[Path, str]:
    """The newest toolset that is not past the planned one. Toolset 14.NN holds compiler 19.NN."""
    toolsets = [(root, folder.name) for root in installations for folder in root.glob("VC/Tools/MSVC/14.*")]
    usable = [(root, name) for root, name in toolsets if key(name)[1] <= key(planned)[1]]
    if not usable:
        found = ", ".join(f"19.{key(name)[1]}" for _, name in toolsets) or "none"
        raise InputError(
            f"The plan needs MSVC {planned} or an earlier one; installed: {found}.",
            "Add that toolset in the Visual Studio Installer, or plan for the one you have with --msvc.",
        )
    return max(usable, key=lambda toolset: key(toolset[1]))


def variables_from(listing: str, inherited_path: str) -> dict[str, str]:
    """What vcvarsall added, read from the output of `set`."""
    found = {name.upper(): value for name, _, value in (line.partition("=") for line in listing.splitlines())}
    added = [folder for folder in found.get("PATH", "").split(";") if folder not in inherited_path.split(";")]
    # The last two tell setuptools to use this compiler and not to look for the newest.
    return {name: found[name] for name in _KEPT if name in found} | {
        "PATH": ";".join(added),
        "DISTUTILS_USE_SDK": "1",
        "MSSdk": "1",
    }


def installations() -> list[Path]:
    vswhere = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Microsoft Visual Studio/Installer/vswhere.exe")
    if not vswhere.is_file():
        return []
    query = [str(vswhere), "-products", "*", "-property", "installationPath", "-utf8"]
    listing = subprocess.run(query, capture_output=True, encoding="utf-8", check=False).stdout
    return [Path(line) for line in listing.splitlines() if line]


def visual_studio_variables(planned: str) -> dict[str, str]:
    root, toolset = choose_toolset(installations(), planned)
    script = root / "VC/Auxiliary/Build/vcvarsall.bat"
    # In a developer prompt, vcvarsall would build on that prompt's toolset and add nothing to PATH.
    env = {name: value for name, value in os.environ.items() if not name.upper().startswith(_OF_A_PROMPT)}
    env["PATH"] = str(Path(os.environ.get("SYSTEMROOT", ""), "System32"))
    # A string, since cmd has quoting rules of its own. With /u, `set` writes UTF-16.
    command = f'cmd /d /u /s /c ""{script}" x64 -vcvars_ver={toolset} >nul && set"'
    listing = subprocess.run(command, capture_output=True, encoding="utf-16-le", env=env, check=False).stdout
    variables = variables_from(listing, env["PATH"])
    if not {"INCLUDE", "LIB"} <= variables.keys():
        raise InputError(
            f"{script} doesn't set up toolset {toolset} for x64.",
            "In the Visual Studio Installer, add `Desktop development with C++`, with a Windows SDK.",
        )
    return variables
