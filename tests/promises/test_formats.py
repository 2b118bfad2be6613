"""What release 84a90eb stored still opens whole. The samples are frozen: add to them, and never write them again."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest
from support.packages import builds, project_files, write_files

from cudaenv.backends.container.engine import COMMENT
from cudaenv.backends.container.state import LABEL, State
from cudaenv.build.cache import wheel_key
from cudaenv.build.supply import Supplier
from cudaenv.catalog import Catalog
from cudaenv.environment.ownership import made_entries
from cudaenv.environment.prefix import Prefix
from cudaenv.fetch import Network
from cudaenv.lock.file import LockFile, read_lock
from cudaenv.lock.project import Project
from cudaenv.workflow.export.files import is_replaceable
from cudaenv.workflow.matrix import kit
from cudaenv.workflow.matrix.records import RecordBook

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def project(cudaenv):
    shutil.copytree(SAMPLES / "project", cudaenv.folder, dirs_exist_ok=True)
    write_files(cudaenv.folder / "mine", project_files("mine", "1.0"))
    return Project(cudaenv.folder)


@pytest.fixture
def team(tmp_path, monkeypatch):
    monkeypatch.setenv("CUDAENV_DATA", str(folder := shutil.copytree(SAMPLES / "team-data", tmp_path / "data")))
    return folder


def test_locking_again_leaves_a_format_1_project_as_it_is(cudaenv, project):
    cudaenv.ok("lock")
    for file in (SAMPLES / "project").iterdir():
        assert (project.root / file.name).read_bytes() == file.read_bytes()


def test_a_format_1_lock_keeps_its_cache_keys():
    lock = read_lock(SAMPLES / "with-torch-1.yaml")
    keys = {source.name: wheel_key(source, source.sha256, lock, "") for source in lock.sources}
    assert keys == json.loads((SAMPLES / "cache-keys.json").read_text())


def test_a_team_s_wheel_cache_still_serves(project, monkeypatch):
    monkeypatch.setenv("CUDAENV_WHEEL_CACHE", str(SAMPLES / "wheel-cache"))
    lock = project.lock().main
    supplier = Supplier(lock, project.root, Network(), None)
    found = [supplier.ready_made(source).name for source in lock.sources]
    assert found == ["mine-1.0-py3-none-any.whl", "tiny_source-1.0-py3-none-any.whl"]


def test_an_environment_of_state_1_is_up_to_date_until_a_file_changes(cudaenv, mirror):
    write_files(cudaenv.folder / "mine", project_files("mine", "1.0") | {"body.ipp": "1"})
    cudaenv.ok("create", "--gpu", "a100", "--torch", "none", "-e", "./mine")
    prefix, released = Prefix(cudaenv.folder / ".cudaenv"), json.loads((SAMPLES / "ready-1.json").read_text())
    state = json.loads(prefix.ready_file.read_text())
    prefix.ready_file.write_text(json.dumps({key: state[key] for key in released} | {"version": 1}))
    for name in ("files.json", "folders"):
        (prefix.generated / name).unlink()
    assert not cudaenv.ok("sync", "--json").json["changed"]
    cudaenv.ok("verify")
    assert builds() == ["mine"]
    (cudaenv.folder / "mine/body.ipp").write_text("2")
    assert cudaenv.ok("sync", "--json").json["changed"]


def test_the_list_of_an_environment_s_own_entries(tmp_path):
    prefix = Prefix(write_files(tmp_path, {"bin/python": "", "notes.txt": ""}))
    write_files(prefix.meta, {"made.json": (SAMPLES / "made.json").read_bytes()})
    assert [entry.name for entry in made_entries(prefix)] == ["bin"]


def test_an_image_s_labels():
    image, file = json.loads((SAMPLES / "image.json").read_text()), LockFile.read(SAMPLES / "project/cudaenv.lock")
    state = State.read(image["Config"]["Labels"][LABEL])
    assert image["Comment"] == COMMENT
    assert (state.lock_sha256, state.request) == (file.sha256, file.request)


def test_an_export_is_still_known_as_ours():
    assert is_replaceable(SAMPLES / "exported.txt")


def test_a_team_s_data_folder(cudaenv, team):
    plan = cudaenv.ok("plan", "--gpu", "Lab Card", "--torch", "2.11", "--pkg", "team-ops", "--json").json
    assert (plan["archs"], plan["evidence"]) == (["8.0"], "built")
    assert "-lineinfo" in plan["settings"]["nvcc_flags"]
    assert "needs Ampere" in cudaenv.fails(3, "plan", "--gpu", "t4", "--pkg", "team-ops").stderr
    found = cudaenv.ok("diagnose", "-", "--json", stdin="error: no licence for team-ops\n").json["findings"]
    assert [finding["cause"] for finding in found] == ["team-licence"]
    assert Catalog().kernel_check("team-ops").is_relative_to(team)


def test_a_kit_s_results(team):
    (collected,) = kit.collect(SAMPLES / "results.json", RecordBook(team))
    assert (collected.record.package, collected.record.result) == ("team-ops", "ran")
    assert msgspec.json.decode((SAMPLES / "kit.json").read_bytes())[0]["package"] == collected.record.package
