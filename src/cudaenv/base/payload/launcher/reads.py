"""Notes the files that a build really reads, a JSON line each: what read it, its path, and its time then."""

from __future__ import annotations

import atexit
import contextlib
import json
import os
import re
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

TRACE = "CUDAENV_READS"
# For a file that changed while it was being read.
UNKNOWN_TIME = -1
_COMPILES = frozenset({"-c", "--compile", "-dc", "--device-c", "-dw", "--device-w"})
_NAMES_RULE_FILE = ("-MF", "--dependency-output")
_WITH_SYSTEM_HEADERS = {"-MMD": "-MD", "--generate-nonsystem-dependencies-with-compile": "-MD"}


def note(kind: str, times: Iterable[tuple[str, int]]) -> None:
    lines = "".join(json.dumps([kind, name, moment]) + "\n" for name, moment in times)
    with open(os.environ[TRACE], "ab", buffering=0) as trace:  # noqa: PTH123
        trace.write(lines.encode())


def times_of(names: Iterable[str], started: float = float("inf")) -> Iterator[tuple[str, int]]:
    """Paths keep their links, so that pointing a link elsewhere counts as a change."""
    for name in names:
        with contextlib.suppress(OSError, ValueError):
            if (path := Path(name).absolute()).is_file():
                changed = path.stat().st_mtime_ns
                yield str(path), UNKNOWN_TIME if started < changed <= time.time_ns() else changed


def prerequisites(rule: str) -> list[str]:
    """Of a make rule, as compilers write it."""
    words = re.findall(r"(?:\\[ #]|\S)+", re.split(r":\s", rule.replace("\\\n", " "), maxsplit=1)[-1])
    return [re.sub(r"\\([ #])", r"\1", word).replace("$$", "$") for word in words]


@contextlib.contextmanager
def noted(args: list[str]) -> Iterator[list[str]]:
    """Gives the arguments to run the compiler with."""
    started = time.time_ns()
    inputs = [arg for before, arg in zip(["", *args], args) if before not in ("-o", *_NAMES_RULE_FILE)]
    note("linker", times_of(inputs))
    if _COMPILES.isdisjoint(args):
        yield args
        return
    with tempfile.TemporaryDirectory() as folder:
        args = [_WITH_SYSTEM_HEADERS.get(arg, arg) for arg in args]
        named = [arg for before, arg in zip(args, args[1:]) if before in _NAMES_RULE_FILE]
        rule = Path(named[-1] if named else f"{folder}/rule")
        yield args if named else [*args, "-MD", "-MF", str(rule)]
        if rule.is_file():
            note(
                "compiler",
                times_of(prerequisites(rule.read_text(sys.getfilesystemencoding(), "surrogateescape")), started),
            )


def watch_python() -> None:
    """A setup.py or a code generator reads files too: templates, Cython's includes, its own helpers."""
    read: dict[str, int] = {}
    written: set[str] = set()

    def opened(event: str, args: tuple[Any, ...]) -> None:
        if (
            event == "open"
            and not isinstance(args[0], int)
            and not (name := os.fsdecode(args[0])).startswith(sys.prefix)
        ):
            if args[2] & (os.O_WRONLY | os.O_RDWR):
                written.add(str(Path(name).absolute()))
            else:
                read.update(times_of([name]))

    def finish() -> None:
        modules = {vars(module).get("__file__") for module in list(sys.modules.values()) if type(module) is type(sys)}
        code = [name for name in (*modules, *sys.argv[:1]) if name and not name.startswith(sys.prefix)]
        # Other Python files are only copied or searched, and an editable's are live.
        data = [(name, moment) for name, moment in read.items() if not name.endswith((".py", ".pyc"))]
        note("output", [(name, 0) for name in written])
        note("python", [*data, *times_of(code)])

    sys.addaudithook(opened)
    atexit.register(finish)
