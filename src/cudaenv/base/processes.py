"""Runs other programs so that none outlives cudaenv."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, NamedTuple

from cudaenv.base import paths

Command = Sequence[str | Path]
POLL_SECONDS = 1
_running: set[subprocess.Popen[bytes]] = set()


class Finished(NamedTuple):
    status: int
    output: str


def run_to_file(
    command: Command,
    output: IO[bytes],
    env: Mapping[str, str] | None = None,
    cwd: Path | str | None = None,
    poll: Callable[[], None] | None = None,
    started: Callable[[subprocess.Popen[bytes]], None] | None = None,
) -> int:
    supervisor: Command = [sys.executable, "-I", "-S", paths.PAYLOAD / "supervise.py"] if os.name == "posix" else []
    with subprocess.Popen(
        [*supervisor, *command],
        stdin=subprocess.PIPE,
        stdout=output,
        stderr=subprocess.STDOUT,
        env=env,
        cwd=cwd,
        start_new_session=True,
    ) as process:
        _running.add(process)
        try:
            if started:
                started(process)
            while poll:
                with suppress(subprocess.TimeoutExpired):
                    return process.wait(POLL_SECONDS)
                poll()
            return process.wait()
        except BaseException:
            kill(process)
            raise
        finally:
            _running.discard(process)


def run(command: Command, env: Mapping[str, str] | None = None, cwd: Path | None = None) -> Finished:
    """Standard output and standard error come back as one text."""
    with tempfile.TemporaryFile() as output:
        status = run_to_file(command, output, env, cwd)
        output.seek(0)
        return Finished(status, output.read().decode(errors="replace"))


def kill_all() -> None:
    """Ends what other threads are still waiting for."""
    for process in list(_running):
        kill(process)


def kill(process: subprocess.Popen[bytes]) -> None:
    """Returns once it has ended, so that nothing writes to a folder that is about to be deleted."""
    if os.name == "posix" and process.stdin:
        process.stdin.close()  # The supervisor takes that as our death.
    else:
        _kill_tree(process.pid)
    process.wait()


def _kill_tree(pid: int) -> None:
    """Each is stopped before its children are listed, so that ninja can't start another compiler meanwhile."""
    import psutil

    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(pid)
        process.suspend()
        for child in process.children():
            _kill_tree(child.pid)
        process.kill()
