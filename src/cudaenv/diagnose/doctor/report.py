"""What a checkup found."""

import tempfile
from pathlib import Path

import msgspec

from cudaenv.diagnose import diagnose_file


class Finding(msgspec.Struct, frozen=True):
    """`cause` is one of diagnose's names, where one fits."""

    cause: str
    detail: str
    fix: str


class Report(msgspec.Struct):
    """`seen` has a row for each thing examined. `create` is a command that makes an environment which fits."""

    seen: list[tuple[str, str]] = []
    findings: list[Finding] = []
    notes: list[str] = []
    create: str | None = None

    def add(self, cause: str, detail: str, fix: str) -> None:
        if all((finding.cause, finding.detail) != (cause, detail) for finding in self.findings):
            self.findings.append(Finding(cause, detail, fix))


def diagnosed(what_failed: str, output: str) -> Finding | None:
    """What `cudaenv diagnose` makes of a failure's output."""
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "output.log"
        log.write_text(output, encoding="utf-8", errors="replace")
        found = diagnose_file(log)
    return Finding(found[0].cause, f"{what_failed}: {found[0].quote}", found[0].fix) if found else None
