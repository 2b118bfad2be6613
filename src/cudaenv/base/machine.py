"""What this machine has: its platform, GPUs, cores and memory."""

import math
import os
import platform
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cudaenv.base import progress


class LocalGpu(NamedTuple):
    name: str
    cc: str
    driver: str


def conda_platform() -> str:
    arm = platform.machine().lower() in ("aarch64", "arm64")
    if sys.platform == "linux":
        return "linux-aarch64" if arm else "linux-64"
    return f"{'win' if sys.platform == 'win32' else 'osx'}-{'arm64' if arm else '64'}"


def _may_have_gpu() -> bool:
    return sys.platform != "linux" or any(Path(node).exists() for node in ("/dev/nvidiactl", "/dev/dxg"))


def local_gpus() -> list[LocalGpu]:
    """Those that NVIDIA's library can describe. What it reports of any other is noted."""
    if not _may_have_gpu():
        return []  # Saves the import, which is slow.
    import pynvml

    # pynvml decodes the driver's texts itself, and has a separate error for a library that it doesn't fit.
    errors = (pynvml.NVMLError, pynvml.NVMLLibraryMismatchError, UnicodeDecodeError)
    try:
        pynvml.nvmlInit()
        driver, count = pynvml.nvmlSystemGetDriverVersion(), pynvml.nvmlDeviceGetCount()
    except pynvml.NVMLError_LibraryNotFound:
        return []
    except errors as error:
        _note_once(f"This machine's GPUs can't be read. NVML reports: {error}. See what `nvidia-smi` says.")
        return []
    found = []
    for index in range(count):
        cc, name = None, f"GPU {index}"
        try:
            gpu = pynvml.nvmlDeviceGetHandleByIndex(index)
            cc = "{}.{}".format(*pynvml.nvmlDeviceGetCudaComputeCapability(gpu))
            name = pynvml.nvmlDeviceGetName(gpu)
        except errors as error:
            what = f"The name of {name} can't be read" if cc else f"{name} can't be read, and is left out"
            _note_once(f"{what}. NVML reports: {error}.")
        found += [LocalGpu(name, cc, driver)] if cc else []
    return found


@cache
def _note_once(text: str) -> None:
    progress.note(text)


def usable_cores(root: Path = Path("/")) -> int:
    """A container or a batch job sees all the host's cores, but may use only its share."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for group in _control_groups(root):
        quota = _numbers(group / "cpu.max") or _numbers(group / "cpu.cfs_quota_us") + _numbers(
            group / "cpu.cfs_period_us"
        )
        if len(quota) == 2 and quota[0] > 0:
            cores = min(cores, math.ceil(quota[0] / quota[1]))
    return cores


def usable_memory(root: Path = Path("/")) -> int:
    import psutil

    files = [group / name for group in _control_groups(root) for name in ("memory.max", "memory.limit_in_bytes")]
    return min([int(psutil.virtual_memory().available), *(limit for file in files for limit in _numbers(file))])


def _control_groups(root: Path) -> list[Path]:
    """This process's groups and their ancestors, since a limit on any of them binds it."""
    groups = []
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            _, controllers, name = line.split(":", 2)
            own = Path(name.lstrip("/"))
            groups += [root / "sys/fs/cgroup" / controllers / part for part in (own, *own.parents)]
    return groups


def _numbers(file: Path) -> list[int]:
    try:
        return [int(word) for word in file.read_text().split()]
    except (OSError, ValueError):
        return []
