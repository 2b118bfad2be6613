"""Takes built wheels to a machine with a GPU, and brings what happened there back into the records."""

import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from cudaenv.base import paths, progress, storage, yamlfile
from cudaenv.base.errors import InputError
from cudaenv.base.versions import key, sm
from cudaenv.catalog import Catalog
from cudaenv.catalog.gpus import runs_on_device
from cudaenv.catalog.model import Dotted, Record
from cudaenv.workflow.matrix.records import RecordBook, portable_error

MANIFEST = "kit.json"
SCRIPT = "run_kit.py"
WRONG_RESULT = "kernel-check"


class Run(msgspec.Struct, frozen=True):
    """`wheel` is the hash of the file that was loaded."""

    package: str
    wheel: str
    kernel: Literal["right", "wrong", "not run"]
    detail: str = ""


class Results(msgspec.Struct, frozen=True):
    """What run_kit.py writes."""

    gpu: str
    cc: Dotted
    torch: str
    torch_cuda: str
    python: str
    runs: list[Run]


class Collected(NamedTuple):
    """The record as it now stands, or the `problem` for which this run changed none."""

    run: Run
    record: Record | None = None
    problem: str | None = None


def refuse_used_folder(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} is not an empty folder.", "Name a new one for --pack.")


def pack(records: Iterable[Record], folder: Path, catalog: Catalog) -> list[Record]:
    """Returns the records whose wheels are now in `folder`: those that have a check and have yet to pass it."""
    candidates = [record for record in records if record.result != "ran" and "wheel" in record.exact]
    cached = {storage.file_digest(wheel): wheel for wheel in storage.section("wheels").glob("*/*.whl")}
    packed, entries = [], []
    for record in candidates:
        check, wheel = catalog.kernel_check(record.package), cached.get(record.exact["wheel"])
        if not check or not wheel:
            lack = "its wheel is not in the cache; --again builds it" if check else "it has no kernel check"
            progress.note(f"Leaving out {record.package} for torch {record.torch}, CUDA {record.cuda}: {lack}.")
            continue
        facts = catalog.package(record.package)
        entries.append(
            {
                "package": record.package,
                "wheel": _copy(wheel, folder, f"wheels/{record.exact['wheel'][:12]}/{wheel.name}"),
                "check": _copy(check, folder, f"checks/{check.name}"),
                "modules": facts.imports if facts else (),
                "torch": record.torch,
                "torch_cuda": record.torch_cuda,
                "python": record.python,
            }
        )
        packed.append(record)
    if not packed:
        return []
    _copy_runtime(packed, folder)
    _copy(paths.PAYLOAD / "probe.py", folder, "probe.py")
    _copy(Path(__file__).with_name(SCRIPT), folder, SCRIPT)
    (folder / MANIFEST).write_bytes(msgspec.json.format(msgspec.json.encode(entries)))
    return packed


def _copy(file: Path, folder: Path, name: str) -> str:
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(file, folder / name)
    return name


def _copy_runtime(records: list[Record], folder: Path) -> None:
    """The other machine's libstdc++ may be older than the compiler's. The newest serves every wheel."""
    if version := max((record.exact.get("libstdcxx", "") for record in records), key=key):
        if library := next(storage.section("conda").glob(f"libstdcxx-{version}-*/lib/libstdc++.so.6"), None):
            _copy(library, folder, f"lib/{library.name}")
        else:
            progress.note(f"libstdc++ {version} is not in the cache, so the other machine's own will be used.")


def collect(file: Path, book: RecordBook) -> list[Collected]:
    try:
        results = msgspec.json.decode(yamlfile.read_bytes(file), type=Results)
    except msgspec.DecodeError as error:
        raise InputError(f"{file} is not a kit's results: {error}.", f"Name the file that {SCRIPT} wrote.") from None
    return [_collect_one(run, results, book) for run in results.runs]


def _collect_one(run: Run, results: Results, book: RecordBook) -> Collected:
    records = [record for record in book.all() if record.exact.get("wheel") == run.wheel]
    if not records:
        return Collected(run, problem="no record here is of that wheel")
    if run.kernel == "not run":
        return Collected(run, problem=run.detail)
    same = [record for record in records if _ran_as_built(record, results)]
    if not same:
        there = f"{sm(results.cc)}, torch {results.torch} for CUDA {results.torch_cuda} and Python {results.python}"
        return Collected(run, problem=f"it was not built for {there}")
    if run.kernel == "right":
        record = replace(same[0], result="ran", ran_on=results.gpu, cause=None, error=None)
    else:
        error = portable_error(f"on {results.gpu}: {run.detail}", ())
        record = replace(same[0], result="failed", ran_on=None, cause=WRONG_RESULT, error=error)
    book.add(record)
    return Collected(run, record)


def _ran_as_built(record: Record, results: Results) -> bool:
    return (
        (not record.torch or (record.torch, record.torch_cuda) == (results.torch, results.torch_cuda))
        and record.python == results.python
        and all(runs_on_device([arch], results.cc, Catalog().architectures) for arch in record.archs)
    )
