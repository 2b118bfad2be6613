"""Passes on what an image's own cudaenv says: its progress, and then its result or its error."""

from collections.abc import Callable
from pathlib import PurePosixPath
from typing import Any

import msgspec

from cudaenv.base import progress
from cudaenv.base.errors import BuildError, CudaenvError, ExternalError, InputError
from cudaenv.diagnose.failure import new_log

# The content of a file in the container, if it is there.
Reader = Callable[[str], bytes | None]
_APPTAINER_CHATTER = ("INFO:", "WARNING:", "+ ")


class Relay:
    """`hint` is for a failure that the image's cudaenv didn't get to explain."""

    def __init__(self, what: str, hint: str) -> None:
        self.what = what
        self.hint = hint
        self._said: list[str] = []
        self._pending = b""
        self._failed = False

    def hear(self, chunk: bytes) -> None:
        """The next piece of its standard error."""
        *lines, self._pending = (self._pending + chunk).split(b"\n")
        for line in (line.decode(errors="replace") for line in lines):
            self._said.append(line)
            self._failed = self._failed or line.lower().startswith(("error: ", "traceback", "fatal: "))
            if self._failed or line.startswith(_APPTAINER_CHATTER):
                continue
            if line.startswith("note: "):
                progress.note(line.removeprefix("note: "))
            elif line.startswith(" "):
                progress.tick(line.strip())
            elif line:
                progress.step(line.partition("; the log is ")[0])  # That path means nothing outside.

    def outcome(self, status: int, output: bytes, read: Reader) -> Any:
        """`output` is its standard output."""
        try:
            value = msgspec.json.decode(output)
        except msgspec.DecodeError:
            value = None
        if not status:
            return value
        if isinstance(value, dict) and "error" in value:
            raise _error_from(value, read)
        heading = f"{self.what} failed in the container, with status {status}:"
        raise ExternalError("\n".join([heading, *self._said[-15:]]), self.hint)


def _error_from(value: dict[str, Any], read: Reader) -> CudaenvError:
    """Each package's log is brought out before its container goes."""
    entries, moved = [*value.get("failed", ()), value], {}
    for entry in entries:
        if (inner := entry.get("log")) and inner not in moved and (content := read(inner)) is not None:
            log = new_log(entry.get("name") or PurePosixPath(inner).stem)
            log.write_bytes(content)
            moved[inner] = str(log)
    for entry in entries:
        for inner, outer in moved.items():
            entry |= {key: entry[key].replace(inner, outer) for key in ("hint", "log") if key in entry}
    kind = {error.kind: error for error in (InputError, BuildError)}.get(value.pop("error"), ExternalError)
    return kind(value.pop("message"), value.pop("hint"), **value)
