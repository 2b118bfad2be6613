"""Runs every check, from the machine up to the extensions."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion

from cudaenv.base import machine, progress
from cudaenv.base.errors import InputError
from cudaenv.catalog import Catalog
from cudaenv.catalog.gpus import runs
from cudaenv.diagnose.doctor import headers, interpreter, shell, toolchain
from cudaenv.diagnose.doctor.extensions import check_extension, find_extensions
from cudaenv.diagnose.doctor.fit import Fit
from cudaenv.diagnose.doctor.interpreter import Torch
from cudaenv.diagnose.doctor.report import Finding, Report, diagnosed
from cudaenv.diagnose.doctor.tools import Nvcc, Variables, find_nvccs, with_visual_studio
from cudaenv.environment.prefix import ACTIVE_MARKER
from cudaenv.request import Request
from cudaenv.request.model import DEFAULT_PLATFORM
from cudaenv.resolve.pins import driver_version

_TORCH_FIXES = {
    "no-kernel-image": "Install a torch build that has code for this GPU; `cudaenv plan` names one.",
    "torch-abi-mismatch": "Install the release that goes with this torch.",
    "driver-too-old": toolchain.DRIVER_FIX,
    "driver-dropped-gpu": "Install a driver of the GPU's last branch.",
}
_REQUIREMENT_CAUSES = {"numpy": "numpy-abi", "setuptools": "setuptools-too-new"}


def check_up(python: str | None, gpus: Sequence[str], driver: str | None) -> Report:
    """`gpus` and `driver` stand in for this machine's."""
    catalog, report = Catalog(), Report()
    request = _this_machine(report, catalog, gpus, driver)
    Fit(catalog, request, "", None, {})  # Refuses an unknown GPU before the slow part.
    executable = interpreter.find_python(python)
    progress.step(f"Examining {executable}")
    survey = interpreter.survey(executable)
    env, prefix, packages = with_visual_studio(survey.variables), Path(survey.prefix), survey.by_name()
    extensions = find_extensions(packages)
    loadable = [extension for extension in extensions if survey.torch or not extension.needs_torch]
    binaries = [binary for extension in loadable for binary in extension.to_load]
    loaded = interpreter.load(executable, binaries, with_torch=bool(survey.torch))
    torch = loaded.torch or survey.torch
    fit = Fit(catalog, request, survey.version, torch, packages)

    report.seen += [
        ("gpu", ", ".join(gpu.label for gpu in fit.gpus) or "none"),
        ("driver", fit.problem.driver or "none"),
        ("python", f"{survey.version}  {executable}"),
    ]
    _check_torch(report, fit, torch, loaded.errors.get("torch"))
    before_toolchain = len(report.findings)
    nvccs = find_nvccs(env, prefix)
    nvcc = next((nvcc for nvcc in nvccs if nvcc.users), None)
    toolchain.check_nvccs(report, fit, nvccs, env)
    compiler = toolchain.check_compilers(report, fit, nvcc, env)
    headers.check_cccl(report, fit, nvcc, prefix, env)
    if nvcc and nvcc.settings and len(report.findings) == before_toolchain:
        toolchain.try_compiling(report, nvcc, env)
    if nvcc and fit.torch and "torch" in nvcc.users:
        headers.check_runtime_headers(report, nvcc, prefix, env)
    if compiler and loaded.libstdcxx:
        toolchain.check_libstdcxx(report, compiler, loaded.libstdcxx, env)
    _check_arch_list(report, fit, nvcc, env)
    _check_remedies(report, fit, nvcc.version if nvcc else "", compiler.version if compiler else "", env)
    for extension in extensions:
        check_extension(report, fit, extension, loaded.errors)
    if without_torch := [extension.name for extension in extensions if extension not in loadable]:
        detail = f"torch is not installed, and {', '.join(without_torch)} can't load without it"
        report.add("torch-abi-mismatch", detail, "Install the torch that they were built with.")
    if report.findings:
        report.create = fit.create_command()
    return report


def _this_machine(report: Report, catalog: Catalog, gpus: Sequence[str], driver: str | None) -> Request:
    platform, local = machine.conda_platform(), machine.local_gpus()
    if platform not in catalog.platforms.platforms:
        raise InputError(f"CUDA doesn't run on {platform}.", "Run `cudaenv doctor` on the machine that builds.")
    if not gpus:
        gpus = sorted({gpu.cc for gpu in local if gpu.cc in catalog.architectures})
        report.notes += [f"The database lacks {gpu.name} ({gpu.cc})." for gpu in local if gpu.cc not in gpus]
        driver = driver or (local[0].driver if local else None)
    elif not driver and local:
        report.notes.append("--gpu stands in for this machine's GPU, so its driver is left out too.")
    for missing, what in ((not gpus, "gpu"), (not driver, "driver")):
        if missing:
            report.notes.append(f"Nothing was checked against a {what.replace('gpu', 'GPU')}; --{what} names one.")
    return Request(
        gpu=tuple(gpus), driver=driver_version(driver), platform=None if platform == DEFAULT_PLATFORM else platform
    )


def _check_torch(report: Report, fit: Fit, torch: Torch | None, error: str | None) -> None:
    if not torch:
        report.seen.append(("torch", "not installed"))
        return
    build = f"CUDA {torch.cuda}" if torch.cuda else "no CUDA"
    report.seen.append(("torch", f"{torch.version}  {', '.join([build, *torch.code])}" if torch.version else "broken"))
    if error:
        reason = error.strip().rpartition("\n")[2][:300]
        reinstall = "Reinstall torch and its libraries: `pip install --force-reinstall torch=="
        reinstall = f"{reinstall}{torch.version.partition('+')[0] or '*'}`.".replace("==*", "")
        finding = diagnosed("torch can't be imported", error)
        # diagnose's fixes for these speak of an extension.
        if finding and finding.cause in ("torch-abi-mismatch", "cuda-lib-missing"):
            searched = "PATH" if shell.on_windows() else "LD_LIBRARY_PATH"
            finding = Finding(finding.cause, finding.detail, f"{reinstall} Take other toolkits off {searched}.")
        report.findings.append(finding or Finding("torch-broken", f"torch can't be imported: {reason}", reinstall))
    if torch.version and not torch.cuda:
        fix = "Install a CUDA build of torch; `cudaenv plan` names one that fits."
        report.add("cpu-only-build", f"torch {torch.version} has no CUDA, so extensions get no GPU code", fix)
    if not fit.knows_torch:
        report.notes.append(f"The database has no torch {torch.version}, so some rules were left out.")
    for cause, sentence in fit.of_torch():
        report.add(cause, sentence, _TORCH_FIXES.get(cause, "Install another torch build."))


def _check_arch_list(report: Report, fit: Fit, nvcc: Nvcc | None, env: Variables) -> None:
    """A list that is set is compiled as it stands. Names such as Ampere are left to torch."""
    entries = re.split(r"[; ]+", env.get("TORCH_CUDA_ARCH_LIST", "").strip("; "))
    if not fit.torch or not all(re.fullmatch(r"\d+\.\d[af]?(\+PTX)?", entry) for entry in entries):
        return
    targets = [entry.removesuffix("+PTX") for entry in entries]
    setting = f"TORCH_CUDA_ARCH_LIST is {';'.join(entries)}"
    toolkit = fit.toolkit(nvcc.version) if nvcc else None
    unset = shell.setting({"TORCH_CUDA_ARCH_LIST": None})
    fix = f"Run `{unset}` where there is a GPU, or set it to the targets that `cudaenv plan` shows."
    for cause, who, known in (
        ("arch-unknown-to-torch", fit.torch.label, fit.knows_torch and fit.torch.release.targets),
        ("arch-unsupported-by-nvcc", f"CUDA {toolkit and toolkit.version}", toolkit and toolkit.targets),
    ):
        if known and (unknown := [target for target in targets if target not in known.split()]):
            report.add(cause, f"{setting}, and {who} doesn't know {', '.join(unknown)}", fix)
    ptx = [entry.removesuffix("+PTX") for entry in entries if entry.endswith("+PTX")]
    if lacking := [gpu.label for gpu in fit.gpus if not runs(gpu, targets, ptx)]:
        report.add("no-kernel-image", f"{setting}, so new builds get no code for {', '.join(lacking)}", fix)


def _check_remedies(report: Report, fit: Fit, cuda: str, compiler: str, env: Variables) -> None:
    """A package's bound is broken or not. The other remedies matter to some projects only."""
    for fact in fit.remedies(cuda, compiler):
        requirements = [Requirement(text) for text in fact.remedy.requirements] if fact.remedy else []
        if not requirements and ACTIVE_MARKER not in env:
            report.notes.append(f"Some projects may fail here: {fact.reason}.")
        for requirement in requirements:
            package = fit.packages.get(canonicalize_name(requirement.name))
            with suppress(InvalidVersion):
                if package and not requirement.specifier.contains(package.version, prereleases=True):
                    report.add(
                        _REQUIREMENT_CAUSES.get(requirement.name, fact.id),
                        f"{package.name} {package.version} is installed, but {fact.reason}",
                        f"Run `{shell.command(['pip', 'install', str(requirement)])}`.",
                    )
