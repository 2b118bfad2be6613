"""Plans and verification reports, as text and as JSON."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import msgspec

from cudaenv.base.versions import sm
from cudaenv.cli.meter import clock, elapsed
from cudaenv.cli.output import show_table, show_text
from cudaenv.resolve.plan import Resolution

if TYPE_CHECKING:
    from cudaenv.build.verify import Report
    from cudaenv.workflow.locking import Planned

_EVIDENCE = {
    "inferred": "the rules allow this set; no build of it is on record",
    "built": "a build of this set is on record",
    "ran": "a build of this set is on record, and its kernels gave right answers on this architecture",
}


def plans_json(plans: Sequence["Planned"]) -> dict[str, Any]:
    """The first platform's plan stands at the top, and each under `platforms` if there are several."""
    described = {}
    for resolution, relaxed in plans:
        fields: dict[str, Any] = msgspec.to_builtins(resolution)
        described[resolution.plan.platform] = dict(fields.pop("plan")) | fields | {"relaxed": relaxed}
    return next(iter(described.values())) | ({"platforms": described} if len(described) > 1 else {})


def show_plans(plans: Sequence["Planned"]) -> None:
    for place, (resolution, relaxed) in enumerate(plans):
        if place:
            show_text("")
        if relaxed:
            rows = [(pin.name, pin.was, pin.now, pin.origin, pin.reason) for pin in relaxed]
            show_table([("moved", "from", "to", "in", "why"), *rows])
            show_text("")
        _show_plan(resolution)


def _show_plan(resolution: Resolution) -> None:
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


def show_report(report: "Report") -> None:
    if report.checks:
        show_table((check.status, f"{check.name} {check.version}", check.detail) for check in report.checks)
    if not report.gpu:
        show_text("No GPU was used, so no kernel was run. `cudaenv verify` on a machine with one runs them.")


def show_ready(location: str, report: "Report | None", flags: str) -> None:
    """The last words of a command that made an environment. `flags` are those that find it again."""
    if report:
        show_text(f"Built {', '.join(report.built) or 'nothing anew'}; the whole took {clock(elapsed())}.")
    show_text(f"Ready in {location}. Try: cudaenv run{flags} -- python")
