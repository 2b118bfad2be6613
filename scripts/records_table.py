"""Writes docs/reference/builds.md from the shipped records: python scripts/records_table.py"""

from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import mode
from typing import NamedTuple

from cudaenv.base import paths
from cudaenv.base.versions import key, series, sm
from cudaenv.catalog import Catalog
from cudaenv.catalog.model import Record

PAGE = Path(__file__).parents[1] / "docs/reference/builds.md"
CATALOG = Catalog([paths.SHIPPED_DATA])
SET_COLUMNS = ("package", "target", "torch", "CUDA", "gcc", "Python")


class Boundary(NamedTuple):
    rule: str
    failed: Record
    passed: Record


class Coverage(NamedTuple):
    """What the successful builds span."""

    packages: list[str]
    toolkits: list[str]
    torch_releases: list[str]
    ran: list[str]
    boundaries: list[Boundary]


def _is_of_package(record: Record) -> bool:
    """The tests' own projects have no entry in the database."""
    return CATALOG.package(record.package) is not None


def coverage(records: Sequence[Record]) -> Coverage:
    passed = [record for record in records if record.result != "failed" and not record.forced]
    of_packages = list(filter(_is_of_package, passed))
    boundaries = [
        Boundary(record.forced[0], record, min(same, key=lambda other: _distance(record, other)))
        for record in records
        if record.result == "failed"
        and len(record.forced) == 1
        and (same := [other for other in passed if other.package == record.package])
    ]
    return Coverage(
        packages=sorted({record.package for record in of_packages}),
        toolkits=sorted({record.cuda for record in passed}, key=key),
        torch_releases=sorted({series(record.torch) for record in passed if record.torch}, key=key),
        ran=sorted({record.package for record in of_packages if record.result == "ran"}),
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
    return "\n".join("| " + " | ".join(line) + " |" for line in lines)


def _builds(records: Sequence[Record]) -> str:
    sets = [tuple(_set_cells(record)[1:]) for record in records]
    usual, rows = mode(sets), []
    for record, own in zip(records, sets, strict=True):
        code = record.version if record.is_of_release else f"({record.exact['source'][:7]})"
        how = [record.result, *(["merged"] if record.merged else []), *record.cures]
        place = [] if record.exact.get("toolchain") == "system" else ["environment"]
        unusual = [cell for cell, other in zip(_named(own), _named(usual), strict=True) if cell != other]
        figures = (str(record.seconds), str(record.peak_memory_mb))
        rows.append([f"{record.package} {code}", ", ".join(how), ", ".join([*place, *unusual]), *figures])
    table = _table(["package", "result", "toolchain", "CPU s", "peak MB"], rows)
    return f"Unless a row says otherwise, the set is {', '.join(_named(usual))}.\n\n{table}"


def _named(cells: Sequence[str]) -> list[str]:
    return [f"{column} {cell}" for column, cell in zip(SET_COLUMNS[1:], cells, strict=True)]


def _span(versions: Sequence[str], what: str) -> str:
    return f"{len(versions)} {what} ({versions[0]} to {versions[-1]})"


def render(records: Sequence[Record]) -> str:
    covered = coverage(records)
    rules = (
        [rule, failed.package, ", ".join(_differences(failed, passed)) or "the remedy"]
        for rule, failed, passed in covered.boundaries
    )
    gpus = " or ".join(sorted({record.ran_on.split()[1] for record in records if record.ran_on}))
    platforms = ", ".join(sorted({record.platform for record in records}))
    return f"""\
# Builds on record

{len(covered.packages)} packages have a successful build, and {len(covered.ran)} of them ran a kernel on an
NVIDIA {gpus} and matched a reference. With the tiny projects under `tests/`, which are not counted, the records span
{_span(covered.toolkits, "CUDA toolkits")} and {_span(covered.torch_releases, "torch releases")}, on {platforms}.

`python scripts/records_table.py` writes this page, `cudaenv list builds --json` gives every record whole, and
[evidence.md](../how-to/evidence.md) explains the figures.

## Packages

A commit in brackets marks a repository's source, and the result names any cures. Unless it is marked "environment",
a build went through cudaenv's recipe, builder and checks with a GPU machine's own Python, torch, gcc and nvcc, so it
doesn't show that the package's dependencies lock.
{_builds([record for record in records if _is_of_package(record) and not record.forced])}

## Rules, tested from both sides

Each project failed with `--force RULE`. The last column is what the nearest passing build changes.

{_table(["rule", "project", "passes with"], rules)}
"""


if __name__ == "__main__":
    PAGE.write_text(render(CATALOG.all_records()), encoding="utf-8")
