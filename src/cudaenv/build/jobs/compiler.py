"""Runs the commands of one try at one package in the pool."""

import re
import shlex
import tempfile
import threading
import time
import uuid
from collections.abc import Mapping
from pathlib import Path

from cudaenv.base import processes
from cudaenv.base.processes import Finished
from cudaenv.build.jobs.command import Compile, weight_of
from cudaenv.build.jobs.objects import Objects
from cudaenv.build.jobs.pool import Pool, Slot, StoppedError

OUT_OF_MEMORY = "out-of-memory"
KILLED = (137, -9)
_MAY_BE_MEMORY = re.compile(r"kill|memory|signal 9|bad_alloc", re.IGNORECASE)


class Compiler:
    """`bytes_each` is what one compile is expected to need. `ran_out` says that one found too little even alone."""

    def __init__(self, pool: Pool, objects: Objects, log: Path, bytes_each: float) -> None:
        self.pool = pool
        self.objects = objects
        self.log = log
        self.bytes_each = bytes_each
        self.done = 0
        self.total = 0
        self.share = self._weight = self._weight_done = 0.0
        self.reused = 0
        self.ran_out = False
        self._slots: list[Slot] = []
        self.is_over = False
        self._guard = threading.Lock()

    def run(self, args: list[str], cwd: Path, env: Mapping[str, str], weight: float, size: float = 0) -> Finished:
        """One that is killed for memory runs again with fewer beside it. `size` is its memory, if not the usual."""
        slot = Slot(size or self.bytes_each, weight)
        while True:
            with tempfile.NamedTemporaryFile(dir=self.objects.places.scratch) as file, self.pool.holding(slot):
                self._slots.append(slot)
                if self.is_over:
                    raise StoppedError
                status = processes.run_to_file(args, file, env, cwd, started=slot.watch)
                output = Path(file.name).read_text(encoding="utf-8", errors="replace")
                if status and self.is_over:
                    raise StoppedError
                if not status or not (slot.evicted or _ran_out(status, output, Path(file.name))):
                    return Finished(status, output)
                if not slot.evicted and slot.beside == 1:
                    self.ran_out = True
                    return Finished(status, output)
                if not slot.evicted:
                    self.pool.narrow(slot.beside)
            slot = Slot(2 * slot.bytes, weight)

    def compile(self, job: Compile, env: Mapping[str, str], weight: float = 0) -> Finished:
        if self.objects.restore(job, env):
            with self._guard:
                self.reused += 1
            return Finished(0, "")
        started = time.time_ns()
        job = job._replace(rule=job.rule or self.objects.places.scratch / f"{uuid.uuid4().hex}.d")
        finished = self.run(job.args, job.cwd, env, weight or weight_of([job]))
        if not finished.status:
            self.objects.keep(job, env, started)
        return finished

    def stop(self) -> None:
        """Ends the compiles that a dead build has left behind."""
        self.is_over = True
        for slot in list(self._slots):
            if slot.process and slot.process.poll() is None:
                processes.kill(slot.process)

    def expect(self, files: int, weight: float) -> None:
        with self._guard:
            self.total += files
            self._weight += weight

    def advance(self, weight: float) -> None:
        """The compiles that are under way count as half done."""
        with self._guard:
            self._weight_done += weight
            running = sum(slot.weight for slot in self._slots if slot.process and slot.process.returncode is None)
            self.share = min((self._weight_done + min(running, self._weight - self._weight_done) / 2) / self._weight, 1)

    def report(self, args: list[str], made: object, finished: Finished, files: int = 1) -> None:
        """As ninja would, so that the log reads like one of a build by hand."""
        with self._guard:
            self.done += files
            failed = f"FAILED: [code={finished.status}] {made}\n" if finished.status else ""
            self.say(f"[{self.done}/{self.total}] {shlex.join(args)}\n{failed}{finished.output}")

    def say(self, text: str) -> None:
        with self.log.open("ab", buffering=0) as file:
            file.write(f"{text.rstrip()}\n".encode(errors="replace"))


def _ran_out(status: int, output: str, file: Path) -> bool:
    from cudaenv.diagnose import diagnose_file

    if status in KILLED:
        return True
    return bool(_MAY_BE_MEMORY.search(output)) and any(each.cause == OUT_OF_MEMORY for each in diagnose_file(file))
