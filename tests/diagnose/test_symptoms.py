"""Each symptom names its cause, and nothing else does."""

import os
import random
from pathlib import Path

import pytest

from cudaenv.base.errors import InputError
from cudaenv.diagnose import diagnose_file
from cudaenv.diagnose.evidence import Evidence
from cudaenv.diagnose.matching import root_causes
from cudaenv.diagnose.spelling import everyday_names
from cudaenv.diagnose.symptoms import load_symptoms
from cudaenv.diagnose.text import Block

SHARED = Path(__file__).parents[3] / "shared"


@pytest.fixture
def shared_logs():
    """Public logs stay outside the repository."""
    folders = [SHARED / "logs", SHARED / "more-logs"]
    if absent := [folder.name for folder in folders if not folder.is_dir()]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"../shared has no {' or '.join(absent)}")
    return [log for folder in folders for log in folder.glob("*/*.log")]


def test_a_cascade_of_compiler_errors_is_one_finding(diagnose):
    findings = diagnose(
        '/env/include/thrust/detail/util.h(206): error: expected a ";"\n'
        'k.cu(9): error: namespace "thrust" has no member "device"\n'
    )
    assert [(finding.cause, finding.line) for finding in findings] == [("cccl-mismatch", 1)]


def test_independent_causes_are_all_given(diagnose):
    findings = diagnose(
        "k.cpp:1:10: fatal error: cusparse.h: No such file or directory\n"
        "nvcc fatal   : Unsupported gpu architecture 'compute_120'\n"
    )
    assert [finding.cause for finding in findings] == ["cuda-headers-missing", "arch-unsupported-by-nvcc"]


def test_a_later_success_does_not_hide_a_failure(diagnose):
    log = "ld: cannot find -lcudart\nERROR: Failed building wheel for ext\nSuccessfully built other\n"
    assert diagnose(log)[0].cause == "cuda-lib-missing"


def test_shared_logs_get_their_folders_cause(shared_logs):
    found = {log: next((each.cause for each in diagnose_file(log)), "none") for log in shared_logs}
    assert found == {log: log.parent.name for log in found}
    assert {cause for cause, _ in load_symptoms()} >= {log.parent.name for log in found} - {"none"}


@pytest.mark.usefixtures("shared_logs")
@pytest.mark.parametrize(
    ("log", "words"),
    [
        ("source-incompatible/windows-pytorch3d-cuda128.log", ["macros", "libcu++", "Use pytorch3d 0.7.9"]),
        (
            "cccl-mismatch/conda-pytorch3d-cuda116.log",
            ["Most likely a stray CUB", "find ", "unset CUB_HOME"],
        ),
        ("source-incompatible/windows-nanobind-cuda125.log", ["workaround for MSVC", "Use nanobind 2.2.0"]),
        ("nvtx-missing/full-cm-farm.log", ["legacy NVTX", "USE_SYSTEM_NVTX"]),
        ("source-incompatible/windows-cutorch.log", ["64 bits", "can't prevent", "WSL", "int64_t"]),
    ],
)
def test_the_original_reports_get_their_own_answers(log, words):
    (finding,) = diagnose_file(SHARED / "logs" / log)
    assert [word for word in words if word not in f"{finding.explanation} {finding.fix}"] == []


@pytest.fixture
def add_symptom(tmp_path, monkeypatch):
    (tmp_path / "symptoms").mkdir()
    monkeypatch.setenv("CUDAENV_DATA", str(tmp_path))
    return lambda cause, symptom: (tmp_path / "symptoms" / f"{cause}.yaml").write_text(
        f"explanation: Load {{module}}.\nfix: Ask the admins.\nsymptoms:\n- {symptom}\n"
    )


def test_a_team_adds_a_cause(add_symptom, diagnose):
    add_symptom("module-not-loaded", r"says: ['module (?P<module>\w+) is not loaded']")
    (finding,) = diagnose("site: module\ncuda is not loaded")
    assert (finding.cause, finding.explanation) == ("module-not-loaded", "Load cuda.")


def test_a_team_overrides_one_fix_and_keeps_the_rest(add_symptom, diagnose):
    add_symptom("cuda-lib-missing", "library: [cudart]")
    assert diagnose("ld: cannot find -lcudart")[0].fix == "Ask the admins."
    assert "LIBRARY_PATH" in diagnose("ld: cannot find -lcublas")[0].fix


@pytest.mark.parametrize(
    ("symptom", "complaint"),
    [
        ("says: ['missing (']", "not a regular expression"),
        ("says: ['.*']", "every log"),
        ("rank: weak", "nothing to look for"),
        ("sais: [text]", "unknown field"),
        ("{says: [text], rank: top}", "rank"),
    ],
)
def test_a_bad_symptom_is_reported_with_its_file(add_symptom, diagnose, symptom, complaint):
    add_symptom("ours", symptom)
    with pytest.raises(InputError, match=rf"ours\.yaml.*{complaint}"):
        diagnose("text")


def test_the_manual_lists_every_cause():
    manual = (Path(__file__).parents[2] / "docs/reference/diagnose.md").read_text()
    assert {cause for cause, _ in load_symptoms() if f"`{cause}`" not in manual} == set()


def test_no_slip_in_an_everyday_name_gets_a_finding():
    chance = random.Random(0)
    symptoms = load_symptoms()
    diagnosed = []
    for name in sorted(everyday_names()):
        at = chance.randrange(1, len(name) - 1)
        slip = chance.choice([name[:at] + name[at + 1 :], name[:at] + name[at] + name[at:]])
        scope = chance.choice(["thrust", "cub", "torch", "at::cuda", "c10", "std"])
        error = chance.choice([f'identifier "{slip}" is undefined', f'namespace "{scope}" has no member "{slip}"'])
        if root_causes(symptoms, Evidence([], [Block(f"/home/me/ext/k.cu(7): error: {error}\n")])):
            diagnosed.append(error)
    assert diagnosed == []
