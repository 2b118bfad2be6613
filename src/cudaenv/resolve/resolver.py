"""Turns the search's solutions into plans, with the reason for each choice."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal

from msgspec.structs import replace

from cudaenv.base.versions import key, number, reaches, sm, span
from cudaenv.catalog.model import Fact, Record, Settings
from cudaenv.catalog.torch_parts import COMPANIONS
from cudaenv.resolve.conflict import conflict
from cudaenv.resolve.plan import Compiler, Plan, PlannedPackage, Resolution, Torch
from cudaenv.resolve.problem import Problem
from cudaenv.resolve.rules import JETPACK_TOOLKIT, applies, compile_targets, driver_floor
from cudaenv.resolve.search import Search, Solution, matching_records

UNDECIDED = "the index decides when it is locked"


def resolve(problem: Problem) -> Resolution:
    """The best plan, or a ConflictError."""
    return next(resolutions(problem))


def resolutions(problem: Problem, passed_over: Callable[[Plan], bool] = lambda _: False) -> Iterator[Resolution]:
    """Every valid plan, best first. Raises a ConflictError if there is none."""
    found = False
    for case in problem.cases():
        for solution in Search(case).solutions():
            found = True
            if passed_over(plan := _plan(case, solution)):
                continue
            records = matching_records(case, solution)
            yield Resolution(
                plan=plan,
                gpus=tuple(gpu.label for gpu in case.gpus),
                evidence=_evidence(case, plan, records),
                reasons=_reasons(case, solution, plan, records),
                notes=tuple(_notes(case, solution, plan, records)),
            )
    if not found:
        raise conflict(problem)


def _remedies(problem: Problem, solution: Solution, facts: Iterable[Fact], version: str | None = None) -> list[Fact]:
    return [
        fact
        for fact in facts
        if fact.remedy and fact.id not in problem.waived and applies(fact.when, problem, solution.candidate, version)
    ]


def _settings(facts: list[Fact], start: Settings, archs: tuple[str, ...]) -> Settings:
    """Some setup files take their targets from a variable of their own, so a value may hold {archs} or {sms}."""
    settings = sum((fact.remedy for fact in facts if fact.remedy), start)
    dotted = ";".join(archs)
    env = {
        name: value.replace("{archs}", dotted).replace("{sms}", number(dotted)) for name, value in settings.env.items()
    }
    return replace(settings, env=env)


def _plan(problem: Problem, solution: Solution) -> Plan:
    torch, toolkit, compiler, python = solution.candidate
    targets = zip(compile_targets(problem, torch, toolkit), problem.gpus, strict=True)
    archs = tuple(sorted({target or gpu.target for target, gpu in targets}, key=lambda arch: (key(arch), arch)))
    packages = {}
    for (name, wish, facts, _), version in zip(problem.packages, solution.versions, strict=True):
        if not problem.holds_for(wish, python):
            continue
        settings = Settings()
        if facts:
            settings = _settings(_remedies(problem, solution, facts.facts, version), facts.settings, archs)
        if torch and name in COMPANIONS and (matching := torch.release.versions[torch.version][name]).startswith("=="):
            version = matching.removeprefix("==")
        packages[name] = PlannedPackage(name, version, bool(facts) or name in COMPANIONS, settings)
    return Plan(
        platform=problem.platform_name,
        archs=archs,
        cuda=toolkit.version,
        compiler=Compiler(problem.platform.compiler, compiler),
        cccl=toolkit.cccl,
        python=python,
        torch=torch
        and Torch(
            version=torch.version,
            cuda=torch.build.cuda,
            index="pypi" if torch.on_pypi else "pytorch",
            cxx_standard=torch.release.cxx_standard,
            cxx11_abi=torch.build.cxx11_abi,
        ),
        min_driver=driver_floor(problem, toolkit),
        packages=tuple(packages.values()),
        settings=_settings(_remedies(problem, solution, problem.catalog.facts), Settings(), archs)
        + Settings(env=dict(sorted(problem.request.variables().items()))),
        glibc=problem.request.glibc and problem.platform.glibc,
    )


def _evidence(problem: Problem, plan: Plan, records: list[list[Record]]) -> Literal["inferred", "built", "ran"]:
    """The weakest evidence among the packages that get compiled. A run counts only for its own GPU."""
    compiled = [
        found
        for wanted, found in zip(problem.packages, records, strict=True)
        if found or wanted.wish.has_source or (wanted.facts and wanted.facts.has_kernels)
    ]
    if not compiled or not all(any(record.result != "failed" for record in found) for found in compiled):
        return "inferred"
    ran_on = [{arch for record in found if record.result == "ran" for arch in record.archs} for found in compiled]
    return "ran" if all(archs.issuperset(plan.archs) for archs in ran_on) else "built"


def _reasons(problem: Problem, solution: Solution, plan: Plan, records: list[list[Record]]) -> dict[str, str]:
    request, previous = problem.request, problem.previous
    torch, toolkit, _, _ = solution.candidate
    targets = ", ".join(sm(arch) for arch in plan.archs)
    recorded = any(record.result != "failed" for found in records for record in found)

    def why(pinned: str | None, kept: object, fit: str, otherwise: str = "") -> str:
        before = f"as on {previous.platform}" if previous and previous.platform != plan.platform else "as locked"
        choice = "as requested" if pinned else before if kept else "as in a recorded build" if recorded else otherwise
        return f"{choice}; {fit}" if choice else fit

    reasons = {}
    if torch:
        index = "PyPI's build" if torch.on_pypi else "from PyTorch's index"
        kept = previous and previous.torch and previous.torch.version == torch.version
        first = f"the nearest to {problem.date} that fits" if problem.date else "the newest that fits"
        reasons["torch"] = why(request.torch, kept, f"has code for {targets}; {index}", first)
        equal = toolkit.version == torch.build.cuda
        fit = "equals torch's CUDA" if equal else f"the same major as torch's CUDA {torch.build.cuda}"
    else:
        fit = f"compiles for {targets}"
    reasons["cuda"] = why(request.cuda, previous and previous.cuda == plan.cuda, fit)
    accepted = f"CUDA {plan.cuda} accepts {span(toolkit.compilers[plan.compiler.name])}"
    reasons["compiler"] = why(request.gcc or request.msvc, previous and previous.compiler == plan.compiler, accepted)
    reasons["cccl"] = "the toolkit's own CUB and Thrust"
    fit = f"torch {torch.version} is made for {span(torch.release.python)}" if torch else "the most widely supported"
    reasons["python"] = why(request.python, previous and previous.python == plan.python, fit)
    reasons["min_driver"] = (
        f"the oldest that runs CUDA {plan.cuda} code on {', '.join(gpu.name for gpu in problem.gpus)}"
    )
    for wanted, version, found in zip(problem.packages, solution.versions, records, strict=True):
        successes = [record for record in found if record.result != "failed"]
        if wanted.wish.has_source:
            reason = f"from {wanted.wish.url or wanted.wish.path}"
        elif successes:
            best = max(successes, key=lambda record: (record.archs == plan.archs, record.result == "ran"))
            reason = f"this set was built for {', '.join(map(sm, best.archs))}"
            reason += f", and ran on {best.ran_on}" if best.ran_on else ""
        elif wanted.name in COMPANIONS:
            reason = "goes with this torch"
        elif wanted.facts and version in wanted.facts.versions:
            reason = "the newest that fits" + (f" {wanted.wish.specifier}" if wanted.wish.specifier else "")
        else:
            reason = "as requested" if version else UNDECIDED
        needer = problem.needed_by.get(wanted.name)
        reasons[wanted.name] = f"{needer} needs it; {reason}".removesuffix("; as requested") if needer else reason
    return reasons


def _notes(problem: Problem, solution: Solution, plan: Plan, records: list[list[Record]]) -> Iterator[str]:
    torch, toolkit, _, _ = solution.candidate
    for gpu, target in zip(problem.gpus, compile_targets(problem, torch, toolkit), strict=True):
        if target and target != gpu.target:
            yield f"This set can't target {gpu.label} itself, so it will run code made for {sm(target)}."
        if packs := [pack for pack, cuda in gpu.architecture.jetpacks.items() if cuda == plan.cuda]:
            others = sorted(set(gpu.architecture.jetpacks.values()) - {plan.cuda})
            ways = [*(f"--cuda {cuda}" for cuda in others), JETPACK_TOOLKIT]
            yield f"On {gpu.name} this needs JetPack {' or '.join(packs)}. For another, give {', or '.join(ways)}."
    if problem.driver and problem.platform.compiler == "gcc" and not reaches(problem.driver, toolkit.own_driver):
        yield (
            f"Driver {problem.driver} runs what cudaenv builds, but a library that compiles PTX "
            f"with CUDA {plan.cuda} at run time needs {toolkit.own_driver}."
        )
    remedies = _remedies(problem, solution, problem.catalog.facts)
    for wanted, version, found in zip(problem.packages, solution.versions, records, strict=True):
        if wanted.facts:
            remedies += _remedies(problem, solution, wanted.facts.facts, version)
            if wanted.facts.versions and version not in wanted.facts.versions and not wanted.wish.has_source:
                yield f"The database doesn't list this release of {wanted.name}; locking checks that it exists."
            if wanted.facts.note and not wanted.wish.has_source:
                yield wanted.facts.note
        if found and all(record.result == "failed" for record in found):
            yield f"{wanted.name} is on record as failing with this set: {found[0].cause or found[0].error}."
    for reason, only_warns in {fact.reason: fact.remedy == Settings() for fact in remedies}.items():
        yield f"Take care: {reason}." if only_warns else f"The environment works around this: {reason}."
    if torch and torch.release.confidence in ("inferred", "reported"):
        yield f"The facts about torch {torch.release.series} are not confirmed."
    if toolkit.channel != "conda-forge" and not problem.request.toolkit:
        yield f"conda-forge has no CUDA {plan.cuda}: it comes from the {toolkit.channel} channel or --toolkit PATH."
