"""Keeps a build's log, and turns a failed one into an error that names its cause."""

import tempfile
import time
from pathlib import Path

import msgspec

from cudaenv.base import storage
from cudaenv.base.errors import BuildError, CudaenvError, ExternalError
from cudaenv.fetch.failures import is_disk_full


def new_log(name: str) -> Path:
    stem = f"{time.strftime('%Y%m%d-%H%M%S')}-{name}-"
    with tempfile.NamedTemporaryFile(prefix=stem, suffix=".log", dir=storage.section("logs"), delete=False) as file:
        return Path(file.name)


def log_tail(log: Path, size: int = 2**16) -> str:
    with log.open("rb") as file:
        file.seek(max(0, log.stat().st_size - size))
        return file.read().decode(errors="replace")


def failure(
    what: str, log: Path, hint: str = "", *, package: str = "", published: bool = False, built: bool = False
) -> CudaenvError:
    """`package` is the one being built, and `published` whether its source is a release and not the user's own.

    One that was just `built` is not told to build itself.
    """
    from cudaenv.diagnose import OwnBuild, diagnose_file, first_error
    from cudaenv.diagnose.cures import seen_in

    if is_disk_full(log_tail(log)):
        return ExternalError(f"{what}: the disk is full.", storage.DISK_HINT, log=str(log))
    findings = diagnose_file(log, own=OwnBuild(package, published))
    if built and findings and findings[0].cause == "extension-not-built":
        findings, hint = (
            [],
            "Its build ended well but left that module out. The build's log, beside this one, may say why.",
        )
    error = first_error(log) or log_tail(log, 300).strip()
    advice = f"{findings[0].cause}: {findings[0].explanation}\n{findings[0].fix}" if findings else hint
    return BuildError(
        f"{what}:\n{error}",
        f"{advice}\nThe whole log is in {log}".strip(),
        log=str(log),
        first_error=error,
        findings=msgspec.to_builtins(findings),
        breakages=[each.id for each in seen_in(log)],
    )
