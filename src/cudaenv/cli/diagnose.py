"""`cudaenv diagnose`."""

import shutil
import sys
import tempfile
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from cudaenv.cli.options import Json
from cudaenv.cli.output import show_json, show_text
from cudaenv.diagnose import Finding, diagnose_file, first_error

WIDTH = 110


def diagnose(
    log: Annotated[str, typer.Argument(help="The output of a failed build or import; - reads standard input.")],
    as_json: Json = False,
) -> None:
    """Name the cause of a failed build or import.

    Example: pip install -v gsplat 2>&1 | cudaenv diagnose -
    """
    with _as_file(log) as path:
        findings = diagnose_file(path, suggest=True)
        # A pipe can be read only once.
        error = first_error(path) if not findings and path.is_file() else ""
    if as_json:
        show_json({"findings": findings} | ({"first_error": error} if error else {}))
    elif findings:
        show_text("\n\n".join(map(_describe, findings)))
    elif error:
        show_text("No known cause. The first error is:", f"  {error}")
    else:
        show_text("No known cause, and no error in the log. If a build failed, save it with `pip install -v`.")


@contextmanager
def _as_file(log: str) -> Iterator[Path]:
    if log != "-":
        yield Path(log).expanduser()
        return
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "input.log"
        with copy.open("wb") as file:
            shutil.copyfileobj(sys.stdin.buffer, file)
        yield copy


def _describe(finding: Finding) -> str:
    # Commands are not wrapped: one that is split across lines can't be pasted.
    words, *commands = finding.fix.splitlines() or [""]
    # A team's fix may have a command among its words.
    words = f"Fix: {words}" if not commands else textwrap.fill(f"Fix: {words}", WIDTH, subsequent_indent="  ")
    return "\n".join(
        [
            f"{finding.cause}, line {finding.line}:",
            f"  {finding.quote}",
            textwrap.fill(f"Why: {finding.explanation}", WIDTH, subsequent_indent="  "),
            words,
            *(f"  {line}" if line.endswith(":") else f"    {line}" for line in commands),
        ]
    )
