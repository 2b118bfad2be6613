"""Holds what is installed against the rules that `plan` obeys."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from cudaenv.base.errors import ConflictError, InputError
from cudaenv.base.fatbin import dotted
from cudaenv.base.versions import key, series
from cudaenv.catalog import Catalog
from cudaenv.catalog.gpus import Gpu, runs
from cudaenv.catalog.model import Fact, Toolkit
from cudaenv.catalog.torch_parts import COMPANIONS
from cudaenv.diagnose.doctor import shell
from cudaenv.diagnose.doctor.interpreter import Installed, Torch
from cudaenv.request import Request
from cudaenv.resolve import Problem, resolve
from cudaenv.resolve.pins import TorchOption
from cudaenv.resolve.rules import Candidate, Stage, applies, toolchain_rules

_CAUSES = {
    "nvcc-target": "arch-unsupported-by-nvcc",
    "driver": "driver-too-old",
    "torch-gpu-code": "no-kernel-image",
    "torch-companion": "torch-abi-mismatch",
    "torch-cuda-major": "cuda-torch-mismatch",
    "torch-knows-target": "arch-unknown-to-torch",
    "nvcc-host-compiler": "host-compiler-too-new",
    "torch-host-compiler": "host-compiler-too-old",
}
# These say what can be installed, and this torch has been.
_ABOUT_INSTALLING = frozenset({"gpu-platform", "torch-platform", "torch-on-pypi", "torch-python", "jetpack"})
# The rules that need nothing from the database, so they hold for a release that it lacks.
_ANY_TORCH = frozenset({"torch-gpu-code", "torch-cuda-major", "nvcc-host-compiler"})


class Breach(NamedTuple):
    cause: str
    sentence: str


class Fit:
    """`request` has the GPUs, the driver and the platform. Without a GPU, the rules about GPUs find nothing."""

    def __init__(
        self, catalog: Catalog, request: Request, python: str, torch: Torch | None, packages: Mapping[str, Installed]
    ) -> None:
        self.catalog = catalog
        self.request = request
        self.python = python
        self.packages = packages
        self.torch = self._as_option(torch)
        self.knows_torch = not self.torch or self.torch.release.series == series(self.torch.version)
        self.ptx = dotted(torch.code, "compute") if torch else ()
        released = torch and self.torch and torch.version.partition("+")[0] in self.torch.release.versions
        companions = [
            f"{name}=={packages[name].version}"
            for name in COMPANIONS
            if released and name in packages and re.fullmatch(r"[\d.]+(\+\w+)?", packages[name].version)
        ]
        any_gpu = (next(iter(catalog.architectures)),)
        self.problem = Problem(request.replace(gpu=request.gpu or any_gpu, pkg=tuple(companions)), catalog)
        if not request.gpu:
            self.problem.gpus = []

    @property
    def gpus(self) -> list[Gpu]:
        return self.problem.gpus

    def _as_option(self, torch: Torch | None) -> TorchOption | None:
        """The installed build, which may be conda's or the user's own, under the nearest known release."""
        if not torch or not torch.cuda or not (number := re.match(r"\d+\.\d+(\.\d+)?", torch.version)):
            return None
        releases = self.catalog.torch_releases
        release = next((each for each in releases if key(each.series) <= key(number[0])), releases[-1])
        listed = [build for build in release.builds if build.cuda == series(torch.cuda)]
        archs = " ".join(dotted(torch.code, "sm")) or " ".join(build.archs for build in listed)
        return TorchOption(number[0], release, replace(release.builds[0], cuda=series(torch.cuda), archs=archs), False)

    def toolkit(self, version: str) -> Toolkit | None:
        return next((toolkit for toolkit in self.catalog.toolkits if toolkit.version == version), None)

    def _candidate(self, cuda: str, compiler: str = "") -> Candidate:
        toolkit = self.toolkit(cuda) or replace(self.catalog.toolkits[0], version=cuda)
        return Candidate(self.torch, toolkit, compiler, self.python)

    def of_torch(self) -> list[Breach]:
        """What keeps torch itself from running, whatever the toolkit."""
        if not self.torch:
            return []
        candidate = self._candidate(self.torch.build.cuda)
        by_ptx = self.ptx and all(runs(gpu.device, (), self.ptx) for gpu in self.gpus)
        skipped = {"nvcc-target", *(["torch-gpu-code"] if by_ptx or not self.torch.build.archs else [])}
        return list(self._breaches(candidate, (Stage.TORCH, Stage.TOOLKIT), skipped))

    def of_toolkit(self, cuda: str) -> list[Breach]:
        return list(self._breaches(self._candidate(cuda), (Stage.TOOLKIT, Stage.PAIR)))

    def of_compiler(self, cuda: str, compiler: str) -> list[Breach]:
        return list(self._breaches(self._candidate(cuda, compiler), (Stage.COMPILER, Stage.PYTHON)))

    def _breaches(
        self, candidate: Candidate, stages: Sequence[Stage], skipped: set[str] | None = None
    ) -> Iterator[Breach]:
        facts = {fact.id: fact for fact in self.catalog.facts}
        knows_toolkit = bool(self.toolkit(candidate.toolkit.version))
        for rule in toolchain_rules(self.problem):
            if rule.stage not in stages or rule.id in _ABOUT_INSTALLING or rule.id in (skipped or ()):
                continue
            if not self.knows_torch and rule.id.startswith("torch-") and rule.id not in (*_ANY_TORCH, *facts):
                continue
            if not knows_toolkit and rule.id.startswith(("nvcc-", "driver")):
                continue
            if sentence := rule.breach(self.problem, candidate):
                yield Breach(self._cause(rule.id, facts.get(rule.id), candidate), sentence)

    def _cause(self, rule_id: str, fact: Fact | None, candidate: Candidate) -> str:
        if fact and (fact.when.gcc or fact.when.msvc):
            return "host-compiler-too-new"
        if fact and fact.when.cuda and (fact.when.torch or fact.when.torch_cuda):
            return "cuda-torch-mismatch"
        oldest = candidate.toolkit.compilers[self.problem.platform.compiler][0]
        if rule_id == "nvcc-host-compiler" and key(candidate.compiler) < key(oldest):
            return "host-compiler-too-old"
        return _CAUSES.get(rule_id, rule_id)

    def remedies(self, cuda: str, compiler: str) -> list[Fact]:
        """The faults of this set that an environment of cudaenv's would work around."""
        candidate = self._candidate(cuda, compiler)
        return [fact for fact in self.catalog.facts if fact.remedy and applies(fact.when, self.problem, candidate)]

    def fitting_compiler(self, cuda: str) -> str | None:
        return next((version for version in self.problem.compilers if not self.of_compiler(cuda, version)), None)

    def fitting_toolkits(self) -> list[str]:
        """Best first. If the driver rules out every one, it has to be updated anyway, and is left out."""
        versions = [toolkit.version for toolkit in self.catalog.toolkits]
        versions.sort(key=lambda version: not (self.torch and version == self.torch.build.cuda))
        causes = {version: {breach.cause for breach in self.of_toolkit(version)} for version in versions}
        fitting = [version for version in versions if not causes[version]]
        return fitting or [version for version in versions if causes[version] == {"driver-too-old"}]

    def fitting_toolkit(self) -> str | None:
        return next(iter(self.fitting_toolkits()), None)

    def create_command(self) -> str | None:
        """A request that plans, as near as may be to what is installed."""
        known = [name for name in self.packages if (facts := self.catalog.package(name)) and facts.origin != "user"]
        torch = series(self.torch.version) if self.torch and self.knows_torch else None
        request = self.request.replace(pkg=tuple(sorted(known)), torch=torch)
        with suppress(InputError):
            try:
                resolve(Problem(request, self.catalog))
                options: Sequence[Sequence[str]] = [request.to_args()]
            except ConflictError as error:
                options = error.fixes
            return shell.command(["cudaenv", "create", *options[0]]) if options else None
        return None
