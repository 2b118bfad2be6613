"""The rules that a set of versions must obey, each with the sentence that explains a breach."""

import re
from collections.abc import Callable
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from cudaenv.base.versions import key, major, matches, reaches, sm, span, within
from cudaenv.catalog import Catalog
from cudaenv.catalog.gpus import Gpu, code_for
from cudaenv.catalog.model import Condition, Fact, Toolkit
from cudaenv.catalog.torch_parts import COMPANIONS
from cudaenv.resolve.pins import TorchOption
from cudaenv.resolve.problem import Problem
from cudaenv.resolve.wanted import Wanted


class Candidate(NamedTuple):
    torch: TorchOption | None
    toolkit: Toolkit
    compiler: str
    python: str


class Stage(IntEnum):
    """How much of a candidate a rule reads. The first two read that part alone, the others all before them."""

    TORCH = 0
    TOOLKIT = 1
    PAIR = 2
    COMPILER = 3
    PYTHON = 4


class Rule(NamedTuple):
    id: str
    stage: Stage
    breach: Callable[[Problem, Candidate], str | None]


JETPACK_TOOLKIT = "--toolkit /usr/local/cuda --torch none"
GENERAL_RULES: list[Rule] = []
_Breach = Callable[[Problem, Candidate], str | None]


def _rule(rule_id: str, stage: Stage) -> Callable[[_Breach], _Breach]:
    def register(breach: _Breach) -> _Breach:
        GENERAL_RULES.append(Rule(rule_id, stage, breach))
        return breach

    return register


def compile_targets(problem: Problem, torch: TorchOption | None, toolkit: Toolkit) -> list[str | None]:
    """For each GPU, the target that both nvcc and torch's extension builder accept."""
    known = set(toolkit.targets.split())
    if torch:
        known &= set(torch.release.targets.split())
    jetsons = {cc for cc, entry in problem.catalog.architectures.items() if entry.jetson}
    return [gpu.target if gpu.target in known else code_for(gpu, sorted(known - jetsons)) for gpu in problem.gpus]


def driver_floor(problem: Problem, toolkit: Toolkit) -> str:
    """cudaenv compiles cubins, not PTX, so any driver of the toolkit's major will do if it knows the GPU."""
    if problem.platform.compiler == "msvc":
        return max([toolkit.min_windows_driver, *(gpu.min_windows_driver for gpu in problem.gpus)], key=key)
    return max([toolkit.min_driver, *(gpu.min_driver for gpu in problem.gpus)], key=key)


def _has_code(archs: str, gpu: Gpu) -> bool:
    return code_for(gpu.device, archs.split()) is not None


@_rule("gpu-platform", Stage.TOOLKIT)
def _gpu_platform(problem: Problem, _: Candidate) -> str | None:
    for gpu in problem.gpus:
        if gpu.is_arm_only and problem.platform.machine != "aarch64":
            return f"{gpu.label} is part of an Arm board, so it needs linux-aarch64"
    return None


@_rule("jetpack", Stage.TOOLKIT)
def _jetpack(problem: Problem, candidate: Candidate) -> str | None:
    """A Jetson's driver is part of its JetPack, and runs only that JetPack's CUDA."""
    for gpu in problem.gpus:
        packs = gpu.architecture.jetpacks
        if gpu.architecture.jetson and not problem.request.toolkit and candidate.toolkit.version not in packs.values():
            under = " or ".join(f"JetPack {pack} (CUDA {cuda})" for pack, cuda in packs.items())
            can = f"can use a packaged toolkit only under {under}" if packs else "can use no packaged toolkit"
            return f"{gpu.label} {can}, so name its JetPack's own: {JETPACK_TOOLKIT}"
    return None


@_rule("nvcc-target", Stage.TOOLKIT)
def _nvcc_target(problem: Problem, candidate: Candidate) -> str | None:
    for gpu in problem.gpus:
        if not code_for(gpu, candidate.toolkit.targets.split()):
            needs = ", and ".join(f"{each.name} needs {_toolkits_for(problem.catalog, each)}" for each in problem.gpus)
            return f"CUDA {candidate.toolkit.version} can't compile for {gpu.label}: {needs}"
    return None


def _toolkits_for(catalog: Catalog, gpu: Gpu) -> str:
    able = [toolkit.version for toolkit in catalog.toolkits if code_for(gpu, toolkit.targets.split())]
    return f"CUDA {span(able)}" if able else "a toolkit that cudaenv doesn't know"


@cache
def _torches_for(catalog: Catalog, platform: str, cc: str) -> str:
    gpu = Gpu(cc, cc, catalog.architectures[cc])
    able = [
        release.series
        for release in catalog.torch_releases
        for build in release.builds
        if platform in build.platforms.split() and _has_code(build.archs, gpu)
    ]
    return f"builds of torch {span(able)} have" if able else "no build of torch has"


@_rule("driver", Stage.TOOLKIT)
def _driver(problem: Problem, candidate: Candidate) -> str | None:
    floor = driver_floor(problem, candidate.toolkit)
    if problem.driver and not reaches(problem.driver, floor):
        for gpu in problem.gpus:
            own = gpu.min_windows_driver if problem.platform.compiler == "msvc" else gpu.min_driver
            if not reaches(problem.driver, own):
                return f"{gpu.label} needs driver {own} or later, not {problem.driver}"
        names = " and ".join(gpu.name for gpu in problem.gpus)
        return f"CUDA {candidate.toolkit.version} on {names} needs driver {floor} or later, not {problem.driver}"
    return None


@_rule("driver-dropped-gpu", Stage.TOOLKIT)
def _driver_dropped_gpu(problem: Problem, _: Candidate) -> str | None:
    for gpu in problem.gpus:
        last = gpu.architecture.max_driver
        # A branch covers the ten numbers from its own: 472.12 is of R470.
        if problem.driver and last and major(problem.driver) // 10 > major(last) // 10:
            return f"driver {problem.driver} no longer supports {gpu.label}, whose last branch is {last}"
    return None


@_rule("torch-platform", Stage.TORCH)
def _torch_platform(problem: Problem, candidate: Candidate) -> str | None:
    if (torch := candidate.torch) and problem.platform_name not in torch.build.platforms.split():
        return f"{torch.label} isn't built for {problem.platform_name}"
    return None


@_rule("torch-on-pypi", Stage.TORCH)
def _torch_on_pypi(problem: Problem, candidate: Candidate) -> str | None:
    if problem.pypi_only and candidate.torch and not candidate.torch.on_pypi:
        return f"{candidate.torch.label} is only on PyTorch's index, which --torch-index none rules out"
    return None


@_rule("torch-gpu-code", Stage.TORCH)
def _torch_gpu_code(problem: Problem, candidate: Candidate) -> str | None:
    for gpu in problem.gpus:
        if candidate.torch and not _has_code(candidate.torch.build.archs, gpu):
            others = _torches_for(problem.catalog, problem.platform_name, gpu.architecture.cc)
            return f"{candidate.torch.label} has no code for {gpu.label}; {others} it"
    return None


@_rule("torch-companion", Stage.TORCH)
def _torch_companion(problem: Problem, candidate: Candidate) -> str | None:
    for name, wish, _, _ in problem.packages:
        if name not in COMPANIONS or wish.has_source:
            continue
        if not (torch := candidate.torch):
            return f"{name} needs torch"
        matching = torch.release.versions[torch.version][name]
        asked = re.sub(r"\+\w+", "", wish.specifier)
        edges = re.findall(r"\d[\d.]*\d", matching + asked)
        if not any(matches(edge, matching) and matches(edge, asked) for edge in edges):
            return f"torch {torch.version} goes with {name}{matching}, not {name}{asked}"
    return None


@_rule("package-needs-torch", Stage.TORCH)
def _package_needs_torch(problem: Problem, candidate: Candidate) -> str | None:
    for wanted in problem.packages:
        if wanted.facts and wanted.facts.needs_torch and not candidate.torch:
            return f"{wanted.name} needs torch"
    return None


@_rule("package-agrees-with-torch", Stage.TORCH)
def _package_agrees_with_torch(problem: Problem, candidate: Candidate) -> str | None:
    for bound in problem.torch_bounds:
        if candidate.torch and not matches(candidate.torch.version, bound.specifier):
            return bound.reason
    return None


@_rule("cuda-in-name", Stage.TOOLKIT)
def _cuda_in_name(problem: Problem, candidate: Candidate) -> str | None:
    cuda = candidate.toolkit.version
    for wish, named in problem.named_cudas:
        if named.major != major(cuda):
            other = named.instead(major(cuda))
            return f"{wish.text} is for CUDA {named.major}, not {cuda}" + (f", which takes {other}" if other else "")
    return None


@_rule("torch-cuda-major", Stage.PAIR)
def _torch_cuda_major(_: Problem, candidate: Candidate) -> str | None:
    if (torch := candidate.torch) and major(torch.build.cuda) != major(candidate.toolkit.version):
        needed = major(torch.build.cuda)
        return f"{torch.label} builds extensions only with CUDA {needed}.x, not {candidate.toolkit.version}"
    return None


@_rule("torch-knows-target", Stage.PAIR)
def _torch_knows_target(problem: Problem, candidate: Candidate) -> str | None:
    for gpu in problem.gpus:
        if (torch := candidate.torch) and not code_for(gpu, torch.release.targets.split()):
            return f"the extension builder of torch {torch.version} doesn't know {sm(gpu.target)}"
    return None


@_rule("nvcc-host-compiler", Stage.COMPILER)
def _nvcc_host_compiler(problem: Problem, candidate: Candidate) -> str | None:
    name = problem.platform.compiler
    bounds = candidate.toolkit.compilers[name]
    if not within(candidate.compiler, bounds):
        return f"CUDA {candidate.toolkit.version} accepts {name} {span(bounds)}, not {candidate.compiler}"
    return None


@_rule("torch-host-compiler", Stage.COMPILER)
def _torch_host_compiler(problem: Problem, candidate: Candidate) -> str | None:
    torch = candidate.torch
    if torch and problem.platform.compiler == "gcc" and not reaches(candidate.compiler, torch.release.min_gcc):
        return f"torch {torch.version} needs gcc {torch.release.min_gcc} or later, not {candidate.compiler}"
    return None


@_rule("torch-python", Stage.PYTHON)
def _torch_python(_: Problem, candidate: Candidate) -> str | None:
    if (torch := candidate.torch) and not within(candidate.python, torch.release.python):
        return f"torch {torch.version} is made for Python {span(torch.release.python)}, not {candidate.python}"
    return None


def stage_of(when: Condition) -> Stage:
    return Stage.PYTHON if when.python else Stage.COMPILER if when.gcc or when.msvc else Stage.PAIR


def applies(when: Condition, problem: Problem, candidate: Candidate, version: str | None = None) -> bool:
    if when.platform and problem.platform_name not in when.platform:
        return False
    if when.arch and not any(matches(gpu.architecture.cc, when.arch) for gpu in problem.gpus):
        return False
    torch, compiler = candidate.torch, problem.platform.compiler
    parts = (
        (when.version, version),
        (when.cuda, candidate.toolkit.version),
        (when.torch, torch and torch.version),
        (when.torch_cuda, torch and torch.build.cuda),
        (when.gcc, candidate.compiler if compiler == "gcc" else None),
        (when.msvc, candidate.compiler if compiler == "msvc" else None),
        (when.python, candidate.python),
    )
    return all(specifier is None or (value and matches(value, specifier)) for specifier, value in parts)


def _fact_rule(fact: Fact) -> Rule:
    def breach(problem: Problem, candidate: Candidate) -> str | None:
        return fact.reason if applies(fact.when, problem, candidate) else None

    return Rule(fact.id, stage_of(fact.when), breach)


def toolchain_rules(problem: Problem) -> list[Rule]:
    return GENERAL_RULES + [_fact_rule(fact) for fact in problem.catalog.facts if not fact.remedy]


def prohibitions(wanted: Wanted) -> list[Fact]:
    return [fact for fact in wanted.facts.facts if not fact.remedy] if wanted.facts else []
