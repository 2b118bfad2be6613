"""The versions that were chosen."""

from typing import Annotated, Literal

import msgspec

from cudaenv.catalog.model import Dotted, Entry, Settings

Arch = Annotated[str, msgspec.Meta(pattern=r"^\d+\.\da?\Z")]


class Compiler(Entry, frozen=True):
    name: Literal["gcc", "msvc"]
    version: Dotted


class Torch(Entry, frozen=True):
    version: Dotted
    cuda: Dotted
    index: Literal["pypi", "pytorch"]
    cxx_standard: int
    cxx11_abi: bool

    @property
    def tag(self) -> str:
        """PyTorch's name for this build, such as cu128."""
        return "cu" + self.cuda.replace(".", "")


class PlannedPackage(Entry, frozen=True):
    """`version` is None where the index has yet to be asked."""

    name: str
    version: str | None
    known: bool
    settings: Settings = Settings()


class Plan(Entry, frozen=True):
    """`glibc` is None where it is the platform's default."""

    platform: str
    archs: tuple[Arch, ...]
    cuda: Dotted
    compiler: Compiler
    cccl: str
    python: Dotted
    torch: Torch | None
    min_driver: str
    packages: tuple[PlannedPackage, ...]
    settings: Settings = Settings()
    glibc: Dotted | None = None

    def package(self, name: str) -> PlannedPackage | None:
        return next((package for package in self.packages if package.name == name), None)

    @property
    def summary(self) -> str:
        torch = f"torch {self.torch.version}+{self.torch.tag}" if self.torch else "no torch"
        return f"{torch}, CUDA {self.cuda}, {self.compiler.name} {self.compiler.version}, Python {self.python}"


class Resolution(Entry, frozen=True):
    """A plan with its reasons, which the lockfile leaves out because they change as the database grows."""

    plan: Plan
    gpus: tuple[str, ...]
    evidence: Literal["inferred", "built", "ran"]
    reasons: dict[str, str]
    notes: tuple[str, ...]
