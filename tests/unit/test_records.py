"""How build records, laid over the shipped ones by a team, steer a plan."""

import pytest

from cudaenv.base import yamlfile
from cudaenv.catalog.model import Record

PACKAGE = "name: ours\nversions: [1.0]\nsource: our own\nconfidence: measured\n"


@pytest.fixture
def planned_with(cli, tmp_path, monkeypatch):
    def plan(*records, args=("--gpu", "h100"), with_facts=True):
        for folder, text in [("records", yamlfile.dump(records)), *([("packages", PACKAGE)] if with_facts else [])]:
            (tmp_path / "data" / folder).mkdir(parents=True, exist_ok=True)
            (tmp_path / "data" / folder / "ours.yaml").write_text(text)
        monkeypatch.setenv("CUDAENV_DATA", str(tmp_path / "data"))
        return cli("plan", *args, "--pkg", "ours", "--json").json

    return plan


def record(result, **changes):
    fields = {"torch": "2.6.0", "torch_cuda": "12.4", "cuda": "12.4", "compiler": "12", "python": "3.11"} | changes
    costs = {"seconds": 1, "peak_memory_mb": 1, "date": "2026-01-01"}
    return Record(package="ours", version="1.0", result=result, platform="linux-64", archs=("9.0",), **fields, **costs)


def chosen(plan):
    return {
        "torch": plan["torch"]["version"],
        "torch_cuda": plan["torch"]["cuda"],
        "cuda": plan["cuda"],
        "compiler": plan["compiler"]["version"],
        "python": plan["python"],
    }


@pytest.mark.parametrize("with_facts", [True, False])
def test_a_recorded_set_is_preferred(planned_with, with_facts):
    plan = planned_with(record("built"), with_facts=with_facts)
    assert list(chosen(plan).values()) == ["2.6.0", "12.4", "12.4", "12", "3.11"]
    assert plan["evidence"] == "built"


def test_a_run_is_evidence_for_its_own_architecture_alone(planned_with):
    assert planned_with(record("ran"))["evidence"] == "ran"
    assert planned_with(record("ran"), args=("--gpu", "a100"))["evidence"] == "built"


def test_a_record_never_overrides_a_rule(planned_with):
    plan = planned_with(record("ran"), args=("--gpu", "rtx5090"))
    assert plan["torch"]["version"] != "2.6.0"
    assert plan["evidence"] == "inferred"


def test_a_recorded_failure_is_avoided(planned_with):
    default = chosen(planned_with())
    assert chosen(planned_with(record("failed", **default))) != default


def test_a_forced_build_steers_nothing(planned_with):
    default = chosen(planned_with())
    assert chosen(planned_with(record("failed", forced=("numpy-2",), **default))) == default
