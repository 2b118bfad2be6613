"""The symptom files: one for each cause, in `symptoms/` of every data layer."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Literal, get_args

import msgspec

from cudaenv.base import paths, yamlfile
from cudaenv.base.errors import InputError
from cudaenv.diagnose.pattern import Pattern

Rank = Literal["certain", "likely", "weak", "warning", "fallback"]
RANKS = get_args(Rank)
Pins = dict[Literal["pkg", "torch", "cuda", "python"], str]

Context = Literal["build", "install", "load", "windows", "published", "checkout"]
Manager = Literal["apt", "dnf", "conda", "winget", "brew"]

compiled = cache(Pattern)


class Commands(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A fix's steps, in the order in which they are printed, and in no shell's words."""

    fix: str = ""
    system: dict[Manager, tuple[str, ...]] = {}
    torch: Pins | None = None
    pip: tuple[str, ...] = ()
    provide: str = ""
    unset: tuple[str, ...] = ()
    set: dict[str, str] = {}
    prepend: dict[str, str] = {}
    run: tuple[str, ...] = ()
    build: Literal["", "again", "anew"] = ""
    cudaenv: Pins | None = None


class OwnFix(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The fix in an environment of cudaenv's, where the commands' own flags wouldn't do."""

    fix: str
    flags: tuple[str, ...] = ()


class Symptom(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """docs/reference/diagnose.md describes each key."""

    says: tuple[str, ...] = ()
    header: tuple[str, ...] = ()
    library: tuple[str, ...] = ()
    symbol: tuple[str, ...] = ()
    program: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()
    undeclared: tuple[str, ...] = ()
    error: tuple[str, ...] = ()
    file: tuple[str, ...] = ()
    building: tuple[str, ...] = ()
    frame: tuple[str, ...] = ()
    stack: tuple[str, ...] = ()
    first: bool = False
    last: bool = False
    known: bool = False
    unknown: bool = False
    foreign: bool = False
    moved: bool = False
    context: Context | None = None
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    rank: Rank = "likely"
    explanation: str = ""
    fix: str = ""
    commands: Commands | None = None
    windows: Commands | None = None
    own: OwnFix | None = None
    create: Pins | None = None

    @property
    def missing(self) -> dict[str, tuple[str, ...]]:
        return {kind: getattr(self, kind) for kind in ("header", "library", "symbol", "program", "absent")}

    @property
    def triggers(self) -> tuple[str, ...]:
        return (*self.says, *chain(*self.missing.values()), *self.undeclared, *self.error)

    @property
    def conditions(self) -> tuple[str, ...]:
        return (*self.file, *self.building, *self.frame, *self.stack, *self.when, *self.unless)


class Cause(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    explanation: str
    fix: str
    symptoms: tuple[Symptom, ...]
    commands: Commands | None = None
    windows: Commands | None = None
    own: OwnFix | None = None
    create: Pins | None = None


def load_symptoms() -> list[tuple[str, Symptom]]:
    """Each symptom with its cause's name. A team's come first, so they win a tie."""
    files = [file for layer in reversed(paths.data_layers()) for file in sorted(layer.glob("symptoms/*.yaml"))]
    return [(file.stem, symptom) for file in files for symptom in _read(file)]


def _read(file: Path) -> Iterator[Symptom]:
    cause = yamlfile.load(file, Cause)
    for number, symptom in enumerate(cause.symptoms, 1):
        _check(symptom, f"{file}, symptom {number}")
        # Commands belong to the sentences that introduce them.
        author = symptom if symptom.fix or symptom.commands else cause
        yield msgspec.structs.replace(
            symptom,
            explanation=symptom.explanation or cause.explanation,
            fix=symptom.fix or cause.fix,
            commands=author.commands,
            windows=symptom.windows or author.windows,
            own=symptom.own or (None if symptom.fix else cause.own),
            create=cause.create if symptom.create is None else symptom.create,
        )


def _check(symptom: Symptom, where: str) -> None:
    if not symptom.triggers:
        raise InputError(
            f"{where} has nothing to look for.",
            "Give it says, header, library, symbol, program, absent, undeclared or error.",
        )
    check_patterns((*symptom.triggers, *symptom.conditions), where)


def check_patterns(sources: Iterable[str], where: str) -> None:
    for source in sources:
        try:
            matches_nothing = compiled(source).regex.fullmatch("")
        except re.error as error:
            raise InputError(
                f"{where}: {source!r} is not a regular expression ({error.msg}).",
                "Put a backslash before each of ( ) [ ] + * ? that stands for itself.",
            ) from None
        if matches_nothing:
            raise InputError(f"{where}: {source!r} would match every log.", "Give the words of the message.")
