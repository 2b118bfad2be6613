"""A suggested `cudaenv create` command fits the log, and plans."""

import shlex

import pytest

from cudaenv.catalog import Catalog
from cudaenv.diagnose import diagnose_file
from cudaenv.diagnose.symptoms import load_symptoms
from cudaenv.request import Request
from cudaenv.resolve import Problem, resolve

NO_KERNEL = "RuntimeError: CUDA error: no kernel image is available for execution on the device\n"
NO_HEADER = "k.cu:1:10: fatal error: cusparse.h: No such file or directory\n"
OLD_DISPATCH = "k.cpp:9:5: error: cannot convert 'const at::DeprecatedTypeProperties' to 'c10::ScalarType'\n"
OLD_FIELD = 'k.cu(4): error: class "cudaDeviceProp" has no member "clockRate"\n'
TEXTURE = "k.cuh(63): error: texture is not a template\n"


def flags(*archs):
    return "nvcc " + " ".join(f"-gencode=arch=compute_{arch},code=sm_{arch}" for arch in archs) + " -c k.cu\n"


@pytest.fixture
def suggested(diagnose):
    def flags_of(log):
        _, _, command = diagnose(log)[0].fix.partition("\ncudaenv create ")
        args = shlex.split(command)
        given = {flag.removeprefix("--"): value for flag, value in zip(args[::2], args[1::2], strict=True)}
        if given:
            lists = {key: (given[key],) for key in ("gpu", "pkg") if key in given}
            resolve(Problem(Request(**given | lists), Catalog()))
        return given

    return flags_of


def test_the_logs_versions_are_kept(suggested):
    log = f"torch.__version__ = 2.8.0+cu128\n-I/env/lib/python3.11/site\n{flags(89)}{NO_HEADER}"
    log += "Failed building wheel for gsplat"
    assert suggested(log) == {"gpu": "sm_89", "pkg": "gsplat", "torch": "2.8", "python": "3.11"}


def test_a_torch_that_cannot_serve_the_gpu_gives_way(suggested):
    given = suggested(f"pytorch version: 2.4.1+cu121\nDevice: NVIDIA GeForce RTX 5090\n{NO_KERNEL}")
    assert (given["gpu"], given["torch"]) == ("rtx5090", "2.7")


def test_versions_older_than_the_database_are_dropped(suggested):
    assert suggested(f"torch==1.4.0 in /env/lib/python3.6/site\nTesla T4\n{NO_KERNEL}") == {"gpu": "t4"}


def test_the_symptoms_own_pin_is_used(suggested):
    log = f"building 'pytorch3d._C' extension for win-amd64\n{flags(86)}"
    log += 'cuda/std/vector_types.h(88): error: expected a ">"'
    assert suggested(log) == {"gpu": "sm_86", "pkg": "pytorch3d>=0.7.9", "platform": "win-64"}
    assert suggested(flags(86) + OLD_FIELD) == {"gpu": "sm_86", "cuda": "12.8", "repo": "."}


def test_source_that_has_a_cure_is_offered_it_with_the_logs_torch(diagnose):
    fix = diagnose(f"torch.__version__ = 2.8.0\n{flags(120)}{OLD_DISPATCH}")[0].fix
    assert "without editing the source (dispatch-on-type)" in fix
    assert fix.endswith("\ncudaenv create --gpu sm_120 --torch 2.8 --repo .")
    assert "can cure" not in diagnose(OLD_DISPATCH + TEXTURE)[0].fix


def test_a_name_outside_the_database_is_not_fetched_from_an_index(suggested):
    assert suggested(f"{flags(86)}{NO_HEADER}Failed building wheel for our-private-ext") == {"gpu": "sm_86"}


@pytest.mark.parametrize(
    "log",
    [
        NO_HEADER,
        flags(75, 86) + NO_HEADER,
        flags(86) + NO_KERNEL,
        flags(120) + TEXTURE,
        flags(86) + "ERROR: No matching distribution found for ext\n",
    ],
    ids=["no-gpu", "several-targets", "target-at-fault", "cure-cannot-serve-gpu", "not-preventable"],
)
def test_no_command_where_none_would_help(log, suggested):
    assert suggested(log) == {}


def test_cudaenvs_own_builds_are_not_told_to_use_cudaenv(save):
    assert "cudaenv create" not in diagnose_file(save(flags(86) + NO_HEADER))[0].fix


def test_every_package_in_the_database_gives_a_command_that_plans(suggested):
    for package in Catalog().packages():
        given = suggested(f"{flags(86)}{NO_HEADER}Failed building wheel for {package.name}")
        assert given["gpu"] == "sm_86"
        # The user must say where such a package comes from, so its bare name would not plan.
        assert ("pkg" in given) == (package.origin != "user"), package.name


def test_every_cure_that_a_symptom_names_plans():
    cures = {tuple(symptom.create.items()) for _, symptom in load_symptoms() if symptom.create}
    steps = [symptom.commands.cudaenv for _, symptom in load_symptoms() if symptom.commands]
    for cure in cures | {tuple(pins.items()) for pins in steps if pins}:
        pins = {key: (value,) if key == "pkg" else value for key, value in cure}
        assert resolve(Problem(Request(gpu=("sm_86",), **pins), Catalog()))
