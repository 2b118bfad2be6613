"""Which sets a matrix holds."""

from pathlib import Path

import pytest

from cudaenv.fetch import Network
from cudaenv.request import Request
from cudaenv.workflow.matrix.cells import Ranges, expand
from cudaenv.workflow.matrix.records import portable_error


def sets(*, gpu=("a100",), pkg=("torchsort",), force=(), **ranges):
    request = Request(gpu=gpu, pkg=pkg, platform="linux-64")
    return expand(request, Ranges(**ranges), force, Path(), Network(torch_index="none"))


def test_a_range_of_torch_gives_the_newest_patch_of_each_release():
    cells, _ = sets(torch=[">=2.4,<2.7", "2.5", "2.7.0"])
    assert [cell.torch_build for cell in cells] == ["2.4.1+cu121", "2.5.1+cu124", "2.6.0+cu124", "2.7.0+cu126"]


def test_sets_that_share_a_torch_come_together():
    cells, _ = sets(pkg=("torchsort", "torch-scatter"), torch=["2.10", "2.9"], cuda=["12.9", "12.8"])
    assert [(cell.plan.torch.version, cell.plan.cuda) for cell in cells[::2]] == [
        ("2.9.1", "12.8"),
        ("2.9.1", "12.9"),
        ("2.10.0", "12.8"),
        ("2.10.0", "12.9"),
    ]


def test_each_gpu_gets_a_build_of_its_own_and_two_names_for_one_get_one():
    cells, _ = sets(gpu=("a100", "sm_80", "h100"), torch=["2.8"])
    assert [cell.plan.archs for cell in cells] == [("8.0",), ("9.0",)]


def test_a_forbidden_set_is_left_out_with_its_rule():
    cells, forbidden = sets(torch=["2.8.0+cu128"], cuda=["12.8", "13.0"])
    assert [cell.plan.cuda for cell in cells] == ["12.8"]
    assert [each.rules for each in forbidden] == [["torch-cuda-major"]]


def test_a_set_counts_as_forced_only_past_what_bears_on_it():
    force = ["torch-cuda-major", "cuda13-template-linkage", "torch-pkg-resources"]
    (ordinary, forced), _ = sets(torch=["2.8.0+cu128"], cuda=["12.8", "13.0"], force=force)
    assert ordinary.forced == ()
    assert forced.forced == ("cuda13-template-linkage", "torch-cuda-major")
    assert forced.plan.settings.nvcc_flags == ()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("/tmp/x1/env/include/crt/host_config.h:143:2: error: #error no", "host_config.h:143:2: error: #error no"),
        ("CMake Error at /home/a b/env/cuda.cmake:70\n  (message)", "CMake Error at cuda.cmake:70 (message)"),
        ("No such file: '/opt/cuda/bin/nvcc', -I/usr/include/x", "No such file: 'nvcc', -Ix"),
        (r"C:\Users\me\a.cu(3): error", "a.cu(3): error"),
        (
            "a.cu:1: fatal error: cub/cub.cuh: No such file",
            "a.cu:1: fatal error: cub/cub.cuh: No such file",
        ),
    ],
)
def test_an_error_keeps_no_folder_of_the_machine(text, expected):
    assert portable_error(text, [Path("/home/a b"), Path("/")]) == expected
