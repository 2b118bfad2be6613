"""Reads the GPU and the versions from a log, and finds a `cudaenv create` command that plans for them."""

import shlex
from collections.abc import Iterator

from packaging.utils import canonicalize_name

from cudaenv.base.errors import ConflictError, InputError
from cudaenv.catalog import Catalog
from cudaenv.catalog.gpus import find_gpu
from cudaenv.diagnose.evidence import Evidence
from cudaenv.diagnose.matching import Match
from cudaenv.diagnose.pattern import Pattern
from cudaenv.request import Request, parse_wish
from cudaenv.resolve import Problem, resolve

_SERIES = r"(?P<value>\d\.\d{1,2})"
_SOURCES = {
    "gpu": (
        r"CUDA capability sm_(?P<value>\d{2,3}) is not compatible",
        r"which is of (?:cuda|compute) capability (?:\(CC\) )?(?P<value>\d+\.\d)",
        r"(?P<value>RTX(?: PRO)? A?\d{4}(?: Ada)?)",
        r"(?P<value>GTX \d{3,4})",
        r"NVIDIA (?P<value>G?[ABHLT]\d{1,3}[GS]?)\b",
        r"Tesla (?P<value>[KMPTV]\d{1,3})\b",
        r"Unknown CUDA arch \((?P<value>\d+\.\d)",
        r"Unsupported gpu architecture '(?:compute|sm)_(?P<value>[89]\d|1\d\d)",
    ),
    "target": (
        r"TORCH_CUDA_ARCH_LIST='?(?P<value>\d+\.\d)(?![;+\w]|[ ]\d)",
        # Only where every -gencode of a command names one architecture.
        r"-gencode(?<!\d[ ;]-gencode)[= ;]arch=compute_(?P<value>\d{2,3}),code=\w++"
        r"(?:[ ;]-gencode[= ;]arch=compute_(?P=value),code=\w++)*+(?![ ;]-gencode)",
        r"\.compute_(?P<value>\d{2,3})\.cudafe1",
    ),
    "torch": (
        rf"torch\.__version__ = {_SERIES}",
        rf"orch [Vv]ersion : {_SERIES}",
        rf"torch(?<![\w-]torch)(?:==|-|[ ]++){_SERIES}\.\d",
    ),
    "python": (
        r"lib/python(?P<value>3\.\d{1,2})/",
        r"cpython-(?P<value>3\d{1,2})\b",
        r"-cp(?P<value>3\d{1,2})-",
    ),
    "driver": (r"Driver Version : (?P<value>\d{3}\.\d+)",),
    "package": (
        r"Failed (?:building (?:wheel|editable) for|to build) '?(?P<value>[\w.-]{1,60})",
        r"Building wheel for (?P<value>[\w.-]{1,60})",
        r"building '(?P<value>\w{1,60})[\w.]*' extension",
        r"-packages/(?!torch/)(?P<value>\w{1,60})/__init__\.py",
    ),
    "win-64": (r"win[-_]amd64", r"Program Files", r"nvcc\.exe"),
    "linux-aarch64": (r"linux[-_]aarch64", r"aarch64-linux-gnu"),
}
_CLUES = {topic: tuple(map(Pattern, sources)) for topic, sources in _SOURCES.items()}
CLUE_PATTERNS = frozenset(pattern for patterns in _CLUES.values() for pattern in patterns)

# With these causes, what the build compiled for is the mistake, and says nothing about the GPU.
_TARGET_AT_FAULT = ("no-kernel-image", "arch-unsupported-by-nvcc")


def create_command(match: Match, evidence: Evidence) -> str:
    """Empty unless cudaenv prevents this failure, the log shows the GPU, and the command plans."""
    needed = match.symptom.create
    if needed is None:
        return ""
    catalog = Catalog()
    topics = ("gpu",) if match.cause in _TARGET_AT_FAULT else ("gpu", "target")
    gpu = next(_known_gpus((name for topic in topics for name in _values(topic, evidence)), catalog), None)
    if not gpu:
        return ""
    pins = {key: (value,) if key == "pkg" else value for key, value in needed.items()}
    shown = _shown_request(gpu, evidence, catalog).replace(**pins)
    if any((package := catalog.package(parse_wish(text).name)) and not package.needs_torch for text in shown.pkg):
        shown = shown.replace(torch=shown.torch or "none")
    # The log's versions may be older than any that the database has.
    without_torch = shown.replace(torch=needed.get("torch"))
    for request in (shown, shown.replace(python=None), without_torch, without_torch.replace(python=None)):
        args = _planning_args(request, catalog)
        if args and all(value in args for value in needed.values()):
            return shlex.join(["cudaenv", "create", *args])
    return ""


def _values(topic: str, evidence: Evidence) -> list[str]:
    sightings = (evidence.context.get(pattern) for pattern in _CLUES[topic])
    return [sighting.captures.get("value", "") for sighting in sightings if sighting]


def _known_gpus(names: Iterator[str], catalog: Catalog) -> Iterator[str]:
    for name in names:
        try:
            gpu = find_gpu(f"sm_{name}" if name.isdigit() else name, catalog.architectures)
        except InputError:
            continue
        yield gpu.name.replace(" ", "").lower()


def _shown_request(gpu: str, evidence: Evidence, catalog: Catalog) -> Request:
    # Only packages in the database: any other name in a log may be a private project's.
    packages = (catalog.package(canonicalize_name(name)) for name in _values("package", evidence))
    python = next(iter(_values("python", evidence)), "").replace(".", "")
    return Request(
        gpu=(gpu,),
        pkg=tuple(package.name for package in packages if package and package.origin != "user")[:1],
        torch=next(iter(_values("torch", evidence)), None),
        python=f"{python[0]}.{python[1:]}" if python else None,
        driver=next(iter(_values("driver", evidence)), None),
        platform=next((name for name in ("win-64", "linux-aarch64") if _values(name, evidence)), None),
    )


def _planning_args(request: Request, catalog: Catalog) -> list[str]:
    try:
        resolve(Problem(request, catalog))
    except ConflictError as conflict:
        return list(conflict.fixes[0]) if conflict.fixes else []
    except InputError:
        return []
    return request.to_args()
