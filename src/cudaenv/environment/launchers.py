"""Puts the compiler launcher into an environment, and tells it what a recipe wants."""

import json
from collections.abc import Sequence
from pathlib import Path

from cudaenv.base import paths, storage, yamlfile
from cudaenv.environment.activation import generated_for_tools
from cudaenv.environment.prefix import Prefix
from cudaenv.environment.system import system
from cudaenv.environment.toolkit import ToolkitLayout
from cudaenv.lock.recipe import Recipe, recipe_for
from cudaenv.resolve import Plan


def folder_of(prefix: Prefix) -> Path:
    return generated_for_tools(prefix) / "bin"


def settings(
    recipe: Recipe, prefix: Prefix, targets: Sequence[str] = (), first: Sequence[Path] = (), **more: object
) -> str:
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
            **more,
        }
    )


def install(plan: Plan, prefix: Prefix, toolkit: ToolkitLayout) -> None:
    """Also before each build, since an earlier cudaenv may have made the environment. What is current stays."""
    folder = folder_of(prefix)
    code = {folder / "launcher" / file.name: file.read_bytes() for file in (paths.PAYLOAD / "launcher").glob("*.py")}
    code[prefix.site_packages / "_cudaenv_startup.py"] = (paths.PAYLOAD / "startup.py").read_bytes()
    if all(path.is_file() and path.read_bytes() == content for path, content in code.items()):
        return
    programs = system.launchers(prefix, toolkit)
    own_settings = {folder / "launch.json": settings(recipe_for(None, plan), prefix).encode()}
    # The code comes last, since it is what tells that all is current.
    for path, content in (programs | own_settings | code).items():
        path.parent.mkdir(parents=True, exist_ok=True)
        yamlfile.write_atomically(path, content)
        if path in programs:
            path.chmod(0o755)
