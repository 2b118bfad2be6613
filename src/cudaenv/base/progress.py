"""How the library says what it is doing. The command line decides how that looks."""

from collections.abc import Callable
from typing import Literal

from cudaenv.base.redact import redact

Kind = Literal["step", "note", "tick"]
_listeners: list[Callable[[Kind, str], None]] = []


def listen(listener: Callable[[Kind, str], None]) -> None:
    _listeners[:] = [listener]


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
