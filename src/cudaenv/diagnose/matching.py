"""Decides which symptoms the evidence shows, and which of them is the root cause."""

import re
from collections.abc import Iterable, Iterator

import msgspec

from cudaenv.diagnose.evidence import CompilerError, Evidence, Sighting
from cudaenv.diagnose.modules import is_foreign, is_installed, is_known, is_unknown, may_have_moved
from cudaenv.diagnose.pattern import Pattern
from cudaenv.diagnose.spelling import is_everyday, is_misspelt, is_slip
from cudaenv.diagnose.symptoms import RANKS, Context, Symptom, compiled

_SURE = ("certain", "likely")


class Match(msgspec.Struct, frozen=True):
    cause: str
    symptom: Symptom
    sighting: Sighting
    is_compiler_error: bool
    detail: int = 0  # how much of an absent thing's name the symptom recognised


def log_patterns(symptoms: Iterable[tuple[str, Symptom]]) -> set[Pattern]:
    """The patterns that are looked for all through the log."""
    return {compiled(source) for _, each in symptoms for source in (*each.says, *each.when, *each.unless)}


def root_causes(
    symptoms: Iterable[tuple[str, Symptom]], evidence: Evidence, published: bool | None = None
) -> list[Match]:
    """One match for each cause: the surest first, and among equals the earliest.

    `published` says whether the source is a release's or the user's own folder, where that is known apart from the log.
    """
    matches = [match for cause, symptom in symptoms for match in _matches(cause, symptom, evidence, published)]
    matches = [match for match in matches if not match.sighting.restated] or matches

    def order(match: Match) -> tuple[bool, int, int, int]:
        is_superseded = match.symptom.last and match.sighting.end_line < evidence.tracebacks.last_chain
        return is_superseded, RANKS.index(match.symptom.rank), match.sighting.line, -match.detail

    matches.sort(key=order)
    kept: list[Match] = []
    for match in matches:
        if not any(_accounts_for(earlier, match) for earlier in kept):
            kept.append(match)
    return kept


def _accounts_for(earlier: Match, later: Match) -> bool:
    # One fault sets off many compiler errors, some of which resemble other causes.
    is_doubtful = later.is_compiler_error or later.symptom.rank not in _SURE
    return is_doubtful or earlier.cause == later.cause or earlier.sighting.line == later.sighting.line


def _matches(cause: str, symptom: Symptom, evidence: Evidence, published: bool | None) -> Iterator[Match]:
    def is_in_log(source: str) -> bool:
        return compiled(source) in evidence.context

    if (symptom.when and not any(map(is_in_log, symptom.when))) or any(map(is_in_log, symptom.unless)):
        return
    if symptom.context and not _holds(symptom.context, evidence, published):
        return
    if symptom.rank == "warning" and (evidence.errors or evidence.shows("own-fault")):
        return  # That error stopped this run, whatever else was warned of.
    for source in symptom.says:
        for said in (evidence.said, evidence.said_last):
            sighting = said.get(compiled(source))
            if sighting and _is_meant(symptom, sighting, evidence):
                yield Match(cause, symptom, sighting, False)
                if not symptom.last:
                    break
    for (kind, name), sighting in evidence.missing.items():
        find = re.Pattern.search if kind in ("symbol", "absent") else re.Pattern.fullmatch
        found = next(filter(None, (find(compiled(source).regex, name) for source in symptom.missing[kind])), None)
        if found and kind != "absent":
            yield Match(cause, symptom, sighting, False)
        elif found and not evidence.was_survived(sighting):
            yield Match(
                cause, symptom, msgspec.structs.replace(sighting, captures={"name": found[0]}), False, len(found[0])
            )
    for error in evidence.errors[: 1 if symptom.first else None]:
        if _fits(symptom, error) and _is_building(symptom, error, evidence):
            captures = {"name": error.undeclared, "file": error.file.rpartition("/")[2] or "a source file"}
            yield Match(cause, symptom, msgspec.structs.replace(error.sighting, captures=captures), True)
            break


def _holds(context: Context, evidence: Evidence, published: bool | None) -> bool:
    if context == "checkout":
        return published is not False
    return evidence.shows(context) or (context == "published" and bool(published))


def _is_meant(symptom: Symptom, sighting: Sighting, evidence: Evidence) -> bool:
    if sighting.aside and symptom.rank != "warning":
        return False
    for sources, text in ((symptom.frame, sighting.frame), (symptom.stack, sighting.stack)):
        if sources and not any(compiled(source).regex.search(text) for source in sources):
            return False
    name = sighting.captures.get("name", "")
    module = sighting.captures.get("module", name)
    if (symptom.known and not is_known(module)) or (symptom.last and evidence.was_survived(sighting)):
        return False
    if symptom.unknown and not is_unknown(module):
        return False
    if symptom.foreign and not is_foreign(f"{module}.{name}" if module != name else name, evidence.tracebacks.files):
        return False
    if symptom.moved and not may_have_moved(f"{module}.{name}", sighting.frame.partition("\n")[0]):
        return False
    if meant := sighting.captures.get("meant"):
        return not is_slip(name, meant)
    # The everyday names are torch's and CUDA's, and an installed package has no slips in them.
    may_be_slip = module == "torch" or (module == name and not symptom.foreign)
    if symptom.rank in _SURE or not may_be_slip or is_installed(sighting.frame.partition("\n")[0]):
        return True
    return not (is_everyday(name) or is_misspelt(name, ""))


def _fits(symptom: Symptom, error: CompilerError) -> bool:
    if symptom.file and not any(compiled(source).regex.search(error.file) for source in symptom.file):
        return False
    by_name = any(compiled(source).regex.fullmatch(error.undeclared) for source in symptom.undeclared)
    by_message = any(compiled(source).regex.search(error.message) for source in symptom.error)
    if symptom.rank in _SURE:
        return by_name or by_message
    # Weak symptoms describe whole families of errors, which the author's own slips resemble.
    is_described = by_message or (by_name and not is_everyday(error.undeclared))
    return is_described and not is_misspelt(error.undeclared, error.message)


def _is_building(symptom: Symptom, error: CompilerError, evidence: Evidence) -> bool:
    places = [f"/{place}/" for place in (error.file, *evidence.being_built.values())]
    return not symptom.building or any(
        compiled(source).regex.search(place) for source in symptom.building for place in places
    )
