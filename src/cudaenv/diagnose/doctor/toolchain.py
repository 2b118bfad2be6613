"""Checks nvcc, the host compilers and the C++ library."""

import os
import re
import shlex
import tempfile
from contextlib import suppress
from pathlib import Path

from cudaenv.base import paths, processes
from cudaenv.base.versions import key
from cudaenv.diagnose.doctor import shell
from cudaenv.diagnose.doctor.fit import Fit
from cudaenv.diagnose.doctor.report import Report, diagnosed
from cudaenv.diagnose.doctor.tools import HOME_VARIABLES, Compiler, Nvcc, Variables, cuda_home, identify, nvcc_host

DRIVER_FIX = "Update the NVIDIA driver, or use a torch build and a toolkit of a CUDA major version that it runs."


def check_nvccs(report: Report, fit: Fit, nvccs: list[Nvcc], env: Variables) -> None:
    """An nvcc that nothing would pick is no fault, but it may be the fix."""
    for nvcc in nvccs:
        use = f"used by {' and '.join(nvcc.users)}" if nvcc.users else "not in use"
        report.seen.append(("nvcc", f"{nvcc.version}  {nvcc.path}, {use}"))
    fix = _toolkit_fix(fit, nvccs)
    if not any("torch" in nvcc.users for nvcc in nvccs):
        home = cuda_home(env)
        source = next((name for name in HOME_VARIABLES if env.get(name)), "the toolkit's folder")
        detail = f"{source} is {home}, which has no bin/nvcc that runs" if home else "No CUDA toolkit was found"
        report.add("cuda-home-missing", f"{detail}, so no extension can be built", fix)
    used = [nvcc for nvcc in nvccs if nvcc.users]
    for nvcc in used:
        if not fit.toolkit(nvcc.version):
            report.notes.append(f"The database has no CUDA {nvcc.version}, so its targets and limits are unchecked.")
        for cause, sentence in fit.of_toolkit(nvcc.version):
            if cause == "arch-unknown-to-torch":
                report.add(cause, sentence, "Install a newer torch.")
            elif not cause.startswith("driver"):
                report.add(cause, f"{sentence} ({nvcc.path})", fix)
            elif all(finding.cause != cause for finding in report.findings):
                report.add(cause, sentence, DRIVER_FIX)
    if len({nvcc.version for nvcc in used}) > 1:
        report.notes.append("torch's builder and CMake would use different toolkits: CUDA_HOME and PATH disagree.")


def _toolkit_fix(fit: Fit, nvccs: list[Nvcc]) -> str:
    wanted = fit.fitting_toolkits()
    fitting = [nvcc for nvcc in nvccs if nvcc.version in wanted]
    if best := min(fitting, key=lambda nvcc: wanted.index(nvcc.version), default=None):
        setting = shell.setting({"CUDA_HOME": best.root, "CUDACXX": None}, first_on_path=best.root / "bin")
        return f"Use the CUDA {best.version} that is installed: `{setting}`."
    if wanted:
        return f"Install CUDA {wanted[0]}, set CUDA_HOME to its folder, and put its bin/ first on PATH."
    return "No toolkit suits both this torch and this GPU. Install another torch build; `cudaenv plan` names one."


def check_compilers(report: Report, fit: Fit, nvcc: Nvcc | None, env: Variables) -> Compiler | None:
    """Returns the C++ compiler."""
    kind, path = fit.problem.platform.compiler, env.get("PATH")
    cuda = nvcc.version if nvcc else fit.fitting_toolkit() or ""
    cxx = (env.get("CXX") or ("cl" if kind == "msvc" else "c++"), path)
    hosts = [nvcc_host(nvcc, env), *((env[name], path) for name in ("CUDAHOSTCXX", "CXX") if env.get(name))]
    found = {place: identify(*place, env) for place in dict.fromkeys([*hosts, cxx])}
    fix = _compiler_fix(kind, fit.fitting_compiler(cuda))
    checked = set()
    for place, compiler in found.items():
        if not compiler:
            report.add("host-compiler-missing", f"The host compiler {place[0]} can't be run", fix)
        elif (compiler.name, compiler.version) not in checked:
            checked.add((compiler.name, compiler.version))
            report.seen.append(("compiler", compiler.label))
            if compiler.name != kind:
                report.notes.append(f"The database has no limits for {compiler.name}.")
                continue
            for cause, sentence in fit.of_compiler(cuda, compiler.version):
                # The default c++ compiles no CUDA, so it may be newer than nvcc accepts.
                if (nvcc and place in hosts) or cause == "host-compiler-too-old":
                    report.add(cause, f"{sentence} ({' '.join(compiler.command)})", fix)
    return found[cxx]


def _compiler_fix(kind: str, version: str | None) -> str:
    if not version:
        return "No compiler suits both this toolkit and this torch. Use a newer toolkit."
    if kind == "msvc":
        toolset = f"14.{key(version)[1]}"
        return f"Add toolset {toolset} to Visual Studio, and build after `vcvarsall.bat x64 -vcvars_ver={toolset}`."
    return (
        f"Install gcc {version} and select it: `export CC=gcc-{version} CXX=g++-{version} CUDAHOSTCXX=g++-{version}`."
    )


def check_libstdcxx(report: Report, compiler: Compiler, loaded: str, env: Variables) -> None:
    """An extension may need any version of the library that it was linked with."""
    linked = os.path.realpath(processes.run([*compiler.command, "-print-file-name=libstdc++.so.6"], env).output.strip())
    has, needs = _newest_glibcxx(loaded), _newest_glibcxx(linked)
    report.seen.append(("libstdc++", f"{has}  {loaded}"))
    if has and needs and key(needs) > key(has):
        report.add(
            "libstdcxx-too-old",
            f"Python loads {loaded}, which ends at {has}, but {compiler.label} links with one that has {needs}",
            f"Load the compiler's first: `export LD_PRELOAD={shlex.quote(linked)}`. "
            "In a conda environment, update its own: `conda install -c conda-forge libstdcxx-ng`.",
        )


def _newest_glibcxx(library: str) -> str:
    with suppress(OSError):
        names = re.findall(rb"GLIBCXX_\d[\d.]+", Path(library).read_bytes())
        return max((name.decode() for name in names), key=key, default="")
    return ""


def try_compiling(report: Report, nvcc: Nvcc, env: Variables) -> None:
    """Finds what version numbers don't show, such as a C library that is too new for the toolkit."""
    host, path = nvcc_host(nvcc, env)
    compiler = identify(host, path, env)
    chosen = ["-ccbin", compiler.command[-1]] if compiler and env.get("CC") else []
    with tempfile.TemporaryDirectory() as folder:
        source = paths.PAYLOAD / "trial.cu"
        status, output = processes.run([nvcc.path, *chosen, "-std=c++17", "-c", source], env, Path(folder))
    if not status:
        report.seen.append(("trial", "nvcc compiles a small kernel"))
    elif finding := diagnosed("nvcc can't compile a small kernel", output):
        report.findings.append(finding)
    else:
        errors = [line for line in output.splitlines() if re.search("error|fatal", line)]
        report.add(
            "toolchain-broken",
            f"nvcc can't compile a small kernel: {(errors or [f'status {status}'])[0][:300]}",
            "Reinstall the toolkit, and unset NVCC_PREPEND_FLAGS, NVCC_APPEND_FLAGS and CPATH if they are set.",
        )
