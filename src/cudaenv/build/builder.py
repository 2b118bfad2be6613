"""Builds one project through its PEP 517 backend, with the environment's torch and toolchain."""

import os
import re
import shlex
import shutil
import threading
import time
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pyproject_hooks import BackendUnavailable, BuildBackendHookCaller, HookMissing

from cudaenv.base import machine, processes, progress, storage
from cudaenv.base.errors import BuildError, InputError
from cudaenv.base.payload.launcher.reads import TRACE
from cudaenv.base.versions import number
from cudaenv.build.headers import header_sets
from cudaenv.build.reads import Reads, read_trace
from cudaenv.build.relocate import make_relocatable
from cudaenv.catalog import Catalog
from cudaenv.diagnose.failure import failure, log_tail, new_log
from cudaenv.environment import launchers
from cudaenv.environment.toolchain import Toolchain
from cudaenv.fetch.metadata import read_metadata
from cudaenv.lock.recipe import Recipe

DEFAULT_GB_PER_JOB = 2.5
_TRACE = "reads"
_STEP = re.compile(r"^\[ *(\d+/\d+|\d+%)\]", re.MULTILINE)


class Job(NamedTuple):
    """`own` marks the user's project, which is built again and again, so ccache is worth its cost.

    A `fresh` build takes nothing from ccache.
    """

    name: str
    tree: Path
    recipe: Recipe
    own: bool = False
    editable: bool = False
    extra_packages: Path | None = None
    fresh: bool = False


class Built(NamedTuple):
    """Only the user's own projects are traced."""

    wheel: Path
    reads: Reads


class _HookFailedError(Exception):
    pass


def job_count(gb_per_job: float) -> int:
    if chosen := os.environ.get("MAX_JOBS"):
        if not chosen.isdecimal() or not int(chosen):
            raise InputError(f"MAX_JOBS is {chosen!r}.", "Set it to a number from 1 up, or unset it.")
        return int(chosen)
    return max(1, min(machine.usable_cores(), int(machine.usable_memory() / (gb_per_job * 2**30))))


def check_toolchain(toolchain: Toolchain) -> None:
    """A few seconds' compile, so that a toolchain that can't work doesn't fail an hour into a build."""
    progress.step("Trying the toolchain on a small kernel")
    with storage.scratch(plain=True) as folder:
        warming = threading.Thread(target=_compile_bytecode, args=(toolchain,), daemon=True)
        warming.start()
        result, _ = toolchain.compile_trial(folder)
        warming.join()
    if result.status:
        log = new_log("trial")
        log.write_text(result.output, encoding="utf-8")
        raise failure("The toolchain can't compile a small kernel", log)


def _compile_bytecode(toolchain: Toolchain) -> None:
    """The first import of torch takes seconds, and the trial leaves a core free. The build reports any failure."""
    if toolchain.lock.plan.torch:
        command: processes.Command = [toolchain.prefix.python, "-I", "-c", "import torch.utils.cpp_extension"]
        processes.run(command, toolchain.build_environment())


def build_wheel(job: Job, toolchain: Toolchain, output: Path) -> Built:
    launchers.install(toolchain.lock.plan, toolchain.prefix, toolchain.toolkit)
    facts = Catalog().package(job.name)
    jobs = job_count((facts and facts.memory_gb) or DEFAULT_GB_PER_JOB)
    with storage.scratch(plain=True) as scratch:
        if job.own and not job.editable and not storage.is_plain(job.tree) and os.name != "nt":
            # torch's ninja files can't hold such a path.
            ignored = shutil.ignore_patterns("build", "dist", ".cudaenv", ".venv")
            job = job._replace(tree=shutil.copytree(job.tree, scratch / "tree", symlinks=True, ignore=ignored))
        while True:
            log = new_log(job.name)
            progress.step(f"Building {job.name} with {jobs} job{'s' * (jobs > 1)}; the log is {log}")
            try:
                wheel = _call_backend(job, toolchain, _variables(job, toolchain, jobs, scratch), log, output)
                break
            except _HookFailedError as failed:
                error = failure(f"Building {job.name} failed", log, str(failed))
            if jobs == 1 or not (isinstance(error, BuildError) and "out-of-memory" in error.causes):
                raise error
            jobs //= 2
            progress.note(f"A compiler was killed, most likely for memory. Going on with {jobs} at a time.")
        reads = read_trace(scratch / _TRACE, job.tree, toolchain)
    if not job.editable and os.name != "nt":
        make_relocatable(wheel, toolchain)
    return Built(wheel, reads)


def _variables(job: Job, toolchain: Toolchain, jobs: int, scratch: Path) -> dict[str, str]:
    env = toolchain.build_environment()
    # Objects go to a fresh folder: setuptools would take any in the project's build/ as up to date.
    config = f"[build]\nbuild_base = {scratch / 'build'}\n" + (
        "" if job.editable else f"[egg_info]\negg_base = {scratch}\n"
    )
    (scratch / "setup.cfg").write_text(config, encoding="utf-8")
    env |= {
        "DIST_EXTRA_CONFIG": str(scratch / "setup.cfg"),
        "MAX_JOBS": str(jobs),
        "CMAKE_BUILD_PARALLEL_LEVEL": str(jobs),
        "PIP_NO_INDEX": "1",
        "PYTHONUNBUFFERED": "1",
    }
    env |= (
        {"CCACHE_NOHASHDIR": "1", "CCACHE_DIR": str(storage.section("ccache"))} if job.own else {"CCACHE_DISABLE": "1"}
    )
    if job.fresh:
        env["CCACHE_RECACHE"] = "1"
    if job.own and job.tree.is_relative_to(scratch):
        env["CCACHE_BASEDIR"] = str(scratch)
    if job.extra_packages:
        env["PYTHONPATH"] = str(job.extra_packages)
        env["PATH"] += os.pathsep + str(job.extra_packages / "bin")
    return (
        env
        | ({TRACE: str(scratch / _TRACE)} if job.own else {})
        | _recipe_variables(job.recipe, toolchain, env, scratch)
    )


def _recipe_variables(recipe: Recipe, toolchain: Toolchain, env: dict[str, str], scratch: Path) -> dict[str, str]:
    sets = header_sets(recipe)
    targets = [] if recipe.keep_targets else list(map(number, toolchain.lock.plan.archs))
    first = [folder / "first" for folder in sets if (folder / "first").is_dir()]
    (scratch / "recipe.json").write_text(launchers.settings(recipe, toolchain.prefix, targets, first), encoding="utf-8")
    variables = {"CUDAENV_RECIPE": str(scratch / "recipe.json")}
    if os.name != "nt":
        variables["CC"] = str(launchers.folder_of(toolchain.prefix) / "gcc")
        variables["CPATH"] = os.pathsep.join([env["CPATH"], *(str(folder / "last") for folder in sets)])
    return variables | recipe.variables()


def _call_backend(job: Job, toolchain: Toolchain, env: dict[str, str], log: Path, output: Path) -> Path:
    plan, started = toolchain.lock.plan, time.monotonic()

    def report() -> None:
        steps = _STEP.findall(log_tail(log))
        minutes, seconds = divmod(int(time.monotonic() - started), 60)
        progress.tick(f"{job.name}: {steps[-1] if steps else 'preparing'}, {minutes}:{seconds:02}")

    def runner(cmd: Sequence[str], cwd: str | None = None, extra_environ: Mapping[str, str] | None = None) -> None:
        with log.open("ab") as file:
            file.write(f"cudaenv: {job.name} for {';'.join(plan.archs)} with {plan.summary}\n".encode())
            file.flush()
            if processes.run_to_file(cmd, file, env | dict(extra_environ or {}), cwd, report):
                raise _HookFailedError

    metadata = read_metadata(job.tree)
    backend = BuildBackendHookCaller(
        str(job.tree),
        metadata.backend,
        metadata.backend_path,
        runner,
        python_executable=str(toolchain.prefix.python),
    )
    hook = backend.build_editable if job.editable else backend.build_wheel
    options = {"--build-option": list(job.recipe.build_options)} if job.recipe.build_options else None
    try:
        # The backend's warnings are for the package's author, and can run to thousands of lines.
        with warnings.catch_warnings(action="ignore"):
            return output / hook(str(output), options)
    except _HookFailedError:
        raise _HookFailedError(_unmet_requirements(backend, job, toolchain)) from None
    except BackendUnavailable:
        raise BuildError(
            f"The build backend of {job.name}, {metadata.backend}, can't be imported.",
            "Name its package under [build-system] requires in pyproject.toml.",
        ) from None
    except HookMissing:
        raise BuildError(
            f"The build backend of {job.name} can't make editable installs.", "Add it without -e."
        ) from None


def _unmet_requirements(backend: BuildBackendHookCaller, job: Job, toolchain: Toolchain) -> str:
    """A backend can name more requirements only by running, which locking never does. setuptools' are read instead."""
    if backend.build_backend.startswith("setuptools"):
        return ""
    hook = backend.get_requires_for_build_editable if job.editable else backend.get_requires_for_build_wheel
    try:
        unmet = toolchain.lacking(hook())
    except _HookFailedError:
        return ""
    return f"Its build backend also needs {', '.join(unmet)}: `cudaenv add {shlex.join(unmet)}`." if unmet else ""
