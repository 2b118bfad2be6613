"""Real compiles of a nanobind project: `build`, editable installs, ccache, and checks that must fail."""

import re
import uuid

import pytest
from support.command import Cudaenv

from cudaenv.environment import inventory
from cudaenv.environment.prefix import Prefix

pytestmark = pytest.mark.real

SQUARE = ("run", "--", "python", "-c", "import tiny_nanobind; print(tiny_nanobind.square(7))")


@pytest.fixture(scope="module")
def project(tmp_path_factory, copy_project):
    cudaenv = Cudaenv(tmp_path_factory.mktemp("without-torch"))
    for name in ("nanobind_ext", "broken"):
        copy_project(name, cudaenv.folder)
    cudaenv.ok("create", "--gpu", "t4", "--gpu", "h100", "--torch", "none", "--cuda", "13.0")
    cudaenv.ok("add", "-e", "./nanobind_ext")
    yield cudaenv
    cudaenv.ok("remove")


def edit_kernel(project, expression):
    """The unique constant keeps an earlier run's compile out of the count."""
    kernel = project.folder / "nanobind_ext/square.cu"
    text = re.sub(
        r"int square\(int value\) \{.*\}", f"int square(int value) {{ return {expression}; }}", kernel.read_text()
    )
    kernel.write_text(f"{text}int unique_{uuid.uuid4().hex};\n")


def test_an_editable_project_is_rebuilt_by_sync_and_only_after_an_edit(project):
    assert project.ok(*SQUARE).stdout == "49\n"
    assert project.ok("sync", "--json").json["changed"] is False
    edit_kernel(project, "value * value + 1")
    assert project.ok("sync", "--json").json["changed"] is True
    assert project.ok(*SQUARE).stdout == "50\n"


def test_after_a_one_line_edit_one_file_compiles(project):
    first = project.ok("build", "nanobind_ext", "--json").json
    assert first["checks"][-1]["archs"] == ["7.5", "9.0"]
    edit_kernel(project, "value * value")
    outcomes = project.folder / "ccache.log"
    project.ok("build", "nanobind_ext", env={"CCACHE_STATSLOG": outcomes})
    compiled = re.findall(r"# (\S+)\n(?:[^#]*\n)?cache_miss", outcomes.read_text())
    assert [file.rpartition("/")[2] for file in compiled if "CMake" not in file] == ["square.cu"]


def test_a_failed_build_shows_the_first_real_error_and_the_log(project):
    failure = project.fails(4, "build", "broken", "-o", "nothing", "--json").json
    assert "fourty_two" in failure["message"]
    assert failure["log"] in failure["hint"]
    assert failure["findings"] == []
    assert not (project.folder / "nothing").exists()


def test_verify_refuses_a_binary_for_another_gpu(project):
    binary = next(project.folder.glob(".cudaenv/lib/python3.*/site-packages/tiny_nanobind/_core.*.so"))
    prefix = Prefix(project.folder / ".cudaenv")
    kept = binary.rename(project.folder / "kept.so")
    try:
        project.ok(
            "run", "--", "nvcc", "-shared", "-Xcompiler=-fPIC", "-arch=sm_75", "nanobind_ext/square.cu", "-o", binary
        )
        assert "tiny-nanobind: " in project.fails(4, "verify").stderr
        inventory.take(prefix)  # As if the build had made this binary.
        assert "no code for sm_90" in project.fails(4, "verify").stderr
    finally:
        kept.replace(binary)
        inventory.take(prefix)


def test_run_passes_the_exit_status_on(project):
    assert project("run", "--", "sh", "-c", "exit 7").status == 7
    assert project("run", "--", "no-such-program").status == 127
