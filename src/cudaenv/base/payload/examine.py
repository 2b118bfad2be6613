"""Describes the Python that runs it, for `cudaenv doctor`.

Usage: examine.py survey RESULTS.jsonl
       examine.py load RESULTS.jsonl BINARIES.json

Each line of the results adds keys to the ones before it, so a crash loses only what was left to do.
"""

from __future__ import annotations

import ctypes
import json
import os
import runpy
import sys
import traceback
from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import Distribution, distributions
from importlib.util import find_spec
from pathlib import Path
from typing import Any


def places_of(module: str) -> list[Path]:
    """Where a top-level module is, without importing it."""
    with suppress(Exception):
        if spec := find_spec(module):
            return [Path(place) for place in spec.submodule_search_locations or [str(spec.origin)]]
    return []


def binaries_of(distribution: Distribution) -> list[str]:
    files = [Path(str(file.locate())) for file in distribution.files or [] if is_binary(file.name)]
    editable = '"editable"' in (distribution.read_text("direct_url.json") or "")
    if editable or distribution.read_text("RECORD") is None:
        # setuptools compiles these into the project's own folder, and lists none of them.
        for top in (distribution.read_text("top_level.txt") or distribution.metadata["Name"].replace("-", "_")).split():
            files += [file for place in places_of(top) for file in (place, *place.rglob("*")) if is_binary(file.name)]
    return sorted({str(file) for file in files if file.is_file()})


def is_binary(name: str) -> bool:
    return name.endswith((".so", ".pyd", ".dll"))


def survey() -> Iterator[dict[str, Any]]:
    packages = []
    for distribution in distributions():
        with suppress(Exception):  # A half-removed package has no metadata.
            name, version = distribution.metadata["Name"], distribution.version
            if name and version:
                packages.append({"name": name, "version": version, "binaries": binaries_of(distribution)})
    yield {
        "version": "{}.{}".format(*sys.version_info),
        "prefix": sys.prefix,
        "variables": dict(os.environ),
        "packages": packages,
    }
    for folder in places_of("torch")[:1]:
        # A bare folder is what an uninstall leaves. The version file still speaks for a torch that can't be imported.
        if folder.is_file() or (folder / "__init__.py").exists():
            stated = {}
            with suppress(Exception):
                stated = runpy.run_path(str(folder / "version.py"))
            yield {"torch": {"version": stated.get("__version__", ""), "cuda": stated.get("cuda")}}


def import_torch() -> dict[str, Any]:
    import torch

    found = {"version": str(torch.__version__), "cuda": torch.version.cuda}
    with suppress(Exception):
        # get_arch_list() is empty where there is no GPU.
        found["code"] = torch.cuda.get_arch_list() or torch._C._cuda_getArchFlags().split()
    return found


def loaded_libstdcxx() -> str | None:
    with suppress(OSError):
        ctypes.CDLL("libstdc++.so.6")
        lines = os.fsdecode(Path("/proc/self/maps").read_bytes()).splitlines()
        return next((line[line.index("/") :] for line in lines if "/libstdc++.so" in line), None)
    return None


def load(binaries: list[str], with_torch: bool) -> Iterator[dict[str, Any]]:
    """The loader finds a missing symbol or library, and none of a package's Python code has to run."""
    if with_torch:
        yield {"loading": "torch"}
        try:
            yield {"torch": import_torch()}
        except (Exception, SystemExit):
            yield {"loading": None, "errors": {"torch": traceback.format_exc()}}
            return
    yield {"loading": None, "libstdcxx": loaded_libstdcxx()}
    errors = {}
    for binary in binaries:
        yield {"loading": binary}
        try:
            ctypes.CDLL(binary)
        except OSError as error:
            errors[binary] = f"ImportError: {error}"
        yield {"loading": None, "errors": errors}


if __name__ == "__main__":
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != Path(__file__).resolve().parent]
    steps = survey() if sys.argv[1] == "survey" else load(**json.loads(Path(sys.argv[3]).read_bytes()))
    for step in steps:
        with Path(sys.argv[2]).open("a", encoding="utf-8") as results:
            results.write(json.dumps(step) + "\n")
    os._exit(0)  # Binaries that were loaded without their package may not unload cleanly.
