"""A recipe in the spelling of MSVC's compiler, which takes an option after `/` or `-`."""

from __future__ import annotations

import re
from typing import Any

from . import flags

_EQUIVALENTS = {
    "-fpermissive": "/permissive",
    "-fopenmp": "/openmp",
    "-ffast-math": "/fp:fast",
    "-O0": "/Od",
    "-O3": "/O2",
    "-g": "/Z7",
}
# cl stops at a warning option of gcc's, and has no use for its choices of code generation.
_GCC_ALONE = re.compile(r"-(W[a-z]|f(?!p:)|m[a-z]|pthread)")


def compiles(args: list[str]) -> bool:
    return "/c" in args or "-c" in args


def sources(args: list[str]) -> list[str]:
    named = [arg[3:] if re.match(r"[-/]T[cp].", arg) else arg for arg in args]
    return [name for name in named if re.fullmatch(r"(?![-/]).*\.(c|cc|cpp|cxx)", name, re.IGNORECASE)]


def _is_c(args: list[str]) -> bool:
    options = {arg[1:3] for arg in args if arg.startswith(("/", "-"))}
    if options & {"TP", "Tp"}:
        return False
    return bool(options & {"TC", "Tc"}) or any(name.lower().endswith(".c") for name in sources(args))


def spelled(options: list[str]) -> list[str]:
    """A recipe serves both systems, so its flags may be gcc's."""
    result = []
    remaining = iter(options)
    for option in remaining:
        if option in ("-include", "-isystem"):
            result.append(("/FI" if option == "-include" else "/I") + next(remaining, ""))
        elif option in _EQUIVALENTS or not _GCC_ALONE.match(option):
            result.append(re.sub(r"^--?std=(?:c|gnu)\+\+", "/std:c++", _EQUIVALENTS.get(option, option)))
    return result


def rewritten(args: list[str], recipe: dict[str, Any]) -> list[str]:
    if not compiles(args):
        return args
    first = [f"/I{folder}" for folder in recipe["first"]]
    if _is_c(args):
        return first + args
    args = [*first, *(f"/FI{header}" for header in recipe["include"]), *args, *spelled(recipe["cxx_flags"])]
    # cl ignores gcc's -std=, and its default is C++14.
    if recipe["cxx_standard"] and flags.uses_torch(args) and not any(arg[1:5] == "std:" for arg in args):
        args.append(f"/std:c++{recipe['cxx_standard']}")
    return flags.raise_standard(args, recipe["cxx_standard"])
