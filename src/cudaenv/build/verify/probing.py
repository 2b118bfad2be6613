"""Loads packages in the environment's own Python, so that one's crash costs no other its verdict."""

import json
from pathlib import Path
from typing import Any

from cudaenv.base import paths, processes, storage
from cudaenv.build.verify.verdicts import Outcomes
from cudaenv.environment.toolchain import Toolchain


def probe(packages: list[dict[str, Any]], path: list[Path], toolchain: Toolchain) -> Outcomes:
    """Importing torch is slow, so they share a process until one fails, which may have left it in any state."""
    job = {"torch": bool(toolchain.lock.plan.torch), "path": list(map(str, path)), "packages": packages}
    outcomes = _run(job, toolchain)
    if "error" in outcomes.get(("torch", "import"), {}):
        return outcomes
    rest = [package for package in packages if (package["name"], "import") not in outcomes]
    return outcomes | probe(rest, path, toolchain) if rest else outcomes


def _steps(package: dict[str, Any]) -> list[tuple[str, str]]:
    return [(package["name"], step) for step in (("import", "kernel") if package["check"] else ("import",))]


def _run(job: dict[str, Any], toolchain: Toolchain) -> Outcomes:
    """Up to the first step that fails."""
    with storage.scratch() as scratch:
        (scratch / "job.json").write_text(json.dumps(job), encoding="utf-8")
        (scratch / "results").touch()
        env = {name: value for name, value in toolchain.run_environment().items() if name != "PYTHONPATH"}
        script = paths.PAYLOAD / "probe.py"
        status, output = processes.run(
            [toolchain.prefix.python, "-X", "faulthandler", script, "job.json", "results"], env, scratch
        )
        lines = [json.loads(line) for line in (scratch / "results").read_text(encoding="utf-8").splitlines()]
    outcomes: Outcomes = {}
    reported = {(line["name"], line["step"]): line for line in lines}
    crash = {"error": f"{output[-4000:]}\nRuntimeError: Python crashed with status {status}", "crashed": True}
    for step in [
        *([("torch", "import")] if job["torch"] else []),
        *(step for each in job["packages"] for step in _steps(each)),
    ]:
        outcomes[step] = reported.get(step, crash)
        if "error" in outcomes[step]:
            break
    return outcomes
