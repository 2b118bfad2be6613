"""The command, against a local mirror whose packages are pure Python."""

import signal
from pathlib import Path

import pytest
from support.packages import builds, project_files, sdist, write_files

from cudaenv.base import paths
from cudaenv.workflow.matrix.records import RecordBook

MATRIX = ("matrix", "--gpu", "a100", "--data", "data")
NO_TORCH = ("--torch", "none", "--cuda", "12.8")
HUNGRY = "import time\nheld = b'x' * 200 * 2**20\nwhile time.process_time() < 1.2:\n    pass"
NEEDS_CFLOAT = """
import os, sys
with open(os.environ["CUDAENV_RECIPE"]) as recipe:
    if "cfloat" not in recipe.read():
        sys.exit('knn.cu(9): error: identifier "FLT_MAX" is undefined')
"""


def records(cudaenv):
    return RecordBook(cudaenv.folder / "data").all()


def test_a_build_is_measured_though_its_wheel_is_cached_and_then_steers_the_plan(cudaenv, mirror):
    mirror.add(sdist("hungry", "1.0", build=HUNGRY))
    request = ("--gpu", "a100", "--pkg", "hungry==1.0")
    cudaenv.ok("create", *request, *NO_TORCH)
    (entry,) = cudaenv.ok("matrix", *request, *NO_TORCH, "--data", "data", "--json").json["builds"]
    assert builds() == ["hungry", "hungry"]
    assert entry["new"]
    assert entry["record"]["result"] == "built"
    assert entry["record"]["exact"]["python"] == "3.12.1"
    assert entry["record"]["seconds"] >= 1
    assert entry["record"]["peak_memory_mb"] >= 200

    team = {"CUDAENV_DATA": cudaenv.folder / "data"}
    plan = cudaenv.ok("plan", *request, "--torch", "none", "--json", cwd=Path.home(), env=team).json
    assert (plan["cuda"], plan["evidence"]) == ("12.8", "built")


def test_an_interrupted_matrix_resumes_and_leaves_only_the_torch_that_was_there(cudaenv, mirror):
    cudaenv.ok("create", "--gpu", "a100", "--torch", "2.8")
    command = (*MATRIX, "--pkg", "tiny-source", "--torch", "2.8", "--torch", "2.9", "--json")
    mirror.fail(r"torch-2\.9\.1.*\.whl$", "hold")
    with cudaenv.start(*command) as running:
        assert mirror.holding.wait(600)
        running.send_signal(signal.SIGKILL)
    assert [record.torch for record in records(cudaenv)] == ["2.8.0"]

    mirror.heal()
    assert [entry["new"] for entry in cudaenv.ok(*command).json["builds"]] == [False, True]
    assert builds() == ["tiny-source"] * 2
    assert {info.name for info in paths.cache_dir().rglob("torch-*.dist-info")} == {"torch-2.8.0.dist-info"}
    assert list((paths.cache_dir() / "tmp").iterdir()) == []


def test_a_failure_is_recorded_with_its_cause_and_a_changed_folder_is_built_again(cudaenv, mirror):
    message = "nvcc fatal   : Unsupported gpu architecture 'compute_120' in "
    build = f"import os, sys\nsys.exit({message!r} + os.path.abspath('a.cu'))"
    write_files(cudaenv.folder / "my project", project_files("mine", "1.0", build=build))
    command = (*MATRIX, *NO_TORCH, "--pkg", "./my project")
    assert "The log is" in cudaenv.fails(4, *command).stdout
    (record,) = records(cudaenv)
    assert (record.result, record.cause) == ("failed", "arch-unsupported-by-nvcc")
    assert record.error.endswith("'compute_120' in a.cu")
    cudaenv.fails(4, *command)
    assert builds() == ["mine"]

    (cudaenv.folder / "my project" / "build.py").unlink()
    cudaenv.ok(*command)
    assert sorted(record.result for record in records(cudaenv)) == ["built", "failed"]


def test_a_forced_build_goes_without_the_remedy(cudaenv, mirror):
    mirror.add(sdist("old", "1.0", build="import os\nassert 'template-stub' in os.environ['NVCC_PREPEND_FLAGS']"))
    cudaenv.ok(*MATRIX, "--pkg", "old", "--torch", "none", "--cuda", "13.0", "--force", "cuda13-template-linkage")
    assert [(record.result, record.forced) for record in records(cudaenv)] == [("failed", ("cuda13-template-linkage",))]


def test_a_build_is_cured_as_create_would_cure_it_unless_it_is_forced(cudaenv, mirror):
    mirror.add(sdist("old", "1.0", build=NEEDS_CFLOAT))
    command = (*MATRIX, "--pkg", "old", "--torch", "none", "--cuda", "13.0")
    assert "with the cures missing-cfloat" in cudaenv.ok(*command).stdout
    cudaenv.ok(*command, "--force", "cuda13-template-linkage")
    assert [(each.result, each.cures) for each in records(cudaenv)] == [("built", ("missing-cfloat",)), ("failed", ())]
    assert builds() == ["old"] * 3


def test_known_cures_apply_at_once_and_a_merged_build_has_a_record_of_its_own(cudaenv, mirror, tmp_path):
    mirror.add(sdist("old", "1.0", build=NEEDS_CFLOAT))
    facts = (
        "{name: old, needs_torch: false, has_kernels: false, cures: [missing-cfloat], source: us, confidence: measured}"
    )
    team = {"CUDAENV_DATA": write_files(tmp_path / "team", {"packages/old.yaml": facts})}
    for merge in (["--merge"], [], ["--merge"]):
        cudaenv.ok(*MATRIX, *NO_TORCH, "--pkg", "old", *merge, env=team)
    assert [(each.merged, each.cures) for each in records(cudaenv)] == [
        (False, ("missing-cfloat",)),
        (True, ("missing-cfloat",)),
    ]
    assert builds() == ["old"] * 2


def test_what_the_set_is_not_to_blame_for_is_no_record(cudaenv, mirror):
    mirror.add(
        sdist("full", "1.0", build="raise OSError(28, 'No space left on device')"),
        sdist("cut-off", "1.0", build="raise OSError('<urlopen error Temporary failure in name resolution>')"),
    )
    packages = ("--pkg", "full", "--pkg", "cut-off")
    mirror.remove(r"cuda-nvcc-impl-12\.9")
    entries = cudaenv.fails(5, *MATRIX, *packages, *NO_TORCH, "--cuda", "12.9", "--json").json["builds"]
    for entry, words in zip(entries, ["network", "disk is full", "CUDA 12.9", "CUDA 12.9"], strict=True):
        assert words in entry["problem"]
    assert records(cudaenv) == []


@pytest.mark.parametrize(
    ("status", "args", "words"),
    [
        (2, ("matrix", "--gpu", "a100", "--pkg", "torchsort"), "--data"),
        (2, MATRIX, "--pkg"),
        (2, (*MATRIX, "--pkg", "torchsort", "--force", "nvcc"), "nvcc-target"),
        (2, (*MATRIX, "--pkg", "torchsort", "--cuda", "twelve"), "not a version"),
        (2, (*MATRIX, "--pkg", "./a-1-py3-none-any.whl"), "nothing to build"),
        (2, (*MATRIX, "--pkg", "torchsort", "--scheduler", "tcp://127.0.0.1:port"), "tcp://HOST:PORT"),
        (3, (*MATRIX, "--pkg", "torchsort", "--torch", "2.8.0+cu128", "--cuda", "13"), "--force torch-cuda-major"),
    ],
)
def test_bad_input(cudaenv, status, args, words):
    assert words in cudaenv.fails(status, *args).stderr
    assert records(cudaenv) == []


def test_a_dry_run_needs_no_network_and_writes_nothing(cudaenv):
    listing = cudaenv.ok(*MATRIX, "--pkg", "torchsort", "--torch", ">=2.8,<2.10", "--dry-run").stdout
    assert listing.count("to build") == 2
    assert list(cudaenv.folder.iterdir()) == []
