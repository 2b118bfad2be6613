"""What several files ask for, gathered into one request with the file of each pin."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from packaging.requirements import Requirement
from packaging.specifiers import InvalidSpecifier, SpecifierSet

from cudaenv.base.conda_spec import name_of
from cudaenv.base.versions import matches
from cudaenv.catalog.agreements import overlap
from cudaenv.request.file import tidy_request
from cudaenv.request.model import Request
from cudaenv.request.wishes import parse_wish

Field = Literal["pkg", "editable", "constraint", "no_binary", "conda", "python", "torch", "cuda", "gcc"]
PARTS: tuple[Field, ...] = ("python", "torch", "cuda", "gcc")
_LISTS: tuple[Field, ...] = ("pkg", "editable", "constraint", "conda")


class Ask(NamedTuple):
    """One entry of a request. For a part of the plan, `text` is a specifier, such as `==3.8.*`."""

    field: Field
    text: str
    file: Path

    @property
    def key(self) -> str:
        return origin_key(self.field, self.text)


class Gathered(NamedTuple):
    request: Request
    origins: dict[str, Path]
    notes: list[str]


def origin_key(field: str, text: str) -> str:
    """What `Declared.origins` files an entry under."""
    if field in PARTS:
        return field
    return f"conda:{name_of(text)}" if field == "conda" else parse_wish(text, field == "editable").key[0]


def entries_by_key(request: Request) -> dict[str, set[tuple[str, str]]]:
    """The fields and texts that a request has under each key of `Declared.origins`."""
    entries = [(part, text) for part in PARTS if (text := getattr(request, part))]
    entries += [(field, text) for field in _LISTS for text in getattr(request, field)]
    found: dict[str, set[tuple[str, str]]] = {}
    for field, text in entries:
        found.setdefault(origin_key(field, text), set()).add((field, text))
    return found


def gather(asks: Iterable[Ask]) -> Gathered:
    """Bounds on one package add up. Where they clash the later wins, as when each file is installed in turn."""
    kept: dict[tuple[str, str, str], Ask] = {}
    notes = []
    for ask in asks:
        is_package = ask.field in ("pkg", "editable")
        marker = parse_wish(ask.text).marker if ask.field in ("pkg", "constraint") else ""
        slot = ("pkg" if is_package else ask.field, ask.key, marker)
        earlier = kept.get(slot)
        kept[slot] = (earlier and _both(earlier, ask)) or ask
        if earlier and not _both(earlier, ask):
            notes.append(f"{_shown(ask)}, in {ask.file.name}, is taken over {_shown(earlier)}, in {earlier.file.name}.")
    values: dict[str, list[str]] = {}
    origins: dict[str, Path] = {}
    for ask in kept.values():
        text = re.sub(r"^==([\w.+]+?)(\.\*)?$", r"\1", ask.text) if ask.field in PARTS else ask.text
        values.setdefault(ask.field, []).append(text)
        if ask.field != "no_binary" and (ask.key not in origins or _bounds(ask)):
            origins[ask.key] = ask.file
    return Gathered(tidy_request(values), dict(sorted(origins.items())), notes)


def _shown(ask: Ask) -> str:
    return ask.field + ask.text if ask.field in PARTS else ask.text


def _bounds(ask: Ask) -> str:
    return (
        ask.text if ask.field in PARTS else parse_wish(ask.text).specifier if ask.field in ("pkg", "constraint") else ""
    )


def _both(earlier: Ask, later: Ask) -> Ask | None:
    """One ask that says what both do, if they can both hold."""
    if later.field in PARTS:
        bounds = _joined(earlier.text, later.text)
        return None if bounds is None else (earlier if bounds == earlier.text else later)._replace(text=bounds)
    if later.field in ("conda", "no_binary"):
        return later
    first, second = (parse_wish(ask.text, ask.field == "editable") for ask in (earlier, later))
    if first.has_source or second.has_source:
        return later if second.has_source else earlier
    if (bounds := _joined(first.specifier, second.specifier)) is None:
        return None
    requirement = Requirement(later.text)
    requirement.specifier, requirement.extras = SpecifierSet(bounds), {*first.extras, *second.extras}
    return (earlier if bounds == first.specifier else later)._replace(text=str(requirement))


def _joined(earlier: str, later: str) -> str | None:
    if not earlier or not later:
        return earlier or later
    with suppress(InvalidSpecifier):
        exact = [(found[1], pin) for pin in (later, earlier) if (found := re.fullmatch(r"==([\w.+]+?)(\.\*)?", pin))]
        for version, pin in sorted(exact, key=lambda each: (each[1].endswith("*"), -len(each[1]))):
            if matches(version, f"{earlier},{later}"):
                return pin
        if overlap(earlier, later):
            return str(SpecifierSet(f"{earlier},{later}"))
    return None
