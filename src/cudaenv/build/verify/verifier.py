"""Reads each package's binaries, then loads them in the environment's own Python."""

import json
import os
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import Any

import msgspec
from packaging.utils import canonicalize_name

from cudaenv.base import machine, paths, processes, progress, storage
from cudaenv.base.errors import BuildError
from cudaenv.base.versions import runs_on
from cudaenv.build.verify.contents import read_contents
from cudaenv.build.verify.report import Check, Report
from cudaenv.build.verify.verdicts import Outcomes, Subject, judge, last_line
from cudaenv.catalog import Catalog
from cudaenv.diagnose.failure import failure, new_log
from cudaenv.environment.toolchain import Toolchain
from cudaenv.fetch.archives import unpack
from cudaenv.fetch.tree import has_cuda_sources


def verify_environment(toolchain: Toolchain, root: Path) -> Report:
    """Checks torch, the requested packages and whatever was built. Raises a BuildError if one fails."""
    lock = toolchain.lock
    site = [str(toolchain.prefix.site_packages)]
    installed = {str(canonicalize_name(found.name)): found for found in distributions(path=site)}
    sources = {source.name: source for source in lock.sources}
    subjects = []
    for name in dict.fromkeys([*(package.name for package in lock.plan.packages), *sources]):
        source = sources.get(name)
        folder = root / Path(source.path).expanduser() if source and source.path and source.is_folder else None
        if not (distribution := installed.get(name) or _installed_from(name, toolchain, installed)):
            raise BuildError(f"{name} is in the lock, but not in the environment.", "Run `cudaenv sync`.")
        contents = read_contents(
            distribution,
            toolchain.toolkit.program("cuobjdump"),
            folder if source and source.editable else None,
        )
        built = bool(source and not str(source.file).endswith(".whl"))
        subjects.append(Subject(name, distribution.version, contents, built, bool(folder and has_cuda_sources(folder))))
    return _verify(subjects, toolchain, [], toolchain.run_environment())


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
        contents = read_contents(distribution, toolchain.toolkit.program("cuobjdump"))
        subject = Subject(canonicalize_name(distribution.name), distribution.version, contents, True, has_cuda_sources)
        path = [scratch / site, *([extra_packages] if extra_packages else [])]
        return _verify([subject], toolchain, path, toolchain.run_environment())


def _verify(subjects: list[Subject], toolchain: Toolchain, path: list[Path], env: dict[str, str]) -> Report:
    plan, catalog = toolchain.lock.plan, Catalog()
    progress.step("Checking the binaries")
    gpu = _usable_gpu(toolchain)
    jobs = [_probe_job(subject, catalog, bool(gpu)) for subject in subjects]
    outcomes = _probe({"torch": bool(plan.torch), "path": list(map(str, path)), "packages": jobs}, toolchain, env)
    checks = [_check_torch(toolchain, outcomes["torch", "import"])] if plan.torch else []
    checks += [_check_gpu(toolchain, env, gpu)] if gpu else []
    checks += [judge(subject, plan.archs, outcomes, catalog.package(subject.name), gpu) for subject in subjects]
    report = Report(tuple(checks), gpu)
    if failed := [check for check in checks if check.status == "failed"]:
        log = new_log("verify")
        traces = [
            outcome["error"] for (name, _), outcome in outcomes.items() if name == failed[0].name and "error" in outcome
        ]
        log.write_text("\n".join([*traces, *(f"{check.name}: {check.detail}" for check in failed)]), encoding="utf-8")
        hint = _hint(failed[0], subjects)
        if traces and last_line(traces[0]) in failed[0].detail:
            error = failure(f"{failed[0].name} failed its check", log, hint)
        else:
            error = BuildError(f"{failed[0].name} failed its check: {failed[0].detail}.", hint)
        error.details.update(msgspec.to_builtins(report))
        raise error
    return report


def _hint(check: Check, subjects: list[Subject]) -> str:
    if "No module named" in check.detail:
        return "If that module is a dependency that the package doesn't declare, request it too: --pkg NAME."
    if any(subject.name == check.name and not subject.built for subject in subjects):
        return f"The index's wheel doesn't suit this set. Build it from source with --no-binary {check.name}."
    return "If the environment was changed by hand, `cudaenv remove` and `cudaenv sync` make it anew."


def _usable_gpu(toolchain: Toolchain) -> str | None:
    """Kernels run on the first GPU, so it has to be one that was planned for."""
    gpus = machine.local_gpus()
    if gpus and not any(runs_on(arch, gpus[0].cc) for arch in toolchain.lock.plan.archs):
        progress.note(f"This machine's {gpus[0].name} is not among the targets, so no kernel was run.")
        return None
    return gpus[0].name if gpus and os.environ.get("CUDA_VISIBLE_DEVICES") not in ("", "-1") else None


def _probe_job(subject: Subject, catalog: Catalog, on_gpu: bool) -> dict[str, Any]:
    facts = catalog.package(subject.name)
    binaries = subject.contents.binaries if subject.built and not (facts and facts.imports) else []
    check = catalog.kernel_check(subject.name) if on_gpu else None
    return {
        "name": subject.name,
        "modules": [
            *((facts and facts.imports) or subject.contents.top_modules),
            *(b.module for b in binaries if b.module),
        ],
        "libraries": [str(binary.path) for binary in binaries if binary.archs and not binary.module],
        "check": check and str(check),
    }


def _probe(job: dict[str, Any], toolchain: Toolchain, env: dict[str, str]) -> Outcomes:
    with storage.scratch() as scratch:
        (scratch / "job.json").write_text(json.dumps(job), encoding="utf-8")
        (scratch / "results").touch()
        env = {name: value for name, value in env.items() if name != "PYTHONPATH"}
        command: processes.Command = [
            toolchain.prefix.python,
            "-X",
            "faulthandler",
            paths.PAYLOAD / "probe.py",
            "job.json",
            "results",
        ]
        status, output = processes.run(command, env, scratch)
        lines = [json.loads(line) for line in (scratch / "results").read_text(encoding="utf-8").splitlines()]
    outcomes = {(line["name"], line["step"]): line for line in lines}
    steps = [("torch", "import")] if job["torch"] else []
    steps += [
        (package["name"], step)
        for package in job["packages"]
        for step in ("import", "kernel")[: 2 if package["check"] else 1]
    ]
    if status and (unfinished := [step for step in steps if step not in outcomes]):
        outcomes[unfinished[0]] = {"error": f"{output[-4000:]}\nRuntimeError: Python crashed with status {status}"}
    return outcomes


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
