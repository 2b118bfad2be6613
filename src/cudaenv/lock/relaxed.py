"""The table of declared pins that moved, and the request that has them where they went."""

from collections.abc import Container, Iterable, Iterator, Sequence

from msgspec.structs import replace

from cudaenv.base.errors import ConflictError
from cudaenv.catalog import Catalog
from cudaenv.lock.model import Relaxed
from cudaenv.request import Declared, Request
from cudaenv.resolve import Resolution
from cudaenv.resolve.movable import Pin
from cudaenv.resolve.moves import LEFT_OUT, Move
from cudaenv.resolve.resolver import UNDECIDED


def rows(moves: Iterable[Move]) -> tuple[Relaxed, ...]:
    found = [
        Relaxed(pin.name, pin.bounds.removeprefix("==") or "any", now, pin.origin, rule, reason)
        for pin, now, _, rule, reason in moves
    ]
    return tuple(dict.fromkeys(found))


def with_reasons(resolution: Resolution, pins: Sequence[Pin], moves: Sequence[Move]) -> Resolution:
    """A pin that the resolver was given is not always one that the user asked for."""
    reasons = dict(resolution.reasons)
    moved = {move.pin for move in moves}
    for pin in pins:
        name, bounds = "compiler" if pin.field == "gcc" else pin.name, pin.bounds.removeprefix("==")
        if name in reasons and bounds and pin.field != "conda":
            kept = f"as in {pin.origin}" if bounds[0].isdigit() else f"{pin.origin} asks for {bounds}"
            fit = reasons[name].partition("; ")[2] or (reasons[name] if pin.field in ("python", "cuda", "gcc") else "")
            reasons[name] = "; ".join(filter(None, [f"the nearest to {bounds}" if pin in moved else kept, fit]))
    return replace(resolution, reasons=reasons)


def with_strangers(resolution: Resolution, to_build: Container[str]) -> Resolution:
    """Of an ordinary wheel, the database needn't know."""
    names = [each.name for each in resolution.plan.packages if not each.known and each.name in to_build]
    note = f"Not in the database, so planned under the general rules alone: {', '.join(names)}."
    return replace(resolution, notes=(note, *resolution.notes)) if names else resolution


def as_decided(resolution: Resolution, how: str) -> Resolution:
    """Once it is locked, the index has decided."""
    return replace(resolution, reasons={name: why.replace(UNDECIDED, how) for name, why in resolution.reasons.items()})


def is_project_of_repository(path: str | None, declared: Declared) -> bool:
    """Then its bounds are among the declared pins, where they can move."""
    return bool(path) and any(wish.path == path for wish in declared.request.wishes())


def is_from_repository(name: str, declared: Declared) -> bool:
    """A file that -r names can be corrected. A repository's can't, so what no index has is left out of it."""
    return any(wish.name == name for wish in declared.request.wishes())


def sourceless(pins: Iterable[Pin], catalog: Catalog, declared: Declared) -> Iterator[Move]:
    """Those that PyPI lacks, or has a stranger's project for."""
    for pin in pins:
        facts = catalog.package(pin.name) if pin.field == "pkg" else None
        if facts and facts.origin == "user" and is_from_repository(pin.name, declared):
            reason = f"it can't come from PyPI; name a source with --pkg '{pin.name} @ URL'"
            yield Move(pin, LEFT_OUT, None, "not-on-index", reason)


def refuse_moves(request: Request, moves: Sequence[Move]) -> None:
    if request.keep_pins and moves:
        pin, now, _, rule, reason = moves[0]
        others = [move.pin.label for move in moves[1:]]
        raise ConflictError(
            f"{pin.label} in {pin.origin} can't be kept: {reason}.",
            f"Without --keep-pins it {'is left out' if now == LEFT_OUT else f'moves to {now}'}"
            + (f", and these move too: {', '.join(others)}." if others else "."),
            rules=[rule],
        )
