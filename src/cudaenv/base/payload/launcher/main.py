"""Usage: launch.py COMPILER ARGUMENT...

CUDAENV_RECIPE names the settings of one build. Without it, as in a build by hand, the environment's own apply.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
from pathlib import Path

from . import flags, reads

# nvcc calls the host compiler, which may be a launcher too. Its script sees this, and steps aside.
INSIDE = "CUDAENV_LAUNCHED"


def _with_ccache(command: list[str], settings: dict[str, str]) -> list[str]:
    cache = os.environ.setdefault("CCACHE_DIR", settings["ccache_dir"])
    if "-c" not in command or not os.access(cache, os.W_OK) or os.environ.get("CCACHE_DISABLE"):
        return command
    # ccache doesn't see the flags that nvcc takes from its environment.
    os.environ["CCACHE_NAMESPACE"] = " ".join(os.environ.get(f"NVCC_{end}_FLAGS", "") for end in ("PREPEND", "APPEND"))
    # Headers are hard links, whose ctime changes whenever another environment is made or removed.
    os.environ.setdefault("CCACHE_SLOPPINESS", "include_file_ctime")
    return [settings["ccache"], *command]


def main(own_settings: Path) -> None:
    compiler, *args = sys.argv[1:]
    settings = json.loads(Path(os.environ.get("CUDAENV_RECIPE") or own_settings).read_text(encoding="utf-8"))
    if "CUDAENV_ONLY_TARGETS" in os.environ:
        settings["targets"] = os.environ["CUDAENV_ONLY_TARGETS"].split()
    os.environ[INSIDE] = "1"
    args = flags.rewritten(Path(compiler).name, args, settings)
    if not os.environ.get(reads.TRACE):
        command = _with_ccache([compiler, *args], settings)
        os.execvp(command[0], command)
    with reads.noted(args) as args:
        status = subprocess.call(_with_ccache([compiler, *args], settings))
    sys.exit(status if status >= 0 else 128 - status)
