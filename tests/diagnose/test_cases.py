"""cases/CAUSE.yaml holds short logs, composed around the tools' messages, for which that cause must come first."""

import re
import shlex
import subprocess
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest
import yaml
from msgspec.structs import replace

from cudaenv.catalog import Catalog
from cudaenv.diagnose.clues import CLUE_PATTERNS, Clues
from cudaenv.diagnose.evidence import Evidence, first_matches
from cudaenv.diagnose.fixes import OwnBuild, fix_text
from cudaenv.diagnose.matching import log_patterns, root_causes
from cudaenv.diagnose.symptoms import compiled, load_symptoms
from cudaenv.diagnose.text import Block
from cudaenv.diagnose.wordings import BUILD_SUCCEEDED
from cudaenv.request.model import LIST_KEYS, Request
from cudaenv.resolve import Problem, resolve

CASES = {file.stem: yaml.safe_load(file.read_bytes()) for file in sorted(Path(__file__).parent.glob("cases/*.yaml"))}
NAME_LISTS = ("header", "library", "undeclared")
TRIGGERS = ("says", "symbol", "absent", "error", *NAME_LISTS)
symptoms = cache(load_symptoms)
block_of = cache(Block)
catalog = cache(Catalog)


@cache
def evidence_of(log):
    return Evidence(log_patterns(symptoms()), [block_of(log)])


@cache
def first_match(log):
    return next(iter(root_causes(symptoms(), evidence_of(log))), None)


def cause_of(log):
    return match.cause if (match := first_match(log)) else "none"


@pytest.mark.parametrize("cause", CASES)
def test_cases_get_their_cause(cause):
    found = {log: cause_of(log) for log in CASES[cause]}
    assert {log: first for log, first in found.items() if first != cause} == {}


HARMLESS_START = """\
ops.py:9: FutureWarning: This import is deprecated, and was removed in version 2.0.
splatkit is not installed, using the slow path
Traceback (most recent call last):
  File "/env/site-packages/ops/__init__.py", line 5, in _is_triton_available
    from ops.fast import softmax
  File "/env/site-packages/ops/fast.py", line 1, in <module>
    import triton
ModuleNotFoundError: No module named 'triton'
Loading the model

"""
SURROUNDINGS = {
    "an optional import": HARMLESS_START + "{}",
    "the source line": "{}\n    9 |   total += step;" + " " * 400 + "\n      |   ^~~~~\n",
    "a parent's report": "{}\n\nRuntimeError: The engine failed to start. See root cause above.\n",
}


@pytest.mark.parametrize("surrounding", SURROUNDINGS)
def test_the_rest_of_a_run_changes_no_cause(surrounding):
    exceptions = (log for logs in CASES.values() for log in logs if re.search(r"\wError: .*\Z", log.strip()))
    logs = [log for log in (*CASES["none"], *exceptions) if not first_matches(BUILD_SUCCEEDED, block_of(log))]
    assert [log for log in logs if cause_of(SURROUNDINGS[surrounding].format(log.strip())) != cause_of(log)] == []


@pytest.mark.parametrize("cause", sorted({cause for cause, _ in symptoms()}))
def test_every_pattern_has_a_case(cause):
    """Each wording, and each list of names, must give the finding alone. Each condition must match some case."""
    own = [symptom for name, symptom in symptoms() if name == cause]
    everything = [block.text for logs in CASES.values() for block in map(block_of, logs)]
    unused = [each for symptom in own for each in symptom.conditions if not matches_some(each, everything)]
    for symptom in own:
        decided = [log for log in CASES[cause] if (match := first_match(log)) and match.symptom == symptom]
        for key in TRIGGERS:
            patterns = getattr(symptom, key)
            for source in patterns if key in NAME_LISTS else [each for one in patterns for each in alternatives(one)]:
                alone = replace(symptom, **dict.fromkeys(TRIGGERS, ()) | {key: (source,)})
                if not any(fires(alone, log) for log in decided):
                    unused.append(f"{key}: {source}")
    assert not unused, "\n".join(unused)


def fires(symptom, log):
    return root_causes([("", symptom)], Evidence(log_patterns([("", symptom)]), [block_of(log)]))


def matches_some(source, texts):
    """Some conditions are for a whole log, and others for a path or a frame in it."""
    splitters = (r'File "|(?=\(\d)|(?=:\d)|\n', r"\w+Error:")
    parts = (part for text in texts for splitter in splitters for part in (text, *re.split(splitter, text)))
    return any(map(compiled(source).regex.search, parts))


def alternatives(source):
    """The pattern, cut at each | outside its groups."""
    depth, start = 0, 0
    for token in re.finditer(r"\\.|\[(?:\\.|[^\]\\])*\]|[()|]", source):
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if token[0] == "|" and not depth:
            yield source[start : token.start()]
            start = token.end()
    yield source[start:]


SYSTEMS = {"sh": "cwd: /home/me/ext", "cmd": r"C:\src>pip install .", "PowerShell": r"PS C:\src> pip install ."}
PROGRAMS = re.compile(
    r"(sudo )?(apt-get|apt-cache|dnf|conda|brew|python|uv|git|cudaenv|nvcc|nvidia-smi|cmake) ?"
    r"|(?P<sh>export|unset|find) |(?P<windows>winget|wsl|where\.exe|cmd) |(?P<cmd>set) |(?P<PowerShell>\$env:)"
)
ONLY_ON_LINUX = ("glibc-too-new", "glibc-too-old", "libstdcxx-too-old")


@cache
def examples():
    """A log and its match for each symptom."""
    logs = (log for logs in CASES.values() for log in logs)
    return list({id(match.symptom): (log, match) for log in logs if (match := first_match(log))}.values())


def fix_of(log, match, own=None):
    return fix_text(match, Clues(Evidence(CLUE_PATTERNS, [Block(log)]), match.cause, catalog()), own, suggest=False)


@pytest.mark.parametrize("shell", SYSTEMS)
def test_every_fix_has_a_command_for_the_logs_shell(shell):
    wrong, scripts = {}, []
    for log, match in examples():
        is_windows = evidence_of(log).shows("windows")
        is_unix = match.cause in ONLY_ON_LINUX or re.search(r"\.(so|h)\b|/usr/|ld:|clang:|gcc", log)
        if is_windows if shell == "sh" else is_unix and not is_windows:
            continue
        words, *lines = fix_of(f"{SYSTEMS[shell]}\n\n{log}", match).splitlines()
        commands = [line for line in lines if not line.endswith(":")]
        kinds = {found.lastgroup if (found := PROGRAMS.match(line)) else "unknown" for line in commands}
        allowed = {None, shell, *(() if shell == "sh" else ("windows",))}
        if not commands or not kinds <= allowed or re.search(r"(?<!\$)\{\w+\}", " ".join([words, *commands])):
            wrong[log] = commands
        scripts += commands
    assert wrong == {}
    if shell == "sh":
        subprocess.run(["bash", "-n"], input="\n".join(scripts), text=True, check=True)


def test_every_fix_of_an_own_build_is_in_flags_that_plan():
    requests = set()
    for log, match in examples():
        fix = fix_of(log, match, OwnBuild("gsplat"))
        assert not re.search(
            r"^(export (?!MAX_JOBS)|set .(?!MAX_JOBS)|unset|python|sudo|conda install)|(?<!\$)\{\w+\}", fix, re.M
        ), fix
        if (last := fix.splitlines()[-1]).startswith("cudaenv create"):
            requests.add(tuple(word for word in shlex.split(last)[2:] if word not in ("--upgrade", "--rebuild")))
    assert len(requests) > 30
    for args in requests:
        fields = {flag[2:].replace("-", "_"): value for flag, value in pairwise(args) if flag.startswith("--")}
        request = Request(
            gpu=("sm_80",), **{key: (value,) if key in LIST_KEYS else value for key, value in fields.items()}
        )
        assert resolve(Problem(request, catalog())), args
