"""Measures what this process's children cost, in ways that don't depend on the number of jobs."""

import threading
from contextlib import suppress
from typing import Self

import psutil

SAMPLE_SECONDS = 0.5


class Meter:
    """`seconds` is CPU time. `peak_memory_mb` is of the largest single process, which is what one job needs.

    It can be entered again, and then adds to what it has measured.
    """

    def __init__(self) -> None:
        self.seconds = 0
        self.peak_memory_mb = 0
        self._process = psutil.Process()

    def __enter__(self) -> Self:
        self._done = threading.Event()
        self._sampler = threading.Thread(target=self._sample, daemon=True)
        self._start = self._cpu_time()
        self._sampler.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        self._sampler.join()
        self.seconds += round(self._cpu_time() - self._start)

    def _cpu_time(self) -> float:
        times = self._process.cpu_times()
        return times.children_user + times.children_system

    def _sample(self) -> None:
        while not self._done.wait(SAMPLE_SECONDS):
            for child in self._process.children(recursive=True):
                with suppress(psutil.Error):
                    self.peak_memory_mb = max(self.peak_memory_mb, child.memory_info().rss // 2**20)
