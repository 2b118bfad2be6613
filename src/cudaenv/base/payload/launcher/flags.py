"""Rewrites a compiler's arguments as a recipe says."""

from __future__ import annotations

import re
from typing import Any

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


def rewritten(compiler: str, args: list[str], recipe: dict[str, Any]) -> list[str]:
    """`compiler` is nvcc, g++ or gcc."""
    args = raise_standard(args, recipe["cxx_standard"])
    if "-c" not in args:
        return args
    if compiler == "nvcc" and recipe["targets"]:
        args = only_targets(args, recipe["targets"])
    # Wrappers of torch's headers have to come before torch's own -I.
    first = [f"-I{folder}" for folder in recipe["first"]]
    # In C, a forced header would come before the file's own _GNU_SOURCE, and cxx_flags may mean nothing.
    if compiler != "nvcc" and any(arg.endswith(".c") for arg in args):
        return first + args + (recipe["cxx_flags"] if compiler == "g++" else [])
    forced = [word for header in recipe["include"] for word in ("-include", header)]
    return first + forced + args + ([] if compiler == "nvcc" else recipe["cxx_flags"])
