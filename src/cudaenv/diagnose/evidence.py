"""Collects, in one pass and bounded memory, the parts of a log that symptoms are matched against."""

import re
from collections.abc import Iterable
from itertools import islice

import msgspec

from cudaenv.diagnose import wordings
from cudaenv.diagnose.pattern import Pattern
from cudaenv.diagnose.text import Block, Restated
from cudaenv.diagnose.tracebacks import PROBE, Tracebacks, last_words, stack_before

# A cause shows early. What follows the first errors is their consequence.
MAX_SIGHTINGS = 200
MAX_MATCHES_IN_BLOCK = 500
CONTEXT_CHARS = 500


class Sighting(msgspec.Struct, frozen=True):
    line: int
    quote: str
    captures: dict[str, str]
    aside: bool = False
    restated: bool = False
    end_line: int = 0
    stack: str = ""
    frame: str = ""


class CompilerError(msgspec.Struct, frozen=True):
    sighting: Sighting
    file: str
    message: str  # with the notes and the source line that follow it
    undeclared: str


class Evidence:
    def __init__(self, patterns: Iterable[Pattern], blocks: Iterable[Block]) -> None:
        self.context: dict[Pattern, Sighting] = {}  # the first match anywhere
        self.said: dict[Pattern, Sighting] = {}  # the first that may be a failure
        self.said_last: dict[Pattern, Sighting] = {}  # the last, of those in `said`
        self.errors: list[CompilerError] = []
        self.missing: dict[tuple[str, str], Sighting] = {}  # by kind and name
        self.being_built: dict[Pattern, str] = {}  # packages and source files
        self.tracebacks = Tracebacks()
        self._patterns = list({*patterns, *(each for group in wordings.CONTEXTS.values() for each in group)})
        self._build_failed = False
        block, start = None, 0
        for block in blocks:
            start = self._skip_successful_builds(block)
            self._read_patterns(block, start)
            self._read_errors(block, start)
            self._read_missing(block, start)
            self._read_being_built(block, start)
            self.tracebacks.read(block)
        if block:
            self._read_ending(block, start)

    def shows(self, context: str) -> bool:
        return any(pattern in self.context for pattern in wordings.CONTEXTS[context])

    def was_survived(self, sighting: Sighting) -> bool:
        """Whether the program ran on, to stop at something unrelated, as after an optional import."""
        return self.tracebacks.last_fresh_chain > sighting.end_line

    def _skip_successful_builds(self, block: Block) -> int:
        """Where to start reading. Builds that succeed print errors too, from optional probes."""
        if self._build_failed:
            return 0
        failure = min((match.start() for match in first_matches(wordings.BUILD_FAILED, block)), default=None)
        self._build_failed = failure is not None
        successes = (match.end() for wording in wordings.BUILD_SUCCEEDED for match in wording.matches(block))
        start = max((end for end in successes if failure is None or end < failure), default=0)
        if start:
            self.said, self.errors, self.missing, self.being_built = {}, [], {}, {}
        return start

    def _read_patterns(self, block: Block, start: int) -> None:
        for pattern in self._patterns:
            if pattern not in self.context:
                if not (first := next(pattern.matches(block), None)):
                    continue
                self.context[pattern] = _sighting(block, first)
            if pattern in self.said and not self.said[pattern].aside:
                continue
            for match in islice(pattern.matches(block, start), MAX_MATCHES_IN_BLOCK):
                if not block.is_aside(match.start()):
                    self.said[pattern] = _sighting(block, match)
                    break
                if pattern not in self.said:
                    self.said[pattern] = _sighting(block, match)

    def _read_ending(self, block: Block, start: int) -> None:
        for pattern in self.said:
            matches = [*islice(pattern.matches(block, start), MAX_MATCHES_IN_BLOCK)]
            if last := next((match for match in reversed(matches) if not block.is_aside(match.start())), None):
                self.said_last[pattern] = _sighting(block, last)
        if restated := last_words(block):
            self._read_patterns(restated, 0)
            self._read_missing(restated, 0)

    def _read_errors(self, block: Block, start: int) -> None:
        # Without repeats, so that one file's cascade doesn't hide the next file's error.
        seen = {_gist(error) for error in self.errors}
        for error in compiler_errors(block, start) if len(seen) < MAX_SIGHTINGS else ():
            if len(seen) < MAX_SIGHTINGS and _gist(error) not in seen:
                seen.add(_gist(error))
                self.errors.append(error)

    def _read_missing(self, block: Block, start: int) -> None:
        for kind, patterns in wordings.MISSING.items():
            for pattern in patterns:
                for match in islice(pattern.matches(block, start), MAX_MATCHES_IN_BLOCK):
                    key = (kind, match["name"])
                    is_wanted = key not in self.missing and len(self.missing) < MAX_SIGHTINGS
                    if is_wanted and not block.is_aside(match.start()):
                        self.missing[key] = _sighting(block, match, end=match.start("name") + 1)

    def _read_being_built(self, block: Block, start: int) -> None:
        for wording in wordings.BEING_BUILT:
            if wording not in self.being_built and (match := next(wording.matches(block, start), None)):
                self.being_built[wording] = match["name"]


def _gist(error: CompilerError) -> tuple[str, str]:
    return error.file, error.undeclared or error.message.partition("\n")[0]


def first_matches(patterns: Iterable[Pattern], block: Block) -> list[re.Match[str]]:
    return [match for pattern in patterns for match in islice(pattern.matches(block), 1)]


def compiler_errors(block: Block, start: int = 0) -> Iterable[CompilerError]:
    for match in islice(wordings.COMPILER_ERROR.matches(block, start), MAX_MATCHES_IN_BLOCK):
        following = block.text[match.end() : match.end() + CONTEXT_CHARS]
        message = wordings.NEXT_DIAGNOSTIC.split(following, maxsplit=1)[0]
        file = wordings.source_file(block.text[max(0, match.start() - CONTEXT_CHARS) : match.start()], message)
        if file is None and match["msvc_code"]:
            file = ""  # The code shows that a compiler wrote it, though the location was not copied.
        if file is not None:
            sighting = _sighting(block, match, end=match.end() + 1)
            yield CompilerError(sighting, file, message, wordings.undeclared_name(message))


def _sighting(block: Block, match: re.Match[str], end: int | None = None) -> Sighting:
    start = match.start()
    captures = {name: value for name, value in match.groupdict().items() if value}
    quote = block.quote(start, end or match.end())
    stack, frame = stack_before(block, start)
    return Sighting(
        block.line_number(start),
        quote,
        captures,
        aside=block.is_aside(start) or bool(PROBE.search(stack)),
        restated=isinstance(block, Restated),
        end_line=block.line_number(max(start, match.end() - 1)),
        stack=stack,
        frame=frame,
    )
