"""From a log to findings."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import msgspec

from cudaenv.base.errors import InputError
from cudaenv.catalog import Catalog
from cudaenv.diagnose import cures, wordings
from cudaenv.diagnose.clues import CLUE_PATTERNS, Clues
from cudaenv.diagnose.evidence import MAX_MATCHES_IN_BLOCK, Evidence, compiler_errors
from cudaenv.diagnose.fixes import OwnBuild, filled, fix_text
from cudaenv.diagnose.matching import log_patterns, root_causes
from cudaenv.diagnose.pattern import Pattern
from cudaenv.diagnose.symptoms import load_symptoms
from cudaenv.diagnose.text import Block, read_blocks


class Finding(msgspec.Struct, frozen=True):
    cause: str
    line: int
    quote: str
    explanation: str
    fix: str


def diagnose_file(path: Path, *, suggest: bool = False, own: OwnBuild | None = None) -> list[Finding]:
    """The known causes, root cause first. With `suggest`, its fix may end in a `cudaenv create` command.

    With `own`, fixes are worded in cudaenv's flags.
    """
    symptoms = load_symptoms()
    with _opened(path) as stream:
        evidence = Evidence(
            log_patterns(symptoms) | CLUE_PATTERNS | (cures.patterns() if suggest else set()), read_blocks(stream)
        )
    catalog = Catalog()
    return [
        Finding(
            match.cause,
            match.sighting.line,
            match.sighting.quote,
            filled(match.symptom.explanation, match.sighting.captures),
            fix_text(match, Clues(evidence, match.cause, catalog), own, suggest=suggest and not position),
        )
        for position, match in enumerate(root_causes(symptoms, evidence, own.published if own else None))
    ]


def first_error(path: Path) -> str:
    """The first error of a compiler, a linker, CMake or Python, shortened; empty if there is none."""
    summary = ""
    with _opened(path) as stream:
        for block in read_blocks(stream):
            errors = [(error.sighting.line, error.sighting.quote) for error in islice(compiler_errors(block), 1)]
            if errors := errors + _first_lines(wordings.TOOL_ERRORS, block):
                return min(errors)[1]
            summary = summary or min(_first_lines(wordings.SUMMARY_ERRORS, block), default=(0, ""))[1]
    return summary


def _first_lines(patterns: tuple[Pattern, ...], block: Block) -> list[tuple[int, str]]:
    lines = []
    for pattern in patterns:
        matches = islice(pattern.matches(block), MAX_MATCHES_IN_BLOCK)
        if match := next((match for match in matches if not block.is_aside(match.start())), None):
            lines.append((block.line_number(match.start()), block.quote(*match.span())))
    return lines


@contextmanager
def _opened(path: Path) -> Iterator[io.BufferedReader]:
    try:
        with path.open("rb") as stream:
            yield stream
    except OSError as error:
        raise InputError(
            f"Can't read {path}: {error.strerror}.",
            "Give a file with the build's output, as from: pip install -v PACKAGE > build.log 2>&1",
        ) from None
