"""The moves that the database alone decides, as `plan` shows them."""

import pytest

from cudaenv.base.errors import ConflictError
from cudaenv.catalog import Catalog
from cudaenv.lock.planning import Planner
from cudaenv.request import Declared, Request, parse_wish

CATALOG = Catalog()


def planned(gpu, *, own=None, date=None, pypi_only=False, **pins):
    declared = Request(**{key: tuple(value) if isinstance(value, list) else value for key, value in pins.items()})
    names = [*(set(pins) - {"pkg"}), *(parse_wish(text).name for text in declared.pkg)]
    origins = {name: "environment.yml" for name in names if name not in (own or {})}
    request = declared.updated_with(Request(gpu=(gpu,), **own or {}))
    resolution, moves = Planner(request, CATALOG, Declared(declared, origins, date), None, pypi_only=pypi_only).plan()
    return resolution.plan, {move.pin.name: move for move in moves}


def test_pins_that_drive_the_gpu_stay():
    plan, moves = planned("a100", torch="2.1.0+cu118", python="3.8", cuda="11.8", pkg=["torchvision==0.16.0"])
    assert (plan.summary, moves) == ("torch 2.1.0+cu118, CUDA 11.8, gcc 11, Python 3.8", {})


def test_forced_pins_go_to_the_nearest_that_works():
    plan, moves = planned("rtx5090", torch="1.12.1", python="3.7.13", cuda="11.6", pkg=["torchvision==0.13.1"])
    assert {name: move.now for name, move in moves.items()} == {
        "torch": "2.7.1+cu128",
        "torchvision": "0.22.1",
        "python": "3.9",
        "cuda": "12.8",
    }
    assert (moves["torch"].rule, moves["cuda"].rule) == ("torch-gpu-code", "nvcc-target")
    assert plan.archs == ("12.0",)


def test_a_pin_that_is_not_forced_stays_while_others_move():
    plan, moves = planned("rtx5090", torch="2.0.1", python="3.11", gcc="11", pkg=["gsplat==1.3.0"])
    assert list(moves) == ["torch"]
    assert (plan.python, plan.compiler.version, plan.package("gsplat").version) == ("3.11", "11", "1.3.0")


def test_only_the_build_changes_where_the_release_has_one_that_works():
    assert planned("rtx5090", torch="2.7.0+cu118")[1]["torch"].now == "2.7.0+cu128"
    assert planned("a100", torch="2.1.0+cu118", pypi_only=True)[1]["torch"].now == "2.1.0+cu121"


def test_an_open_torch_gives_way_to_a_pinned_python():
    plan, moves = planned("a100", python="3.8")
    assert (plan.torch.version, moves) == ("2.4.1", {})


def test_a_release_that_the_database_forbids_moves_to_the_next():
    _, moves = planned("rtx5090", torch="2.8.0", pkg=["flash-attn==2.5.8"])
    assert {name: (move.now, move.rule) for name, move in moves.items()} == {
        "flash-attn": ("2.7.3", "flash-attn-blackwell")
    }


def test_a_name_that_holds_a_cuda_chooses_the_plans_or_moves():
    assert planned("rtx5090", pkg=["cupy-cuda12x"])[0].cuda.startswith("12.")
    assert planned("rtx5090", pkg=["cupy-cuda11x==11.0"])[1]["cupy-cuda11x"].now == "cupy-cuda12x"


def test_the_users_own_pins_never_move():
    with pytest.raises(ConflictError, match="no code for RTX 5090"):
        planned("rtx5090", own={"torch": "2.4"}, torch="2.0", python="3.10")
    assert planned("rtx5090", own={"python": "3.14"}, torch="2.0")[1]["torch"].now.startswith("2.9.1")


def test_keep_pins_names_the_blocker():
    with pytest.raises(ConflictError, match=r"torch 2.0.1 in environment.yml can't be kept: .* no code for RTX 5090"):
        planned("rtx5090", own={"keep_pins": True}, torch="2.0.1", python="3.8")


@pytest.mark.parametrize(
    ("gpu", "date", "torch", "python"),
    [("a100", "2024-03-01", "2.2.2", "3.11"), ("rtx5090", "2021-05-01", "2.8.0", "3.9")],
)
def test_what_is_unpinned_is_of_the_repositorys_day(gpu, date, torch, python):
    plan, moves = planned(gpu, date=date)
    assert (plan.torch.version, plan.python, moves) == (torch, python, {})
