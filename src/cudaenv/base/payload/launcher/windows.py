"""The launcher on Windows, where cl.exe, link.exe and nvcc.exe of this code come first on PATH."""

from __future__ import annotations

import contextlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from . import cl, flags, reads
from .settings import INSIDE, load
from .short_names import short

# Where the programs are, from the launcher's folder. An nvcc that is started directly takes this cl.exe for MSVC's,
# and looks seven folders up for vcvars64.bat.
PROGRAMS = "VC/Tools/MSVC/14/bin/Hostx64/x64"
# nvcc gives this variable to the compilers that it starts.
_UNDER_NVCC = "_HERE_"


def _leave_path() -> None:
    folders = os.environ.get("PATH", "").split(os.pathsep)
    os.environ["PATH"] = os.pathsep.join(
        folder for folder in folders if not Path(folder).match(f"cudaenv/bin/{PROGRAMS}")
    )


def _in_ascii(arg: str) -> str:
    """nvcc fails on other letters in a path. A source keeps its own name, whose ending tells its language."""
    if arg.isascii() or not (found := re.fullmatch(r"(-[IL]|(?!-))(.+)", arg)):
        return arg
    path = Path(found[2])
    if path.is_dir():
        return f"{found[1]}{short(path)}"
    return f"{found[1]}{short(path.parent) / path.name}" if path.parent.is_dir() else arg


def _for_nvcc(args: list[str]) -> list[str]:
    """Without --use-local-env it runs vcvars64.bat, which selects the newest toolset and not the planned one."""
    hosts, others = flags.split_off(args, ("-ccbin", "--compiler-bindir"))
    # nvcc refuses a -ccbin that is not the cl.exe on PATH, which the launcher has left.
    if any(PROGRAMS in host.replace("\\", "/") for host in hosts):
        args = others
    args = list(map(_in_ascii, args))
    os.chdir(_in_ascii(str(Path.cwd())))
    return args if {"--use-local-env", "-use-local-env"} & set(args) else ["--use-local-env", *args]


@contextlib.contextmanager
def _noted_from_cl(args: list[str], folder: Path) -> Iterator[list[str]]:
    started = time.time_ns()
    yield [*args, "/sourceDependencies", str(folder)]
    for report in folder.glob("*.json"):
        found = json.loads(report.read_bytes())["Data"]
        names = [found["Source"], *found["Includes"]]
        reads.note("compiler", reads.times_of(names, started))


@contextlib.contextmanager
def _noted(name: str, args: list[str]) -> Iterator[list[str]]:
    """Appending is not atomic on Windows, so each launcher keeps its notes, and adds them under a lock."""
    trace = Path(os.environ[reads.TRACE])
    with tempfile.TemporaryDirectory() as folder:
        notes = Path(folder, "notes")
        notes.touch()
        os.environ[reads.TRACE] = str(notes)
        by_cl = name == "cl" and cl.compiles(args)
        with _noted_from_cl(args, Path(folder)) if by_cl else reads.noted(args) as args:
            yield args
        # cl writes the names in small letters, and nvcc may have been given short ones.
        read = map(json.loads, notes.read_bytes().splitlines())
        lines = [json.dumps([kind, os.path.realpath(file), moment]) + "\n" for kind, file, moment in read]
        with trace.with_suffix(".lock").open("ab") as lock, _held(lock.fileno()), trace.open("a") as whole:
            whole.writelines(lines)


@contextlib.contextmanager
def _held(descriptor: int) -> Iterator[None]:
    if sys.platform == "win32":
        import msvcrt

        while True:
            with contextlib.suppress(PermissionError):
                msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
                break
            time.sleep(0.01)
    yield


def exit_status(status: int) -> int:
    """A crash gives a number such as 0xC0000005, which Python passes on only as a negative one."""
    return status if status < 2**31 else status - 2**32


def main(own_settings: Path, *command: str) -> None:
    compiler, *args = [*command, *sys.argv[1:]]
    name, is_inside = Path(compiler).stem.lower(), INSIDE in os.environ or _UNDER_NVCC in os.environ
    os.environ[INSIDE] = "1"
    _leave_path()
    if not (program := shutil.which(compiler)):
        sys.exit(
            f"error: {compiler} is not on PATH. If an update of Visual Studio has replaced its toolset, "
            "run `cudaenv sync`."
        )
    if not is_inside and name == "cl":
        args = cl.rewritten(args, load(own_settings))
    elif not is_inside and name == "nvcc":
        args = _for_nvcc(flags.rewritten(name, args, load(own_settings)))
    is_traced = os.environ.get(reads.TRACE) and not is_inside
    with _noted(name, args) if is_traced else contextlib.nullcontext(args) as args:
        status = subprocess.call([program, *args])
    sys.exit(exit_status(status))
