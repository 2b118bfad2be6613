"""Rewrites a compiler's arguments as a recipe says."""

from __future__ import annotations

import re
from typing import Any

TARGET_OPTIONS = ("-gencode", "--generate-code", "-arch", "--gpu-architecture", "-code", "--gpu-code")
COMPILE_MODES = ("-c", "--compile", "-dc", "--device-c", "-dw", "--device-w")
# With these, the targets must agree with a later step that doesn't pass through here.
FIXED_TARGET_MODES = (
    *("-ptx", "--ptx", "-cubin", "--cubin", "-optix-ir", "--optix-ir", "-ltoir", "--ltoir"),
    *("-dc", "--device-c", "-dlink", "--device-link"),
)
_RELOCATABLE = ("-rdc", "--relocatable-device-code")
# Thor's first name. It shares a major version with 100 and 103, but is a family of its own.
_LONE_TARGET = "101"
_DRAFT_STANDARDS = {"98": 0, "03": 3, "0x": 11, "1y": 14, "1z": 17, "2a": 20}
# An option and its value may be one argument or two, and may be passed on by -Xcompiler.
_STANDARD = re.compile(r"((?:^|[=, ])(?:--?std[= ]|[-/]std:)(?:c|gnu)\+\+)(\d\d|0x|1[yz]|2a)(?=$|[, ])")


def compiles(args: list[str]) -> bool:
    return any(arg in COMPILE_MODES for arg in args)


def uses_torch(args: list[str]) -> bool:
    return any("torch/include" in re.sub(r"\\+", "/", arg.lower()) for arg in args)


def raise_standard(args: list[str], floor: int) -> list[str]:
    """torch's headers refuse an older C++ than their own."""
    if not uses_torch(args):
        return args

    def raised(found: re.Match[str]) -> str:
        year = _DRAFT_STANDARDS[found[2]] if found[2] in _DRAFT_STANDARDS else int(found[2])
        return found[0] if year >= floor else f"{found[1]}{floor}"

    options = [f"{before} " if before in ("-std", "--std") else "" for before in ["", *args]]
    return [_STANDARD.sub(raised, option + arg)[len(option) :] for option, arg in zip(options, args)]


def split_off(args: list[str], options: tuple[str, ...]) -> tuple[list[str], list[str]]:
    """The values of those options, whether after `=` or a space, and the other arguments."""
    values, others = [], []
    remaining = iter(args)
    for arg in remaining:
        option, equals, value = arg.partition("=")
        if option in options:
            values.append(value if equals else next(remaining, ""))
        else:
            others.append(arg)
    return values, others


def _special_target(number: str, named: list[str]) -> str | None:
    """The project's own target for that GPU: 90a for 90 alone, and 100f for 100 and its family's later ones."""
    if f"{number}a" in named:
        return f"{number}a"
    earlier = [f"{number[:-1]}{minor}" for minor in range(int(number[-1]), -1, -1)]
    family = [number] if number == _LONE_TARGET else [each for each in earlier if each != _LONE_TARGET]
    return next((f"{each}f" for each in family if f"{each}f" in named), None)


def only_targets(args: list[str], wanted: list[str]) -> list[str]:
    """Swap the project's GPU targets for the wanted ones, such as 90. Its own 90a is kept for 90."""
    if any(arg in FIXED_TARGET_MODES for arg in args) or split_off(args, _RELOCATABLE)[0][-1:] == ["true"]:
        return args
    values, kept = split_off(args, TARGET_OPTIONS)
    named = re.findall(r"(?:sm|compute)_(\d+[af]?)", " ".join(values))
    # A file with special targets alone uses their own instructions, and compiles for no other.
    is_general = not named or any(target.isdigit() for target in named)
    targets = []
    for target in wanted:
        special = _special_target(target.rstrip("af"), named)
        if special or is_general:
            targets.append(special if special and target.isdigit() else target)
    flags = [f"-gencode=arch=compute_{target},code=sm_{target}" for target in dict.fromkeys(targets)]
    return kept + flags if flags else args


def rewritten(compiler: str, args: list[str], recipe: dict[str, Any]) -> list[str]:
    """`compiler` is nvcc, g++ or gcc."""
    args = raise_standard(args, recipe["cxx_standard"])
    if not compiles(args):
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
