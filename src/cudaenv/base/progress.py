"""How the library says what it is doing. The command line decides how that looks."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from cudaenv.base.redact import redact

Kind = Literal["step", "note", "tick"]
Unit = Literal["files", "bytes"]


class Count(NamedTuple):
    """`total` is None until it is known. `share` is the part of the work that is done, if files differ in cost."""

    name: str
    done: int
    total: int | None
    unit: Unit
    share: float = 0

    def __str__(self) -> str:
        if self.unit == "bytes":
            return f"{self.done / 1e6:.0f}{f'/{self.total / 1e6:.0f}' if self.total else ''} MB"
        return f"{self.done}/{self.total} files" if self.total else "preparing"


_listeners: list[Callable[[Kind, str], None]] = []
_counters: list[Callable[[str, Count | None], None]] = []


def listen(listener: Callable[[Kind, str], None], counter: Callable[[str, Count | None], None] | None = None) -> None:
    """With no `counter`, counts come as ticks."""
    _listeners[:] = [listener]
    _counters[:] = [counter] if counter else []


def _tell(kind: Kind, text: str) -> None:
    for listener in _listeners:
        listener(kind, redact(text))


def step(text: str) -> None:
    """Work that starts now."""
    _tell("step", text)


def note(text: str) -> None:
    """Something the user should know."""
    _tell("note", text)


def tick(text: str) -> None:
    """How far the current step is. The next tick replaces it."""
    _tell("tick", text)


def count(name: str, done: int, total: int | None, unit: Unit = "files", share: float = 0) -> None:
    """How far one piece of work is. Several may be under way, in any threads, each until its `counted`."""
    if _counters:
        _counters[0](name, Count(name, done, total, unit, share))
    else:
        tick(f"{name}: {Count(name, done, total, unit)}")


def counted(name: str) -> None:
    for counter in _counters:
        counter(name, None)
