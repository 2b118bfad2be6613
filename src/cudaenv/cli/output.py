"""Results go to standard output, progress and errors to standard error."""

import shlex
import sys
from collections.abc import Iterable, Sequence

import msgspec

from cudaenv.base.errors import ConflictError, CudaenvError
from cudaenv.base.redact import redact
from cudaenv.cli.meter import end_progress


def show_json(value: object) -> None:
    end_progress()
    print(msgspec.json.format(msgspec.json.encode(value, enc_hook=str), indent=2).decode())


def show_text(*lines: str) -> None:
    end_progress()
    print(*lines, sep="\n", flush=True)


def show_table(rows: Iterable[Sequence[str]]) -> None:
    table = list(rows)
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    show_text(
        *("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in table)
    )


def show_error(error: CudaenvError, *, as_json: bool) -> None:
    message, hint = (redact(text).encode(errors="backslashreplace").decode() for text in (error.message, error.hint))
    if as_json:
        show_json({"error": error.kind, "message": message, "hint": hint, **error.details})
    lines = [f"error: {message}", *([hint] if hint else [])]
    if isinstance(error, ConflictError) and error.fixes:
        lines += [
            "The nearest requests that work:",
            *(f"  cudaenv create {shlex.join(args)}" for args in error.fixes),
        ]
    print(*lines, sep="\n", file=sys.stderr)
