"""The way to a GPU machine and back. That machine is a bare Python here, with a stand-in for torch."""

import json
import subprocess
import sys

import msgspec
import pytest
from support.packages import sha256, wheel, write_files

from cudaenv.build import cache
from cudaenv.catalog.model import Record
from cudaenv.workflow.matrix import kit
from cudaenv.workflow.matrix.records import RecordBook

PYTHON = "{}.{}".format(*sys.version_info)
TORCH = """
from types import SimpleNamespace
__version__ = "2.11.0+cu130"
version = SimpleNamespace(cuda="13.0")
cuda = SimpleNamespace(
    is_available=lambda: True, get_device_name=lambda _: "Stand-in", get_device_capability=lambda _: (9, 0)
)
"""


@pytest.fixture
def book(cudaenv, monkeypatch):
    (cudaenv.folder / "data").mkdir()
    monkeypatch.setenv("CUDAENV_DATA", str(cudaenv.folder / "data"))
    return RecordBook(cudaenv.folder / "data")


def add_build(book, name, check=None, **changes):
    made = wheel(name, "1.0")
    digest = sha256(made.content)
    cache.store(digest, write_files(book.folder.parent, {made.file: made.content}) / made.file)
    if check:
        write_files(book.folder.parent, {f"checks/{name}_check.py": check})
    versions = {"cuda": "13.0", "torch": "2.11.0", "torch_cuda": "13.0", "compiler": "13", "python": PYTHON}
    rest = {"platform": "linux-64", "archs": ("9.0",), "seconds": 1, "peak_memory_mb": 1, "date": "2026-01-01"}
    book.add(Record(package=name, version="1.0", result="built", exact={"wheel": digest}, **versions | rest | changes))
    return digest


def test_only_a_check_that_passes_raises_a_record(cudaenv, book, tmp_path):
    add_build(book, "right", "import right\nassert right.__version__ == '1.0'")
    add_build(book, "wrong", "assert False, __file__")
    add_build(book, "needy", "import absent_module")
    add_build(book, "crashes", "import os\nos._exit(0)")
    add_build(book, "fork", "import unittest\nraise unittest.SkipTest('another interface')")
    add_build(book, "older", "pass", torch="2.10.0")
    add_build(book, "unchecked")
    assert "unchecked" in cudaenv.ok("matrix", "--pack", "kit").stderr

    there = write_files(tmp_path / "there", {"site/torch.py": TORCH})
    (cudaenv.folder / "kit").rename(there / "kit")
    ran = subprocess.run([sys.executable, "-S", "kit/run_kit.py"], cwd=there, env={"PYTHONPATH": str(there / "site")})
    assert ran.returncode == 1

    collected = cudaenv.fails(4, "matrix", "--collect", there / "results.json", "--json").json
    assert "absent_module" in next(each["problem"] for each in collected if each["package"] == "needy")
    changed = {each.package: (each.result, each.ran_on, each.error) for each in book.all() if each.result != "built"}
    assert changed == {
        "right": ("ran", "Stand-in", None),
        "wrong": ("failed", None, "on Stand-in: AssertionError: wrong_check.py"),
    }


@pytest.mark.parametrize(
    "difference", [{}, {"torch": "2.11.1"}, {"torch_cuda": "12.8"}, {"python": "3.8"}, {"cc": "8.0"}, {"wheel": "0"}]
)
def test_a_run_counts_only_with_the_same_wheel_and_torch(book, tmp_path, difference):
    facts = {"gpu": "H100", "cc": "9.0", "torch": "2.11.0", "torch_cuda": "13.0", "python": PYTHON}
    facts |= {"wheel": add_build(book, "one")} | difference
    run = kit.Run("one", facts.pop("wheel"), "right")
    (tmp_path / "results.json").write_bytes(msgspec.json.encode(kit.Results(**facts, runs=[run])))
    (collected,) = kit.collect(tmp_path / "results.json", book)
    assert bool(collected.problem) == bool(difference)
    assert [record.result for record in book.all()] == ["built" if difference else "ran"]


def test_bad_input(cudaenv, book):
    write_files(cudaenv.folder, {"used/notes.txt": "mine", "other.json": json.dumps([1])})
    assert "not an empty folder" in cudaenv.fails(2, "matrix", "--pack", "used").stderr
    assert "No record has a wheel" in cudaenv.fails(2, "matrix", "--pack", "kit").stderr
    assert "not a kit's results" in cudaenv.fails(2, "matrix", "--collect", "other.json").stderr
