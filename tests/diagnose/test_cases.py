"""cases/CAUSE.yaml holds short logs, composed around the tools' messages, for which that cause must come first."""

from functools import cache
from pathlib import Path

import pytest
import yaml

from cudaenv.diagnose.clues import CLUE_PATTERNS
from cudaenv.diagnose.evidence import Evidence
from cudaenv.diagnose.matching import log_patterns, root_causes
from cudaenv.diagnose.symptoms import load_symptoms
from cudaenv.diagnose.text import Block

CASES = {file.stem: yaml.safe_load(file.read_bytes()) for file in sorted(Path(__file__).parent.glob("cases/*.yaml"))}
symptoms = cache(load_symptoms)


@cache
def evidence_of(log):
    return Evidence(log_patterns(symptoms()) | CLUE_PATTERNS, [Block(log)])


@cache
def first_match(log):
    return next(iter(root_causes(symptoms(), evidence_of(log))), None)


@pytest.mark.parametrize("cause", CASES)
def test_cases_get_their_cause(cause):
    found = {log: match.cause if (match := first_match(log)) else "none" for log in CASES[cause]}
    assert {log: first for log, first in found.items() if first != cause} == {}
