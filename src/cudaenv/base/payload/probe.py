"""Imports packages after torch, runs their kernel checks, and writes one JSON line for each step.

Usage: probe.py JOB.json RESULTS.jsonl

The job is {"torch": bool, "path": [folder], "packages": [{"name", "modules", "libraries", "check"}]}.
A package may list, as "guessed", those of its modules that are not known to be meant for import.
"""

from __future__ import annotations

import ctypes
import importlib
import json
import runpy
import sys
import traceback
from pathlib import Path
from typing import Any, Callable
from unittest import SkipTest


def import_torch() -> dict[str, Any]:
    import torch

    return {"version": str(torch.__version__), "cuda": torch.version.cuda}


def load(package: dict[str, Any]) -> None:
    for module in package["modules"]:
        try:
            importlib.import_module(module)
        except ImportError as error:
            # find_packages() installs folders that are meant to be imported from inside their repository alone.
            if module not in package.get("guessed", ()) or "attempted relative import" not in str(error):
                raise
    for library in package["libraries"]:
        ctypes.CDLL(library)


def run_check(package: dict[str, Any]) -> None:
    runpy.run_path(package["check"], run_name="__main__")


def attempt(results: Path, name: str, step: str, action: Callable[..., Any], *args: Any) -> bool:
    outcome: dict[str, Any] = {"name": name, "step": step}
    try:
        outcome["value"] = action(*args)
    except SkipTest as skip:
        outcome["skipped"] = str(skip)
    except (Exception, SystemExit):
        outcome["error"] = traceback.format_exc()
    with results.open("a", encoding="utf-8") as file:
        file.write(json.dumps(outcome) + "\n")
    return "error" not in outcome


def main(job: dict[str, Any], results: Path) -> None:
    sys.path[:1] = job["path"]  # The first entry is this script's folder, which must shadow nothing.
    if job["torch"] and not attempt(results, "torch", "import", import_torch):
        return
    for package in job["packages"]:
        if attempt(results, package["name"], "import", load, package) and package["check"]:
            attempt(results, package["name"], "kernel", run_check, package)


if __name__ == "__main__":
    main(json.loads(Path(sys.argv[1]).read_text(encoding="utf-8")), Path(sys.argv[2]))
