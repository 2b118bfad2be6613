"""`cudaenv matrix`."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
import typer

from cudaenv.base import progress
from cudaenv.base.errors import BuildError, ExternalError, InputError
from cudaenv.base.redact import redact
from cudaenv.base.versions import sm
from cudaenv.catalog import Catalog
from cudaenv.catalog.model import Record
from cudaenv.cli.options import Json, NetworkOptions, grouped
from cudaenv.cli.output import show_json, show_table, show_text
from cudaenv.request import Request
from cudaenv.workflow.matrix import command, kit
from cudaenv.workflow.matrix.records import RecordBook

if TYPE_CHECKING:
    from cudaenv.workflow.matrix.cells import Forbidden
    from cudaenv.workflow.matrix.runner import Result


def _repeatable(shown_as: str, about: str) -> Any:
    return typer.Option(metavar=shown_as, help=f"{about} Repeatable.")


@dataclass(frozen=True)
class Sets:
    pkg: Annotated[list[str] | None, _repeatable("PACKAGE", "A requirement, a URL or a path to build.")] = None
    gpu: Annotated[list[str] | None, _repeatable("GPU", "A target; by default this machine's.")] = None
    torch: Annotated[list[str] | None, _repeatable("RANGE", "2.7, 2.7.1+cu126, '>=2.4,<2.9' or none.")] = None
    cuda: Annotated[list[str] | None, _repeatable("RANGE", "CUDA toolkits: 12.8, 12 or '>=12.4'.")] = None
    gcc: Annotated[list[str] | None, _repeatable("RANGE", "Host compilers on Linux.")] = None
    msvc: Annotated[list[str] | None, _repeatable("VERSION", "The host compiler on Windows.")] = None
    python: Annotated[list[str] | None, _repeatable("RANGE", "Versions of Python.")] = None
    force: Annotated[list[str] | None, _repeatable("RULE", "Build without this rule or remedy, to test it.")] = None
    platform: Annotated[str | None, typer.Option(metavar="NAME", help="That of the cluster's workers.")] = None
    merge: Annotated[bool | None, typer.Option("--merge", help="Compile in merged units.", show_default=False)] = None


@dataclass(frozen=True)
class Running:
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Build on this Dask cluster.")] = None
    again: Annotated[bool, typer.Option("--again", help="Build what is on record too.")] = False
    keep_downloads: Annotated[bool, typer.Option("--keep-downloads", help="Leave each torch in the cache.")] = False
    dry_run: Annotated[bool, typer.Option("--dry-run", help="List the sets, and build none.")] = False


@grouped
def matrix(
    sets: Sets,
    running: Running,
    network: NetworkOptions,
    data: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Where records go. Default: the last of CUDAENV_DATA.")
    ] = None,
    pack: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Gather built wheels and their checks for a GPU machine.")
    ] = None,
    collect: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Bring that machine's results into the records.")
    ] = None,
    as_json: Json = False,
) -> int:
    """Build and verify packages with each set of versions, and keep a record of each build.

    Example: cudaenv matrix --gpu h100 --pkg torchsort --torch '>=2.9,<2.12' --data team-data
    """
    builds = any(astuple(sets)) or any(astuple(running))
    if collect and (builds or pack):
        raise InputError("--collect goes with --data alone.", "Build and pack in another command.")
    if not sets.pkg and (builds or not (pack or collect)):
        raise InputError("No package was named.", "Name one: --pkg torchsort.")
    book = RecordBook(command.data_folder(data))
    if collect:
        return _show_collected(kit.collect(collect, book), as_json)
    if pack:
        kit.refuse_used_folder(pack)
    results, forbidden = _build(sets, running, network, book) if builds else ([], [])
    records = [result.record for result in results if result.record]
    if builds and not as_json:
        _show_results(results)
    packed = kit.pack(records if builds else book.all(), pack, Catalog()) if pack and not running.dry_run else []
    if pack and not packed and not builds:
        raise InputError(
            "No record has a wheel in the cache and a kernel check that it has yet to pass.",
            "Build one first. A package's check is checks/NAME_check.py in a folder of CUDAENV_DATA.",
        )
    if as_json:
        show_json({"builds": list(map(_result_json, results)), "forbidden": forbidden, "packed": packed})
    elif packed:
        show_text(
            f"Packed {', '.join(record.package for record in packed)} in {pack}.",
            f"Copy it to the GPU machine, run `python {kit.SCRIPT}` there, and give results.json to --collect.",
        )
    elif pack:
        progress.note("None of these builds has a wheel to pack.")
    if any(result.problem for result in results):
        return ExternalError.status
    return BuildError.status if _has_failure(records) and not running.dry_run else 0


def _build(
    sets: Sets, running: Running, network: NetworkOptions, book: RecordBook
) -> tuple[list["Result"], list["Forbidden"]]:
    base = Request(gpu=tuple(sets.gpu or ()), pkg=tuple(sets.pkg or ()), platform=sets.platform, merge=sets.merge)
    ranges = {axis: getattr(sets, axis) or () for axis in ("torch", "cuda", "gcc", "msvc", "python")}
    return command.build(base, ranges, sets.force or (), command.Running(*astuple(running)), network.open(), book)


def _has_failure(records: Sequence[Record]) -> bool:
    """A forced build is expected to fail."""
    return any(record.result == "failed" and not record.forced for record in records)


def _result_json(result: "Result") -> dict[str, object]:
    return {
        "args": result.cell.request.to_args(),
        "forced": result.cell.forced,
        "record": result.record and msgspec.structs.asdict(result.record),
        "new": result.is_new,
        "problem": result.problem and redact(result.problem),
        "log": result.log,
    }


def _show_results(results: Sequence["Result"]) -> None:
    rows = [("package", "target", "torch", "cuda", "compiler", "python", "result", "")]
    for cell, record, _, problem, _ in results:
        plan = cell.plan
        verdict = record.result if record else "no record" if problem else "to build"
        remarks = [
            "merged" if cell.request.merge else None,
            f"forced past {', '.join(cell.forced)}" if cell.forced else None,
            f"with the cures {', '.join(record.cures)}" if record and record.cures else None,
            record.cause if record else None,
        ]
        name = f"{cell.package} {(record.version if record else plan.packages[0].version) or ''}"
        versions = (cell.torch_build, plan.cuda, plan.compiler.version, plan.python)
        rows.append((name, sm(plan.archs[0]), *versions, verdict, "; ".join(filter(None, remarks))))
    show_table(rows)
    for cell, record, _, problem, log in results:
        if detail := problem or (record and record.error):
            show_text("", f"{cell.label}:", f"  {redact(detail)}", *([f"  The log is {log}"] if log else []))


def _show_collected(collected: Sequence[kit.Collected], as_json: bool) -> int:
    if as_json:
        show_json(
            [
                {"package": run.package, "record": record and msgspec.structs.asdict(record), "problem": problem}
                for run, record, problem in collected
            ]
        )
    else:
        show_table(
            (run.package, record.result, record.ran_on or str(record.error))
            if record
            else (run.package, "unchanged", str(problem))
            for run, record, problem in collected
        )
    return BuildError.status if _has_failure([each.record for each in collected if each.record]) else 0
