"""Runs a command, and ends it and all that it started if cudaenv dies, even by SIGKILL.

It leads a session of its own. ninja gives each compiler a process group, but they stay in the session.
"""

from __future__ import annotations

import contextlib
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path


def kill_the_others() -> None:
    """Goes round until none is new, since one may start another as it dies. Without /proc it does nothing."""
    seen = {os.getpid()}
    while True:
        count = len(seen)
        for pid in (int(folder.name) for folder in Path("/proc").glob("[0-9]*")):
            with contextlib.suppress(OSError):
                if pid not in seen and os.getsid(pid) == os.getpid():
                    seen.add(pid)
                    os.kill(pid, signal.SIGKILL)
        if len(seen) == count:
            return


def end_with_parent() -> None:
    os.read(0, 1)  # Returns when the parent's end of the pipe closes.
    kill_the_others()
    os.killpg(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    try:
        command = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(f"error: can't run {sys.argv[1]}: {error.strerror}")
    threading.Thread(target=end_with_parent, daemon=True).start()
    if status := command.wait():
        kill_the_others()  # A build tool that was killed for memory leaves its compilers running.
    sys.exit(status if status >= 0 else 128 - status)
