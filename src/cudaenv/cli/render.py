"""Plans and verification reports, as text and as JSON."""

from typing import TYPE_CHECKING, Any

import msgspec

from cudaenv.base import progress
from cudaenv.base.versions import sm
from cudaenv.cli.output import show_table, show_text
from cudaenv.resolve.plan import Plan, Resolution

if TYPE_CHECKING:
    from cudaenv.build.verify import Report

_EVIDENCE = {
    "inferred": "the rules allow this set; no build of it is on record",
    "built": "a build of this set is on record",
    "ran": "a build of this set is on record, and its kernels gave right answers on this architecture",
}


def plan_json(resolution: Resolution) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.to_builtins(resolution)
    return dict(fields.pop("plan")) | fields


def show_plan(resolution: Resolution) -> None:
    plan, why = resolution.plan, resolution.reasons
    rows = [("targets", " ".join(map(sm, plan.archs)), f"{', '.join(resolution.gpus)} on {plan.platform}")]
    rows += [(package.name, package.version or "any", why.get(package.name, "")) for package in plan.packages]
    rows += [("torch", f"{plan.torch.version}+{plan.torch.tag}", why["torch"])] if plan.torch else []
    rows += [
        ("cuda", plan.cuda, why["cuda"]),
        (plan.compiler.name, plan.compiler.version, why["compiler"]),
        ("cccl", plan.cccl, why["cccl"]),
        ("python", plan.python, why["python"]),
        ("driver", f">={plan.min_driver}", why["min_driver"]),
        ("evidence", resolution.evidence, _EVIDENCE[resolution.evidence]),
    ]
    show_table(rows)
    for note in resolution.notes:
        show_text(f"note: {note}")


def show_changes(before: Plan, after: Plan) -> None:
    if before.summary != after.summary:
        progress.note(f"This moves from {before.summary} to {after.summary}.")


def show_report(report: "Report") -> None:
    if report.checks:
        show_table((check.status, f"{check.name} {check.version}", check.detail) for check in report.checks)
    if not report.gpu:
        show_text("No GPU was used, so no kernel was run. `cudaenv verify` on a machine with one runs them.")
