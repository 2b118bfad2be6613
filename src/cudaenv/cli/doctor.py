"""`cudaenv doctor`."""

from typing import Annotated

import typer

from cudaenv.base.errors import BuildError
from cudaenv.cli.options import Json
from cudaenv.cli.output import show_json, show_table, show_text


def doctor(
    python: Annotated[
        str | None, typer.Option(metavar="PATH", help="An interpreter or its environment. Default: the active one.")
    ] = None,
    gpu: Annotated[
        list[str] | None, typer.Option("--gpu", metavar="GPU", help="Check for this GPU. Default: this machine's.")
    ] = None,
    driver: Annotated[str | None, typer.Option(metavar="VERSION", help="Check for this NVIDIA driver.")] = None,
    as_json: Json = False,
) -> int:
    """Check an existing Python environment and this machine. It changes nothing.

    Example: cudaenv doctor --python .venv/bin/python
    """
    from cudaenv.diagnose.doctor import check_up

    report = check_up(python, gpu or [], driver)
    if as_json:
        show_json(report)
    else:
        show_table(report.seen)
        show_text(*(f"note: {note}" for note in report.notes), "")
        for finding in report.findings:
            # The fix is not wrapped: a command that is split across lines can't be pasted.
            show_text(f"{finding.cause}: {finding.detail}", f"  Fix: {finding.fix}", "")
        count = len(report.findings)
        show_text(f"{count or 'No'} fault{'s' * (count != 1)} found.")
        if report.create:
            show_text("For a new environment that fits:", f"  {report.create}")
    return BuildError.status if report.findings else 0
