"""Puts the lock's conda packages into the cache, and from there into a prefix."""

import os
import re
import sys
from pathlib import Path

import msgspec

from cudaenv.base import processes, storage, yamlfile
from cudaenv.base.errors import ExternalError
from cudaenv.base.redact import redact, without_login
from cudaenv.environment import conda_worker
from cudaenv.fetch import Network
from cudaenv.fetch.failures import ATTEMPTS, CONDA_HINT, disk_full, hash_mismatch, is_cut_short, is_disk_full
from cudaenv.lock.model import CondaPackage, Lock

# The client has already retried these, or trying again can't help.
_FINAL = re.compile(r"error sending request|status (client|server) error|retries")


def cache_name(package: CondaPackage) -> str:
    return f"{package.name}-{package.version}-{package.build}"


def missing_conda(lock: Lock) -> list[CondaPackage]:
    cache = storage.section("conda")

    def is_cached(package: CondaPackage) -> bool:
        # Beside each unpacked package, rattler keeps the hash of the archive that it came from.
        folder, note = cache / cache_name(package), cache / f"{cache_name(package)}.lock"
        return folder.is_dir() and note.is_file() and bytes.fromhex(package.sha256) in note.read_bytes()

    return [package for package in lock.conda if not is_cached(package)]


def install_conda(lock: Lock, network: Network, path: Path, home: Path) -> None:
    for package in missing_conda(lock):
        network.require(package.file)
    job = conda_worker.Job(lock.conda, lock.plan.platform, str(storage.section("conda")), str(path), str(home))
    with storage.scratch() as scratch:
        (scratch / "job.json").write_bytes(msgspec.json.encode(job))
        command: processes.Command = [sys.executable, "-P", "-m", conda_worker.__name__, scratch / "job.json"]
        for attempts_left in reversed(range(ATTEMPTS)):
            status, output = processes.run(command, os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)})
            if not status:
                break
            if not attempts_left or not output or is_disk_full(output) or _FINAL.search(output):
                raise _failure(lock, " ".join(output.split()) or f"the installer ended with status {status}")
    for record in (path / "conda-meta").glob("*.json"):
        text = record.read_text(encoding="utf-8")
        cleaned = re.sub(r'"(url|channel)": "[^"]*"', lambda found: redact(without_login(found[0])), text)
        if cleaned != text:
            yamlfile.write_atomically(record, cleaned)


def _failure(lock: Lock, reason: str) -> ExternalError:
    file = next((package.file for package in lock.conda if f" {package.file}" in reason), "a conda package")
    if is_disk_full(reason):
        return disk_full(reason)
    # A damaged archive may fail to unpack before its hash is known.
    unreadable = "failed to fetch" in reason and not (is_cut_short(reason) or re.search("os error|://", reason))
    if "hash mismatch" in reason.lower() or unreadable:
        return hash_mismatch(file)
    return ExternalError(f"Can't install {file}: {reason}", CONDA_HINT)
