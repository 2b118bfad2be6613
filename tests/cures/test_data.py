"""The cures as data: their symptoms, their header sets, the recipes that they make, and their page."""

import json
import runpy
from pathlib import Path

import pytest
import yaml
from msgspec.structs import replace

from cudaenv.base import paths
from cudaenv.base.errors import InputError
from cudaenv.catalog import Catalog
from cudaenv.catalog.cures import Signs, all_cures, all_incurable, header_set
from cudaenv.diagnose import cures as matcher
from cudaenv.diagnose.evidence import Evidence
from cudaenv.diagnose.text import Block
from cudaenv.fetch.tree import content_digest
from cudaenv.lock.cures import cured_recipe
from cudaenv.lock.model import Source
from cudaenv.request import Request
from cudaenv.resolve import Problem, resolve

HERE = Path(__file__).parent
CATALOG = Catalog([paths.SHIPPED_DATA])
CURES = all_cures(CATALOG)
BREAKAGES = CURES | all_incurable(CATALOG)
CASES = yaml.safe_load((HERE / "cases.yaml").read_text())


def evidence_of(*lines):
    return Evidence(matcher.patterns(), [Block("\n".join([*lines, ""]))])


def recipe(cures, **pins):
    plan = resolve(Problem(Request(gpu=("a100",), **pins), CATALOG)).plan
    return cured_recipe(Source("old", "1", path="."), plan, CATALOG, cures, None)


@pytest.mark.parametrize("name", CASES)
def test_each_message_shows_its_breakage_and_no_other(name):
    for message in CASES[name]:
        assert [each.id for each in matcher.seen(evidence_of(message))] == ([] if name == "none" else [name]), message


@pytest.mark.parametrize("name", BREAKAGES)
def test_each_pattern_has_a_message(name):
    logs = [evidence_of(message) for message in CASES[name]]
    for kind in Signs.__struct_fields__:
        for pattern in getattr(BREAKAGES[name].symptom, kind):
            assert any(matcher.shows(replace(Signs(), **{kind: (pattern,)}), log) for log in logs), pattern


def test_a_log_from_elsewhere_gets_an_offer_only_if_all_of_it_can_be_cured():
    curable = [CASES["thc-header"][0], CASES["at-check"][0]]
    assert matcher.offer(evidence_of(*curable), "COMMAND").endswith("(thc-header, at-check):\nCOMMAND")
    assert not matcher.offer(evidence_of(*curable, CASES["texture-references"][0]), "COMMAND")
    assert not matcher.offer(evidence_of(*CASES["none"]), "COMMAND")


@pytest.mark.parametrize(
    ("entry", "words"),
    [("symptom: {error: ['call(']}", "ours.*not a regular expression"), ("include: [../ours.h]", "include")],
)
def test_a_teams_mistake_is_named(entry, words, tmp_path, monkeypatch):
    (tmp_path / "cures.yaml").write_text(f"- id: ours\n  {entry}\n")
    monkeypatch.setenv("CUDAENV_DATA", str(tmp_path))
    with pytest.raises(InputError, match=words):
        matcher.patterns()


def test_a_released_header_set_never_changes():
    """Locks hold these hashes. Correct a set by adding another, and keep the old one."""
    found = {folder.name: content_digest(folder) for folder in (paths.SHIPPED_DATA / "headers").iterdir()}
    assert found == json.loads((HERE / "released-headers.json").read_text())


def test_the_data_names_only_what_exists():
    for cure in CURES.values():
        sets = [header_set(CATALOG, name) for name in cure.headers]
        for header in (header for header in cure.include if "/" in header):
            assert any((folder / "last" / header).is_file() for folder in sets), header
    assert {name for package in CATALOG.packages() for name in package.cures} <= set(CURES)


def test_a_cure_reaches_only_the_versions_that_have_its_change():
    asked = ["cub-operators", "dispatch-on-type", "at-check", "needs-egl"]
    assert recipe(asked, torch="2.5.1").cures == ("at-check", "needs-egl")
    assert recipe(asked, torch="none", cuda="13.0", platform="win-64").cures == ("cub-operators",)


def test_the_order_in_which_cures_were_found_does_not_change_the_recipe():
    assert recipe(["missing-cfloat", "at-check"]) == recipe(["at-check", "missing-cfloat"])


def test_the_page_lists_todays_cures():
    script = runpy.run_path(str(HERE.parents[1] / "scripts/cures_page.py"))
    page = script["PAGE"].read_text()
    assert script["render"](page, CATALOG) == page, "run scripts/cures_page.py"
