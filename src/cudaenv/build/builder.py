"""Builds one project through its PEP 517 backend, with the environment's torch and toolchain."""

import os
import re
import shlex
import shutil
import tempfile
import threading
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from pyproject_hooks import BackendUnavailable, BuildBackendHookCaller, BuildBackendWarning, HookMissing

from cudaenv.base import paths, processes, progress, storage
from cudaenv.base.errors import BuildError
from cudaenv.base.payload.launcher.pool import POOL
from cudaenv.base.payload.launcher.reads import TRACE
from cudaenv.base.versions import number
from cudaenv.build.editable import editable_options
from cudaenv.build.headers import header_sets
from cudaenv.build.jobs.compiler import OUT_OF_MEMORY, Compiler
from cudaenv.build.jobs.objects import Objects, Places
from cudaenv.build.jobs.pool import Slot, shared_pool
from cudaenv.build.merge.lean import LeanHeaders
from cudaenv.build.merge.merger import Merger
from cudaenv.build.reads import Reads, read_trace
from cudaenv.build.relocate import make_relocatable
from cudaenv.build.service import Service
from cudaenv.catalog import Catalog
from cudaenv.diagnose.failure import failure, log_tail, new_log
from cudaenv.environment import launchers
from cudaenv.environment.system import system
from cudaenv.environment.toolchain import Toolchain
from cudaenv.fetch.metadata import read_metadata
from cudaenv.lock.recipe import Recipe

DEFAULT_GB_PER_JOB = 2.5
_TRACE = "reads"
_STEP = re.compile(r"^\[ *(\d+)/(\d+)\]", re.MULTILINE)
# Python with torch imported.
_BACKEND_BYTES = 0.6 * 2**30
# The package gets a name that no project's own module has.
_WITH_POOLED_EXTENSIONS = """import importlib, sys, types
package = sys.modules["_cudaenv_launcher"] = types.ModuleType("_cudaenv_launcher")
package.__path__ = [sys.argv.pop(1)]
sys.argv.pop(0)
sys.path[0] = sys.argv[0].rpartition("/")[0]
importlib.import_module("_cudaenv_launcher.extensions").main()
"""
_installing_launchers = threading.Lock()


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
    with _installing_launchers:
        launchers.install(toolchain.lock.plan, toolchain.prefix, toolchain.toolkit)
    facts = Catalog().package(job.name)
    bytes_each = ((facts and facts.memory_gb) or DEFAULT_GB_PER_JOB) * 2**30
    with storage.scratch(plain=True) as scratch, shared_pool() as pool:
        if job.own and not job.editable and not storage.is_plain(job.tree) and os.name != "nt":
            # torch's ninja files can't hold such a path.
            ignored = shutil.ignore_patterns("build", "dist", ".cudaenv", ".venv")
            job = job._replace(tree=shutil.copytree(job.tree, scratch / "tree", symlinks=True, ignore=ignored))
        while True:
            with pool.holding(Slot(_BACKEND_BYTES, is_backend=True)) as backend:
                log, jobs = new_log(job.name), pool.jobs(bytes_each)
                progress.step(f"Building {job.name} with {jobs} job{'s' * (jobs > 1)}; the log is {log}")
                compiler = Compiler(pool, _objects(job, toolchain, scratch), log, bytes_each)
                merger = _merger(job, toolchain, compiler) if job.recipe.merge and not job.editable else None
                service = Service(Path(tempfile.mkdtemp(dir=scratch)), compiler, backend, merger)
                env = _variables(job, toolchain, jobs, scratch) | service.variables()
                try:
                    wheel = _call_backend(job, toolchain, env, service, output)
                    break
                except _HookFailedError as failed:
                    error = failure(
                        f"Building {job.name} failed", log, str(failed), package=job.name, published=not job.own
                    )
                finally:
                    progress.counted(job.name)
            # The pool has already rerun its own compiles. This is for those that a build starts behind its back.
            jobs = min(jobs, pool.limit)
            if jobs == 1 or compiler.ran_out or not (isinstance(error, BuildError) and OUT_OF_MEMORY in error.causes):
                raise error
            pool.narrow(jobs)
        if merger and toolchain.lock.request.merge and not compiler.total and (service.answers or os.name == "nt"):
            progress.note(
                f"Nothing of {job.name} was merged: that needs Linux, and setuptools' or torch's own compiles."
            )
        reads = read_trace(scratch / _TRACE, job.tree, toolchain)
    if not job.editable and os.name != "nt":
        make_relocatable(wheel, toolchain)
    return Built(wheel, reads)


def _merger(job: Job, toolchain: Toolchain, compiler: Compiler) -> Merger:
    folder = launchers.folder_of(toolchain.prefix)
    lean = LeanHeaders(toolchain.prefix.site_packages / "torch/include", folder / "lean")
    return Merger(compiler, folder, lean, job.recipe.apart)


def _objects(job: Job, toolchain: Toolchain, scratch: Path) -> Objects:
    prefix, plan = toolchain.prefix, toolchain.lock.plan
    pinned = (prefix.path, prefix.home, toolchain.toolkit.root)
    places = Places(job.tree, scratch, pinned, header_sets(job.recipe))
    return Objects(places, job.recipe, f"{job.name} {plan.summary} {plan.archs}")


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
    if os.name != "nt":
        folder = _ninja_that_keeps_going(toolchain).parent
        env |= {"MAKEFLAGS": "-k"} | {name: f"{folder}:{env[name]}" for name in ("PATH", "CMAKE_PREFIX_PATH")}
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


def _ninja_that_keeps_going(toolchain: Toolchain) -> Path:
    """So that one log has every file's errors. It stays in the environment, since build folders remember it."""
    script = launchers.folder_of(toolchain.prefix) / "keep-going/ninja"
    with _installing_launchers:
        if not os.access(script, os.X_OK):
            script.parent.mkdir(exist_ok=True)
            ninja = shlex.quote(str(toolchain.prefix.home / "bin/ninja"))
            script.write_text(f'#!/bin/sh\nexec {ninja} -k 0 "$@"\n', encoding="utf-8")
            script.chmod(0o755)
    return script


def _recipe_variables(recipe: Recipe, toolchain: Toolchain, env: dict[str, str], scratch: Path) -> dict[str, str]:
    sets = header_sets(recipe)
    targets = [] if recipe.keep_targets else list(map(number, toolchain.lock.plan.archs))
    first = system.first_folders(sets, toolchain.prefix, env, scratch)
    (scratch / "recipe.json").write_text(launchers.settings(recipe, toolchain.prefix, targets, first), encoding="utf-8")
    variables = {"CUDAENV_RECIPE": str(scratch / "recipe.json")}
    variables |= system.build_variables(toolchain.prefix, env, sets)
    if recipe.include_folders:
        name, root = ("INCLUDE", "Library/include") if os.name == "nt" else ("CPATH", "include")
        folders = [str(toolchain.prefix.home / root / folder) for folder in recipe.include_folders]
        variables[name] = os.pathsep.join([(env | variables)[name], *folders])
    return variables | recipe.variables()


def _call_backend(job: Job, toolchain: Toolchain, env: dict[str, str], service: Service, output: Path) -> Path:
    plan, compiler, metadata = toolchain.lock.plan, service.compiler, read_metadata(job.tree)
    uses_setuptools = metadata.backend.startswith("setuptools") or (job.tree / "setup.py").is_file()
    pooling = ["-c", _WITH_POOLED_EXTENSIONS, str(paths.PAYLOAD / "launcher")]

    def report() -> None:
        done, total = compiler.done, compiler.total
        if not total and (steps := _STEP.findall(log_tail(compiler.log))):
            done, total = map(int, steps[-1])
        progress.count(job.name, done, total or None, share=compiler.share)

    def runner(cmd: Sequence[str], cwd: str | None = None, extra_environ: Mapping[str, str] | None = None) -> None:
        compiler.say(f"cudaenv: {job.name} for {';'.join(plan.archs)} with {plan.summary}")
        command = [cmd[0], *pooling, *cmd[1:]] if uses_setuptools and POOL in env else cmd
        with compiler.log.open("ab") as file, service.serving():
            variables = env | dict(extra_environ or {})
            status = processes.run_to_file(command, file, variables, cwd, report, service.backend.watch)
        if status:
            raise _HookFailedError

    backend = BuildBackendHookCaller(
        str(job.tree),
        metadata.backend,
        metadata.backend_path,
        runner,
        python_executable=str(toolchain.prefix.python),
    )
    # The backend's warnings are for the package's author, and can run to thousands of lines.
    warnings.filterwarnings("ignore", category=BuildBackendWarning)
    hook = backend.build_editable if job.editable else backend.build_wheel
    options: dict[str, object] = {"--build-option": list(job.recipe.build_options)} if job.recipe.build_options else {}
    if job.editable and metadata.backend.startswith("setuptools"):
        options |= editable_options(job.tree, metadata.setup)
    try:
        return output / hook(str(output), options or None)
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
