"""Puts the compiler launcher into an environment, and tells it what a recipe wants."""

import json
import os
import shlex
from collections.abc import Sequence
from pathlib import Path

from cudaenv.base import paths, storage, yamlfile
from cudaenv.base.payload.launcher.main import INSIDE
from cudaenv.environment.prefix import Prefix
from cudaenv.environment.toolkit import ToolkitLayout
from cudaenv.lock.recipe import Recipe, recipe_for
from cudaenv.resolve import Plan

_ENTRY = """import pathlib, sys
here = pathlib.Path(__file__)
sys.path.insert(0, str(here.parent))
from launcher.main import main
main(here.with_suffix(".json"))
"""


def folder_of(prefix: Prefix) -> Path:
    return prefix.home / prefix.generated.relative_to(prefix.path) / "bin"


def settings(recipe: Recipe, prefix: Prefix, targets: Sequence[str] = (), first: Sequence[Path] = ()) -> str:
    """As the launcher reads them. `targets` replace a project's own, and `first` is searched before all else."""
    return json.dumps(
        {
            "cxx_standard": recipe.cxx_standard,
            "cxx_flags": recipe.cxx_flags,
            "include": recipe.include,
            "targets": targets,
            "first": list(map(str, first)),
            "ccache": str(prefix.home / "bin/ccache"),
            "ccache_dir": str(storage.section("ccache")),
        }
    )


def install(plan: Plan, prefix: Prefix, toolkit: ToolkitLayout) -> None:
    """Also before each build, since an earlier cudaenv may have made the environment. What is current stays."""
    folder = folder_of(prefix)
    code = {folder / "launcher" / file.name: file.read_text() for file in (paths.PAYLOAD / "launcher").glob("*.py")}
    code[prefix.site_packages / "_cudaenv_startup.py"] = (paths.PAYLOAD / "startup.py").read_text()
    if all(path.is_file() and path.read_text() == text for path, text in code.items()):
        return
    (folder / "launcher").mkdir(parents=True, exist_ok=True)
    if os.name != "nt":
        _write_scripts(folder, prefix, toolkit)
    entry = {folder / "launch.py": _ENTRY, folder / "launch.json": settings(recipe_for(None, plan), prefix)}
    for path, text in (entry | code).items():
        yamlfile.write_atomically(path, text)


def _write_scripts(folder: Path, prefix: Prefix, toolkit: ToolkitLayout) -> None:
    compilers = {"launch": [], "nvcc": [toolkit.program("nvcc")]}
    compilers |= {name: [prefix.home / "bin" / name] for name in ("g++", "gcc")}
    for name, compiler in compilers.items():
        launched = shlex.join(map(str, [prefix.python, "-I", "-S", folder / "launch.py", *compiler]))
        direct = shlex.join(map(str, compiler))
        script = f'#!/bin/sh\n[ -z "${INSIDE}" ] || exec {direct} "$@"\nexec {launched} "$@"\n'
        yamlfile.write_atomically(folder / name, script)
        (folder / name).chmod(0o755)
