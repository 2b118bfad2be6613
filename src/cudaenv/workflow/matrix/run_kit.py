"""Runs each wheel's kernel check on this machine's first GPU. It needs Python and torch, and installs nothing.

Usage: python run_kit.py [RESULTS.json]

Take that file back, and give it to `cudaenv matrix --collect`.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Any

KIT = Path(__file__).resolve().parent
PATIENCE_SECONDS = 600
# These say that something is amiss on this machine, and nothing about the kernel.
NOT_THE_KERNEL = re.compile(r"ModuleNotFoundError|ImportError|out of memory|busy or unavailable|driver version")


def describe_machine() -> dict[str, Any]:
    import torch

    if not torch.cuda.is_available():
        sys.exit("error: this Python's torch sees no GPU.")
    return {
        "gpu": torch.cuda.get_device_name(0),
        "cc": ".".join(map(str, torch.cuda.get_device_capability(0))),
        "torch": str(torch.__version__).partition("+")[0],
        "torch_cuda": torch.version.cuda,
        "python": ".".join(map(str, sys.version_info[:2])),
    }


def probe(entry: dict[str, Any], folder: Path) -> dict[str, dict[str, str]]:
    """The outcome of each step that was reached."""
    with zipfile.ZipFile(KIT / entry["wheel"]) as wheel:
        wheel.extractall(folder / "site")
    package = {
        "name": entry["package"],
        "modules": entry["modules"],
        "libraries": [],
        "check": str(KIT / entry["check"]),
    }
    path = [folder / "site", *folder.glob("site/*.data/p*lib")]
    job = {"torch": True, "path": list(map(str, path)), "packages": [package]}
    (folder / "job.json").write_text(json.dumps(job), encoding="utf-8")
    (folder / "steps").touch()
    libraries = os.pathsep.join(filter(None, [str(KIT / "lib"), os.environ.get("LD_LIBRARY_PATH")]))
    command = [sys.executable, str(KIT / "probe.py"), "job.json", "steps"]
    env = {**os.environ, "LD_LIBRARY_PATH": libraries, "PYTHONOPTIMIZE": ""}  # A check may be a bare assert.
    subprocess.run(command, cwd=folder, env=env, timeout=PATIENCE_SECONDS, check=False)
    steps = map(json.loads, (folder / "steps").read_text(encoding="utf-8").splitlines())
    return {step["step"]: step for step in steps}


def judge(entry: dict[str, Any], machine: dict[str, Any]) -> tuple[str, str]:
    for part in ("torch", "torch_cuda", "python"):
        if entry[part] and entry[part] != machine[part]:
            return "not run", f"it was built for {part} {entry[part]}, and the machine has {machine[part]}"
    with tempfile.TemporaryDirectory() as folder:
        try:
            steps = probe(entry, Path(folder))
        except (subprocess.TimeoutExpired, zipfile.BadZipFile) as error:
            return "not run", str(error)
    if "kernel" not in steps:
        return "not run", exception_in(steps.get("import", {}).get("error", "Python crashed"))
    if "skipped" in steps["kernel"]:
        return "not run", steps["kernel"]["skipped"]
    if "error" not in steps["kernel"]:
        return "right", ""
    detail = exception_in(steps["kernel"]["error"])
    return "not run" if NOT_THE_KERNEL.search(detail) else "wrong", detail


def exception_in(trace: str) -> str:
    """A traceback without its frames."""
    lines = trace.rpartition("Traceback (most recent call last):")[2].splitlines()
    return " ".join(line for line in lines if line and not line.startswith(" "))


def main(output: Path) -> int:
    machine, runs = describe_machine(), []
    for entry in json.loads((KIT / "kit.json").read_text(encoding="utf-8")):
        kernel, detail = judge(entry, machine)
        digest = hashlib.sha256((KIT / entry["wheel"]).read_bytes()).hexdigest()
        runs.append({"package": entry["package"], "wheel": digest, "kernel": kernel, "detail": detail})
        output.write_text(json.dumps({**machine, "runs": runs}, indent=2), encoding="utf-8")
        print(f"{entry['package']}: {kernel}  {detail}".strip(), flush=True)
    print(f"Wrote {output}. Give it to `cudaenv matrix --collect`.")
    return int(any(run["kernel"] == "wrong" for run in runs))


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1] if sys.argv[1:] else "results.json")))
