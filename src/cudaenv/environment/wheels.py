"""Puts the lock's wheels into the cache, and from there into a prefix.

uv can't be asked what it holds, so each wheel that it has fetched leaves a mark, named by the wheel's hash.
uv finds a cached wheel only by the indexes that it came from, so the mark lists them.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from cudaenv.base import processes, storage, yamlfile
from cudaenv.base.errors import ExternalError
from cudaenv.base.redact import without_login
from cudaenv.catalog import Catalog
from cudaenv.environment.prefix import Prefix
from cudaenv.fetch import Network, uv
from cudaenv.fetch.failures import ATTEMPTS, disk_full, hash_mismatch, is_cut_short, is_disk_full
from cudaenv.lock.model import Lock, Wheel

Indexes = tuple[str, ...]
_DAMAGED = re.compile(r"Hash mismatch|Bad CRC|Failed to extract|Invalid zip|wheel is invalid", re.IGNORECASE)


def missing_wheels(lock: Lock) -> list[Wheel]:
    marks = storage.section("fetched")
    return [wheel for wheel in lock.wheels if not (marks / wheel.sha256).exists()]


def fetch_wheels(lock: Lock, network: Network) -> None:
    """uv can't download without installing, so the wheels are linked into a folder that is thrown away."""
    if missing_wheels(lock):
        with storage.cache_entry("wheel downloads", "downloads"), storage.scratch() as scratch:
            where: list[str | Path] = ["--python", sys.executable, "--target", scratch, "--python-version", lock.python]
            _download(missing_wheels(lock), lock, network, where)


def install_wheels(lock: Lock, network: Network, prefix: Prefix) -> None:
    where: list[str | Path] = ["--python", prefix.python]
    groups: dict[Indexes, list[Wheel]] = defaultdict(list)
    for wheel in lock.wheels:
        mark = storage.section("fetched") / wheel.sha256
        groups[tuple(mark.read_text(encoding="utf-8").split("\n")[1:]) if mark.exists() else ()].append(wheel)
    for indexes, group in groups.items():
        status, output = _run(group, indexes, lock, Network(offline=True), where)
        if is_disk_full(output):
            raise disk_full(uv.explanation(output))
        if status:  # Someone has cleaned uv's part of the cache.
            for wheel in group:
                (storage.section("fetched") / wheel.sha256).unlink(missing_ok=True)
            # uv would take a wheel that it has half installed as whole.
            _download(group, lock, network, [*where, "--reinstall"])


def install_files(files: Sequence[Path], prefix: Prefix) -> None:
    """Installs wheels that were built here."""
    args: list[str | Path] = ["pip", "install", "--python", prefix.python, "--no-deps", "--no-index", "--reinstall"]
    with storage.scratch() as scratch:
        status, output = uv.run_uv([*args, "--", *files], Network(offline=True), scratch)
    if status:
        names = ", ".join(file.name for file in files)
        hint = storage.DISK_HINT if is_disk_full(output) else f"Check that it is a wheel for {prefix.python}."
        raise ExternalError(f"Can't install {names}: {uv.explanation(output)}", hint)


def _download(wheels: Sequence[Wheel], lock: Lock, network: Network, where: list[str | Path]) -> None:
    for index in sorted({wheel.index for wheel in wheels}, reverse=True):
        group = [wheel for wheel in wheels if wheel.index == index]
        torch = lock.plan.torch if index == "pytorch" else None
        indexes = (network.torch_index_url(torch.tag),) if torch else network.pypi.urls
        for attempts_left in reversed(range(ATTEMPTS)):
            status, output = _run(group, indexes, lock, network, where)
            # An extra index may have its own build of the locked version, which hides the locked file.
            if status and len(indexes) > 1 and not _run(group, indexes[-1:], lock, network, where).status:
                status, indexes = 0, indexes[-1:]
            if not status:
                break
            if not attempts_left or is_disk_full(output) or not (is_cut_short(output) or _DAMAGED.search(output)):
                raise _failure(group, output, network, of_torch=bool(torch))
        for wheel in group:
            mark = "\n".join([wheel.name, *map(without_login, indexes)])
            yamlfile.write_atomically(storage.section("fetched") / wheel.sha256, mark)


def _run(
    wheels: Sequence[Wheel], indexes: Indexes, lock: Lock, network: Network, where: list[str | Path]
) -> processes.Finished:
    platform = uv.platform_args(Catalog().platform(lock.plan.platform, lock.plan.glibc))
    with storage.scratch() as scratch:
        pins = [f"{wheel.name}==={wheel.version} --hash=sha256:{wheel.sha256}\n" for wheel in wheels]
        (scratch / "wheels.txt").write_text("".join(pins), encoding="utf-8")
        args = ["pip", "install", *where, *platform, "--no-deps", "--no-build", "--require-hashes", "-r", "wheels.txt"]
        # The hash decides, so the first index that has the name or the version needn't have the file.
        return uv.run_uv(args, network, scratch, indexes=indexes, settings={"index-strategy": "unsafe-best-match"})


def _failure(wheels: Sequence[Wheel], output: str, network: Network, *, of_torch: bool) -> ExternalError:
    named = next((wheel for wheel in wheels if re.search(rf"[` ]{re.escape(wheel.name)}===?\d", output)), None)
    if named and _DAMAGED.search(output) and not (is_disk_full(output) or is_cut_short(output)):
        return hash_mismatch(named.file)
    if uv.is_outside_failure(output):
        error = uv.outside_failure(output, network, of_torch)
        return ExternalError(f"Can't get {named.file}. {error.message}", error.hint) if named else error
    return ExternalError(
        f"Can't install {named.file if named else 'the locked wheels'}: {uv.explanation(output)}",
        "Check that your index has it" + (", or name a mirror with --torch-index URL." if of_torch else "."),
    )
