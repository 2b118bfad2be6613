"""What a log shows of the machine that wrote it, and of the package that failed."""

import os
from collections.abc import Iterator
from functools import cached_property

from packaging.utils import canonicalize_name

from cudaenv.base.errors import InputError
from cudaenv.catalog import Catalog
from cudaenv.catalog.gpus import Gpu, find_gpu
from cudaenv.catalog.model import Package
from cudaenv.diagnose.evidence import Evidence
from cudaenv.diagnose.pattern import Pattern
from cudaenv.diagnose.shells import CMD, POSIX, POWERSHELL, Shell
from cudaenv.request import Request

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
        r"Value 'sm_(?P<value>[89]\d|1\d\d)a?' is not defined",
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
        r"(?:lib|include)/python(?P<value>3\.\d{1,2})\b",
        r"cpython-(?P<value>3\d{1,2})\b",
        r"-cp(?P<value>3\d{1,2})-",
    ),
    "driver": (r"Driver Version : (?P<value>\d{3}\.\d+)",),
    "cuda": (r"(?:cuda-|CUDA/v)(?P<value>1\d\.\d)\b",),
    "built": (
        r"Failed (?:building (?:wheel|editable) for|to build) '?(?P<value>[\w.-]{1,60})",
        r"Building wheel for (?P<value>[\w.-]{1,60})",
        r"building '(?P<value>\w{1,60})[\w.]*' extension",
        r"/pip-install-\w+/(?P<value>[\w.-]{1,60}?)(?:_[0-9a-f]{32})?/",
    ),
    "imported": (
        r"-packages/(?!torch/)(?P<value>\w{1,60})[\w/]*\.(?:cpython|abi3|so\b)",
        r"No module named '(?P<value>\w{1,60})",
        r"cannot import name '\w+' from '(?P<value>\w{1,60})",
        r"-packages/(?!torch/)(?P<value>\w{1,60})/[\w/]+\.py",
    ),
    # pip shows that an index has the package, or which repository it came from.
    "sdist": (r"(?:Downloading|Using cached) (?:\S{0,300}/)?(?P<value>\w[\w.-]{0,60})-\d[\w.]*\.tar\.gz",),
    "git": (r"Collecting (?:[\w.-]+ @ )?(?P<value>git\+https://[\w.-]+/[\w./@-]{1,200})\s",),
    "powershell": (r"PS [A-Z]:/", r"CategoryInfo :", r"as the name of a cmdlet"),
    "posix": (r"/(?:home|usr|opt|root|tmp|Users)/", r"\.so\b"),
    "linux-aarch64": (r"linux[-_]aarch64", r"aarch64-linux-gnu"),
    "macos": (r"macosx[-_]\d", r"\.dylib\b"),
    "dnf": (r"/usr/lib64/", r"/lib64/(?<![\w.]/lib64/)", r"-redhat-linux", r"/opt/rh/"),
    "conda": (r"conda\d?/", r"miniforge3?/", r"micromamba/"),
    "uv": (r"/uv/", r"The build backend returned an error", r"No solution found when resolving"),
    "root": (r"/root/", r"/opt/conda/", r"RUN (?:pip|python|cd|git) ", r"/bin/sh -c "),
    "cudaenv": (r"/\.cudaenv/",),
}
_CLUES = {topic: tuple(map(Pattern, sources)) for topic, sources in _SOURCES.items()}
CLUE_PATTERNS = frozenset(pattern for patterns in _CLUES.values() for pattern in patterns)

# With these causes, what the build compiled for is the mistake, and says nothing about the GPU.
_TARGET_AT_FAULT = ("no-kernel-image", "arch-unsupported-by-nvcc")


class Clues:
    def __init__(self, evidence: Evidence, cause: str, catalog: Catalog) -> None:
        self.evidence = evidence
        self._cause = cause
        self.catalog = catalog

    def values(self, topic: str) -> list[str]:
        sightings = (self.evidence.context.get(pattern) for pattern in _CLUES[topic])
        return [sighting.captures.get("value", "") for sighting in sightings if sighting]

    def _first(self, topic: str) -> str | None:
        return next(iter(self.values(topic)), None)

    @cached_property
    def is_windows(self) -> bool:
        """A log that shows no system is taken to be from this one."""
        return self.evidence.shows("windows") or (os.name == "nt" and not self.values("posix"))

    @property
    def shell(self) -> Shell:
        return POWERSHELL if self.values("powershell") else CMD if self.is_windows else POSIX

    @property
    def managers(self) -> list[str]:
        """The package managers that the log's machine has."""
        system = "winget" if self.is_windows else "brew" if self.values("macos") else None
        return [system or ("dnf" if self.values("dnf") else "apt"), *(["conda"] if self.values("conda") else [])]

    @cached_property
    def gpu(self) -> Gpu | None:
        topics = ("gpu",) if self._cause in _TARGET_AT_FAULT else ("gpu", "target")
        return next(self._known_gpus([name for topic in topics for name in self.values(topic)]), None)

    def _known_gpus(self, names: list[str]) -> Iterator[Gpu]:
        for name in names:
            try:
                yield find_gpu(f"sm_{name}" if name.isdigit() else name, self.catalog.architectures)
            except InputError:
                continue

    @cached_property
    def package(self) -> Package | None:
        """Only one in the database: any other name in a log may be a private project's."""
        names = (name for topic in ("built", "sdist", "imported") for name in self.values(topic))
        return next(filter(None, (package_of(name, self.catalog) for name in names)), None)

    @property
    def requirement(self) -> str | None:
        """What to give pip to build the package again. A name counts only if an index is known to have its source."""
        failed = {canonicalize_name(name) for name in self.values("built")}
        fetched = [name for name in self.values("sdist") if not failed or canonicalize_name(name) in failed]
        known = [self.package.name] if self.package and self.package.origin in ("sdist", "wheel") else []
        return next(iter([*self.values("git"), *fetched, *known]), None)

    @property
    def request(self) -> Request:
        python = (self._first("python") or "").replace(".", "")
        return Request(
            gpu=(self.gpu.name.replace(" ", "").lower(),) if self.gpu else (),
            pkg=(self.package.name,) if self.package and self.package.origin != "user" else (),
            torch=self._first("torch"),
            python=f"{python[0]}.{python[1:]}" if python else None,
            driver=self._first("driver"),
            platform="win-64" if self.is_windows else "linux-aarch64" if self.values("linux-aarch64") else None,
        )


def package_of(name: str, catalog: Catalog) -> Package | None:
    """The database's package of this name, or the one that has a module of this name."""
    providers = (each for each in catalog.packages() if any(module.split(".")[0] == name for module in each.imports))
    return catalog.package(canonicalize_name(name)) or next(providers, None)
