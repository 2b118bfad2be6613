"""The moves that need the index or the channel, and what is offered where nothing may move."""

import json

import pytest
from support.packages import conda_package, project_files, sdist, wheel
from support.stock import torch_wheel

from cudaenv.base.errors import ConflictError, InputError
from cudaenv.request import Declared, Request, parse_wish
from cudaenv.workflow.requests import Asked, assemble

LINUX = "manylinux_2_28_x86_64"


def native(name, version, *pythons, **fields):
    return [wheel(name, version, tag=f"cp{each}-cp{each}-{LINUX}", **fields) for each in pythons]


def repository(*, date=None, **pins):
    request = Request(**{key: tuple(value) if isinstance(value, list) else value for key, value in pins.items()})
    names = [key for key in pins if key in ("python", "torch", "cuda")]
    names += [parse_wish(text).key[0] for text in (*request.pkg, *request.constraint)]
    names += [f"conda:{text.split()[0]}" for text in request.conda]
    return Declared(request, dict.fromkeys(names, "requirements.txt"), date)


def moved(made):
    return {row.name: row.now for row in made.relaxed}


@pytest.fixture
def symbols(mirror):
    """Each torch from 2.5 needs symbols 2 or later."""
    mirror.add(*(wheel("symbols", version) for version in ("1.0", "1.5", "2.0", "3.0")))
    mirror.remove(r"/simple/torch/torch-2\.([5-9]|1\d)")
    tag = f"py3-none-{LINUX}"
    for version in ("2.8.0", "2.9.1", "2.16.0"):
        mirror.add(wheel("torch", version, requires=["nvidia-cusparse", "symbols>=2"], tag=tag))
    mirror.add(torch_wheel("2.4.1", "12.1", tag))


def test_torchs_own_dependency_moves_with_it_and_nothing_else_does(lock, mirror, symbols):
    mirror.add(wheel("calm", "1.0"), wheel("calm", "2.0"), wheel("open", "1.0"), wheel("open", "2.0"))
    made = lock(
        "rtx5090", torch_index="none", declared=repository(torch="2.0.1", pkg=["symbols==1.0", "calm==1.0", "open"])
    )
    assert moved(made) == {"torch": "2.8.0+cu128", "symbols": "2.0"}
    assert made.relaxed[1].reason == "torch==2.8.0 needs symbols>=2"
    assert made.versions().items() >= {"calm": "1.0", "open": "2.0"}.items()


def test_an_open_torch_gives_way_before_a_pin_moves(lock, symbols):
    made = lock(torch_index="none", declared=repository(pkg=["symbols==1.0"]))
    assert (made.plan.torch.version, made.relaxed) == ("2.4.1", ())


def test_a_pin_with_no_wheel_takes_the_first_release_that_has_one(lock, mirror):
    mirror.add(*native("fast", "1.0", 38), sdist("fast", "1.0"), *native("fast", "1.1", 38))
    mirror.add(
        *native("fast", "1.2", 39), *native("fast", "1.3", 39, 312), sdist("plain", "1.0"), wheel("plain", "2.0")
    )
    made = lock("rtx5090", declared=repository(python="3.8", torch="2.8", pkg=["fast==1.0", "plain==1.0"]))
    assert moved(made) == {"python": "3.9", "fast": "1.2"}
    assert [source.file for source in made.sources] == ["plain-1.0.tar.gz"]


def test_an_open_python_gives_way_before_a_pin_moves(lock, mirror):
    mirror.add(*native("fast", "1.0", 39), *native("fast", "2.0", 39, 312))
    made = lock(declared=repository(pkg=["fast==1.0"]))
    assert (made.plan.python, made.relaxed) == ("3.9", ())
    assert len([text for text in lock.said if text.startswith("Locking")]) == 1


def test_a_pin_moves_rather_than_compile_its_dependency(lock, mirror):
    mirror.add(*native("lexer", "1.0", 38), sdist("lexer", "1.0"), *native("lexer", "2.0", 312))
    mirror.add(
        wheel("nlp", "1.0", requires=["lexer<2"]), *(wheel("nlp", v, requires=["lexer"]) for v in ("2.0", "3.0"))
    )
    made = lock(torch="none", python="3.12", declared=repository(pkg=["nlp==1.0"]))
    assert (moved(made), made.sources) == ({"nlp": "2.0"}, ())


def test_a_pin_moves_down_where_the_set_needs_it(lock):
    made = lock(torch="2.1", declared=repository(pkg=["numpy==2.2.0"]))
    assert [(row.now, row.reason) for row in made.relaxed] == [("1.26.4", "this set needs numpy<2")]


def test_constraints_hold_and_declared_ones_move(lock, symbols):
    assert lock(torch="2.8", constraint=["symbols<3", "absent==1"]).versions()["symbols"] == "2.0"
    assert moved(lock(torch="2.8", declared=repository(constraint=["symbols==1.0"]))) == {"symbols": "2.0"}


def test_the_bounds_of_the_repositorys_own_project_move_too(lock, symbols):
    files = project_files("mine", "1.0", requires=["symbols==1.0", "torch==2.0.1"])
    lock.write({f"mine/{path}": text for path, text in files.items()})
    declared = repository(torch="2.0.1", pkg=["./mine", "symbols==1.0"])
    made = lock("rtx5090", torch_index="none", declared=declared)
    assert set(moved(made)) == {"torch", "symbols"}
    assert "symbols==1.0" in made.sources[0].requires


def test_a_projects_bounds_hold_where_no_pin_stands_for_them(lock, symbols):
    files = project_files("mine", "1.0", requires=["symbols<3", "absent"])
    lock.write({f"mine/{path}": text for path, text in files.items()})
    made = lock(torch="none", without=["absent"], declared=repository(pkg=["./mine"]))
    assert made.versions()["symbols"] == "2.0"


def test_what_no_index_has_is_left_out_of_a_repository_aloud(lock):
    declared = repository(pkg=["absent==1", "tiny-wheel==0.7", "simple-knn"])
    assert moved(lock(torch="none", declared=declared)) == {
        "absent": "left out",
        "tiny-wheel": "1.0",
        "simple-knn": "left out",
    }
    with pytest.raises(InputError, match="no package absent"):
        lock(torch="none", pkg=["absent==1"], declared=Declared(origins={"absent": "requirements.txt"}))


def test_conda_pins_move_only_where_the_channel_lacks_them(lock, mirror):
    mirror.add(*(conda_package(name, version) for name in ("eigen", "glm") for version in ("1.0", "2.0")))
    declared = repository(python="3.10.4", conda=["eigen 1.0.*", "glm 0.5.*", "absent"])
    made = lock(torch="none", declared=declared)
    assert moved(made) == {"python": "3.10.1", "glm": "2.0", "absent": "left out"}
    assert [package.version for package in made.conda if package.name == "eigen"] == ["1.0"]


def serve_with_dates(mirror, monkeypatch, name, days):
    """The mirror's pages are HTML, which has no upload times."""
    from cudaenv.fetch.http import Http

    mirror.add(*(wheel(name, version) for version in days))
    files = [{"filename": wheel(name, v).file, "upload-time": f"{day}T00:00:00Z"} for v, day in days.items()]
    page = type("Page", (), {"headers": {"content-type": "json"}, "content": json.dumps({"files": files}).encode()})
    real = Http.page
    monkeypatch.setattr(Http, "page", lambda self, index, asked: page if asked == name else real(self, index, asked))


def test_unpinned_packages_are_of_the_repositorys_day_where_they_fit(lock, mirror, monkeypatch):
    for name in ("direct", "indirect", "held"):
        serve_with_dates(mirror, monkeypatch, name, {"1.0": "2021-01-01", "2.0": "2023-01-01", "3.0": "2025-01-01"})
    mirror.add(wheel("top", "1.0", requires=["indirect", "held>2"]))
    locked = lock.locked(torch="none", declared=repository(date="2023-06-01", pkg=["direct", "top"]))
    assert locked.file.main.versions().items() >= {"direct": "2.0", "indirect": "2.0", "held": "3.0"}.items()
    assert any("no upload times" in note for note in locked.plans[0].resolution.notes)


def test_a_file_of_r_is_saved_as_moved_and_then_needs_no_new_lock(lock, mirror, symbols, monkeypatch):
    from cudaenv.catalog import Catalog
    from cudaenv.fetch import Network
    from cudaenv.lock.project import Project
    from cudaenv.workflow import locking

    lock.write({"requirements.txt": "torch==2.1.0+cu118\ntorchvision==0.16.0+cu118\nsymbols==1.0\n"})
    monkeypatch.chdir(lock.root)
    project = Project(lock.root)

    def run(asked):
        previous = project.lock() if project.lock_file.exists() else None
        locked = locking.lock(project, assemble(asked, project, Catalog()), Network(torch_index="none"), previous)
        project.save(locked.request, locked.file.content)
        return locked

    asked = Asked(Request(gpu=("rtx5090",)), requirements=(lock.root / "requirements.txt",))
    first = run(asked)
    assert (first.request.torch, set(first.request.pkg)) == ("2.8.0", {"torchvision==0.23.0", "symbols==2.0"})
    mirror.requests.clear()
    assert run(Asked()).file == first.file
    assert not mirror.requests
    assert run(asked).file.content == first.file.content
    assert run(Asked(Request(pkg=("tiny-wheel",)))).file.main.relaxed == first.file.main.relaxed


def test_a_new_commit_alone_keeps_the_lock(lock):
    first = lock.locked(torch="none", declared=repository(date="2024-01-01", pkg=["tiny-wheel"]))
    later = lock.locked(torch="none", declared=repository(date="2025-01-01", pkg=["tiny-wheel"]), previous=first.file)
    assert later.file is first.file


def test_a_conflict_blames_the_pin_that_no_python_mends_and_offers_what_locks(lock, mirror, symbols):
    mirror.add(*native("meshes", "1.0", 311))
    with pytest.raises(ConflictError) as raised:
        lock("rtx5090", torch_index="none", pkg=["meshes==1.0", "symbols==1.0"])
    assert raised.value.message.endswith("needs symbols>=2, but the request has symbols==1.0.")
    assert raised.value.fixes == [["--gpu", "rtx5090", "--pkg", "meshes==1.0", "--pkg", "symbols==2.0"]]


def test_an_offer_moves_the_pins_that_its_torch_needs_moved(lock, symbols):
    with pytest.raises(ConflictError) as raised:
        lock("rtx5090", torch_index="none", torch="2.0", pkg=["symbols==1.0"])
    assert raised.value.fixes == [["--gpu", "rtx5090", "--pkg", "symbols==2.0", "--torch", "2.8"]]


def test_keep_pins_refuses_what_only_the_index_shows(lock, symbols):
    with pytest.raises(ConflictError, match=r"symbols==1.0 in requirements.txt can't be kept: torch==2.8.0 needs"):
        lock(keep_pins=True, declared=repository(torch="2.8.0", pkg=["symbols==1.0"]))
