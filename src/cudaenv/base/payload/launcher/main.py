"""Usage: launch.py COMPILER ARGUMENT..."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path

from . import flags, pool, reads
from .settings import INSIDE, load


def _with_ccache(command: list[str], settings: dict[str, str]) -> list[str]:
    cache = os.environ.setdefault("CCACHE_DIR", settings["ccache_dir"])
    if not flags.compiles(command) or not os.access(cache, os.W_OK) or os.environ.get("CCACHE_DISABLE"):
        return command
    # ccache doesn't see the flags that nvcc takes from its environment.
    os.environ["CCACHE_NAMESPACE"] = " ".join(os.environ.get(f"NVCC_{end}_FLAGS", "") for end in ("PREPEND", "APPEND"))
    # Headers are hard links, whose ctime changes whenever another environment is made or removed.
    os.environ.setdefault("CCACHE_SLOPPINESS", "include_file_ctime")
    return [settings["ccache"], *command]


def _through_pool() -> int:
    """The pool runs this command again, when its turn comes."""
    command = {"args": [sys.executable, "-I", "-S", *sys.argv], "cwd": str(Path.cwd())}
    ((result,),) = pool.submit([[command]], alone=True)
    sys.stderr.buffer.write(result["output"].encode())
    return int(result["status"])


def main(own_settings: Path) -> None:
    compiler, *args = sys.argv[1:]
    # The pool carries neither standard input nor a result on standard output.
    if pool.POOL in os.environ and flags.compiles(args) and not {"-", "-E", "/dev/stdin", "/dev/stdout"} & set(args):
        sys.exit(_through_pool())
    settings = load(own_settings)
    os.environ[INSIDE] = "1"
    args = flags.rewritten(Path(compiler).name, args, settings)
    if os.environ.get(pool.PREPROCESS):
        os.execvp(compiler, [compiler, *("-E" if arg == "-c" else arg for arg in args)])
    if not os.environ.get(reads.TRACE):
        command = _with_ccache([compiler, *args], settings)
        os.execvp(command[0], command)
    with reads.noted(args) as args:
        status = subprocess.call(_with_ccache([compiler, *args], settings))
    sys.exit(status if status >= 0 else 128 - status)
