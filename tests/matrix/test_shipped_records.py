"""What the project claims of its own records."""

import re
import runpy
from pathlib import Path

import pytest

from cudaenv.base.errors import ConflictError
from cudaenv.catalog import Catalog
from cudaenv.request import Request
from cudaenv.resolve import Identity, Problem, resolve
from cudaenv.workflow.matrix.cells import CatalogWithoutRecords

TABLE = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "records_table.py"))
RECORDS = Catalog().all_records()
COVERED = TABLE["coverage"](RECORDS)


def plan_of(record, waived=()):
    torch = f"{record.torch}+cu{record.torch_cuda.replace('.', '')}" if record.torch else "none"
    text = "./project" if "source" in record.exact else f"{record.package}=={record.version}"
    request = Request(
        gpu=record.archs,
        pkg=(text,),
        torch=torch,
        cuda=record.cuda,
        gcc=record.compiler,
        python=record.python,
        platform=record.platform,
    )
    identities = {text: Identity(record.package, record.version)}
    try:
        return resolve(Problem(request, CatalogWithoutRecords(), identities=identities, waived=frozenset(waived))).plan
    except ConflictError:
        return None


def test_the_page_of_builds_is_in_step():
    assert TABLE["PAGE"].read_text(encoding="utf-8") == TABLE["render"](RECORDS), "run scripts/records_table.py"


def test_coverage():
    assert len(COVERED.packages) >= 25
    assert len(COVERED.toolkits) >= 6
    assert len(COVERED.torch_releases) >= 10
    assert len(COVERED.ran) >= 15
    assert len({boundary.rule for boundary in COVERED.boundaries}) >= 8


@pytest.mark.parametrize("package", sorted({record.package for record in RECORDS if record.is_of_release}))
def test_the_default_plan_is_a_recorded_one(package):
    resolution = resolve(Problem(Request(gpu=("h100",), pkg=(package,)), Catalog()))
    assert resolution.evidence == ("ran" if package in COVERED.ran else "built")


def test_the_rules_allow_every_set_that_passed():
    assert [record for record in RECORDS if record.result != "failed" and not plan_of(record)] == []


def test_the_rules_forbid_or_cure_every_forced_set_that_failed():
    for record in RECORDS:
        if record.forced and record.result == "failed":
            assert plan_of(record, record.forced) not in (None, plan_of(record)), record


def test_every_run_has_its_check_and_every_cure_on_record_is_known_beforehand():
    for record in RECORDS:
        assert record.result != "ran" or Catalog().kernel_check(record.package), record
        assert not record.cures or set(record.cures) <= set(Catalog().package(record.package).cures), record


def test_no_record_holds_a_path():
    assert [record.error for record in RECORDS if re.search(r"(^|[\s'\"])/\w+/", record.error or "")] == []
