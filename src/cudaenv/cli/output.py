"""Results go to standard output, progress and errors to standard error."""

import shlex
import sys
import time
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

import msgspec

from cudaenv.base.errors import ConflictError, CudaenvError
from cudaenv.base.progress import Kind
from cudaenv.base.redact import redact

if TYPE_CHECKING:
    from rich.status import Status

QUIET_SECONDS = 30


class _Display:
    """A terminal gets a live line for ticks. A log gets one now and then."""

    def __init__(self) -> None:
        self.status: Status | None = None
        self.last_line = 0.0

    def show(self, kind: Kind, text: str) -> None:
        if kind != "tick":
            self.clear()
            self._line(f"note: {text}" if kind == "note" else text)
        elif sys.stderr.isatty():
            from rich.console import Console
            from rich.text import Text

            self.status = self.status or Console(stderr=True).status("")
            self.status.update(Text(text))
            self.status.start()
        elif time.monotonic() - self.last_line > QUIET_SECONDS:
            self._line(f"  {text}")

    def _line(self, text: str) -> None:
        print(text, file=sys.stderr, flush=True)
        self.last_line = time.monotonic()

    def clear(self) -> None:
        if self.status:
            self.status.stop()
            self.status = None


_display = _Display()
show_progress = _display.show
end_progress = _display.clear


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
