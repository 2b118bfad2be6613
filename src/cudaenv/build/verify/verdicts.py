"""Decides whether a package passes, from what its binaries hold and how it loaded."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from cudaenv.base.versions import key, sm
from cudaenv.build.verify.contents import Binary, Contents
from cudaenv.build.verify.report import Check
from cudaenv.catalog.gpus import Gpu, runs
from cudaenv.catalog.model import Package
from cudaenv.catalog.torch_parts import COMPANIONS

# The probe's result for each package and step.
Outcomes = dict[tuple[str, str], dict[str, Any]]
CPU_ALONE = "it was built for the CPU alone, and has no GPU code"
_ABI_CLASH = re.compile(r"undefined symbol|Numpy is not available|binary incompatibility|multiarray failed to import")


class Subject(NamedTuple):
    """`built` packages were compiled by cudaenv, and are held to more than an index's wheels are."""

    name: str
    version: str
    contents: Contents
    built: bool
    has_cuda_sources: bool
    published: bool = False


def last_line(trace: str) -> str:
    errors = re.findall(r"^[\w.]*(?:Error|Exception|Exit)\b.*", trace, re.MULTILINE)
    return str(errors[-1] if errors else trace.strip().splitlines()[-1])[:500]


def _uncovered(binary: Binary, wanted: Sequence[Gpu], subject: Subject) -> list[str]:
    """PTX does for an index's wheel. What cudaenv builds must not need the driver's compiler."""
    ptx = () if subject.built else binary.ptx
    # A plan takes torch's own code for sm_90a's GPU, and so that of its companions.
    return [
        gpu.target for gpu in wanted if not runs(gpu.device if subject.name in COMPANIONS else gpu, binary.archs, ptx)
    ]


def judge(subject: Subject, wanted: Sequence[Gpu], outcomes: Outcomes, facts: Package | None, gpu: str | None) -> Check:
    with_code = [binary for binary in subject.contents.binaries if binary.archs or binary.ptx]
    archs = tuple(sorted({arch for binary in with_code for arch in binary.archs}, key=key))

    def verdict(status: Any, detail: str, ran: bool = False) -> Check:
        return Check(subject.name, subject.version, status, detail, archs, ran)

    # Some packages keep one binary for each GPU, with the target in its name; those count together.
    # So do all of an index's wheel, which may hold an optional library for one GPU.
    per_gpu = [
        binary for binary in with_code if not subject.built or re.search(r"\d\d", binary.path.name.partition(".")[0])
    ]
    groups = [[binary] for binary in with_code if binary not in per_gpu] + ([per_gpu] if per_gpu else [])
    for group in groups:
        if lacking := set.intersection(*(set(_uncovered(binary, wanted, subject)) for binary in group)):
            has = ", ".join(sorted({sm(arch) for binary in group for arch in binary.archs})) or "PTX"
            return verdict(
                "failed",
                f"{group[0].path.name} has no code for {', '.join(map(sm, sorted(lacking)))}, only {has}",
            )

    if not (imported := outcomes.get((subject.name, "import"))):
        return verdict("unchecked", "not reached, since torch doesn't import")
    if "skipped" in imported:
        return verdict("unchecked", f"its import was skipped: {imported['skipped']}")
    if "error" in imported:
        reason = last_line(imported["error"])
        if not gpu and "libcuda.so.1: cannot open" in reason:
            return verdict("unchecked", "it needs the NVIDIA driver to import, and this machine has none")
        # An ordinary package may need a display or a system library, which is no fault of this set.
        matters = with_code or facts or (subject.built and subject.contents.binaries) or _ABI_CLASH.search(reason)
        return verdict("failed" if matters or imported.get("crashed") else "unchecked", f"doesn't import: {reason}")
    if "error" in (kernel := outcomes.get((subject.name, "kernel"), {})):
        return verdict("failed", f"its kernel check failed on {gpu}: {last_line(kernel['error'])}")
    ran = f"; its kernel matched the CPU on {gpu}" if kernel else ""
    if "skipped" in kernel:
        ran, kernel = f"; its kernel check was skipped: {kernel['skipped']}", {}
    if with_code:
        return verdict(
            "ok", f"imports; code for {', '.join(map(sm, archs)) or 'later GPUs, as PTX'}{ran}", bool(kernel)
        )
    if kernel:
        return verdict("ok", f"compiled on first use; its kernel matched the CPU on {gpu}", True)
    should_have_code = (facts and facts.has_kernels) or (subject.has_cuda_sources and subject.contents.binaries)
    if subject.built and should_have_code and (facts or not subject.contents.compiles_on_first_use):
        return verdict("failed", CPU_ALONE)
    if subject.contents.compiles_on_first_use and (not facts or facts.needs_torch):
        return verdict("unchecked", "imports, but compiles its kernels on first use, and they were not compiled")
    return verdict("ok", "imports; holds no GPU code")
