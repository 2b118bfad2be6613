"""The shapes of the constraint database."""

from typing import Annotated, Literal

import msgspec

from cudaenv.base.versions import matches, series

Confidence = Literal["measured", "documented", "reported", "inferred"]
Dotted = Annotated[str, msgspec.Meta(pattern=r"^\d+(\.\d+)*\Z")]
Day = Annotated[str, msgspec.Meta(pattern=r"^\d{4}-\d\d-\d\d\Z")]
VariableName = Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z_]\w*\Z")]


class Entry(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Immutable, strict about unknown keys, and written without its defaults."""


class Architecture(Entry, frozen=True):
    cc: Dotted
    family: str
    names: tuple[str, ...]
    source: str
    confidence: Confidence
    min_driver: Dotted = "0"
    min_windows_driver: Dotted | None = None
    max_driver: Dotted | None = None
    boards: dict[str, Dotted] = {}
    jetson: bool = False
    arm_boards: tuple[str, ...] = ()
    jetpacks: dict[Dotted, Dotted] = {}


class Toolkit(Entry, frozen=True):
    version: Dotted
    targets: str
    compilers: dict[str, tuple[Dotted, Dotted]]
    cccl: Dotted
    own_driver: Dotted
    min_driver: Dotted
    min_windows_driver: Dotted
    source: str
    confidence: Confidence
    channel: str = "conda-forge"
    packaged_max_gcc: Dotted | None = None


class TorchBuild(Entry, frozen=True):
    platforms: str
    cuda: Dotted
    archs: str
    pypi: bool = False
    cxx11_abi: bool = True


class TorchRelease(Entry, frozen=True):
    series: Dotted
    versions: dict[Dotted, dict[str, str]]
    python: tuple[Dotted, Dotted]
    cxx_standard: int
    min_gcc: Dotted
    targets: str
    builds: tuple[TorchBuild, ...]
    source: str
    confidence: Confidence
    released: Day | None = None


class TorchTable(Entry, frozen=True):
    releases: tuple[TorchRelease, ...]
    index: str = ""


class Platform(Entry, frozen=True):
    compiler: Literal["gcc", "msvc"]
    machine: str
    packages: tuple[str, ...]
    glibc: Dotted | None = None
    cuda_target: str = ""

    def markers(self, python: str) -> dict[str, str]:
        """The values of requirement markers there. `python` is 3.12, or 3.12.4 once the release is known."""
        windows = self.compiler == "msvc"
        full = python if python.count(".") > 1 else f"{python}.0"
        return {
            "os_name": "nt" if windows else "posix",
            "sys_platform": "win32" if windows else "linux",
            "platform_system": "Windows" if windows else "Linux",
            "platform_machine": self.machine,
            "python_version": series(python),
            "python_full_version": full,
            "implementation_version": full,
            "extra": "",
        }


class ChannelLayout(Entry, frozen=True):
    toolkit: tuple[str, ...]
    optional: tuple[str, ...]
    libraries: tuple[str, ...]


class Platforms(Entry, frozen=True):
    pythons: tuple[Dotted, ...]
    compilers: dict[str, tuple[Dotted, ...]]
    visual_studios: dict[str, Dotted]
    platforms: dict[str, Platform]
    channels: dict[str, ChannelLayout]
    build_requirements: tuple[str, ...]
    python_dates: dict[Dotted, Day] = {}
    oldest_build_tools: Day | None = None


class Settings(Entry, frozen=True):
    """What an environment can change about a build. It never changes the source."""

    nvcc_flags: tuple[str, ...] = ()
    cxx_flags: tuple[str, ...] = ()
    env: dict[VariableName, str] = {}
    requirements: tuple[str, ...] = ()
    conda: tuple[str, ...] = ()
    build_options: tuple[str, ...] = ()
    nvtx_stand_in: bool = False

    def __add__(self, other: "Settings") -> "Settings":
        return Settings(
            nvcc_flags=self.nvcc_flags + other.nvcc_flags,
            cxx_flags=self.cxx_flags + other.cxx_flags,
            env=self.env | other.env,
            requirements=self.requirements + other.requirements,
            conda=self.conda + other.conda,
            build_options=self.build_options + other.build_options,
            nvtx_stand_in=self.nvtx_stand_in or other.nvtx_stand_in,
        )


class Condition(Entry, frozen=True):
    """Every part that is given must hold. All but `platform` are version specifiers."""

    version: str | None = None
    platform: tuple[str, ...] | None = None
    arch: str | None = None
    cuda: str | None = None
    torch: str | None = None
    torch_cuda: str | None = None
    gcc: str | None = None
    msvc: str | None = None
    python: str | None = None

    def __post_init__(self) -> None:
        for field in self.__struct_fields__:
            if isinstance(specifier := getattr(self, field), str):
                matches("0", specifier)


class Fact(Entry, frozen=True):
    id: str
    when: Condition
    reason: str
    source: str
    confidence: Confidence
    remedy: Settings | None = None


class Package(Entry, frozen=True):
    name: str
    source: str
    confidence: Confidence
    versions: tuple[str, ...] = ()
    origin: Literal["sdist", "wheel", "tag", "user"] = "sdist"
    note: str = ""
    needs_torch: bool = True
    has_kernels: bool = True
    imports: tuple[str, ...] = ()
    memory_gb: float | None = None
    settings: Settings = Settings()
    facts: tuple[Fact, ...] = ()
    cures: tuple[str, ...] = ()
    apart: tuple[str, ...] = ()


class Record(Entry, frozen=True, kw_only=True):
    """One real build. `forced` names the rules and remedies that it went without."""

    package: str
    version: str
    result: Literal["failed", "built", "ran"]
    platform: str
    archs: tuple[str, ...]
    cuda: Dotted
    torch: Dotted | None = None
    torch_cuda: Dotted | None = None
    compiler: Dotted
    python: Dotted
    exact: dict[str, str] = {}
    forced: tuple[str, ...] = ()
    cures: tuple[str, ...] = ()
    merged: bool = False
    cause: str | None = None
    error: str | None = None
    seconds: int
    peak_memory_mb: int
    date: str
    ran_on: str | None = None

    @property
    def is_of_release(self) -> bool:
        """Whether it is of the index's release, built under every rule; no other record steers a plan."""
        return not self.forced and "source" not in self.exact
