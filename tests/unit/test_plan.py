from pathlib import Path

import pytest

from cudaenv.base import machine
from cudaenv.cli.main import COMMANDS


def plan(cli, *args):
    outcome = cli("plan", *args, "--json")
    assert outcome.status == 0, outcome.err
    return outcome.json


def conflict(cli, *args):
    outcome = cli("plan", *args, "--json")
    assert (outcome.status, outcome.json["error"]) == (3, "conflict")
    for fix in outcome.json["fixes"]:
        plan(cli, *fix["args"])
    return outcome.json


def test_the_json_has_the_keys_of_the_contract(cli):
    found = plan(cli, "--gpu", "rtx5090", "--pkg", "pytorch3d", "--torch", "2.8")
    assert (found["platform"], found["archs"], found["cuda"]) == ("linux-64", ["12.0"], "12.8")
    assert found["compiler"] == {"name": "gcc", "version": "13"}
    assert (found["cccl"], found["python"], found["min_driver"]) == ("2.7.0", "3.12", "570.26")
    assert (found["torch"]["version"], found["torch"]["cuda"]) == ("2.8.0", "12.8")
    assert (found["packages"][0]["name"], found["packages"][0]["version"]) == ("pytorch3d", "0.7.9")
    assert found["evidence"] == "inferred"
    assert not list(Path().iterdir())


def test_several_gpus_get_one_set(cli):
    found = plan(cli, "--gpu", "v100", "--gpu", "rtx5090")
    assert found["archs"] == ["7.0", "12.0"]
    assert found["cuda"] in ("12.8", "12.9")


def test_an_old_driver_holds_the_toolkit_back(cli):
    assert plan(cli, "--gpu", "a100", "--driver", "535.104")["cuda"].startswith("12.")
    assert any("570.26" in note for note in plan(cli, "--gpu", "a100", "--driver", "535", "--cuda", "12.8")["notes"])


def test_a_gpu_newer_than_the_toolkit_runs_its_major_s_earlier_code(cli):
    found = plan(cli, "--gpu", "rtx4090", "--torch", "1.13")
    assert found["archs"] == ["8.6"]
    assert any("sm_86" in note for note in found["notes"])


def test_an_unknown_package_is_planned_and_the_plan_says_so(cli):
    outcome = cli("plan", "--gpu", "t4", "--pkg", "some-new-kernel")
    assert outcome.status == 0
    assert "general rules alone: some-new-kernel" in outcome.out


def test_a_companion_s_pin_chooses_torch(cli):
    assert plan(cli, "--gpu", "t4", "--pkg", "torchvision==0.19.1")["torch"]["version"] == "2.4.1"


def test_a_conflict_names_the_rule_and_the_nearest_pin(cli):
    found = conflict(cli, "--gpu", "rtx5090", "--torch", "2.4")
    assert "has no code for RTX 5090" in found["message"]
    assert found["fixes"][0]["args"] == ["--gpu", "rtx5090", "--torch", "2.7"]


def test_an_offer_with_another_torch_holds_no_pin_that_it_may_break(cli):
    found = conflict(cli, "--gpu", "rtx5090", "--torch", "2.0", "--pkg", "typing-extensions==4.9.0")
    assert found["fixes"][0]["args"] == ["--gpu", "rtx5090", "--pkg", "typing-extensions>=4.9.0", "--torch", "2.7"]


def test_a_package_with_a_fact_for_each_release_gets_one_short_sentence(cli):
    message = conflict(cli, "--gpu", "rtx5090", "--torch", "2.8.0", "--pkg", "xformers")["message"]
    assert message.endswith("where it fails; and no other release of xformers is made for this torch.")


def test_several_platforms_plan_the_same_torch(cli):
    plans = plan(cli, "--gpu", "a100", "--platform", "linux-64", "--platform", "linux-aarch64", "--cuda", "12.6")
    assert len({each["torch"]["version"] for each in plans["platforms"].values()}) == 1


def test_gpus_that_no_toolkit_spans_are_offered_apart(cli):
    found = conflict(cli, "--gpu", "k80", "--gpu", "rtx5090")
    assert "K80" in found["message"]
    assert "RTX 5090" in found["message"]
    assert [fix["args"] for fix in found["fixes"]] == [["--gpu", "k80"], ["--gpu", "rtx5090"]]


@pytest.mark.parametrize(
    ("broken", "fixed"), [("pytorch3d==0.7.8", "pytorch3d==0.7.9"), ("nanobind==2.1.0", "nanobind==")]
)
def test_windows_facts_hold_on_windows_alone(cli, broken, fixed):
    request = ("--gpu", "rtx4090", "--cuda", "12.8", "--pkg", broken)
    plan(cli, *request)
    fixes = conflict(cli, *request, "--platform", "win-64")["fixes"]
    assert any(arg.startswith(fixed) and arg != broken for fix in fixes for arg in fix["args"])


def test_this_machine_s_gpu_and_driver_are_the_default(cli, monkeypatch):
    monkeypatch.setattr(
        machine, "local_gpus", lambda: [machine.LocalGpu("NVIDIA GeForce RTX 5090", "12.0", "570.86.16")]
    )
    found = plan(cli)
    assert found["archs"] == ["12.0"]
    assert found["cuda"].startswith("12.")


@pytest.mark.parametrize(
    ("args", "told"),
    [
        ([], "--gpu"),
        (["--gpu", "rtx5095"], "RTX 5090"),
        (["--gpu", "sm_86a"], "Use sm_86"),
        (["--gpu", "t4", "--cuda", "12.7"], "12.8"),
        (["--gpu", "t4", "--torch", "9.9"], "2.8"),
        (["--gpu", "t4", "--torch", "newest"], "not a version"),
        (["--gpu", "t4", "--python", "2.7"], "3.12"),
        (["--gpu", "t4", "--driver", "12.8"], "Driver Version"),
        (["--gpu", "t4", "--platform", "osx-arm64"], "linux-64"),
        (["--gpu", "t4", "--msvc", "2022"], "win-64"),
        (["--gpu", "t4", "--pkg", "pytorch3d==9.9"], "0.7.9"),
        (["--gpu", "t4", "--pkg=--index-url=x"], "not a requirement"),
        (["--gpu", "t4", "--pkg", "gsplat=1.5"], "as pip would"),
        (["--gpu", "t4", "--pkg", "./missing"], "doesn't exist"),
        (["--gpu", "t4", "--env", "NO VALUE"], "NAME=VALUE"),
        (["--gpu", "t4", "--colour"], "--help"),
        (["-f", "missing.yaml"], "missing.yaml"),
    ],
)
@pytest.mark.parametrize("command", ["plan", "create"])
def test_bad_input_exits_2_and_writes_nothing(cli, command, args, told):
    outcome = cli(command, *args, "--json")
    assert (outcome.status, outcome.json["error"]) == (2, "input")
    assert told in outcome.err
    assert not list(Path().iterdir())


@pytest.mark.parametrize("command", COMMANDS)
def test_every_help_has_an_example(cli, command):
    outcome = cli(command, "--help")
    assert outcome.status == 0
    assert "Example:" in outcome.out


def test_completion_offers_gpu_names(cli, monkeypatch, capsys):
    monkeypatch.setenv("_CUDAENV_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", "cudaenv plan --gpu rtx509")
    monkeypatch.setenv("COMP_CWORD", "3")
    with pytest.raises(SystemExit):
        cli()
    assert "rtx5090" in capsys.readouterr().out.split()


@pytest.mark.parametrize(("torch", "warned"), [("1.12", True), ("2.4", False)])
def test_a_torch_that_wants_an_executable_stack_gets_a_warning(cli, torch, warned):
    notes = cli("plan", "--gpu", "a100", "--torch", torch, "--json").json["notes"]
    assert any(note.startswith("Take care: with glibc 2.41") for note in notes) is warned
