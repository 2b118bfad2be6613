"""Checks the installed packages that hold GPU code or link to torch."""

import mmap
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cudaenv.base.fatbin import dotted, targets_in
from cudaenv.base.versions import key, sm
from cudaenv.catalog.gpus import runs
from cudaenv.catalog.torch_parts import comes_with_torch
from cudaenv.diagnose.doctor import shell
from cudaenv.diagnose.doctor.fit import Fit
from cudaenv.diagnose.doctor.interpreter import Installed
from cudaenv.diagnose.doctor.report import Report, diagnosed

_TORCH_LIBRARIES = (b"libc10.so", b"libtorch_cpu.so", b"c10.dll")
_REINSTALL = "pip install --no-build-isolation --no-cache-dir --force-reinstall --no-deps --no-binary"
_NO_DRIVER = "libcuda.so.1: cannot open"
_MAY_BE_LOADED_FIRST = ("extension-not-built", "package-missing")


class Extension(NamedTuple):
    """`code` is of all its binaries together, since many packages keep some kernels for one GPU alone."""

    name: str
    version: str
    code: list[str]
    to_load: list[str]
    needs_torch: bool


def find_extensions(packages: Mapping[str, Installed]) -> list[Extension]:
    found = []
    for name, package in sorted(packages.items()):
        code: set[str] = set()
        to_load, needs_torch = [], False
        for binary in () if comes_with_torch(name) else package.binaries:
            # mmap refuses an empty file.
            with (
                suppress(OSError, ValueError),
                Path(binary).open("rb") as file,
                mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content,
            ):
                code |= (own := targets_in(content))
                links_torch = any(content.find(library) >= 0 for library in _TORCH_LIBRARIES)
                needs_torch |= links_torch
                if links_torch or (own and content.find(b"PyInit_") >= 0):
                    to_load.append(binary)
        if code or to_load:
            found.append(Extension(name, package.version, sorted(code, key=key), to_load, needs_torch))
    return found


def check_extension(report: Report, fit: Fit, extension: Extension, errors: Mapping[str, str]) -> None:
    name, code = extension.name, ", ".join(extension.code)
    report.seen.append(("extension", f"{name} {extension.version}: {code or 'no GPU code'}"))
    _check_loading(report, extension, errors)
    targets = ";".join(gpu.target for gpu in fit.gpus)
    install = shell.command_with(
        {"FORCE_CUDA": "1"} | ({"TORCH_CUDA_ARCH_LIST": targets} if targets else {}),
        [*_REINSTALL.split(), name, name],
    )
    rebuild = f"Rebuild it from its source, after deleting any build/ folder: `{install}`."
    compiled, ptx = dotted(extension.code, "sm"), dotted(extension.code, "compute")
    facts = fit.catalog.package(name)
    if code and (lacking := [gpu.label for gpu in fit.gpus if not runs(gpu, compiled, ptx)]):
        report.add("no-kernel-image", f"{name} has no code for {', '.join(lacking)}, only {code}", rebuild)
    elif not code and facts and facts.has_kernels:
        report.add("cpu-only-build", f"{name} was built for the CPU alone", rebuild)
    elif code and (by_ptx := [sm(gpu.target) for gpu in fit.gpus if not runs(gpu, compiled, ())]):
        report.notes.append(
            f"{name} runs on {', '.join(by_ptx)} only as PTX, which needs a driver as new as the nvcc that built it."
        )


def _check_loading(report: Report, extension: Extension, errors: Mapping[str, str]) -> None:
    # Some packages keep a binary for each torch or CUDA version, with the number in its name, and pick one.
    variants = [binary for binary in extension.to_load if re.search(r"\d", Path(binary).name.partition(".")[0])]
    spare = variants if any(binary not in errors for binary in variants) else []
    for binary in extension.to_load:
        if binary not in errors or binary in spare:
            continue
        finding = None if _NO_DRIVER in errors[binary] else diagnosed(f"{extension.name} doesn't load", errors[binary])
        if finding and finding.cause not in _MAY_BE_LOADED_FIRST:
            report.add(finding.cause, finding.detail, finding.fix.replace("PACKAGE", extension.name))
        else:
            # The package's Python code may load what is missing first.
            reason = errors[binary].strip().rpartition("\n")[2].removeprefix("ImportError: ")
            report.notes.append(f"{Path(binary).name} of {extension.name} doesn't load by itself: {reason[:300]}.")
        return
