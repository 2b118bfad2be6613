import contextlib
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from cudaenv.base import yamlfile
from cudaenv.base.errors import InputError
from cudaenv.catalog import Catalog
from cudaenv.request import Request, parse_wish
from cudaenv.request.file import read_request, render_request
from cudaenv.request.foreign import read_foreign


def imported(file):
    return read_foreign([Path(file)], Catalog()).request


CLEAN = "gpu: [a100]\npkg: [torchsort]\ntorch: '2.10'\npython: '3.10'\n"


@pytest.mark.parametrize(
    "content",
    [
        b"gpu: a100\npkg: torchsort\ntorch: 2.10\npython: 3.10\n",
        b"\xef\xbb\xbf" + CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.encode("utf-16"),
        CLEAN.upper().encode(),
        b"---\n# ours\ngpus:\n  - A100  # the cluster\npackages:\n  - TorchSort\ntorch: [2.10]\npython: 3.10\ncuda:\n",
    ],
)
def test_a_file_as_people_type_it_gives_the_same_plan(cli, content):
    Path("cudaenv.yaml").write_text(CLEAN)
    clean = cli("plan", "--json").json
    Path("cudaenv.yaml").write_bytes(content)
    assert cli("plan", "--json").json == clean
    assert (clean["torch"]["version"], clean["python"]) == ("2.10.0", "3.10")


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ("gpu: a100\ntroch: 2.8\n", "line 2: unknown key `troch`.\nDid you mean `torch`?"),
        ("gpu: a100\npkg: a\npkg: b\n", "line 3"),
        ("gpu: a100\nGPU: t4\n", "given twice"),
        ("gpu: a100\ntorch: [2.7, 2.8]\n", "one plain value"),
        ("gpu: a100\n\ttorch: 2.8\n", "line 2"),
        ("gpu: a100\ntorch: >=2.4\n", "quotes"),
        ("<<<<<<< HEAD\ngpu: a100\n=======\ngpu: t4\n>>>>>>> theirs\n", "merge conflict"),
        ("gpu: a100\ntorch:\N{NO-BREAK SPACE}2.8\npkg: x\n", "no-break"),
        ("- a100\n", "key: value"),
        ("gpu: " + "[" * 50, "limit"),
        ("gpu: &a [t4]\npkg: *a\n", "aliases"),
        ("gpu: t4\npkg:\n" + "- x\n" * 300_000, "limit"),
    ],
    ids=range(12),
)
def test_a_broken_file_is_refused_with_its_cause(cli, content, told):
    Path("cudaenv.yaml").write_text(content)
    outcome = cli("plan")
    assert outcome.status == 2
    assert told in outcome.err


def test_a_new_package_joins_those_in_the_file(cli):
    Path("cudaenv.yaml").write_text(CLEAN)
    outcome = cli("plan", "--pkg", "torch-scatter", "--json")
    assert [package["name"] for package in outcome.json["packages"]] == ["torchsort", "torch-scatter"]
    assert "Keeping torchsort" in outcome.err


def test_another_file_may_not_drop_what_cudaenv_yaml_has(cli):
    Path("cudaenv.yaml").write_text(CLEAN)
    Path("other.yaml").write_text("gpu: t4\n")
    assert cli("lock", "-f", "other.yaml").status == 2
    assert Path("cudaenv.yaml").read_text() == CLEAN


def test_editing_keeps_comments_and_unquoted_versions(tmp_path):
    file = tmp_path / "cudaenv.yaml"
    file.write_text("# the lab's\nGPU: a100  # node 3\npython: 3.10\npkg:\n  - torchsort  # for ranking\n")
    request = read_request(file).updated_with(Request(pkg=("gsplat",), torch="2.10"))
    file.write_text(render_request(request, file))
    assert read_request(file) == request
    assert all(comment in file.read_text() for comment in ("# the lab's", "# node 3", "# for ranking"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_requirements_txt(tmp_path, monkeypatch, encoding):
    monkeypatch.chdir(tmp_path)
    Path("repo/kernels").mkdir(parents=True)
    Path("repo/base.txt").write_text("tqdm\n")
    lines = [
        "# pinned for the paper",
        "--extra-index-url https://mirror.example/cu117",
        "-r base.txt",
        "torch==1.13.1+cu117",
        "torch-scatter==2.1.1+pt113cu117  # prebuilt",
        "numpy==1.23.5 \\",
        "    --hash=sha256:00",
        "nvidia-cublas-cu11==11.10.3.66",
        "-e ./kernels",
    ]
    Path("repo/requirements.txt").write_text("\r\n".join(lines), encoding=encoding)
    assert imported("repo/requirements.txt") == Request(
        pkg=("tqdm", "torch-scatter==2.1.1", "numpy==1.23.5"), editable=("./repo/kernels",), torch="1.13.1+cu117"
    )


def test_environment_yml(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    conda = ["python=3.10", "pytorch=1.12.1=py3.10_cuda11.3_0", "cudatoolkit=11.6", "pip=22.3", "libgcc-ng=11.2.0=h1_1"]
    conda += ["conda-forge::plyfile", "scipy=1.9", "tqdm >=4.6", "numpy=1.23.1=py310h1794996_0", "six 1.16.0"]
    text = (
        "name: paper\ndependencies:\n" + "".join(f"  - {spec}\n" for spec in conda) + "  - pip:\n    - submodules/knn\n"
    )
    Path("environment.yml").write_text(text)
    Path("submodules/knn").mkdir(parents=True)
    assert imported("environment.yml") == Request(
        pkg=("plyfile", "scipy==1.9.*", "tqdm>=4.6", "numpy==1.23.1", "six==1.16.0", "./submodules/knn"),
        python="3.10",
        torch="1.12.1",
        cuda="11.6",
    )


def test_an_old_repository_is_told_which_pins_to_loosen(cli):
    Path("requirements.txt").write_text("torch==1.13.1\ntorchvision==0.14.1\ntqdm\n")
    outcome = cli("plan", "--gpu", "rtx5090", "-r", "requirements.txt", "--keep-pins", "--json")
    assert outcome.status == 3
    assert "it moves to 2.7.1+cu128, and these move too: torchvision==0.14.1" in outcome.json["hint"]
    assert cli("plan", "--gpu", "rtx5090", "-r", "requirements.txt", "--json").json["torch"]["version"] == "2.7.1"


PIECES = [
    "gpu",
    "pkg",
    "torch",
    ": ",
    "\n",
    "- ",
    "[",
    "]",
    "{",
    "}",
    "'",
    '"',
    "#",
    "==",
    "@",
    ";",
    "git+https://",
    "./",
    "2.10",
]
PIECES += [
    "dependencies",
    "pip",
    "-r ",
    "-e ",
    "\\",
    "\0",
    "é",
    " ",
    "*",
    "&",
    "!",
    "?",
    "(",
    "<",
    "file://",
    "~",
    "%",
    "=",
]
near_misses = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)


@settings(max_examples=400, derandomize=True, deadline=None, database=None, phases=[Phase.generate])
@given(near_misses | st.text(max_size=30), st.sampled_from(["", "gpu: ", "pkg: ", "dependencies:\n- "]))
def test_parsers_give_a_value_or_an_input_error(tmp_path_factory, text, start):
    folder = tmp_path_factory.getbasetemp()
    for name in ("fuzzed.yaml", "fuzzed.txt"):
        (folder / name).write_text(start + text)
    with contextlib.suppress(InputError):
        assert parse_wish(text).name
    with contextlib.suppress(InputError):
        request = read_request(folder / "fuzzed.yaml")
        (folder / "again.yaml").write_text(yamlfile.dump(request))
        assert read_request(folder / "again.yaml") == request
    for name in ("fuzzed.yaml", "fuzzed.txt"):
        with contextlib.suppress(InputError):
            assert all(wish.name for wish in imported(folder / name).wishes())
