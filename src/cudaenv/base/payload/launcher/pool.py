"""Hands compiles to the pool of the cudaenv that started this build, through files in a folder."""

from __future__ import annotations

import json
import os
import time
from pathlib import Path
from typing import Any

POOL = "CUDAENV_POOL"
# Makes a launcher stop after preprocessing, with the flags that it would compile with.
PREPROCESS = "CUDAENV_PREPROCESS"
POLL_SECONDS = 0.02


def post(path: Path, message: object) -> None:
    partial = path.with_suffix(".partial")
    partial.write_text(json.dumps(message), encoding="utf-8")
    partial.replace(path)


def submit(libraries: list[list[dict[str, Any]]], *, alone: bool = False) -> list[list[dict[str, Any]]]:
    """Each list has the `args` and `cwd` of compiles whose objects are linked together, in that order.

    Each compile comes back with its `status`, and with `absorbed`, the path of its object if another holds its code.
    One that comes `alone`, from a build tool, gets its `output` back. The others' goes to the log.
    """
    request = Path(os.environ[POOL], f"{os.getpid()}-{time.time_ns()}.request")
    post(request, {"libraries": libraries, "env": dict(os.environ), "alone": alone})
    reply = request.with_suffix(".reply")
    while not reply.exists():
        time.sleep(POLL_SECONDS)
    results: list[list[dict[str, Any]]] = json.loads(reply.read_text(encoding="utf-8"))
    return results
