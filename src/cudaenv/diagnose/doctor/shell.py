"""A fix as this machine's shell takes it: sh, or cmd on Windows."""

import re
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path

from cudaenv.base import machine


def on_windows() -> bool:
    return machine.conda_platform().startswith("win")


def command(words: Sequence[str]) -> str:
    if not on_windows():
        return shlex.join(words)
    return " ".join(word if re.fullmatch(r"[\w.:/\\+=-]+", word) else f'"{word}"' for word in words)


def setting(values: Mapping[str, str | Path | None], first_on_path: Path | None = None) -> str:
    """None unsets a variable."""
    if on_windows():
        values = {**values, "PATH": f"{first_on_path};%PATH%"} if first_on_path else values
        return " && ".join(f'set "{name}={value or ""}"' for name, value in values.items())
    steps = [f"export {name}={shlex.quote(str(value))}" if value else f"unset {name}" for name, value in values.items()]
    return "; ".join(steps + ([f'export PATH={shlex.quote(str(first_on_path))}:"$PATH"'] if first_on_path else []))


def command_with(values: Mapping[str, str], words: Sequence[str]) -> str:
    if on_windows():
        return f"{setting(values)} && {command(words)}"
    return " ".join([*(f"{name}={shlex.quote(value)}" for name, value in values.items()), command(words)])
