"""Reads each package's binaries, then loads them in the environment's own Python."""

import os
from collections.abc import Collection
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

import msgspec
from packaging.utils import canonicalize_name

from cudaenv.base import machine, paths, processes, progress, storage
from cudaenv.base.errors import BuildError
from cudaenv.base.versions import sm
from cudaenv.build.verify.contents import read_contents
from cudaenv.build.verify.probing import probe
from cudaenv.build.verify.report import Check, Report
from cudaenv.build.verify.verdicts import CPU_ALONE, Outcomes, Subject, judge, last_line
from cudaenv.catalog import Catalog
from cudaenv.catalog.gpus import find_gpu, runs_on_device
from cudaenv.diagnose.failure import failure, new_log
from cudaenv.environment import inventory
from cudaenv.environment.toolchain import Toolchain
from cudaenv.fetch.archives import unpack
from cudaenv.fetch.tree import has_cuda_sources
from cudaenv.lock.agreement import beyond_its_cuda
from cudaenv.resolve import Plan

_NOT_INSTALLED = "it is in the lock, but not in the environment"


class Verification(NamedTuple):
    """`failures` has an error for each check that failed, by its name."""

    report: Report
    failures: dict[str, BuildError]

    def passed(self) -> Report:
        if self.failures:
            raise BuildError.of_all(self.failures)
        return self.report


def verify_environment(toolchain: Toolchain, root: Path) -> Report:
    """Checks every package's files, and then their binaries. Raises a BuildError if one fails."""
    if found := inventory.damage(toolchain.prefix):
        versions = {package.name: package.version for package in toolchain.lock.conda} | toolchain.lock.versions()
        checks = [Check(each.package, versions.get(each.package, ""), "failed", str(each)) for each in found]
        raise BuildError(
            f"The environment is damaged. {'; '.join(f'{check.name}: {check.detail}' for check in checks)}.",
            "`cudaenv sync` repairs it.",
            **msgspec.to_builtins(Report(tuple(checks))),
        )
    return check_packages(toolchain, root).passed()


def check_packages(toolchain: Toolchain, root: Path, unbuilt: Collection[str] = ()) -> Verification:
    """torch, the requested packages and whatever was built. Each gets a verdict of its own."""
    lock, installed = toolchain.lock, toolchain.installed()
    sources = {source.name: source for source in lock.sources}
    subjects, absent = [], []
    for name in dict.fromkeys([*(package.name for package in lock.plan.packages), *sources]):
        source = sources.get(name)
        folder = paths.local(root, source.path) if source and source.is_folder else None
        if name in unbuilt or not (distribution := installed.get(name) or _installed_from(name, toolchain, installed)):
            absent.append(Check(name, lock.versions().get(name, ""), "failed", _NOT_INSTALLED))
            continue
        contents = read_contents(distribution, folder if source and source.editable else None)
        origin = unquote(distribution.read_text("direct_url.json") or "")
        published = name in lock.published and lock.published[name].file in origin
        built = bool(source and not source.is_wheel and not published)
        subjects.append(
            Subject(name, distribution.version, contents, built, bool(folder and has_cuda_sources(folder)), published)
        )
    return _verify(subjects, absent, toolchain, [])


def editable_binaries(name: str, folder: Path, toolchain: Toolchain) -> list[Path]:
    """Those that its build left in the project's folder."""
    installed = toolchain.installed()
    distribution = installed.get(name) or _installed_from(name, toolchain, installed)
    return [binary.path for binary in read_contents(distribution, folder).binaries] if distribution else []


def _installed_from(name: str, toolchain: Toolchain, installed: dict[str, Distribution]) -> Distribution | None:
    """A project that computes its name is locked under a guess. The build leaves its real name here."""
    note = toolchain.prefix.generated / "names" / name
    return installed.get(note.read_text()) if note.is_file() else None


def verify_wheel(
    wheel: Path, toolchain: Toolchain, *, has_cuda_sources: bool, extra_packages: Path | None = None
) -> Report:
    """Checks a wheel without installing it."""
    with storage.scratch() as scratch:
        # Laid out as in the prefix, so that the binaries' relative library paths lead where they will.
        site = toolchain.prefix.site_packages.relative_to(toolchain.prefix.home)
        unpack(wheel, scratch / site)
        for level in (site, *site.parents):
            for entry in (toolchain.prefix.path / level).iterdir() if os.name != "nt" else ():
                if (level != site or entry.name in ("torch", "nvidia")) and not (scratch / level / entry.name).exists():
                    (scratch / level / entry.name).symlink_to(entry)
        distribution = next(iter(distributions(path=[str(scratch / site)])))
        contents = read_contents(distribution)
        subject = Subject(canonicalize_name(distribution.name), distribution.version, contents, True, has_cuda_sources)
        path = [scratch / site, *([extra_packages] if extra_packages else [])]
        return _verify([subject], [], toolchain, path).passed()


def _verify(subjects: list[Subject], absent: list[Check], toolchain: Toolchain, path: list[Path]) -> Verification:
    plan, catalog, env = toolchain.lock.plan, Catalog(), toolchain.run_environment()
    progress.step("Checking the binaries")
    gpu = _usable_gpu(toolchain, catalog)
    outcomes = probe([_probe_job(subject, catalog, bool(gpu)) for subject in subjects], path, toolchain)
    wanted = [find_gpu(arch, catalog.architectures) for arch in plan.archs]
    checks = [_check_torch(toolchain, outcomes["torch", "import"])] if plan.torch else []
    checks += [_check_gpu(toolchain, env, gpu)] if gpu else []
    checks += [
        _check_cuda_in_name(subject, plan, catalog)
        or judge(subject, wanted, outcomes, catalog.package(subject.name), gpu)
        for subject in subjects
    ]
    report = Report((*checks, *absent), gpu)
    failures = {check.name: _error(check, outcomes, subjects) for check in report.checks if check.status == "failed"}
    for error in failures.values():
        error.details.update(msgspec.to_builtins(report))
    return Verification(report, failures)


def _error(check: Check, outcomes: Outcomes, subjects: list[Subject]) -> BuildError:
    hint = _hint(check, subjects)
    traces = [outcome["error"] for (name, _), outcome in outcomes.items() if name == check.name and "error" in outcome]
    if not traces or last_line(traces[0]) not in check.detail:
        return BuildError(f"{check.name} failed its check: {check.detail}.", hint)
    log = new_log("verify")
    log.write_text("\n".join([*traces, f"{check.name}: {check.detail}"]), encoding="utf-8")
    built = any(subject.name == check.name and subject.built for subject in subjects)
    error = failure(f"{check.name} failed its check", log, hint, package=check.name, built=built)
    if not isinstance(error, BuildError):
        raise error
    return error


def _hint(check: Check, subjects: list[Subject]) -> str:
    if check.detail == _NOT_INSTALLED:
        return "`cudaenv sync` builds it."
    if check.detail == CPU_ALONE and not machine.local_gpus():
        return "Its setup.py may build CUDA code only where it sees a GPU. Build it on a machine that has one."
    if "No module named" in check.detail:
        return "If that module is a dependency that the package doesn't declare, request it too: --pkg NAME."
    if any(subject.name == check.name and not subject.built for subject in subjects):
        return f"The index's wheel doesn't suit this set. Build it from source with --no-binary {check.name}."
    if any(subject.name == check.name for subject in subjects):
        return f"`cudaenv sync --rebuild {check.name}` builds it anew."
    return "If the environment was changed by hand, `cudaenv remove` and `cudaenv sync` make it anew."


def _usable_gpu(toolchain: Toolchain, catalog: Catalog) -> str | None:
    """Kernels run on the first GPU, so it has to be one that was planned for."""
    gpus = machine.local_gpus()
    if gpus and not runs_on_device(toolchain.lock.plan.archs, gpus[0].cc, catalog.architectures):
        progress.note(f"This machine's {gpus[0].name} is not among the targets, so no kernel was run.")
        return None
    return gpus[0].name if gpus and os.environ.get("CUDA_VISIBLE_DEVICES") not in ("", "-1") else None


def _probe_job(subject: Subject, catalog: Catalog, on_gpu: bool) -> dict[str, Any]:
    facts = catalog.package(subject.name)
    binaries = (
        subject.contents.binaries if (subject.built or subject.published) and not (facts and facts.imports) else []
    )
    check = catalog.kernel_check(subject.name) if on_gpu else None
    return {
        "name": subject.name,
        "modules": [
            *((facts and facts.imports) or subject.contents.top_modules),
            *(b.module for b in binaries if b.module),
        ],
        "guessed": subject.contents.top_modules if any(binary.module for binary in binaries) else [],
        "libraries": [str(binary.path) for binary in binaries if binary.archs and not binary.module],
        "check": check and str(check),
    }


def _check_cuda_in_name(subject: Subject, plan: Plan, catalog: Catalog) -> Check | None:
    """Such a wheel also compiles kernels as it runs, with its own old CUDA, so its PTX doesn't save it."""
    if subject.built or not (beyond := beyond_its_cuda(subject.name, plan, catalog)):
        return None
    detail = f"it was made with a CUDA that has no code for {', '.join(map(sm, beyond))}"
    return Check(subject.name, subject.version, "failed", detail)


def _check_torch(toolchain: Toolchain, outcome: dict[str, Any]) -> Check:
    planned = toolchain.lock.plan.torch
    version = planned.version if planned else ""
    if "error" in outcome:
        return Check("torch", version, "failed", last_line(outcome["error"]))
    found = outcome["value"]
    if not planned or (found["version"].partition("+")[0], found["cuda"]) != (version, planned.cuda):
        return Check(
            "torch",
            version,
            "failed",
            f"it is {found['version']} for CUDA {found['cuda']}, not the locked build",
        )
    return Check("torch", version, "ok", f"imports; built for CUDA {found['cuda']}")


def _check_gpu(toolchain: Toolchain, env: dict[str, str], gpu: str) -> Check:
    with storage.scratch(plain=True) as folder:
        result, program = toolchain.compile_trial(folder)
        if not result.status:
            result = processes.run([program], env)
    detail = f"{result.output.strip()[-300:]}; the plan needs driver {toolchain.lock.plan.min_driver}"
    return Check(
        "cuda",
        toolchain.lock.plan.cuda,
        *(("failed", detail) if result.status else ("ok", f"a kernel ran on {gpu}")),
    )
