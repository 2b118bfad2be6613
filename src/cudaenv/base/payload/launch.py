"""Stands in front of g++ and nvcc, to correct flags that a project hard-codes and to call ccache.

Usage: launch.py COMPILER ARGUMENT...
"""

from __future__ import annotations

import json
import os
import re
import shlex
import sys
from pathlib import Path

TARGET_OPTIONS = ("-gencode", "--generate-code", "-arch", "--gpu-architecture", "-code", "--gpu-code")
# With these, the targets must agree with a later step that doesn't pass through here.
FIXED_TARGET_MODES = (
    "-ptx",
    "--ptx",
    "-cubin",
    "--cubin",
    "-dc",
    "-dlink",
    "-rdc=true",
    "--relocatable-device-code=true",
)


def raise_standard(args: list[str], floor: int) -> list[str]:
    """torch's headers refuse an older C++ than their own."""
    if not any("torch/include" in arg for arg in args):
        return args

    def raised(found: re.Match[str]) -> str:
        return f"{found[1]}{max(int(found[2]), floor)}"

    return [re.sub(r"^(--?std=(?:c|gnu)\+\+)([12]\d)$", raised, arg) for arg in args]


def only_targets(args: list[str], wanted: list[str]) -> list[str]:
    """Swap the project's GPU targets for the wanted ones, such as 90. Its own 90a is kept for 90."""
    if any(arg in FIXED_TARGET_MODES for arg in args):
        return args
    kept: list[str] = []
    named: list[str] = []
    remaining = iter(args)
    for arg in remaining:
        option, equals, value = arg.partition("=")
        if option in TARGET_OPTIONS:
            named += re.findall(r"(?:sm|compute)_(\d+[af]?)", value if equals else next(remaining, ""))
        else:
            kept.append(arg)
    special = {target[:-1]: target for target in named if not target.isdigit()}
    if named and not any(target.isdigit() for target in named):
        # The file uses one architecture's own instructions, and compiles for no other.
        targets = [special[target.rstrip("a")] for target in wanted if target.rstrip("a") in special]
    else:
        targets = [special.get(target, target) for target in wanted]
    return kept + [f"-gencode=arch=compute_{target},code=sm_{target}" for target in targets] if targets else args


def main(compiler: str, args: list[str]) -> None:
    settings = json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))
    compiles = "-c" in args
    args = raise_standard(args, settings["cxx_standard"])
    if Path(compiler).name != "nvcc":
        args += [*settings["cxx_flags"], *shlex.split(os.environ.get("CUDAENV_CXX_FLAGS", ""))] if compiles else []
    elif compiles and os.environ.get("CUDAENV_ONLY_TARGETS"):
        args = only_targets(args, os.environ["CUDAENV_ONLY_TARGETS"].split())
    command = [compiler, *args]
    cache = os.environ.setdefault("CCACHE_DIR", settings["ccache_dir"])
    if compiles and os.access(cache, os.W_OK) and not os.environ.get("CCACHE_DISABLE"):
        # ccache doesn't see the flags that nvcc takes from its environment.
        os.environ["CCACHE_NAMESPACE"] = " ".join(
            os.environ.get(f"NVCC_{end}_FLAGS", "") for end in ("PREPEND", "APPEND")
        )
        # Headers are hard links, whose ctime changes whenever another environment is made or removed.
        os.environ.setdefault("CCACHE_SLOPPINESS", "include_file_ctime")
        command.insert(0, settings["ccache"])
    os.execvp(command[0], command)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
