"""Writes docs/reference/builds.md from the shipped records: python scripts/records_table.py"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from cudaenv.base import paths
from cudaenv.base.versions import key, series, sm
from cudaenv.catalog import Catalog
from cudaenv.catalog.model import Record

PAGE = Path(__file__).parents[1] / "docs/reference/builds.md"
SET_COLUMNS = ("package", "target", "torch", "CUDA", "gcc", "Python")


class Boundary(NamedTuple):
    rule: str
    failed: Record
    passed: Record


class Coverage(NamedTuple):
    """What the successful builds span. Only a PyPI release counts as a package."""

    packages: list[str]
    toolkits: list[str]
    torch_releases: list[str]
    ran: list[str]
    boundaries: list[Boundary]


def coverage(records: Sequence[Record]) -> Coverage:
    passed = [record for record in records if record.result != "failed" and not record.forced]
    releases = [record for record in passed if "source" not in record.exact]
    boundaries = [
        Boundary(record.forced[0], record, min(same, key=lambda other: _distance(record, other)))
        for record in records
        if record.result == "failed"
        and len(record.forced) == 1
        and (same := [other for other in passed if other.package == record.package])
    ]
    return Coverage(
        packages=sorted({record.package for record in releases}),
        toolkits=sorted({record.cuda for record in passed}, key=key),
        torch_releases=sorted({series(record.torch) for record in passed if record.torch}, key=key),
        ran=sorted({record.package for record in releases if record.result == "ran"}),
        boundaries=sorted(boundaries, key=lambda boundary: boundary.rule),
    )


def _set_cells(record: Record) -> list[str]:
    torch = f"{record.torch}+cu{str(record.torch_cuda).replace('.', '')}" if record.torch else "none"
    targets = " ".join(map(sm, record.archs))
    return [f"{record.package} {record.version}", targets, torch, record.cuda, record.compiler, record.python]


def _differences(failed: Record, passed: Record) -> list[str]:
    cells = zip(SET_COLUMNS, _set_cells(failed), _set_cells(passed), strict=True)
    return [f"{column} {after}" for column, before, after in cells if before != after]


def _distance(failed: Record, passed: Record) -> int:
    return len(_differences(failed, passed))


def _table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [columns, ["---"] * len(columns), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)


def _error(record: Record) -> str:
    return "`" + str(record.error).replace("`", "'") + "`"


def _verdict(record: Record) -> str:
    verdict = f"ran on {record.ran_on}" if record.ran_on else record.result
    verdict += f": {record.cause or _error(record)}" if record.result == "failed" else ""
    return verdict + (f" (forced past {', '.join(record.forced)})" if record.forced else "")


def _builds(records: Iterable[Record]) -> str:
    rows = ([*_set_cells(each), _verdict(each), str(each.seconds), str(each.peak_memory_mb)] for each in records)
    return _table([*SET_COLUMNS, "result", "CPU s", "peak MB"], rows)


def render(records: Sequence[Record]) -> str:
    covered = coverage(records)
    spans = {
        "PyPI packages built": covered.packages,
        "of those, run on a GPU": covered.ran,
        "CUDA toolkits": covered.toolkits,
        "torch releases": covered.torch_releases,
        "rules with a build on each side": list(dict.fromkeys(boundary.rule for boundary in covered.boundaries)),
    }
    rules = (
        [rule, *_set_cells(failed), _error(failed), ", ".join(_differences(failed, passed)) or "the remedy"]
        for rule, failed, passed in covered.boundaries
    )
    rest = [record for record in records if record not in [boundary.failed for boundary in covered.boundaries]]
    return f"""\
# Builds on record

`python scripts/records_table.py` writes this page from the records in `src/cudaenv/catalog/data/records/`, and
`cudaenv list builds --json` gives them whole. [evidence.md](../how-to/evidence.md) says how they are made and what
each figure
measures. Platforms: {", ".join(sorted({record.platform for record in records}))}.

{_table(["covered", "count", "which"], ([what, str(len(found)), ", ".join(found)] for what, found in spans.items()))}

## PyPI sdists

{_builds(record for record in rest if "source" not in record.exact)}

## Tiny projects

These are the projects under `tests/`. They cover releases of torch and CUDA at little cost, and don't steer `plan`.

{_builds(record for record in rest if "source" in record.exact)}

## Rules, tested from both sides

Each set was built with `--force RULE`, and failed. The last column is what the nearest passing build changes.

{_table(["rule", *SET_COLUMNS, "error", "passes with"], rules)}
"""


if __name__ == "__main__":
    PAGE.write_text(render(Catalog([paths.SHIPPED_DATA]).all_records()), encoding="utf-8")
