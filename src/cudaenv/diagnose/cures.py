"""Finds, in a log, the breakages that cudaenv has a cure for, and those that it knows to have none."""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from msgspec.structs import astuple

from cudaenv.catalog import Catalog
from cudaenv.catalog.cures import Breakage, Cure, Signs, all_cures, all_incurable
from cudaenv.diagnose.evidence import CompilerError, Evidence
from cudaenv.diagnose.pattern import Pattern
from cudaenv.diagnose.symptoms import check_patterns, compiled
from cudaenv.diagnose.text import read_blocks


def _breakages() -> list[Breakage]:
    catalog = Catalog()
    breakages: list[Breakage] = [*all_cures(catalog).values(), *all_incurable(catalog).values()]
    for each in breakages:
        check_patterns(chain.from_iterable(astuple(each.symptom)), f"The symptom of {each.id}")
    return breakages


def patterns() -> set[Pattern]:
    """What the evidence must have looked for."""
    return {compiled(source) for each in _breakages() for source in each.symptom.says}


def seen(evidence: Evidence) -> list[Breakage]:
    """All of them, and not the root cause alone, so that one more build can cure them together."""
    return [each for each in _breakages() if shows(each.symptom, evidence)]


def seen_in(log: Path) -> list[Breakage]:
    with log.open("rb") as stream:
        return seen(Evidence(patterns(), read_blocks(stream)))


def offer(evidence: Evidence, command: str) -> str:
    """Words for a log from elsewhere, which end in `command`. Empty unless all that it shows has a cure."""
    found = seen(evidence)
    if not found or not all(isinstance(each, Cure) for each in found):
        return ""
    return f"cudaenv can cure this without editing the source ({', '.join(each.id for each in found)}):\n{command}"


def shows(signs: Signs, evidence: Evidence) -> bool:
    missing = {"header": signs.header, "library": signs.library}
    return (
        any((sighting := evidence.said.get(compiled(source))) and not sighting.aside for source in signs.says)
        or any(_is_named(name, missing.get(kind, ())) for kind, name in evidence.missing)
        or any(_is_named(error.undeclared, signs.undeclared) or _is_worded(error, signs) for error in evidence.errors)
    )


def _is_named(name: str, sources: Iterable[str]) -> bool:
    return any(compiled(source).regex.fullmatch(name) for source in sources)


def _is_worded(error: CompilerError, signs: Signs) -> bool:
    return any(compiled(source).regex.search(error.message) for source in signs.error)
