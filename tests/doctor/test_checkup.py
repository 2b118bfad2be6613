import shlex
import shutil
import struct
import subprocess

import pytest

from cudaenv.base import machine
from cudaenv.base.fatbin import targets_in
from cudaenv.cli.main import invoke
from cudaenv.diagnose.doctor import tools


def fatbin(*targets: tuple[int, int]) -> bytes:
    """Each target is a kind (1 for PTX, 2 for compiled code) and an sm number."""
    entries = b"".join(struct.pack("<H2xIQ12xI32x", kind, 64, 8, sm) + bytes(8) for kind, sm in targets)
    return struct.pack("<IHHQ", 0xBA55ED50, 1, 16, len(entries)) + entries


def test_a_healthy_environment_has_no_finding_and_is_left_as_it_was(patient):
    before = sorted(patient.root.rglob("*"))
    assert patient.causes() == []
    assert sorted(patient.root.rglob("*")) == before


def test_without_a_gpu_or_torch_the_rest_is_checked(patient):
    shutil.rmtree(patient.site / "torch")
    patient.gcc("15")
    report = patient.report(None, None)
    assert [finding.cause for finding in report.findings] == ["host-compiler-too-new"]
    assert ("torch", "not installed") in report.seen
    assert any("--gpu" in note for note in report.notes)


def test_this_machines_gpu_and_driver_are_the_default(patient, monkeypatch):
    monkeypatch.setattr(machine, "local_gpus", lambda: [machine.LocalGpu("NVIDIA A100", "8.0", "470.82.01")])
    assert patient.causes(None, None) == ["driver-too-old"]


def test_the_wrong_nvcc_is_a_finding_and_an_idle_one_is_its_fix(patient):
    patient.toolkit("13.0")
    right = patient.toolkit("12.8", "cuda-12.8")
    report = patient.report()
    assert [finding.cause for finding in report.findings] == ["cuda-torch-mismatch"]
    assert f"CUDA_HOME={right}" in report.findings[0].fix
    assert invoke(["plan", *shlex.split(report.create)[2:]]) == 0

    patient.setenv("CUDA_HOME", str(right))
    assert patient.causes() == ["cuda-torch-mismatch"], "CMake still takes the one on PATH"
    patient.setenv("CUDACXX", str(right / "bin/nvcc"))
    assert patient.causes() == []


def test_cuda_home_without_nvcc(patient):
    patient.setenv("CUDA_HOME", str(patient.root / "gone"))
    assert patient.causes() == ["cuda-home-missing"]


def test_a_gpu_that_is_newer_than_everything(patient):
    patient.torch("2.4.1", "12.1")
    patient.toolkit("12.1")
    patient.gcc("12")
    assert set(patient.causes("rtx5090")) == {"no-kernel-image", "arch-unsupported-by-nvcc", "arch-unknown-to-torch"}


def test_the_fix_for_a_compiler_cures_it(patient):
    patient.gcc("15")
    (finding,) = patient.report().findings
    settings = dict(word.split("=") for word in finding.fix.split("`")[1].split()[1:])
    patient.gcc(settings["CC"].removeprefix("gcc-"), tuple(settings.values()))
    for name, value in settings.items():
        patient.setenv(name, value)
    assert (finding.cause, patient.causes()) == ("host-compiler-too-new", [])


def test_a_compiler_that_is_too_old_for_torch(patient):
    patient.gcc("7")
    assert patient.causes() == ["host-compiler-too-old"]


@pytest.mark.parametrize(
    ("cuda", "body", "cause"),
    [
        (None, "", "cpu-only-build"),
        ("12.8", "raise ImportError('libcudnn.so.9: cannot open shared object file')", "cuda-lib-missing"),
        ("12.8", "import os; os.abort()", "torch-broken"),
    ],
)
def test_a_torch_that_is_no_use(patient, cuda, body, cause):
    patient.torch("2.8.0", cuda, body=body)
    assert patient.causes() == [cause]


def test_releases_beyond_the_database_get_only_the_rules_that_still_hold(patient):
    patient.torch("9.0.0.dev1", "19.1")
    patient.toolkit("19.1")
    assert patient.causes() == []
    patient.toolkit("18.0")
    assert patient.causes() == ["cuda-torch-mismatch"]


def test_packages_that_do_not_go_with_an_old_torch(patient):
    patient.torch("2.1.2", "12.8")
    for name, version in (("numpy", "2.1.0"), ("setuptools", "80.0.0"), ("torchvision", "0.20.0")):
        patient.package(name, version)
    assert sorted(patient.causes()) == ["numpy-abi", "setuptools-too-new", "torch-abi-mismatch"]


@pytest.mark.parametrize(("number", "causes"), [(101000, ["cccl-mismatch"]), (200700, [])])
def test_another_cub_is_stray_unless_it_is_the_toolkits_version(patient, number, causes):
    patient.write(patient.root / "cub-copy/cub/version.cuh", f"#define CUB_VERSION {number}\n")
    patient.setenv("CUB_HOME", str(patient.root / "cub-copy"))
    assert patient.causes() == causes


@pytest.mark.parametrize(
    ("archs", "causes"), [("7.5+PTX", []), ("8.6;9.0", ["no-kernel-image"]), ("3.7 8.0", ["arch-unsupported-by-nvcc"])]
)
def test_the_list_of_targets(patient, archs, causes):
    patient.setenv("TORCH_CUDA_ARCH_LIST", archs)
    assert patient.causes() == causes


def test_an_extension_needs_code_or_ptx_for_the_gpu(patient):
    patient.package("stale", "1.0", {"k.so": fatbin((2, 75), (1, 90)), "empty.so": b""})
    patient.package("portable", "1.0", {"k.so": fatbin((2, 75), (1, 75))})
    patient.package("split", "1.0", {"k.so": fatbin((2, 80)), "hopper.so": fatbin((2, 90))})
    (finding,) = patient.report().findings
    assert (finding.cause, finding.detail.split()[0]) == ("no-kernel-image", "stale")


@pytest.fixture
def built_for_another_torch(tmp_path):
    if not shutil.which("gcc"):
        pytest.skip("needs gcc")
    source = 'const char* needs = "libc10.so"; void _ZN3c104goneEv(void); void use(void) { _ZN3c104goneEv(); }'
    subprocess.run(["gcc", "-shared", "-fPIC", "-xc", "-", "-o", tmp_path / "a.so"], input=source.encode(), check=True)
    return (tmp_path / "a.so").read_bytes()


def test_an_extension_with_an_undefined_symbol(built_for_another_torch, patient):
    patient.package("old", "1.0", {"_C.so": built_for_another_torch})
    assert patient.causes() == ["torch-abi-mismatch"]


def test_a_cut_binary_gives_what_is_whole():
    content = b"ELF" + fatbin((2, 80), (1, 90))
    assert targets_in(content) == {"sm_80", "compute_90"}
    assert all(targets_in(content[:size]) <= {"sm_80"} for size in range(len(content)))


def test_the_command(patient, cudaenv):
    env = {"CUDA_HOME": patient.root / "local/cuda", "VIRTUAL_ENV": patient.prefix}
    assert "No faults found" in cudaenv.ok("doctor", "--gpu", "a100", "--driver", "580", env=env).stdout
    (finding,) = cudaenv.fails(4, "doctor", "--gpu", "a100", "--driver", "470", "--json", env=env).json["findings"]
    assert finding["cause"] == "driver-too-old"
    assert "driver" in finding["fix"]


@pytest.mark.parametrize(
    "args", [("--python", "missing/python"), ("--python", "/bin/true"), ("--gpu", "abacus"), ("--driver", "12.8")]
)
def test_bad_input(args, capsys):
    assert invoke(["doctor", *args]) == 2
    assert args[1] in capsys.readouterr().err


def test_on_windows_it_looks_where_torch_looks_and_its_fixes_are_for_cmd(patient, monkeypatch):
    monkeypatch.setattr(machine, "conda_platform", lambda: "win-64")
    monkeypatch.setattr(tools, "WINDOWS_HOMES", patient.root / "local")
    patient.setenv("PATH", str(patient.root / "bin"))
    patient.setenv("TORCH_CUDA_ARCH_LIST", "7.5")
    patient.write(patient.root / "bin/cl", "#!/bin/sh\necho 'Microsoft (R) C/C++ Compiler Version 19.39.33523'\n")
    older, fitting = patient.toolkit("11.8", "v11.8"), patient.toolkit("12.8", "v12.8")
    report = patient.report()
    assert ("nvcc", f"11.8  {older}/bin/nvcc, used by torch") in report.seen
    fixes = {finding.cause: finding.fix for finding in report.findings}
    assert (
        f'`set "CUDA_HOME={fitting}" && set "CUDACXX=" && set "PATH={fitting}/bin;%PATH%"`'
        in fixes["cuda-torch-mismatch"]
    )
    assert '`set "TORCH_CUDA_ARCH_LIST="`' in fixes["no-kernel-image"]
    assert not any(word in fix for fix in fixes.values() for word in ("export ", "unset ", "='"))
