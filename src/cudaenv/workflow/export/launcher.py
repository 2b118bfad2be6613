"""A compiler launcher for builds that pip runs without cudaenv, so that they too follow their recipes."""

import json
from pathlib import Path

from msgspec.structs import asdict

from cudaenv.backends.container.kit import local_files
from cudaenv.base import paths
from cudaenv.base.payload.launcher.settings import INSIDE
from cudaenv.base.versions import number
from cudaenv.build.headers import header_sets
from cudaenv.lock.model import Lock

FOLDER = ".cudaenv-build"

_ENTRY = f"""import json, os, pathlib, sys
from flags import rewritten

here = pathlib.Path(__file__).parent
recipe = json.loads(pathlib.Path(os.environ["CUDAENV_RECIPE"]).read_text())
recipe["first"] = [here / folder for folder in recipe["first"]]
kind, compiler, *args = sys.argv[1:]
os.execvpe(compiler, [compiler, *rewritten(kind, args, recipe)], dict(os.environ, {INSIDE}="1"))
"""
# Each script's name, the kind of compiler that it stands for, and the real one. CMake passes the real one itself.
_SCRIPTS = {
    "nvcc": ("nvcc", '"$CUDACXX"'),
    "g++": ("g++", '"$CUDAHOSTCXX"'),
    "gcc": ("gcc", '"$CUDAENV_CC"'),
    "launch": ("nvcc", ""),
}


def folder_for(lock: Lock) -> str:
    return f"{FOLDER}/{lock.plan.platform}"


def serves(lock: Lock) -> bool:
    """cudaenv's launcher for MSVC is a program that is made in the environment, so it can't be exported."""
    return lock.plan.compiler.name != "msvc" and not all(source.is_wheel for source in lock.sources)


def launcher_files(lock: Lock) -> dict[str, bytes | Path]:
    """By their paths in `folder_for`."""
    files: dict[str, bytes | Path] = {"launch.py": _ENTRY.encode(), "flags.py": paths.PAYLOAD / "launcher/flags.py"}
    for name, (kind, real) in _SCRIPTS.items():
        launched = f'python -E -S "${{0%/*}}/../launch.py" {kind} {real}'
        script = f'#!/bin/sh\n[ -z "${INSIDE}" ] || exec {real} "$@"\nexec {launched} "$@"\n'
        files[f"bin/{name}"] = script.encode()
    for source in lock.sources:
        recipe = lock.recipe(source.name)
        sets = header_sets(recipe)
        settings = asdict(recipe) | {
            "targets": [] if recipe.keep_targets else list(map(number, lock.plan.archs)),
            "first": [f"headers/{folder.name}/first" for folder in sets],
        }
        files[f"recipes/{source.name}.json"] = json.dumps(settings, indent=2).encode()
        for folder in sets:
            files |= local_files(folder, f"headers/{folder.name}")
    return files


def preparation(lock: Lock) -> str:
    """It is copied, since build tools can't take a compiler whose path has a space."""
    return f'launcher=$(mktemp -d) && cp -R {folder_for(lock)}/. "$launcher" && chmod +x "$launcher"/bin/*'


def assignments(lock: Lock, name: str) -> list[str]:
    """What goes before the command that builds that source. Names are single words, so they need no quotes."""
    recipe = lock.recipe(name)
    last = "".join(f":$launcher/headers/{header_set}/last" for header_set in recipe.headers)
    last += "".join(f":${{CONDA_PREFIX:-/usr}}/include/{folder}" for folder in recipe.include_folders)
    return [
        f'CUDAENV_RECIPE="$launcher/recipes/{name}.json" CUDAENV_CC="$CC"',
        'CC="$launcher/bin/gcc" CXX="$launcher/bin/g++" PYTORCH_NVCC="$launcher/bin/nvcc"',
        'CMAKE_CUDA_COMPILER_LAUNCHER="$launcher/bin/launch"',
        *([f'CPATH="$CPATH{last}"'] if last else []),
    ]
