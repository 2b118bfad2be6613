"""Times whole processes, and prints the table's rows."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

import psutil

REPEATS = 21
HEADING = "| work | time | beside | time | ratio | target | |\n|---|---|---|---|---|---|---|"


class Cost(NamedTuple):
    """`memory` is in MB."""

    seconds: float
    cpu_seconds: float
    memory: float

    def __add__(self, later):
        return Cost(self.seconds + later.seconds, self.cpu_seconds + later.cpu_seconds, max(self.memory, later.memory))


def measure(command, cwd=None, env=None, *, whole_tree=False):
    """The memory is the peak of one process, or with `whole_tree` of all together, looked at ten times a second."""
    started, together = time.perf_counter(), 0
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(command, cwd=cwd, env=os.environ | (env or {}), stdout=output, stderr=output)
        while not (ended := os.wait4(process.pid, os.WNOHANG if whole_tree else 0))[0]:
            together = max(together, _resident(psutil.Process(process.pid)))
            time.sleep(0.1)
        seconds, (_, status, usage) = time.perf_counter() - started, ended
        if status:
            output.seek(0)
            sys.exit(f"{command} failed:\n{output.read().decode()[-3000:]}")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, max(together / 2**20, usage.ru_maxrss / 1024))


def _resident(process):
    try:
        return sum(each.memory_info().rss for each in (process, *process.children(recursive=True)))
    except psutil.Error:
        return 0


def side_by_side(**commands):
    """Medians of runs that take turns, so that a busy moment hits all alike."""
    rounds = [{name: measure(*command) for name, command in commands.items()} for _ in range(REPEATS)]
    seconds = {name: statistics.median(each[name].seconds for each in rounds) for name in commands}
    return seconds, {name: max(each[name].memory for each in rounds) for name in commands}


def row(work, seconds, beside, other, target):
    verdict = "met" if seconds / other <= target else "MISSED"
    print(
        f"| {work} | {seconds:.3f} s | {beside} | {other:.3f} s | {seconds / other:.2f} | {target} | {verdict} |",
        flush=True,
    )
