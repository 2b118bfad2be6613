"""Finds the installed Visual Studio whose compiler the plan allows."""

import os
import subprocess
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from cudaenv.base.errors import InputError
from cudaenv.base.versions import key

if TYPE_CHECKING:
    from cudaenv.resolve import Plan

COMPILER = "bin/Hostx64/x64/cl.exe"
_KEPT = ("INCLUDE", "LIB", "LIBPATH", "VCTOOLSINSTALLDIR", "VSCMD_ARG_TGT_ARCH", "WINDOWSSDKDIR")
_OF_A_PROMPT = (*_KEPT, "VSCMD_", "__VSCMD_", "VCTOOLS", "VCINSTALLDIR", "VSINSTALLDIR", "EXTERNAL_INCLUDE")


def choose_toolset(installations: Iterable[Path], planned: str, oldest: str) -> tuple[Path, str]:
    """The newest toolset from `oldest` up to the planned one. Toolset 14.NN holds compiler 19.NN."""
    # An update leaves the old toolset's folder behind, without its compiler.
    folders = [(root, folder) for root in installations for folder in root.glob("VC/Tools/MSVC/14.*")]
    toolsets = {
        (root, folder.name): f"19.{key(folder.name)[1]}" for root, folder in folders if (folder / COMPILER).is_file()
    }
    if usable := [toolset for toolset, version in toolsets.items() if key(oldest) <= key(version) <= key(planned)]:
        return max(usable, key=lambda toolset: key(toolset[1]))
    if not toolsets:
        raise InputError(
            "No MSVC is installed, and nvcc needs it on Windows.",
            f"Install Visual Studio or its Build Tools, with `Desktop development with C++` and toolset "
            f"14.{key(planned)[1]}. Or use WSL, where cudaenv brings the compiler. Nothing was changed.",
        )
    found = sorted(set(toolsets.values()), key=key)
    raise InputError(
        f"The plan needs an MSVC from {oldest} to {planned}; installed: {', '.join(found)}.",
        f"Add toolset 14.{key(planned)[1]} in the Visual Studio Installer, or plan for the one you have: "
        f"--msvc {found[-1]}. Nothing was changed.",
    )


def _oldest_for(plan: "Plan") -> str:
    from cudaenv.catalog import Catalog

    floors = [toolkit.compilers["msvc"][0] for toolkit in Catalog().toolkits if toolkit.version == plan.cuda]
    # /std:c++20 came with the last compiler of Visual Studio 2019.
    floors += ["19.29"] if plan.torch and plan.torch.cxx_standard >= 20 else []
    return min(max(floors, key=key, default="19.10"), plan.compiler.version, key=key)


def variables_from(listing: str, inherited_path: str) -> dict[str, str]:
    """What vcvarsall added, read from the output of `set`."""
    found = {name.upper(): value for name, _, value in (line.partition("=") for line in listing.splitlines())}
    added = [folder for folder in found.get("PATH", "").split(";") if folder not in ("", *inherited_path.split(";"))]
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
    query = [str(vswhere), "-products", "*", "-prerelease", "-property", "installationPath", "-utf8"]
    listing = subprocess.run(query, capture_output=True, encoding="utf-8", check=False).stdout
    return [Path(line) for line in listing.splitlines() if line]


def visual_studio_variables(plan: "Plan") -> dict[str, str]:
    return dict(_variables_of(*choose_toolset(installations(), plan.compiler.version, _oldest_for(plan))))


def newest_variables() -> dict[str, str]:
    """Empty if no toolset works."""
    try:
        return _variables_of(*choose_toolset(installations(), "19.999", "19.0"))
    except InputError:
        return {}


@cache
def _variables_of(root: Path, toolset: str) -> dict[str, str]:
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
