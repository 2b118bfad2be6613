"""Decides which jobs may run now, by the cores and the memory that this process may use."""

import os
import subprocess
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from cudaenv.base import machine, processes, progress
from cudaenv.base.errors import InputError

WATCH_SECONDS = 0.5
# Jobs grow between two looks.
FULL = 0.95


class StoppedError(Exception):
    """The command is ending, so nothing more may start."""


@dataclass(eq=False)
class Slot:
    """A compile, or with `is_backend` a build backend, which gives up its core while it waits for compiles.

    `beside` is the most jobs that ran at once with it, itself included. An `evicted` one was ended to free memory.
    """

    expected_bytes: float
    weight: float = 0
    is_backend: bool = False
    waits: int = 0
    used_bytes: int = 0
    beside: int = 1
    evicted: bool = False
    process: subprocess.Popen[bytes] | None = None

    def watch(self, process: subprocess.Popen[bytes]) -> None:
        self.process = process

    @property
    def bytes(self) -> float:
        return max(self.expected_bytes, self.used_bytes)


class Pool:
    def __init__(self, limit: int, memory: float) -> None:
        self.limit = limit
        self.memory = memory
        self._running: list[Slot] = []
        self._waiting: list[Slot] = []
        self._changed = threading.Condition()
        self._stopped = threading.Event()

    @classmethod
    def of_machine(cls) -> "Pool":
        if not (chosen := os.environ.get("MAX_JOBS")):
            return cls(machine.usable_cores(), machine.usable_memory())
        if not chosen.isdecimal() or not int(chosen):
            raise InputError(f"MAX_JOBS is {chosen!r}.", "Set it to a number from 1 up, or unset it.")
        return cls(int(chosen), float("inf"))

    def jobs(self, bytes_each: float) -> int:
        """How many of that size fit."""
        return max(1, int(min(self.limit, self.memory / bytes_each)))

    @contextmanager
    def holding(self, slot: Slot) -> Iterator[Slot]:
        """Waits for its turn. The heaviest goes first, so that it doesn't end up running alone."""
        with self._changed:
            self._waiting.append(slot)
            try:
                self._changed.wait_for(lambda: self._stopped.is_set() or self._next() is slot)
            finally:
                self._waiting.remove(slot)
                self._changed.notify_all()
            if self._stopped.is_set():
                raise StoppedError
            self._running.append(slot)
            for each in (busy := self._busy()):
                each.beside = max(each.beside, len(busy))
        try:
            yield slot
        finally:
            with self._changed:
                self._running.remove(slot)
                self._changed.notify_all()

    @contextmanager
    def lent(self, backend: Slot) -> Iterator[None]:
        with self._changed:
            backend.waits += 1
            self._changed.notify_all()
        try:
            yield
        finally:
            with self._changed:
                backend.waits -= 1

    def _busy(self) -> list[Slot]:
        return [slot for slot in self._running if not slot.waits]

    def _next(self) -> Slot | None:
        slot, busy = max(self._waiting, key=lambda each: (not each.is_backend, each.weight)), self._busy()
        if len(busy) >= self.limit:
            return None
        if slot.is_backend and sum(each.is_backend for each in self._running) >= self.limit:
            return None
        # One job always runs, whatever it is thought to need.
        is_first = not (self._running if slot.is_backend else busy)
        return slot if is_first or sum(each.bytes for each in (*self._running, slot)) <= self.memory else None

    def narrow(self, too_many: int) -> None:
        """After a compiler was killed while that many ran."""
        with self._changed:
            if (fewer := max(1, too_many // 2)) < self.limit:
                self.limit = fewer
                progress.note(f"A compiler was killed, most likely for memory. Going on with {fewer} at a time.")

    def stop(self) -> None:
        with self._changed:
            self._stopped.set()
            self._changed.notify_all()

    def watch_memory(self) -> None:
        """Until it is stopped. When jobs outgrow the memory, the newest compile gives way, and waits again."""
        pause = WATCH_SECONDS
        while self.memory != float("inf") and not self._stopped.wait(pause):
            with self._changed:
                slots = [(slot, slot.process) for slot in self._running if slot.process]
            used = _memory_below([process.pid for _, process in slots]) if slots else {}
            with self._changed:
                for slot, process in slots:
                    slot.used_bytes = max(slot.used_bytes * (not slot.is_backend), used[process.pid])
                self._changed.notify_all()
            # A look reads every process of the machine, so there are fewer while most of the memory is free.
            pause = WATCH_SECONDS * (1 if sum(used.values()) > self.memory / 4 else 4)
            compiles = [(slot, process) for slot, process in slots if not slot.is_backend and process.poll() is None]
            if sum(used.values()) > FULL * self.memory and len(compiles) > 1:
                slot, process = compiles[-1]
                slot.evicted = True
                processes.kill(process)


def _memory_below(pids: list[int]) -> dict[int, int]:
    """The resident bytes of all that each of them has started."""
    import psutil

    children = defaultdict(list)
    for process in psutil.process_iter(["ppid"]):
        children[process.info["ppid"]].append(process)

    def below(pid: int) -> int:
        total = 0
        for child in children.pop(pid, []):
            with suppress(psutil.Error):
                total += child.memory_info().rss + below(child.pid)
        return total

    return {pid: below(pid) for pid in pids}


_guard = threading.Lock()
_users: list[Pool] = []


@contextmanager
def shared_pool() -> Iterator[Pool]:
    """The one pool of all builds that are under way in this process."""
    with _guard:
        pool = _users[0] if _users else Pool.of_machine()
        if not _users:
            threading.Thread(target=pool.watch_memory, daemon=True).start()
        _users.append(pool)
    try:
        yield pool
    finally:
        with _guard:
            _users.pop()
            if not _users:
                pool.stop()
