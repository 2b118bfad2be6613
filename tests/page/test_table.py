"""The page's answers are the resolver's."""

import json
import re
import shlex

import pytest

from cudaenv.catalog import Catalog
from cudaenv.catalog.gpus import find_gpu
from cudaenv.cli.main import invoke
from cudaenv.request import Request
from cudaenv.resolve import Problem, resolve
from cudaenv.workflow.page.table import tabulate


def plan_of(flags, catalog):
    words = shlex.split(flags)
    fields = {flag[2:]: value for flag, value in zip(words[::2], words[1::2], strict=True)}
    lists = {key: (fields[key],) for key in ("gpu", "pkg") if key in fields}
    return resolve(Problem(Request(**fields | lists), catalog))


@pytest.mark.parametrize(("gpu", "platform"), [("rtx5090", "linux-64"), ("a100", "linux-64"), ("t4", "win-64")])
def test_each_rows_command_plans_that_row(gpu, platform):
    catalog = Catalog()
    table = tabulate(catalog, Request(gpu=(gpu,), pkg=("pytorch3d", "torchsort", "nanobind"), platform=platform))
    for package, cell in zip(table.packages, table.cells[0], strict=True):
        rows = [table.rows[position] for position in cell.rows]
        assert len({(row.torch, row.cuda) for row in rows}) == len(rows) > 2
        for row in rows:
            resolution = plan_of(f"{table.gpus[0].flags} {package.flags} {row.flags}", catalog)
            plan = resolution.plan
            assert plan.summary.endswith(f"CUDA {row.cuda}, {row.compiler}, Python {row.python}")
            shown = (row.version or None, row.driver, row.evidence)
            assert shown == (plan.package(package.id).version, plan.min_driver, resolution.evidence)
        if package.id != "nanobind":
            unpinned = plan_of(f"--gpu {gpu} {package.flags} --platform {platform}", catalog).plan
            assert unpinned.summary.startswith(f"torch {rows[0].torch},")


def test_every_gpus_flag_names_that_gpu():
    catalog = Catalog()
    table = tabulate(catalog, Request(pkg=("nanobind",)))
    assert len(table.gpus) > 100
    for gpu in table.gpus:
        assert find_gpu(shlex.split(gpu.flags)[1], catalog.architectures).name == gpu.name


def test_the_file_names_no_other(page_file):
    markup = re.sub(r'<script type="application/json".*', "", page_file.read_text())
    assert not re.search(r"\b(?:src|href)=|url\(|@import", markup)


def test_a_page_is_replaced_but_no_other_file(tmp_path, capsys):
    command = ["list", "page", "--gpu", "t4", "--pkg", "nanobind", "--json", "-o"]
    for _ in range(2):
        assert invoke([*command, str(tmp_path / "page.html")]) == 0
        assert json.loads(capsys.readouterr().out)["packages"] == 1
    (tmp_path / "index.html").write_text("mine")
    assert invoke([*command, str(tmp_path / "index.html")]) == 2
    assert (tmp_path / "index.html").read_text() == "mine"


@pytest.mark.parametrize(
    ("args", "told"),
    [
        (["--pkg", "absent"], "nothing on absent"),
        (["--gpu", "voodoo"], "voodoo"),
        (["--platform", "beos"], "Unknown platform"),
        (["-o", "absent/page.html"], "no folder absent"),
        (["-o", "."], "not a page"),
    ],
)
def test_bad_input_is_named(args, told, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert invoke(["list", "page", *args]) == 2
    assert told in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
