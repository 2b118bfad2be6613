"""Moves the declared pins that only the conda channel can judge: its packages, and exact releases of Python and gcc."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import TypeVar

from cudaenv.lock.model import CondaPackage
from cudaenv.resolve import Plan
from cudaenv.resolve.movable import Pin
from cudaenv.resolve.moves import LEFT_OUT, Move

T = TypeVar("T")
_Texts = dict[Pin, str | None]


def choices_for(pins: Sequence[Pin], plan: Plan) -> dict[Pin, list[str | None]]:
    """What each pin may become, the least changed first."""
    planned = {"python": plan.python, "gcc": plan.compiler.version}
    choices: dict[Pin, list[str | None]] = {}
    for pin in pins:
        if pin.field == "conda":
            choices[pin] = list(dict.fromkeys([pin.text, pin.name, None]))
        elif pin.field in planned and pin.text.startswith(planned[pin.field] + "."):
            choices[pin] = [pin.text, planned[pin.field]]
    return choices


async def nearest_solution(
    choices: Mapping[Pin, list[str | None]], attempt: Callable[[_Texts], Awaitable[T | None]]
) -> tuple[T, _Texts] | None:
    """Takes the pins in by halves, so that a long list with few misfits costs few solves."""
    written = {pin: texts[0] for pin, texts in choices.items()}
    if (best := await attempt(written)) is not None:
        return best, written
    chosen = {pin: texts[-1] for pin, texts in choices.items()}
    if not choices or (best := await attempt(chosen)) is None:
        return None
    groups = [list(choices)]
    while groups:
        group = groups.pop()
        if len(group) > 1:
            trials = [{pin: written[pin] for pin in group}]
        else:
            trials = [{group[0]: text} for text in choices[group[0]][:-1]]
        for trial in trials:
            if (solved := await attempt(chosen | trial)) is not None:
                best, chosen = solved, chosen | trial
                break
        else:
            groups += [group[len(group) // 2 :], group[: len(group) // 2]] if len(group) > 1 else []
    return best, chosen


def conda_moves(texts: _Texts, packages: Sequence[CondaPackage]) -> list[Move]:
    versions = {package.name: package.version for package in packages}
    return [
        Move(pin, versions.get(pin.name, text), text, "conda", "conda-forge has no such release that fits this set")
        if text
        else Move(pin, LEFT_OUT, None, "conda", "conda-forge has no release of it that fits this set")
        for pin, text in texts.items()
        if text != pin.text
    ]
